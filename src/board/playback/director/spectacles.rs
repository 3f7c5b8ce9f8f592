//! The two great moments: a change of form, and seizing a tally.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::super::animation::{Glide, Motion};
use super::super::script::Subject;
use super::{CHEST, Director, Millis};
use crate::assets::art::{Limb, palette};
use crate::board::art;
use crate::board::{FEET, FIGURE_LIFT, Mark, depth};
use crate::campaign::Transformation;
use crate::rules::PieceId;

const WHIRL_SPECKS: u8 = 10;

impl<'a> Director<'a> {
    /// The ground and the sky darken. Figures and badges do not, so nothing is hidden.
    fn dim(&mut self, length: Millis) -> &mut Self {
        let shade = Mark::line(Vec2::ZERO, Vec2::X, 8000.0, depth::FIGURES - 1.5).tinted(palette::INK);
        self.cue(Subject::Effect(shade), length, Motion::default().fade([0.0, 0.8, 0.8, 0.8, 0.8, 0.0]))
    }

    fn rays(&mut self, at: Vec2, size: f32, length: Millis) -> &mut Self {
        let rays = Mark::picture(art::RAYS, at, [size; 2], depth::FIGURES - 1.2);
        self.cue(Subject::Speck(rays), length, Motion::default().swell([0.3, 1.0, 1.1]).spin([0.0, 0.5]).fade_out())
    }

    /// The spectacles of the form that a unit is leaving and of the one that it is taking.
    fn transformations(&self, actor: PieceId) -> [Option<&'a Transformation>; 2] {
        let present = self.situation.position[actor].kit.form;
        let forms = &self.situation.kind(actor).forms;
        [present, present ^ 1].map(|form| self.board.looks.transformation(&forms.get(usize::from(form))?.name))
    }

    /// The new form whirls in upon her as she crouches, or the old one flies off.
    pub(super) fn gather_for_change(&mut self, actor: PieceId) {
        let [left, taken] = self.transformations(actor);
        if let Some(transformation) = taken.or(left) {
            self.whirl(&transformation.whirl, self.at(actor) + FIGURE_LIFT, taken.is_some());
        }
        let length = if taken.is_some() { 400 } else { 140 };
        if taken.is_some() {
            self.dim(1150).limb(actor, Limb::Head, length, Motion::default().spin([0.0, -0.15]));
        }
        self.sound(taken.map_or("unchange", |it| &it.whirl_sound));
        self.body(actor, length, Motion::default().squash([1.0, 0.72])).wait(length);
    }

    fn whirl(&mut self, picture: &str, at: Vec2, is_inward: bool) {
        for index in 0..WHIRL_SPECKS {
            let angle = TAU * f32::from(index) / f32::from(WHIRL_SPECKS);
            let point = |step: f32| at + Vec2::from_angle(angle + 0.4 * step) * (130.0 - 20.0 * step);
            let mut spiral: Vec<Vec2> = (0..=6_u8).map(f32::from).map(point).collect();
            if !is_inward {
                spiral.reverse();
            }
            let motion = Motion::from(Glide { aims: true, ..Glide::through(spiral) });
            let mark = Mark::picture(picture, at, [40.0; 2], depth::EFFECTS);
            self.cue(Subject::Speck(mark), 400, motion.fade([0.0, 1.0, 1.0, f32::from(is_inward)]));
        }
    }

    pub(super) fn reveal_change(&mut self, actor: PieceId) {
        let at = self.at(actor) + FIGURE_LIFT;
        self.scatter(art::SMOKE, at - CHEST, 6, 44.0, 66.0, 560);
        let [_, Some(taken)] = self.transformations(actor) else {
            self.body(actor, 220, Motion::default().squash([1.25, 0.95, 1.0]));
            return;
        };
        let above = overhead(at, 112.0);
        let spirit = Mark::picture(&taken.spirit, above, [156.0; 2], depth::EFFECTS + 1.0);
        let rise = Motion::from(Glide::through([at, above]).eased(EaseFunction::ExponentialOut))
            .swell([0.2, 1.0, 1.04, 1.08, 1.3]);
        self.sound(&taken.spirit_sound).shake(6.0).rays(at + 30.0 * Vec2::Y, 460.0, 750);
        self.flash(art::SHOCK, at - CHEST, 340.0, 460);
        self.cue(Subject::Effect(spirit), 720, rise.fade([1.0, 1.0, 1.0, 1.0, 0.0]));
        self.body(actor, 460, Motion::default().swell([0.7, 1.45, 1.35, 1.0])).wait(520);
    }

    /// The officer's half flies up to meet the hero's, and a glint runs from the whole tally to each soldier.
    pub(super) fn seize(&mut self, hero: PieceId, officer: PieceId, troop: &[PieceId]) {
        const MEET: Millis = 420;
        const HOLD: Millis = 700;
        const GLINT_FLIGHT: Millis = 300;
        let above = overhead(self.at(hero).midpoint(self.at(officer)), 104.0);
        let half = |path| Mark::picture(path, above, [174.0, 116.0], depth::EFFECTS + 1.0);
        self.dim(MEET + HOLD + 250).sound("snatch");
        self.limb(hero, Limb::Arm, MEET + HOLD, Motion::default().spin([0.0, 0.6, 0.6, 0.6, 0.0]));
        self.body(officer, 400, Motion::default().spin([0.0, 0.25, -0.15, 0.0]));
        let side = if self.at(hero).x > self.at(officer).x { -1.0 } else { 1.0 };
        for (holder, side) in [(hero, -side), (officer, side)] {
            let path = if side < 0.0 { art::TALLY_LEFT } else { art::TALLY_RIGHT };
            let apart = above + 46.0 * side * Vec2::X;
            let meet = Motion::from(Glide::through([self.at(holder) + CHEST, apart, apart, above]))
                .swell([0.2, 0.95, 1.0, 1.0]);
            let hold = Motion::from(Glide::through([above, above, above, above, self.at(hero) + CHEST]))
                .swell([1.25, 1.0, 1.0, 1.0, 0.15]);
            self.cue(Subject::Speck(half(path)), MEET, meet)
                .after(MEET, |it| it.cue(Subject::Effect(half(path)), HOLD, hold));
        }
        self.wait(MEET).sound("seize").shake(4.0).rays(above, 520.0, HOLD);
        self.scatter(art::GLINT, above, 10, 24.0, 130.0, 600);
        for (index, &soldier) in troop.iter().enumerate() {
            let at = self.at(soldier);
            let delay = 100 + 200 * index as Millis / troop.len() as Millis;
            for (trailing, size) in [(0, 44.0), (30, 30.0), (60, 20.0)] {
                let glint = Mark::picture(art::GLINT, above, [size; 2], depth::EFFECTS).tinted(palette::GOLD);
                self.after(delay + trailing, |it| {
                    it.cue(Subject::Speck(glint), GLINT_FLIGHT, Glide::through([above, at + CHEST]).arching(40.0))
                });
            }
            let ring = Mark::picture(art::RING, at + FEET, [110.0, 44.0], depth::FIGURES - 1.0).tinted(palette::MINT);
            self.after(delay + GLINT_FLIGHT, |it| {
                it.hop(soldier, 16.0, 240);
                it.cue(Subject::Effect(ring), 500, Motion::default().swell([0.4, 1.0]).fade_out())
            });
        }
        self.wait(HOLD);
    }
}

/// Near the top of the board, where the HUD would cover it, it goes underneath instead.
fn overhead(at: Vec2, height: f32) -> Vec2 {
    at + Vec2::Y * if at.y + height > 30.0 { -height } else { height }
}
