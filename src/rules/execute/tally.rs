//! What befalls an officer reaches everyone under him.

use super::Recorder;
use crate::rules::{Army, Cause, Change, PieceId, Post, Rank, Side, Trait, Verb};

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
            self.set_post(id, Post { superior: Some(hero), taken_from: Some(officer), is_held: false });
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
        let taken: Vec<_> = taken.map(|(id, _)| (id, self.situation().host_for(id))).collect();
        if !taken.is_empty() {
            self.beat(Cause::Release);
        }
        for (id, host) in taken {
            match host {
                Some(officer) => self.enlist(id, self.piece(officer).army, Some(officer)),
                None => self.release(id),
            }
        }
    }

    fn release(&mut self, id: PieceId) {
        let post = self.piece(id).post;
        match post.superior.filter(|&hero| self.situation().has(hero, Trait::Holds) && !post.is_held) {
            Some(hero) => {
                self.credit(hero, Trait::Holds);
                self.set_post(id, Post { is_held: true, ..post });
            }
            None => self.join_army(id),
        }
    }

    pub(super) fn hire_mercenaries(&mut self) {
        for id in self.situation().position.ids() {
            if self.situation().has(id, Trait::Mercenary)
                && self.piece(id).is_standing()
                && let Some(officer) = self.situation().paymaster(id)
                && self.piece(id).post.superior != Some(officer)
            {
                self.enlist(id, self.piece(officer).army, Some(officer));
            }
        }
    }

    /// Puts an enemy, with his whole troop, in an army.
    pub(super) fn enlist(&mut self, piece: PieceId, army: Army, superior: Option<PieceId>) {
        self.beat(Cause::Enlist { piece });
        self.set_post(piece, Post::under(superior));
        for id in self.situation().troop(piece).chain([piece]).collect::<Vec<_>>() {
            self.record(Change::Army(id, self.piece(id).army, army));
        }
    }

    pub(super) fn join_army(&mut self, id: PieceId) {
        self.set_post(id, Post::under(self.situation().rightful_superior(id)));
    }
}
