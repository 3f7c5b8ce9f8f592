//! The strip of steps in the line that is being played.

use bevy::prelude::*;

use crate::battle::Session;
use crate::locale::Locale;
use crate::rules::StepId;
use crate::screens::battle::timeline::begins_turn;
use crate::screens::battle::words::name_of_point;

/// A longer line is shown a page at a time, so that the strip holds still under a drag.
const PAGE: usize = 48;

#[derive(Component, Reflect, Default)]
pub(super) struct StripView {
    timeline: Vec<PointRow>,
    can_undo: bool,
    can_redo: bool,
}

#[derive(Reflect)]
struct PointRow {
    point: Option<StepId>,
    name: String,
    turn: bool,
    present: bool,
    future: bool,
    fork: bool,
}

pub(super) fn fill(session: Res<Session>, locale: Res<Locale>, mut strip: Single<&mut StripView>) {
    let history = session.battle.history();
    let present = history.depth(history.current());
    // Pages overlap, so that there is always a step on either side to go to.
    let first = (present / PAGE * PAGE).saturating_sub(1);
    let mut line: Vec<_> = history.past_ids().map(Some).chain([None]).take(present - first + 1).collect();
    line.reverse();
    line.extend(history.future_ids().map(Some).take(PAGE + 2 - line.len()));

    let row = |(&point, depth)| PointRow {
        point,
        name: name_of_point(point, history, &locale),
        turn: begins_turn(point, history),
        present: depth == present,
        future: depth > present,
        fork: history.branches_after(point).len() > 1,
    };
    **strip = StripView {
        timeline: line.iter().zip(first..).map(row).collect(),
        can_undo: history.current().is_some(),
        can_redo: history.future_ids().next().is_some(),
    };
}
