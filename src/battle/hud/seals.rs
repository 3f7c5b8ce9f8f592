//! The turn, the goal and the challenges.

use bevy::prelude::*;

use super::{Hud, name_of};
use crate::battle::KeptSeals;
use crate::board::{Playback, art};
use crate::campaign::lore;
use crate::layout::Record;
use crate::locale::Locale;
use crate::rules::{Challenge, Goal, Role, Seals, Standing, View};

pub(super) fn publish(Hud { session, locale, mut values }: Hud, playback: Single<&Playback>, kept: Res<KeptSeals>) {
    let view = session.battle.setup().view(playback.shown());
    let turn = match playback.orders_are_firing() {
        Some(true) => locale.text("turn-orders"),
        Some(false) => locale.text("turn-enemy"),
        None => locale.format("turn", [("turn", view.position.turn().0.into()), ("turns", view.setup.turns.0.into())]),
    };
    values.set("turn", turn);
    values.set("turn.is-enemy", playback.orders_are_firing().is_some());
    values.set("goal", describe_goal(view, &locale));
    values.set("goal.icon", lore::goal_topic(view.setup.goal).1);
    values.set("challenges", challenge_rows(view, kept.0, &locale));
}

pub fn describe_goal(view: View, locale: &Locale) -> String {
    let setup = view.setup;
    let key = match setup.goal {
        Goal::Hold => "goal-hold",
        Goal::Rout => "goal-rout",
        Goal::Fell(_) => "goal-fell",
        Goal::Seize(_) => "goal-seize",
        Goal::Escape => "goal-escape",
        Goal::Deliver => "goal-deliver",
    };
    let target = setup.goal.target().map(|id| name_of(id, view, locale)).unwrap_or_default();
    let goal = locale.format(key, [("turns", setup.turns.0.into()), ("target", target.into())]);
    if view.all(Role::House).count() <= setup.houses_to_spare.into() {
        return goal;
    }
    locale.format("goal-with-houses", [("goal", goal.into()), ("spare", setup.houses_to_spare.into())])
}

pub fn challenge_rows(view: View, kept: Seals, locale: &Locale) -> Vec<Record> {
    let Seals([is_won, ..]) = view.seals();
    let row = |(&challenge, &is_kept): (&Challenge, &bool)| {
        let progress = view.progress(challenge);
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
        let row = Record::default()
            .with("text", &*text)
            .with("task", &*task)
            .with("icon", icon)
            .with("failed", progress.standing == Standing::Failed);
        row.with("help-title", locale.text("challenge")).with("help", format!("{text}\n{}", locale.text(help)))
    };
    view.setup.challenges.iter().zip(&kept.0[1..]).map(row).collect()
}
