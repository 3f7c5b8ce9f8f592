//! Getting about: by one's own legs, or not.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::super::animation::{Glide, Motion};
use super::super::script::{Member, Subject};
use super::{CHEST, Director, Millis, between};
use crate::assets::art::Limb;
use crate::board::art;
use crate::board::{FEET, FIGURE_LIFT, Mark, TILE, depth, heading, tile_centre};
use crate::rules::{Direction, PieceId, Push, Terrain, Tile};

impl Director<'_> {
    pub(super) fn walk(&mut self, actor: PieceId, path: &[Tile]) {
        const STRIDE: Millis = 105;
        let steps = path.len().saturating_sub(1) as Millis;
        let swings: Vec<f32> = (0..=2 * steps).map(|half| [0.0, 0.2, 0.0, -0.2][half as usize % 4]).collect();
        self.figure(actor, STRIDE * steps, Glide::through(path.iter().copied().map(tile_centre)));
        self.body(actor, STRIDE * steps, Glide { hops: steps as f32, ..Glide::through([Vec2::ZERO]).arching(6.0) });
        self.limb(actor, Limb::Arm, STRIDE * steps, Motion::default().spin(swings));
        for _ in 0..steps {
            self.sound("step").wait(STRIDE);
        }
    }

    pub(super) fn jump(&mut self, actor: PieceId, from: Tile, to: Tile) {
        self.body(actor, 80, Motion::default().squash([1.0, 0.78])).wait(80).sound("jump").dust(from);
        let lean = -0.3 * (tile_centre(to) - tile_centre(from)).normalize_or_zero().x;
        self.fly(actor, from, to, Motion::default().squash([1.2, 1.05, 1.0, 1.12]).spin([0.0, lean, 0.0]));
    }

    /// The figure and its shadow keep to the ground, while the body goes over.
    fn fly(&mut self, id: PieceId, from: Tile, to: Tile, tumble: Motion) {
        const FLIGHT: Millis = 360;
        let leap = Motion { glide: Some(Glide::through([Vec2::ZERO]).arching(74.0)), ..tumble };
        self.figure(id, FLIGHT, between(from, to)).body(id, FLIGHT, leap);
        self.cue(Subject::Member(id, Member::Shadow), FLIGHT, Motion::default().swell([1.0, 0.6, 0.65, 1.0]))
            .wait(FLIGHT);
        if self.situation.terrain(to) != Some(Terrain::Water) {
            self.sound("land").dust(to).body(id, 150, Motion::default().squash([0.76, 1.04, 1.0]));
        }
    }

    pub(super) fn dash(&mut self, actor: PieceId, from: Tile, to: Tile, sound: &str) {
        let tiles = Millis::from(from.distance(to));
        let way = (tile_centre(to) - tile_centre(from)).normalize_or_zero();
        let run = 60 + 48 * tiles;
        self.body(actor, 90 + run, Motion::default().spin([0.0, 0.16 * way.x, -0.3 * way.x, -0.3 * way.x]))
            .sound(sound)
            .wait(90);
        self.dust(from).figure(actor, run, between(from, to).eased(EaseFunction::QuadraticIn));
        for passed in 0..tiles {
            let at = tile_centre(from) + way * TILE * passed as f32 + FIGURE_LIFT;
            let echo = self.board.poses.still(self.situation, actor).placed(at, depth::FIGURES - 1.0);
            let streak = Mark::picture(art::STREAK, at + way * TILE * 0.3, [110.0, 34.0], depth::GHOSTS).pointing(way);
            let when = (run as f32 * ((passed as f32 + 0.7) / tiles as f32).sqrt()) as Millis;
            self.after(when, |it| {
                it.cue(Subject::Speck(echo), 300, Motion::default().fade([0.5, 0.0]));
                it.cue(Subject::Speck(streak), 340, Motion::default().fade([1.0, 0.7, 0.0]))
            });
        }
        self.wait(run);
    }

    pub(super) fn pushed(&mut self, piece: PieceId, push: Push, from: Tile, to: Tile) {
        let lean = -0.35 * (tile_centre(to) - tile_centre(from)).normalize_or(Vec2::X).x;
        if matches!(push, Push::Throw | Push::Swap) {
            let angles = [0.0, 2.1, 4.2, TAU].map(|angle| angle * lean.signum());
            self.sound("jump").fly(piece, from, to, Motion::default().spin(angles));
        } else if self.situation.terrain(to) == Some(Terrain::Ice) {
            self.sound("slide")
                .scatter(art::GLINT, tile_centre(from) + FEET, 2, 12.0, 22.0, 300)
                .figure(piece, 90, between(from, to))
                .wait(90);
        } else {
            self.sound("shove").body(piece, 260, Motion::default().spin([0.0, lean, 0.0]));
            self.figure(piece, 160, between(from, to).eased(EaseFunction::QuadraticOut)).wait(160);
        }
    }

    pub(super) fn stopped(&mut self, piece: PieceId, at: Tile, direction: Direction) {
        let home = tile_centre(at);
        let reach = heading(direction) * TILE * 0.3;
        self.figure(piece, 160, Glide::through([home, home + reach, home])).wait(80).sound("bump");
        self.scatter(art::GLINT, home + 1.6 * reach + CHEST, 3, 16.0, 28.0, 280).wait(80);
    }

    fn dust(&mut self, tile: Tile) -> &mut Self {
        self.scatter(art::PUFF, tile_centre(tile) + FEET, 3, 22.0, 24.0, 320)
    }
}
