//! The hint in words, and what hints are aiming for.

use bevy::prelude::*;

use super::prompt::with_keys;
use super::reason::describe_reason;
use crate::battle::{Hints, Session, Stage};
use crate::input::KeyCaps;
use crate::layout::Span;
use crate::locale::Locale;
use crate::rules::{Act, Command, Situation, Stance};
use crate::screens::battle::words::{name_of, weapon_name};
use crate::solver::{Wanted, Wish};

#[derive(Component, Reflect, Default)]
pub struct HintView {
    pub value: Vec<Span>,
    goal: String,
}

pub(super) fn fill(
    session: Res<Session>,
    locale: Res<Locale>,
    hints: Res<Hints>,
    caps: KeyCaps,
    mut hint: Single<&mut HintView>,
) {
    let situation = session.battle.situation();
    let actor = |act: Act| act.actor.map(|id| name_of(id, situation, &locale)).unwrap_or_default();
    hint.value = match hints.stage {
        Stage::Off => Vec::new(),
        Stage::Priced => with_keys("hint-priced", [], &locale, &caps),
        Stage::Thinking(_) => with_keys("hint-thinking", [], &locale, &caps),
        Stage::Who(act) => {
            let reason =
                hints.reason(situation).map(|reason| describe_reason(reason, situation, &locale)).unwrap_or_default();
            with_keys("hint-who", [("reason", reason.into()), ("unit", actor(act).into())], &locale, &caps)
        }
        Stage::What(Act::END_TURN) => with_keys("hint-end-turn", [], &locale, &caps),
        Stage::What(act) => {
            let facts = [("unit", actor(act).into()), ("deed", deed(act, situation, &locale).into())];
            with_keys("hint-what", facts, &locale, &caps)
        }
        Stage::Rewind { steps, is_proven } => with_keys(
            if is_proven { "hint-impossible" } else { "hint-not-found" },
            [("steps", steps.into()), ("goal", if hints.wanted == Wanted::WIN { "win" } else { "seal" }.into())],
            &locale,
            &caps,
        ),
        Stage::NotFound => with_keys("hint-stumped", [], &locale, &caps),
    };

    let challenge =
        (0..situation.setup.challenges.len()).find(|&index| hints.wanted == Wanted::only(index, Wish::Earn));
    hint.goal = match challenge {
        Some(index) => locale.format("hint-goal-challenge", [("number", (index + 1).into())]),
        None if hints.wanted == Wanted::WIN => locale.text("hint-goal-win"),
        None => locale.text("hint-goal-all"),
    };
}

fn deed(act: Act, situation: Situation, locale: &Locale) -> String {
    let after = situation.preview(act).map(|preview| preview.after);
    let weapon =
        act.actor.zip(after.as_ref().ok()).and_then(|(id, after)| situation.setup.situation(after).weapon_in_hand(id));
    let weapon = weapon.map(|(_, weapon)| weapon_name(weapon, locale)).unwrap_or_default();
    let key = match act.command {
        Command::Walk { .. } => "hint-walk",
        Command::Jump { .. } => "hint-jump",
        Command::Dash { .. } => "hint-dash",
        Command::Fire { .. } => "hint-fire",
        Command::SwitchWeapon => "hint-switch",
        Command::ChangeForm => "hint-form",
        Command::Prowl if act.actor.is_some_and(|id| situation.position[id].stance == Stance::Prowling) => {
            "hint-unprowl"
        }
        Command::Prowl => "hint-prowl",
        Command::EndTurn => "action-end-turn",
    };
    locale.format(key, [("weapon", weapon.into())])
}
