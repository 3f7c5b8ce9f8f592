//! Looking ahead, by running the real rules on a scratch position.

use super::execute::Recorder;
use super::{Act, Beat, Cause, Damage, Outcome, PieceId, Position, Refusal, Role, Situation, Step, apply};

/// What a command would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// Exactly what the history would gain.
    pub step: Step,
    /// The position that it would lead to.
    pub after: Position,
}

/// What ending the turn would cost, up to but not including the army's next moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// What End turn would begin with: hazards, orders, alarms and arrivals.
    pub beats: Vec<Beat>,
    /// The position that those would leave.
    pub after: Position,
    /// `None` if the battle would go on.
    pub outcome: Option<Outcome>,
}

impl Forecast {
    /// Each beat, with the enemy whose order it is part of.
    pub fn by_order(&self) -> impl Iterator<Item = (Option<PieceId>, &Beat)> {
        self.beats.iter().scan(None, |acting, beat| {
            match beat.cause {
                Cause::Fire { actor, .. } | Cause::Obey { actor } => *acting = Some(actor),
                Cause::Arrive { .. } | Cause::Blocked { .. } => *acting = None,
                _ => {}
            }
            Some((*acting, beat))
        })
    }

    /// The beats of one enemy's order, which are none if it will never be carried out.
    pub fn beats_of(&self, enemy: PieceId) -> impl Iterator<Item = &Beat> {
        self.by_order().filter(move |&(acting, _)| acting == Some(enemy)).map(|(_, beat)| beat)
    }
}

/// What is lost between one position and a later one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Losses {
    /// How many fall.
    pub houses: usize,
    /// Heroes and carts.
    pub hurt: Vec<(PieceId, Damage)>,
    /// How many fall, seized or not.
    pub enemies: usize,
    /// How many sentries are alarmed.
    pub alarmed: usize,
    /// How many enemies change armies.
    pub defectors: usize,
}

impl Losses {
    /// Whether any are the player's: a house, a hero or a cart.
    pub fn are_ours(&self) -> bool {
        self.houses > 0 || !self.hurt.is_empty()
    }
}

impl Situation<'_> {
    /// Tries a command of the player's on a copy of the position.
    pub fn preview(self, act: Act) -> Result<Preview, Refusal> {
        let mut after = self.position.clone();
        let step = apply(self.setup, &mut after, act)?;
        Ok(Preview { step, after })
    }

    /// `None` once the battle is over.
    pub fn forecast(self) -> Option<Forecast> {
        self.position.outcome().is_none().then(|| {
            let mut after = self.position.clone();
            let beats = Recorder::new(self.setup, &mut after).close_turn_and_judge();
            Forecast { outcome: after.outcome(), beats, after }
        })
    }

    /// The forecast's position alone, for a search that asks millions of times.
    pub fn foreseen(self) -> Position {
        let mut after = self.position.clone();
        if after.outcome().is_none() {
            Recorder::quiet(self.setup, &mut after).close_turn_and_judge();
        }
        after
    }

    /// What falls or is hurt between this position and a `later` one of the same battle.
    pub fn losses(self, later: &Position) -> Losses {
        let falls = |&id: &PieceId| later[id].has_fallen() && !self.position[id].has_fallen();
        let wounds = self
            .all(Role::Hero)
            .chain(self.all(Role::Cart))
            .map(|id| (id, self.position[id].health.lost_by(later[id].health)));
        Losses {
            houses: self.all(Role::House).filter(falls).count(),
            hurt: wounds.filter(|(id, damage)| *damage > Damage(0) || falls(id)).collect(),
            enemies: self.enemies().filter(falls).count(),
            alarmed: self
                .enemies()
                .filter(|&id| self.position[id].stance.is_sentry() && !later[id].stance.is_sentry())
                .count(),
            defectors: self.enemies().filter(|&id| self.position[id].army != later[id].army).count(),
        }
    }
}
