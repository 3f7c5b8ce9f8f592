//! A set of tiles as one shape, with round corners and an uneven edge.

use std::collections::HashSet;

use bevy::prelude::*;

use crate::board::TILE;
use crate::rules::{Direction, Ground, Tile};

/// How a shape's edge lies against the edges of its tiles.
#[derive(Clone, Copy)]
pub struct Border {
    /// How far inside them.
    pub inset: f32,
    /// How far it strays.
    pub wobble: f32,
}

/// A side of a tile, walked with that tile on the right.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Edge {
    tile: Tile,
    way: Direction,
}

impl Edge {
    fn outward(self) -> Direction {
        self.way.clockwise().opposite()
    }

    /// Tiles that touch only at a corner are kept apart.
    fn next(self, is_inside: impl Fn(Tile) -> bool) -> Self {
        let ahead = self.tile.next(self.way);
        let round_the_bend = ahead.next(self.outward());
        if !is_inside(ahead) {
            Self { tile: self.tile, way: self.way.clockwise() }
        } else if is_inside(round_the_bend) {
            Self { tile: round_the_bend, way: self.outward() }
        } else {
            Self { tile: ahead, way: self.way }
        }
    }

    /// Points along it, of which the last is the corner where `next` begins.
    fn points(self, next: Self, border: Border) -> impl Iterator<Item = Vec2> {
        let along = vector(self.way) * TILE;
        let outward = vector(self.outward());
        let start = super::area_of(self.tile).center() + (outward * TILE - along) / 2.0;
        let corner_outward = if next.way == self.way { outward } else { outward + vector(next.outward()) };
        let count: u8 = if along.x == 0.0 { 2 } else { 3 };
        (1..=count).map(move |index| {
            let point = start + along * f32::from(index) / f32::from(count);
            let outward = if index == count { corner_outward } else { outward };
            point - outward * border.inset + stray(point) * border.wobble
        })
    }
}

/// SVG path data for the tiles that are inside, which may include those just off the board.
pub fn outline(ground: &Ground, border: Border, is_inside: impl Fn(Tile) -> bool) -> String {
    let rows = -1..=ground.height();
    let columns = -1..=ground.width();
    let is_inside = |tile: Tile| rows.contains(&tile.row) && columns.contains(&tile.column) && is_inside(tile);
    let tiles = rows.clone().flat_map(|row| columns.clone().map(move |column| Tile::new(column, row)));
    let edges = tiles.filter(|&tile| is_inside(tile)).flat_map(|tile| Direction::ALL.map(|way| Edge { tile, way }));

    let mut walked = HashSet::new();
    let mut path = String::new();
    for mut edge in edges.filter(|edge| !is_inside(edge.tile.next(edge.outward()))) {
        let mut points = Vec::new();
        while walked.insert(edge) {
            let next = edge.next(is_inside);
            points.extend(edge.points(next, border));
            edge = next;
        }
        path += &closed_curve(&points);
    }
    path
}

/// It passes midway between each two points, and so cuts every corner.
fn closed_curve(points: &[Vec2]) -> String {
    let (Some(first), Some(last)) = (points.first(), points.last()) else { return String::new() };
    let start = last.midpoint(*first);
    let mut path = format!("M{:.1} {:.1}", start.x, start.y);
    for (point, next) in points.iter().zip(points.iter().cycle().skip(1)) {
        let end = point.midpoint(*next);
        path += &format!("Q{:.1} {:.1} {:.1} {:.1}", point.x, point.y, end.x, end.y);
    }
    path + "Z"
}

/// The same at the same place, so that two shapes which meet there fit together.
fn stray(point: Vec2) -> Vec2 {
    let place = point.round().as_i64vec2();
    let mut random = fastrand::Rng::with_seed((place.x * 7919 + place.y).cast_unsigned());
    Vec2::new(random.f32(), random.f32()) * 2.0 - 1.0
}

fn vector(direction: Direction) -> Vec2 {
    crate::board::heading(direction) * Vec2::new(1.0, -1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Terrain;

    fn loops(rows: [&str; 3]) -> usize {
        let terrain = |glyph| if glyph == '~' { Terrain::Water } else { Terrain::Grass };
        let ground = Ground::try_from(rows.map(|row| row.chars().map(terrain).collect::<Vec<_>>()).to_vec()).unwrap();
        let border = Border { inset: 0.0, wobble: 0.0 };
        outline(&ground, border, |tile| ground.at(tile) == Some(Terrain::Water)).matches('M').count()
    }

    #[test]
    fn each_pond_and_each_island_has_one_shore() {
        assert_eq!(loops(["...", "...", "..."]), 0);
        assert_eq!(loops(["~~.", "~..", "~~~"]), 1);
        assert_eq!(loops(["~~~", "~.~", "~~~"]), 2);
        assert_eq!(loops(["~.~", ".~.", "~.~"]), 5);
    }
}
