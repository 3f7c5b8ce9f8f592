//! The tooltip: what the thing pointed at is, and what it will do.

use bevy::prelude::*;

use super::chain::victims;
use super::{Hud, name_of, piece_of, verbs};
use crate::battle::Session;
use crate::battle::aim::{Aim, Armed, Outlook};
use crate::controls::{Action, Device, Pressed};
use crate::layout::{Elements, Pointed, Record};
use crate::locale::Locale;
use crate::rules::{Forecast, Order, PieceId, Rank, Reach, Role, Side, Stance, Terrain, Tile, View, Weapon};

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
    outlook: Res<Outlook>,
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
    let range = if let Reach::Thrust(tiles) | Reach::Lob(tiles) = weapon.reach { tiles } else { 0 };
    locale.format(
        &format!("weapon-{}-help", weapon.name),
        [("damage", view.damage(wielder, weapon).0.into()), ("range", range.into())],
    )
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
    if let Some((_, weapon)) = view.weapon_in_hand(id) {
        let name = locale.text(&format!("weapon-{}", weapon.name));
        lines.push(
            locale.format(
                "about-weapon",
                [("name", name.into()), ("help", weapon_help(id, weapon, view, locale).into())],
            ),
        );
    }
    if is_foe {
        lines.push(match piece.order.zip(forecast) {
            Some((order, forecast)) => about_order(order, victims(id, forecast), view, locale),
            None => locale.text("about-no-order"),
        });
    }
    if piece.rank == Rank::Officer {
        lines.push(locale.format("about-officer", [("troop", view.troop(id).count().into())]));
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
        Some(_) => "about-order-hits",
    };
    let names: Vec<String> = victims.into_iter().flatten().map(|id| name_of(id, view, locale)).collect();
    let names = names.join(&locale.text("list-separator"));
    locale.format(key, [("number", order.number.0.into()), ("victims", names.into())])
}

/// Plain ground has nothing to say for itself.
fn about_tile(tile: Tile, view: View, locale: &Locale) -> Option<(String, String)> {
    if let Some(id) = view.announced().find(|&id| view.position[id].tile == tile) {
        return Some((
            locale.text("tile-arrival"),
            locale.format("tile-arrival-help", [("unit", name_of(id, view, locale).into())]),
        ));
    }
    let key = match view.terrain(tile)? {
        Terrain::Water => "tile-water",
        Terrain::Rock => "tile-rock",
        Terrain::Bamboo => "tile-bamboo",
        Terrain::Exit => "tile-exit",
        Terrain::Grass | Terrain::Road => {
            view.all(Role::House).find(|&id| view.position[id].tile == tile).map(|_| "tile-rubble")?
        }
    };
    Some((locale.text(key), locale.text(&format!("{key}-help"))))
}
