//! A card for each hero, and for each soldier under their command.

use bevy::prelude::*;

use super::Help;
use crate::battle::{Aim, Session};
use crate::board::Playback;
use crate::campaign::lore;
use crate::locale::Locale;
use crate::rules::{PieceId, Role, Side, Stance, View};
use crate::screens::battle::words::name_of;

#[derive(Component, Reflect, Default)]
pub(super) struct CardsView {
    heroes: Vec<Card>,
    seized: Vec<Card>,
}

#[derive(Reflect)]
struct Card {
    piece: PieceId,
    name: String,
    figure: String,
    selected: bool,
    health: Vec<Pip>,
    weapons: Vec<WeaponRow>,
    can_move: bool,
    can_strike: bool,
    prowling: bool,
}

#[derive(Reflect)]
struct Pip {
    full: bool,
}

#[derive(Reflect)]
struct WeaponRow {
    name: String,
    icon: String,
    in_hand: bool,
    help: Help,
}

pub(super) fn fill(
    session: Res<Session>,
    locale: Res<Locale>,
    playback: Single<&Playback>,
    aim: Res<Aim>,
    mut cards: Single<&mut CardsView>,
) {
    let view = session.battle.setup().view(playback.shown());
    let card = |id| card(id, view, &aim, &locale);
    cards.heroes = view.all(Role::Hero).map(card).collect();
    cards.seized = view.units(Side::Guild).filter(|&id| view.role(id).is_enemy()).map(card).collect();
}

fn card(id: PieceId, view: View, aim: &Aim, locale: &Locale) -> Card {
    let piece = &view.position[id];
    let health = if piece.is_standing() { piece.health.0 } else { 0 };
    let weapons = view.form(id).weapons.iter().zip(0..).map(|(&weapon, hand)| {
        let weapon = &view.setup.definitions[weapon];
        let name = locale.text(&format!("weapon-{}", weapon.name));
        let help = Help(name.clone(), lore::weapon_help(weapon, view.damage(id, weapon), locale));
        WeaponRow { name, icon: weapon.icon.clone(), in_hand: hand == piece.kit.hand, help }
    });
    Card {
        piece: id,
        name: name_of(id, view, locale),
        figure: view.form(id).figure.clone(),
        selected: aim.selected == Some(id),
        health: (0..view.kind(id).health.0).map(|pip| Pip { full: pip < health }).collect(),
        weapons: weapons.collect(),
        can_move: piece.is_standing() && !piece.spent.moved,
        can_strike: piece.is_standing() && !piece.spent.struck,
        prowling: piece.stance == Stance::Prowling,
    }
}
