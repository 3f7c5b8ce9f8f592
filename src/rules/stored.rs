//! Checks a stored step without the rules: only that it fits its position, and names nothing that is not there.

use super::{Cause, Change, PieceId, Position, Setup, Step, Tile};

/// Why a stored entry does not fit its battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepError {
    /// It travels to a step that is not in the history.
    #[error("this goes to a step that has not been taken")]
    NoSuchStep,
    /// Its actor, or a beat's cause, names something that the battle lacks.
    #[error("this step names a piece, weapon or tile that does not exist")]
    Unknown,
    /// A change's value before is not what the position holds.
    #[error("this step does not follow from the position before it")]
    OutOfPlace,
    /// The position would not be valid, at the end or on the way.
    #[error("this step leads to an impossible position")]
    Impossible,
}

impl Setup {
    pub(super) fn after_stored(&self, before: &Position, step: &Step) -> Result<Position, StepError> {
        let exists = |id: PieceId| before.get(id).is_some();
        let is_known = |cause: &Cause| {
            let (pieces, tiles) = mentions(cause);
            let has_weapon = !matches!(cause, Cause::Fire { weapon, .. } if self.definitions.weapon(*weapon).is_none());
            has_weapon && pieces.into_iter().all(exists) && tiles.into_iter().all(|tile| self.ground.contains(tile))
        };
        if !(step.act.actor.is_none_or(exists) && step.beats.iter().all(|beat| is_known(&beat.cause))) {
            return Err(StepError::Unknown);
        }
        let mut position = before.clone();
        for change in step.changes() {
            if !position.is_ready_for(change) {
                return Err(StepError::OutOfPlace);
            }
            position.alter(change);
            // Playback shows the position between changes, so it must be safe to look at throughout.
            if change.piece().is_some_and(|id| self.dangling_in(&position, id, &position[id]).is_some()) {
                return Err(StepError::Impossible);
            }
        }
        self.validate_position(&position).map_err(|_| StepError::Impossible)?;
        Ok(position)
    }
}

impl Position {
    fn is_ready_for(&self, change: Change) -> bool {
        match (change, change.piece().and_then(|id| self.get(id))) {
            (Change::Tile(_, before, _), Some(piece)) => piece.tile == before,
            (Change::Facing(_, before, _), Some(piece)) => piece.facing == before,
            (Change::Health(_, before, _), Some(piece)) => piece.health == before,
            (Change::Presence(_, before, _), Some(piece)) => piece.presence == before,
            (Change::Rank(_, before, _), Some(piece)) => piece.rank == before,
            (Change::Post(_, before, _), Some(piece)) => piece.post == before,
            (Change::Army(_, before, _), Some(piece)) => piece.army == before,
            (Change::Order(_, before, _), Some(piece)) => piece.order == before,
            (Change::Kit(_, before, _), Some(piece)) => piece.kit == before,
            (Change::Stance(_, before, _), Some(piece)) => piece.stance == before,
            (Change::Spent(_, before, _), Some(piece)) => piece.spent == before,
            (Change::Flame(tile, before, _), _) => self.flame(tile) == before,
            (Change::Turn(before, _), _) => self.turn() == before,
            (Change::Used(before, _), _) => self.used() == before,
            (Change::Outcome(before, _), _) => before.is_none() && self.outcome().is_none(),
            (_, None) => false,
        }
    }
}

fn mentions(cause: &Cause) -> (Vec<PieceId>, Vec<Tile>) {
    match *cause {
        Cause::Walk { actor, ref path } => (vec![actor], path.to_vec()),
        Cause::Jump { actor, from, to } | Cause::Dash { actor, from, to } => (vec![actor], vec![from, to]),
        Cause::Pushed { piece, from, to, .. } => (vec![piece], vec![from, to]),
        Cause::Fire { actor, from, to, ref struck, .. } => (vec![actor], [&[from, to], &struck[..]].concat()),
        Cause::SwitchWeapon { actor }
        | Cause::ChangeForm { actor }
        | Cause::Prowl { actor }
        | Cause::Aim { actor }
        | Cause::Obey { actor }
        | Cause::Charm { actor, .. } => (vec![actor], Vec::new()),
        Cause::Stopped { piece, at, .. } | Cause::Burst { keg: piece, at } => (vec![piece], vec![at]),
        Cause::Seize { hero, officer, ref troop } => ([&[hero, officer], &troop[..]].concat(), Vec::new()),
        Cause::Burn { ref tiles } => (Vec::new(), tiles.to_vec()),
        Cause::Fall { piece }
        | Cause::Arrive { piece }
        | Cause::Parried { piece }
        | Cause::Turned { piece }
        | Cause::Rewritten { piece }
        | Cause::Enlist { piece }
        | Cause::Stir { piece }
        | Cause::Ring { gong: piece } => (vec![piece], Vec::new()),
        Cause::Blocked { piece, blocker } => (vec![piece, blocker], Vec::new()),
        Cause::Release | Cause::NewTurn | Cause::Verdict => (Vec::new(), Vec::new()),
    }
}
