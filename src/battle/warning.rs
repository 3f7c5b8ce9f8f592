//! Asks before ending a turn that loses the battle, or that leaves something unused.

use bevy::prelude::*;

use super::Session;
use super::actors::Guild;
use super::hud::{describe_defeat, name_of};
use crate::input::{Action, Pressed};
use crate::layout::Values;
use crate::locale::Locale;
use crate::profile::EndTurnWarning;
use crate::rules::{Defeat, Outcome, PieceId, Position, Side, View};
use crate::states::{Frame, Phase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Warning), publish);
    app.add_systems(Update, answer.run_if(in_state(Phase::Warning)).in_set(Frame::Decide));
}

pub(super) enum Qualm {
    Loses(Defeat, Position),
    Unused(Vec<PieceId>),
}

impl Qualm {
    pub fn about_ending(view: View, warning: EndTurnWarning) -> Option<Self> {
        let unused: Vec<PieceId> = view.units(Side::Guild).filter(|&id| !view.position[id].spent.is_all()).collect();
        let forecast = view.forecast()?;
        match (warning, forecast.outcome) {
            (EndTurnWarning::Never, _) => None,
            (_, Some(Outcome::Defeat(defeat))) => Some(Self::Loses(defeat, forecast.after)),
            (EndTurnWarning::IfLosingOrUnused, None) if !unused.is_empty() => Some(Self::Unused(unused)),
            _ => None,
        }
    }
}

fn publish(session: Res<Session>, locale: Res<Locale>, mut values: ResMut<Values>) {
    let view = session.battle.view();
    let text = match Qualm::about_ending(view, EndTurnWarning::IfLosingOrUnused) {
        Some(Qualm::Loses(defeat, after)) => locale.format(
            if session.is_under_oath() { "warning-loses-all" } else { "warning-loses" },
            [("reason", describe_defeat(defeat, view.setup.view(&after), &locale).into())],
        ),
        Some(Qualm::Unused(units)) => {
            let names: Vec<String> = units.into_iter().map(|id| name_of(id, view, &locale)).collect();
            locale.format("warning-unused", [("units", names.join(&locale.text("list-separator")).into())])
        }
        None => String::new(),
    };
    values.set("warning", text);
}

fn answer(
    mut commands: Commands,
    pressed: Res<Pressed>,
    guild: Single<Entity, With<Guild>>,
    mut phase: ResMut<NextState<Phase>>,
) {
    if pressed.is(Action::EndTurn) {
        commands.entity(*guild).insert(crate::rules::Command::EndTurn);
    }
    if matches!(pressed.action, Some(Action::EndTurn | Action::Cancel | Action::Pause)) {
        phase.set(Phase::Playing);
    }
}
