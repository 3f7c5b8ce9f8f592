//! The turn, the goal and the challenges.

use bevy::prelude::*;

use super::Help;
use crate::battle::Session;
use crate::board::{Playback, art};
use crate::campaign::lore;
use crate::locale::Locale;
use crate::rules::{Challenge, Seals, Situation, Standing};
use crate::screens::battle::words::describe_goal;
use crate::screens::seals::KeptSeals;

#[derive(Component, Reflect, Default)]
pub(super) struct SealsView {
    turn: TurnView,
    goal: GoalView,
    challenges: Vec<ChallengeRow>,
}

#[derive(Reflect, Default)]
struct TurnView {
    value: String,
    is_enemy: bool,
}

#[derive(Reflect, Default)]
struct GoalView {
    value: String,
    icon: String,
}

#[derive(Reflect)]
pub struct ChallengeRow {
    /// With the count so far, if it has one.
    pub text: String,
    pub task: String,
    icon: String,
    failed: bool,
    /// As a screen reader says it.
    #[reflect(ignore)]
    pub spoken: String,
    help: Help,
}

pub(super) fn fill(
    session: Res<Session>,
    locale: Res<Locale>,
    playback: Single<&Playback>,
    kept: Res<KeptSeals>,
    mut seals: Single<&mut SealsView>,
) {
    let situation = session.battle.setup().situation(playback.shown());
    let turn = match playback.orders_are_firing() {
        Some(true) => locale.text("turn-orders"),
        Some(false) => locale.text("turn-enemy"),
        None => locale
            .format("turn", [("turn", situation.position.turn().0.into()), ("turns", situation.setup.turns.0.into())]),
    };
    **seals = SealsView {
        turn: TurnView { value: turn, is_enemy: playback.orders_are_firing().is_some() },
        goal: GoalView {
            value: describe_goal(situation, &locale),
            icon: lore::goal_topic(situation.setup.goal).1.to_owned(),
        },
        challenges: challenge_rows(situation, kept.0, &locale),
    };
}

/// Each challenge as it stands. `kept` are the seals that have been recorded.
pub fn challenge_rows(situation: Situation, kept: Seals, locale: &Locale) -> Vec<ChallengeRow> {
    let Seals([is_won, ..]) = situation.seals();
    let row = |(&challenge, &is_kept): (&Challenge, &bool)| {
        let progress = situation.progress(challenge);
        let (key, number) = match challenge {
            Challenge::Unhurt => ("unhurt".into(), 0),
            Challenge::KeepHouses => ("houses".into(), 0),
            Challenge::Spare => ("spare".into(), 0),
            Challenge::WinBy(turn) => ("quick".into(), turn.0),
            Challenge::Without(verb) => (format!("without-{}", verb.name()), 0),
            Challenge::Fell(count) => ("fell".into(), count),
            Challenge::Drown(count) => ("drown".into(), count),
            Challenge::Crossfire(count) => ("crossfire".into(), count),
            Challenge::Seize(count) => ("seize".into(), count),
            Challenge::Burn(count) => ("burn".into(), count),
            Challenge::Defect(count) => ("defect".into(), count),
            Challenge::Unseen => ("unseen".into(), 0),
            Challenge::Burst(count) => ("burst".into(), count),
        };
        let task = locale.format(&format!("challenge-{key}"), [("number", number.into())]);
        let is_counted = number > 1 && !matches!(challenge, Challenge::WinBy(_));
        let count = [("task", (&*task).into()), ("number", number.into()), ("done", progress.count.min(number).into())];
        let text = if is_counted { locale.format("challenge-counted", count) } else { task.clone() };
        let (icon, help) = match progress.standing {
            Standing::Met if is_won && is_kept => (art::SEAL_EARNED, "challenge-earned"),
            Standing::Met if is_won => (art::SEAL_ON_TRACK, "challenge-unsealed"),
            Standing::Met => (art::SEAL_ON_TRACK, "challenge-met"),
            Standing::Open => (art::SEAL_OPEN, "challenge-open"),
            Standing::Failed => (art::SEAL_FAILED, "challenge-failed"),
        };
        let help = Help(locale.text("challenge"), format!("{text}\n{}", locale.text(help)));
        let spoken = match progress.standing {
            Standing::Met => "read-challenge-met",
            Standing::Open => "read-challenge-open",
            Standing::Failed => "read-challenge-failed",
        };
        let spoken = locale.format(spoken, [("task", text.as_str().into())]);
        ChallengeRow { text, task, spoken, icon: icon.to_owned(), failed: progress.standing == Standing::Failed, help }
    };
    situation.setup.challenges.iter().zip(&kept.0[1..]).map(row).collect()
}
