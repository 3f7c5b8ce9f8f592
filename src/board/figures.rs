//! A figure for each piece, and where it stands.

use bevy::prelude::*;

use super::{Boards, Glide, TILE, depth, tile_centre};
use crate::rules::PieceId;

/// The box that a figure's picture fills, in board units. It is within its tile.
pub const FIGURE_SIZE: Vec2 = Vec2::splat(78.0);
/// From a tile's centre to the centre of a figure that stands on it.
pub const FIGURE_LIFT: Vec2 = Vec2::new(0.0, 1.0);
/// From a tile's centre to where a figure meets the ground.
pub const FEET: Vec2 = Vec2::new(0.0, -30.0);
/// Where a figure's head may be, from its tile's centre. No mark goes there.
pub const FACE: Rect = Rect { min: Vec2::new(-24.5, -19.0), max: Vec2::new(24.5, 40.0) };

/// The root of all that is drawn for one piece. At rest it is at the centre of the piece's tile.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub struct Figure(pub PieceId);

/// Nearer the viewer is further down the board.
pub fn figure_depth(at: Vec2) -> f32 {
    depth::FIGURES - at.y / TILE.y
}

pub(super) fn place(boards: Boards, mut figures: Query<(Entity, &Figure, &mut Transform), Without<Glide>>) {
    for (entity, &Figure(id), mut transform) in &mut figures {
        let Some((_, situation)) = boards.under(entity) else { continue };
        let at = tile_centre(situation.position[id].tile);
        transform.set_if_neq(Transform::from_translation(at.extend(figure_depth(at))));
    }
}
