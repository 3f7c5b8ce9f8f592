//! The strip of steps round the present one.

use super::Hud;
use crate::layout::Record;
use crate::rules::{Command, Step};

const LENGTH: usize = 15;

pub(super) fn publish(Hud { session, mut values, .. }: Hud) {
    let history = session.battle.history();
    let ends_turn = |step: &Step| step.command == Command::EndTurn;
    // The start of the battle counts as the beginning of a turn.
    let mut past: Vec<bool> = history.past().map(ends_turn).chain([true]).take(LENGTH).collect();
    let future: Vec<bool> = history.future().map(ends_turn).take((LENGTH - past.len()).max(LENGTH / 3)).collect();
    past.truncate(LENGTH - future.len());

    let present = past.len() - 1;
    let point = |(index, is_turn): (usize, bool)| {
        Record::default()
            .with("turn", is_turn)
            .with("present", index == present)
            .with("future", index > present)
            .with("first", index == 0)
    };
    values.set("can-undo", history.current().is_some());
    values.set("can-redo", !future.is_empty());
    values.set("timeline", past.into_iter().rev().chain(future).enumerate().map(point).collect::<Vec<_>>());
}
