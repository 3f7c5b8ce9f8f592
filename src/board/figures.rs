//! A figure for each piece. What it looks like is a function of the position being shown.

use bevy::prelude::*;

use super::{Boards, Glide, Mark, Marks, TILE, art, bodies, depth, heading, tile_centre};
use crate::assets::art::palette;
use crate::rules::{Direction, PieceId, Rank, Role, Side, Situation, Stance, Trait};

/// The box that a figure's picture fills, in board units.
pub const FIGURE_SIZE: Vec2 = Vec2::splat(80.0);
/// From a tile's centre to the centre of a figure that stands on it.
pub const FIGURE_LIFT: Vec2 = Vec2::new(0.0, 15.0);
/// From a tile's centre to the number of an enemy's order.
pub const ORDER_BADGE: Vec2 = Vec2::new(26.0, 20.0);
/// From a tile's centre to where a figure meets the ground.
pub const FEET: Vec2 = Vec2::new(0.0, -19.0);

/// The root of all that is drawn for one piece. At rest it is at the centre of the piece's tile.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub struct Figure(pub PieceId);

/// Its health, its order and the like, which stay on the ground when its body leaps.
#[derive(Component)]
pub struct Badges(pub PieceId);

/// Nearer the viewer is further down the board.
pub fn figure_depth(at: Vec2) -> f32 {
    depth::FIGURES - at.y / TILE.y
}

pub(super) fn place(boards: Boards, mut figures: Query<(Entity, &Figure, &mut Transform), Without<Glide>>) {
    for (entity, &Figure(id), mut transform) in &mut figures {
        let Some(situation) = boards.situation_under(entity) else { continue };
        let at = tile_centre(situation.position[id].tile);
        transform.set_if_neq(Transform::from_translation(at.extend(figure_depth(at))));
    }
}

pub(super) fn badge(boards: Boards, mut badges: Query<(Entity, &Badges, &mut Marks)>) {
    for (entity, &Badges(id), mut marks) in &mut badges {
        let Some(situation) = boards.situation_under(entity) else { continue };
        marks.set_if_neq(Marks(badges_of(situation, id)));
    }
}

/// The figure as one still picture, relative to its tile's centre: a ghost, an echo or a corpse.
pub fn body(situation: Situation, id: PieceId) -> Mark {
    let mark = Mark::picture(&situation.form(id).figure, FIGURE_LIFT, FIGURE_SIZE, 0.0)
        .flipped(bodies::looks_left(situation, id));
    if situation.position[id].stance == Stance::Prowling { mark.faded(bodies::PROWLER_OPACITY) } else { mark }
}

/// An arrowhead on the edge of the tile that a unit faces, clear of its head and its health.
pub fn facing_arrow(centre: Vec2, facing: Direction, depth: f32) -> Mark {
    let offset = match facing {
        Direction::North => Vec2::new(-25.0, 24.0),
        Direction::South => Vec2::new(-29.0, -36.0),
        Direction::East | Direction::West => heading(facing) * 38.0 - 12.0 * Vec2::Y,
    };
    Mark::picture(art::FACING, centre + offset, [23.0; 2], depth).pointing(heading(facing))
}

/// A bar along one edge of a tile.
pub fn edge_bar(centre: Vec2, side: Direction, colour: Color, depth: f32) -> [Mark; 2] {
    let middle = centre + heading(side) * (TILE / 2.0 - 2.0);
    let half = heading(side).perp() * (TILE / 2.0 - 10.0);
    Mark::outlined_line(middle - half, middle + half, colour, depth)
}

fn badges_of(situation: Situation, id: PieceId) -> Vec<Mark> {
    let piece = &situation.position[id];
    let role = situation.role(id);
    if !piece.is_standing() {
        let rubble = Mark::picture(art::RUBBLE, FIGURE_LIFT, FIGURE_SIZE, -0.9);
        return if role == Role::House && piece.has_fallen() { vec![rubble] } else { Vec::new() };
    }
    let is_ours = situation.side(id) == Some(Side::Guild);
    let mut parts = Vec::new();
    if role.is_unit() || role == Role::Cart {
        let colour = if is_ours || role == Role::Cart { palette::MINT } else { palette::VERMILION };
        parts.extend(health_pips(situation, id, colour));
    }
    if role.is_enemy() && is_ours {
        parts.push(Mark::picture(art::RING, FEET, [62.0, 24.0], -0.4).tinted(palette::MINT));
    } else if role.is_enemy() {
        parts.extend(edge_bar(Vec2::ZERO, piece.facing, palette::PAPER, -0.7));
        parts.push(facing_arrow(Vec2::ZERO, piece.facing, depth::ARROWS).tinted(palette::PAPER));

        let (colour, label, size) = match piece.order {
            Some(order) => (palette::DEEP_VERMILION, order.number.0.to_string(), 23.0),
            None => (palette::SLATE, "–".to_owned(), 17.0),
        };
        parts.push(Mark::picture(art::DISC, ORDER_BADGE, [size; 2], depth::BADGES).tinted(colour));
        parts.push(Mark::text(label, ORDER_BADGE, 14.0, depth::BADGES + 0.1));
        if piece.order.is_some() && situation.is_under(id, Trait::Drum) {
            let above = ORDER_BADGE + 17.0 * Vec2::Y;
            parts.push(Mark::picture(art::TAG, above, [24.0, 16.0], depth::BADGES).tinted(palette::GOLD));
            parts.push(Mark::text("×2", above, 11.0, depth::BADGES + 0.1).tinted(palette::INK));
        }
    }
    if piece.rank == Rank::Officer {
        parts.push(Mark::picture(art::TALLY, Vec2::new(24.0, 0.0), [30.0, 20.0], depth::BADGES));
    }
    if situation.setup.goal.target() == Some(id) {
        let height = if piece.facing == Direction::North { 2.0 } else { 21.0 };
        parts.push(Mark::picture(art::TARGET, Vec2::new(-25.0, height), [25.0; 2], depth::BADGES));
    }
    parts
}

fn health_pips(situation: Situation, id: PieceId, colour: Color) -> impl Iterator<Item = Mark> {
    let health = situation.position[id].health.0;
    let full = situation.kind(id).health.0;
    let pitch = (0.8 * TILE.x / f32::from(full)).min(10.5);
    (0..full).map(move |pip| {
        let at = Vec2::new((f32::from(pip) - f32::from(full - 1) / 2.0) * pitch, -23.0);
        let tint = if pip < health { colour } else { palette::SLATE };
        Mark::picture(art::PIP, at, [pitch + 2.0, 10.0], depth::BADGES).tinted(tint)
    })
}
