//! Winning, losing and seals.

use serde::{Deserialize, Serialize};

use super::{Army, Fate, PieceId, Presence, Rank, Role, Situation, Stance, Terrain, Turn, Verb};

/// What wins a battle. `P` names a piece: by its mark in a mission, by its id once built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal<P = PieceId> {
    /// Last out the turns, or leave no enemy standing or coming.
    Hold,
    /// Leave no enemy standing or coming.
    Rout,
    /// Bring this piece down, by any means.
    Fell(P),
    /// Take this officer's tally before he falls.
    Seize(P),
    /// Have every hero stand on an exit.
    Escape,
    /// Have every cart stand on an exit.
    Deliver,
    /// Leave one of two armies with no one standing or coming.
    Truce,
}

impl<P: Copy> Goal<P> {
    /// The piece to be felled or seized; `None` for the other goals.
    pub fn target(self) -> Option<P> {
        match self {
            Self::Fell(target) | Self::Seize(target) => Some(target),
            Self::Hold | Self::Rout | Self::Escape | Self::Deliver | Self::Truce => None,
        }
    }
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Outcome {
    /// The goal was met, and nothing that loses the battle came with it.
    Victory,
    /// It was lost, for this reason.
    Defeat(Defeat),
}

/// Why a battle was lost. Where several hold, the first of these is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Defeat {
    /// Any one hero is enough.
    HeroFell(PieceId),
    /// More fell than the setup can spare.
    HousesLost,
    /// A cart fell, whatever the goal.
    CartLost,
    /// An officer with a bell was alarmed.
    BellRung,
    /// The officer fell with the tally that was to be seized.
    TallyLost,
    /// The last turn ended with the goal unmet.
    OutOfTime,
}

impl Outcome {
    pub(super) fn piece(self) -> Option<PieceId> {
        match self {
            Self::Defeat(Defeat::HeroFell(hero)) => Some(hero),
            _ => None,
        }
    }
}

/// A further condition on a win, which earns a seal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Challenge {
    /// No hero loses any health.
    Unhurt,
    /// No house falls, even one that could be spared.
    KeepHouses,
    /// No enemy falls.
    Spare,
    /// The win comes in this turn or sooner.
    WinBy(Turn),
    /// This verb is never used.
    Without(Verb),
    /// At least so many enemies fall, by any means.
    Fell(u8),
    /// At least so many enemies drown.
    Drown(u8),
    /// Enemies felled by enemies, whether under orders or seized.
    Crossfire(u8),
    /// At least so many tallies are taken.
    Seize(u8),
    /// At least so many kegs burst. One that sinks does not count.
    Burst(u8),
    /// At least so many enemies fall to flames, or to what flames set off.
    Burn(u8),
    /// At least so many enemies end in the army that they did not begin in.
    Defect(u8),
    /// No sentry is alarmed.
    Unseen,
}

/// Whether a challenge can still be earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Still to be done.
    Open,
    /// Would be earned by winning now.
    Met,
    /// Out of reach, short of an undo.
    Failed,
}

/// How a challenge is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Whether it is met, open or failed.
    pub standing: Standing,
    /// How many so far, for a challenge that counts.
    pub count: u8,
}

/// Which of a mission's seals are held: the win, then each challenge in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seals(pub [bool; 3]);

impl Seals {
    /// How many are held, from 0 to 3.
    pub fn count(self) -> usize {
        self.0.iter().filter(|&&held| held).count()
    }

    /// Those that are in either.
    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|seal| self.0[seal] || other.0[seal]))
    }

    /// Those that are in both.
    pub fn among(self, other: Self) -> Self {
        Self(std::array::from_fn(|seal| self.0[seal] && other.0[seal]))
    }

    /// Whether every seal of `other` is held here too.
    pub fn includes(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// Whether the first seal, for the win itself, is held.
    pub fn is_won(self) -> bool {
        self.0[0]
    }
}

impl Situation<'_> {
    /// How many have fallen since the battle began.
    pub fn houses_lost(self) -> usize {
        self.fallen(Role::House).count()
    }

    /// The outcome that the board itself shows, if any. Defeat beats victory.
    pub(super) fn verdict(self) -> Option<Outcome> {
        let fallen = |id| self.position[id].has_fallen();
        let have_left = |role| self.all(role).all(|id| self.terrain(self.position[id].tile) == Some(Terrain::Exit));
        let won = match self.setup.goal {
            Goal::Hold | Goal::Rout => self.enemies().all(fallen),
            Goal::Fell(target) => fallen(target),
            Goal::Seize(target) => self.position[target].rank == Rank::Stripped,
            Goal::Escape => have_left(Role::Hero),
            Goal::Deliver => have_left(Role::Cart),
            Goal::Truce => Army::ALL.into_iter().any(|army| self.muster(army).next().is_none()),
        };
        if let Some(hero) = self.fallen(Role::Hero).next() {
            Some(Outcome::Defeat(Defeat::HeroFell(hero)))
        } else if self.houses_lost() > self.setup.houses_to_spare.into() {
            Some(Outcome::Defeat(Defeat::HousesLost))
        } else if self.fallen(Role::Cart).next().is_some() {
            Some(Outcome::Defeat(Defeat::CartLost))
        } else if self.is_bell_rung() {
            Some(Outcome::Defeat(Defeat::BellRung))
        } else if won {
            Some(Outcome::Victory)
        } else if self.setup.goal.target().is_some_and(fallen) {
            Some(Outcome::Defeat(Defeat::TallyLost))
        } else {
            None
        }
    }

    fn fallen(self, role: Role) -> impl Iterator<Item = PieceId> {
        self.position.pieces().filter(move |&(id, piece)| piece.has_fallen() && self.role(id) == role).map(|(id, _)| id)
    }

    /// The outcome once the last turn's orders have fired.
    pub(super) fn final_verdict(self) -> Outcome {
        self.verdict().unwrap_or(match self.setup.goal {
            Goal::Hold => Outcome::Victory,
            _ => Outcome::Defeat(Defeat::OutOfTime),
        })
    }

    /// How a challenge stands here. It need not be one of this battle's.
    pub fn progress(self, challenge: Challenge) -> Progress {
        let piece = |id| &self.position[id];
        let kept =
            |intact: bool| Progress { standing: if intact { Standing::Met } else { Standing::Failed }, count: 0 };
        let counted = |wanted: u8, done: usize, left: usize| {
            let left = if self.position.outcome().is_some() { 0 } else { left };
            let standing = match usize::from(wanted) {
                wanted if done >= wanted => Standing::Met,
                wanted if done + left >= wanted => Standing::Open,
                _ => Standing::Failed,
            };
            Progress { standing, count: done as u8 }
        };
        let felled = |wanted, counts: &dyn Fn(Fate) -> bool| {
            let done =
                self.enemies().filter(|&id| matches!(piece(id).presence, Presence::Fallen(fate) if counts(fate)));
            let left = self.enemies().filter(|&id| !piece(id).has_fallen());
            counted(wanted, done.count(), left.count())
        };
        match challenge {
            Challenge::Unhurt => {
                let is_unhurt =
                    |id: PieceId| piece(id).is_standing() && piece(id).health >= self.setup.start[id].health;
                kept(self.all(Role::Hero).all(is_unhurt))
            }
            Challenge::KeepHouses => kept(self.houses_lost() == 0),
            Challenge::Spare => kept(!self.enemies().any(|id| piece(id).has_fallen())),
            Challenge::WinBy(turn) => kept(self.position.turn() <= turn),
            Challenge::Without(verb) => kept(!self.position.used().contains(verb)),
            Challenge::Fell(wanted) => felled(wanted, &|_| true),
            Challenge::Drown(wanted) => felled(wanted, &|fate| fate == Fate::Drowned),
            Challenge::Burn(wanted) => felled(wanted, &|fate| fate == Fate::Burnt),
            Challenge::Crossfire(wanted) => {
                felled(wanted, &|fate| matches!(fate, Fate::Slain(by) if self.enemies().any(|id| id == by)))
            }
            Challenge::Seize(wanted) => {
                let done = self.enemies().filter(|&id| piece(id).rank == Rank::Stripped);
                let left = self.enemies().filter(|&id| piece(id).rank == Rank::Officer && !piece(id).has_fallen());
                counted(wanted, done.count(), left.count())
            }
            Challenge::Defect(wanted) => {
                let has_defected = |&id: &PieceId| piece(id).army != self.setup.start[id].army;
                let left = self.enemies().filter(|id| !has_defected(id) && !piece(*id).has_fallen());
                counted(wanted, self.enemies().filter(has_defected).count(), left.count())
            }
            Challenge::Unseen => {
                let mut sentries = self.enemies().filter(|&id| self.setup.start[id].stance.is_sentry());
                kept(sentries.all(|id| piece(id).stance != Stance::Open))
            }
            Challenge::Burst(wanted) => {
                let done = self
                    .all(Role::Keg)
                    .filter(|&id| matches!(piece(id).presence, Presence::Fallen(Fate::Slain(_) | Fate::Burnt)));
                let left = self.all(Role::Keg).filter(|&id| piece(id).is_standing());
                counted(wanted, done.count(), left.count())
            }
        }
    }

    /// Seals count only in a win.
    pub fn seals(self) -> Seals {
        let won = self.position.outcome() == Some(Outcome::Victory);
        let met = |index: usize| {
            self.setup.challenges.get(index).is_some_and(|&it| self.progress(it).standing == Standing::Met)
        };
        Seals([won, won && met(0), won && met(1)])
    }
}
