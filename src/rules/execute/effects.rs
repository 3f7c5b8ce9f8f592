//! Damage, shoves, deaths and bursting kegs, always in that order.

use super::Recorder;
use crate::rules::{Cause, Change, Damage, Direction, Fate, Health, PieceId, Presence, Push, Role, Terrain, Tile};

/// What a collision, a bursting keg and a blocked reinforcement each deal.
pub(super) const KNOCK: Damage = Damage(1);

#[derive(Default)]
pub(super) struct Effect {
    pub damage: Damage,
    pub struck: Vec<Tile>,
    pub thrusts: Vec<Thrust>,
}

/// An attempt to move whatever is on one tile to another.
#[derive(Clone, Copy)]
pub(super) struct Thrust {
    pub push: Push,
    pub at: Tile,
    pub direction: Direction,
    pub to: Tile,
}

impl Thrust {
    pub fn shove(at: Tile, direction: Direction) -> Self {
        Self { push: Push::Shove, at, direction, to: at.next(direction) }
    }

    pub fn outwards(centre: Tile) -> Vec<Self> {
        Direction::ALL.iter().map(|&direction| Self::shove(centre.next(direction), direction)).collect()
    }
}

impl Recorder<'_> {
    /// Plays out an effect and every keg that it sets off. The damage joins the current beat.
    pub(super) fn resolve(&mut self, culprit: PieceId, effect: Effect) {
        let mut lit_kegs = Vec::new();
        self.land(culprit, effect, &mut lit_kegs);
        let mut next = 0;
        while let Some(&keg) = lit_kegs.get(next) {
            next += 1;
            if self.piece(keg).is_standing() {
                let at = self.piece(keg).tile;
                self.beat(Cause::Burst { keg, at });
                self.record(Change::Presence(keg, Presence::Standing, Presence::Fallen(Fate::Slain(culprit))));
                let struck = Direction::ALL.iter().map(|&side| at.next(side)).collect();
                self.land(culprit, Effect { damage: KNOCK, struck, thrusts: Thrust::outwards(at) }, &mut lit_kegs);
            }
        }
    }

    fn land(&mut self, culprit: PieceId, effect: Effect, lit_kegs: &mut Vec<PieceId>) {
        for tile in effect.struck {
            self.hurt(tile, effect.damage, lit_kegs);
        }
        for thrust in effect.thrusts {
            self.thrust(thrust, lit_kegs);
        }
        self.remove_dead(culprit);
    }

    fn hurt(&mut self, tile: Tile, damage: Damage, lit_kegs: &mut Vec<PieceId>) {
        let Some(id) = self.view().occupant(tile).filter(|_| damage > Damage(0)) else { return };
        let health = self.piece(id).health;
        self.record(Change::Health(id, health, health.after(damage)));
        if self.view().role(id) == Role::Keg {
            lit_kegs.push(id);
        }
    }

    fn thrust(&mut self, Thrust { push, at, direction, to }: Thrust, lit_kegs: &mut Vec<PieceId>) {
        let Some(piece) = self.view().movable_at(at) else { return };
        match self.view().terrain(to) {
            None => self.beat(Cause::Stopped { piece, at, direction }),
            Some(terrain) if terrain.is_solid() || self.view().occupant(to).is_some() => {
                self.beat(Cause::Stopped { piece, at, direction });
                self.hurt(at, KNOCK, lit_kegs);
                self.hurt(to, KNOCK, lit_kegs);
            }
            Some(_) => {
                self.beat(Cause::Pushed { piece, push, from: at, to });
                self.place(piece, to);
            }
        }
    }

    fn remove_dead(&mut self, culprit: PieceId) {
        for id in self.view().position.ids() {
            let (piece, view) = (self.piece(id), self.view());
            let fate = if !piece.is_standing() {
                continue;
            } else if view.terrain(piece.tile) == Some(Terrain::Water) {
                Fate::Drowned
            } else if piece.health == Health(0) && view.role(id) != Role::Keg {
                Fate::Slain(culprit)
            } else {
                continue;
            };
            self.beat(Cause::Fall { piece: id });
            self.leave_troop_behind(id);
            self.set_order(id, None);
            self.record(Change::Presence(id, Presence::Standing, Presence::Fallen(fate)));
        }
    }
}
