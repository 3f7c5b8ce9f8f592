//! The strip of steps in the line that is being played.

use super::Hud;
use crate::battle::timeline::point_row;

/// A longer line is shown a page at a time, so that the strip holds still under a drag.
const PAGE: usize = 48;

pub(super) fn publish(Hud { session, mut values, .. }: Hud) {
    let history = session.battle.history();
    let present = history.depth(history.current());
    // Pages overlap, so that there is always a step on either side to go to.
    let first = (present / PAGE * PAGE).saturating_sub(1);
    let mut line: Vec<_> = history.past_ids().map(Some).chain([None]).take(present - first + 1).collect();
    line.reverse();
    line.extend(history.future_ids().map(Some).take(PAGE + 2 - line.len()));

    let point = |(&point, depth)| {
        point_row(point, history).with("future", depth > present).with("fork", history.branches_after(point).len() > 1)
    };
    values.set("can-undo", history.current().is_some());
    values.set("can-redo", history.future_ids().next().is_some());
    values.set("timeline", line.iter().zip(first..).map(point).collect::<Vec<_>>());
}
