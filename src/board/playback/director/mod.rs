//! Writes the script for a step: what each kind of beat looks and sounds like. It touches no entity.

mod aftermath;
mod moves;
mod spectacles;
mod strikes;

use std::f32::consts::TAU;
use std::time::Duration;

use bevy::prelude::*;

use super::animation::{Glide, Motion};
use super::script::{Cue, Member, Script, ScriptEvent, Subject};
use crate::assets::art::Limb;
use crate::board::art;
use crate::board::{Board, FIGURE_LIFT, Mark, PIN, TILE, depth, heading, tile_centre};
use crate::rules::{Act, Beat, Cause, Change, Outcome, PieceId, Position, Role, Situation, Stance, Step, Tile};

/// From a tile's centre to the height at which things fly and hit.
const CHEST: Vec2 = Vec2::new(0.0, -8.0);

type Millis = u32;

fn millis(millis: Millis) -> Duration {
    Duration::from_millis(millis.into())
}

pub(super) fn direct(step: &Step, before: &Position, board: &Board) -> Script {
    let mut position = before.clone();
    let mut events = Vec::new();
    let mut now = 0;
    if step.act == Act::END_TURN {
        events.push((Duration::ZERO, ScriptEvent::Sound("end-turn".into())));
        now = 200;
    }
    for beat in &step.beats {
        let mut director = Director { situation: board.setup.situation(&position), board, events: &mut events, now };
        director.lead_up(beat);
        for &change in &beat.changes {
            director.event(ScriptEvent::Alter(change));
        }
        director.aftermath(beat);
        now = director.now;
        for &change in &beat.changes {
            position.alter(change);
        }
    }
    Script::new(events, millis(now))
}

/// For a jump of many steps.
pub(super) fn slide(left: &Position, reached: &Position, board: &Board) -> Script {
    let mut events = Vec::new();
    let mut director = Director { situation: board.setup.situation(reached), board, events: &mut events, now: 0 };
    for (id, piece) in reached.standing().filter(|&(id, piece)| left[id].tile != piece.tile) {
        director.figure(id, 160, between(left[id].tile, piece.tile).eased(EaseFunction::QuadraticOut));
    }
    Script::new(events, Duration::ZERO)
}

struct Director<'a> {
    /// As it is before the beat.
    situation: Situation<'a>,
    board: &'a Board,
    events: &'a mut Vec<(Duration, ScriptEvent)>,
    now: Millis,
}

impl Director<'_> {
    /// All that comes before the beat's changes show.
    fn lead_up(&mut self, beat: &Beat) {
        match beat.cause {
            Cause::Walk { actor, ref path } => self.walk(actor, path),
            Cause::Jump { actor, from, to } => self.jump(actor, from, to),
            Cause::Dash { actor, from, to } => self.dash(actor, from, to, "dash"),
            Cause::Pushed { piece, push, from, to } => self.pushed(piece, push, from, to),
            Cause::Stopped { piece, at, direction } => self.stopped(piece, at, direction),
            Cause::Fire { actor, weapon, direction, from, to, ref struck } => {
                self.fire(actor, &self.situation.setup.definitions[weapon], direction, (from, to), !struck.is_empty());
            }
            Cause::Burst { at, .. } => self.burst(at),
            Cause::Seize { hero, officer, ref troop } => self.seize(hero, officer, troop),
            Cause::ChangeForm { actor } => self.gather_for_change(actor),
            Cause::SwitchWeapon { actor } => {
                self.sound("switch").limb(actor, Limb::Arm, 220, Motion::default().spin([0.0, -0.6, 0.0]));
            }
            Cause::Prowl { actor } => {
                let heights = if self.situation.position[actor].stance == Stance::Open {
                    [1.0, 0.8, 1.0]
                } else {
                    [1.0, 1.1, 1.0]
                };
                self.sound("prowl").body(actor, 300, Motion::default().squash(heights));
                self.scatter(art::SMOKE, self.at(actor), 4, 40.0, 34.0, 520).wait(130);
            }
            Cause::Arrive { piece } => {
                self.flash(art::PUFF, self.at(piece) + FIGURE_LIFT, 100.0, 420).sound("arrive").wait(130);
            }
            Cause::Blocked { blocker, .. } => {
                self.sound("bump").hop(blocker, 14.0, 260).wait(260);
            }
            Cause::Parried { piece } => {
                let edge = self.at(piece) + heading(self.situation.position[piece].facing) * TILE * 0.35;
                self.sound("parry")
                    .flash(art::PARRY, edge, 70.0, 380)
                    .scatter(art::GLINT, edge, 4, 14.0, 34.0, 300)
                    .wait(220);
            }
            Cause::Turned { piece } => {
                self.sound("turn").hop(piece, 12.0, 200).wait(100);
            }
            Cause::Obey { actor } => self.call_order(actor),
            Cause::Rewritten { piece } => {
                let pin = self.at(piece) + PIN;
                self.sound("rewrite").flash(art::SHOCK, pin, 64.0, 320).wait(110);
            }
            Cause::Enlist { piece } => {
                let at = self.at(piece);
                self.sound("enlist").hop(piece, 16.0, 260).scatter(art::GLINT, at, 5, 16.0, 40.0, 420).wait(200);
            }
            Cause::Charm { actor, .. } => {
                let above = self.at(actor) + 52.0 * Vec2::Y;
                if let Some(charm) = self.situation.charm_of(&beat.cause) {
                    self.sound("charm")
                        .flash(art::RAYS, above, 120.0, 500)
                        .flash(&charm.icon, above, 64.0, 800)
                        .wait(260);
                }
            }
            Cause::Stir { piece } => self.stir(piece, beat),
            Cause::Ring { gong } => {
                let at = self.at(gong) + FIGURE_LIFT;
                let swing = Motion::default().spin([0.0, 0.2, -0.16, 0.1, -0.05, 0.0]);
                self.sound("gong").limb(gong, Limb::Head, 700, swing);
                self.flash(art::SHOCK, at, 150.0, 450).flash(art::SHOCK, at, 420.0, 700).wait(380);
            }
            Cause::Burn { ref tiles } => {
                for &tile in tiles {
                    let at = tile_centre(tile) + 2.0 * FIGURE_LIFT;
                    self.flash(art::FLAMES, at, 120.0, 560).scatter(art::EMBER, at, 3, 16.0, 40.0, 600);
                }
                self.sound("burn").wait(420);
            }
            Cause::Fall { .. } => {
                self.wait(90);
            }
            Cause::Aim { .. } => {
                self.wait(70);
            }
            Cause::Release => {
                self.wait(150);
            }
            Cause::NewTurn => {
                self.event(ScriptEvent::OrdersHaveFired).wait(300).sound("new-turn");
            }
            Cause::Verdict => {
                self.wait(250).event(ScriptEvent::OrdersHaveFired);
            }
        }
    }

    /// The state that a sentry is going to pops up over his head.
    fn stir(&mut self, piece: PieceId, beat: &Beat) {
        for &change in &beat.changes {
            let Change::Stance(_, _, stance) = change else { continue };
            let (sound, height) = match stance {
                Stance::Asleep => ("lull", 0.0),
                Stance::Wary => ("stir", 6.0),
                Stance::Open | Stance::Prowling => ("alarm", 18.0),
            };
            self.sound(sound).hop(piece, height, 240);
            self.flash(art::of_stance(stance), self.at(piece) + 46.0 * Vec2::Y, 52.0, 700).wait(260);
        }
    }

    fn verdict(&mut self, outcome: Outcome) {
        if outcome == Outcome::Victory {
            self.sound("victory");
            for hero in self.situation.all(Role::Hero) {
                self.body(hero, 560, Glide { hops: 2.0, ..Glide::through([Vec2::ZERO]).arching(18.0) });
                self.limb(hero, Limb::Arm, 560, Motion::default().spin([0.0, 0.55, 0.55, 0.0]));
            }
        } else {
            self.sound("defeat");
        }
        self.wait(600);
    }

    fn at(&self, id: PieceId) -> Vec2 {
        tile_centre(self.situation.position[id].tile)
    }

    fn wait(&mut self, length: Millis) -> &mut Self {
        self.now += length;
        self
    }

    fn event(&mut self, event: ScriptEvent) -> &mut Self {
        self.events.push((millis(self.now), event));
        self
    }

    /// Does something a little later, without waiting for it.
    fn after(&mut self, delay: Millis, action: impl FnOnce(&mut Self) -> &mut Self) -> &mut Self {
        let now = self.now;
        action(self.wait(delay));
        self.now = now;
        self
    }

    fn sound(&mut self, name: &str) -> &mut Self {
        self.event(ScriptEvent::Sound(name.into()))
    }

    fn cue(&mut self, subject: Subject, length: Millis, motion: impl Into<Motion>) -> &mut Self {
        let cue = Cue { subject, length: millis(length), motion: motion.into(), is_backwards: false };
        self.event(ScriptEvent::Cue(Box::new(cue)))
    }

    fn figure(&mut self, id: PieceId, length: Millis, glide: Glide) -> &mut Self {
        self.cue(Subject::Figure(id), length, glide)
    }

    fn body(&mut self, id: PieceId, length: Millis, motion: impl Into<Motion>) -> &mut Self {
        self.cue(Subject::Member(id, Member::Body), length, motion)
    }

    fn limb(&mut self, id: PieceId, limb: Limb, length: Millis, motion: Motion) -> &mut Self {
        self.cue(Subject::Member(id, Member::Limb(limb)), length, motion)
    }

    fn hop(&mut self, id: PieceId, height: f32, length: Millis) -> &mut Self {
        self.body(id, length, Glide::through([Vec2::ZERO]).arching(height))
    }

    fn shake(&mut self, strength: f32) -> &mut Self {
        let jolts = [(0.0, 0.0), (1.0, -0.7), (-0.8, 0.5), (0.5, 0.4), (-0.3, -0.3), (0.0, 0.0)];
        self.cue(Subject::Camera, 260, Glide::through(jolts.map(|jolt| Vec2::from(jolt) * strength)))
    }

    /// A picture that swells and fades.
    fn flash(&mut self, path: &str, at: Vec2, size: f32, length: Millis) -> &mut Self {
        let mark = Mark::picture(path, at, [size; 2], depth::EFFECTS);
        self.cue(Subject::Effect(mark), length, Motion::default().swell([0.4, 1.0]).fade_out())
    }

    /// Small things thrown out all round, each its own way and as far as `reach`.
    fn scatter(&mut self, path: &str, at: Vec2, count: u8, size: f32, reach: f32, length: Millis) -> &mut Self {
        let mut random = fastrand::Rng::with_seed(self.events.len() as u64);
        for index in 0..count {
            let way = Vec2::from_angle(TAU * (f32::from(index) + 0.7 * random.f32()) / f32::from(count));
            let end = at + way * Vec2::new(1.0, 0.6) * reach * (0.6 + 0.4 * random.f32());
            let flight =
                Glide::through([at, end]).arching(reach * (0.3 + 0.5 * random.f32())).eased(EaseFunction::QuadraticOut);
            let motion = Motion::from(flight).spin([0.0, -way.x * reach / 16.0]).fade_out();
            self.cue(Subject::Speck(Mark::picture(path, at, [size; 2], depth::EFFECTS + 0.5)), length, motion);
        }
        self
    }
}

fn between(from: Tile, to: Tile) -> Glide {
    Glide::through([tile_centre(from), tile_centre(to)])
}
