//! Each landscape's ambient life. Every leaf, bird and flake is an entity with its own way of drifting.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::marks::blank_sprite;
use super::{Board, Surrounds, WithLandscape};
use crate::assets;
use crate::assets::art::{Drawing, Fit, Picture};
use crate::campaign::SkyParticle;
use crate::layout::DESIGN_SIZE;
use crate::states::Pace;

/// What leaves by one side of this comes back by the other.
const FIELD: Vec2 = Vec2::new(1400.0, 800.0);
const BEHIND_THE_BOARD: f32 = -50.0;
/// Under every figure and mark.
const OVER_THE_GROUND: f32 = 0.9;

#[derive(Component)]
#[require(Transform, Visibility)]
pub(super) struct Sky;

#[derive(Component)]
pub(super) struct Drift {
    place: Vec2,
    velocity: Vec2,
    phase: f32,
    kind: SkyParticle,
}

#[derive(Component)]
pub(super) struct Wings([Handle<Drawing>; 2]);

pub(super) fn spawn(
    add: On<Add, WithLandscape>,
    mut commands: Commands,
    boards: Query<&Board>,
    server: Res<AssetServer>,
) {
    let Ok(board) = boards.get(add.entity) else { return };
    let sky = commands.spawn((Name::new("sky"), Sky, Surrounds(add.entity))).id();
    let mut random = fastrand::Rng::with_seed(1);
    for kind in board.scenery().sky.iter().flat_map(|kind| std::iter::repeat_n(kind, kind.count.into())) {
        let mut place = (Vec2::new(random.f32(), random.f32()) - 0.5) * FIELD;
        let nearness = [0.7, 1.0, 1.2][random.usize(..3)];
        let is_bird = kind.flapping.is_some();
        if is_bird {
            place = Vec2::new(place.x / 4.0 - 380.0, place.y / 10.0 - 60.0);
        }
        let depth = if is_bird || nearness < 1.0 { BEHIND_THE_BOARD } else { OVER_THE_GROUND };
        let velocity = Vec2::from(kind.velocity) * nearness;
        let picture = server.load(assets::path(&kind.picture));
        let mut particle = commands.spawn((
            Drift { place, velocity, phase: TAU * random.f32(), kind: kind.clone() },
            Picture::new(picture.clone(), Fit::Contain),
            blank_sprite(Vec2::splat(kind.size * nearness)),
            Transform::from_xyz(0.0, 0.0, depth),
            ChildOf(sky),
        ));
        if let Some(flapping) = &kind.flapping {
            particle.insert(Wings([picture, server.load(assets::path(flapping))]));
        }
    }
}

pub(super) fn fit(
    window: Single<&Window, With<PrimaryWindow>>,
    pace: Res<Pace>,
    sky: Single<(&mut Transform, &mut Visibility), With<Sky>>,
) {
    let (mut transform, mut visibility) = sky.into_inner();
    let zoom = (window.size() / DESIGN_SIZE).max_element();
    transform.set_if_neq(Transform::from_scale(Vec3::new(zoom, zoom, 1.0)));
    visibility.set_if_neq(if pace.liveliness > 0.0 { Visibility::Inherited } else { Visibility::Hidden });
}

pub(super) fn drift(
    time: Res<Time<Real>>,
    pace: Res<Pace>,
    mut drifting: Query<(&mut Drift, &mut Transform, &mut Sprite)>,
) {
    if pace.liveliness <= 0.0 {
        return;
    }
    for (mut drift, mut transform, mut sprite) in &mut drifting {
        let Drift { place, velocity, phase, kind } = &mut *drift;
        *place = (*place + *velocity * time.delta_secs() + FIELD / 2.0).rem_euclid(FIELD) - FIELD / 2.0;
        *phase = (*phase + 1.3 * time.delta_secs()) % TAU;
        let sway = kind.sway * Vec2::new(phase.sin(), 0.4 * (2.0 * *phase).cos());
        transform.translation = (*place + sway).extend(transform.translation.z);
        transform.rotation = Quat::from_rotation_z(kind.tumble * phase.cos());
        sprite.color.set_alpha(0.9 * pace.liveliness * (1.0 - kind.twinkle * phase.cos().powi(2)));
    }
}

pub(super) fn flap(mut birds: Query<(&Drift, &Wings, &mut Picture), Changed<Drift>>) {
    for (drift, Wings(wings), picture) in &mut birds {
        let pose = usize::from((6.0 * drift.phase).sin() < 0.0);
        picture.map_unchanged(|picture| &mut picture.drawing).set_if_neq(wings[pose].clone());
    }
}
