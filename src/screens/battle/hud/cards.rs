//! A card for each hero, and for each soldier under their command.

use bevy::prelude::*;

use super::Help;
use crate::battle::{Aim, Armed, Hand, Session};
use crate::board::Playback;
use crate::campaign::lore;
use crate::locale::Locale;
use crate::rules::{Charm, PieceId, Role, Side, Situation, Stance};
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
    letter: String,
    figure: String,
    selected: bool,
    health: Vec<Pip>,
    weapons: Vec<WeaponRow>,
    charms: Vec<CharmRow>,
    can_move: bool,
    can_strike: bool,
    prowling: bool,
}

#[derive(Reflect)]
struct CharmRow {
    icon: String,
    help: Help,
}

#[derive(Reflect)]
struct Pip {
    full: bool,
}

#[derive(Reflect)]
struct WeaponRow {
    name: String,
    icon: String,
    hand: Hand,
    in_hand: bool,
    /// It is in hand, and being aimed.
    armed: bool,
    help: Help,
}

pub(super) fn fill(
    session: Res<Session>,
    locale: Res<Locale>,
    playback: Single<&Playback>,
    aim: Res<Aim>,
    mut cards: Single<&mut CardsView>,
) {
    let situation = session.battle.setup().situation(playback.shown());
    let card = |id| card(id, situation, &aim, &locale);
    cards.heroes = situation.all(Role::Hero).map(card).collect();
    cards.seized = situation.units(Side::Guild).filter(|&id| situation.role(id).is_enemy()).map(card).collect();
}

fn card(id: PieceId, situation: Situation, aim: &Aim, locale: &Locale) -> Card {
    let piece = &situation.position[id];
    let health = if piece.is_standing() { piece.health.0 } else { 0 };
    let weapons = situation.form(id).weapons.iter().zip(0..).map(|(&weapon, hand)| {
        let weapon = &situation.setup.definitions[weapon];
        let name = locale.text(&format!("weapon-{}", weapon.name));
        let help = Help(name.clone(), lore::weapon_help(weapon, situation.damage(id, weapon), locale));
        let in_hand = hand == piece.kit.hand;
        let armed = in_hand && aim.selected == Some(id) && aim.armed == Some(Armed::Fire);
        WeaponRow { name, icon: weapon.icon.clone(), hand: Hand(hand), in_hand, armed, help }
    });
    let charm = |charm: &Charm| CharmRow {
        icon: charm.icon.clone(),
        help: Help(locale.text(&charm.key()), locale.text(&format!("{}-help", charm.key()))),
    };
    Card {
        charms: situation.kind(id).charms.iter().map(charm).collect(),
        piece: id,
        name: name_of(id, situation, locale).to_string(),
        letter: lore::letter(situation, id).map(String::from).unwrap_or_default(),
        figure: situation.form(id).figure.clone(),
        selected: aim.selected == Some(id),
        health: (0..situation.kind(id).health.0).map(|pip| Pip { full: pip < health }).collect(),
        weapons: weapons.collect(),
        can_move: piece.is_standing() && !piece.spent.moved,
        can_strike: piece.is_standing() && !piece.spent.struck,
        prowling: piece.stance == Stance::Prowling,
    }
}
