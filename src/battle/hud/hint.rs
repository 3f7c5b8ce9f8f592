//! The hint in words, and what hints are aiming for.

use bevy::prelude::*;

use super::prompt::with_keys;
use super::{Hud, name_of};
use crate::battle::hint::{Hints, Stage};
use crate::locale::{KeyCaps, Locale};
use crate::rules::{Command, Stance, View};
use crate::solver::{Wanted, Wish};

pub(super) fn publish(Hud { session, locale, mut values }: Hud, hints: Res<Hints>, caps: KeyCaps) {
    let view = session.battle.view();
    let actor = |command: Command| command.actor().map(|id| name_of(id, view, &locale)).unwrap_or_default();
    let spans = match hints.stage {
        Stage::Off => Vec::new(),
        Stage::Priced => with_keys("hint-priced", [], &locale, &caps),
        Stage::Thinking(_) => with_keys("hint-thinking", [], &locale, &caps),
        Stage::Who(command) => with_keys("hint-who", [("unit", actor(command).into())], &locale, &caps),
        Stage::What(Command::EndTurn) => with_keys("hint-end-turn", [], &locale, &caps),
        Stage::What(command) => {
            let facts = [("unit", actor(command).into()), ("deed", deed(command, view, &locale).into())];
            with_keys("hint-what", facts, &locale, &caps)
        }
        Stage::Rewind { steps, is_proven } => with_keys(
            if is_proven { "hint-impossible" } else { "hint-not-found" },
            [("steps", steps.into()), ("goal", if hints.wanted == Wanted::WIN { "win" } else { "seal" }.into())],
            &locale,
            &caps,
        ),
        Stage::Stumped => with_keys("hint-stumped", [], &locale, &caps),
    };
    values.set("hint", spans);

    let challenge = (0..view.setup.challenges.len()).find(|&index| hints.wanted == Wanted::only(index, Wish::Earn));
    let goal = match challenge {
        Some(index) => locale.format("hint-goal-challenge", [("number", (index + 1).into())]),
        None if hints.wanted == Wanted::WIN => locale.text("hint-goal-win"),
        None => locale.text("hint-goal-all"),
    };
    values.set("hint.goal", goal);
}

fn deed(command: Command, view: View, locale: &Locale) -> String {
    let after = view.preview(command).map(|preview| preview.after);
    let weapon =
        command.actor().zip(after.as_ref().ok()).and_then(|(id, after)| view.setup.view(after).weapon_in_hand(id));
    let weapon = weapon.map(|(_, weapon)| locale.text(&format!("weapon-{}", weapon.name))).unwrap_or_default();
    let key = match command {
        Command::Walk { .. } => "hint-walk",
        Command::Jump { .. } => "hint-jump",
        Command::Dash { .. } => "hint-dash",
        Command::Fire { .. } => "hint-fire",
        Command::SwitchWeapon { .. } => "hint-switch",
        Command::ChangeForm { .. } => "hint-form",
        Command::Prowl { actor } if view.position[actor].stance == Stance::Prowling => "hint-unprowl",
        Command::Prowl { .. } => "hint-prowl",
        Command::EndTurn => "action-end-turn",
    };
    locale.format(key, [("weapon", weapon.into())])
}
