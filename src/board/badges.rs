//! The marks that go about with a figure. Each has one place in its tile, clear of the face and of the others.
//!
//! ```text
//! forecast     ╭──────╮     tally, goal
//!              │ face │
//! health       ╰──────╯     ×2, or a sentry's state
//! health  letter army drill facing and order
//! ```

use bevy::prelude::*;

use super::{Boards, Mark, Marks, art, depth, heading};
use crate::assets::art::palette;
use crate::campaign::lore;
use crate::rules::{Army, Damage, PieceId, Position, Rank, Role, Side, Situation, Trait};

const FORECAST: Vec2 = Vec2::new(-39.5, 27.0);
const HEALTH: Rect = Rect { min: Vec2::new(-53.0, -37.0), max: Vec2::new(-39.0, 14.0) };
const LETTER: Vec2 = Vec2::new(-29.0, -30.0);
const ARMY: Vec2 = Vec2::new(-9.5, -31.4);
const DRILL: Vec2 = Vec2::new(13.0, -31.4);
const TALLY: Vec2 = Vec2::new(39.5, 27.0);
const TWICE: Vec2 = Vec2::new(41.0, 3.5);
/// From a tile's centre to the pin that shows an enemy's facing and the number of his order.
pub const PIN: Vec2 = Vec2::new(39.5, -23.0);

const TAG_SIZE: Vec2 = Vec2::new(29.0, 23.0);
/// What is left of an order that is not the one being looked at.
pub const DIMMED: f32 = 0.22;

/// A figure's badges. They stay on the ground when its body leaps.
#[derive(Component)]
pub struct Badges(pub PieceId);

/// On a board: what is about to happen, for its badges to show.
#[derive(Component, Default, PartialEq)]
pub struct Prospect {
    /// After the command that is being aimed.
    pub aimed: Option<Position>,
    /// After that and End turn.
    pub ended: Option<Position>,
    /// Those whose shields would stop something.
    pub shielded: Vec<PieceId>,
    /// Those whose orders an earlier one would cancel.
    pub forestalled: Vec<PieceId>,
    /// The enemy whose order is shown alone.
    pub singled_out: Option<PieceId>,
}

pub(super) fn fill(boards: Boards, prospects: Query<&Prospect>, mut badges: Query<(Entity, &Badges, &mut Marks)>) {
    for (entity, &Badges(id), mut marks) in &mut badges {
        let Some((_, situation)) = boards.under(entity) else { continue };
        let Ok(prospect) = prospects.get(boards.parents.root_ancestor(entity)) else { continue };
        marks.set_if_neq(Marks(badges_of(situation, id, prospect)));
    }
}

/// Relative to the centre of the piece's tile.
pub fn badges_of(situation: Situation, id: PieceId, prospect: &Prospect) -> Vec<Mark> {
    if !situation.position[id].is_standing() {
        return Vec::new();
    }
    let role = situation.role(id);
    let mut marks = forecast(situation, id, prospect);
    if role.is_unit() || role == Role::Cart {
        marks.extend(health(situation, id));
    }
    if role.is_enemy() {
        let opacity = if prospect.singled_out.is_some_and(|other| other != id) { 2.0 * DIMMED } else { 1.0 };
        marks.extend(pin(situation, id, prospect).into_iter().map(|mark| mark.faded(opacity)));
    }
    if let Some(letter) = lore::letter(situation, id) {
        marks.extend(labelled(art::TAG, LETTER, Vec2::new(17.0, 18.0), palette::INK, letter, palette::PAPER));
    }
    if role.is_enemy() && situation.has_two_armies() {
        marks.push(Mark::picture(art::of_army(situation.position[id].army), ARMY, [19.0; 2], depth::BADGES));
    }
    let is_goal = situation.setup.goal.target() == Some(id);
    marks.extend(match (situation.position[id].rank == Rank::Officer, is_goal) {
        (true, true) => Some(Mark::picture(art::TARGET_TALLY, TALLY, [30.0, 25.0], depth::BADGES)),
        (true, false) => Some(Mark::picture(art::TALLY, TALLY, [30.0, 20.0], depth::BADGES)),
        (false, true) => Some(Mark::picture(art::TARGET, TALLY, [25.0; 2], depth::BADGES)),
        (false, false) => None,
    });
    marks
}

fn labelled(picture: &str, at: Vec2, size: Vec2, fill: Color, label: impl ToString, ink: Color) -> Vec<Mark> {
    vec![
        Mark::picture(picture, at, size, depth::BADGES).tinted(fill),
        Mark::text(label, at, 0.74 * size.y, depth::BADGES + 0.1).tinted(ink),
    ]
}

/// A column that fills from the bottom, or for the toughest two columns.
fn health(situation: Situation, id: PieceId) -> impl Iterator<Item = Mark> {
    let left = situation.position[id].health.0;
    let full = situation.kind(id).health.0;
    // With red or green colour blindness mint looks white, so the player's have a shape of their own.
    let (picture, colour) = match (situation.side(id), situation.position[id].army) {
        (Some(Side::Army), Army::Red) => (art::PIP, palette::CORAL),
        (Some(Side::Army), Army::White) => (art::PIP, Color::WHITE),
        _ => (art::DOT, palette::MINT),
    };
    let columns = if full > 5 { 2 } else { 1 };
    let height = (HEALTH.height() / f32::from(full.div_ceil(columns))).min(11.5);
    let size = Vec2::new((HEALTH.width() / f32::from(columns)).min(12.0), height);
    (0..full).map(move |pip| {
        let cell = Vec2::new((pip % columns).into(), (pip / columns).into());
        let tint = if pip < left { colour } else { palette::SLATE };
        Mark::picture(picture, HEALTH.min + (cell + 0.5) * size, size, depth::BADGES).tinted(tint)
    })
}

/// It points the way that he faces, or in gold the way that the aimed command would turn him. An order that will never
/// fire is crossed out.
fn pin(situation: Situation, id: PieceId, prospect: &Prospect) -> Vec<Mark> {
    let now = &situation.position[id];
    let later = prospect.aimed.as_ref().map(|aimed| &aimed[id]).filter(|later| later.is_standing()).unwrap_or(now);
    let order = later.order.filter(|_| !prospect.forestalled.contains(&id));
    let (fill, ink) = match order {
        _ if later.facing != now.facing || (later.order.is_some() && later.order != now.order) => {
            (palette::GOLD, palette::INK)
        }
        Some(_) => (palette::DEEP_VERMILION, Color::WHITE),
        None => (palette::PAPER, palette::INK),
    };
    let is_provoked = later.spent.struck && !now.spent.struck;
    let label = order
        .map(|order| order.number.0.to_string())
        .or(now.order.map(|_| if is_provoked { "!" } else { "×" }.to_owned()));
    let way = heading(later.facing);
    let (picture, size) = if label.is_some() { (art::PIN, [31.0, 25.0]) } else { (art::FACING, [25.0, 21.0]) };

    let mut marks = vec![Mark::picture(picture, PIN, size, depth::BADGES).pointing(way).tinted(fill)];
    marks.extend(label.map(|label| {
        Mark::text(label, PIN - 3.5 * way, if order.is_some() { 16.0 } else { 24.0 }, depth::BADGES + 0.1).tinted(ink)
    }));
    if order.is_some() && situation.is_under(id, Trait::Drum) {
        marks.extend(labelled(art::TAG, TWICE, Vec2::new(26.0, 16.0), palette::DEEP_VERMILION, "×2", Color::WHITE));
    }
    marks.extend(
        order.and_then(|order| art::of_drill(order.drill)).map(|it| Mark::picture(it, DRILL, [19.0; 2], depth::BADGES)),
    );
    if now.stance.is_sentry() && order.is_none() {
        marks.push(Mark::picture(art::of_stance(now.stance), TWICE, [22.0; 2], depth::BADGES));
    }
    marks
}

/// What it will have lost when the turn has ended: in gold if the aimed command does all of that.
fn forecast(situation: Situation, id: PieceId, prospect: &Prospect) -> Vec<Mark> {
    let aimed = &prospect.aimed.as_ref().unwrap_or(situation.position)[id];
    let ended = prospect.ended.as_ref().map_or(aimed, |ended| &ended[id]);
    let sign = |picture| vec![Mark::picture(picture, FORECAST, TAG_SIZE, depth::BADGES)];
    let wound = |damage, fill, ink| labelled(art::TAG, FORECAST, TAG_SIZE, fill, format!("−{damage}"), ink);
    let to_become = |picture| vec![Mark::picture(picture, FORECAST, [25.0; 2], depth::BADGES)];
    let now = &situation.position[id];
    let is_enemy = situation.role(id).is_enemy();
    match now.health.lost_by(ended.health) {
        _ if aimed.has_fallen() => sign(art::FELLED),
        _ if ended.has_fallen() => sign(art::FALLS),
        Damage(0) if prospect.shielded.contains(&id) => sign(art::SHIELDED),
        Damage(0) if is_enemy && ended.stance != now.stance => to_become(art::of_stance(ended.stance)),
        Damage(0) if ended.army != now.army => to_become(art::of_army(ended.army)),
        Damage(0) => Vec::new(),
        Damage(damage) if ended.health == aimed.health => wound(damage, palette::GOLD, palette::INK),
        Damage(damage) => wound(damage, palette::DEEP_VERMILION, Color::WHITE),
    }
}
