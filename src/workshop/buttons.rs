//! What the editor's buttons and shortcuts do.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use strum::VariantNames;

use super::Draft;
use super::edits::{self, Edited};
use super::placing::Placing;
use super::stage::{Stage, Viewport};
use super::workbench::{Mode, News, Step, Workbench};
use crate::assets::layouts::LayoutCompiler;
use crate::files::splice::Snippet;
use crate::input::{EditorAction, MenuAction};
use crate::layout::{Anchor, Kind, LayoutApp, NodePath, NodeSpec};
use crate::states::Frame;

pub(super) fn plugin(app: &mut App) {
    app.for_layout(super::EDITOR).add_actions::<ButtonAction>();
    app.add_observer(press_button).add_observer(use_tool).add_observer(back_out);
    app.add_systems(Update, ask_to_quit.run_if(on_message::<WindowCloseRequested>).in_set(Frame::Decide));
}

/// What has no key of its own.
#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "editor-")]
enum ButtonAction {
    Select(NodeId),
    Add(NewNode),
    Anchor(Anchor),
    Window(WindowIndex),
    Quit,
    Stay,
    SaveAndQuit,
    Discard,
    Overwrite,
    Reload,
}

/// Where a node is in the file.
#[derive(Reflect)]
pub(super) struct NodeId(pub NodePath);

/// A node to add, as RON.
#[derive(Reflect)]
pub(super) struct NewNode(pub String);

/// Which of [`WINDOWS`](super::stage::WINDOWS).
#[derive(Reflect, Clone, Copy)]
pub(super) struct WindowIndex(pub usize);

#[derive(SystemParam)]
struct Editor<'w, 's> {
    commands: Commands<'w, 's>,
    bench: ResMut<'w, Workbench>,
    stage: Stage<'w, 's>,
    compiler: Res<'w, LayoutCompiler>,
}

fn use_tool(action: On<EditorAction>, mut editor: Editor) {
    match *action {
        EditorAction::Adopt if editor.bench.mode == Mode::Adopting => editor.bench.mode = Mode::Selecting,
        EditorAction::Adopt => editor.bench.mode = Mode::Adopting,
        EditorAction::Save => editor.save(false),
        EditorAction::Undo => editor.bench.travel(Draft::undo),
        EditorAction::Redo => editor.bench.travel(Draft::redo),
        EditorAction::Duplicate => editor.duplicate(),
        EditorAction::Delete => editor.edit(edits::delete),
        EditorAction::Earlier => editor.reorder(-1),
        EditorAction::Later => editor.reorder(1),
        EditorAction::Hide => editor.hide(),
        nudge => editor.place(|placing, text, path| placing.moved(nudge.nudge()?, text, path)),
    }
}

fn press_button(action: On<ButtonAction>, mut editor: Editor) {
    match &*action {
        ButtonAction::Select(NodeId(node)) => pick(node.clone(), &mut editor.bench, &editor.stage, &editor.compiler),
        ButtonAction::Add(NewNode(source)) => editor.add(source),
        ButtonAction::Anchor(anchor) => editor.anchor(*anchor),
        ButtonAction::Window(index) => editor.choose_window(index.0),
        ButtonAction::Quit => editor.quit(),
        ButtonAction::Stay => editor.bench.mode = Mode::Selecting,
        ButtonAction::SaveAndQuit => editor.save(true),
        ButtonAction::Discard => editor.exit(),
        ButtonAction::Overwrite => editor.write(editor.bench.mode == Mode::AskingToOverwrite { then_quit: true }),
        ButtonAction::Reload => editor.reload(),
    }
}

/// Out of whatever is being asked, or else to the selected node's parent.
fn back_out(action: On<MenuAction>, mut bench: ResMut<Workbench>) {
    if *action != MenuAction::Cancel {
        return;
    }
    let mode = std::mem::take(&mut bench.mode);
    if mode == Mode::Selecting {
        let parent = bench.selected().split_last().map(|(_, parent)| parent.to_vec());
        bench.select(parent.unwrap_or_default());
    }
}

fn ask_to_quit(mut editor: Editor) {
    editor.quit();
}

/// Selects a node, or makes it the selected one's parent if that is what is being asked.
pub(super) fn pick(mut node: NodePath, bench: &mut Workbench, stage: &Stage, compiler: &LayoutCompiler) {
    let mode = std::mem::take(&mut bench.mode);
    if mode != Mode::Adopting {
        bench.select(node);
        return;
    }
    // To pick a label is to pick the panel that it is on.
    while !node.is_empty() && bench.node(&node).is_some_and(|it| !is_holder(it) && it.children.is_empty()) {
        node.pop();
    }
    let inside =
        stage.entity(&node).filter(|&parent| !stage.places_children(parent)).and_then(|parent| stage.inside(parent));
    let kept = Placing::of(bench.selected(), stage).zip(inside);
    bench.edit(compiler, Step::New, |text, path| {
        let (text, path) = edits::move_node(text, path, &node, usize::MAX)?;
        match kept {
            Some((placing, parent)) => placing.kept_in(parent, &text, &path),
            None => Some((text, path)),
        }
    });
}

fn is_holder(node: &NodeSpec) -> bool {
    matches!(node.kind, Kind::Panel | Kind::Menu | Kind::Row | Kind::Grid(_) | Kind::List | Kind::Dialog)
}

impl Editor<'_, '_> {
    fn edit(&mut self, edit: impl FnOnce(&str, &[usize]) -> Edited) {
        self.bench.edit(&self.compiler, Step::New, edit);
    }

    fn place(&mut self, edit: impl FnOnce(Placing, &str, &[usize]) -> Edited) {
        match Placing::of(self.bench.selected(), &self.stage) {
            Some(placing) if placing.is_anchored => self.edit(|text, path| edit(placing, text, path)),
            Some(_) => self.bench.news = News::Message("editor-placed-by-holder"),
            None => self.bench.news = News::Message("editor-not-shown"),
        }
    }

    fn anchor(&mut self, anchor: Anchor) {
        self.place(|placing, text, path| placing.anchored(anchor, text, path));
    }

    /// A copy that is not in a menu is moved a little, to be seen.
    fn duplicate(&mut self) {
        let placing = Placing::of(self.bench.selected(), &self.stage).filter(|placing| placing.is_anchored);
        self.edit(|text, path| {
            let (text, path) = edits::duplicate(text, path)?;
            match placing {
                Some(placing) => placing.moved(Vec2::splat(16.0), &text, &path),
                None => Some((text, path)),
            }
        });
    }

    fn reorder(&mut self, by: isize) {
        self.edit(|text, path| {
            let (index, parent) = path.split_last()?;
            edits::move_node(text, path, parent, index.saturating_add_signed(by))
        });
    }

    fn hide(&mut self) {
        let is_hidden = self.bench.node(self.bench.selected()).is_some_and(|node| node.hidden == Some(true));
        self.edit(|text, path| edits::set(text, path, "hidden", (!is_hidden).then_some("true")));
    }

    /// Inside the selected node if it is made for holding others, and otherwise after it.
    fn add(&mut self, source: &str) {
        let is_holder = self.bench.node(self.bench.selected()).is_some_and(is_holder);
        let (parent, index) = match self.bench.selected().split_last().filter(|_| !is_holder) {
            Some((index, parent)) => (parent.to_vec(), index + 1),
            None => (self.bench.selected().clone(), usize::MAX),
        };
        let is_placed = self.bench.node(&parent).is_some_and(|parent| parent.kind.places_children());
        self.edit(|text, _| {
            let (text, path) = edits::add(text, &parent, index, &Snippet::new(source))?;
            if is_placed { edits::set(&text, &path, "anchor", None) } else { Some((text, path)) }
        });
    }

    fn choose_window(&mut self, window: usize) {
        self.commands.queue(move |world: &mut World| world.resource_mut::<Viewport>().window = window);
    }

    fn save(&mut self, then_quit: bool) {
        if self.bench.draft.has_changed_on_disk() {
            self.bench.mode = Mode::AskingToOverwrite { then_quit };
        } else {
            self.write(then_quit);
        }
    }

    fn write(&mut self, then_quit: bool) {
        let saved = self.bench.draft.save();
        if saved.is_ok() && then_quit {
            self.exit();
        }
        self.bench.mode = Mode::Selecting;
        self.bench.news = saved.map_or_else(News::Fault, |()| News::Message("editor-saved"));
    }

    fn reload(&mut self) {
        self.bench.mode = Mode::Selecting;
        self.bench.reload(&self.compiler);
    }

    fn quit(&mut self) {
        if self.bench.draft.is_unsaved() {
            self.bench.mode = Mode::AskingToQuit;
        } else {
            self.exit();
        }
    }

    fn exit(&mut self) {
        self.commands.write_message(AppExit::Success);
    }
}
