//! The ground as an SVG: a slab of earth, water on it, and land on that.

use bevy::prelude::*;

use super::bridges::bridge_at;
use super::outline::{Border, outline};
use super::{FRONT, RIM, area_of, canvas, extent};
use crate::assets::art::palette;
use crate::board::TILE;
use crate::campaign::{GroundColours, Paint};
use crate::rules::{Ground, Terrain, Tile};

const SLAB: Border = Border { inset: -RIM, wobble: 2.2 };
const SHORE: Border = Border { inset: 0.0, wobble: 4.0 };
const ROAD: Border = Border { inset: 6.0, wobble: 4.5 };
const REED_BED: Border = Border { inset: 4.0, wobble: 3.0 };
/// How far the land stands above the water.
const BANK: f32 = 9.0;

pub fn svg(ground: &Ground, colours: &GroundColours) -> String {
    let canvas = canvas(ground);
    let slab = outline(ground, SLAB, |tile| ground.contains(tile));
    let land = outline(ground, SHORE, |tile| !is_low(ground, nearest(ground, tile)));
    let edge = shaded(colours.patches, 0.45);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}" stroke-linejoin="round" stroke-linecap="round">
            <defs><path id="slab" d="{slab}"/><path id="land" d="{land}"/></defs>
            <clipPath id="on-slab"><use href="#slab"/></clipPath>
            <clipPath id="on-land"><use href="#land"/></clipPath>
            {front}
            <g clip-path="url(#on-slab)">{water}{dry_land}{grid}{light}</g>
            <use href="#slab" fill="none" stroke="{edge}" stroke-width="2.5" stroke-opacity=".8"/>
            {falls}
        </svg>"##,
        canvas.min.x,
        canvas.min.y,
        canvas.width(),
        canvas.height(),
        front = front(colours),
        water = water(ground, colours),
        dry_land = dry_land(ground, colours),
        grid = grid(ground),
        light = light(),
        falls = waterfalls(ground, colours),
    )
}

/// Whether a tile lies down at the level of the water.
fn is_low(ground: &Ground, tile: Tile) -> bool {
    let is_wet = matches!(ground.at(tile), Some(Terrain::Water | Terrain::Current(_) | Terrain::Ice));
    is_wet || bridge_at(ground, tile).is_some()
}

/// Off the board, the ground goes on as it is at the edge.
fn nearest(ground: &Ground, tile: Tile) -> Tile {
    Tile::new(tile.column.clamp(0, ground.width() - 1), tile.row.clamp(0, ground.height() - 1))
}

/// The outline of all the tiles of some terrains.
fn region(ground: &Ground, border: Border, is_of_it: impl Fn(Terrain) -> bool) -> String {
    outline(ground, border, |tile| ground.at(nearest(ground, tile)).is_some_and(&is_of_it))
}

fn shaded(paint: Paint, part: f32) -> Paint {
    Paint(paint.0.mix(&palette::INK.to_srgba(), part))
}

fn blended(paint: Paint, other: Paint, part: f32) -> Paint {
    Paint(paint.0.mix(&other.0, part))
}

/// The slab again and again, each lower and darker, which shows as layers of earth.
fn front(colours: &GroundColours) -> String {
    let layer = |(depth, shade)| {
        let fill = shaded(colours.earth, shade);
        format!(r##"<use href="#slab" y="{depth}" fill="{fill}"/>"##)
    };
    [(FRONT + 2.0, 1.0), (FRONT, 0.55), (FRONT * 0.7, 0.25), (FRONT * 0.35, 0.0)].map(layer).concat()
}

/// The shallows are wide strokes along the shore, which the land then half covers.
fn water(ground: &Ground, colours: &GroundColours) -> String {
    let GroundColours { deeps, shallows, foam, ice, .. } = *colours;
    let middling = blended(deeps, shallows, 0.4);
    let running = blended(shallows, foam, 0.42);
    let ice_side = blended(ice, deeps, 0.45);
    let currents = region(ground, SHORE, |terrain| matches!(terrain, Terrain::Current(_)));
    let sheets = region(ground, SHORE, |terrain| terrain == Terrain::Ice);
    let waterline = BANK / 2.0;
    format!(
        r##"<use href="#slab" fill="{deeps}"/>
        <use href="#land" y="{waterline}" fill="none" stroke="{middling}" stroke-width="50"/>
        <use href="#land" y="{waterline}" fill="none" stroke="{shallows}" stroke-width="22"/>
        <path d="{currents}" fill="{running}" stroke="{shallows}" stroke-width="7"/>
        <use href="#land" y="{BANK}" fill="none" stroke="{foam}" stroke-width="7"/>
        <use href="#land" fill="none" stroke="{foam}" stroke-width="7"/>
        <path d="{sheets}" transform="translate(0 6)" fill="{ice_side}"/>
        <path d="{sheets}" fill="{ice}" stroke="{foam}" stroke-width="4"/>"##
    )
}

fn dry_land(ground: &Ground, colours: &GroundColours) -> String {
    let GroundColours { land, patches, road, earth, reeds, .. } = *colours;
    let wet_earth = shaded(earth, 0.4);
    let turf = shaded(patches, 0.2);
    let verge = blended(road, earth, 0.3);
    let old_reeds = blended(reeds, earth, 0.4);
    let roads = region(ground, ROAD, |terrain| matches!(terrain, Terrain::Road | Terrain::Exit));
    let beds = region(ground, REED_BED, |terrain| terrain == Terrain::Reeds);
    let mottling = mottling(ground);
    let dry_bank = BANK / 2.0;
    format!(
        r##"<use href="#land" y="{BANK}" fill="{wet_earth}"/>
        <use href="#land" y="{dry_bank}" fill="{earth}"/>
        <use href="#land" fill="{land}" stroke="{turf}" stroke-width="3"/>
        <g clip-path="url(#on-land)">
            <g fill="{patches}" fill-opacity=".3">{mottling}</g>
            <path d="{roads}" fill="none" stroke="{patches}" stroke-width="11" stroke-opacity=".6"/>
            <path d="{roads}" fill="{road}" stroke="{verge}" stroke-width="2.5"/>
            <path d="{beds}" fill="{reeds}" stroke="{old_reeds}" stroke-width="3"/>
        </g>"##
    )
}

/// Patches that take no notice of the tiles.
fn mottling(ground: &Ground) -> String {
    let mut random = fastrand::Rng::with_seed(3);
    let patch = |_| {
        let centre = Vec2::new(random.f32(), random.f32()) * extent(ground);
        let radius = Vec2::new(26.0, 9.0) * (0.6 + 1.1 * random.f32());
        format!(r#"<ellipse cx="{}" cy="{}" rx="{}" ry="{}"/>"#, centre.x, centre.y, radius.x, radius.y)
    };
    ground.tiles().step_by(2).map(patch).collect()
}

/// A chequer, and a cross where four tiles meet, so that tiles can be counted over any ground.
fn grid(ground: &Ground) -> String {
    let mut dark_tiles = String::new();
    let mut crosses = String::new();
    for (tile, _) in ground.tiles() {
        let Vec2 { x, y } = area_of(tile).min;
        if (tile.column + tile.row) % 2 == 1 {
            dark_tiles += &format!("M{x} {y}h{}v{}h-{}z", TILE.x, TILE.y, TILE.x);
        }
        if tile.column > 0 && tile.row > 0 {
            crosses += &format!("M{x} {y}m-6 0h12m-6-5v10");
        }
    }
    format!(
        r##"<path d="{dark_tiles}" fill="#18222E" fill-opacity=".085"/>
        <path d="{crosses}" stroke="#18222E" stroke-opacity=".36" stroke-width="1.6"/>"##
    )
}

/// Warm in the middle, and falling off into the night.
fn light() -> &'static str {
    r##"<radialGradient id="light" cx=".47" cy=".42" r=".78">
        <stop stop-color="#FFF1C4" stop-opacity=".16"/>
        <stop offset=".55" stop-color="#FFF1C4" stop-opacity="0"/>
        <stop offset=".56" stop-color="#141C33" stop-opacity="0"/>
        <stop offset="1" stop-color="#141C33" stop-opacity=".3"/>
    </radialGradient>
    <use href="#slab" fill="url(#light)"/>"##
}

/// Water that reaches the front pours over it.
fn waterfalls(ground: &Ground, colours: &GroundColours) -> String {
    let GroundColours { shallows, foam, .. } = *colours;
    let front_row: Vec<Tile> = (0..ground.width()).map(|column| Tile::new(column, ground.height() - 1)).collect();
    let is_dry = |&tile: &Tile| !matches!(ground.at(tile), Some(Terrain::Water | Terrain::Current(_)));
    let mut random = fastrand::Rng::with_seed(5);
    let mut falls = String::new();
    for run in front_row.split(is_dry) {
        let Some(&first) = run.first() else { continue };
        let left = area_of(first).min.x + 3.0;
        let width = run.len() as f32 * TILE.x - 6.0;
        let top = extent(ground).y + RIM - 4.0;
        let height = FRONT + 4.0;
        let mut streaks = String::new();
        let mut spray = String::new();
        for index in 0..(width / 13.0) as usize {
            let x = left + 5.0 + 13.0 * index as f32 + 6.0 * random.f32();
            streaks += &format!("M{x} {}v{}", top + 2.0 + 9.0 * random.f32(), 5.0 + 9.0 * random.f32());
            spray +=
                &format!(r#"<ellipse cx="{x}" cy="{}" rx="9" ry="{}"/>"#, top + height - 1.0, 2.5 + 3.0 * random.f32());
        }
        falls += &format!(
            r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="4" fill="{shallows}"/>
            <path d="{streaks}" stroke="{foam}" stroke-width="2.4" stroke-opacity=".7"/>
            <g fill="{foam}">{spray}</g>"#
        );
    }
    falls
}
