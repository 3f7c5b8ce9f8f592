//! What befalls an officer reaches everyone under him.

use super::Recorder;
use crate::rules::{Cause, Change, PieceId, Post, Rank, Side, Trait, Verb};

impl Recorder<'_> {
    /// Moves an officer's whole troop under a hero, by re-linking only those directly below him.
    pub(super) fn seize(&mut self, hero: PieceId, officer: PieceId) {
        let situation = self.situation();
        let troop: Vec<PieceId> = situation.troop(officer).collect();
        let subordinates: Vec<PieceId> = situation.subordinates(officer).collect();
        let newly_commanded = situation.side(officer) == Some(Side::Army);

        self.beat(Cause::Seize { hero, officer, troop: troop[..].into() });
        self.record(Change::Rank(officer, Rank::Officer, Rank::Stripped));
        self.note_use(Verb::Tally);
        for id in troop {
            self.set_order(id, None);
            if newly_commanded {
                self.refresh(id);
            }
        }
        for id in subordinates {
            self.set_post(id, Post { superior: Some(hero), taken_from: Some(officer) });
        }
    }

    /// Cancels the orders of a falling piece's troop, and hands it to his superior.
    pub(super) fn leave_troop_behind(&mut self, fallen: PieceId) {
        if !self.situation().is_under(fallen, Trait::Forger) {
            for id in self.situation().troop(fallen).collect::<Vec<_>>() {
                self.set_order(id, None);
            }
        }
        for id in self.situation().subordinates(fallen).collect::<Vec<_>>() {
            self.set_post(id, self.piece(fallen).post);
        }
    }

    pub(super) fn release_seized(&mut self) {
        let taken = self.situation().position.standing().filter(|(_, piece)| piece.post.taken_from.is_some());
        let taken: Vec<PieceId> = taken.map(|(id, _)| id).collect();
        if !taken.is_empty() {
            self.beat(Cause::Release);
        }
        for id in taken {
            self.join_army(id);
        }
    }

    pub(super) fn join_army(&mut self, id: PieceId) {
        self.set_post(id, Post { superior: self.situation().rightful_superior(id), taken_from: None });
    }
}
