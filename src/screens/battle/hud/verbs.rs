//! The bar of verbs.

use bevy::prelude::*;

use super::Help;
use crate::battle::{Aim, Armed, Session, command_of};
use crate::board::art;
use crate::campaign::lore;
use crate::input::{BattleAction, KeyCaps};
use crate::locale::Locale;
use crate::rules::{Command, Form, PieceId, Refusal, Side, Situation, Stance, Verb};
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
    let situation = session.battle.situation();
    let Some(actor) = aim.selected else { return };
    let row = |action| {
        let command = command_of(action, actor, situation);
        let refusal = command.and_then(|command| situation.check_ready(Side::Guild, command.by(actor)).err());
        let (icon, name) = face(action, actor, situation, &locale);
        let Help(title, text) = help(action, actor, situation, &locale);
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
            withheld: command.and_then(Command::verb).is_some_and(|verb| situation.setup.withheld.contains(verb)),
            help: Help(title, text),
        }
    };
    verbs.value = VERBS.map(row).into();
}

fn face<'a>(action: BattleAction, actor: PieceId, situation: Situation<'a>, locale: &Locale) -> (&'a str, String) {
    let name = locale.text(&format!("verb-{}", <&str>::from(action)));
    match action {
        BattleAction::Jump => (art::JUMP, name),
        BattleAction::Dash => (art::DASH, name),
        BattleAction::Fire => (situation.weapon_in_hand(actor).map_or(art::FIRE, |(_, weapon)| &weapon.icon), name),
        BattleAction::ChangeForm => {
            let other = other_form(actor, situation);
            other.map_or((art::FORM, name), |form| (&form.figure, locale.text(&format!("unit-{}", form.name))))
        }
        BattleAction::Prowl if situation.position[actor].stance == Stance::Prowling => {
            (art::PROWL, locale.text("verb-unprowl"))
        }
        BattleAction::Prowl => (art::PROWL, name),
        _ => (art::SWITCH, name),
    }
}

fn other_form(actor: PieceId, situation: Situation<'_>) -> Option<&Form> {
    situation.kind(actor).forms.get(usize::from(situation.position[actor].kit.form ^ 1))
}

fn jump_lengths(form: &Form, locale: &Locale) -> String {
    let lengths: Vec<String> = form.movement.jump.iter().map(u8::to_string).collect();
    locale.list(&lengths, "list-or")
}

/// What the unit would become, and what it could then do.
fn form_help(actor: PieceId, situation: Situation, locale: &Locale) -> String {
    let Some(form) = other_form(actor, situation) else { return locale.text("help-form-none") };
    let weapons = form.weapons.iter().map(|&id| &situation.setup.definitions[id]);
    let weapons: Vec<String> = weapons.map(|weapon| locale.text(&format!("weapon-{}", weapon.name))).collect();
    let facts = [
        ("form", locale.noun(&format!("unit-{}", form.name)).into()),
        ("lengths", form.movement.jump.len().into()),
        ("jump", jump_lengths(form, locale).into()),
        ("armed", weapons.len().into()),
        ("weapons", locale.list(&weapons, "list-and").into()),
        ("seizes", u8::from(form.seizes).into()),
    ];
    locale.format("help-form", facts)
}

/// A title, and what the verb does for this unit.
pub(super) fn help(action: BattleAction, actor: PieceId, situation: Situation, locale: &Locale) -> Help {
    if let Some((_, weapon)) = situation.weapon_in_hand(actor).filter(|_| action == BattleAction::Fire) {
        return Help(
            locale.text(&format!("weapon-{}", weapon.name)),
            lore::weapon_help(weapon, situation.damage(actor, weapon), locale),
        );
    }
    let title = locale.text(&format!("action-{}", <&str>::from(action)));
    if action == BattleAction::ChangeForm {
        return Help(title, form_help(actor, situation, locale));
    }
    let movement = &situation.form(actor).movement;
    let prowl = &situation.setup.definitions.prowl;
    let seizes = situation.form(actor).seizes && !situation.setup.withheld.contains(Verb::Tally);
    let facts = [
        ("shortest", movement.jump.iter().min().copied().unwrap_or(0).into()),
        ("longest", movement.jump.iter().max().copied().unwrap_or(0).into()),
        ("lengths", movement.jump.len().into()),
        ("jump", jump_lengths(situation.form(actor), locale).into()),
        ("dash", movement.dash.into()),
        ("seizes", u8::from(seizes).into()),
        ("walk", prowl.movement.walk.into()),
        ("times", prowl.damage_times.into()),
    ];
    Help(title, locale.format(&format!("help-{}", <&str>::from(action)), facts))
}
