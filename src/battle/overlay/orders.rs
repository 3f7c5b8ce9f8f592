//! What the enemy is going to do.

use bevy::prelude::*;

use super::sketch::Sketch;
use crate::assets::art::palette;
use crate::board::{DIMMED, FIGURE_LIFT, Mark, Poses, TILE, art, depth, tile_centre};
use crate::rules::{Cause, Change, Direction, Forecast, Leg, PieceId, Side, Situation, Strike, Tile};

pub fn arrivals(sketch: &mut Sketch, situation: Situation, poses: &Poses) {
    for id in situation.announced() {
        let tile = situation.position[id].tile;
        sketch.add([Mark::picture(art::ARRIVAL, tile_centre(tile), TILE, depth::TILES + 0.1)]);
        if situation.is_free(tile) {
            sketch.add([poses.still(situation, id).placed(tile_centre(tile) + FIGURE_LIFT, depth::LINES).faded(0.42)]);
        }
    }
}

/// Each order on its own, for while a step is playing and there is no forecast of what is shown.
pub fn as_they_stand(sketch: &mut Sketch, situation: Situation) {
    for order in situation.orders().filter(|_| situation.position.outcome().is_none()) {
        for leg in situation.course(order.actor, order.drill, situation.position[order.actor].tile, order.direction) {
            sketch.add(leg.struck().iter().map(|&tile| danger(tile, 1.0)));
            match leg {
                Leg::March(path) => sketch.arrow(&path, palette::VERMILION),
                Leg::Leap(from, to) => sketch.leap(from, to, palette::VERMILION),
                Leg::Dash(from, to, _) => sketch.arrow(&[from, to], palette::VERMILION),
                Leg::Fire(from, reach, strike) => sketch.shot(from, &strike, reach, palette::VERMILION),
            }
        }
    }
}

/// The tiles that wary sentries watch.
pub fn sight_lines(situation: Situation) -> impl Iterator<Item = Mark> {
    let watched = situation.units(Side::Army).flat_map(move |id| situation.sight(id));
    watched.map(|tile| Mark::picture(art::SIGHT, tile_centre(tile), TILE, depth::TILES + 0.15))
}

/// A faint figure where each enemy's own order will have taken him, unless someone stands there now.
pub fn destinations(situation: Situation, forecast: &Forecast, poses: &Poses) -> Vec<Mark> {
    let after = situation.setup.situation(&forecast.after);
    let moves_himself = |&id: &PieceId| {
        let mut own = forecast.beats_of(id).filter(|beat| !matches!(beat.cause, Cause::Pushed { .. }));
        own.any(|beat| beat.changes.iter().any(|change| matches!(change, Change::Tile(moved, ..) if *moved == id)))
    };
    let movers = situation.units(Side::Army).filter(moves_himself);
    let ghost = |id| {
        poses.still(after, id).placed(tile_centre(after.position[id].tile) + FIGURE_LIFT, depth::LINES + 0.3).faded(0.5)
    };
    movers.filter(|&id| situation.occupant(after.position[id].tile).is_none()).map(ghost).collect()
}

/// The orders as they will really fall, each after the last, with the bursts and shoves that follow.
pub fn as_forecast(sketch: &mut Sketch, situation: Situation, forecast: &Forecast, singled_out: Option<PieceId>) {
    let is_dimmed = |acting| singled_out.is_some() && singled_out != acting;
    let mut causes: Vec<_> = forecast.by_order().map(|(acting, beat)| (beat, is_dimmed(acting))).collect();
    // What is not dimmed has the first pick of places for its arrowheads.
    causes.sort_by_key(|&(_, is_dimmed)| is_dimmed);
    for (index, &(beat, is_dimmed)) in causes.iter().enumerate() {
        // A drum repeats an order, which would otherwise have two arrowheads.
        if causes[..index].iter().all(|(earlier, _)| earlier.cause != beat.cause) {
            of_cause(sketch, situation, &beat.cause, if is_dimmed { DIMMED } else { 1.0 });
        }
    }
}

pub fn of_cause(sketch: &mut Sketch, situation: Situation, cause: &Cause, opacity: f32) {
    let red = palette::VERMILION.with_alpha(opacity);
    let danger = |tile| danger(tile, opacity);
    match *cause {
        Cause::Fire { weapon, from, to, ref struck, .. } => {
            let strike = Strike { end: to, struck: struck.clone() };
            sketch.shot(from, &strike, situation.setup.definitions[weapon].reach, red);
            sketch.add(struck.iter().copied().map(danger));
        }
        Cause::Walk { ref path, .. } => sketch.arrow(path, red),
        Cause::Jump { from, to, .. } => sketch.leap(from, to, red),
        Cause::Dash { from, to, .. } => sketch.arrow(&[from, to], red),
        Cause::Burst { at, .. } => {
            let neighbours = Direction::ALL.into_iter().map(|side| at.next(side));
            sketch.add(neighbours.filter(|&tile| situation.setup.ground.contains(tile)).map(danger));
        }
        Cause::Burn { ref tiles } => sketch.add(tiles.iter().copied().map(danger)),
        Cause::Pushed { from, to, .. } => sketch.arrow(&[from, to], palette::LILAC.with_alpha(opacity)),
        _ => {}
    }
}

fn danger(tile: Tile, opacity: f32) -> Mark {
    Mark::picture(art::DANGER, tile_centre(tile), TILE, depth::TILES + 0.2).faded(opacity)
}
