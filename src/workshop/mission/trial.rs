//! From the editor into a battle and back: playing the mission, watching the solver's line, and sharing it.

use std::sync::Arc;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use crate::battle::Session;
use crate::campaign::Mission;
use crate::campaign::code::Shared;
use crate::files::write_with_folders;
use crate::input::{EditorAction, MenuAction};
use crate::locale::Locale;
use crate::rules::{Battle, Replay};
use crate::screens::{Destination, SaveSlot, SceneLoader, Story};
use crate::states::{Desk, Frame, GameScene};
use crate::workshop::home::stem;
use crate::workshop::workbench::{News, Page, Subject};
use crate::workshop::{Home, Workbench};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(play.run_if(in_state(Desk::Mission)));
    app.add_observer(watch_or_share.run_if(in_state(Desk::Mission)));
    app.add_observer(come_back.run_if(in_state(GameScene::Battle)));
    app.add_systems(Update, keep_win.run_if(resource_exists_and_changed::<Session>).in_set(Frame::Mirror));
}

#[derive(Event, PartialEq)]
pub(in crate::workshop) enum Try {
    Play,
    WithStory,
    Watch,
}

/// The story is told only to one who is writing it.
fn play(action: On<MenuAction>, mut commands: Commands, bench: Res<Workbench>) {
    if matches!(*action, MenuAction::TryOut | MenuAction::Pause) {
        commands.trigger(if bench.page == Page::Story { Try::WithStory } else { Try::Play });
    }
}

fn come_back(action: On<MenuAction>, session: Res<Session>, mut loader: SceneLoader) {
    if *action == MenuAction::TryOut && session.is_trial() {
        loader.go_to(Destination::Workshop);
    }
}

fn begin(trial: On<Try>, bench: Res<Workbench>, mut story: ResMut<Story>, mut loader: SceneLoader) {
    let Subject::Mission(work) = &bench.subject else { return };
    let line = work.winning_line().unwrap_or_default().to_vec();
    let mut session = Session::new(Arc::new(Mission { line, ..Mission::clone(&work.mission) }));
    if *trial == Try::Watch {
        let Some(line) = work.solvers_line().or(work.winning_line()).or(work.appraisal.nearest_loss.as_deref()) else {
            return;
        };
        session.battle = Battle::after(work.mission.setup.clone(), line);
        while session.battle.undo().is_some() {}
    }
    story.is_wanted = *trial == Try::WithStory;
    loader.go_to(Destination::Battle(
        Box::new(session),
        if *trial == Try::Watch { SaveSlot::Nowhere } else { SaveSlot::Trial },
    ));
}

fn keep_win(session: Res<Session>, mut bench: If<ResMut<Workbench>>) {
    if session.is_trial()
        && session.battle.situation().seals().is_won()
        && let Subject::Mission(work) = &mut bench.subject
    {
        work.proof = Replay::of("", &session.battle).acts();
    }
}

fn watch_or_share(
    action: On<EditorAction>,
    mut commands: Commands,
    mut bench: ResMut<Workbench>,
    home: Res<Home>,
    locale: Res<Locale>,
    clipboard: Option<ResMut<Clipboard>>,
) {
    match *action {
        EditorAction::Watch => commands.trigger(Try::Watch),
        EditorAction::Copy => bench.news = share(&bench, &home, &locale, clipboard),
        _ => {}
    }
}

/// The code is written to a file too, since on some desktops the clipboard ends with the game.
fn share(bench: &Workbench, home: &Home, locale: &Locale, clipboard: Option<ResMut<Clipboard>>) -> News {
    let Subject::Mission(work) = &bench.subject else { return News::None };
    let proof = work.winning_line().unwrap_or_default().to_vec();
    let Ok(code) = Shared::new(work.file.clone(), proof, locale).to_code() else {
        return News::Refusal("editor-code-TooLarge");
    };
    let path = home.outbox.join(stem(bench.draft.path()) + ".txt");
    let is_copied = clipboard.is_some_and(|mut clipboard| clipboard.set_text(&code).is_ok());
    let key = match work.winning_line() {
        _ if !is_copied => "editor-code-written",
        Some(_) => "editor-code-copied",
        None => "editor-code-copied-unproved",
    };
    write_with_folders(&path, code + "\n").map_or_else(News::Fault, |()| News::Wrote(key, path))
}
