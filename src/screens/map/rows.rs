//! A chapter's stops in rows, for a layout that wants a grid.

use bevy::prelude::*;

use super::Stop;

const STOPS_IN_A_ROW: usize = 5;

/// Blank stops fill out the last.
#[derive(Reflect)]
pub struct RoadRow {
    stops: Vec<Stop>,
}

/// The road runs right along one row and left along the next.
pub fn wind(mut stops: Vec<Stop>) -> Vec<RoadRow> {
    let last = stops.len().saturating_sub(1);
    for (index, stop) in stops.iter_mut().enumerate() {
        let column = index % STOPS_IN_A_ROW;
        let is_leftward = index / STOPS_IN_A_ROW % 2 == 1;
        let behind = column > 0;
        let ahead = column + 1 < STOPS_IN_A_ROW && index < last;
        stop.left = if is_leftward { ahead } else { behind };
        stop.right = if is_leftward { behind } else { ahead };
        stop.up = column == 0 && index > 0;
        stop.down = !ahead && index < last;
    }
    let row = |(index, stops): (usize, &[Stop])| {
        let mut stops = stops.to_vec();
        stops.resize(STOPS_IN_A_ROW, Stop::default());
        if index % 2 == 1 {
            stops.reverse();
        }
        RoadRow { stops }
    };
    stops.chunks(STOPS_IN_A_ROW).enumerate().map(row).collect()
}
