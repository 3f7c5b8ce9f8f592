//! What each kind of beat looks like as it begins, and as it lands.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::animation::{Clock, Effect, Fade, Glide, Swell, Topple};
use crate::art::palette;
use crate::battle::art;
use crate::battle::board::{FIGURE_LIFT, Figure, Mark, Scribe, TILE, body, depth, heading, tile_centre};
use crate::profile::Settings;
use crate::rules::{
    Beat, Cause, Change, Direction, Fate, PieceId, Position, Presence, Push, Reach, Role, Terrain, Tile, View, Weapon,
};

/// From a tile's centre to the height at which things fly and hit.
const CHEST: Vec2 = Vec2::new(0.0, 6.0);

#[derive(SystemParam)]
pub(super) struct Stage<'w, 's> {
    scribe: Scribe<'w, 's>,
    figures: Query<'w, 's, (Entity, &'static Figure)>,
    effects: Query<'w, 's, Entity, With<Effect>>,
    settings: Res<'w, Settings>,
    /// How long ago what is now being staged should have begun.
    lateness: Local<'s, Duration>,
}

impl Stage<'_, '_> {
    pub fn clear(&mut self) {
        for effect in &self.effects {
            self.scribe.commands.entity(effect).try_despawn();
        }
        for (figure, _) in &self.figures {
            self.scribe.commands.entity(figure).remove::<(Clock, Glide)>();
        }
    }

    pub fn slide_back(&mut self, left: &Position, reached: &Position) {
        *self.lateness = Duration::ZERO;
        for (id, piece) in reached.standing().filter(|&(id, piece)| left[id].tile != piece.tile) {
            self.glide(id, 130, Glide { ease: EaseFunction::QuadraticOut, ..between(left[id].tile, piece.tile) });
        }
    }

    /// Starts a beat's motion, and says how long it is until its changes should show.
    pub fn begin(&mut self, beat: &Beat, before: View, lateness: Duration) -> Duration {
        *self.lateness = lateness;
        let at = |id: PieceId| tile_centre(before.position[id].tile);
        let millis = match beat.cause {
            Cause::Walk { actor, ref path } => {
                let steps = path.len().saturating_sub(1);
                self.glide(
                    actor,
                    95 * steps as u64,
                    Glide { arc: 5.0, hops: steps as f32, ..Glide::through(path.iter().copied().map(tile_centre)) },
                )
            }
            Cause::Jump { actor, from, to } => self.glide(actor, 360, Glide { arc: 62.0, ..between(from, to) }),
            Cause::Dash { actor, from, to } => {
                self.flash(art::PUFF, tile_centre(from) - CHEST, 44.0, 350);
                self.glide(
                    actor,
                    60 + 45 * u64::from(from.distance(to)),
                    Glide { ease: EaseFunction::QuadraticIn, ..between(from, to) },
                )
            }
            Cause::Fire { actor, weapon, direction, from, to, ref struck }
                if before.setup.definitions[weapon].reach == Reach::Charge =>
            {
                let halt = if struck.is_empty() { to } else { to.next(direction.opposite()) };
                self.flash(art::PUFF, tile_centre(from) - CHEST, 54.0, 350);
                self.glide(
                    actor,
                    160 + 60 * u64::from(from.distance(to)),
                    Glide { ease: EaseFunction::QuadraticIn, ..between(from, halt) },
                )
            }
            Cause::Fire { actor, weapon, direction, from, to, .. } => {
                self.shoot(actor, &before.setup.definitions[weapon], direction, from, to)
            }
            Cause::Pushed { piece, push: Push::Throw | Push::Swap, from, to } => {
                self.glide(piece, 340, Glide { arc: 70.0, ..between(from, to) })
            }
            Cause::Pushed { piece, from, to, .. } if before.terrain(to) == Some(Terrain::Ice) => {
                self.glide(piece, 80, between(from, to))
            }
            Cause::Pushed { piece, from, to, .. } => {
                self.glide(piece, 150, Glide { ease: EaseFunction::QuadraticOut, ..between(from, to) })
            }
            Cause::Stopped { piece, at, direction } => {
                self.glide(piece, 150, lunge(at, heading(direction) * TILE * 0.3))
            }
            Cause::Seize { hero, officer, ref troop } => {
                let tally = Mark::picture(art::TALLY, at(officer), [54.0, 36.0], depth::EFFECTS);
                self.fly(tally, 480, Glide { arc: 60.0, ..Glide::through([at(officer), at(hero) + 40.0 * Vec2::Y]) });
                troop.iter().for_each(|&soldier| self.flash(art::SHOCK, at(soldier), 80.0, 700));
                480
            }
            Cause::Burst { at, .. } => {
                self.flash(art::BLAST, tile_centre(at) + CHEST, 170.0, 480);
                130
            }
            Cause::ChangeForm { actor } | Cause::Prowl { actor } | Cause::Arrive { piece: actor } => {
                self.flash(art::PUFF, at(actor) + FIGURE_LIFT, 100.0, 420);
                130
            }
            Cause::Blocked { blocker, .. } => {
                self.glide(blocker, 260, Glide { arc: 14.0, ..Glide::through([at(blocker)]) })
            }
            Cause::Parried { piece } => {
                self.flash(art::PARRY, at(piece) + heading(before.position[piece].facing) * TILE * 0.35, 70.0, 380);
                200
            }
            Cause::Turned { piece } => self.glide(piece, 200, Glide { arc: 12.0, ..Glide::through([at(piece)]) }),
            Cause::Ring { gong } => {
                [(150.0, 450), (420.0, 700)]
                    .into_iter()
                    .for_each(|(size, millis)| self.flash(art::SHOCK, at(gong) + FIGURE_LIFT, size, millis));
                380
            }
            Cause::Burn { ref tiles } => {
                tiles
                    .iter()
                    .for_each(|&tile| self.flash(art::FLAMES, tile_centre(tile) + 2.0 * FIGURE_LIFT, 120.0, 560));
                420
            }
            Cause::Fall { .. } => 110,
            Cause::Aim { .. } => 70,
            Cause::Release => 150,
            Cause::NewTurn => 300,
            Cause::Verdict => 700,
            Cause::SwitchWeapon { .. } => 0,
        };
        Duration::from_millis(millis)
    }

    /// Shows what a beat did: wounds and deaths.
    pub fn land(&mut self, beat: &Beat, before: View, lateness: Duration) {
        *self.lateness = lateness;
        for &change in &beat.changes {
            match change {
                Change::Health(id, from, to) => self.wound(tile_centre(before.position[id].tile), from.lost_by(to).0),
                Change::Presence(id, Presence::Standing, Presence::Fallen(fate)) => self.fall(before, id, fate),
                _ => {}
            }
        }
    }

    fn shoot(&mut self, actor: PieceId, weapon: &Weapon, direction: Direction, from: Tile, to: Tile) -> u64 {
        let (start, end, way) = (tile_centre(from) + CHEST, tile_centre(to) + CHEST, heading(direction));
        let (millis, arc, recoil) = match weapon.reach {
            Reach::Around => {
                self.flash(&weapon.effect, start, 220.0, 420);
                return self.glide(actor, 200, Glide { arc: 12.0, ..Glide::through([tile_centre(from)]) });
            }
            Reach::Thrust(_) | Reach::Charge => (260, 0.0, 20.0),
            Reach::Line => (200 + 45 * u64::from(from.distance(to)), 0.0, -7.0),
            Reach::Lob(_) => (480, 90.0, -7.0),
        };
        let missile = Mark::picture(&weapon.effect, start, [54.0; 2], depth::EFFECTS).pointing(way);
        self.fly(
            missile,
            millis,
            Glide { arc, ease: EaseFunction::SineIn, ..Glide::through([start + way * 14.0, end]) },
        );
        self.glide(actor, millis, lunge(from, way * recoil))
    }

    fn wound(&mut self, at: Vec2, damage: u8) {
        self.flash(art::SPARK, at + CHEST, 64.0, 260);
        let at = at + 26.0 * Vec2::Y;
        let rise = Glide { ease: EaseFunction::CubicOut, ..Glide::through([at, at + 26.0 * Vec2::Y]) };
        let tag = Mark::picture(art::TAG, at, [38.0, 26.0], depth::EFFECTS + 1.0).tinted(palette::DEEP_VERMILION);
        for mark in [tag, Mark::text(format!("−{damage}"), at, 18.0, depth::EFFECTS + 2.0)] {
            self.effect(&mark, 800, rise.clone()).insert(Fade);
        }
    }

    fn fall(&mut self, before: View, id: PieceId, fate: Fate) {
        let at = tile_centre(before.position[id].tile) + FIGURE_LIFT;
        let corpse = body(before, id).placed(at, depth::GHOSTS);
        match (fate, before.role(id)) {
            (Fate::Drowned, _) => {
                self.effect(&corpse, 420, (Glide::through([at, at - 24.0 * Vec2::Y]), Swell(1.0, 0.45))).insert(Fade);
                self.flash(art::SPLASH, at - CHEST, 96.0, 600);
            }
            (_, Role::Keg) => {}
            (_, Role::House) => self.flash(art::PUFF, at, 110.0, 650),
            (Fate::Slain(_) | Fate::Burnt, _) => {
                let tumble = Glide { arc: 16.0, ..Glide::through([at, at + Vec2::new(10.0, -18.0)]) };
                self.effect(&corpse, 600, (tumble, Topple(-1.5))).insert(Fade);
            }
        }
    }

    fn glide(&mut self, id: PieceId, millis: u64, glide: Glide) -> u64 {
        if let Some((figure, _)) =
            self.figures.iter().find(|(_, figure)| figure.0 == id && !self.settings.reduced_motion)
        {
            self.scribe
                .commands
                .entity(figure)
                .insert((Clock::new(Duration::from_millis(millis), *self.lateness), glide));
        }
        millis
    }

    /// A picture that swells and fades.
    fn flash(&mut self, path: &str, at: Vec2, size: f32, millis: u64) {
        const FIRST_SCALE: f32 = 0.4;
        let small =
            Transform::from_translation(at.extend(depth::EFFECTS)).with_scale(Vec3::new(FIRST_SCALE, FIRST_SCALE, 1.0));
        self.effect(&Mark::picture(path, at, [size; 2], depth::EFFECTS), millis, (small, Swell(FIRST_SCALE, 1.0)))
            .insert(Fade);
    }

    /// With reduced motion, it shows where it would land.
    fn fly(&mut self, mark: Mark, millis: u64, flight: Glide) {
        let at = flight.path.last().copied().filter(|_| self.settings.reduced_motion).unwrap_or(mark.at);
        self.effect(&mark.placed(at, depth::EFFECTS), millis, flight);
    }

    /// With reduced motion it goes without `motion`, and stays as it was put.
    fn effect(&mut self, mark: &Mark, millis: u64, motion: impl Bundle) -> EntityCommands<'_> {
        let (board, clock) = (self.scribe.board.0, Clock::new(Duration::from_millis(millis), *self.lateness));
        let moves = !self.settings.reduced_motion;
        let mut effect = self.scribe.draw(mark, board);
        effect.insert((Effect, clock)).insert_if(motion, || moves);
        effect
    }
}

fn between(from: Tile, to: Tile) -> Glide {
    Glide::through([tile_centre(from), tile_centre(to)])
}

fn lunge(from: Tile, reach: Vec2) -> Glide {
    Glide::through([tile_centre(from), tile_centre(from) + reach, tile_centre(from)])
}
