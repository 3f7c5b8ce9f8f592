//! A figure's body as a tree of limbs: the Composite pattern. What moves a node moves everything on it.
//!
//! ```text
//! Figure ─┬─ badges
//!         ├─ shadow
//!         └─ body (leaps, leans) ── Facing (turns) ── Breath ── limb (gestures)
//! ```

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::marks::blank_sprite;
use super::poses::PROWLER_OPACITY;
use super::{Badges, Boards, FEET, FIGURE_LIFT, FIGURE_SIZE, Figure, Mark, Marks, depth, figure_depth, tile_centre};
use crate::assets;
use crate::assets::art::{Drawing, Fit, Limb, Picture, palette};
use crate::board::art;
use crate::board::playback::Member;
use crate::rules::{Army, PieceId, Role, Side, Situation, Stance};
use crate::states::Pace;

const TURNS_A_SECOND: f32 = 7.0;

/// A node that a cue can move. At rest its transform does nothing.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub struct Joint(pub PieceId, pub Member);

/// What a body is made from. Its limbs are made anew when this changes.
#[derive(Component, Clone, Debug, Default, PartialEq)]
#[require(Transform, Visibility, Facing)]
pub struct Look {
    /// `None` while it is off the board.
    figure: Option<String>,
    is_faint: bool,
    is_alive: bool,
}

/// Which way it is turning: 1 for right, as figures are drawn, and -1 for left.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Facing(f32);

/// Sways a limb about its place, keeping its own phase.
#[derive(Component)]
pub(super) struct Breath {
    limb: Limb,
    pivot: Vec3,
    phase: f32,
}

#[derive(Component)]
pub(super) struct BodyOf(PieceId);

pub(super) fn tree(id: PieceId) -> impl Bundle {
    let shadow = (
        Transform::from_translation(FEET.extend(-0.5)),
        Visibility::default(),
        children![(Joint(id, Member::Shadow), Marks::default())],
    );
    (
        Figure(id),
        children![
            (Badges(id), Marks::default()),
            shadow,
            (Joint(id, Member::Body), children![(BodyOf(id), Look::default())])
        ],
    )
}

pub(super) fn pose(boards: Boards, mut bodies: Query<(Entity, &BodyOf, &mut Look, &mut Facing, &mut Transform)>) {
    for (entity, &BodyOf(id), mut look, mut facing, mut transform) in &mut bodies {
        let Some((board, situation)) = boards.under(entity) else { continue };
        let piece = &situation.position[id];
        let pose = board.poses.of(situation, id);
        let toward = if pose.is_flipped { -1.0 } else { 1.0 };
        let figure = piece.is_standing().then(|| pose.picture.to_owned());
        if look.figure.is_none() {
            transform.scale.x = toward;
        }
        look.set_if_neq(Look {
            figure,
            is_faint: piece.stance == Stance::Prowling,
            is_alive: situation.role(id).is_unit(),
        });
        facing.set_if_neq(Facing(toward));
    }
}

pub(super) fn cast_shadows(boards: Boards, mut shadows: Query<(Entity, &Joint, &mut Marks)>) {
    for (entity, &Joint(id, _), mut marks) in &mut shadows {
        let Some((_, situation)) = boards.under(entity) else { continue };
        marks.set_if_neq(Marks(underfoot(situation, id)));
    }
}

/// A unit's shadow is ringed with the colour of its side. A house casts light too, and leaves rubble.
fn underfoot(situation: Situation, id: PieceId) -> Vec<Mark> {
    let piece = &situation.position[id];
    let shadow = Mark::picture(art::SHADOW, Vec2::X * 4.0, [68.0, 17.0], 0.0);
    let base = |colour| Mark::picture(art::BASE, Vec2::ZERO, [62.0, 19.0], 0.0).tinted(colour);
    let on_the_ground = depth::TILES - figure_depth(tile_centre(piece.tile));
    match (situation.role(id), situation.side(id)) {
        (Role::House, _) if piece.has_fallen() => {
            vec![Mark::picture(art::RUBBLE, FIGURE_LIFT - FEET, FIGURE_SIZE, -0.4)]
        }
        _ if !piece.is_standing() => Vec::new(),
        (Role::House, _) => vec![Mark::picture(art::LAMPLIGHT, Vec2::Y * 10.0, [140.0, 84.0], on_the_ground), shadow],
        (_, Some(Side::Guild)) => vec![base(palette::MINT)],
        (_, Some(Side::Army)) if situation.has_two_armies() => {
            let colour = if piece.army == Army::White { Color::WHITE } else { palette::VERMILION };
            vec![Mark::picture(art::DISC, Vec2::Y * 9.0, [84.0, 42.0], on_the_ground + 0.5).tinted(colour)]
        }
        (_, Some(Side::Army)) => vec![base(palette::VERMILION)],
        (_, None) => vec![shadow],
    }
}

pub(super) fn spawn_limbs(
    mut commands: Commands,
    bodies: Query<(Entity, &BodyOf, Ref<Look>)>,
    server: Res<AssetServer>,
    drawings: Res<Assets<Drawing>>,
    mut reloads: MessageReader<AssetEvent<Drawing>>,
) {
    let is_redrawn = reloads.read().filter(|event| matches!(event, AssetEvent::Modified { .. })).count() > 0;
    for (body, &BodyOf(id), look) in bodies.iter().filter(|(.., look)| is_redrawn || look.is_changed()) {
        commands.entity(body).despawn_related::<Children>();
        let Some(path) = &look.figure else { continue };
        let handle = server.load::<Drawing>(assets::path(path));
        let picture = Picture::new(handle.clone(), Fit::Stretch);
        // Through a faint figure, the hidden ends of its limbs would show.
        let Some(drawing) = drawings.get(&handle).filter(|drawing| !drawing.parts().is_empty() && !look.is_faint)
        else {
            let sprite = Sprite {
                color: Color::WHITE.with_alpha(if look.is_faint { PROWLER_OPACITY } else { 1.0 }),
                ..blank_sprite(FIGURE_SIZE)
            };
            commands.spawn((picture, sprite, Transform::from_translation(FIGURE_LIFT.extend(0.0)), ChildOf(body)));
            continue;
        };
        let scale = FIGURE_SIZE / drawing.size();
        let y_up = Vec2::new(1.0, -1.0);
        for (index, part) in drawing.parts().iter().enumerate() {
            let pivot = (FIGURE_LIFT + (part.pivot - drawing.size() / 2.0) * scale * y_up).extend(0.01 * index as f32);
            let anchor = Anchor((part.pivot - part.bounds.center()) / part.bounds.size() * y_up);
            let limb = (
                Joint(id, Member::Limb(part.limb)),
                Picture { part: Some(index), ..picture.clone() },
                blank_sprite(part.bounds.size() * scale),
                anchor,
            );
            let mut socket = commands.spawn((
                Transform::from_translation(pivot),
                Visibility::default(),
                ChildOf(body),
                children![limb],
            ));
            if look.is_alive && part.limb != Limb::Legs {
                socket.insert(Breath { limb: part.limb, pivot, phase: 2.4 * f32::from(id.index()) });
            }
        }
    }
}

pub(super) fn turn(time: Res<Time>, pace: Res<Pace>, mut bodies: Query<(&Facing, &mut Transform)>) {
    let step = if pace.is_instant || pace.is_reduced { 2.0 } else { 2.0 * TURNS_A_SECOND * time.delta_secs() };
    for (&Facing(toward), mut transform) in &mut bodies {
        if toward == transform.scale.x {
            continue;
        }
        let left = toward - transform.scale.x;
        transform.scale.x = if left.abs() <= step { toward } else { transform.scale.x + step.copysign(left) };
    }
}

/// In real time: the speed setting is for what the player waits on.
pub(super) fn breathe(time: Res<Time<Real>>, pace: Res<Pace>, mut limbs: Query<(&mut Breath, &mut Transform)>) {
    for (mut breath, mut transform) in &mut limbs {
        breath.phase = (breath.phase + 2.3 * time.delta_secs()) % TAU;
        let (rise, sway, lag) = match breath.limb {
            Limb::Head => (1.2, 0.025, 0.5),
            Limb::Arm => (1.0, 0.04, 0.9),
            Limb::Tail => (0.7, 0.12, 1.4),
            Limb::Body | Limb::Legs => (0.7, 0.0, 0.0),
        };
        let translation = breath.pivot + Vec3::Y * rise * pace.liveliness * breath.phase.sin();
        let rotation = Quat::from_rotation_z(sway * pace.liveliness * (breath.phase - lag).sin());
        transform.set_if_neq(Transform { translation, rotation, ..default() });
    }
}
