//! Weapons, and kegs.

use bevy::prelude::*;

use super::super::animation::{Glide, Motion};
use super::super::script::Subject;
use super::{CHEST, Director, Millis};
use crate::assets::art::{Limb, palette};
use crate::board::art;
use crate::board::{FEET, Mark, PIN, depth, heading, tile_centre};
use crate::rules::{Direction, PieceId, Reach, Tile, Weapon};

const WIND_UP: Millis = 130;

impl Director<'_> {
    pub(super) fn fire(
        &mut self,
        actor: PieceId,
        weapon: &Weapon,
        direction: Direction,
        (from, to): (Tile, Tile),
        has_struck: bool,
    ) {
        self.call_order(actor);
        let start = tile_centre(from) + CHEST;
        let end = tile_centre(to) + CHEST;
        let way = heading(direction);
        let (family, flight, arc, lunge) = match weapon.reach {
            Reach::Charge => {
                let halt = if has_struck { to.next(direction.opposite()) } else { to };
                self.dash(actor, from, halt, &format!("fire.charge.{}", weapon.name));
                return;
            }
            Reach::Around => ("around", 160, 0.0, 0.0),
            Reach::Thrust(_) => ("thrust", 130, 0.0, 22.0),
            Reach::Line => ("line", 90 + 50 * Millis::from(from.distance(to)), 0.0, -8.0),
            Reach::Lob(_) => ("lob", 520, 80.0, -6.0),
        };
        let gesture = Glide::through([0.0, -7.0, lunge, 0.0].map(|reach| way * reach));
        self.body(actor, 3 * WIND_UP, Motion::from(gesture).squash([1.0, 0.9, 1.07, 1.0]));
        let swing = if lunge > 0.0 { [0.0, 0.5, -0.55, 0.0] } else { [0.0, -0.12, 0.3, 0.0] };
        self.limb(actor, Limb::Arm, 3 * WIND_UP, Motion::default().spin(swing));
        self.limb(actor, Limb::Head, 3 * WIND_UP, Motion::default().spin([0.0, 0.1, -0.1, 0.0]));
        self.wait(WIND_UP).sound(&format!("fire.{family}.{}", weapon.name));
        if weapon.reach == Reach::Around {
            self.flash(&weapon.effect, start, 230.0, 420).shake(3.0).wait(flight);
            return;
        }
        let path = Glide { aims: true, ..Glide::through([start + way * 18.0, end]).arching(arc) };
        if arc > 0.0 {
            for tenth in 1..10 {
                let spark = Mark::picture(art::EMBER, path.at(tenth as f32 / 10.0), [24.0; 2], depth::EFFECTS - 0.5);
                self.after(flight * tenth / 10, |it| {
                    it.cue(Subject::Speck(spark), 320, Motion::default().swell([1.0, 0.4]).fade_out())
                });
            }
        }
        let missile = Mark::picture(&weapon.effect, start, [56.0; 2], depth::EFFECTS).pointing(way);
        self.cue(Subject::Effect(missile), flight, path).wait(flight);
        if arc > 0.0 {
            self.flash(art::BLAST, end, 90.0, 340).scatter(art::GLINT, end, 8, 18.0, 62.0, 480);
        } else if !has_struck {
            self.flash(art::PUFF, end, 36.0, 260);
        }
    }

    /// An enemy's number is called before he fires, so that the eye is on him when he does.
    pub(super) fn call_order(&mut self, actor: PieceId) {
        const CALL: Millis = 300;
        let Some(order) = self.situation.position[actor].order else { return };
        let at = self.at(actor);
        let badge = at + PIN;
        let marks = [
            Mark::picture(art::RING, at + FEET, [78.0, 32.0], depth::LINES + 0.5).tinted(palette::GOLD),
            Mark::picture(art::DISC, badge, [38.0; 2], depth::EFFECTS + 1.0).tinted(palette::GOLD),
            Mark::text(order.number.0, badge, 24.0, depth::EFFECTS + 1.1).tinted(palette::INK),
        ];
        for mark in marks {
            self.cue(Subject::Caption(mark), CALL + 350, Motion::default().fade([1.0, 1.0, 1.0, 0.0]));
        }
        self.sound("order").wait(CALL);
    }

    pub(super) fn burst(&mut self, tile: Tile) {
        let at = tile_centre(tile) + CHEST;
        self.sound("burst").shake(7.0).flash(art::BLAST, at, 180.0, 440).flash(art::SHOCK, at, 260.0, 360);
        self.scatter(art::STAVE, at, 6, 26.0, 95.0, 620)
            .after(120, |it| it.scatter(art::SMOKE, at, 3, 52.0, 34.0, 700))
            .wait(170);
    }
}
