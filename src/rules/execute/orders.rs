//! Giving an enemy an order, and carrying it out deed by deed.

use super::Recorder;
use super::impacts::Impact;
use crate::rules::{Cause, Command, Deed, Drill, Fate, Order, OrderNumber, PieceId, Side, Trait};

impl Recorder<'_> {
    /// Aimed the way that he faces. It takes the place of any that he has, or else comes last.
    pub(super) fn give_order(&mut self, actor: PieceId, drill: Drill) {
        let piece = self.piece(actor);
        let last = self.situation().orders().map(|order| order.number.0).max().unwrap_or(0);
        let number = piece.order.map_or(OrderNumber(last.saturating_add(1)), |order| order.number);
        self.set_order(actor, Some(Order { number, actor, direction: piece.facing, drill }));
    }

    /// The next is looked up afresh each time, because one order can cancel another, or give rise to one.
    pub(super) fn carry_out_orders(&mut self) {
        while let Some(order) = self.situation().orders().min_by_key(|order| order.number) {
            self.carry_out(order);
        }
    }

    pub(super) fn carry_out(&mut self, order: Order) {
        let Order { actor, drill, .. } = order;
        if !self.may_react() || (drill.is_plain() && !self.can_fire(actor)) {
            self.beat(Cause::Aim { actor });
            self.set_order(actor, None);
            return;
        }
        if !drill.is_plain() || self.piece(actor).spent.struck {
            self.beat(Cause::Obey { actor });
            self.set_order(actor, None);
        }
        self.follow_drill(actor, drill);
        if self.situation().is_under(actor, Trait::Drum) {
            self.follow_drill(actor, drill);
        }
    }

    /// Each deed goes the way that he faces by then, so whatever turns him re-aims the rest.
    fn follow_drill(&mut self, actor: PieceId, drill: Drill) {
        for deed in drill.deeds() {
            let before = self.piece(actor);
            if !before.is_standing() {
                return;
            }
            match deed {
                Deed::March(tiles) => self.march(actor, tiles),
                Deed::Leap(tiles) => self.leap(actor, tiles),
                Deed::Dash(tiles) => self.dash(actor, before.facing, tiles),
                Deed::Fire => {
                    self.spend(actor, |spent| spent.struck = false);
                    // An earlier deed can leave no room for a shot, which is then simply refused.
                    let _ = self.perform(Side::Army, Command::Fire { direction: before.facing }.by(actor));
                }
            }
            if self.piece(actor).tile != before.tile {
                self.heed_waymark(actor);
            }
        }
    }

    fn can_fire(&self, actor: PieceId) -> bool {
        let situation = self.situation();
        let is_free_to = situation.position.outcome().is_none() && situation.side(actor) == Some(Side::Army);
        is_free_to && situation.check_aim(actor, self.piece(actor).facing).is_ok()
    }

    fn march(&mut self, actor: PieceId, tiles: u8) {
        let piece = self.piece(actor);
        let path = self.situation().march_path(actor, piece.tile, piece.facing, tiles);
        let [.., before, last] = path[..] else { return };
        self.beat(Cause::Walk { actor, path });
        self.place(actor, last);
        self.turn(actor, before.toward(last).unwrap_or(piece.facing));
        self.resolve(Fate::Drowned, Impact::default());
    }

    fn leap(&mut self, actor: PieceId, tiles: u8) {
        let piece = self.piece(actor);
        self.jump(actor, self.situation().leap_end(actor, piece.tile, piece.facing, tiles));
        self.resolve(Fate::Drowned, Impact::default());
    }
}
