//! The tree of all that has been tried, and going to any point of it.

mod chart;
mod lanes;

use bevy::prelude::*;

use crate::battle::{Aim, GoTo, Session};
use crate::input::{BattleAction, MenuAction};
use crate::layout::LayoutApp;
use crate::rules::{Act, History, StepId};
use crate::states::{Frame, GameScene, Phase};
use lanes::Lanes;

pub(super) const LAYOUT: &str = "layouts/timeline.ron";

pub(super) fn plugin(app: &mut App) {
    app.for_layout(LAYOUT).add_view::<chart::TreeView>("tree");
    app.add_systems(OnEnter(Phase::Timeline), survey);
    app.add_systems(Update, chart::fill.run_if(in_state(Phase::Timeline)).in_set(Frame::Describe));
    app.add_observer(open_or_close.run_if(in_state(GameScene::Battle)));
    app.add_observer(steer.run_if(in_state(Phase::Timeline)));
}

/// No step is taken while the tree is open, so it is laid out once.
#[derive(Component)]
#[require(chart::TreeView)]
struct Tree {
    lanes: Lanes,
    /// The first that are in sight.
    first_depth: usize,
    first_lane: usize,
    /// Where Cancel goes back to.
    opened_at: Option<StepId>,
}

/// The start of the battle counts.
pub(super) fn begins_turn(point: Option<StepId>, history: &History) -> bool {
    point.is_none_or(|id| history.step(id).act == Act::END_TURN)
}

fn open_or_close(action: On<BattleAction>, phase: Res<State<Phase>>, mut next: ResMut<NextState<Phase>>) {
    match (*action, phase.get()) {
        (BattleAction::Timeline, Phase::Playing | Phase::Paused | Phase::Ended) => next.set(Phase::Timeline),
        (BattleAction::Timeline, Phase::Timeline) => next.set(Phase::Playing),
        _ => {}
    }
}

fn survey(mut commands: Commands, session: Res<Session>, mut aim: ResMut<Aim>) {
    let history = session.battle.history();
    *aim = Aim { selected: aim.selected, ..default() };
    let tree = Tree { lanes: Lanes::of(history), first_depth: 0, first_lane: 0, opened_at: history.current() };
    commands.spawn((tree, DespawnOnExit(Phase::Timeline)));
}

fn steer(action: On<MenuAction>, mut commands: Commands, session: Res<Session>, tree: Single<&Tree>) {
    let history = session.battle.history();
    let lane = tree.lanes.lane_of(history.current());
    let depth = history.depth(history.current());
    let target = match *action {
        MenuAction::Left => Some(history.past_ids().nth(1)),
        MenuAction::Right => tree.lanes.point(lane, depth + 1),
        MenuAction::Up => lane.checked_sub(1).and_then(|lane| tree.lanes.nearest(lane, depth)).map(Some),
        MenuAction::Down => tree.lanes.nearest(lane + 1, depth).map(Some),
        MenuAction::Cancel => Some(tree.opened_at),
        _ => None,
    };
    if let Some(point) = target {
        commands.trigger(GoTo::Point(point));
    }
    if matches!(*action, MenuAction::Confirm | MenuAction::Cancel | MenuAction::Pause) {
        commands.set_state(Phase::Playing);
    }
}
