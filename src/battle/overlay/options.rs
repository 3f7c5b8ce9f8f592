//! Where the selected unit can go or aim, and how far another can walk.

use bevy::prelude::*;

use super::shapes;
use crate::assets::art::palette;
use crate::battle::aim::{Aim, Armed};
use crate::board::art;
use crate::board::{FEET, Mark, depth, edge_bar, tile_centre};
use crate::rules::{Command, Direction, PieceId, Reach, Side, Tile, View};

pub fn for_aim(view: View, aim: &Aim) -> Vec<Mark> {
    let Some(actor) = aim.selected else { return Vec::new() };
    let from = view.position[actor].tile;
    let along = |direction, end: Tile| {
        view.setup.ground.ray(from, direction).take(from.distance(end).into()).collect::<Vec<_>>()
    };
    let tiles = view.acts_for(actor).into_iter().flat_map(|act| match (aim.armed, act.command) {
        (None, Command::Walk { to }) | (Some(Armed::Jump), Command::Jump { to }) => vec![to],
        (Some(Armed::Dash), Command::Dash { direction }) => along(direction, view.dash_end(actor, direction)),
        (Some(Armed::Fire), Command::Fire { direction }) => {
            match view.weapon_in_hand(actor).map(|(_, weapon)| weapon.reach) {
                Some(reach @ (Reach::Line | Reach::Charge)) => {
                    along(direction, view.strike(actor, reach, from, direction).end)
                }
                Some(Reach::Around) => along(direction, from.next(direction)),
                Some(reach) => view.strike(actor, reach, from, direction).struck,
                None => Vec::new(),
            }
        }
        _ => Vec::new(),
    });
    let colour = if aim.armed == Some(Armed::Fire) { palette::AMBER } else { palette::DEEP_JADE.with_alpha(0.85) };
    let mut marks: Vec<Mark> = tiles.map(|tile| shapes::tile(tile, colour)).collect();
    marks.push(
        Mark::picture(art::RING, tile_centre(from) + FEET, [70.0, 28.0], depth::LINES + 0.5).tinted(palette::GOLD),
    );
    if aim.armed == Some(Armed::Dash) {
        marks.extend(open_sides(view, actor));
    }
    marks
}

pub fn reach_of(view: View, id: PieceId) -> Vec<Mark> {
    let is_ours = view.side(id) == Some(Side::Guild);
    let tiles = if is_ours && view.position[id].spent.moved { Vec::new() } else { view.walks(id) };
    tiles.into_iter().map(|tile| shapes::tile(tile, if is_ours { palette::PAPER } else { palette::PLUM })).collect()
}

/// A gold bar on every side of each officer from which this hero's Dash would seize.
fn open_sides(view: View, hero: PieceId) -> impl Iterator<Item = Mark> {
    let sides = view.units(Side::Army).flat_map(|officer| Direction::ALL.map(|side| (officer, side)));
    let open = sides.filter(move |&(officer, side)| view.would_seize(hero, officer, side.opposite()));
    open.flat_map(move |(officer, side)| {
        edge_bar(tile_centre(view.position[officer].tile), side, palette::GOLD, depth::LINES + 1.0)
    })
}
