//! Where the selected unit can go or aim, and how far another can walk.

use super::sketch::{edge_bar, highlight, ring};
use crate::assets::art::palette;
use crate::battle::aim::{Aim, Armed};
use crate::board::Mark;
use crate::rules::{Command, Direction, PieceId, Reach, Side, Situation, Tile};

pub fn for_aim(situation: Situation, aim: &Aim) -> Vec<Mark> {
    let Some(actor) = aim.selected else { return Vec::new() };
    let from = situation.position[actor].tile;
    let along = |direction, end: Tile| {
        situation.setup.ground.ray(from, direction).take(from.distance(end).into()).collect::<Vec<_>>()
    };
    let tiles = situation.acts_for(actor).into_iter().flat_map(|act| match (aim.armed, act.command) {
        (None, Command::Walk { to }) | (Some(Armed::Jump), Command::Jump { to }) => vec![to],
        (Some(Armed::Dash), Command::Dash { direction }) => along(direction, situation.dash_end(actor, direction)),
        (Some(Armed::Fire), Command::Fire { direction }) => {
            match situation.weapon_in_hand(actor).map(|(_, weapon)| weapon.reach) {
                Some(reach @ (Reach::Line | Reach::Charge)) => {
                    along(direction, situation.strike(actor, reach, from, direction).end)
                }
                Some(Reach::Around) => along(direction, from.next(direction)),
                Some(reach) => situation.strike(actor, reach, from, direction).struck.into_vec(),
                None => Vec::new(),
            }
        }
        _ => Vec::new(),
    });
    let colour = if aim.armed == Some(Armed::Fire) { palette::AMBER } else { palette::MINT };
    let mut marks: Vec<Mark> = tiles.map(|tile| highlight(tile, colour)).collect();
    marks.push(ring(from, palette::GOLD));
    if aim.armed == Some(Armed::Dash) {
        marks.extend(open_sides(situation, actor));
    }
    marks
}

pub fn reach_of(situation: Situation, id: PieceId) -> Vec<Mark> {
    if situation.position[id].stance.is_sentry() {
        let earshot =
            situation.setup.ground.tiles().filter(|&(tile, it)| !it.is_solid() && situation.is_in_earshot(id, tile));
        return earshot.map(|(tile, _)| highlight(tile, palette::GOLD)).collect();
    }
    let is_ours = situation.side(id) == Some(Side::Guild);
    let tiles = if is_ours && situation.position[id].spent.moved { Vec::new() } else { situation.walks(id) };
    tiles.into_iter().map(|tile| highlight(tile, if is_ours { palette::PAPER } else { palette::LILAC })).collect()
}

/// A gold bar on every side of each officer from which this hero's Dash would seize.
fn open_sides(situation: Situation, hero: PieceId) -> impl Iterator<Item = Mark> {
    let sides = situation.units(Side::Army).flat_map(|officer| Direction::ALL.map(|side| (officer, side)));
    let open = sides.filter(move |&(officer, side)| situation.would_seize(hero, officer, side.opposite()));
    open.flat_map(move |(officer, side)| edge_bar(situation.position[officer].tile, side))
}
