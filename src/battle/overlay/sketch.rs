//! Gathers the overlay's marks. Lines lie on the ground, and each arrowhead finds a place where it hides nothing.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::assets::art::palette;
use crate::board::{FACE, FEET, Mark, PIN, Prospect, TILE, art, badges_of, depth, heading, tile_centre};
use crate::rules::{Direction, Reach, Situation, Strike, Tile};

const HEAD_SIZE: Vec2 = Vec2::splat(19.0);
/// How far an arrowhead moves at a time in looking for room, and how many times it may move on.
const NUDGE: f32 = 3.0;
const NUDGES_ONWARD: i16 = 14;

pub struct Sketch {
    pub marks: Vec<Mark>,
    /// Faces, badges and the arrowheads so far.
    taken: Vec<Rect>,
}

impl Sketch {
    pub fn over(situation: Situation, prospect: &Prospect) -> Self {
        let mut taken = Vec::new();
        for (id, piece) in situation.position.standing() {
            let face = situation.role(id).is_unit().then_some(FACE);
            let badges = badges_of(situation, id, prospect);
            let centre = tile_centre(piece.tile);
            taken.extend(badges.iter().map(Mark::bounds).chain(face).map(|rect| rect.translate(centre)));
        }
        Self { marks: Vec::new(), taken }
    }

    /// A mark that is there already is not drawn twice, which would darken it.
    pub fn add(&mut self, marks: impl IntoIterator<Item = Mark>) {
        for mark in marks {
            if !self.marks.contains(&mark) {
                self.marks.push(mark);
            }
        }
    }

    pub fn line(&mut self, points: &[Vec2], colour: Color) {
        self.add(points.windows(2).flat_map(|leg| Mark::outlined_line(leg[0], leg[1], colour, depth::LINES)));
    }

    /// Evenly spaced dots on an arch. One that goes straight up or down the board leans aside, to be seen.
    pub fn dots(&mut self, from: Vec2, to: Vec2, height: f32, size: f32, colour: Color) {
        let count = ((from.distance(to) + height) / (1.6 * size)).ceil().max(1.0);
        let rise = if from.x == to.x { Vec2::new(0.7, 0.3) } else { Vec2::Y } * height;
        let parts = (0..=count as u16).map(|index| f32::from(index) / count);
        let points = parts.map(|part| from.lerp(to, part) + rise * (part * PI).sin());
        self.add(points.map(|at| Mark::picture(art::DOT, at, [size; 2], depth::LINES + 0.1).tinted(colour)));
    }

    /// An arc from the feet on one tile to those on another.
    pub fn leap(&mut self, from: Tile, to: Tile, colour: Color) {
        if from != to {
            self.dots(tile_centre(from) + FEET, tile_centre(to) + FEET, 78.0, 10.0, colour);
        }
    }

    /// Along the ground through these tiles, ending just inside the last.
    pub fn arrow(&mut self, tiles: &[Tile], colour: Color) {
        let [.., before, last] = *tiles else { return };
        let Some(direction) = before.toward(last) else { return };
        let foot_lane = FEET * heading(direction).x.abs();
        let (lane, tip) = self.head(before, just_inside(last, direction), direction, &[foot_lane], colour);
        let mut points: Vec<Vec2> = tiles.iter().map(|&tile| tile_centre(tile) + lane).collect();
        points.pop();
        points.push(tip);
        self.line(&points, colour);
    }

    /// The path of a weapon. What flies over everything is dotted, and what meets nothing runs on to the board's edge.
    pub fn shot(&mut self, from: Tile, strike: &Strike, reach: Reach, colour: Color) {
        let Some(direction) = from.toward(strike.end) else { return };
        let is_miss = reach == Reach::Line && strike.struck.is_empty();
        let entry = just_inside(strike.end, direction);
        let end = if is_miss { entry + heading(direction) * (TILE - HEAD_SIZE / 2.0) } else { entry };
        let (lane, tip) = self.head(from, end, direction, &lanes(direction), colour);
        let start = tile_centre(from) + lane + Vec2::Y * PIN.y * heading(direction).y.abs();
        if matches!(reach, Reach::Lob(_)) {
            self.dots(start, tip, 0.0, 10.0, colour);
        } else {
            self.line(&[start, tip], colour);
        }
    }

    /// Gives the line's lane, and where it is to end: at `end` or further on if there is room, and failing that short of it.
    fn head(&mut self, from: Tile, end: Vec2, direction: Direction, lanes: &[Vec2], colour: Color) -> (Vec2, Vec2) {
        let way = heading(direction);
        let place = |lane: Vec2, nudges: i16| (lane, end + lane + way * NUDGE * f32::from(nudges));
        let nudges_back = (end.distance(tile_centre(from)).min(TILE.x) / NUDGE) as i16;
        let onward = lanes.iter().flat_map(|&lane| (0..=NUDGES_ONWARD).map(move |count| place(lane, count)));
        let short = lanes.iter().flat_map(|&lane| (1..=nudges_back).map(move |count| place(lane, -count)));
        let area = |at| Rect::from_center_size(at, HEAD_SIZE);
        let is_clear = |&(_, at): &(Vec2, Vec2)| self.taken.iter().all(|taken| taken.intersect(area(at)).is_empty());

        let Some((lane, at)) = onward.chain(short).find(is_clear) else { return place(lanes[0], 0) };
        self.taken.push(area(at));
        self.add([Mark::picture(art::HEAD, at, HEAD_SIZE, depth::ARROWS).pointing(way).tinted(colour)]);
        (lane, at)
    }
}

/// The centre of an arrowhead that has just come onto a tile, going this way.
fn just_inside(tile: Tile, direction: Direction) -> Vec2 {
    tile_centre(tile) - heading(direction) * (TILE - HEAD_SIZE) / 2.0
}

/// From a tile's centre to where shots pass, best first. They leave from an order's pin, and pass beside the figures.
fn lanes(direction: Direction) -> [Vec2; 2] {
    match direction {
        Direction::North => [Vec2::X * 35.0, Vec2::X * -10.0],
        Direction::South => [Vec2::X * 42.0, Vec2::X * 10.0],
        Direction::East => [Vec2::Y * -23.0, FEET],
        Direction::West => [Vec2::Y * -15.0, FEET],
    }
}

pub fn highlight(tile: Tile, colour: Color) -> Mark {
    Mark::picture(art::TILE, tile_centre(tile), TILE, depth::TILES).tinted(colour)
}

/// The cursor, round a tile.
pub fn brackets(tile: Tile) -> Mark {
    Mark::picture(art::CURSOR, tile_centre(tile), TILE + 6.0, depth::LINES + 1.0)
}

/// Round the feet of whoever is on a tile.
pub fn ring(tile: Tile, colour: Color) -> Mark {
    Mark::picture(art::RING, tile_centre(tile) + FEET, [78.0, 27.0], depth::LINES + 0.5).tinted(colour)
}

/// A gold bar along one edge of a tile.
pub fn edge_bar(tile: Tile, side: Direction) -> [Mark; 2] {
    let middle = tile_centre(tile) + heading(side) * TILE / 2.0;
    let half = heading(side).perp() * (TILE / 2.0 - 10.0);
    Mark::outlined_line(middle - half, middle + half, palette::GOLD, depth::LINES + 1.0)
}
