//! What the editor's buttons and shortcuts do.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::Draft;
use super::edits::{self, Edited};
use super::placing::Placing;
use super::stage::{Lens, Stage, WINDOWS};
use super::workbench::{Mode, News, Step, Workbench};
use crate::files::AssetFiles;
use crate::files::splice::Cutting;
use crate::input::{Action, Binding, Family, Pressed};
use crate::layout::{AddLayoutAction, Anchor, Kind, NodePath, NodeSpec, Record};
use crate::states::Frame;

type Deed = fn(&mut Hands, &Record);

/// Each with its name in layouts, after `editor-`, and its shortcut.
const DEEDS: [(&str, Option<&str>, Deed); 19] = [
    ("save", Some("Ctrl+S"), |hands, _| hands.save(false)),
    ("undo", Some("Ctrl+Z"), |hands, _| hands.bench.travel(Draft::undo)),
    ("redo", Some("Ctrl+Y"), |hands, _| hands.bench.travel(Draft::redo)),
    ("quit", Some("Ctrl+Q"), |hands, _| hands.quit()),
    ("delete", Some("Delete"), |hands, _| hands.edit(edits::delete)),
    ("duplicate", Some("Ctrl+D"), |hands, _| hands.duplicate()),
    ("earlier", Some("PageUp"), |hands, _| hands.reorder(-1)),
    ("later", Some("PageDown"), |hands, _| hands.reorder(1)),
    ("hide", Some("Ctrl+H"), |hands, _| hands.hide()),
    ("adopt", None, |hands, _| {
        hands.bench.mode = if hands.bench.mode == Mode::Adopting { Mode::Selecting } else { Mode::Adopting }
    }),
    ("select", None, |hands, row| pick(path_of(row), &mut hands.bench, &hands.stage, &hands.files)),
    ("add", None, |hands, row| hands.add(row.text("source").unwrap_or("()"))),
    ("anchor", None, |hands, row| hands.anchor(Anchor::ALL[row.number("index").unwrap_or(0.0) as usize % 9])),
    ("window", None, |hands, row| hands.look_through(row.number("index").unwrap_or(0.0) as usize)),
    ("stay", None, |hands, _| hands.bench.mode = Mode::Selecting),
    ("save-and-quit", None, |hands, _| hands.save(true)),
    ("discard", None, |hands, _| hands.exit()),
    ("overwrite", None, |hands, _| hands.write(hands.bench.mode == Mode::AskingToOverwrite { then_quit: true })),
    ("reload", None, |hands, _| hands.reload()),
];
const NUDGES: [(&str, Vec2); 4] = [("Left", Vec2::NEG_X), ("Right", Vec2::X), ("Up", Vec2::NEG_Y), ("Down", Vec2::Y)];

pub(super) fn plugin(app: &mut App) {
    for (name, _, deed) in DEEDS {
        app.add_layout_action(&format!("editor-{name}"), move |In(row): In<Record>, mut hands: Hands| {
            deed(&mut hands, &row)
        });
    }
    app.add_systems(Update, take_shortcut.in_set(Frame::Decide));
}

#[derive(SystemParam)]
struct Hands<'w, 's> {
    commands: Commands<'w, 's>,
    bench: ResMut<'w, Workbench>,
    stage: Stage<'w, 's>,
    files: Res<'w, AssetFiles>,
}

fn take_shortcut(pressed: Res<Pressed>, mut closes: MessageReader<WindowCloseRequested>, mut hands: Hands) {
    if closes.read().count() > 0 {
        hands.quit();
    } else if pressed.is(Action::Cancel) && std::mem::take(&mut hands.bench.mode) == Mode::Selecting {
        let parent = hands.bench.selected().split_last().map(|(_, parent)| parent.to_vec());
        hands.bench.select(parent.unwrap_or_default());
    }
    let Some(chord) = pressed.chord.as_ref().filter(|_| hands.bench.mode == Mode::Selecting) else { return };
    let is = |name: &str| Binding::parse(name, Family::Keys).is_ok_and(|binding| binding == *chord);
    DEEDS
        .iter()
        .filter(|(_, shortcut, _)| shortcut.is_some_and(is))
        .for_each(|(.., deed)| deed(&mut hands, &Record::default()));
    for (arrow, way) in NUDGES {
        let by = [("Ctrl", 1.0), ("Ctrl+Alt", 10.0)].into_iter().find(|(held, _)| is(&format!("{held}+Arrow{arrow}")));
        by.into_iter()
            .for_each(|(_, pixels)| hands.place(|placing, text, path| placing.moved(way * pixels, text, path)));
    }
}

pub(super) fn path_row(path: &[usize]) -> Record {
    Record::default().with("path", path.iter().map(|index| format!("{index} ")).collect::<String>())
}

pub(super) fn path_of(row: &Record) -> NodePath {
    row.text("path").unwrap_or_default().split_whitespace().filter_map(|index| index.parse().ok()).collect()
}

/// Selects a node, or makes it the selected one's parent if that is what is being asked.
pub(super) fn pick(mut node: NodePath, bench: &mut Workbench, stage: &Stage, files: &AssetFiles) {
    if std::mem::take(&mut bench.mode) != Mode::Adopting {
        return bench.select(node);
    }
    // To pick a label is to pick the panel that it is on.
    while bench.node(&node).is_some_and(|it| !is_holder(it) && it.children.is_empty()) && node.pop().is_some() {}
    let inside =
        stage.entity(&node).filter(|&parent| !stage.places_children(parent)).and_then(|parent| stage.inside(parent));
    let kept = Placing::of(bench.selected(), stage).zip(inside);
    bench.edit(files, Step::New, |text, path| {
        let (text, path) = edits::transplant(text, path, &node, usize::MAX)?;
        kept.map_or(Some((text.clone(), path.clone())), |(placing, parent)| placing.kept_in(parent, &text, &path))
    });
}

fn is_holder(node: &NodeSpec) -> bool {
    matches!(node.kind, Kind::Panel | Kind::Menu | Kind::Row | Kind::Grid(_) | Kind::List | Kind::Dialog)
}

impl Hands<'_, '_> {
    fn edit(&mut self, edit: impl FnOnce(&str, &[usize]) -> Edited) {
        self.bench.edit(&self.files, Step::New, edit);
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
            placing.map_or(Some((text.clone(), path.clone())), |placing| placing.moved(Vec2::splat(16.0), &text, &path))
        });
    }

    fn reorder(&mut self, by: isize) {
        self.edit(|text, path| {
            let (index, parent) = path.split_last()?;
            edits::transplant(text, path, parent, index.saturating_add_signed(by))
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
            let (text, path) = edits::add(text, &parent, index, &Cutting::new(source))?;
            if is_placed { edits::set(&text, &path, "anchor", None) } else { Some((text, path)) }
        });
    }

    fn look_through(&mut self, window: usize) {
        self.commands.queue(move |world: &mut World| world.resource_mut::<Lens>().window = window % WINDOWS.len());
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
        (self.bench.mode, self.bench.news) =
            (Mode::Selecting, saved.map_or_else(News::Fault, |()| News::Message("editor-saved")));
    }

    fn reload(&mut self) {
        self.bench.mode = Mode::Selecting;
        self.bench.reload(&self.files);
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
