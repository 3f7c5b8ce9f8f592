//! Orders that are changed after they were given: by a weapon, an echo or a wound.

use super::Recorder;
use crate::rules::{Cause, Command, Deed, Drill, Fate, Order, PieceId, Side, Tile, Trait, Trigger};

impl Recorder<'_> {
    pub(super) fn hasten(&mut self, piece: PieceId) {
        let Some(own) = self.piece(piece).order else { return };
        let others = || self.situation().orders().filter(|order| order.actor != piece);
        let first = others().min_by_key(|order| order.number).filter(|first| first.number < own.number);
        let Some(other) = first.or_else(|| others().max_by_key(|order| order.number)) else { return };
        self.beat(Cause::Rewritten { piece });
        self.set_order(piece, Some(Order { number: other.number, ..own }));
        self.set_order(other.actor, Some(Order { number: own.number, ..other }));
    }

    pub(super) fn copy_first_order(&mut self, target: PieceId) {
        let situation = self.situation();
        let Some(first) = situation.orders().min_by_key(|order| order.number) else { return };
        let troop = situation.troop(target).filter(|_| situation.wields(target, Trait::Lockstep));
        let awake = std::iter::once(target).chain(troop).filter(|&id| !situation.position[id].stance.is_sentry());
        for piece in awake.collect::<Vec<_>>() {
            self.beat(Cause::Rewritten { piece });
            self.turn_enemy(piece, first.direction);
            self.give_order(piece, first.drill);
        }
    }

    /// Makes the command that a hero has just carried out, from a tile, the order of every echo.
    pub(super) fn echo(&mut self, hero: PieceId, from: Tile, command: Command) {
        let situation = self.situation();
        let is_listening = |&id: &PieceId| {
            situation.has(id, Trait::Echo)
                && situation.side(id) == Some(Side::Army)
                && !situation.position[id].stance.is_sentry()
        };
        let echoes: Vec<PieceId> = situation.position.standing().map(|(id, _)| id).filter(is_listening).collect();
        let longer_side = |to: Tile| from.column.abs_diff(to.column).max(from.row.abs_diff(to.row));
        let (deed, direction) = match command {
            Command::Walk { to } => (Deed::March(longer_side(to)), from.toward(to)),
            Command::Jump { to } => (Deed::Leap(longer_side(to)), from.toward(to)),
            Command::Dash { direction } => (Deed::Dash(situation.movement(hero).dash), Some(direction)),
            Command::Fire { direction } => (Deed::Fire, Some(direction)),
            Command::SwitchWeapon | Command::ChangeForm | Command::Prowl | Command::EndTurn => return,
        };
        let Some(direction) = direction else { return };
        for piece in echoes {
            self.beat(Cause::Rewritten { piece });
            self.turn(piece, direction);
            self.give_order(piece, Drill::of(deed));
        }
    }

    /// What an enemy does about a wound that he has survived.
    pub(super) fn answer_wound(&mut self, piece: PieceId, fate: Fate) {
        self.set_off(piece, Trigger::IsWounded, &[]);
        if !self.piece(piece).is_standing() || !self.situation().role(piece).is_enemy() {
            return;
        }
        self.wake(piece);
        if self.situation().has(piece, Trait::Changeling) && self.situation().kind(piece).forms.len() > 1 {
            self.change_form(piece);
            if self.piece(piece).order.is_some() {
                self.give_order(piece, self.situation().drill(piece));
            }
        }
        if self.situation().has(piece, Trait::Proud)
            && self.situation().side(piece) == Some(Side::Army)
            && let Fate::Slain(attacker) = fate
            && let Some(direction) = self.piece(piece).tile.toward(self.piece(attacker).tile)
        {
            self.beat(Cause::Turned { piece });
            self.turn_enemy(piece, direction);
            if self.piece(piece).order.is_none() {
                self.give_order(piece, self.situation().drill(piece));
            }
        }
    }
}
