//! End turn, which asks first if it would lose the battle or leave something unused.

use bevy::prelude::*;

use super::actors::Actors;
use super::{Aim, Session};
use crate::input::{BattleAction, MenuAction};
use crate::layout::host::{Click, Pointer};
use crate::profile::{EndTurnWarning, Settings};
use crate::rules::{Act, Defeat, Outcome, PieceId, Position, Side, Situation};
use crate::states::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(end_turn_or_ask.run_if(in_state(Phase::Playing).and_then(not(is_second_click))));
    app.add_observer(end_turn_anyway.run_if(in_state(Phase::Warning)));
    app.add_observer(go_back.run_if(in_state(Phase::Warning)));
}

/// A reason to ask before ending the turn.
pub enum EndTurnRisk {
    /// It would lose the battle in this way, and leave it like this.
    Loses(Defeat, Position),
    /// These have a move or a strike left.
    Unused(Vec<PieceId>),
}

impl EndTurnRisk {
    /// The one that the player has asked to be warned of, if there is one.
    pub fn of(situation: Situation, warning: EndTurnWarning) -> Option<Self> {
        let unused: Vec<PieceId> =
            situation.units(Side::Guild).filter(|&id| !situation.position[id].spent.is_exhausted()).collect();
        let forecast = situation.forecast()?;
        match (warning, forecast.outcome) {
            (EndTurnWarning::Never, _) => None,
            (_, Some(Outcome::Defeat(defeat))) => Some(Self::Loses(defeat, forecast.after)),
            (EndTurnWarning::IfLosingOrUnused, None) if !unused.is_empty() => Some(Self::Unused(unused)),
            _ => None,
        }
    }
}

fn is_second_click(pointer: Res<Pointer>) -> bool {
    pointer.click == Some(Click::Second)
}

fn end_turn_or_ask(
    action: On<BattleAction>,
    session: Res<Session>,
    settings: Res<Settings>,
    mut aim: ResMut<Aim>,
    mut actors: Actors,
    mut phase: ResMut<NextState<Phase>>,
) {
    if *action != BattleAction::EndTurn {
        return;
    }
    *aim = Aim { selected: aim.selected, cursor: aim.cursor, ..default() };
    match EndTurnRisk::of(session.battle.situation(), settings.end_turn_warning) {
        Some(_) => phase.set(Phase::Warning),
        None => actors.give(Act::END_TURN),
    }
}

fn end_turn_anyway(action: On<BattleAction>, mut actors: Actors, mut phase: ResMut<NextState<Phase>>) {
    if *action == BattleAction::EndTurn {
        actors.give(Act::END_TURN);
        phase.set(Phase::Playing);
    }
}

fn go_back(action: On<MenuAction>, mut phase: ResMut<NextState<Phase>>) {
    if matches!(*action, MenuAction::Cancel | MenuAction::Pause) {
        phase.set(Phase::Playing);
    }
}
