//! Sentries going from one state to another.

use super::Recorder;
use crate::rules::senses::Reaction;
use crate::rules::{Cause, Direction, PieceId, Side, Stance, Tile};

impl Recorder<'_> {
    /// All react to the board as it was, so that an alarm runs one link of the chain in a turn.
    pub(super) fn stir_sentries(&mut self) {
        let situation = self.situation();
        let sentries = situation.position.standing().filter(|(_, piece)| piece.stance.is_sentry());
        let reactions: Vec<_> = sentries.filter_map(|(id, _)| Some((id, situation.reaction(id)?))).collect();
        for (sentry, reaction) in reactions {
            match reaction {
                Reaction::Wake => self.wake(sentry),
                Reaction::Look(direction) => self.look(sentry, direction),
            }
        }
    }

    pub(super) fn wake(&mut self, piece: PieceId) {
        if self.piece(piece).stance.is_sentry() {
            self.beat(Cause::Stir { piece });
            self.set_stance(piece, Stance::Open);
        }
    }

    pub(super) fn lull(&mut self, piece: PieceId) {
        self.beat(Cause::Stir { piece });
        self.set_stance(piece, Stance::Asleep);
        self.set_order(piece, None);
    }

    pub(super) fn make_noise(&mut self, at: Tile) {
        let situation = self.situation();
        for id in situation.units(Side::Army).filter(|&id| situation.is_in_earshot(id, at)).collect::<Vec<_>>() {
            if let Some(direction) = self.piece(id).tile.toward(at) {
                self.look(id, direction);
            }
        }
    }

    fn look(&mut self, piece: PieceId, direction: Direction) {
        if self.piece(piece).stance == Stance::Asleep {
            self.beat(Cause::Stir { piece });
            self.set_stance(piece, Stance::Wary);
        } else if self.piece(piece).facing != direction {
            self.beat(Cause::Turned { piece });
        } else {
            return;
        }
        self.turn_enemy(piece, direction);
    }
}
