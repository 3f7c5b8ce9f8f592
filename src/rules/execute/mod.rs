//! Carrying a command out.

mod commands;
mod hazards;
mod impacts;
mod pushes;
mod recorder;
mod tally;
mod turn;

pub(super) use recorder::Recorder;

use super::{Beat, Cause, Change, Command, Position, Refusal, Setup, Side, Step};

/// Checks a command of the player's and applies it. A refusal leaves the position untouched.
pub fn apply(setup: &Setup, position: &mut Position, command: Command) -> Result<Step, Refusal> {
    let mut recorder = Recorder::new(setup, position);
    recorder.perform(Side::Guild, command)?;
    recorder.judge();
    Ok(Step { command, beats: recorder.finish() })
}

/// As [`apply`], keeping no record: for a search, which never undoes.
pub fn advance(setup: &Setup, position: &mut Position, command: Command) -> Result<(), Refusal> {
    let mut recorder = Recorder::quiet(setup, position);
    recorder.perform(Side::Guild, command)?;
    recorder.judge();
    Ok(())
}

impl Recorder<'_> {
    /// End turn, up to where the army would plan again.
    pub(super) fn close_turn_and_judge(mut self) -> Vec<Beat> {
        self.close_turn();
        self.judge();
        self.finish()
    }

    /// The one path of every command, whether the player or the army gives it.
    fn perform(&mut self, side: Side, command: Command) -> Result<(), Refusal> {
        self.view().check(side, command)?;
        match command {
            Command::Walk { actor, to } => self.walk(actor, to),
            Command::Jump { actor, to } => self.jump(actor, to),
            Command::Dash { actor, direction } => self.dash(actor, direction),
            Command::Fire { actor, direction } => self.fire(actor, direction),
            Command::SwitchWeapon { actor } => self.switch_weapon(actor),
            Command::ChangeForm { actor } => self.change_form(actor),
            Command::Prowl { actor } => self.prowl(actor),
            Command::EndTurn => self.end_turn(),
        }
        if let Some(verb) = command.verb() {
            self.note_use(verb);
        }
        Ok(())
    }

    fn judge(&mut self) {
        let view = self.view();
        if let (None, Some(outcome)) = (view.position.outcome(), view.verdict()) {
            self.decide(outcome);
        }
    }

    fn decide(&mut self, outcome: super::Outcome) {
        self.beat(Cause::Verdict);
        self.record(Change::Outcome(None, Some(outcome)));
    }
}
