//! What is drawn over the board so that the player never has to work a rule out.
//!
//! It is a pure function of the position and the aim, so an undo can leave nothing behind.

mod flames;
mod options;
mod orders;
mod pointer;
mod preview;
mod sketch;

use bevy::prelude::*;

use super::aim::AimPreview;
use super::inspect::Inspected;
use super::{Actor, Aim, Begin, Hints, Session};
use crate::assets::art::palette;
use crate::board::{Board, FEET, Mark, Marks, Playback, Prospect, tile_centre};
use crate::rules::{Beat, Cause, PieceId, Side, Situation};
use crate::states::{Frame, GameScene, Phase};
use pointer::Bob;
use sketch::Sketch;
pub use sketch::brackets;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameScene::Battle), spawn_overlay.after(Begin));
    app.add_systems(Update, pointer::bob.in_set(Frame::Advance));
    let outdated = resource_exists_and_changed::<AimPreview>
        .or_eager(state_changed::<Phase>)
        .or_else(any_match_filter::<Changed<Playback>>)
        .or_else(resource_exists_and_changed::<Hints>)
        .or_else(resource_changed::<Inspected>);
    app.add_systems(
        Update,
        ((foresee, draw_overlay).chain(), pointer::point)
            .run_if(in_state(GameScene::Battle).and_then(outdated))
            .in_set(Frame::Describe),
    );
}

#[derive(Component)]
struct Overlay;

fn spawn_overlay(mut commands: Commands, board: Single<Entity, With<Board>>) {
    commands.spawn((Overlay, Marks::default(), ChildOf(*board)));
    commands.spawn((Bob::default(), Marks::default(), ChildOf(*board)));
}

/// There is no forecast of what is shown while a step is still playing.
fn looks_ahead(playback: &Playback) -> bool {
    playback.is_idle() && playback.shown().outcome().is_none()
}

fn foresee(
    session: Res<Session>,
    aim_preview: Res<AimPreview>,
    inspected: Res<Inspected>,
    board: Single<(&Playback, &mut Prospect)>,
) {
    let (playback, mut prospect) = board.into_inner();
    if !looks_ahead(playback) {
        prospect.set_if_neq(default());
        return;
    }
    let aimed = aim_preview.previewed();
    let ended = aim_preview.forecast.as_ref();
    let beats = aimed.into_iter().flat_map(|it| &it.step.beats).chain(ended.into_iter().flat_map(|it| &it.beats));
    let shielded = beats.filter_map(|beat| if let Cause::Parried { piece } = beat.cause { Some(piece) } else { None });
    // One whom the aimed command would leave with no order has none to show alone.
    let ahead = aim_preview.ahead(session.battle.situation());
    let is_obeyed = |beat: &Beat| matches!(beat.cause, Cause::Fire { .. } | Cause::Obey { .. });
    let fires = |id| ended.is_none_or(|forecast| forecast.beats_of(id).any(is_obeyed));
    prospect.set_if_neq(Prospect {
        forestalled: ahead.enemies().filter(|&id| ahead.position[id].order.is_some() && !fires(id)).collect(),
        aimed: aimed.map(|preview| preview.after.clone()),
        ended: ended.map(|forecast| forecast.after.clone()),
        shielded: shielded.collect(),
        singled_out: inspected.0.filter(|&id| ahead.position[id].order.is_some()),
    });
}

fn draw_overlay(
    session: Res<Session>,
    board: Single<(&Board, &Playback, &Prospect)>,
    aim: Res<Aim>,
    aim_preview: Res<AimPreview>,
    inspected: Res<Inspected>,
    phase: Res<State<Phase>>,
    actors: Query<(Entity, &Actor)>,
    children: Query<&Children>,

    mut overlay: Single<&mut Marks, With<Overlay>>,
) {
    let (board, playback, prospect) = *board;
    let situation = session.battle.setup().situation(playback.shown());
    let is_in_command = !matches!(phase.get(), Phase::Watching | Phase::Timeline);
    let mut sketch = Sketch::over(situation, prospect);
    orders::arrivals(&mut sketch, situation, board.poses());
    sketch.add(flames::on_the_ground(situation));

    if looks_ahead(playback) {
        sketch.add(orders::sight_lines(aim_preview.ahead(situation)));
        if let Some(forecast) = &aim_preview.forecast {
            sketch.add(orders::destinations(aim_preview.ahead(situation), forecast, board.poses()));
            orders::as_forecast(&mut sketch, aim_preview.ahead(situation), forecast, prospect.singled_out);
            sketch.add(flames::to_come(aim_preview.ahead(situation), situation.setup.situation(&forecast.after)));
        }
        if let Some(previewed) = aim_preview.previewed() {
            preview::outcome(&mut sketch, situation, previewed, board.poses());
        }
        let is_aiming = aim.armed.is_some() || aim_preview.previewed().is_some();
        let other = inspected.0.filter(|&id| !is_aiming && Some(id) != aim.selected && situation.role(id).is_unit());
        match other {
            Some(id) => sketch.add(options::reach_of(situation, id)),
            None if is_in_command => sketch.add(options::for_aim(situation, &aim)),
            None => {}
        }
        for commander in situation.units(Side::Guild).chain(inspected.0) {
            chain_lines(&mut sketch, situation, commander, &actors, &children);
        }
    } else {
        sketch.add(orders::sight_lines(situation));
        orders::as_they_stand(&mut sketch, situation);
    }
    let cursor =
        aim.cursor.filter(|&tile| situation.setup.ground.contains(tile) && aim.armed.is_none() && is_in_command);
    sketch.add(cursor.map(sketch::brackets));
    overlay.set_if_neq(Marks(sketch.marks));
}

/// For an editor: the orders as they would fall, the flames, and a line from each soldier to his officer.
pub fn orders_at_start(situation: Situation) -> (Prospect, Vec<Mark>) {
    let forecast = situation.forecast();
    let prospect = Prospect { ended: forecast.as_ref().map(|it| it.after.clone()), ..default() };
    let mut sketch = Sketch::over(situation, &prospect);
    sketch.add(flames::on_the_ground(situation));
    sketch.add(orders::sight_lines(situation));
    if let Some(forecast) = &forecast {
        orders::as_forecast(&mut sketch, situation, forecast, None);
    }
    let feet = |id: PieceId| tile_centre(situation.position[id].tile) + FEET;
    for (id, piece) in situation.position.pieces() {
        if let Some(officer) = piece.post.superior {
            sketch.dots(feet(officer), feet(id), 0.0, 7.0, palette::GOLD);
        }
    }
    (prospect, sketch.marks)
}

/// From a commander to everyone under him, read from the actors' tree.
fn chain_lines(
    sketch: &mut Sketch,
    situation: Situation,
    commander: PieceId,
    actors: &Query<(Entity, &Actor)>,
    children: &Query<&Children>,
) {
    let Some((root, _)) = actors.iter().find(|(_, actor)| actor.0 == commander) else { return };
    let feet = |entity| actors.get(entity).ok().map(|(_, actor)| tile_centre(situation.position[actor.0].tile) + FEET);
    for parent in std::iter::once(root).chain(children.iter_descendants(root)) {
        for &child in children.get(parent).into_iter().flatten() {
            if let Some((from, to)) = feet(parent).zip(feet(child)) {
                sketch.dots(from, to, 0.0, 7.0, palette::GOLD);
            }
        }
    }
}
