//! Ambient motion comes to rest when the player does.

use std::time::Duration;

use bevy::prelude::*;

use crate::controls::{Pointer, Pressed};
use crate::flow::{Frame, Pace};

const RESTLESS_FOR: Duration = Duration::from_secs(6);
const SECONDS_TO_SETTLE: f32 = 2.0;
const SECONDS_TO_WAKE: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, wane.in_set(Frame::Interact));
}

fn wane(
    time: Res<Time<Real>>,
    pressed: Res<Pressed>,
    pointer: Res<Pointer>,
    mut pace: ResMut<Pace>,
    mut stirred: Local<Duration>,
) {
    if pressed.chord.is_some() || pressed.held.is_some() || pointer.moved {
        *stirred = time.elapsed();
    }
    let rate = if time.elapsed() - *stirred < RESTLESS_FOR { 1.0 / SECONDS_TO_WAKE } else { -1.0 / SECONDS_TO_SETTLE };
    pace.liveliness = if pace.is_reduced { 0.0 } else { (pace.liveliness + rate * time.delta_secs()).clamp(0.0, 1.0) };
}
