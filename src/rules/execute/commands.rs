//! What each of a unit's commands does. All have been checked by the time they get here.

use super::Recorder;
use super::effects::{Effect, Thrust};
use crate::rules::{Cause, Change, Direction, Kit, PieceId, Push, Stance, Tile};

impl Recorder<'_> {
    pub(super) fn walk(&mut self, actor: PieceId, to: Tile) {
        let path = self.view().routes(actor).path_to(to);
        let last_step = path.iter().rev().nth(1).and_then(|before| before.toward(to));
        self.beat(Cause::Walk { actor, path });
        self.travel(actor, to, last_step);
    }

    pub(super) fn jump(&mut self, actor: PieceId, to: Tile) {
        let view = self.view();
        let from = view.position[actor].tile;
        let Some(direction) = from.toward(to) else { return };
        let crossed = view.setup.ground.ray(from, direction).take_while(|&tile| tile != to);
        let is_foe = |&id: &PieceId| view.side(id).is_some() && view.side(id) != view.side(actor);
        let foes: Vec<PieceId> = crossed.filter_map(|tile| view.occupant(tile)).filter(is_foe).collect();

        self.beat(Cause::Jump { actor, from, to });
        self.travel(actor, to, Some(direction));
        for foe in foes {
            self.turn(foe, direction);
        }
    }

    pub(super) fn dash(&mut self, actor: PieceId, direction: Direction) {
        let to = self.view().dash_end(actor, direction);
        self.beat(Cause::Dash { actor, from: self.piece(actor).tile, to });
        self.travel(actor, to, Some(direction));

        let met = to.next(direction);
        if let Some(officer) = self.view().occupant(met).filter(|&id| self.view().would_seize(actor, id, direction)) {
            self.seize(actor, officer);
        }
        self.resolve(actor, Effect { thrusts: vec![Thrust::shove(met, direction)], ..Effect::default() });
    }

    pub(super) fn fire(&mut self, actor: PieceId, direction: Direction) {
        let view = self.view();
        let Some((weapon_id, weapon)) = view.weapon_in_hand(actor) else { return };
        let from = view.position[actor].tile;
        let strike = view.strike(actor, weapon.reach, from, direction);
        let thrusts =
            weapon.push.iter().flat_map(|&push| strike.struck.iter().flat_map(move |&at| thrusts(push, from, at)));
        let effect =
            Effect { damage: view.damage(actor, weapon), thrusts: thrusts.collect(), struck: strike.struck.clone() };

        self.beat(Cause::Fire { actor, weapon: weapon_id, direction, from, to: strike.end, struck: strike.struck });
        self.set_order(actor, None);
        self.turn(actor, direction);
        self.spend(actor, |spent| spent.struck = true);
        self.leave_prowl(actor);
        self.resolve(actor, effect);
    }

    pub(super) fn switch_weapon(&mut self, actor: PieceId) {
        let kit = self.piece(actor).kit;
        self.beat(Cause::SwitchWeapon { actor });
        self.record(Change::Kit(actor, kit, Kit { hand: kit.hand ^ 1, ..kit }));
    }

    pub(super) fn change_form(&mut self, actor: PieceId) {
        let kit = self.piece(actor).kit;
        self.beat(Cause::ChangeForm { actor });
        self.record(Change::Kit(actor, kit, Kit { form: kit.form ^ 1, hand: 0 }));
        self.spend(actor, |spent| spent.changed_form = true);
    }

    pub(super) fn prowl(&mut self, actor: PieceId) {
        self.beat(Cause::Prowl { actor });
        match self.piece(actor).stance {
            Stance::Prowling => self.leave_prowl(actor),
            Stance::Open => {
                self.record(Change::Stance(actor, Stance::Open, Stance::Prowling));
                self.spend(actor, |spent| spent.struck = true);
            }
        }
    }

    fn leave_prowl(&mut self, actor: PieceId) {
        if self.piece(actor).stance == Stance::Prowling {
            self.record(Change::Stance(actor, Stance::Prowling, Stance::Open));
            self.spend(actor, |spent| spent.left_prowl = true);
        }
    }

    fn travel(&mut self, actor: PieceId, to: Tile, facing: Option<Direction>) {
        self.place(actor, to);
        if let Some(direction) = facing {
            self.turn(actor, direction);
        }
        self.spend(actor, |spent| spent.moved = true);
    }
}

/// How a weapon fired from `from` moves things, having struck `at`.
fn thrusts(push: Push, from: Tile, at: Tile) -> Vec<Thrust> {
    let Some(away) = from.toward(at) else { return Vec::new() };
    let back = away.opposite();
    match push {
        Push::Shove => vec![Thrust::shove(at, away)],
        Push::Pull => vec![Thrust { push, at, direction: back, to: at.next(back) }],
        Push::Throw => vec![Thrust { push, at, direction: back, to: from.next(back) }],
        Push::Scatter => Thrust::outwards(at),
    }
}
