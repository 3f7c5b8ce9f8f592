//! What is drawn over the board so that the player never has to work a rule out.
//!
//! It is a pure function of the position and the aim, so an undo can leave nothing behind.

mod flames;
mod options;
mod orders;
mod preview;
mod shapes;

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::aim::AimPreview;
use super::inspect::Inspected;
use super::{Actor, Aim, Begin, Hints, Session, Stage};
use crate::assets::art::palette;
use crate::board::{Board, Mark, Marks, Playback, TILE, art, depth, tile_centre};
use crate::campaign::Prompt;
use crate::rules::{Act, Command, PieceId, Side, Situation};
use crate::states::{Frame, GameScene, Pace, Phase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameScene::Battle), spawn_overlay.after(Begin));
    app.add_systems(Update, bob.in_set(Frame::Advance));
    let outdated = resource_exists_and_changed::<AimPreview>
        .or_eager(state_changed::<Phase>)
        .or_else(any_match_filter::<Changed<Playback>>)
        .or_else(resource_exists_and_changed::<Hints>)
        .or_else(resource_changed::<Inspected>);
    app.add_systems(
        Update,
        (draw_overlay, point_for_prompt).run_if(in_state(GameScene::Battle).and_then(outdated)).in_set(Frame::Describe),
    );
}

#[derive(Component)]
struct Overlay;

/// Floats up and down, keeping its own phase.
#[derive(Component, Default)]
struct Bob(f32);

fn bob(time: Res<Time<Real>>, pace: Res<Pace>, mut bobbing: Query<(&mut Bob, &mut Transform)>) {
    for (mut bob, mut transform) in &mut bobbing {
        bob.0 = (bob.0 + 5.0 * time.delta_secs()) % TAU;
        transform.set_if_neq(Transform::from_xyz(0.0, 4.0 * pace.liveliness * bob.0.sin(), 0.0));
    }
}

fn spawn_overlay(mut commands: Commands, board: Single<Entity, With<Board>>) {
    commands.spawn((Overlay, Marks::default(), ChildOf(*board)));
    commands.spawn((Bob::default(), Marks::default(), ChildOf(*board)));
}

fn draw_overlay(
    session: Res<Session>,
    playback: Single<&Playback>,
    aim: Res<Aim>,
    aim_preview: Res<AimPreview>,
    inspected: Res<Inspected>,
    phase: Res<State<Phase>>,
    actors: Query<(Entity, &Actor)>,
    children: Query<&Children>,
    mut overlay: Single<&mut Marks, With<Overlay>>,
) {
    let situation = session.battle.setup().situation(playback.shown());
    let is_in_command = !matches!(phase.get(), Phase::Watching | Phase::Timeline);
    let mut marks = [orders::arrivals(situation), flames::on_the_ground(situation)].concat();
    if !playback.is_idle() || situation.position.outcome().is_some() {
        marks.extend(orders::as_they_stand(situation));
    } else {
        if let Some(forecast) = &aim_preview.forecast {
            marks.extend(orders::as_forecast(aim_preview.ahead(situation), forecast));
        }
        if let Some(previewed) = aim_preview.previewed() {
            marks.extend(preview::outcome(situation, previewed));
        }
        let other =
            inspected.0.filter(|&id| aim.armed.is_none() && Some(id) != aim.selected && situation.role(id).is_unit());
        match other {
            Some(id) => marks.extend(options::reach_of(situation, id)),
            None if is_in_command => marks.extend(options::for_aim(situation, &aim)),
            None => {}
        }
        let commanders = situation.units(Side::Guild).chain(inspected.0);
        marks.extend(commanders.flat_map(|id| chain_lines(situation, id, &actors, &children)));
    }
    let cursor =
        aim.cursor.filter(|&tile| situation.setup.ground.contains(tile) && aim.armed.is_none() && is_in_command);
    marks.extend(cursor.map(|tile| Mark::picture(art::CURSOR, tile_centre(tile), TILE + 8.0, depth::LINES + 1.0)));
    overlay.set_if_neq(Marks(marks));
}

/// From a commander to everyone under him, read from the actors' tree.
fn chain_lines(
    situation: Situation,
    commander: PieceId,
    actors: &Query<(Entity, &Actor)>,
    children: &Query<&Children>,
) -> Vec<Mark> {
    let Some((root, _)) = actors.iter().find(|(_, actor)| actor.0 == commander) else { return Vec::new() };
    let centre = |entity| actors.get(entity).ok().map(|(_, actor)| tile_centre(situation.position[actor.0].tile));
    let subtree = std::iter::once(root).chain(children.iter_descendants(root));
    let links =
        subtree.flat_map(|parent| children.get(parent).into_iter().flatten().map(move |&child| (parent, child)));
    links
        .filter_map(|(parent, child)| centre(parent).zip(centre(child)))
        .flat_map(|(from, to)| shapes::dots(from, to, 4.5, palette::BRONZE))
        .collect()
}

/// A hint takes the pointer over from the prompt.
fn point_for_prompt(
    session: Res<Session>,
    playback: Single<&Playback>,
    aim_preview: Res<AimPreview>,
    aim: Res<Aim>,
    hints: Res<Hints>,
    phase: Res<State<Phase>>,
    mut pointer: Single<&mut Marks, With<Bob>>,
) {
    let situation = session.battle.situation();
    let is_aimed = aim.armed.is_some() && aim_preview.previewed().is_some();
    let tile = match hints.stage {
        _ if *phase.get() == Phase::Timeline => None,
        Stage::Off => Prompt::current(&session.mission.prompts, situation).and_then(|prompt| prompt.at),
        Stage::What(Act { command: Command::Walk { to } | Command::Jump { to }, .. }) => Some(to),
        Stage::Who(act) | Stage::What(act) => act.actor.map(|id| situation.position[id].tile),
        _ => None,
    };
    let tile = tile.filter(|_| playback.is_idle() && (!is_aimed || matches!(hints.stage, Stage::Who(_))));
    let mut marks = Vec::new();
    if let Some(tile) = tile {
        let centre = tile_centre(tile);
        let height = if situation.occupant(tile).is_some() { 44.0 } else { 16.0 };
        marks.push(Mark::picture(art::POINTER, centre + Vec2::new(0.0, height), [22.0, 27.0], depth::TAGS + 5.0));
        // The arrow over a figure is on the tile behind, so a ring says which one is meant.
        marks.push(Mark::picture(art::SHOCK, centre, TILE * 1.2, depth::LINES + 0.6).tinted(palette::GOLD));
    }
    pointer.set_if_neq(Marks(marks));
}
