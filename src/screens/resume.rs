//! Finds the saved battle, if there is one, that a mission should open with.

use std::sync::Arc;

use bevy::prelude::*;

use super::loader::{Destination, SceneLoader};
use super::saving::SaveSlot;
use super::story::Story;
use crate::battle::Session;
use crate::campaign::{BattleId, Content, Mission};
use crate::locale::Phrase;
use crate::profile::{JournalId, Profile, Progress, Request, SavedBattle, Wanted};
use crate::states::{Frame, InputHold};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().register_system_cached(look_for_saved);
    app.add_systems(Update, await_answer.run_if(resource_exists::<Search>).in_set(Frame::Decide));
}

/// Which of its saved battles a mission opens with, and where in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// The battle last played, exactly as it was left, whichever mission's it is.
    Continue,
    /// This mission's as it was left, or rewound if it was over.
    Resume,
    /// The mission as it is now, from its start. What was tried before waits under Redo.
    FromStart,
}

/// The profile's thread is reading a journal.
#[derive(Resource)]
pub(super) struct Search {
    pub journal: JournalId,
    pub answer: Option<Option<Box<SavedBattle>>>,
    mission: Arc<Mission>,
    opening: Opening,
}

pub(super) fn look_for_saved(
    In((mission, opening)): In<(Arc<Mission>, Opening)>,
    mut commands: Commands,
    mut profile: ResMut<Profile>,
    progress: Res<Progress>,
) {
    let last_played = progress.last_battle().filter(|_| opening == Opening::Continue);
    let last_played = last_played.map(|battle| Wanted { battle: battle.clone(), setup: None });
    // An expedition has only the one version of its battle, so a journal of another is none of its own.
    let must_be_same = opening == Opening::FromStart || matches!(mission.id, BattleId::Expedition(_));
    let own = Wanted { battle: mission.id.clone(), setup: must_be_same.then(|| mission.setup.clone()) };
    let journal = profile.new_journal();
    profile.ask(Request::Find(journal, last_played.into_iter().chain([own]).collect()));
    commands.insert_resource(Search { journal, answer: None, mission, opening });
}

fn await_answer(
    mut commands: Commands,
    mut search: ResMut<Search>,
    mut loader: SceneLoader,
    mut hold: ResMut<InputHold>,

    mut story: ResMut<Story>,
    content: Res<Content>,
) {
    hold.for_next_frame();
    let Some(answer) = search.answer.take() else { return };
    commands.remove_resource::<Search>();
    story.is_wanted = search.opening != Opening::FromStart;

    let Some(SavedBattle { heading, mut battle }) = answer.map(|saved| *saved) else {
        loader.go_to(Destination::Battle(Box::new(Session::new(search.mission.clone())), SaveSlot::Anew));
        return;
    };
    let slot = SaveSlot::In(search.journal, battle.bookmark());
    let is_over = battle.position().outcome().is_some();
    if search.opening == Opening::FromStart || (search.opening == Opening::Resume && is_over) {
        while battle.undo().is_some() {}
    }
    let is_as_asked = search.opening == Opening::FromStart || search.mission.id == heading.mission;
    let known = if is_as_asked { Some(&search.mission) } else { content.mission(&heading.mission) };
    let mission = match known {
        Some(mission) if mission.setup.is_same_battle(&heading.setup) => mission.clone(),
        // Its prompts were written for another battle.
        _ => {
            let name = known.map_or(Phrase::Literal(heading.name), |mission| mission.name.clone());
            Arc::new(Mission::outside_campaign(heading.mission, name, heading.setup))
        }
    };
    loader.go_to(Destination::Battle(Box::new(Session { mission, battle }), slot));
}
