//! Winning, losing and seals.

use serde::{Deserialize, Serialize};

use super::{Fate, PieceId, Presence, Rank, Role, Terrain, Turn, Verb, View};

/// What wins a battle. `P` names a piece: by its mark in a mission, by its id once built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal<P = PieceId> {
    /// Last out the turns, or leave no enemy standing or coming.
    Hold,
    /// Leave no enemy standing or coming.
    Rout,
    Fell(P),
    Seize(P),
    /// Have every hero stand on an exit.
    Escape,
    /// Have every cart stand on an exit.
    Deliver,
}

impl<P: Copy> Goal<P> {
    pub fn target(self) -> Option<P> {
        match self {
            Self::Fell(target) | Self::Seize(target) => Some(target),
            Self::Hold | Self::Rout | Self::Escape | Self::Deliver => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Outcome {
    Victory,
    Defeat(Defeat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Defeat {
    HeroFell(PieceId),
    HousesLost,
    CartLost,
    /// The officer fell with the tally that was to be seized.
    TallyLost,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Challenge {
    Unhurt,
    KeepHouses,
    /// No enemy falls.
    Spare,
    WinBy(Turn),
    Without(Verb),
    Fell(u8),
    Drown(u8),
    /// Enemies felled by enemies, whether under orders or seized.
    Crossfire(u8),
    Seize(u8),
    Burst(u8),
    Burn(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Still to be done.
    Open,
    /// Would be earned by winning now.
    Met,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub standing: Standing,
    /// How many so far, for a challenge that counts.
    pub count: u8,
}

/// Which of a mission's seals are held: the win, then each challenge in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seals(pub [bool; 3]);

impl Seals {
    pub fn count(self) -> usize {
        self.0.iter().filter(|&&held| held).count()
    }

    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|seal| self.0[seal] || other.0[seal]))
    }

    /// Those that are in both.
    pub fn among(self, other: Self) -> Self {
        Self(std::array::from_fn(|seal| self.0[seal] && other.0[seal]))
    }

    pub fn includes(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub fn is_won(self) -> bool {
        self.0[0]
    }
}

impl View<'_> {
    pub fn houses_lost(self) -> usize {
        self.all(Role::House).filter(|&id| self.position[id].has_fallen()).count()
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
        };
        if let Some(hero) = self.all(Role::Hero).find(|&id| fallen(id)) {
            Some(Outcome::Defeat(Defeat::HeroFell(hero)))
        } else if self.houses_lost() > self.setup.houses_to_spare.into() {
            Some(Outcome::Defeat(Defeat::HousesLost))
        } else if self.all(Role::Cart).any(fallen) {
            Some(Outcome::Defeat(Defeat::CartLost))
        } else if won {
            Some(Outcome::Victory)
        } else if self.setup.goal.target().is_some_and(fallen) {
            Some(Outcome::Defeat(Defeat::TallyLost))
        } else {
            None
        }
    }

    /// The outcome once the last turn's orders have fired.
    pub(super) fn final_verdict(self) -> Outcome {
        self.verdict().unwrap_or(match self.setup.goal {
            Goal::Hold => Outcome::Victory,
            _ => Outcome::Defeat(Defeat::OutOfTime),
        })
    }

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
