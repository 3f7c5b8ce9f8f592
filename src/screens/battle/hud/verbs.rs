//! The bar of verbs.

use bevy::prelude::*;

use super::Help;
use crate::battle::{Aim, Armed, Session, command_of};
use crate::board::art;
use crate::campaign::lore;
use crate::input::{BattleAction, KeyCaps};
use crate::locale::Locale;
use crate::rules::{Command, PieceId, Refusal, Side, Stance, Verb, View};
use crate::screens::battle::words::describe_refusal;

const VERBS: [BattleAction; 6] = [
    BattleAction::Jump,
    BattleAction::Dash,
    BattleAction::Fire,
    BattleAction::SwitchWeapon,
    BattleAction::ChangeForm,
    BattleAction::Prowl,
];

#[derive(Component, Reflect, Default)]
pub(super) struct VerbsView {
    value: Vec<VerbRow>,
}

#[derive(Reflect)]
struct VerbRow {
    action: BattleAction,
    name: String,
    icon: String,
    key: String,
    armed: bool,
    unavailable: bool,
    withheld: bool,
    help: Help,
}

pub(super) fn fill(
    session: Res<Session>,
    locale: Res<Locale>,
    aim: Res<Aim>,
    caps: KeyCaps,
    mut verbs: Single<&mut VerbsView>,
) {
    let view = session.battle.view();
    let Some(actor) = aim.selected else { return };
    let row = |action| {
        let command = command_of(action, actor, view);
        let refusal = command.and_then(|command| view.check_ready(Side::Guild, command.by(actor)).err());
        let (icon, name) = face(action, actor, view, &locale);
        let Help(title, text) = help(action, actor, view, &locale);
        let text = match refusal {
            Some(Refusal::Withheld) => describe_refusal(Refusal::Withheld, &locale),
            Some(refusal) => format!("{text}\n{}", describe_refusal(refusal, &locale)),
            None => text,
        };
        VerbRow {
            action,
            name,
            icon: icon.to_owned(),
            key: caps.of(action),
            armed: aim.armed.map(Armed::action) == Some(action),
            unavailable: refusal.is_some(),
            withheld: command.and_then(Command::verb).is_some_and(|verb| view.setup.withheld.contains(verb)),
            help: Help(title, text),
        }
    };
    verbs.value = VERBS.map(row).into();
}

fn face<'a>(action: BattleAction, actor: PieceId, view: View<'a>, locale: &Locale) -> (&'a str, String) {
    let name = locale.text(&format!("verb-{}", <&str>::from(action)));
    match action {
        BattleAction::Jump => (art::JUMP, name),
        BattleAction::Dash => (art::DASH, name),
        BattleAction::Fire => (view.weapon_in_hand(actor).map_or(art::FIRE, |(_, weapon)| &weapon.icon), name),
        BattleAction::ChangeForm => {
            // For a hero with one form, the button still shows what it does for the one who has two.
            let own = view.kind(actor).forms.iter().find(|form| form.name != view.form(actor).name);
            let other = own.or_else(|| view.setup.definitions.kinds().find_map(|(_, kind)| kind.forms.get(1)));
            other.map_or((art::SWITCH, name), |form| (&form.figure, locale.text(&format!("unit-{}", form.name))))
        }
        BattleAction::Prowl if view.position[actor].stance == Stance::Prowling => {
            (art::PROWL, locale.text("verb-unprowl"))
        }
        BattleAction::Prowl => (art::PROWL, name),
        _ => (art::SWITCH, name),
    }
}

/// A title, and what the verb does for this unit.
pub(super) fn help(action: BattleAction, actor: PieceId, view: View, locale: &Locale) -> Help {
    if let Some((_, weapon)) = view.weapon_in_hand(actor).filter(|_| action == BattleAction::Fire) {
        return Help(
            locale.text(&format!("weapon-{}", weapon.name)),
            lore::weapon_help(weapon, view.damage(actor, weapon), locale),
        );
    }
    let movement = &view.form(actor).movement;
    let prowl = &view.setup.definitions.prowl;
    let seizes = view.form(actor).seizes && !view.setup.withheld.contains(Verb::Tally);
    let facts = [
        ("shortest", movement.jump.iter().min().copied().unwrap_or(0).into()),
        ("longest", movement.jump.iter().max().copied().unwrap_or(0).into()),
        ("lengths", movement.jump.len().into()),
        ("dash", movement.dash.into()),
        ("seizes", u8::from(seizes).into()),
        ("walk", prowl.movement.walk.into()),
        ("times", prowl.damage_times.into()),
    ];
    Help(
        locale.text(&format!("action-{}", <&str>::from(action))),
        locale.format(&format!("help-{}", <&str>::from(action)), facts),
    )
}
