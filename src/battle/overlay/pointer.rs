//! The bobbing ring that shows which tile a prompt or a hint is about.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::assets::art::palette;
use crate::battle::{Aim, AimPreview, Hints, Session, Stage};
use crate::board::{Mark, Marks, Playback, TILE, art, depth, tile_centre};
use crate::campaign::Prompt;
use crate::rules::{Act, Command};
use crate::states::{Pace, Phase};

/// Floats up and down, keeping its own phase.
#[derive(Component, Default)]
pub struct Bob(f32);

pub fn bob(time: Res<Time<Real>>, pace: Res<Pace>, mut bobbing: Query<(&mut Bob, &mut Transform)>) {
    for (mut bob, mut transform) in &mut bobbing {
        bob.0 = (bob.0 + 5.0 * time.delta_secs()) % TAU;
        transform.set_if_neq(Transform::from_xyz(0.0, 2.5 * pace.liveliness * bob.0.sin(), 0.0));
    }
}

/// A hint takes the pointer over from the prompt.
pub fn point(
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
        marks.push(Mark::picture(art::SHOCK, centre, TILE * 1.15, depth::LINES + 0.6).tinted(palette::GOLD));
        // Over a figure, an arrow would be taken for the way that someone faces.
        if situation.occupant(tile).is_none() {
            marks.push(Mark::picture(art::POINTER, centre + Vec2::Y * 10.0, [26.0, 31.0], depth::LINES + 0.7));
        }
    }
    pointer.set_if_neq(Marks(marks));
}
