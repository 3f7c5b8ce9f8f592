//! A dragged node's edges and middle are drawn to those of its siblings and its parent.

use bevy::prelude::*;

/// Where things may line up, on each axis.
#[derive(Default)]
pub(super) struct Magnets([Vec<f32>; 2]);

/// A line that a node has snapped to, on each axis.
pub(super) type Guides = [Option<f32>; 2];

fn lines_of(rect: Rect, axis: usize) -> [f32; 3] {
    [rect.min[axis], rect.center()[axis], rect.max[axis]]
}

impl Magnets {
    pub fn of(rects: &[Rect]) -> Self {
        Self([0, 1].map(|axis| rects.iter().flat_map(|&rect| lines_of(rect, axis)).collect()))
    }

    /// `grip` is zero for a move, and otherwise -1, 0 or 1 on each axis for the side that is pulled.
    pub fn snap(&self, rect: Rect, grip: Vec2, mut by: Vec2, reach: f32) -> (Vec2, Guides) {
        let mut guides = Guides::default();
        for axis in [0, 1] {
            let lines = lines_of(rect, axis);
            let moving = match grip[axis] {
                _ if grip == Vec2::ZERO => &lines[..],
                0.0 => &[],
                ..0.0 => &lines[..1],
                _ => &lines[2..],
            };
            let pulls =
                moving.iter().flat_map(|own| self.0[axis].iter().map(move |&magnet| (magnet - own - by[axis], magnet)));
            if let Some((pull, magnet)) =
                pulls.filter(|(pull, _)| pull.abs() <= reach).min_by(|a, b| a.0.abs().total_cmp(&b.0.abs()))
            {
                by[axis] += pull;
                guides[axis] = Some(magnet);
            }
        }
        (by.round(), guides)
    }
}
