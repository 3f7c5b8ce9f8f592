//! Carrying a command out.

mod alarm;
mod charms;
mod commands;
mod hazards;
mod impacts;
mod orders;
mod pushes;
mod recorder;
mod rewriting;
mod tally;
mod turn;

pub(super) use recorder::Recorder;

use super::{Act, Beat, Cause, Change, Command, Position, Refusal, Role, Setup, Side, Step};

/// Checks a command of the player's and applies it. A refusal leaves the position untouched.
pub fn apply(setup: &Setup, position: &mut Position, act: Act) -> Result<Step, Refusal> {
    let mut recorder = Recorder::new(setup, position);
    recorder.perform(Side::Guild, act)?;
    recorder.judge();
    Ok(Step { act, beats: recorder.finish() })
}

/// As [`apply`], keeping no record: for a search, which never undoes.
pub fn advance(setup: &Setup, position: &mut Position, act: Act) -> Result<(), Refusal> {
    let mut recorder = Recorder::quiet(setup, position);
    recorder.perform(Side::Guild, act)?;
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
    fn perform(&mut self, side: Side, act: Act) -> Result<(), Refusal> {
        self.situation().check(side, act)?;
        let Some(actor) = act.actor else {
            self.end_turn();
            return Ok(());
        };
        let from = self.piece(actor).tile;
        let before = charms::Before::of(self.situation(), actor, act.command);
        match act.command {
            Command::Walk { to } => self.walk(actor, to),
            Command::Jump { to } => self.jump(actor, to),
            Command::Dash { direction } => self.dash(actor, direction, self.situation().movement(actor).dash),
            Command::Fire { direction } => self.fire(actor, direction),
            Command::SwitchWeapon => self.switch_weapon(actor),
            Command::ChangeForm => self.change_form(actor),
            Command::Prowl => self.prowl(actor),
            Command::EndTurn => self.end_turn(),
        }
        if let Some(verb) = act.command.verb() {
            self.note_use(verb);
        }
        if let Some(before) = before {
            self.work_charms(actor, act.command, before);
        }
        if self.situation().role(actor) == Role::Hero {
            self.echo(actor, from, act.command);
        }
        Ok(())
    }

    fn judge(&mut self) {
        let situation = self.situation();
        if situation.position.outcome().is_none()
            && let Some(outcome) = situation.verdict()
        {
            self.decide(outcome);
        }
    }

    fn decide(&mut self, outcome: super::Outcome) {
        self.beat(Cause::Verdict);
        self.record(Change::Outcome(None, Some(outcome)));
    }
}
