//! Keeping each mission's best line, opening it to watch, and saving it to send.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::loader::{Destination, Travel};
use super::saving::{Keeping, open_journal};
use crate::battle::Session;
use crate::campaign::{Campaign, MissionId};
use crate::controls::{Action, Pressed};
use crate::flow::{Frame, MainMenu, Phase};
use crate::layout::{AddLayoutAction, Record};
use crate::profile::{Profile, Progress, Request};
use crate::rules::Replay;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recorded>();
    app.add_systems(Update, reward_win.run_if(resource_exists_and_changed::<Session>).in_set(Frame::Mirror));
    app.add_systems(Update, leave_or_save.run_if(in_state(Phase::Watching)).in_set(Frame::Decide));
    let is_taken_over = in_state(Phase::Playing).and_then(resource_exists_and_equals(Keeping::Nowhere));
    app.add_systems(Update, (take_over, open_journal).chain().run_if(is_taken_over).in_set(Frame::Decide));
    app.add_systems(OnExit(Phase::Watching), |mut commands: Commands| commands.remove_resource::<LeftBehind>());
    app.add_layout_action("watch-best", watch_best);
}

/// The battle that was left to watch a replay. It stays saved, and leaving the replay leads back to it.
#[derive(Resource)]
pub(super) struct LeftBehind(pub Box<Session>, pub Keeping);

/// The missions that have a best line.
#[derive(Resource, Default)]
pub(super) struct Recorded(pub BTreeSet<MissionId>);

/// A replay that has been taken over counts for the mission that it is of, if that is still the same battle.
fn counts_for<'a>(session: &Session, campaign: &'a Campaign) -> Option<&'a MissionId> {
    let same_battle = || campaign.missions().find(|mission| mission.setup == session.mission.setup);
    campaign.mission(&session.mission.id).or_else(same_battle).map(|mission| &mission.id)
}

/// At the moment of the win, so that it is kept even if it is undone or left at once.
fn reward_win(
    session: Res<Session>,
    keeping: Res<Keeping>,
    campaign: Res<Campaign>,
    profile: Res<Profile>,
    mut progress: ResMut<Progress>,
) {
    let seals = session.battle.view().seals();
    if !seals.is_won() || *keeping == Keeping::Nowhere {
        return;
    }
    let mission = counts_for(&session, &campaign);
    profile.ask(Request::Record(Replay::of(&mission.unwrap_or(&session.mission.id).0, &session.battle)));
    if let Some(mission) = mission.filter(|mission| !progress.seals(mission).includes(seals)) {
        progress.earn(mission, seals);
    }
}

fn watch_best(In(row): In<Record>, session: Option<Res<Session>>, campaign: Res<Campaign>, profile: Res<Profile>) {
    let in_hand = session.map(|session| counts_for(&session, &campaign).unwrap_or(&session.mission.id).clone());
    let mission = in_hand.or(row.text("mission").map(|id| MissionId(id.to_owned())));
    mission.into_iter().for_each(|mission| profile.ask(Request::FindBest(mission)));
}

fn leave_or_save(
    pressed: Res<Pressed>,
    left: Option<Res<LeftBehind>>,
    session: Res<Session>,
    profile: Res<Profile>,
    mut travel: Travel,
) {
    match pressed.action {
        Some(Action::Cancel) => travel
            .to(left.map_or(Destination::Main(MainMenu::Missions), |left| Destination::Battle(left.0.clone(), left.1))),
        Some(Action::SwitchWeapon) => profile.ask(Request::Share(session.to_replay())),
        _ => {}
    }
}

/// From here it is the player's own battle, and is saved like any other.
fn take_over(mut keeping: ResMut<Keeping>, mut session: ResMut<Session>) {
    *keeping = Keeping::Anew;
    session.set_changed();
}
