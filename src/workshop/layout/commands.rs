//! What the layout editor's buttons and shortcuts do to the selected node.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use strum::VariantNames;

use super::placing::Placing;
use super::stage::Stage;
use super::{LayoutWork, edits};
use crate::files::RonText;
use crate::files::splice::Snippet;
use crate::input::{EditorAction, MenuAction};
use crate::layout::{Anchor, Kind, LayoutApp, NodePath, NodeSpec};
use crate::locale::Locale;
use crate::states::Desk;
use crate::workshop::picker::{Named, Outcome, Picker};
use crate::workshop::workbench::{News, Subject, UndoStep};
use crate::workshop::{EDITOR, Workbench};

const NEW_NODES: [(&str, &str); 15] = [
    ("Panel", r#"(anchor: Center, size: (Px(240), Px(160)), style: "panel")"#),
    ("Menu", r#"(kind: Menu, anchor: Center, min_size: (Px(120), Px(60)), gap: 8, style: "panel")"#),
    ("Row", "(kind: Row, anchor: Center, min_size: (Px(120), Px(40)), gap: 8)"),
    ("Grid", "(kind: Grid(2), anchor: Center, min_size: (Px(120), Px(60)), gap: 8)"),
    ("List", r#"(kind: List, anchor: Center, size: (Px(320), Px(160)), gap: 8, style: "panel")"#),
    ("Text", r#"(kind: Text("Text"), anchor: Center)"#),
    ("Image", r#"(kind: Image("art/tally.svg"), anchor: Center, size: (Px(96), Px(96)))"#),
    ("Button", r#"(kind: Button(text: "Button", on_click: []), anchor: Center)"#),
    ("Dialog", r#"(kind: Dialog, size: (Percent(100), Percent(100)), style: "veil")"#),
    ("Bar", r#"(kind: Bar("loading.progress"), size: (Auto, Px(10)), style: "progress")"#),
    ("Toggle", r#"(kind: Toggle(text: Tr("setting-fullscreen"), value: "fullscreen"), anchor: Center)"#),
    ("Choice", r#"(kind: Choice(text: Tr("setting-animation-speed"), value: "animation-speed"), anchor: Center)"#),
    ("Slider", r#"(kind: Slider(text: Tr("setting-master-volume"), value: "master-volume"), anchor: Center)"#),
    ("TextField", r#"(kind: TextField(value: "text"), anchor: Center)"#),
    ("Slot", "(kind: Slot)"),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Copied>().for_layout(EDITOR).add_actions::<NodeAction>();
    app.add_observer(press.run_if(in_state(Desk::Layout))).add_observer(use_key.run_if(in_state(Desk::Layout)));
    app.add_observer(obey.run_if(in_state(Desk::Layout))).add_observer(back_out.run_if(in_state(Desk::Layout)));
}

/// From the stage, the tree or the palette.
#[derive(Event, Clone)]
pub(in crate::workshop) enum NodeCommand {
    /// Selects a node, or makes it the selected one's parent if that is what is being asked.
    Pick(NodePath),
    /// Takes the selected node to a place among a parent's children.
    Move(NodePath, usize),
    Add(String),
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "editor-")]
enum NodeAction {
    Add,
    AddTemplate,
    Anchor(Anchor),
}

/// It lasts from one file to the next.
#[derive(Resource, Default)]
struct Copied(Option<Snippet>);

#[derive(SystemParam)]
struct Editor<'w, 's> {
    bench: ResMut<'w, Workbench>,
    copied: ResMut<'w, Copied>,
    stage: Stage<'w, 's>,
}

impl Workbench {
    pub(super) fn edit_node(
        &mut self,
        step: UndoStep,
        edit: impl FnOnce(&mut RonText, &[usize]) -> Option<NodePath>,
    ) -> bool {
        self.edit(step, |ron, selected| edit(ron, selected).map(|path| *selected = path))
    }

    pub(super) fn layout(&self) -> Option<&LayoutWork> {
        if let Subject::Layout(work) = &self.subject { Some(work) } else { None }
    }

    pub(super) fn layout_mut(&mut self) -> Option<&mut LayoutWork> {
        if let Subject::Layout(work) = &mut self.subject { Some(work) } else { None }
    }
}

fn use_key(action: On<EditorAction>, mut editor: Editor) {
    match *action {
        EditorAction::Adopt => editor.ask_for_parent(),
        EditorAction::Duplicate => editor.duplicate(),
        EditorAction::Delete => editor.edit(edits::delete),
        EditorAction::Earlier => editor.reorder(-1),
        EditorAction::Later => editor.reorder(1),
        EditorAction::Hide => editor.hide(),
        EditorAction::Copy => editor.copy(),
        EditorAction::Cut => {
            editor.copy();
            editor.edit(edits::delete);
        }
        EditorAction::Paste => editor.paste(),
        other => {
            if let Some(by) = other.nudge() {
                editor.place(|placing, ron, path| placing.moved(by, ron, path));
            }
        }
    }
}

fn press(action: On<NodeAction>, mut commands: Commands, mut editor: Editor, locale: Res<Locale>) {
    let choice = |named, node| (named, Outcome::Node(NodeCommand::Add(node)));
    match *action {
        NodeAction::Anchor(anchor) => editor.place(|placing, ron, path| placing.anchored(anchor, ron, path)),
        NodeAction::Add => {
            let kind = |(name, node): (&str, &str)| {
                choice(Named { detail: locale.text(&format!("form-{name}")), ..Named::string(name) }, node.to_owned())
            };
            commands.insert_resource(Picker::among(NEW_NODES.map(kind)));
        }
        NodeAction::AddTemplate => {
            let names = editor.bench.layout().map(LayoutWork::templates).unwrap_or_default();
            let template = |named: Named| {
                let node = format!("(kind: Template({}))", named.ron);
                choice(named, node)
            };
            commands.insert_resource(Picker::among(names.into_iter().map(template)));
        }
    }
}

fn obey(command: On<NodeCommand>, mut editor: Editor) {
    match &*command {
        NodeCommand::Pick(node) => editor.pick(node.clone()),
        NodeCommand::Move(parent, index) => editor.move_to(parent, *index),
        NodeCommand::Add(node) => editor.add(Snippet::new(node)),
    }
}

/// Out of picking a parent, or else to the selected node's own.
fn back_out(action: On<MenuAction>, mut bench: ResMut<Workbench>) {
    if *action == MenuAction::Cancel {
        let was_adopting = bench.layout_mut().is_some_and(|work| std::mem::take(&mut work.is_adopting));
        let mut selected = bench.selected().clone();
        selected.pop_if(|_| !was_adopting);
        bench.select(selected);
    }
}

pub(super) fn is_holder(node: &NodeSpec) -> bool {
    !node.children.is_empty()
        || matches!(node.kind, Kind::Panel | Kind::Menu | Kind::Row | Kind::Grid(_) | Kind::List | Kind::Dialog)
}

impl Editor<'_, '_> {
    fn edit(&mut self, edit: impl FnOnce(&mut RonText, &[usize]) -> Option<NodePath>) {
        self.bench.edit_node(UndoStep::New, edit);
    }

    fn node(&self, path: &[usize]) -> Option<&NodeSpec> {
        self.bench.layout()?.node(path)
    }

    fn entity(&self, path: &[usize]) -> Option<Entity> {
        self.stage.entity(self.bench.layout()?, path)
    }

    fn placing(&self) -> Option<Placing> {
        Placing::of(self.entity(self.bench.selected())?, &self.stage)
    }

    fn place(&mut self, edit: impl FnOnce(Placing, &mut RonText, &[usize]) -> Option<NodePath>) {
        match self.placing().filter(|placing| placing.is_anchored) {
            Some(placing) => self.edit(|ron, path| edit(placing, ron, path)),
            None => self.bench.news = News::Refusal("editor-placed-by-holder"),
        }
    }

    fn ask_for_parent(&mut self) {
        let Some(work) = self.bench.layout_mut() else { return };
        work.is_adopting = !work.is_adopting;
        self.bench.news = if work.is_adopting { News::Message("editor-adopting") } else { News::None };
    }

    fn pick(&mut self, mut node: NodePath) {
        if !self.bench.layout_mut().is_some_and(|work| std::mem::take(&mut work.is_adopting)) {
            return self.bench.select(node);
        }
        // To pick a label is to pick the panel that it is on.
        while !node.is_empty() && self.node(&node).is_some_and(|it| !is_holder(it)) {
            node.pop();
        }
        self.move_to(&node, usize::MAX);
    }

    /// It keeps its place on the screen, unless its new parent places it.
    fn move_to(&mut self, parent: &[usize], index: usize) {
        let is_another = self.bench.selected().split_last().is_some_and(|(_, old)| old != parent);
        let entity = self.entity(parent).filter(|&it| is_another && !self.stage.places_children(it));
        let kept = self.placing().zip(entity.and_then(|it| self.stage.inside(it)));
        self.edit(|ron, path| {
            let path = edits::move_node(ron, path, parent, index)?;
            kept.map_or(Some(path.clone()), |(placing, parent)| placing.kept_in(parent, ron, &path))
        });
    }

    /// A copy that is not in a menu is moved a little, to be seen.
    fn duplicate(&mut self) {
        let placing = self.placing().filter(|placing| placing.is_anchored);
        self.edit(|ron, path| {
            let path = edits::duplicate(ron, path)?;
            placing.map_or(Some(path.clone()), |placing| placing.moved(Vec2::splat(16.0), ron, &path))
        });
    }

    fn reorder(&mut self, by: isize) {
        self.edit(|ron, path| {
            let (index, parent) = path.split_last()?;
            edits::move_node(ron, path, parent, index.saturating_add_signed(by))
        });
    }

    fn hide(&mut self) {
        let is_hidden = self.node(self.bench.selected()).is_some_and(|node| node.hidden == Some(true));
        self.edit(|ron, path| edits::set(ron, path, "hidden", (!is_hidden).then_some("true")));
    }

    fn copy(&mut self) {
        let copy = self.bench.draft.ron().snippet(&edits::address_of(self.bench.selected()));
        self.bench.news = if copy.is_some() { News::Message("editor-copied") } else { News::Refusal("editor-cannot") };
        self.copied.0 = copy.or(self.copied.0.take());
    }

    fn paste(&mut self) {
        match self.copied.0.clone() {
            Some(copy) => self.add(copy),
            None => self.bench.news = News::Refusal("editor-nothing-copied"),
        }
    }

    /// Inside the selected node if it is made for holding others, and otherwise after it.
    fn add(&mut self, node: Snippet) {
        let selected = self.bench.selected();
        let (parent, index) = match selected.split_last().filter(|_| !self.node(selected).is_some_and(is_holder)) {
            Some((index, parent)) => (parent.to_vec(), index + 1),
            None => (selected.clone(), usize::MAX),
        };
        let is_placed = self.node(&parent).is_some_and(|parent| parent.kind.places_children());
        self.edit(|ron, _| {
            let path = edits::paste(ron, &parent, index, node)?;
            if is_placed { edits::set(ron, &path, "anchor", None) } else { Some(path) }
        });
    }
}
