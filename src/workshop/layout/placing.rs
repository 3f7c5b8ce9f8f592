//! The arithmetic of anchors, backwards: from where a node should be to the fields that put it there.

use bevy::prelude::*;

use super::edits;
use super::stage::Stage;
use crate::files::RonText;
use crate::layout::{Anchor, Length, NodePath};

/// A node as it stands on the stage.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    pub rect: Rect,
    parent: Rect,
    anchor: Anchor,
    offset: Vec2,
    size: (Length, Length),
    /// False in a menu, row or grid.
    pub is_anchored: bool,
}

/// To a tenth, with no needless digits.
fn number(value: f32) -> f32 {
    (value * 10.0).round() / 10.0 + 0.0
}

fn set_offset(ron: &mut RonText, path: &[usize], offset: Vec2) -> Option<NodePath> {
    let (x, y) = (offset.x.round() + 0.0, offset.y.round() + 0.0);
    edits::set(ron, path, "offset", Some(&format!("({x}, {y})")))
}

impl Placing {
    pub fn of(entity: Entity, stage: &Stage) -> Option<Self> {
        let spec = stage.elements.get(entity)?.spec();
        let parent = stage.parent(entity)?;
        Some(Self {
            rect: stage.rect(entity)?,
            parent: stage.inside(parent)?,
            anchor: spec.anchor.unwrap_or_default(),
            offset: spec.offset.unwrap_or_default().into(),
            size: spec.size.unwrap_or_default(),
            is_anchored: !stage.places_children(parent),
        })
    }

    pub fn moved(self, by: Vec2, ron: &mut RonText, path: &[usize]) -> Option<NodePath> {
        set_offset(ron, path, self.offset + by)
    }

    /// `grip` is -1, 0 or 1 on each axis, for the side that is pulled. The opposite side stays where it is.
    pub fn resized(self, grip: Vec2, by: Vec2, ron: &mut RonText, path: &[usize]) -> Option<NodePath> {
        let size = (self.rect.size() + grip * by).round().max(Vec2::ONE);
        let length = |axis: usize, old: Length| match old {
            _ if grip[axis] == 0.0 => old,
            Length::Percent(_) => Length::Percent(number(100.0 * size[axis] / self.parent.size()[axis].max(1.0))),
            _ => Length::Px(size[axis]),
        };
        let written = format!("({:?}, {:?})", length(0, self.size.0), length(1, self.size.1)).replace(".0)", ")");
        edits::set(ron, path, "size", Some(&written))?;
        let shift = ((size - self.rect.size()) * grip.abs() * (self.anchor.point() + grip.min(Vec2::ZERO))).round();
        if self.is_anchored && shift != Vec2::ZERO { self.moved(shift, ron, path) } else { Some(path.to_vec()) }
    }

    pub fn anchored(self, anchor: Anchor, ron: &mut RonText, path: &[usize]) -> Option<NodePath> {
        edits::set(ron, path, "anchor", Some(&format!("{anchor:?}")))?;
        let slack = self.parent.size() - self.rect.size();
        self.moved((self.anchor.point() - anchor.point()) * slack, ron, path)
    }

    /// Keeps its place on the screen, for a node that has just been put in another parent.
    pub fn kept_in(self, parent: Rect, ron: &mut RonText, path: &[usize]) -> Option<NodePath> {
        let slack = parent.size() - self.rect.size();
        let offset = self.rect.min - parent.min - self.anchor.point() * slack;
        set_offset(ron, path, offset.round())
    }
}
