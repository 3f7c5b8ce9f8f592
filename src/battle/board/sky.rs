//! Each landscape's ambient life. Every leaf, bird and flake is an entity with its own way of drifting.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::marks::blank_sprite;
use crate::art::{Drawing, Fit, Picture};
use crate::battle::{Session, art};
use crate::flow::{Pace, Scene};
use crate::layout::DESIGN_SIZE;
use crate::rules::Landscape;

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
    kind: &'static Kind,
}

#[derive(Component)]
pub(super) struct Wings([Handle<Drawing>; 2]);

struct Kind {
    picture: &'static str,
    count: u8,
    size: f32,
    velocity: (f32, f32),
    /// How far it wanders from its course, tips, and dims.
    sway: f32,
    tumble: f32,
    twinkle: f32,
}

const LEAF: Kind =
    Kind { picture: art::LEAF, count: 9, size: 20.0, velocity: (-34.0, -30.0), sway: 22.0, tumble: 0.9, twinkle: 0.0 };
const BIRD: Kind =
    Kind { picture: art::WINGS_UP, count: 3, size: 36.0, velocity: (46.0, 0.0), sway: 5.0, tumble: 0.0, twinkle: 0.0 };
const EMBER: Kind =
    Kind { picture: art::EMBER, count: 22, size: 15.0, velocity: (14.0, 42.0), sway: 14.0, tumble: 0.0, twinkle: 0.5 };
const FIREFLY: Kind =
    Kind { picture: art::FIREFLY, count: 10, size: 22.0, velocity: (-7.0, 4.0), sway: 26.0, tumble: 0.0, twinkle: 0.9 };
const SNOW: Kind =
    Kind { picture: art::SNOW, count: 54, size: 11.0, velocity: (-20.0, -48.0), sway: 10.0, tumble: 0.0, twinkle: 0.0 };

fn life_of(landscape: Landscape) -> &'static [Kind] {
    match landscape {
        Landscape::River => &[LEAF, BIRD, Kind { picture: art::PETAL, count: 7, size: 13.0, ..LEAF }],
        Landscape::Marsh => &[EMBER, FIREFLY],
        Landscape::Pass => &[SNOW],
    }
}

pub(super) fn spawn_sky(mut commands: Commands, session: Res<Session>, assets: Res<AssetServer>) {
    let (sky, mut random) = (commands.spawn((Sky, DespawnOnExit(Scene::Battle))).id(), fastrand::Rng::with_seed(1));
    for kind in
        life_of(session.battle.setup().landscape).iter().flat_map(|kind| std::iter::repeat_n(kind, kind.count.into()))
    {
        let (mut place, nearness) =
            ((Vec2::new(random.f32(), random.f32()) - 0.5) * FIELD, [0.7, 1.0, 1.2][random.usize(..3)]);
        let is_bird = kind.picture == art::WINGS_UP;
        if is_bird {
            place = Vec2::new(place.x / 4.0 - 380.0, place.y / 10.0 - 60.0);
        }
        let depth = if is_bird || nearness < 1.0 { BEHIND_THE_BOARD } else { OVER_THE_GROUND };
        let drift = Drift { place, velocity: Vec2::from(kind.velocity) * nearness, phase: TAU * random.f32(), kind };
        let picture = Picture::new(assets.load(kind.picture), Fit::Contain);
        let mut thing = commands.spawn((
            drift,
            picture,
            blank_sprite(Vec2::splat(kind.size * nearness)),
            Transform::from_xyz(0.0, 0.0, depth),
            ChildOf(sky),
        ));
        thing.insert_if(Wings([art::WINGS_UP, art::WINGS_DOWN].map(|path| assets.load(path))), || is_bird);
    }
}

pub(super) fn fit_sky(
    window: Single<&Window, With<PrimaryWindow>>,
    pace: Res<Pace>,
    sky: Single<(&mut Transform, &mut Visibility), With<Sky>>,
) {
    let (mut transform, mut visibility) = sky.into_inner();
    transform.set_if_neq(Transform::from_scale(Vec2::splat((window.size() / DESIGN_SIZE).max_element()).extend(1.0)));
    visibility.set_if_neq(if pace.liveliness > 0.0 { Visibility::Inherited } else { Visibility::Hidden });
}

pub(super) fn drift(
    time: Res<Time<Real>>,
    pace: Res<Pace>,
    mut drifting: Query<(&mut Drift, &mut Transform, &mut Sprite)>,
) {
    for (mut drift, mut transform, mut sprite) in drifting.iter_mut().filter(|_| pace.liveliness > 0.0) {
        let Drift { place, velocity, phase, kind } = &mut *drift;
        *place = (*place + *velocity * time.delta_secs() + FIELD / 2.0).rem_euclid(FIELD) - FIELD / 2.0;
        *phase = (*phase + 1.3 * time.delta_secs()) % TAU;
        transform.translation =
            (*place + kind.sway * Vec2::new(phase.sin(), 0.4 * (2.0 * *phase).cos())).extend(transform.translation.z);
        transform.rotation = Quat::from_rotation_z(kind.tumble * phase.cos());
        sprite.color.set_alpha(0.9 * pace.liveliness * (1.0 - kind.twinkle * phase.cos().powi(2)));
    }
}

pub(super) fn flap(mut birds: Query<(&Drift, &Wings, &mut Picture), Changed<Drift>>) {
    for (drift, Wings(wings), picture) in &mut birds {
        picture
            .map_unchanged(|picture| &mut picture.drawing)
            .set_if_neq(wings[usize::from((6.0 * drift.phase).sin() < 0.0)].clone());
    }
}
