//! The expedition's map: where each stop stands, and the roads between them.

use bevy::prelude::*;

use super::rewards::Catalogue;
use super::route_card::describe_site;
use crate::expedition::{Map, Run, Site, Stop, StopId};
use crate::screens::trail;

#[derive(Reflect)]
pub(super) struct StopRow {
    stop: StopId,
    icon: String,
    help: String,
    at: Vec2,
    size: Vec2,
    is_battle: bool,
    is_hard: bool,
    /// It is on the path that has been taken.
    passed: bool,
    /// One of the two to choose between.
    next: bool,
    /// No road leads to it any more.
    missed: bool,
}

pub(super) struct Chart<'a> {
    run: &'a Run,
    map: Map,
    area: Vec2,
    /// Those that can still be come to.
    ahead: Vec<StopId>,
}

impl<'a> Chart<'a> {
    pub fn new(run: &'a Run, map: Map, area: Vec2) -> Self {
        let onward = |id| map.after(id).into_iter().flatten().map(|stop| stop.id);
        let mut ahead: Vec<StopId> = onward(run.path.last().copied()).collect();
        for stop in map.stops() {
            if ahead.contains(&stop.id) {
                ahead.extend(onward(Some(stop.id)));
            }
        }
        Self { run, map, area, ahead }
    }

    fn cell(&self) -> Vec2 {
        self.area / Vec2::new(Map::LENGTH.into(), 3.0)
    }

    fn place(&self, id: StopId) -> Vec2 {
        (Vec2::new(id.column.into(), id.lane.into()) + 0.5) * self.cell() - self.area / 2.0
    }

    pub fn rows(&self, catalogue: &Catalogue) -> Vec<StopRow> {
        let row = |&Stop { id, site, .. }: &Stop| {
            let about = describe_site(site, catalogue);
            let is_battle = matches!(site, Site::Battle { .. });
            let is_ahead = self.ahead.contains(&id);
            StopRow {
                stop: id,
                icon: about.icon,
                help: format!("{}\n{}", about.name, about.help),
                at: self.place(id),
                size: Vec2::splat(self.cell().min_element() * if is_battle { 0.86 } else { 0.7 }),
                is_battle,
                is_hard: matches!(site, Site::Battle { is_hard: true, .. }),
                passed: self.run.path.contains(&id),
                next: is_ahead && usize::from(id.column) == self.run.path.len() && self.run.underway.is_none(),
                missed: !is_ahead && !self.run.path.contains(&id),
            }
        };
        self.map.stops().map(row).collect()
    }

    pub fn svg(&self) -> String {
        let roads = self
            .map
            .stops()
            .flat_map(|from| self.map.after(Some(from.id)).into_iter().flatten().map(|to| (from.id, to.id)));
        let curve = |(from, to)| {
            let is_open = self.ahead.contains(&from) || self.run.path.last() == Some(&from);
            let (colour, width) = match self.run.path.contains(&from) && self.run.path.contains(&to) {
                true => ("#EBB63E", 5.0),
                false if is_open => ("#D9C9A4", 2.5),
                false => ("#4B5C70", 1.5),
            };
            (self.place(from), self.place(to), colour, width)
        };
        trail::curves(self.area, roads.map(curve))
    }
}
