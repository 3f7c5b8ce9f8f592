//! What never changes in a battle: the tiles, baked into one picture, and the rocks and trees.

use bevy::prelude::*;

use super::marks::blank_sprite;
use super::{Board, Drawn, FEET, FIGURE_LIFT, FIGURE_SIZE, Mark, Marks, TILE, art, depth, figure_depth, tile_centre};
use crate::assets;
use crate::assets::art::{Drawing, Fit, Picture, palette};
use crate::campaign::Scenery;
use crate::rules::{Direction, Ground, Terrain, Tile};

/// The earth that shows round the tiles, and the thickness of it at the front.
const RIM: f32 = 7.0;
const FRONT: f32 = 14.0;

/// In board units, rim included.
pub(super) fn bounds(ground: &Ground) -> Rect {
    let tiles = Vec2::new(ground.width().into(), ground.height().into()) * TILE;
    Rect::new(-RIM, RIM, tiles.x + RIM, -(tiles.y + RIM + FRONT))
}

#[derive(Component)]
pub(super) struct Land;

/// A run condition. The tiles are baked together, so one that a mod changes means baking again.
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
    let mut baked = Drawing::parse(&earth(bounds.size()))?;
    for (tile, terrain) in ground.tiles() {
        let corner = Vec2::new(tile.column.into(), tile.row.into()) * TILE + RIM;
        for path in layers(ground, scenery, tile, terrain) {
            let handle = server.load::<Drawing>(assets::path(path));
            if let Some(drawing) = drawings.get(&handle) {
                baked.stamp(drawing, corner);
            }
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
    commands.spawn((
        Land,
        Marks(ground.tiles().flat_map(|(tile, terrain)| standing_on(scenery, tile, terrain)).collect()),
        ChildOf(entity),
    ));
    Ok(())
}

fn earth(size: Vec2) -> String {
    let width = size.x - 3.0;
    let height = size.y - 3.0;
    let top = size.y - FRONT - 3.0;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}">
            <rect x="1.5" y="1.5" width="{width}" height="{height}" rx="10" fill="#553823" stroke="#221E2A" stroke-width="3"/>
            <rect x="3" y="3" width="{}" height="{top}" rx="8" fill="#74502F"/>
        </svg>"##,
        size.x,
        size.y,
        width - 3.0,
    )
}

fn layers<'a>(ground: &Ground, scenery: &'a Scenery, tile: Tile, terrain: Terrain) -> impl Iterator<Item = &'a str> {
    let (column, row) = (tile.column as usize, tile.row as usize);
    let chequer = (column + row) % 2;
    let base: &str = match terrain {
        Terrain::Road | Terrain::Exit => &scenery.road[chequer],
        Terrain::Water => &scenery.water[chequer],
        Terrain::Ice => [art::ICE_1, art::ICE_2][chequer],
        Terrain::Current(way) => {
            [art::CURRENT_NORTH, art::CURRENT_EAST, art::CURRENT_SOUTH, art::CURRENT_WEST][way as usize]
        }
        Terrain::Grass | Terrain::Rock | Terrain::Bamboo | Terrain::Reeds => {
            let variant = (column * 7 + row * row * 3) / 3 % 2;
            &scenery.grass[chequer + 2 * variant]
        }
    };
    let is_wet = |terrain| matches!(terrain, Some(Terrain::Water | Terrain::Current(_) | Terrain::Ice));
    let has_bank = terrain == Terrain::Water && !is_wet(ground.at(tile.next(Direction::North)));
    std::iter::once(base)
        .chain(has_bank.then_some(&*scenery.bank))
        .chain((terrain == Terrain::Reeds).then_some(art::REEDS))
}

fn standing_on(scenery: &Scenery, tile: Tile, terrain: Terrain) -> Vec<Mark> {
    let centre = tile_centre(tile);
    let standing = |path: &str| {
        let shadow = Mark::picture(art::SHADOW, centre + FEET, [60.0, 18.0], depth::TILES);
        vec![shadow, Mark::picture(path, centre + FIGURE_LIFT, FIGURE_SIZE * 0.96, figure_depth(centre))]
    };
    match terrain {
        Terrain::Rock => standing(&scenery.rock),
        Terrain::Bamboo => standing(&scenery.trees),
        Terrain::Exit => vec![
            Mark::picture(art::TILE, centre, TILE, depth::GROUND + 0.5).tinted(palette::MINT),
            Mark::picture(art::BANNER, centre + Vec2::new(14.0, 6.0), FIGURE_SIZE * 0.75, depth::LINES),
        ],
        _ => Vec::new(),
    }
}
