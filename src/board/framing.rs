//! Where a board is in the window, and where each tile is on the board.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{Board, ground};
use crate::rules::{Direction, Tile};

/// A tile's size, in board units.
pub const TILE: Vec2 = Vec2::new(110.0, 80.0);
/// A small board grows to fill its area, but only so far.
const MAX_ZOOM: f32 = 1.7;

/// The part of the window that a board has, in logical pixels. It is hidden until it has some.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct FitInto(pub Rect);

/// Where that has put the board.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// The board's origin in the window.
    corner: Vec2,
    /// How many of the window's logical pixels make a board unit.
    pub(super) zoom: f32,
}

impl Default for Framing {
    fn default() -> Self {
        Self { corner: Vec2::ZERO, zoom: 1.0 }
    }
}

impl Framing {
    /// From the window's logical pixels to board units.
    pub fn point_under(&self, window_position: Vec2) -> Vec2 {
        (window_position - self.corner) / self.zoom * Vec2::new(1.0, -1.0)
    }

    /// From board units to the window's logical pixels.
    pub fn window_position(&self, point: Vec2) -> Vec2 {
        self.corner + point * Vec2::new(1.0, -1.0) * self.zoom
    }
}

/// In board units.
pub fn tile_centre(tile: Tile) -> Vec2 {
    Vec2::new(f32::from(tile.column) + 0.5, -(f32::from(tile.row) + 0.5)) * TILE
}

/// The tile under a point in board units, which may be off the board.
pub fn tile_at(point: Vec2) -> Tile {
    Tile::new((point.x / TILE.x).floor() as i8, (-point.y / TILE.y).floor() as i8)
}

/// A direction as a unit vector, with y up.
pub fn heading(direction: Direction) -> Vec2 {
    match direction {
        Direction::North => Vec2::Y,
        Direction::East => Vec2::X,
        Direction::South => Vec2::NEG_Y,
        Direction::West => Vec2::NEG_X,
    }
}

pub(super) fn fit(
    window: Single<&Window, With<PrimaryWindow>>,
    scale: Res<UiScale>,
    mut boards: Query<(&Board, &FitInto, &mut Framing, &mut Transform, &mut Visibility)>,
) {
    for (board, &FitInto(area), mut framing, mut transform, mut visibility) in &mut boards {
        if area.is_empty() {
            continue;
        }
        let bounds = ground::bounds(&board.setup.ground);
        let zoom = (area.size() / bounds.size()).min_element().min(MAX_ZOOM * scale.0);
        let corner = (area.center() - bounds.center() * Vec2::new(zoom, -zoom)).round();
        let in_world = (corner - window.size() / 2.0) * Vec2::new(1.0, -1.0);
        framing.set_if_neq(Framing { corner, zoom });
        transform.set_if_neq(Transform::from_translation(in_world.extend(0.0)).with_scale(Vec3::new(zoom, zoom, 1.0)));
        visibility.set_if_neq(Visibility::Inherited);
    }
}
