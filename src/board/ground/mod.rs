//! What never changes in a battle, baked into one picture: a shape for each kind of ground, and what stands on it.
//!
//! These files work in the units of the board, but with y down, as SVG does.

mod bridges;
mod details;
mod outline;
mod shapes;

use bevy::prelude::*;

use super::marks::blank_sprite;
use super::{Board, Drawn, TILE, depth};
use crate::assets;
use crate::assets::art::{Drawing, Fit, Picture};
use crate::rules::{Ground, Tile};

/// How far the ground runs on past the outermost tiles.
const RIM: f32 = 7.0;
/// The height of the cut earth at the front.
const FRONT: f32 = 20.0;

/// The whole picture, with room for its ragged edge.
fn canvas(ground: &Ground) -> Rect {
    Rect::from_corners(Vec2::ZERO, extent(ground) + Vec2::Y * FRONT).inflate(RIM + 5.0)
}

/// The same with y up, as it is on the board.
pub(super) fn bounds(ground: &Ground) -> Rect {
    let Rect { min, max } = canvas(ground);
    Rect::new(min.x, -min.y, max.x, -max.y)
}

/// The part of it that nothing shows through, even when the board shakes.
pub(super) fn solid_part(ground: &Ground) -> Rect {
    Rect::new(0.0, 0.0, extent(ground).x, -extent(ground).y - FRONT).inflate(-8.0)
}

fn extent(ground: &Ground) -> Vec2 {
    Vec2::new(ground.width().into(), ground.height().into()) * TILE
}

fn area_of(tile: Tile) -> Rect {
    let corner = Vec2::new(tile.column.into(), tile.row.into()) * TILE;
    Rect::from_corners(corner, corner + TILE)
}

#[derive(Component)]
pub(super) struct Land;

/// A run condition. The pictures are baked together, so one that a mod changes means baking again.
pub(super) fn a_picture_changed(mut events: MessageReader<AssetEvent<Drawing>>) -> bool {
    events.read().filter(|event| matches!(event, AssetEvent::Modified { .. })).count() > 0
}

pub(super) fn bake_again(mut commands: Commands, lands: Query<Entity, With<Land>>, boards: Query<Entity, With<Drawn>>) {
    for land in &lands {
        commands.entity(land).despawn();
    }
    for board in &boards {
        commands.run_system_cached_with(bake, board);
    }
}

pub(super) fn bake(
    In(entity): In<Entity>,
    mut commands: Commands,
    boards: Query<&Board>,
    server: Res<AssetServer>,
    mut drawings: ResMut<Assets<Drawing>>,
) -> Result {
    let board = boards.get(entity)?;
    let ground = &board.setup.ground;
    let scenery = board.scenery();
    let bounds = bounds(ground);
    let origin = canvas(ground).min;
    let mut baked = Drawing::parse(&shapes::svg(ground, &scenery.colours))?;
    for details::Stamp { picture, area } in details::stamps(ground, scenery) {
        if let Some(drawing) = drawings.get(&server.load::<Drawing>(assets::path(picture))) {
            baked.stamp(drawing, Rect::from_corners(area.min - origin, area.max - origin));
        }
    }
    let picture = Picture::new(drawings.add(baked), Fit::Stretch);
    commands.spawn((
        Land,
        picture,
        blank_sprite(bounds.size()),
        Transform::from_translation(bounds.center().extend(depth::GROUND)),
        ChildOf(entity),
    ));
    Ok(())
}
