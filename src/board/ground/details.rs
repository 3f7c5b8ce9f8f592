//! The pictures that are laid on the ground's shapes: tufts and ripples, bridges, rocks and trees.

use bevy::prelude::*;

use super::area_of;
use super::bridges::{Span, bridge_at};
use crate::board::{FEET, FIGURE_SIZE, TILE, art};
use crate::campaign::Scenery;
use crate::rules::{Ground, Terrain, Tile};

/// The box of a tuft, a paving stone or a ripple.
const STREWN: Vec2 = Vec2::new(36.0, 24.0);
/// A bridge's rails and shadow reach this far past its tile.
const BRIDGE_OVERHANG: f32 = 12.0;

pub struct Stamp<'a> {
    pub picture: &'a str,
    pub area: Rect,
}

/// Back to front.
pub fn stamps<'a>(ground: &Ground, scenery: &'a Scenery) -> Vec<Stamp<'a>> {
    let mut random = fastrand::Rng::with_seed(7);
    let mut stamps = Vec::new();
    for (tile, terrain) in ground.tiles() {
        let area = area_of(tile);
        match terrain {
            Terrain::Grass => stamps.extend(strew(&scenery.tufts, area, &mut random)),
            Terrain::Road => stamps.extend(strew(&scenery.paving, area, &mut random)),
            Terrain::Water => stamps.extend(strew(&scenery.ripples, area.inflate(-8.0), &mut random).take(1)),
            Terrain::Ice => stamps.push(Stamp { picture: [art::FROST, art::CRACK][random.usize(..2)], area }),
            Terrain::Reeds
            | Terrain::Exit
            | Terrain::Current(_)
            | Terrain::Waymark(_)
            | Terrain::Paddy
            | Terrain::SingingFloor => {
                stamps.extend(art::of_terrain(terrain).map(|picture| Stamp { picture, area }));
            }
            Terrain::Rock => stamps.extend(standing(&scenery.rock, area)),
            Terrain::Bamboo => stamps.extend(standing(&scenery.trees, area)),
        }
    }
    stamps.extend(ground.tiles().filter_map(|(tile, _)| bridge(ground, tile)));
    stamps
}

/// One of these pictures somewhere in each half of an area, in no set order.
fn strew<'a>(pictures: &'a [String], area: Rect, random: &mut fastrand::Rng) -> impl Iterator<Item = Stamp<'a>> {
    let half = area.size() * Vec2::new(0.5, 1.0);
    let mut halves = [area.min, area.min + Vec2::X * half.x];
    random.shuffle(&mut halves);
    let stamps = halves.map(|corner| {
        let corner = corner + 6.0 + Vec2::new(random.f32(), random.f32()) * (half - STREWN - 12.0);
        Some(Stamp { picture: random.choice(pictures)?, area: Rect::from_corners(corner, corner + STREWN) })
    });
    stamps.into_iter().flatten()
}

fn standing(picture: &str, area: Rect) -> [Stamp<'_>; 2] {
    let foot = area.center() - FEET + Vec2::X * 7.0;
    [
        Stamp { picture: art::SHADOW, area: Rect::from_center_size(foot, Vec2::new(0.74 * TILE.x, 18.0)) },
        Stamp { picture, area: Rect::from_center_size(area.center() - Vec2::Y * 3.0, FIGURE_SIZE * 1.08) },
    ]
}

fn bridge(ground: &Ground, tile: Tile) -> Option<Stamp<'static>> {
    let picture = match bridge_at(ground, tile)? {
        Span::Across => art::BRIDGE_ACROSS,
        Span::Down => art::BRIDGE_DOWN,
    };
    Some(Stamp { picture, area: area_of(tile).inflate(BRIDGE_OVERHANG) })
}
