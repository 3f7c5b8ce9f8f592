//! The Update Method pattern: each thing that lives in time keeps its own progress in a component,
//! and one small system advances each kind.  What is still has no clock, and these pass it by.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;

use crate::board::{Figure, figure_depth};
use crate::states::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tick.in_set(Frame::Advance));
    app.add_systems(Update, retire.in_set(Frame::Spawn));
    // After spawning, so that even a newcomer is drawn where its clock says.
    app.add_systems(Update, (glide, swell, squash, spin, fade).in_set(Frame::Mirror));
}

/// How far through its life an animation is. The components below are functions of it.
#[derive(Component)]
pub struct Clock {
    timer: Timer,
    is_backwards: bool,
}

impl Clock {
    /// `head_start` has already gone by. Backwards, its progress runs from 1 to 0.
    pub fn new(length: Duration, head_start: Duration, is_backwards: bool) -> Self {
        let mut timer = Timer::new(length, TimerMode::Once);
        timer.set_elapsed(head_start.min(length));
        Self { timer, is_backwards }
    }

    /// With the head start, and never more than its length.
    pub fn elapsed(&self) -> Duration {
        self.timer.elapsed()
    }

    fn progress(&self) -> f32 {
        if self.is_backwards { self.timer.fraction_remaining() } else { self.timer.fraction() }
    }
}

/// Exists only for show, and is despawned when its clock runs out.
#[derive(Component)]
pub struct Transient;

/// Travels along a path, rising by `arc` in each of `hops` bounds.
#[derive(Component, Clone)]
pub struct Glide {
    /// Each leg takes an equal share of the progress, however long it is.
    pub path: Vec<Vec2>,
    /// The height of a bound, in board units.
    pub arc: f32,
    /// A whole number, if it is to end on the ground.
    pub hops: f32,
    /// Paces it along the path, but not through its bounds.
    pub ease: EaseFunction,
    /// It turns to point the way that it is going.
    pub aims: bool,
}

impl Glide {
    /// Level, and with no easing.
    pub fn through(path: impl IntoIterator<Item = Vec2>) -> Self {
        Self { path: path.into_iter().collect(), arc: 0.0, hops: 1.0, ease: EaseFunction::Linear, aims: false }
    }

    /// The same, rising this high in each bound.
    pub fn arching(self, arc: f32) -> Self {
        Self { arc, ..self }
    }

    /// The same, at another pace along the path.
    pub fn eased(self, ease: EaseFunction) -> Self {
        Self { ease, ..self }
    }

    /// Where it is when `progress`, from 0 to 1, has gone by.
    pub fn at(&self, progress: f32) -> Vec2 {
        let (from, to, part) = span(&self.path, self.ease.sample_clamped(progress));
        from.lerp(to, part) + Vec2::Y * self.arc * (progress * self.hops * PI).sin().abs()
    }
}

/// Values that are passed through at even intervals.
#[derive(Clone)]
pub struct Keyframes(Vec<f32>);

impl Keyframes {
    fn at(&self, progress: f32) -> f32 {
        let (from, to, part) = span(&self.0, progress);
        from.lerp(to, EaseFunction::QuadraticOut.sample_clamped(part))
    }
}

/// The two neighbours that `progress` falls between, and how far between.
fn span<T: Copy + Default>(points: &[T], progress: f32) -> (T, T, f32) {
    let last = points.len().saturating_sub(1);
    let along = progress * last as f32;
    let point = |index: usize| points.get(index.min(last)).copied().unwrap_or_default();
    (point(along as usize), point(along as usize + 1), along.fract())
}

/// Its size.
#[derive(Component, Clone)]
pub struct Swell(Keyframes);

/// Its height, at the cost of its width.
#[derive(Component, Clone)]
pub struct Squash(Keyframes);

/// Its angle, anticlockwise.
#[derive(Component, Clone)]
pub struct Spin(Keyframes);

/// Its opacity.
#[derive(Component, Clone)]
pub struct Fade(Keyframes);

pub(super) type Animated = (Clock, Glide, Swell, Squash, Spin, Fade);

/// The components that a cue puts on its subject.
#[derive(Clone, Default)]
pub(super) struct Motion {
    pub glide: Option<Glide>,
    pub swell: Option<Swell>,
    pub squash: Option<Squash>,
    pub spin: Option<Spin>,
    pub fade: Option<Fade>,
}

impl From<Glide> for Motion {
    fn from(glide: Glide) -> Self {
        Self { glide: Some(glide), ..default() }
    }
}

impl Motion {
    pub fn swell(self, sizes: impl Into<Vec<f32>>) -> Self {
        Self { swell: Some(Swell(Keyframes(sizes.into()))), ..self }
    }

    pub fn squash(self, heights: impl Into<Vec<f32>>) -> Self {
        Self { squash: Some(Squash(Keyframes(heights.into()))), ..self }
    }

    pub fn spin(self, angles: impl Into<Vec<f32>>) -> Self {
        Self { spin: Some(Spin(Keyframes(angles.into()))), ..self }
    }

    pub fn fade(self, opacities: impl Into<Vec<f32>>) -> Self {
        Self { fade: Some(Fade(Keyframes(opacities.into()))), ..self }
    }

    pub fn fade_out(self) -> Self {
        self.fade([1.0, 1.0, 0.0])
    }
}

fn tick(time: Res<Time>, mut clocks: Query<&mut Clock>) {
    for mut clock in &mut clocks {
        clock.timer.tick(time.delta());
    }
}

fn glide(mut gliders: Query<(&Clock, &Glide, &mut Transform, Has<Figure>)>) {
    for (clock, glide, mut transform, is_figure) in &mut gliders {
        let progress = clock.progress();
        let point = glide.at(progress);
        // A figure on the move passes in front of those that share its row.
        let depth = if is_figure { figure_depth(point) + 0.5 } else { transform.translation.z };
        transform.translation = point.extend(depth);
        if glide.aims {
            let way = glide.at((progress + 0.02).min(1.0)) - glide.at((progress - 0.02).max(0.0));
            transform.rotation = Quat::from_rotation_z(way.to_angle());
        }
    }
}

fn swell(mut swelling: Query<(&Clock, &Swell, &mut Transform)>) {
    for (clock, Swell(sizes), mut transform) in &mut swelling {
        transform.scale = Vec2::splat(sizes.at(clock.progress())).extend(1.0);
    }
}

fn squash(mut squashing: Query<(&Clock, &Squash, &mut Transform)>) {
    for (clock, Squash(heights), mut transform) in &mut squashing {
        let height = heights.at(clock.progress());
        transform.scale = Vec3::new(height.sqrt().recip(), height, 1.0);
    }
}

fn spin(mut spinning: Query<(&Clock, &Spin, &mut Transform)>) {
    for (clock, Spin(angles), mut transform) in &mut spinning {
        transform.rotation = Quat::from_rotation_z(angles.at(clock.progress()));
    }
}

fn fade(mut fading: Query<(&Clock, &Fade, AnyOf<(&mut Sprite, &mut TextColor)>)>) {
    for (clock, Fade(opacities), (sprite, text)) in &mut fading {
        let alpha = opacities.at(clock.progress());
        if let Some(mut sprite) = sprite {
            sprite.color.set_alpha(alpha);
        }
        if let Some(mut text) = text {
            text.0.set_alpha(alpha);
        }
    }
}

pub(super) fn retire(mut commands: Commands, clocks: Query<(Entity, &Clock, Has<Transient>)>) {
    for (entity, _, is_transient) in clocks.iter().filter(|(_, clock, _)| clock.timer.is_finished()) {
        if is_transient {
            commands.entity(entity).despawn();
        } else {
            commands.entity(entity).remove::<Animated>().insert(Transform::IDENTITY);
        }
    }
}
