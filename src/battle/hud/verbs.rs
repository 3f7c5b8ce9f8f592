//! The bar of verbs.

use bevy::prelude::*;

use super::Hud;
use super::callout::describe_refusal;
use super::inspect::weapon_help;
use crate::battle::aim::{Aim, Armed, command_of};
use crate::board::art;
use crate::input::Action;
use crate::layout::Record;
use crate::locale::{KeyCaps, Locale};
use crate::rules::{PieceId, Refusal, Side, Stance, Verb, View};

const VERBS: [Action; 6] =
    [Action::Jump, Action::Dash, Action::Fire, Action::SwitchWeapon, Action::ChangeForm, Action::Prowl];

pub(super) fn publish(Hud { session, locale, mut values }: Hud, aim: Res<Aim>, caps: KeyCaps) {
    let view = session.battle.view();
    let Some(actor) = aim.selected else { return };
    let rows = VERBS.map(|action| {
        let command = command_of(action, actor, view);
        let refusal = command.and_then(|command| view.check_ready(Side::Guild, command).err());
        let (icon, name) = face(action, actor, view, &locale);
        let (title, help) = help(action, actor, view, &locale);
        let help = match refusal {
            Some(Refusal::Withheld) => describe_refusal(Refusal::Withheld, &locale),
            Some(refusal) => format!("{help}\n{}", describe_refusal(refusal, &locale)),
            None => help,
        };
        Record::default()
            .with("action", action.name())
            .with("name", name)
            .with("icon", icon)
            .with("key", caps.of(action))
            .with("armed", aim.armed.is_some() && aim.armed == Armed::by(action))
            .with("unavailable", refusal.is_some())
            .with(
                "withheld",
                command.and_then(|command| command.verb()).is_some_and(|verb| view.setup.withheld.contains(verb)),
            )
            .with("help-title", title)
            .with("help", help)
    });
    values.set("verbs", rows.to_vec());
}

fn face<'a>(action: Action, actor: PieceId, view: View<'a>, locale: &Locale) -> (&'a str, String) {
    let name = locale.text(&format!("verb-{}", action.name()));
    match action {
        Action::Jump => (art::JUMP, name),
        Action::Dash => (art::DASH, name),
        Action::Fire => (view.weapon_in_hand(actor).map_or(art::FIRE, |(_, weapon)| &weapon.icon), name),
        Action::ChangeForm => {
            // For a hero with one form, the button still shows what it does for the one who has two.
            let own = view.kind(actor).forms.iter().find(|form| form.name != view.form(actor).name);
            let other = own.or_else(|| view.setup.definitions.kinds().find_map(|(_, kind)| kind.forms.get(1)));
            other.map_or((art::SWITCH, name), |form| (&form.figure, locale.text(&format!("unit-{}", form.name))))
        }
        Action::Prowl if view.position[actor].stance == Stance::Prowling => (art::PROWL, locale.text("verb-unprowl")),
        Action::Prowl => (art::PROWL, name),
        _ => (art::SWITCH, name),
    }
}

/// A title, and what the verb does for this unit.
pub(super) fn help(action: Action, actor: PieceId, view: View, locale: &Locale) -> (String, String) {
    if let Some((_, weapon)) = view.weapon_in_hand(actor).filter(|_| action == Action::Fire) {
        return (locale.text(&format!("weapon-{}", weapon.name)), weapon_help(actor, weapon, view, locale));
    }
    let (movement, prowl) = (&view.form(actor).movement, &view.setup.definitions.prowl);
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
    (locale.text(&format!("action-{}", action.name())), locale.format(&format!("help-{}", action.name()), facts))
}
