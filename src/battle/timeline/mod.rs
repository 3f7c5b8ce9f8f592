//! Going to any point of any branch: by the strip in the HUD, or in the whole tree.

mod chart;
mod lanes;

use bevy::prelude::*;

use super::execute::GoTo;
use super::{Aim, Session, remove};
use crate::input::{Action, Pressed};
use crate::layout::{AddLayoutAction, Record};
use crate::rules::{Command, History, StepId};
use crate::states::{Frame, Phase};
use lanes::Lanes;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Timeline), survey);
    app.add_systems(OnExit(Phase::Timeline), remove::<Tree>);
    app.add_systems(Update, (open, steer.run_if(resource_exists::<Tree>)).in_set(Frame::Decide));
    app.add_systems(Update, chart::publish.run_if(resource_exists::<Tree>).in_set(Frame::Describe));
    app.add_layout_action(
        "go-to",
        |In(row): In<Record>, session: Option<Res<Session>>, mut asked: MessageWriter<GoTo>| {
            let point = row.number("step").zip(session).map(|(number, session)| {
                (number as usize).checked_sub(1).and_then(|index| session.battle.history().id(index))
            });
            asked.write_batch(point.map(GoTo));
        },
    );
}

/// No step is taken while the tree is open, so it is laid out once.
#[derive(Resource)]
struct Tree {
    lanes: Lanes,
    /// The first depth and the first lane that are in sight.
    corner: (usize, usize),
    /// Where Cancel goes back to.
    opened_at: Option<StepId>,
}

/// A row that `Do("go-to")` works in. The start counts as the beginning of a turn.
pub(super) fn point_row(point: Option<StepId>, history: &History) -> Record {
    Record::default()
        .with("step", point.map_or(0, |id| id.index() + 1) as f32)
        .with("turn", point.is_none_or(|id| history.step(id).command == Command::EndTurn))
        .with("present", point == history.current())
}

fn open(pressed: Res<Pressed>, phase: Option<Res<State<Phase>>>, mut next: ResMut<NextState<Phase>>) {
    if pressed.is(Action::Timeline)
        && phase.is_some_and(|phase| matches!(phase.get(), Phase::Playing | Phase::Paused | Phase::Ended))
    {
        next.set(Phase::Timeline);
    }
}

fn survey(mut commands: Commands, session: Res<Session>, mut aim: ResMut<Aim>) {
    *aim = Aim { selected: aim.selected, ..default() };
    commands.insert_resource(Tree {
        lanes: Lanes::of(session.battle.history()),
        corner: (0, 0),
        opened_at: session.battle.history().current(),
    });
}

fn steer(
    pressed: Res<Pressed>,
    session: Res<Session>,
    tree: Res<Tree>,
    mut asked: MessageWriter<GoTo>,
    mut next: ResMut<NextState<Phase>>,
) {
    let (history, lanes) = (session.battle.history(), &tree.lanes);
    let (lane, depth) = (lanes.lane_of(history.current()), history.depth(history.current()));
    let target = match pressed.action {
        Some(Action::Left) => Some(history.past_ids().nth(1)),
        Some(Action::Right) => lanes.point(lane, depth + 1),
        Some(Action::Up) => lane.checked_sub(1).and_then(|lane| lanes.nearest(lane, depth)).map(Some),
        Some(Action::Down) => lanes.nearest(lane + 1, depth).map(Some),
        Some(Action::Cancel) => {
            next.set(Phase::Playing);
            Some(tree.opened_at)
        }
        Some(Action::Confirm | Action::Pause | Action::Timeline) => return next.set(Phase::Playing),
        _ => None,
    };
    asked.write_batch(target.map(GoTo));
}
