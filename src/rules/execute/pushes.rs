//! Moving and turning things against their will.

use super::Recorder;
use super::impacts::{Fallout, KNOCK};
use crate::rules::{Cause, Direction, Fate, PieceId, Push, Rank, Side, Terrain, Tile, Trait};

/// An attempt to move whatever is on one tile to another.
#[derive(Clone, Copy)]
pub(super) struct PushAttempt {
    push: Push,
    at: Tile,
    direction: Direction,
    to: Tile,
}

impl PushAttempt {
    pub fn shove(at: Tile, direction: Direction) -> Self {
        Self { push: Push::Shove, at, direction, to: at.next(direction) }
    }

    pub fn outwards(centre: Tile) -> Vec<Self> {
        Direction::ALL.iter().map(|&direction| Self::shove(centre.next(direction), direction)).collect()
    }

    /// How a weapon fired from `from` moves things, having struck `at`.
    pub fn of_weapon(push: Push, from: Tile, at: Tile) -> Vec<Self> {
        let Some(away) = from.toward(at) else { return Vec::new() };
        let back = away.opposite();
        match push {
            Push::Shove => vec![Self::shove(at, away)],
            Push::Aside => vec![Self::shove(at, away.clockwise())],
            Push::Pull => vec![Self { push, at, direction: back, to: at.next(back) }],
            Push::Throw => vec![Self { push, at, direction: back, to: from.next(back) }],
            Push::Swap => vec![Self { push, at, direction: back, to: from }],
            Push::Turn | Push::Hasten | Push::Copy | Push::Bribe | Push::Provoke | Push::Lure | Push::Lull => {
                vec![Self { push, at, direction: away, to: at }]
            }
            Push::Scatter => Self::outwards(at),
        }
    }
}

impl Recorder<'_> {
    pub(super) fn push(&mut self, attempt: PushAttempt, fallout: &mut Fallout) {
        let PushAttempt { push, at, direction, to } = attempt;
        if push == Push::Lure {
            self.make_noise(at);
        }
        let situation = self.situation();
        let Some(piece) = situation.movable_at(at) else { return };
        let is_foe = situation.side(piece) == Some(Side::Army);
        match push {
            Push::Turn if is_foe => {
                self.beat(Cause::Turned { piece });
                self.turn_enemy(piece, direction);
            }
            Push::Hasten if is_foe => self.hasten(piece),
            Push::Copy if is_foe => self.copy_first_order(piece),
            Push::Bribe if is_foe && self.piece(piece).rank != Rank::Officer => {
                self.enlist(piece, self.piece(piece).army.rival(), None)
            }
            Push::Provoke if is_foe => fallout.provoked.push(piece),
            Push::Lull if is_foe => self.lull(piece),
            Push::Turn | Push::Hasten | Push::Copy | Push::Bribe | Push::Provoke | Push::Lure | Push::Lull => {}
            Push::Swap if !situation.has(piece, Trait::Heavy) => {
                if let Some(wielder) = situation.occupant(to) {
                    self.beat(Cause::Pushed { piece: wielder, push, from: to, to: at });
                    self.place(wielder, at);
                }
                self.beat(Cause::Pushed { piece, push, from: at, to });
                self.place(piece, to);
                self.heed_waymark(piece);
            }
            Push::Shove | Push::Pull if situation.wields(piece, Trait::Strings) => {
                // Those in front go first, so that a file moves as one.
                let mut tiles: Vec<Tile> =
                    situation.troop(piece).map(|id| situation.position[id].tile).chain([at]).collect();
                let far_ahead = at.ahead(direction, 24);
                tiles.sort_by_key(|tile| tile.distance(far_ahead));
                for tile in tiles {
                    self.shift(PushAttempt::shove(tile, direction), fallout);
                }
            }
            _ => self.shift(attempt, fallout),
        }
    }

    /// One step, and then another for as long as it is on ice.
    fn shift(&mut self, PushAttempt { push, at, direction, to }: PushAttempt, fallout: &mut Fallout) {
        if let Fate::Slain(by) = fallout.fate
            && push == Push::Shove
            && self.situation().has(by, Trait::Chains)
            && self.gives_way(at)
            && self.gives_way(to)
        {
            self.credit(by, Trait::Chains);
            self.shift(PushAttempt::shove(to, direction), fallout);
        }
        let situation = self.situation();
        let Some(piece) = situation.movable_at(at) else { return };
        match situation.terrain(to).filter(|_| !situation.has(piece, Trait::Heavy)) {
            None => self.beat(Cause::Stopped { piece, at, direction }),
            Some(terrain) if terrain.is_solid() || situation.occupant(to).is_some() => {
                self.beat(Cause::Stopped { piece, at, direction });
                self.hurt(at, KNOCK, fallout);
                self.hurt(to, KNOCK, fallout);
            }
            Some(terrain) => {
                self.beat(Cause::Pushed { piece, push, from: at, to });
                self.place(piece, to);
                self.heed_waymark(piece);
                if terrain == Terrain::Ice {
                    self.shift(PushAttempt::shove(to, direction), fallout);
                }
            }
        }
    }

    fn gives_way(&self, tile: Tile) -> bool {
        self.situation().movable_at(tile).is_some_and(|id| !self.situation().has(id, Trait::Heavy))
    }

    pub(super) fn heed_waymark(&mut self, piece: PieceId) {
        if let Some(direction) = self.situation().waymark(self.piece(piece).tile)
            && self.piece(piece).is_standing()
            && self.situation().side(piece) == Some(Side::Army)
        {
            self.beat(Cause::Turned { piece });
            self.turn_enemy(piece, direction);
        }
    }

    /// Turns an enemy, and with a puppeteer her whole troop.
    pub(super) fn turn_enemy(&mut self, id: PieceId, direction: Direction) {
        self.turn(id, direction);
        if self.situation().wields(id, Trait::Strings) {
            let troop: Vec<PieceId> = self.situation().troop(id).collect();
            for member in troop {
                self.turn(member, direction);
            }
        }
    }
}
