//! What a beat has done: wounds, falls, and the end of the battle.

use bevy::prelude::*;

use super::super::animation::{Glide, Motion};
use super::super::script::Subject;
use super::{CHEST, Director};
use crate::assets::art::{Limb, palette};
use crate::board::art;
use crate::board::{FEET, FIGURE_LIFT, Mark, depth};
use crate::rules::{Beat, Cause, Change, Damage, Fate, PieceId, Presence, Role};

impl Director<'_> {
    pub(super) fn aftermath(&mut self, beat: &Beat) {
        let mut pause = 0;
        for &change in &beat.changes {
            match change {
                Change::Health(id, from, to) if to > from => self.heal(id),
                Change::Health(id, from, to) => self.wound(id, from.lost_by(to)),
                Change::Presence(id, Presence::Standing, Presence::Fallen(fate)) => self.fall(id, fate),
                Change::Outcome(None, Some(outcome)) => self.verdict(outcome),
                _ => continue,
            }
            pause = 120;
        }
        self.wait(pause);
        if let Cause::ChangeForm { actor } = beat.cause {
            self.reveal_change(actor);
        }
    }

    fn heal(&mut self, id: PieceId) {
        self.scatter(art::GLINT, self.at(id), 6, 18.0, 40.0, 500);
    }

    fn wound(&mut self, id: PieceId, Damage(damage): Damage) {
        let at = self.at(id);
        self.sound("hit").flash(art::SPARK, at + CHEST, 64.0, 240);
        self.body(id, 260, Motion::default().spin([0.0, 0.2, -0.12, 0.0]).squash([1.0, 0.86, 1.04, 1.0]));
        self.limb(id, Limb::Head, 300, Motion::default().spin([0.0, 0.16, -0.08, 0.0]));
        let rise = Glide::through([at + 26.0 * Vec2::Y, at + 52.0 * Vec2::Y]).eased(EaseFunction::CubicOut);
        let tag = Mark::picture(art::TAG, at, [38.0, 26.0], depth::EFFECTS + 1.0).tinted(palette::DEEP_VERMILION);
        for mark in [tag, Mark::text(format!("−{damage}"), at, 18.0, depth::EFFECTS + 2.0)] {
            self.cue(Subject::Caption(mark), 800, Motion::from(rise.clone()).fade_out());
        }
    }

    fn fall(&mut self, id: PieceId, fate: Fate) {
        let ground = self.at(id) + FEET / 2.0;
        let at = self.at(id) + FIGURE_LIFT;
        let corpse = Subject::Effect(self.board.poses.still(self.situation, id).placed(at, depth::GHOSTS));
        match (fate, self.situation.role(id)) {
            (Fate::Drowned, _) => {
                let sink = Glide::through([at, at - 26.0 * Vec2::Y]);
                self.sound("splash").cue(corpse, 420, Motion::from(sink).swell([1.0, 0.45]).fade_out());
                self.flash(art::SPLASH, at - CHEST, 100.0, 560).scatter(art::DROP, ground, 7, 14.0, 58.0, 520);
                for size in [80.0, 130.0] {
                    let ripple = Mark::picture(art::RIPPLE, ground, [size, size / 2.0], depth::LINES);
                    self.cue(Subject::Speck(ripple), 900, Motion::default().swell([0.3, 1.0]).fade_out());
                }
            }
            (_, Role::Keg) => {}
            (_, Role::House | Role::Cart) => {
                let steps = [(0.0, 0.0), (3.0, -3.0), (-3.0, -9.0), (2.0, -20.0), (0.0, -26.0)];
                let sink = Glide::through(steps.map(|step| at + Vec2::from(step)));
                self.sound("crumble").shake(4.0);
                self.cue(corpse, 480, Motion::from(sink).squash([1.0, 0.9, 0.4]).fade([1.0, 1.0, 1.0, 0.0]));
                self.scatter(art::SHARD, at + 16.0 * Vec2::Y, 6, 20.0, 62.0, 650);
                self.scatter(art::PLANK, at, 3, 26.0, 46.0, 650);
                self.after(110, |it| it.scatter(art::PUFF, ground, 5, 46.0, 38.0, 700));
            }
            (Fate::Slain(_) | Fate::Burnt, _) => {
                let tumble = Glide::through([at, at + Vec2::new(12.0, -18.0)]).arching(20.0);
                self.sound("fall").cue(corpse, 620, Motion::from(tumble).spin([0.0, -1.5]).fade_out());
            }
        }
    }
}
