//! The whole outcome of the command being aimed: paths, shoves, turns, wounds and deaths.

use bevy::prelude::*;

use super::{flames, shapes};
use crate::assets::art::palette;
use crate::board::art;
use crate::board::{FEET, FIGURE_LIFT, Mark, ORDER_BADGE, TILE, body, depth, facing_arrow, heading, tile_centre};
use crate::rules::{Cause, Preview, Push, Side, Situation};

pub fn outcome(now: Situation, preview: &Preview) -> Vec<Mark> {
    let after = now.setup.situation(&preview.after);
    let mut marks: Vec<Mark> = preview.step.beats.iter().flat_map(|beat| of_cause(now, &beat.cause)).collect();
    marks.extend(flames::to_come(now, after));
    for (id, piece) in now.position.standing() {
        let later = &after.position[id];
        let at = tile_centre(later.tile);
        if later.tile != piece.tile {
            marks.push(body(after, id).placed(at + FIGURE_LIFT, depth::GHOSTS).faded(0.55));
        }
        if later.facing != piece.facing && after.side(id) == Some(Side::Army) {
            marks.push(facing_arrow(at, later.facing, depth::TAGS).tinted(palette::GOLD));
        }
        if piece.order.is_some() && later.order.is_none() && later.is_standing() {
            let badge = tile_centre(piece.tile) + ORDER_BADGE;
            marks.extend(Mark::outlined_line(badge - 8.0, badge + 8.0, palette::PAPER, depth::TAGS));
        }
        marks.extend(shapes::loss(now, after, id, at + Vec2::new(10.0, 1.0), shapes::BY_PLAYER));
    }
    marks
}

fn of_cause(now: Situation, cause: &Cause) -> Vec<Mark> {
    match *cause {
        Cause::Walk { ref path, .. } => route(path.iter().copied().map(tile_centre).collect(), palette::DEEP_JADE),
        Cause::Dash { from, to, .. } if from != to => {
            route(vec![tile_centre(from), tile_centre(to)], palette::DEEP_JADE)
        }
        Cause::Jump { from, to, .. } => shapes::outlined_arc(tile_centre(from), tile_centre(to), 62.0, palette::MINT),
        Cause::Fire { weapon, direction, from, to, ref struck, .. } => {
            // The brackets mark what is struck; an arrowhead there would be taken for a shove.
            let reach = now.setup.definitions[weapon].reach;
            let (mut marks, head) = shapes::shot(from, to, direction, reach, palette::DEEP_JADE);
            marks.extend(head.filter(|_| struck.is_empty()));
            marks.extend(struck.iter().map(|&tile| {
                Mark::picture(art::CURSOR, tile_centre(tile), TILE + 8.0, depth::LINES + 1.0).tinted(palette::GOLD)
            }));
            marks
        }
        Cause::Pushed { push: Push::Throw | Push::Swap, from, to, .. } => {
            shapes::outlined_arc(tile_centre(from), tile_centre(to), 70.0, palette::GOLD)
        }
        Cause::Pushed { from, to, .. } => {
            let from = tile_centre(from);
            let to = tile_centre(to);
            shapes::arrow(&[from, from.lerp(to, 0.6)], palette::GOLD)
        }
        Cause::Stopped { at, direction, .. } if now.setup.ground.contains(at.next(direction)) => {
            let edge = tile_centre(at) + heading(direction) * TILE / 2.0;
            vec![Mark::picture(art::SPARK, edge, [34.0; 2], depth::TAGS - 1.0)]
        }
        Cause::Burst { at, .. } => {
            vec![Mark::picture(art::BLAST, tile_centre(at), [72.0; 2], depth::GHOSTS + 1.0).faded(0.75)]
        }
        Cause::Parried { piece } => vec![shapes::parry(&now.position[piece])],
        Cause::Ring { gong } => {
            let at = tile_centre(now.position[gong].tile) + FIGURE_LIFT;
            vec![Mark::picture(art::SHOCK, at, [96.0; 2], depth::GHOSTS)]
        }
        Cause::Seize { ref troop, .. } => {
            let ring = |&id| {
                Mark::picture(art::RING, tile_centre(now.position[id].tile) + FEET, [66.0, 26.0], depth::LINES + 0.4)
                    .tinted(palette::MINT)
            };
            troop.iter().map(ring).collect()
        }
        _ => Vec::new(),
    }
}

/// Ends short of the last tile's centre, where the ghost stands. One step has no room for a head.
fn route(mut points: Vec<Vec2>, colour: Color) -> Vec<Mark> {
    let is_one_step = matches!(points[..], [from, to] if from.distance(to) <= TILE.x);
    if let [.., before, last] = &mut points[..] {
        *last -= (*last - *before).normalize_or_zero() * TILE * 0.36;
    }
    if is_one_step { shapes::line(&points, colour) } else { shapes::arrow(&points, colour) }
}
