//! A figure's SVG, taken apart at its named groups so that each can move.

use bevy::prelude::*;
use resvg::usvg;

use super::drawing::{Drawing, parse_styled};

/// A drawing with more is left whole.
const MAX_PARTS: usize = 12;

/// A part of a figure that moves by itself. It is the SVG group whose id is its name in lower case.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limb {
    /// They keep still while the rest breathes.
    Legs,
    /// The trunk. A drawing without one is left whole.
    Body,
    /// Turns about the middle of its lower edge.
    Head,
    /// Turns about its nearest point to the middle of the body.
    Arm,
    /// Turns as an arm does, but sways further.
    Tail,
}

impl Limb {
    /// `arm-2` is another layer of the arm.
    fn of(id: &str) -> Option<Self> {
        let (name, layer) = id.split_once('-').unwrap_or((id, "1"));
        let all = [
            ("legs", Self::Legs),
            ("body", Self::Body),
            ("head", Self::Head),
            ("arm", Self::Arm),
            ("tail", Self::Tail),
        ];
        all.into_iter().find(|(known, _)| *known == name && layer.parse::<u8>().is_ok()).map(|(_, limb)| limb)
    }
}

/// One named group of a figure, as a drawing of its own.
#[derive(Clone)]
pub struct Part {
    /// Several parts may be layers of one limb.
    pub limb: Limb,
    /// In the whole drawing's units, with y down.
    pub bounds: Rect,
    /// The point that it turns about, in the same units.
    pub pivot: Vec2,
    /// Cropped to `bounds`.
    pub drawing: Drawing,
}

pub(super) fn split(svg: &str, whole: &usvg::Tree) -> Vec<Part> {
    let mut groups = Vec::new();
    find_groups(whole.root(), &mut groups);
    let bounds_of = |id: &str| groups.iter().find(|(own, ..)| *own == id).map(|&(.., bounds)| bounds);
    let Some(body) = bounds_of("body").filter(|_| groups.len() <= MAX_PARTS) else { return Vec::new() };
    let part = |&(id, limb, bounds): &(&str, Limb, Rect)| {
        let others: String = groups
            .iter()
            .filter(|(other, ..)| *other != id)
            .map(|(other, ..)| format!("#{other} {{ display: none }}"))
            .collect();
        let main = id.split('-').next().and_then(bounds_of).unwrap_or(bounds);
        let pivot = match limb {
            Limb::Arm | Limb::Tail => body.center().max(main.min).min(main.max),
            Limb::Legs | Limb::Body | Limb::Head => Vec2::new(main.center().x, main.max.y),
        };
        let alone = parse_styled(svg, Some(others)).ok()?;
        Some(Part { limb, bounds, pivot, drawing: Drawing::cropped(alone, bounds) })
    };
    groups.iter().filter_map(part).collect()
}

fn find_groups<'a>(parent: &'a usvg::Group, found: &mut Vec<(&'a str, Limb, Rect)>) {
    for child in parent.children() {
        let usvg::Node::Group(group) = child else { continue };
        let Some(edges) = group.abs_layer_bounding_box() else { continue };
        let bounds = Rect::new(edges.left(), edges.top(), edges.right(), edges.bottom());
        match Limb::of(group.id()) {
            Some(limb) => found.push((group.id(), limb, bounds.inflate(1.5))),
            None => find_groups(group, found),
        }
    }
}
