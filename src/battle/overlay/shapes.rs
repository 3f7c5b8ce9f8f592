//! Lines, arrows and tags.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::assets::art::palette;
use crate::board::art;
use crate::board::{Mark, TILE, depth, heading, tile_centre};
use crate::rules::{Damage, Direction, Piece, PieceId, Reach, Situation, Tile};

pub fn tile(tile: Tile, colour: Color) -> Mark {
    Mark::picture(art::TILE, tile_centre(tile), TILE, depth::TILES).tinted(colour)
}

pub fn dots(from: Vec2, to: Vec2, size: f32, colour: Color) -> Vec<Mark> {
    let dot = |at| Mark::picture(art::DOT, at, [size; 2], depth::LINES).tinted(colour);
    along(from, to, 0.0, 2.0 * size).map(dot).collect()
}

/// A flight through the air, ringed in ink so that it shows over any ground or figure.
pub fn outlined_arc(from: Vec2, to: Vec2, height: f32, colour: Color) -> Vec<Mark> {
    let dot = |at| {
        let ring = Mark::picture(art::DOT, at, [9.0; 2], depth::ARROWS).tinted(palette::INK);
        [ring, Mark::picture(art::DOT, at, [6.0; 2], depth::ARROWS + 0.05).tinted(colour)]
    };
    along(from, to, height, 14.0).flat_map(dot).collect()
}

/// Evenly spaced points on an arch. One that goes straight up or down the board leans aside, to be seen.
fn along(from: Vec2, to: Vec2, height: f32, spacing: f32) -> impl Iterator<Item = Vec2> {
    let count = ((from.distance(to) + height) / spacing).ceil().max(1.0);
    let rise = Vec2::new(if from.x == to.x { 0.5 } else { 0.0 }, 1.0) * height;
    (0..=count as u16)
        .map(move |point| f32::from(point) / count)
        .map(move |part| from.lerp(to, part) + rise * (part * PI).sin())
}

pub fn head(at: Vec2, way: Vec2, colour: Color) -> Mark {
    Mark::picture(art::HEAD, at, [22.0; 2], depth::ARROWS).pointing(way).tinted(colour)
}

pub fn line(points: &[Vec2], colour: Color) -> Vec<Mark> {
    points.windows(2).map(|leg| Mark::line(leg[0], leg[1], 5.0, depth::LINES + 0.2).tinted(colour)).collect()
}

pub fn arrow(points: &[Vec2], colour: Color) -> Vec<Mark> {
    let tip = points.windows(2).last().map(|leg| head(leg[1], leg[1] - leg[0], colour));
    line(points, colour).into_iter().chain(tip).collect()
}

/// The path of a weapon, stopping short of whatever it ends on, and the arrowhead for its end.
/// Shots that cross keep apart.
pub fn shot(from: Tile, to: Tile, direction: Direction, reach: Reach, colour: Color) -> (Vec<Mark>, Option<Mark>) {
    let way = heading(direction);
    let lane = way.perp() * -4.0;
    let start = tile_centre(from) + lane + way * TILE * 0.3;
    let end = tile_centre(to) + lane - way * TILE * 0.36;
    match reach {
        _ if from == to => (Vec::new(), None),
        Reach::Around => (Vec::new(), None),
        Reach::Thrust(_) | Reach::Charge => (line(&[start, end], colour), Some(head(end, way, colour))),
        Reach::Line => (dots(start, end, 6.0, colour), Some(head(end, way, colour))),
        Reach::Lob(_) => (outlined_arc(tile_centre(from), tile_centre(to), 70.0, colour), None),
    }
}

pub fn parry(shieldbearer: &Piece) -> Mark {
    let edge = tile_centre(shieldbearer.tile) + heading(shieldbearer.facing) * TILE * 0.4;
    Mark::picture(art::PARRY, edge, [42.0; 2], depth::TAGS)
}

/// What a piece loses between two positions: a number, or a skull if it falls.
pub fn loss(before: Situation, after: Situation, id: PieceId, at: Vec2, (fill, ink): (Color, Color)) -> Vec<Mark> {
    let tag = Mark::picture(art::TAG, at, [31.0, 22.0], depth::TAGS).tinted(fill);
    match before.position[id].health.lost_by(after.position[id].health) {
        _ if after.position[id].has_fallen() => {
            vec![tag, Mark::picture(art::SKULL, at + Vec2::Y, [25.0; 2], depth::TAGS + 0.1)]
        }
        Damage(0) => Vec::new(),
        Damage(damage) => vec![tag, Mark::text(format!("−{damage}"), at, 15.0, depth::TAGS + 0.1).tinted(ink)],
    }
}

/// The fill and the ink of a [`loss`], by who causes it.
pub const BY_PLAYER: (Color, Color) = (palette::GOLD, palette::INK);
pub const BY_ENEMY: (Color, Color) = (palette::DEEP_VERMILION, Color::WHITE);
