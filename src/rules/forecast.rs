//! Looking ahead, by running the real rules on a scratch position.

use super::{Beat, Cause, Command, Damage, Outcome, PieceId, Position, Refusal, Role, Step, View, apply};

/// What a command would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub step: Step,
    pub after: Position,
}

/// What ending the turn would cost, up to but not including the army's next moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub beats: Vec<Beat>,
    pub after: Position,
    pub houses_lost: usize,
    pub heroes_hurt: Vec<(PieceId, Damage)>,
    pub enemies_felled: usize,
    pub outcome: Option<Outcome>,
}

impl View<'_> {
    pub fn preview(self, command: Command) -> Result<Preview, Refusal> {
        let mut after = self.position.clone();
        let step = apply(self.setup, &mut after, command)?;
        Ok(Preview { step, after })
    }

    /// `None` once the battle is over.
    pub fn forecast(self) -> Option<Forecast> {
        let mut beats = self.preview(Command::EndTurn).ok()?.step.beats;
        beats.truncate(beats.iter().position(|beat| beat.cause == Cause::NewTurn).unwrap_or(beats.len()));
        let mut after = self.position.clone();
        beats.iter().flat_map(|beat| &beat.changes).for_each(|&change| after.alter(change));

        let falls = |&id: &PieceId| after[id].has_fallen() && !self.position[id].has_fallen();
        let wounds = self.all(Role::Hero).map(|id| (id, self.position[id].health.lost_by(after[id].health)));
        Some(Forecast {
            houses_lost: self.all(Role::House).filter(falls).count(),
            heroes_hurt: wounds.filter(|&(_, damage)| damage > Damage(0)).collect(),
            enemies_felled: self.enemies().filter(falls).count(),
            outcome: after.outcome(),
            beats,
            after,
        })
    }
}
