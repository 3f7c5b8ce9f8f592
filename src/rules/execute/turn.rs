//! End turn: hazards act, orders fire, sentries stir, reinforcements arrive, and the army plans again.

use super::Recorder;
use super::impacts::{Impact, KNOCK};
use crate::rules::planning::Plan;
use crate::rules::step::Many;
use crate::rules::{Cause, Change, Command, Fate, PieceId, Presence, Side, Trigger};

impl Recorder<'_> {
    pub(super) fn end_turn(&mut self) {
        self.close_turn();
        if self.situation().position.outcome().is_none() && self.situation().verdict().is_none() {
            self.begin_next_turn();
        }
    }

    pub(super) fn close_turn(&mut self) {
        for id in self.situation().position.ids() {
            self.set_off(id, Trigger::EndsTurn, &[]);
        }
        self.release_seized();
        self.hire_mercenaries();
        self.apply_hazards();
        self.carry_out_orders();
        self.stir_sentries();
        let situation = self.situation();
        if situation.position.turn() >= situation.setup.turns {
            self.decide(situation.final_verdict());
        } else if situation.verdict().is_none() {
            self.bring_reinforcements();
        }
    }

    fn bring_reinforcements(&mut self) {
        for piece in self.situation().announced().collect::<Vec<_>>() {
            let expected = self.piece(piece);
            if let Some(blocker) = self.situation().occupant(expected.tile) {
                self.beat(Cause::Blocked { piece, blocker });
                let impact = Impact { damage: KNOCK, struck: vec![expected.tile], ..Impact::default() };
                self.resolve(Fate::Slain(piece), impact);
            } else {
                self.beat(Cause::Arrive { piece });
                self.record(Change::Presence(piece, expected.presence, Presence::Standing));
                self.join_army(piece);
            }
        }
    }

    fn begin_next_turn(&mut self) {
        let turn = self.situation().position.turn();
        self.beat(Cause::NewTurn);
        self.record(Change::Turn(turn, turn.next()));
        for id in self.situation().position.ids() {
            self.refresh(id);
        }
        for actor in self.situation().units(Side::Army).collect::<Many<_>>() {
            self.follow(actor, self.situation().plan(actor));
        }
    }

    /// Walks an enemy to its place and gives it the next order, if it has a target.
    pub(in crate::rules) fn follow(&mut self, actor: PieceId, plan: Plan) {
        // An enemy that stays where it is has its Walk refused, which is all that it needs.
        let _ = self.perform(Side::Army, Command::Walk { to: plan.tile }.by(actor));
        self.beat(Cause::Aim { actor });
        self.turn(actor, plan.facing.unwrap_or(self.piece(actor).facing));
        if plan.fires {
            self.give_order(actor, self.situation().drill(actor));
        }
    }
}
