//! The board: its place in the window, and the sprites that stand on it.

mod backdrop;
mod bodies;
mod figures;
mod ground;
mod marks;
mod sky;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

pub use bodies::{Facing, Joint, Look};
pub use figures::{
    Badges, FEET, FIGURE_LIFT, FIGURE_SIZE, Figure, ORDER_BADGE, body, edge_bar, facing_arrow, figure_depth,
};
pub use marks::{Mark, Marks, Scribe, depth};

use super::{Begin, Session};
use crate::flow::{Frame, Scene};
use crate::layout::Elements;
use crate::rules::{Direction, Tile};

pub const TILE: Vec2 = Vec2::new(76.0, 62.0);
/// The layout node that the board fits itself into.
const SLOT: &str = "board";
/// A small board grows to fill the slot, but only so far.
const MAX_ZOOM: f32 = 1.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Scene::Battle),
        (spawn_board, backdrop::spawn_backdrop, ground::spawn_ground, figures::spawn_figures, sky::spawn_sky)
            .chain()
            .in_set(Begin),
    );
    app.add_systems(
        Update,
        (
            (fit_to_window, backdrop::fit_backdrop).chain(),
            sky::fit_sky,
            (figures::mirror_figures, bodies::grow_limbs).chain(),
            ground::spawn_ground.run_if(ground::a_picture_changed),
        )
            .run_if(in_state(Scene::Battle))
            .in_set(Frame::Mirror),
    );
    app.add_systems(Update, (bodies::turn, bodies::breathe, (sky::drift, sky::flap).chain()).in_set(Frame::Advance));
    app.add_systems(Update, marks::draw_marks.run_if(in_state(Scene::Battle)).in_set(Frame::Present));
}

/// The root of everything on the board. Its origin is the top left corner of the top left tile.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Transform, Visibility::Hidden)]
pub struct Board {
    /// Where that origin is in the window, and how many of its logical pixels make a board unit.
    corner: Vec2,
    zoom: f32,
}

impl Board {
    pub fn point_under(&self, window_position: Vec2) -> Vec2 {
        (window_position - self.corner) / self.zoom * Vec2::new(1.0, -1.0)
    }

    pub fn window_position(&self, point: Vec2) -> Vec2 {
        self.corner + point * Vec2::new(1.0, -1.0) * self.zoom
    }
}

pub fn tile_centre(tile: Tile) -> Vec2 {
    Vec2::new(f32::from(tile.column) + 0.5, -(f32::from(tile.row) + 0.5)) * TILE
}

pub fn tile_at(point: Vec2) -> Tile {
    Tile::new((point.x / TILE.x).floor() as i8, (-point.y / TILE.y).floor() as i8)
}

pub fn heading(direction: Direction) -> Vec2 {
    match direction {
        Direction::North => Vec2::Y,
        Direction::East => Vec2::X,
        Direction::South => Vec2::NEG_Y,
        Direction::West => Vec2::NEG_X,
    }
}

fn spawn_board(mut commands: Commands) {
    commands.spawn((Board { corner: Vec2::ZERO, zoom: 1.0 }, DespawnOnExit(Scene::Battle)));
}

fn fit_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    scale: Res<UiScale>,
    elements: Elements,
    session: Res<Session>,
    board: Single<(&mut Board, &mut Transform, &mut Visibility)>,
) {
    let Some(slot) = elements.named(SLOT).and_then(|node| elements.rect(node)).filter(|slot| !slot.is_empty()) else {
        return;
    };
    let bounds = ground::bounds(&session.battle.setup().ground);
    let zoom = (slot.size() / window.scale_factor() / bounds.size()).min_element().min(MAX_ZOOM * scale.0);
    let corner = (slot.center() / window.scale_factor() - bounds.center() * Vec2::new(zoom, -zoom)).round();

    let (mut board, mut transform, mut visibility) = board.into_inner();
    board.set_if_neq(Board { corner, zoom });
    let in_world = (corner - window.size() / 2.0) * Vec2::new(1.0, -1.0);
    transform.set_if_neq(Transform::from_translation(in_world.extend(0.0)).with_scale(Vec3::new(zoom, zoom, 1.0)));
    visibility.set_if_neq(Visibility::Inherited);
}
