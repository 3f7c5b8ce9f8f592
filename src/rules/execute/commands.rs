//! What each of a unit's commands does. All have been checked by the time they get here.

use super::Recorder;
use super::impacts::Impact;
use super::pushes::PushAttempt;
use crate::rules::{Cause, Change, Direction, Fate, Kit, PieceId, Reach, Side, Stance, Tile, Trait};

impl Recorder<'_> {
    pub(super) fn walk(&mut self, actor: PieceId, to: Tile) {
        let Some(path) = self.situation().path(actor, to) else { return };
        let last_step = path.iter().rev().nth(1).and_then(|before| before.toward(to));
        self.beat(Cause::Walk { actor, path });
        self.travel(actor, to, last_step);
    }

    pub(super) fn jump(&mut self, actor: PieceId, to: Tile) {
        let situation = self.situation();
        let from = situation.position[actor].tile;
        let Some(direction) = from.toward(to) else { return };
        let crossed = situation.setup.ground.ray(from, direction).take_while(|&tile| tile != to);
        let is_foe = |&id: &PieceId| situation.side(id) == Some(Side::Army);
        let foes: Vec<PieceId> = crossed.filter_map(|tile| situation.occupant(tile)).filter(is_foe).collect();

        self.beat(Cause::Jump { actor, from, to });
        self.travel(actor, to, Some(direction));
        for foe in foes {
            self.turn_enemy(foe, direction);
        }
    }

    pub(super) fn dash(&mut self, actor: PieceId, direction: Direction, tiles: u8) {
        let to = self.situation().run_end(actor, self.piece(actor).tile, direction, tiles);
        self.beat(Cause::Dash { actor, from: self.piece(actor).tile, to });
        self.travel(actor, to, Some(direction));

        let met = to.next(direction);
        if let Some(officer) = self.situation().occupant(met)
            && self.situation().would_seize(actor, officer, direction)
        {
            if self.piece(officer).facing == direction.opposite() {
                self.credit(actor, Trait::Brazen);
            }
            self.seize(actor, officer);
        }
        match self.situation().parrier_at(met, direction) {
            Some(piece) => self.beat(Cause::Parried { piece }),
            None => {
                let attempts = vec![PushAttempt::shove(met, direction)];
                self.resolve(Fate::Slain(actor), Impact { struck: vec![met], attempts, ..Impact::default() });
            }
        }
    }

    pub(super) fn fire(&mut self, actor: PieceId, direction: Direction) {
        let situation = self.situation();
        let Some((weapon_id, weapon)) = situation.weapon_in_hand(actor) else { return };
        let from = situation.position[actor].tile;
        let strike = situation.strike(actor, weapon.reach, from, direction);

        let parrier =
            situation.parrier_at(strike.end, direction).filter(|&id| weapon.reach.can_be_parried() && id != actor);
        let struck: Vec<Tile> =
            strike.struck.iter().copied().filter(|&at| parrier.is_none() || at != strike.end).collect();
        let attempts = match weapon.push {
            Some(push) => struck.iter().flat_map(|&at| PushAttempt::of_weapon(push, from, at)).collect(),
            None => Vec::new(),
        };
        let impact = Impact { damage: situation.damage(actor, weapon), struck, attempts };
        let halt = match weapon.reach {
            Reach::Charge if strike.struck.is_empty() => strike.end,
            Reach::Charge => strike.end.next(direction.opposite()),
            _ => from,
        };
        let ignites = weapon.ignites && parrier.is_none();

        self.beat(Cause::Fire { actor, weapon: weapon_id, direction, from, to: strike.end, struck: strike.struck });
        self.place(actor, halt);
        self.set_order(actor, None);
        self.turn(actor, direction);
        self.spend(actor, |spent| spent.struck = true);
        self.leave_prowl(actor);
        if ignites {
            self.ignite(strike.end);
        }
        self.resolve(Fate::Slain(actor), impact);
        if let Some(piece) = parrier {
            self.beat(Cause::Parried { piece });
        }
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
        if self.piece(actor).stance == Stance::Prowling {
            self.leave_prowl(actor);
        } else {
            self.set_stance(actor, Stance::Prowling);
            self.spend(actor, |spent| spent.struck = true);
        }
    }

    fn leave_prowl(&mut self, actor: PieceId) {
        if self.piece(actor).stance == Stance::Prowling {
            self.set_stance(actor, Stance::Open);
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
