//! Saving, and asking before any work is lost: the player's own, or what someone else wrote to the same file.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use strum::VariantNames;

use super::frame::is_editing;
use super::workbench::{News, Subject, Workbench};
use super::{EDITOR, Home, campaign};
use crate::files::{FileError, ModChoices};
use crate::input::EditorAction;
use crate::layout::LayoutApp;
use crate::locale::Locale;
use crate::screens::{Destination, SceneLoader, UnsavedWork};
use crate::states::{Desk, Frame, GameScene, Quitting};

pub(super) fn plugin(app: &mut App) {
    app.for_layout(EDITOR).add_actions::<SavingAction>();
    app.add_observer(answer.run_if(is_editing)).add_observer(save.run_if(is_editing));
    app.add_systems(Update, mark_unsaved.run_if(resource_changed_or_removed::<Workbench>).in_set(Frame::Mirror));
    let must_ask = on_message::<WindowCloseRequested>.and_eager(resource_exists::<UnsavedWork>);
    app.add_systems(Update, ask_before_closing.run_if(must_ask).in_set(Frame::Decide));
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Question {
    Leave(Exit),
    Overwrite(Option<Exit>),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Exit {
    ToLobby,
    FromGame,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "editor-")]
enum SavingAction {
    Leave,
    Stay,
    SaveAndLeave,
    Discard,
    Overwrite,
    Reload,
}

#[derive(SystemParam)]
struct Saver<'w, 's> {
    commands: Commands<'w, 's>,
    bench: ResMut<'w, Workbench>,
    choices: ResMut<'w, ModChoices>,
    home: Res<'w, Home>,
    locale: Res<'w, Locale>,
}

fn mark_unsaved(mut commands: Commands, bench: Option<Res<Workbench>>) {
    if bench.is_some_and(|bench| bench.draft.is_unsaved()) {
        commands.insert_resource(UnsavedWork);
    } else {
        commands.remove_resource::<UnsavedWork>();
    }
}

fn ask_before_closing(mut bench: If<ResMut<Workbench>>, scene: Res<State<GameScene>>, mut loader: SceneLoader) {
    bench.question = Some(Question::Leave(Exit::FromGame));
    if *scene.get() != GameScene::Workshop {
        loader.go_to(Destination::Workshop);
    }
}

fn save(action: On<EditorAction>, mut saver: Saver) {
    if *action == EditorAction::Save {
        saver.save(None);
    }
}

fn answer(action: On<SavingAction>, mut saver: Saver) {
    let exit = saver.bench.question.take().and_then(|question| match question {
        Question::Leave(exit) => Some(exit),
        Question::Overwrite(exit) => exit,
    });
    match *action {
        SavingAction::Leave if saver.bench.draft.is_unsaved() => {
            saver.bench.question = Some(Question::Leave(Exit::ToLobby))
        }
        SavingAction::Leave => saver.leave(Some(Exit::ToLobby)),
        SavingAction::Stay => {}
        SavingAction::SaveAndLeave => saver.save(exit),
        SavingAction::Discard => saver.leave(exit),
        SavingAction::Overwrite => saver.write_and_leave(exit),
        SavingAction::Reload => saver.bench.reload(),
    }
}

impl Saver<'_, '_> {
    fn save(&mut self, then: Option<Exit>) {
        if self.bench.draft.has_changed_on_disk() {
            self.bench.question = Some(Question::Overwrite(then));
        } else {
            self.write_and_leave(then);
        }
    }

    fn write_and_leave(&mut self, then: Option<Exit>) {
        let written = self.write();
        if written.is_ok() {
            self.leave(then);
        }
        self.bench.news = written.unwrap_or_else(News::Fault);
    }

    fn write(&mut self) -> Result<News, FileError> {
        let is_new = !self.bench.draft.path().exists();
        self.bench.draft.save()?;
        let path = self.bench.draft.path();
        if !path.starts_with(&self.home.root) {
            return Ok(News::Message("editor-saved"));
        }
        self.home.write_manifest(&self.locale)?;
        if self.choices.off.contains(&Home::id()) {
            self.choices.toggle(&Home::id());
        }
        Ok(News::Message(match &self.bench.subject {
            Subject::Mission(work) => {
                work.store_proof(path, &self.home)?;
                if !is_new {
                    return Ok(News::Message("editor-saved"));
                }
                campaign::enlist(path, &self.home, &self.locale)?;
                "editor-saved-to-play"
            }
            Subject::Campaign(_) => "editor-saved-to-play",
            Subject::Layout(work) if work.is_pop_up(path) => "editor-saved-pop-up",
            Subject::Layout(_) => "editor-saved",
        }))
    }

    fn leave(&mut self, exit: Option<Exit>) {
        match exit {
            Some(Exit::ToLobby) => self.commands.set_state(Desk::Lobby),
            Some(Exit::FromGame) => self.commands.set_state(Quitting::Saving),
            None => {}
        }
    }
}
