//! A card for each hero, and for each soldier under their command.

use bevy::prelude::*;

use super::inspect::weapon_help;
use super::{Hud, piece_row};
use crate::battle::Aim;
use crate::board::Playback;
use crate::layout::Record;
use crate::locale::Locale;
use crate::rules::{PieceId, Role, Side, Stance, View};

pub(super) fn publish(Hud { session, locale, mut values }: Hud, playback: Single<&Playback>, aim: Res<Aim>) {
    let view = session.battle.setup().view(playback.shown());
    let card = |id| card(id, view, &locale).with("selected", aim.selected == Some(id));
    values.set("heroes", view.all(Role::Hero).map(card).collect::<Vec<_>>());
    values.set("seized", view.units(Side::Guild).filter(|&id| view.role(id).is_enemy()).map(card).collect::<Vec<_>>());
}

fn card(id: PieceId, view: View, locale: &Locale) -> Record {
    let piece = &view.position[id];
    let health = if piece.is_standing() { piece.health.0 } else { 0 };
    let pips = (0..view.kind(id).health.0).map(|pip| Record::default().with("full", pip < health));
    let weapons = view.form(id).weapons.iter().zip(0..).map(|(&weapon, hand)| {
        let weapon = &view.setup.definitions[weapon];
        let name = locale.text(&format!("weapon-{}", weapon.name));
        let row =
            Record::default().with("name", &*name).with("icon", &*weapon.icon).with("in-hand", hand == piece.kit.hand);
        row.with("help-title", name).with("help", weapon_help(id, weapon, view, locale))
    });
    piece_row(id, view, locale)
        .with("health", pips.collect::<Vec<_>>())
        .with("weapons", weapons.collect::<Vec<_>>())
        .with("can-move", piece.is_standing() && !piece.spent.moved)
        .with("can-strike", piece.is_standing() && !piece.spent.struck)
        .with("prowling", piece.stance == Stance::Prowling)
}
