//! What the enemy is going to do.

use bevy::prelude::*;

use super::{flames, shapes};
use crate::assets::art::palette;
use crate::board::art;
use crate::board::{FIGURE_LIFT, Mark, TILE, body, depth, tile_centre};
use crate::rules::{Cause, Command, Direction, Forecast, Reach, Role, Situation, Strike, Tile};

pub fn arrivals(situation: Situation) -> Vec<Mark> {
    let announce = |id| {
        let tile = situation.position[id].tile;
        let ghost = body(situation, id).placed(tile_centre(tile) + FIGURE_LIFT, depth::LINES).faded(0.3);
        std::iter::once(Mark::picture(art::ARRIVAL, tile_centre(tile), TILE, depth::TILES + 0.1))
            .chain(situation.is_free(tile).then_some(ghost))
    };
    situation.announced().flat_map(announce).collect()
}

/// Each order on its own, for while a step is playing and there is no forecast of what is shown.
pub fn as_they_stand(situation: Situation) -> Vec<Mark> {
    let threats = situation.position.standing().filter_map(|(id, piece)| {
        let Command::Fire { direction } = piece.order?.act.command else { return None };
        let (_, weapon) = situation.weapon_in_hand(id)?;
        Some(threat(piece.tile, direction, weapon.reach, &situation.strike(id, weapon.reach, piece.tile, direction)))
    });
    threats.flatten().collect()
}

/// The orders as they will really fall, each after the last, with the kegs and wounds that follow.
pub fn as_forecast(situation: Situation, forecast: &Forecast) -> Vec<Mark> {
    let dangers = forecast.beats.iter().flat_map(|beat| match beat.cause {
        Cause::Fire { weapon, direction, from, to, ref struck, .. } => threat(
            from,
            direction,
            situation.setup.definitions[weapon].reach,
            &Strike { end: to, struck: struck.to_vec() },
        ),
        Cause::Burst { at, .. } => Direction::ALL
            .iter()
            .map(|&side| at.next(side))
            .filter(|&tile| situation.setup.ground.contains(tile))
            .map(danger)
            .collect(),
        Cause::Burn { ref tiles } => tiles.iter().copied().map(danger).collect(),
        Cause::Pushed { from, to, .. } => {
            shapes::arrow(&[tile_centre(from), tile_centre(from).lerp(tile_centre(to), 0.7)], palette::PLUM)
        }
        Cause::Parried { piece } => vec![shapes::parry(&forecast.after[piece])],
        _ => Vec::new(),
    });
    let after = situation.setup.situation(&forecast.after);
    let units = situation
        .position
        .standing()
        .filter(|&(id, _)| situation.role(id).is_unit() || situation.role(id) == Role::Cart);
    let wounds = units.flat_map(|(id, piece)| {
        shapes::loss(situation, after, id, tile_centre(piece.tile) + Vec2::new(-20.0, 3.0), shapes::BY_ENEMY)
    });
    dangers.chain(wounds).chain(flames::to_come(situation, after)).collect()
}

fn threat(from: Tile, direction: Direction, reach: Reach, strike: &Strike) -> Vec<Mark> {
    let (path, head) = shapes::shot(from, strike.end, direction, reach, palette::VERMILION);
    path.into_iter().chain(head).chain(strike.struck.iter().copied().map(danger)).collect()
}

fn danger(tile: Tile) -> Mark {
    Mark::picture(art::DANGER, tile_centre(tile), TILE, depth::TILES + 0.2)
}
