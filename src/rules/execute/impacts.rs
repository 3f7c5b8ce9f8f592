//! Damage, pushes, deaths, and whatever those set off, always in that order.

use super::Recorder;
use super::pushes::PushAttempt;
use crate::rules::step::Few;
use crate::rules::{Cause, Change, Damage, Direction, Fate, Health, PieceId, Presence, Role, Side, Tile, Trait};

/// What a collision, a burst, flames and a blocked reinforcement each deal.
pub(super) const KNOCK: Damage = Damage(1);

#[derive(Default)]
pub(super) struct Impact {
    pub damage: Damage,
    pub struck: Vec<Tile>,
    pub attempts: Vec<PushAttempt>,
}

/// What an impact has set going, each in the order in which it was hit.
pub(super) struct Fallout {
    /// What befalls those whom it fells.
    pub fate: Fate,
    /// The kegs, sappers and gongs that are to go off.
    triggered: Vec<PieceId>,
    wounded: Few<PieceId>,
    /// Those who are to carry out their orders, once all else has settled.
    pub provoked: Vec<PieceId>,
}

impl Recorder<'_> {
    /// Plays out an impact and all that it sets off. The damage joins the current beat.
    pub(super) fn resolve(&mut self, fate: Fate, impact: Impact) {
        let mut fallout = Fallout { fate, triggered: Vec::new(), wounded: Few::new(), provoked: Vec::new() };
        self.land(impact, &mut fallout);
        let mut next = 0;
        while let Some(&id) = fallout.triggered.get(next) {
            let is_repeat = fallout.triggered[..next].contains(&id);
            next += 1;
            match (self.situation().role(id), self.piece(id).presence) {
                _ if is_repeat => {}
                (Role::Gong, _) => self.ring(id),
                (_, Presence::Fallen(Fate::Drowned)) => {}
                (_, presence) => {
                    let at = self.piece(id).tile;
                    self.beat(Cause::Burst { keg: id, at });
                    self.record(Change::Presence(id, presence, Presence::Fallen(fate)));
                    let struck = Direction::ALL.iter().map(|&side| at.next(side)).collect();
                    let blast = Impact { damage: KNOCK, struck, attempts: PushAttempt::outwards(at) };
                    self.land(blast, &mut fallout);
                }
            }
        }
        for id in fallout.wounded {
            self.answer_wound(id, fate);
        }
        for id in fallout.provoked {
            if let Some(order) = self.piece(id).order {
                self.carry_out(order);
            }
        }
    }

    fn land(&mut self, impact: Impact, fallout: &mut Fallout) {
        for tile in impact.struck {
            self.hurt(tile, impact.damage, fallout);
        }
        for attempt in impact.attempts {
            self.push(attempt, fallout);
        }
        self.remove_dead(fallout);
    }

    /// Even a blow of no damage rings a gong.
    pub(super) fn hurt(&mut self, tile: Tile, damage: Damage, fallout: &mut Fallout) {
        let Some(id) = self.situation().occupant(tile).map(|id| self.situation().wound_bearer(id)) else { return };
        let role = self.situation().role(id);
        let health = self.piece(id).health;
        if role == Role::Gong || (role == Role::Keg && damage > Damage(0)) {
            fallout.triggered.push(id);
        }
        if role == Role::Gong || damage == Damage(0) || !self.situation().can_wound(fallout.fate, id) {
            return;
        }
        self.record(Change::Health(id, health, health.after(damage)));
        if !fallout.wounded.contains(&id) {
            fallout.wounded.push(id);
        }
    }

    fn ring(&mut self, gong: PieceId) {
        self.beat(Cause::Ring { gong });
        let at = self.piece(gong).tile;
        for id in self.situation().units(Side::Army).collect::<Vec<_>>() {
            if let Some(direction) = self.piece(id).tile.line_to(at) {
                self.turn_enemy(id, direction);
            }
        }
    }

    fn remove_dead(&mut self, fallout: &mut Fallout) {
        for id in self.situation().position.ids() {
            let situation = self.situation();
            let piece = &situation.position[id];
            if !piece.is_standing() {
                continue;
            }
            let fate = if !situation.bears(id, piece.tile) {
                Fate::Drowned
            } else if piece.health == Health(0) && situation.role(id) != Role::Keg {
                fallout.fate
            } else {
                continue;
            };
            if situation.has(id, Trait::Volatile) {
                fallout.triggered.push(id);
            }
            self.beat(Cause::Fall { piece: id });
            self.leave_troop_behind(id);
            self.set_order(id, None);
            self.record(Change::Presence(id, Presence::Standing, Presence::Fallen(fate)));
        }
    }
}
