//! The part of the tree that is in sight, as rows of cells.

use bevy::prelude::*;

use super::lanes::{Lane, Lanes};
use super::{Tree, point_row};
use crate::battle::Session;
use crate::battle::hud::describe_step;
use crate::board::art;
use crate::layout::{Magnification, Record, Values};
use crate::locale::Locale;
use crate::rules::{Battle, Cause, Change, Command, Outcome, Setup, Step, StepId, Turn};

/// How many steps and lanes there is room for.
const ROOM: (usize, usize) = (27, 5);
const COMPACT_ROOM: (usize, usize) = (12, 3);

/// Moves no more than it must to keep a place in sight, with one more on each side.
fn follow(first: usize, place: usize, room: usize) -> usize {
    first.min(place.saturating_sub(1)).max((place + 2).saturating_sub(room))
}

pub(super) fn publish(
    session: Res<Session>,
    mut tree: ResMut<Tree>,
    magnification: Res<Magnification>,
    locale: Res<Locale>,
    mut values: ResMut<Values>,
) {
    if !session.is_changed() && !tree.is_added() {
        return;
    }
    let (battle, history, Tree { lanes, corner, .. }) = (&session.battle, session.battle.history(), &mut *tree);
    let (columns, rows) = if magnification.is_compact() { COMPACT_ROOM } else { ROOM };
    let (lane, depth, count) = (lanes.lane_of(history.current()), history.depth(history.current()), lanes.lanes.len());
    *corner = (follow(corner.0, depth, columns), follow(corner.1, lane, rows).min(count.saturating_sub(rows)));

    let past: Vec<StepId> = history.past_ids().take(columns).collect();
    let row = |lane: usize| {
        let cells: Vec<Record> =
            (corner.0..corner.0 + columns).map(|depth| cell(battle, lanes, lane, depth, &past)).collect();
        let outcome = lanes.lanes[lane].steps.last().and_then(|&id| history.step(id).outcome());
        let (won, lost) = (outcome == Some(Outcome::Victory), matches!(outcome, Some(Outcome::Defeat(_))));
        let steps = lanes.lanes[lane].fork + lanes.lanes[lane].steps.len();
        let ending = locale.format(
            if won {
                "tree-won"
            } else if lost {
                "tree-lost"
            } else {
                "tree-open"
            },
            [("steps", steps.into())],
        );
        point_row(lanes.lanes[lane].steps.last().copied(), history)
            .with("cells", cells)
            .with("ending", ending)
            .with("won", won)
            .with("lost", lost)
    };
    values.set("tree", (corner.1..count).take(rows).map(row).collect::<Vec<_>>());
    values.set("tree.place", locale.format("tree-place", [("branch", (lane + 1).into()), ("branches", count.into())]));
    values.set("tree.step", describe_step(battle, &locale));
}

fn cell(battle: &Battle, lanes: &Lanes, lane: usize, depth: usize, past: &[StepId]) -> Record {
    let (history, Lane { fork, steps, .. }) = (battle.history(), &lanes.lanes[lane]);
    // A later lane that forks here, from this one or from one above it, has its join run down through this cell.
    let goes_down = lanes.lanes[lane + 1..]
        .iter()
        .take_while(|later| later.fork >= depth)
        .any(|later| later.fork == depth && later.parent <= lane);
    let (point, is_join) = (lanes.point(lane, depth), lane > 0 && depth == *fork);
    let lines = |row: Record| {
        let row = row
            .with("left", point.is_some() && depth > 0)
            .with("right", (point.is_some() || is_join) && depth < fork + steps.len());
        row.with("up", is_join || (goes_down && point.is_none())).with("down", goes_down)
    };
    let Some(point) = point else { return lines(Record::default().with("is-step", false)) };
    let (step, setup) = (point.map(|id| history.step(id)), battle.setup());
    let figure =
        step.and_then(|step| step.command.actor()).map_or("", |actor| &setup.view(&setup.start).form(actor).figure);
    let turn = step.map_or(Some(Turn::FIRST), |step| {
        step.changes().find_map(|change| if let Change::Turn(_, turn) = change { Some(turn) } else { None })
    });
    let row = point_row(point, history)
        .with("is-step", true)
        .with("figure", figure)
        .with("icon", step.map_or("", |step| icon_of(step, setup)));
    lines(row.with("number", turn.map_or(0, |turn| turn.0)).with("past", point.is_none_or(|id| past.contains(&id))))
}

/// A walk is the figure alone.
fn icon_of<'a>(step: &Step, setup: &'a Setup) -> &'a str {
    match step.beats.first().map(|beat| &beat.cause).filter(|_| step.command != Command::EndTurn) {
        Some(&Cause::Fire { weapon, .. }) => &setup.definitions[weapon].icon,
        Some(Cause::Jump { .. }) => art::JUMP,
        Some(Cause::Dash { .. }) => art::DASH,
        Some(Cause::SwitchWeapon { .. }) => art::SWITCH,
        Some(Cause::Prowl { .. }) => art::PROWL,
        Some(&Cause::ChangeForm { actor }) => {
            setup.view(&setup.start).kind(actor).forms.last().map_or("", |form| &form.figure)
        }
        _ => "",
    }
}
