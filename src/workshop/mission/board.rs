//! The mission as it begins, on the game's own board, with the enemy's orders and the editor's marks.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::MissionWork;
use super::edits::tile_of;
use super::hand::{Hand, NODE};
use crate::assets::art::palette;
use crate::battle::{brackets, orders_at_start};
use crate::board::{Board, FEET, FIGURE_LIFT, FIGURE_SIZE, FitInto, Mark, Marks, TILE, art, depth, tile_centre};
use crate::layout::{Elements, Focus};
use crate::rules::Setup;
use crate::states::{Desk, Frame};
use crate::workshop::Workbench;
use crate::workshop::workbench::Subject;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_setup, follow_layout, mark_up).chain().run_if(in_state(Desk::Mission)).in_set(Frame::Advance),
    );
}

/// On the board: what it was made for.
#[derive(Component)]
struct Shows(Arc<Setup>);

#[derive(Component)]
#[require(Marks)]
struct EditorMarks;

fn show_setup(mut commands: Commands, bench: Res<Workbench>, old: Option<Single<(Entity, &Shows)>>) {
    let Subject::Mission(work) = &bench.subject else { return };
    let setup = &work.mission.setup;
    if old.as_ref().is_some_and(|old| Arc::ptr_eq(&old.1.0, setup)) {
        return;
    }
    let (prospect, orders) = orders_at_start(setup.situation(&setup.start));
    let board = Board::showing(setup.start.clone(), setup.clone(), work.content.looks.clone());
    commands.spawn((
        board,
        prospect,
        Shows(setup.clone()),
        DespawnOnExit(Desk::Mission),
        children![Marks(orders), EditorMarks],
    ));
    // Only now, so that the pictures that the two share stay loaded.
    if let Some(old) = old {
        commands.entity(old.0).despawn();
    }
}

fn follow_layout(elements: Elements, window: Single<&Window, With<PrimaryWindow>>, mut area: Single<&mut FitInto>) {
    if let Some(node) = elements.named(NODE).and_then(|node| elements.rect(node)) {
        let scale = window.scale_factor();
        area.set_if_neq(FitInto(Rect { min: node.min / scale, max: node.max / scale }.inflate(-4.0)));
    }
}

fn mark_up(
    bench: Res<Workbench>,
    hand: Res<Hand>,
    focus: Res<Focus>,
    elements: Elements,
    mut shown: Single<&mut Marks, With<EditorMarks>>,
) {
    let Subject::Mission(work) = &bench.subject else { return };
    let mut marks: Vec<Mark> =
        (0..work.file.battle.units.len()).filter_map(|unit| ghost(work, unit)).flatten().collect();
    if let Some(tile) = bench.selected().first().and_then(|&unit| tile_of(&work.file.battle, unit)) {
        marks.push(Mark::picture(art::TILE, tile_centre(tile), TILE, depth::TILES + 0.5).tinted(palette::GOLD));
    }
    if focus.control == elements.named(NODE) && work.mission.setup.ground.contains(hand.cursor) {
        marks.push(brackets(hand.cursor));
    }
    if let Some((_, from)) = hand.carried {
        marks.extend(Mark::outlined_line(tile_centre(from), tile_centre(hand.cursor), palette::GOLD, depth::ARROWS));
    }
    shown.set_if_neq(Marks(marks));
}

/// One who is not seen where he is put: he arrives later, or begins by walking off.
fn ghost(work: &MissionWork, index: usize) -> Option<Vec<Mark>> {
    let unit = &work.file.battle.units[index];
    let tile = tile_of(&work.file.battle, index)?;
    let (_, piece) =
        work.mission.setup.start.pieces().nth(index).filter(|(_, it)| !it.is_standing() || it.tile != tile)?;
    let at = tile_centre(tile);
    let figure =
        Mark::picture(&work.kind_of(unit)?.forms.first()?.figure, at + FIGURE_LIFT, FIGURE_SIZE, depth::GHOSTS);
    let mut marks = vec![figure.faded(0.5)];
    match unit.arrives {
        Some(turn) => {
            let corner = at + TILE * Vec2::new(0.34, 0.28);
            marks.push(Mark::picture(art::DISC, corner, [28.0, 28.0], depth::BADGES).tinted(palette::GOLD));
            marks.push(Mark::text(turn.0, corner, 19.0, depth::BADGES + 1.0).tinted(palette::INK));
        }
        None => marks.push(Mark::line(at + FEET, tile_centre(piece.tile) + FEET, 3.0, depth::LINES).faded(0.6)),
    }
    Some(marks)
}
