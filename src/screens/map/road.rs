//! Where a chapter's stops stand, and the road that joins them. Places are from the middle of the area, with y down.

use bevy::prelude::*;

use super::Stop;

/// What a stop needs with its seals and its name under it.
const CAPTIONED: Vec2 = Vec2::new(148.0, 122.0);
const LARGEST_STOP: f32 = 64.0;

pub struct Plan {
    pub places: Vec<Vec2>,
    pub stop_size: f32,
    pub is_roomy: bool,
}

impl Plan {
    /// Along the chapter's own road, given in parts of the area, unless that would crowd them.
    pub fn new(count: usize, own_road: &[(f32, f32)], area: Vec2) -> Self {
        let winding = Self::of(meander(count, area), area);
        let waypoints: Vec<Vec2> = own_road.iter().map(|&part| (Vec2::from(part) - 0.5) * area).collect();
        let own = spread_along(&waypoints, count).map(|places| Self::of(places, area));
        own.filter(|own| own.stop_size >= winding.stop_size && own.is_roomy >= winding.is_roomy).unwrap_or(winding)
    }

    fn of(places: Vec<Vec2>, area: Vec2) -> Self {
        let gaps =
            || places.iter().enumerate().flat_map(|(index, &a)| places[..index].iter().map(move |&b| (a - b).abs()));
        let nearest = gaps().map(Vec2::max_element).fold(f32::MAX, f32::min);
        let margin = places.iter().fold(area, |least, place| least.min(area / 2.0 - place.abs()));
        let stop_size = (0.72 * nearest).min(2.0 * margin.min_element()).min(0.17 * area.y).min(LARGEST_STOP);
        let is_roomy = stop_size == LARGEST_STOP && gaps().all(|gap| gap.cmpge(CAPTIONED).any());
        Self { places, stop_size, is_roomy }
    }
}

/// Right along one row and left along the next, rising and falling as far as there is room.
fn meander(count: usize, area: Vec2) -> Vec<Vec2> {
    let cell_for = |rows: usize| area / Vec2::new(count.div_ceil(rows) as f32, rows as f32);
    let roominess = |rows: usize| (cell_for(rows) / CAPTIONED).min_element().min(1.2);
    let Some(rows) = (1..=count).rev().max_by(|&a, &b| roominess(a).total_cmp(&roominess(b))) else {
        return Vec::new();
    };
    let columns = count.div_ceil(rows);
    let cell = cell_for(rows);
    let swing = ((cell.y - CAPTIONED.y * roominess(rows)) * 0.3).max(0.1 * cell.y);
    let place = |index: usize| {
        let row = index / columns;
        let column = if row.is_multiple_of(2) { index % columns } else { columns - 1 - index % columns };
        let wave = swing * (1.9 * column as f32).sin();
        (Vec2::new(column as f32, row as f32) + Vec2::new(0.5, 0.45)) * cell + Vec2::Y * wave - area / 2.0
    };
    (0..count).map(place).collect()
}

/// With as many stops as waypoints, each stands on one.
fn spread_along(waypoints: &[Vec2], count: usize) -> Option<Vec<Vec2>> {
    let curve = curve_through(waypoints)?;
    (count > 1).then(|| curve.iter_positions(count - 1).collect())
}

fn curve_through(points: &[Vec2]) -> Option<CubicCurve<Vec2>> {
    CubicCardinalSpline::new(0.62, points.iter().copied()).to_curve().ok()
}

/// The road is lit as far as the last stop that is open, and a lamp burns at each that is won.
pub fn svg(stops: &[Stop], area: Vec2) -> String {
    const POINTS_A_LEG: usize = 16;
    let size = stops.first().map_or(0.0, |stop| stop.size.x);
    let beyond = |stop: Option<&Stop>, side: f32| {
        stop.map(|stop| Vec2::new(side * (area.x / 2.0 + size), stop.at.y + size / 2.0))
    };
    let is_leaving_rightward = stops.last().is_some_and(|last| stops.iter().all(|stop| stop.at.x <= last.at.x));
    let entry = beyond(stops.first(), -1.0);
    let exit = beyond(stops.last().filter(|_| is_leaving_rightward), 1.0);
    let waypoints: Vec<Vec2> = entry.into_iter().chain(stops.iter().map(|stop| stop.at)).chain(exit).collect();
    let points: Vec<Vec2> = curve_through(&waypoints)
        .map_or(Vec::new(), |curve| curve.iter_positions(POINTS_A_LEG * (waypoints.len() - 1)).collect());

    let open = stops.iter().rposition(|stop| !stop.locked).map_or(0, |last| last + 1);
    let is_finished = stops.iter().all(|stop| stop.won);
    let path =
        |count: usize| points.iter().take(count).map(|at| format!("{:.1},{:.1} ", at.x, at.y)).collect::<String>();
    let whole = path(points.len());
    let travelled = path(if is_finished { points.len() } else { POINTS_A_LEG * open + 1 });
    let lamp = |stop: &Stop| {
        let radius = (area.y / 2.0 - stop.at.y.abs()).min(1.5 * size);
        format!(r#"<circle cx="{}" cy="{}" r="{radius}"/>"#, stop.at.x, stop.at.y)
    };
    let lamps: String = stops.iter().filter(|stop| stop.won || stop.next).map(lamp).collect();
    let width = 0.2 * size;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}" fill="none" stroke-linejoin="round" stroke-linecap="round">
            <radialGradient id="lamp">
                <stop offset=".3" stop-color="#FFC85A" stop-opacity=".3"/>
                <stop offset=".55" stop-color="#FFC85A" stop-opacity=".09"/>
                <stop offset=".8" stop-color="#FFC85A" stop-opacity=".02"/>
                <stop offset="1" stop-color="#FFC85A" stop-opacity="0"/>
            </radialGradient>
            <g fill="url(#lamp)">{lamps}</g>
            <polyline points="{whole}" stroke="#12161F" stroke-opacity=".75" stroke-width="{verge}"/>
            <polyline points="{whole}" stroke="#6A6258" stroke-width="{width}"/>
            <polyline points="{travelled}" stroke="#D9BC84" stroke-width="{width}"/>
            <polyline points="{whole}" stroke="#4A3A28" stroke-opacity=".3" stroke-width="{width}" stroke-dasharray="1.5 9 1.5 13" stroke-linecap="butt"/>
        </svg>"##,
        -area.x / 2.0,
        -area.y / 2.0,
        area.x,
        area.y,
        verge = width + 5.0,
    )
}
