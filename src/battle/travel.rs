//! Undo, redo, and going to any other point in the history.

use bevy::prelude::*;

use super::{Complaint, Session};
use crate::input::BattleAction;
use crate::rules::{Battle, History, StepId};
use crate::states::{GameScene, Phase};

pub(super) fn plugin(app: &mut App) {
    let is_on_the_board = in_state(Phase::Playing).or_else(in_state(Phase::Ended)).or_else(in_state(Phase::Timeline));
    app.add_observer(step.run_if(is_on_the_board));
    app.add_observer(rewind.run_if(in_state(GameScene::Battle).and_then(not(in_state(Phase::Watching)))));
    app.add_observer(close_menu.run_if(in_state(Phase::Paused).or_else(in_state(Phase::Warning))));
    app.add_observer(go_to.run_if(in_state(GameScene::Battle)));
}

/// Asks for another point in the battle's history.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoTo {
    /// Before the last step.
    Previous,
    /// After the step that was last undone.
    Next,
    /// The start of this turn, or if nothing has been done in it, of the last.
    TurnStart,
    /// The start of the battle.
    Start,
    /// Just after any step that has been tried, or with `None` the start.
    Point(Option<StepId>),
}

/// The [`Session`] has gone from one point to another. Each is just after a step, or with `None` at the start.
#[derive(Event, Clone, Copy)]
pub struct Travelled {
    /// Where it was.
    pub from: Option<StepId>,
    /// Where it is.
    pub to: Option<StepId>,
}

impl Travelled {
    /// Whether it is now more steps from the start.
    pub fn is_onward(self, history: &History) -> bool {
        history.depth(self.to) > history.depth(self.from)
    }
}

impl GoTo {
    fn target(self, battle: &Battle) -> Option<StepId> {
        let history = battle.history();
        match self {
            Self::Previous => history.past_ids().nth(1),
            Self::Next => history.future_ids().next().or(history.current()),
            Self::TurnStart => history.past_ids().nth(battle.steps_in_turn()),
            Self::Start => None,
            Self::Point(point) => point,
        }
    }

    /// For when it leads nowhere.
    fn complaint(self) -> Option<Complaint> {
        match self {
            Self::Previous | Self::TurnStart | Self::Start => Some(Complaint::NothingToUndo),
            Self::Next => Some(Complaint::NothingToRedo),
            Self::Point(_) => None,
        }
    }
}

fn step(action: On<BattleAction>, mut commands: Commands) {
    match *action {
        BattleAction::Undo => commands.trigger(GoTo::Previous),
        BattleAction::Redo => commands.trigger(GoTo::Next),
        _ => {}
    }
}

/// The pause menu has buttons for these too.
fn rewind(action: On<BattleAction>, mut commands: Commands) {
    match *action {
        BattleAction::Restart => commands.trigger(GoTo::Start),
        BattleAction::BackTurn => commands.trigger(GoTo::TurnStart),
        _ => {}
    }
}

fn close_menu(_: On<GoTo>, mut phase: ResMut<NextState<Phase>>) {
    phase.set(Phase::Playing);
}

fn go_to(request: On<GoTo>, mut commands: Commands, mut session: ResMut<Session>) {
    let from = session.battle.history().current();
    let wanted = request.target(&session.battle);
    let barrier = oath_barrier(&session, wanted);
    let to = barrier.or(wanted);

    if to != from && session.battle.go_to(to).is_ok() {
        commands.trigger(Travelled { from, to });
    } else if let Some(complaint) = barrier.map(|_| Complaint::OathForbidsUndo).or(request.complaint()) {
        commands.trigger(complaint);
    }
}

/// The start of this turn, if the Oath forbids going beyond it to `wanted`.
fn oath_barrier(session: &Session, wanted: Option<StepId>) -> Option<StepId> {
    let history = session.battle.history();
    let began = history.turn_began(history.current()).filter(|_| session.is_under_oath())?;
    (history.turn_began(wanted) != Some(began)).then_some(began)
}
