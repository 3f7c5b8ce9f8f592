//! The Workshop's screen, and what every editor has round its work: the bar, the status line, undo and redo.

use bevy::prelude::*;
use strum::VariantNames;

use super::saving::Question;
use super::workbench::{News, Workbench};
use super::{EDITOR, inspector, layout, lobby, mission, picker};
use crate::battle::remove;
use crate::files::FileError;
use crate::input::EditorAction;
use crate::layout::{Layer, LayoutApp, Screen};
use crate::locale::Locale;
use crate::screens::{Destination, Preload, SceneLoader};
use crate::states::{Desk, Frame, GameScene, keep_awake};
use crate::undo::UndoStack;

/// The editors must work whatever has been done to the mod that is being edited.
const LAYOUT: &str = "built-in://layouts/editor.ron";

pub(super) fn plugin(app: &mut App) {
    app.add_actions::<WayIn>().add_observer(enter);
    app.preload(GameScene::Workshop, LAYOUT).for_layout(EDITOR).add_view::<FrameView>("editor");
    app.add_systems(OnEnter(Desk::Arriving), go_to_desk);
    app.add_systems(Update, keep_awake.run_if(in_state(Desk::Arriving)));
    app.add_systems(OnEnter(Desk::Lobby), remove::<Workbench>);
    for desk in [Desk::Lobby, Desk::Mission, Desk::Campaign, Desk::Layout] {
        app.add_systems(OnEnter(desk), spawn_screen);
    }
    app.add_systems(Update, fill.run_if(is_editing.and_then(resource_changed::<Workbench>)).in_set(Frame::Describe));
    app.add_observer(undo_or_redo.run_if(is_editing));
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum WayIn {
    Workshop,
}

#[derive(Component, Reflect, Default)]
struct FrameView {
    is_lobby: bool,
    is_mission: bool,
    is_campaign: bool,
    is_layout: bool,
    file: String,
    news: String,
    is_refusal: bool,
    is_unsaved: bool,
    can_undo: bool,
    can_redo: bool,
    asks_to_leave: bool,
    asks_to_overwrite: bool,
}

/// While this holds, there is a [`Workbench`].
pub(super) fn is_editing(desk: Option<Res<State<Desk>>>) -> bool {
    desk.is_some_and(|desk| !matches!(desk.get(), Desk::Arriving | Desk::Lobby))
}

fn enter(_: On<WayIn>, mut loader: SceneLoader) {
    loader.go_to(Destination::Workshop);
}

fn go_to_desk(bench: Option<Res<Workbench>>, mut next: ResMut<NextState<Desk>>) {
    next.set(bench.map_or(Desk::Lobby, |bench| bench.subject.desk()));
}

fn spawn_screen(
    mut commands: Commands,
    server: Res<AssetServer>,
    desk: Res<State<Desk>>,
    bench: Option<ResMut<Workbench>>,
) {
    let desk = *desk.get();
    let [is_lobby, is_mission, is_campaign, is_layout] =
        [Desk::Lobby, Desk::Mission, Desk::Campaign, Desk::Layout].map(|it| it == desk);
    commands.spawn((
        Screen { layout: server.load(LAYOUT), layer: Layer::Menu },
        FrameView { is_lobby, is_mission, is_campaign, is_layout, ..default() },
        <(lobby::LobbyView, inspector::InspectorView, picker::Views, mission::Views, layout::Views)>::default(),
        DespawnOnExit(desk),
    ));
    // The new views are filled from it.
    if let Some(mut bench) = bench {
        bench.set_changed();
    }
}

fn undo_or_redo(action: On<EditorAction>, mut bench: ResMut<Workbench>) {
    match *action {
        EditorAction::Undo => bench.travel(UndoStack::undo),
        EditorAction::Redo => bench.travel(UndoStack::redo),
        _ => {}
    }
}

fn fill(bench: Res<Workbench>, locale: Res<Locale>, mut view: Single<&mut FrameView>) {
    let is_open = |file: &std::path::Path| bench.draft.files.iter().any(|it| it.path == file);
    view.news = match &bench.news {
        News::None => String::new(),
        News::Message(key) | News::Refusal(key) => locale.text(key),
        News::Wrote(key, path) => locale.format(key, [("path", path.display().to_string().into())]),
        News::Fault(FileError::Invalid { file, cause, .. }) if is_open(file) => {
            locale.format("editor-refused", [("cause", cause.replace('`', "\"").into())])
        }
        News::Fault(fault) => fault.headline(),
    };
    view.file = shortened(&bench.draft.path().file_name().unwrap_or_default().to_string_lossy(), 32);
    view.is_refusal = matches!(bench.news, News::Fault(_) | News::Refusal(_));
    view.is_unsaved = bench.draft.is_unsaved();
    view.can_undo = bench.draft.history.can_undo();
    view.can_redo = bench.draft.history.can_redo();
    view.asks_to_leave = matches!(bench.question, Some(Question::Leave(_)));
    view.asks_to_overwrite = matches!(bench.question, Some(Question::Overwrite(_)));
}

/// On one line, and about as wide as so many Latin letters.
pub(super) fn shortened(text: &str, most: usize) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut width = 0;
    let fits = |letter: &char| {
        width += if letter.len_utf8() > 2 { 2 } else { 1 };
        width <= most
    };
    let short: String = line.chars().take_while(fits).collect();
    if short.len() < line.len() { short + "…" } else { short }
}
