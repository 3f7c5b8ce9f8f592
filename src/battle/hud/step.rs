//! The last step taken, in words.

use super::name_of;
use crate::locale::Locale;
use crate::rules::{Battle, Cause, Command};

pub fn describe_step(battle: &Battle, locale: &Locale) -> String {
    let (view, history) = (battle.view(), battle.history());
    let Some(step) = history.past().next() else { return locale.text("step-start") };
    let weapon = step
        .beats
        .iter()
        .find_map(|beat| if let Cause::Fire { weapon, .. } = beat.cause { Some(weapon) } else { None });
    let key = match step.command {
        Command::Walk { .. } => "step-walk",
        Command::Jump { .. } => "step-jump",
        Command::Dash { .. } if step.beats.iter().any(|beat| matches!(beat.cause, Cause::Seize { .. })) => "step-seize",
        Command::Dash { .. } => "step-dash",
        Command::Fire { .. } => "step-fire",
        Command::SwitchWeapon { .. } => "step-switch",
        Command::ChangeForm { .. } => "step-form",
        Command::Prowl { .. } => "step-prowl",
        Command::EndTurn => "step-end-turn",
    };
    let unit = step.command.actor().map(|id| name_of(id, view, locale)).unwrap_or_default();
    let weapon =
        weapon.map(|id| locale.text(&format!("weapon-{}", view.setup.definitions[id].name))).unwrap_or_default();
    let deed = locale.format(key, [("unit", unit.into()), ("weapon", weapon.into())]);
    locale.format("step-numbered", [("number", history.depth(history.current()).into()), ("deed", deed.into())])
}
