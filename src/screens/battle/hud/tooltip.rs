//! The tooltip: what the thing pointed at is, and what it will do.

use bevy::prelude::*;

use super::chain::victims;
use super::{Help, verbs};
use crate::battle::{Aim, AimPreview, Inspected, Session};
use crate::campaign::lore;
use crate::layout::host::Pointer;
use crate::layout::{Elements, Pointed};
use crate::locale::{Locale, Noun};
use crate::rules::{Flame, Order, PieceId, Rank, Role, Side, Situation, Stance, Tile, Trait};
use crate::screens::battle::words::name_of;

#[derive(Component, Reflect, Default)]
pub struct TooltipView {
    pub title: String,
    pub text: String,
    /// It is only about the selected unit.
    is_routine: bool,
    is_news: bool,
}

pub(super) fn fill(
    session: Res<Session>,
    locale: Res<Locale>,
    aim: Res<Aim>,
    outlook: Res<AimPreview>,
    inspected: Res<Inspected>,
    elements: Elements,
    pointed: Res<Pointed>,
    pointer: Res<Pointer>,
    mut tooltip: Single<&mut TooltipView>,
) {
    let situation = session.battle.situation();
    let about = |id| Help(name_of(id, situation, &locale).to_string(), about_piece(id, situation, &outlook, &locale));
    let routine = aim.selected.map(about);
    let of_row = pointed.node.filter(|_| pointer.is_in_use).and_then(|node| elements.id::<Help>(node)).cloned();
    let help = of_row
        .or_else(|| inspected.0.map(about))
        .or_else(|| {
            Some(verbs::help(aim.armed.filter(|_| !pointer.is_long_press)?.action(), aim.selected?, situation, &locale))
        })
        .or_else(|| about_tile(aim.cursor?, situation, &locale))
        .or_else(|| routine.clone());

    let is_routine = help.is_some() && help == routine;
    let is_news = help != routine;
    let Help(title, text) = help.unwrap_or_default();
    **tooltip = TooltipView { title, text, is_routine, is_news };
}

fn about_piece(id: PieceId, situation: Situation, outlook: &AimPreview, locale: &Locale) -> String {
    let piece = &situation.position[id];
    // The forecast counts the aimed command in, so the order that it tells of must too.
    let order = outlook.ahead(situation).position[id].order.or(piece.order);
    if !situation.role(id).is_unit() {
        return lore::prop_help(situation.kind(id), situation.form(id), locale);
    }
    let facts = [
        ("health", piece.health.0.into()),
        ("full", situation.kind(id).health.0.into()),
        ("walk", situation.movement(id).walk.into()),
        ("facing", format!("{:?}", piece.facing).into()),
    ];
    let is_foe = situation.side(id) == Some(Side::Army);
    let mut lines = vec![locale.format(if is_foe { "about-enemy" } else { "about-friend" }, facts)];
    lines.extend(
        situation.weapon_in_hand(id).map(|(_, weapon)| lore::weapon_line(weapon, situation.damage(id, weapon), locale)),
    );
    lines.extend(lore::trait_lines(situation.kind(id), locale).filter(|_| piece.rank != Rank::Stripped));
    if is_foe {
        lines.extend(lore::drill_line(order.map_or(situation.drill(id), |order| order.drill), locale));
        lines.push(match order.zip(outlook.forecast.as_ref()) {
            Some((order, forecast)) => {
                about_order(order, victims(id, forecast), |hit| name_of(hit, situation, locale), locale)
            }
            None if piece.stance == Stance::Asleep => locale.text("about-asleep"),
            None if piece.stance == Stance::Wary => locale.text("about-wary"),
            None => locale.text("about-no-order"),
        });
    }
    if situation.role(id).is_enemy() && situation.has_two_armies() {
        lines.push(locale.text(&format!("about-army-{:?}", piece.army)));
    }
    if piece.rank == Rank::Officer && situation.kind(id).traits.is_empty() {
        lines.push(locale.format("about-officer", [("troop", situation.troop(id).count().into())]));
    }
    if is_foe && situation.is_under(id, Trait::Drum) {
        lines.push(locale.text("about-drummed"));
    }
    let charms: Vec<String> = situation.kind(id).charms.iter().map(|charm| locale.text(&charm.key())).collect();
    lines.extend((!charms.is_empty()).then(|| charms.join(&locale.text("list-separator"))));
    if piece.stance == Stance::Prowling {
        lines.push(locale.text("about-prowling"));
    }
    lines.join("\n")
}

pub fn about_order(
    order: Order,
    victims: Option<Vec<PieceId>>,
    name: impl Fn(PieceId) -> Noun,
    locale: &Locale,
) -> String {
    let key = match victims.as_deref() {
        None => "about-order-cancelled",
        Some([]) => "about-order-misses",
        Some(&[victim]) if victim == order.actor => "about-order-drowns",
        Some(_) => "about-order-hits",
    };
    let names: Vec<String> = victims.into_iter().flatten().map(|id| name(id).to_string()).collect();
    let names = names.join(&locale.text("list-separator"));
    locale.format(key, [("number", order.number.0.into()), ("victims", names.into())])
}

fn about_tile(tile: Tile, situation: Situation, locale: &Locale) -> Option<Help> {
    if let Some(id) = situation.announced().find(|&id| situation.position[id].tile == tile) {
        return Some(Help(
            locale.text("tile-arrival"),
            locale.format("tile-arrival-help", [("unit", name_of(id, situation, locale).into())]),
        ));
    }
    let is_rubble = || situation.all(Role::House).any(|id| situation.position[id].tile == tile);
    let key = match situation.position.flame(tile) {
        Some(Flame::Burning) => lore::FLAMES.0,
        Some(Flame::Ash) => "tile-ash",
        None => {
            lore::terrain_topic(situation.terrain(tile)?).map(|(key, _)| key).or(is_rubble().then_some("tile-rubble"))?
        }
    };
    Some(Help(locale.text(key), locale.text(&format!("{key}-help"))))
}
