//! A battle's lines in the `--trace` log.

use bevy::prelude::*;

use super::{Begin, Executed, Refused, Session, Travelled};
use crate::rules::Outcome;
use crate::states::GameScene;
use crate::trace::{Trace, TraceEvent};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameScene::Battle), trace_beginning.in_set(Begin));
    app.add_observer(trace_step).add_observer(trace_refusal).add_observer(trace_travel);
}

fn position(session: &Session) -> String {
    session.battle.position().digest().to_string()
}

fn trace_beginning(session: Res<Session>, mut trace: ResMut<Trace>) {
    trace.log(|| TraceEvent::Battle { mission: session.mission.id.to_string(), position: position(&session) });
}

fn trace_step(executed: On<Executed>, session: Res<Session>, mut trace: ResMut<Trace>) {
    let name = |outcome| if outcome == Outcome::Victory { "victory" } else { "defeat" };
    trace.log(|| TraceEvent::Do {
        command: serde_json::to_value(executed.0.act).unwrap_or_default(),
        position: position(&session),
        outcome: session.battle.position().outcome().map(name).map(str::to_owned),
    });
}

fn trace_refusal(refused: On<Refused>, mut trace: ResMut<Trace>) {
    trace.log(|| TraceEvent::Refused { reason: refused.0.to_string() });
}

fn trace_travel(travel: On<Travelled>, session: Res<Session>, mut trace: ResMut<Trace>) {
    if travel.is_onward(session.battle.history()) {
        trace.log(|| TraceEvent::Redo { position: position(&session) });
    } else {
        trace.log(|| TraceEvent::Undo { position: position(&session) });
    }
}
