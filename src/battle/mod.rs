//! A battle as entities and systems: the Command pattern.
//!
//! `input`, `hint` and `viewer` each put a [`Command`](crate::rules::Command) on an [`Actor`]. `execute` runs it
//! through the rules and triggers [`Executed`]; `travel` undoes and redoes, and triggers [`Travelled`]. The board, the
//! aim, the trace and saving observe those.

mod actors;
mod aim;
mod end_turn;
mod execute;
mod hint;
mod hint_search;
mod input;
mod inspect;
mod overlay;
mod staging;
mod tracing;
mod travel;
mod viewer;

use std::sync::Arc;

use bevy::prelude::*;

pub use actors::{Actor, ArmyRoot, GuildRoot};
pub use aim::{Aim, AimPreview, Armed, Complaint, command_of};
pub use end_turn::EndTurnRisk;
pub use execute::{Executed, Refused};
pub use hint::{Hints, Stage};
pub use input::{Hand, TakeWeapon};
pub use inspect::{Inspected, ThreatChosen, threats};
pub use overlay::{brackets, orders_at_start};
pub use travel::{GoTo, Travelled};
pub use viewer::Viewer;

use crate::campaign::{BattleId, Content, Mission};
use crate::locale::Phrase;
use crate::rules::{Act, Battle, Replay};

/// Plays whatever [`Session`] there is on entering the battle's scene.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        actors::plugin,
        aim::plugin,
        input::plugin,
        inspect::plugin,
        end_turn::plugin,
        hint::plugin,
        viewer::plugin,
        execute::plugin,
        travel::plugin,
        staging::plugin,
        overlay::plugin,
        tracing::plugin,
    ));
}

/// The battle being played. It exists for exactly as long as `GameScene::Battle` does.
#[derive(Resource, Clone)]
pub struct Session {
    /// What it is called, and what is at stake in it.
    pub mission: Arc<Mission>,
    /// Its position, and all that has been tried.
    pub battle: Battle,
}

impl Session {
    /// At the start of a mission.
    pub fn new(mission: Arc<Mission>) -> Self {
        Self { battle: Battle::new(mission.setup.clone()), mission }
    }

    /// A replay's battle at its start, with every step waiting under Redo.
    pub fn of_replay(replay: &Replay, mut battle: Battle, content: &Content) -> Self {
        while battle.undo().is_some() {}
        let known = content.same_battle(battle.setup()).or(content.named(&replay.mission));
        let name = known.map_or(Phrase::Literal(replay.mission.clone()), |mission| mission.name.clone());
        let mission = Mission::outside_campaign(BattleId::Replay(replay.mission.clone()), name, battle.setup().clone());
        Self { mission: Arc::new(mission), battle }
    }

    /// What a replay of this battle calls it.
    pub fn replay_name(&self) -> String {
        match &self.mission.id {
            BattleId::Replay(name) => name.clone(),
            id => id.to_string(),
        }
    }

    /// Whether it is being tried in the Workshop, and so leads back there.
    pub fn is_trial(&self) -> bool {
        self.mission.id == BattleId::Trial
    }

    /// Whether hints are forbidden, and so is undoing a turn that has ended.
    pub fn is_under_oath(&self) -> bool {
        self.mission.stakes == crate::campaign::Stakes::Oath
    }

    /// It is over, and the Oath forbids taking that back.
    pub fn is_settled(&self) -> bool {
        let last = self.battle.history().past().next();
        self.is_under_oath() && last.is_some_and(|step| step.act == Act::END_TURN && step.outcome().is_some())
    }

    /// The whole line that is being played or watched.
    pub fn to_replay(&self) -> Replay {
        let mut battle = self.battle.clone();
        while battle.redo().is_some() {}
        Replay::of(&self.replay_name(), &battle)
    }
}

/// What sets a battle up on entering its scene. The [`Session`] must be in place before it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Begin;

/// A system, for leaving the state that a resource belongs to.
pub fn remove<R: Resource>(mut commands: Commands) {
    commands.remove_resource::<R>();
}
