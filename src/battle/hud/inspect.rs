//! The tooltip: what the thing pointed at is, and what it will do.

use bevy::prelude::*;

use super::chain::victims;
use super::{Hud, name_of, piece_of, verbs};
use crate::battle::Session;
use crate::battle::aim::{Aim, AimPreview, Armed};
use crate::campaign::lore;
use crate::input::{Action, Device, Pressed};
use crate::layout::{Elements, Pointed, Record};
use crate::locale::Locale;
use crate::rules::{Flame, Forecast, Order, PieceId, Rank, Role, Side, Stance, Tile, Trait, View, Weapon};

/// The standing piece under the cursor, or whose row the pointer is on.
#[derive(Resource, Default, PartialEq, Eq)]
pub struct Inspected(pub Option<PieceId>);

/// The rows under the pointer, unless the player has since taken to the keys.
fn pointed_rows<'a>(
    elements: &'a Elements,
    pointed: &Pointed,
    pressed: &Pressed,
) -> impl Iterator<Item = &'a Record> + use<'a> {
    let rows: Vec<&Record> = pointed
        .node
        .filter(|_| pressed.device == Device::Mouse)
        .into_iter()
        .flat_map(|node| elements.rows(node))
        .collect();
    rows.into_iter()
}

pub(super) fn find_inspected(
    session: Res<Session>,
    aim: Res<Aim>,
    elements: Elements,
    pointed: Res<Pointed>,
    pressed: Res<Pressed>,
    mut inspected: ResMut<Inspected>,
) {
    let view = session.battle.view();
    let in_row = pointed_rows(&elements, &pointed, &pressed).find_map(|row| piece_of(row, view));
    let on_board = aim.cursor.filter(|_| aim.armed.is_none()).and_then(|tile| view.occupant(tile));
    inspected.set_if_neq(Inspected(in_row.or(on_board).filter(|&id| view.position[id].is_standing())));
}

pub(super) fn publish(
    Hud { session, locale, mut values }: Hud,
    aim: Res<Aim>,
    outlook: Res<AimPreview>,
    inspected: Res<Inspected>,
    elements: Elements,
    pointed: Res<Pointed>,
    pressed: Res<Pressed>,
) {
    let view = session.battle.view();
    let about = |id| (name_of(id, view, &locale), about_piece(id, view, outlook.forecast.as_ref(), &locale));
    let own_help = |row: &Record| Some((row.text("help-title")?.to_owned(), row.text("help")?.to_owned()));
    let armed = aim.armed.map(|armed| match armed {
        Armed::Jump => Action::Jump,
        Armed::Dash => Action::Dash,
        Armed::Fire => Action::Fire,
    });
    let (title, text) = pointed_rows(&elements, &pointed, &pressed)
        .find_map(own_help)
        .or_else(|| inspected.0.map(about))
        .or_else(|| Some(verbs::help(armed?, aim.selected?, view, &locale)))
        .or_else(|| about_tile(aim.cursor?, view, &locale))
        .or_else(|| aim.selected.map(about))
        .unwrap_or_default();
    let is_routine = aim.selected.is_some_and(|id| about(id) == (title.clone(), text.clone()));
    values.set("tooltip.is-routine", is_routine);
    values.set("tooltip.is-news", !title.is_empty() && !is_routine);
    values.set("tooltip.title", title);
    values.set("tooltip.text", text);
}

pub(super) fn weapon_help(wielder: PieceId, weapon: &Weapon, view: View, locale: &Locale) -> String {
    lore::weapon_help(weapon, view.damage(wielder, weapon), locale)
}

fn about_piece(id: PieceId, view: View, forecast: Option<&Forecast>, locale: &Locale) -> String {
    let piece = &view.position[id];
    if !view.role(id).is_unit() {
        return locale.text(&format!("unit-{}-help", view.form(id).name));
    }
    let facts = [
        ("health", piece.health.0.into()),
        ("full", view.kind(id).health.0.into()),
        ("walk", view.movement(id).walk.into()),
        ("facing", format!("{:?}", piece.facing).into()),
    ];
    let is_foe = view.side(id) == Some(Side::Army);
    let mut lines = vec![locale.format(if is_foe { "about-enemy" } else { "about-friend" }, facts)];
    lines.extend(view.weapon_in_hand(id).map(|(_, weapon)| lore::weapon_line(weapon, view.damage(id, weapon), locale)));
    lines.extend(lore::trait_lines(view.kind(id), locale).filter(|_| piece.rank != Rank::Stripped));
    if is_foe {
        lines.push(match piece.order.zip(forecast) {
            Some((order, forecast)) => about_order(order, victims(id, forecast), view, locale),
            None => locale.text("about-no-order"),
        });
    }
    if piece.rank == Rank::Officer && view.kind(id).traits.is_empty() {
        lines.push(locale.format("about-officer", [("troop", view.troop(id).count().into())]));
    }
    if is_foe && view.is_under(id, Trait::Drum) {
        lines.push(locale.text("about-drummed"));
    }
    if piece.stance == Stance::Prowling {
        lines.push(locale.text("about-prowling"));
    }
    lines.join("\n")
}

fn about_order(order: Order, victims: Option<Vec<PieceId>>, view: View, locale: &Locale) -> String {
    let key = match victims.as_deref() {
        None => "about-order-cancelled",
        Some([]) => "about-order-misses",
        Some(&[victim]) if Some(victim) == order.command.actor() => "about-order-drowns",
        Some(_) => "about-order-hits",
    };
    let names: Vec<String> = victims.into_iter().flatten().map(|id| name_of(id, view, locale)).collect();
    let names = names.join(&locale.text("list-separator"));
    locale.format(key, [("number", order.number.0.into()), ("victims", names.into())])
}

fn about_tile(tile: Tile, view: View, locale: &Locale) -> Option<(String, String)> {
    if let Some(id) = view.announced().find(|&id| view.position[id].tile == tile) {
        return Some((
            locale.text("tile-arrival"),
            locale.format("tile-arrival-help", [("unit", name_of(id, view, locale).into())]),
        ));
    }
    let is_rubble = || view.all(Role::House).any(|id| view.position[id].tile == tile);
    let key = match view.position.flame(tile) {
        Some(Flame::Burning) => lore::FLAMES.0,
        Some(Flame::Ash) => "tile-ash",
        None => lore::terrain_topic(view.terrain(tile)?).map(|(key, _)| key).or(is_rubble().then_some("tile-rubble"))?,
    };
    Some((locale.text(key), locale.text(&format!("{key}-help"))))
}
