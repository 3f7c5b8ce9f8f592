//! Flames, and the ash that they leave.

use bevy::prelude::*;

use crate::board::art;
use crate::board::{FIGURE_LIFT, FIGURE_SIZE, Mark, TILE, depth, figure_depth, tile_centre};
use crate::rules::{Flame, Situation, Tile};

pub fn on_the_ground(situation: Situation) -> Vec<Mark> {
    let marks = |&(tile, flame): &(Tile, Flame)| match flame {
        Flame::Ash => vec![Mark::picture(art::ASH, tile_centre(tile), TILE, depth::GROUND + 0.4)],
        // Whoever stands in them hides them, so smaller ones are drawn at his feet.
        Flame::Burning if situation.occupant(tile).is_some() => {
            let at_feet = |side: f32| tile_centre(tile) + Vec2::new(16.0 * side, -24.0);
            let small = |side| Mark::picture(art::FLAMES, at_feet(side), FIGURE_SIZE * 0.36, depth::GHOSTS);
            vec![burning(tile), small(-1.0), small(1.0)]
        }
        Flame::Burning => vec![burning(tile)],
    };
    situation.position.flames().iter().flat_map(marks).collect()
}

/// Where there will be flames that there are not now.
pub fn to_come(now: Situation, later: Situation) -> impl Iterator<Item = Mark> {
    let fresh = later.position.burning().filter(move |&tile| now.position.flame(tile) != Some(Flame::Burning));
    fresh.map(|tile| {
        Mark::picture(art::FLAMES, tile_centre(tile) + Vec2::new(0.0, -18.0), FIGURE_SIZE * 0.56, depth::GHOSTS)
            .faded(0.9)
    })
}

fn burning(tile: Tile) -> Mark {
    Mark::picture(art::FLAMES, tile_centre(tile) + FIGURE_LIFT, FIGURE_SIZE, figure_depth(tile_centre(tile)) - 0.3)
}
