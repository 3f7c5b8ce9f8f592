//! A battle as entities and systems.
//!
//! [`input`] puts a command on an [actor](actors); [`execute`] runs it through the rules;
//! [`playback`] animates the step. The [`board`], [`overlay`] and [`hud`] only show what is so.

mod actors;
mod aim;

mod execute;
mod hint;
mod hud;
mod input;
mod overlay;
mod staging;
mod timeline;
mod viewer;
mod warning;

use std::sync::Arc;

use bevy::prelude::*;

pub use actors::{Actor, Army};
pub use aim::Aim;

pub use hint::{Hints, Stage};
pub use hud::{challenge_rows, describe_defeat, describe_goal};

pub use viewer::Viewer;

use crate::campaign::{BattleId, Campaign, Mission};
use crate::locale::Phrase;
use crate::rules::{Battle, Command, Replay, Seals};
use crate::states::Scene;
use crate::trace::{Trace, TraceEvent};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        actors::plugin,
        aim::plugin,
        input::plugin,
        hint::plugin,
        warning::plugin,
        timeline::plugin,
        viewer::plugin,
        execute::plugin,
        staging::plugin,
        overlay::plugin,
        hud::plugin,
    ));
    app.init_resource::<KeptSeals>();
    app.add_systems(OnEnter(Scene::Battle), trace_beginning.in_set(Begin));
}

/// The battle being played. It exists for exactly as long as [`Scene::Battle`] does.
#[derive(Resource, Clone)]
pub struct Session {
    pub mission: Arc<Mission>,
    pub battle: Battle,
}

impl Session {
    pub fn new(mission: Arc<Mission>) -> Self {
        Self { battle: Battle::new(mission.setup.clone()), mission }
    }

    /// A replay's battle at its start, with every step waiting under Redo.
    pub fn of_replay(replay: &Replay, mut battle: Battle, campaign: &Campaign) -> Self {
        while battle.undo().is_some() {}
        let known = campaign.same_battle(battle.setup()).or(campaign.named(&replay.mission));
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

    pub fn is_under_oath(&self) -> bool {
        self.mission.stakes == crate::campaign::Stakes::Oath
    }

    /// It is over, and the Oath forbids taking that back.
    pub fn is_settled(&self) -> bool {
        let last = self.battle.history().past().next();
        self.is_under_oath() && last.is_some_and(|step| step.command == Command::EndTurn && step.outcome().is_some())
    }

    /// The whole line that is being played or watched.
    pub fn to_replay(&self) -> Replay {
        let mut battle = self.battle.clone();
        while battle.redo().is_some() {}
        Replay::of(&self.replay_name(), &battle)
    }
}

/// The seals of this battle that the player's profile holds. No screen shows any other as earned.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub struct KeptSeals(pub Seals);

/// What sets a battle up on entering its scene. The [`Session`] must be in place before it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Begin;

fn trace_beginning(session: Res<Session>, mut trace: ResMut<Trace>) {
    trace.log(|| TraceEvent::Battle {
        mission: session.mission.id.to_string(),
        position: session.battle.position().digest().to_string(),
    });
}

fn remove<R: Resource>(mut commands: Commands) {
    commands.remove_resource::<R>();
}
