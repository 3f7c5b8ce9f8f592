//! What the enemy is going to do.

use bevy::prelude::*;

use super::sketch::Sketch;
use crate::assets::art::palette;
use crate::board::{DIMMED, FIGURE_LIFT, Mark, Poses, TILE, art, depth, tile_centre};
use crate::rules::{Cause, Command, Direction, Forecast, PieceId, Situation, Strike, Tile};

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
    for (id, piece) in situation.position.standing() {
        let Some(Command::Fire { direction }) = piece.order.map(|order| order.act.command) else { continue };
        let Some((_, weapon)) = situation.weapon_in_hand(id) else { continue };
        let strike = situation.strike(id, weapon.reach, piece.tile, direction);
        sketch.shot(piece.tile, &strike, weapon.reach, palette::VERMILION);
        sketch.add(strike.struck.into_iter().map(|tile| danger(tile, 1.0)));
    }
}

/// The orders as they will really fall, each after the last, with the bursts and shoves that follow.
pub fn as_forecast(sketch: &mut Sketch, situation: Situation, forecast: &Forecast, singled_out: Option<PieceId>) {
    let mut firing = None;
    let mut causes = Vec::new();
    for beat in &forecast.beats {
        if let Cause::Fire { actor, .. } = beat.cause {
            firing = Some(actor);
        }
        causes.push((&beat.cause, singled_out.is_some() && singled_out != firing));
    }
    // What is not dimmed has the first pick of places for its arrowheads.
    causes.sort_by_key(|&(_, is_dimmed)| is_dimmed);
    for (cause, is_dimmed) in causes {
        of_cause(sketch, situation, cause, if is_dimmed { DIMMED } else { 1.0 });
    }
}

fn of_cause(sketch: &mut Sketch, situation: Situation, cause: &Cause, opacity: f32) {
    let danger = |tile| danger(tile, opacity);
    match *cause {
        Cause::Fire { weapon, from, to, ref struck, .. } => {
            let strike = Strike { end: to, struck: struck.to_vec() };
            sketch.shot(
                from,
                &strike,
                situation.setup.definitions[weapon].reach,
                palette::VERMILION.with_alpha(opacity),
            );
            sketch.add(struck.iter().copied().map(danger));
        }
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
