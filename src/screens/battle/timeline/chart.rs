//! The part of the tree that is in sight, as rows of cells.

use bevy::prelude::*;

use super::lanes::{Lane, Lanes};
use super::{Tree, begins_turn};
use crate::battle::Session;
use crate::board::art;
use crate::layout::Magnification;
use crate::locale::Locale;
use crate::rules::{Act, Battle, Cause, Change, Outcome, Setup, Step, StepId, Turn};
use crate::screens::battle::words::{describe_step, name_of_point};

/// How many steps and lanes there is room for.
const ROOM: (usize, usize) = (27, 5);
const COMPACT_ROOM: (usize, usize) = (12, 3);

#[derive(Component, Reflect, Default)]
pub(super) struct TreeView {
    value: Vec<LaneRow>,
    place: String,
    step: String,
}

/// Its point is the lane's last.
#[derive(Reflect)]
struct LaneRow {
    point: Option<StepId>,
    cells: Vec<Cell>,
    ending: String,
    won: bool,
    lost: bool,
}

#[derive(Reflect, Default)]
struct Cell {
    point: Option<StepId>,
    is_step: bool,
    name: String,
    figure: String,
    icon: String,
    turn: bool,
    /// Of the turn that begins here.
    number: u8,
    past: bool,
    present: bool,
    /// Which ways its lines run.
    left: bool,
    right: bool,
    up: bool,
    down: bool,
}

/// Moves no more than it must to keep a place in sight, with one more on each side.
fn follow(first: usize, place: usize, room: usize) -> usize {
    first.min(place.saturating_sub(1)).max((place + 2).saturating_sub(room))
}

pub(super) fn fill(
    session: Res<Session>,
    locale: Res<Locale>,
    magnification: Res<Magnification>,
    tree: Single<(&mut Tree, &mut TreeView)>,
) {
    let (mut tree, mut view) = tree.into_inner();
    if !session.is_changed() && !locale.is_changed() && !tree.is_added() {
        return;
    }
    let history = session.battle.history();
    let (columns, rows) = if magnification.is_compact() { COMPACT_ROOM } else { ROOM };
    let lane = tree.lanes.lane_of(history.current());
    let count = tree.lanes.lanes.len();
    tree.first_depth = follow(tree.first_depth, history.depth(history.current()), columns);
    tree.first_lane = follow(tree.first_lane, lane, rows).min(count.saturating_sub(rows));

    let past: Vec<StepId> = history.past_ids().take(columns).collect();
    let row = |lane: usize| {
        let steps = &tree.lanes.lanes[lane].steps;
        let outcome = steps.last().and_then(|&id| history.step(id).outcome());
        let ending = match outcome {
            Some(Outcome::Victory) => {
                locale.format("tree-won", [("steps", history.steps_to(steps.last().copied()).into())])
            }
            Some(Outcome::Defeat(_)) => locale.text("tree-lost"),
            None => locale.text("tree-open"),
        };
        LaneRow {
            point: steps.last().copied(),
            cells: (tree.first_depth..)
                .take(columns)
                .map(|depth| cell(&session.battle, &tree.lanes, lane, depth, &past))
                .map(|cell| Cell { name: name_of_point(cell.point, history, &locale), ..cell })
                .collect(),
            ending,
            won: outcome == Some(Outcome::Victory),
            lost: matches!(outcome, Some(Outcome::Defeat(_))),
        }
    };
    *view = TreeView {
        value: (tree.first_lane..count).take(rows).map(row).collect(),
        place: locale.format("tree-place", [("branch", (lane + 1).into()), ("branches", count.into())]),
        step: describe_step(&session.battle, &locale),
    };
}

fn cell(battle: &Battle, lanes: &Lanes, lane: usize, depth: usize, past: &[StepId]) -> Cell {
    let Lane { fork, steps, .. } = &lanes.lanes[lane];
    // A later lane that forks here, from this one or from one above it, has its join run down through this cell.
    let goes_down = lanes.lanes[lane + 1..]
        .iter()
        .take_while(|later| later.fork >= depth)
        .any(|later| later.fork == depth && later.parent <= lane);
    let point = lanes.point(lane, depth);
    let is_join = lane > 0 && depth == *fork;
    let lines = Cell {
        left: point.is_some() && depth > 0,
        right: (point.is_some() || is_join) && depth < fork + steps.len(),
        up: is_join || (goes_down && point.is_none()),
        down: goes_down,
        ..default()
    };
    let Some(point) = point else { return lines };

    let setup = battle.setup();
    let step = point.map(|id| battle.history().step(id));
    let new_turn = |change| if let Change::Turn(_, turn) = change { Some(turn) } else { None };
    let turn = step.map_or(Some(Turn::FIRST), |step| step.changes().find_map(new_turn));
    Cell {
        point,
        is_step: true,
        figure: step
            .and_then(|step| step.act.actor)
            .map_or("", |actor| &setup.situation(&setup.start).form(actor).figure)
            .to_owned(),
        icon: step.map_or("", |step| icon_of(step, setup)).to_owned(),
        turn: begins_turn(point, battle.history()),
        number: turn.map_or(0, |turn| turn.0),
        past: point.is_none_or(|id| past.contains(&id)),
        present: point == battle.history().current(),
        ..lines
    }
}

/// A walk is the figure alone.
fn icon_of<'a>(step: &Step, setup: &'a Setup) -> &'a str {
    match step.beats.first().map(|beat| &beat.cause).filter(|_| step.act != Act::END_TURN) {
        Some(&Cause::Fire { weapon, .. }) => &setup.definitions[weapon].icon,
        Some(Cause::Jump { .. }) => art::JUMP,
        Some(Cause::Dash { .. }) => art::DASH,
        Some(Cause::SwitchWeapon { .. }) => art::SWITCH,
        Some(Cause::Prowl { .. }) => art::PROWL,
        Some(&Cause::ChangeForm { actor }) => {
            setup.situation(&setup.start).kind(actor).forms.last().map_or("", |form| &form.figure)
        }
        _ => "",
    }
}
