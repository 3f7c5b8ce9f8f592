//! Opening a best line to watch, saving it to send, and taking it over.

use bevy::prelude::*;

use super::loader::{Destination, Travel};
use super::saving::{SaveSlot, open_journal};
use super::seals::counts_for;
use crate::battle::Session;
use crate::campaign::Campaign;
use crate::input::{Action, Pressed};
use crate::layout::{AddLayoutAction, Record};
use crate::profile::{Listing, Profile, Request};
use crate::states::{Frame, MainMenu, Phase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recorded>();

    app.add_systems(Update, leave_or_save.run_if(in_state(Phase::Watching)).in_set(Frame::Decide));
    let is_taken_over = in_state(Phase::Playing).and_then(resource_exists_and_equals(SaveSlot::Nowhere));
    app.add_systems(Update, (take_over, open_journal).chain().run_if(is_taken_over).in_set(Frame::Decide));
    app.add_systems(OnExit(Phase::Watching), |mut commands: Commands| commands.remove_resource::<LeftBehind>());
    app.add_layout_action("watch-best", watch_best);
}

/// The battle that was left to watch a replay. It stays saved, and leaving the replay leads back to it.
#[derive(Resource)]
pub(super) struct LeftBehind(pub Box<Session>, pub SaveSlot);

/// The missions that have a best line.
#[derive(Resource, Default)]
pub(super) struct Recorded(pub Listing);

fn watch_best(In(row): In<Record>, session: Option<Res<Session>>, campaign: Res<Campaign>, profile: Res<Profile>) {
    if let Some(session) = session {
        profile.ask(Request::FindBest(counts_for(&session, &campaign).clone(), session.battle.setup().clone()));
    } else if let Some(mission) = row.text("mission").and_then(|name| campaign.named(name)) {
        profile.ask(Request::FindBest(mission.id.clone(), mission.setup.clone()));
    }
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
fn take_over(mut slot: ResMut<SaveSlot>, mut session: ResMut<Session>) {
    *slot = SaveSlot::Anew;
    session.set_changed();
}
