//! The Update Method pattern: each thing that lives in time keeps its own progress in a component,
//! and one small system advances each kind. A figure at rest has none of them, and costs nothing.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use bevy::prelude::*;

use crate::battle::Playback;
use crate::battle::board::{Figure, figure_depth};
use crate::flow::Frame;
use crate::profile::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (tick, (glide, swell, topple, fade, bob)).chain().in_set(Frame::Advance));
    app.add_systems(Update, retire.in_set(Frame::Spawn));
}

/// How far through its life an animation is. The components below are functions of it.
#[derive(Component)]
pub struct Clock(Timer);

impl Clock {
    pub fn new(length: Duration, head_start: Duration) -> Self {
        let mut timer = Timer::new(length, TimerMode::Once);
        timer.set_elapsed(head_start.min(length));
        Self(timer)
    }
}

/// Exists only for show, and is despawned when its clock runs out.
#[derive(Component)]
pub struct Effect;

/// Travels along a path, rising by `arc` in each of `hops` bounds.
#[derive(Component, Clone)]
pub struct Glide {
    pub path: Vec<Vec2>,
    pub arc: f32,
    pub hops: f32,
    pub ease: EaseFunction,
}

impl Glide {
    pub fn through(path: impl IntoIterator<Item = Vec2>) -> Self {
        Self { path: path.into_iter().collect(), arc: 0.0, hops: 1.0, ease: EaseFunction::Linear }
    }

    /// The point on the ground, and the height above it.
    fn sample(&self, fraction: f32) -> Option<(Vec2, f32)> {
        let last = self.path.len().checked_sub(1)?;
        let along = self.ease.sample_clamped(fraction) * last as f32;
        let leg = (along as usize).min(last.saturating_sub(1));
        let point = self.path[leg].lerp(self.path[last.min(leg + 1)], along - leg as f32);
        Some((point, self.arc * (fraction * self.hops * PI).sin().abs()))
    }
}

/// Grows or shrinks from one scale to another.
#[derive(Component)]
pub struct Swell(pub f32, pub f32);

/// Tips over by this angle.
#[derive(Component)]
pub struct Topple(pub f32);

/// Fades out over the second half of its life.
#[derive(Component)]
pub struct Fade;

/// Floats up and down for ever, keeping its own phase.
#[derive(Component, Default)]
pub struct Bob(f32);

fn tick(time: Res<Time>, mut clocks: Query<&mut Clock>) {
    for mut clock in &mut clocks {
        clock.0.tick(time.delta());
    }
}

fn glide(mut gliders: Query<(&Clock, &Glide, &mut Transform, Has<Figure>)>) {
    for (clock, glide, mut transform, is_figure) in &mut gliders {
        let Some((point, height)) = glide.sample(clock.0.fraction()) else { continue };
        // A figure on the move passes in front of those that share its row.
        let depth = if is_figure { figure_depth(point) + 0.5 } else { transform.translation.z };
        transform.translation = (point + height * Vec2::Y).extend(depth);
    }
}

fn swell(mut swelling: Query<(&Clock, &Swell, &mut Transform)>) {
    for (clock, &Swell(from, to), mut transform) in &mut swelling {
        transform.scale =
            Vec2::splat(from.lerp(to, EaseFunction::CubicOut.sample_clamped(clock.0.fraction()))).extend(1.0);
    }
}

fn topple(mut toppling: Query<(&Clock, &Topple, &mut Transform)>) {
    for (clock, &Topple(angle), mut transform) in &mut toppling {
        transform.rotation =
            Quat::from_rotation_z(angle * EaseFunction::QuadraticOut.sample_clamped(clock.0.fraction()));
    }
}

fn fade(mut fading: Query<(&Clock, AnyOf<(&mut Sprite, &mut TextColor)>), With<Fade>>) {
    for (clock, (sprite, text)) in &mut fading {
        let alpha = (2.0 * clock.0.fraction_remaining()).min(1.0);
        sprite.into_iter().for_each(|mut sprite| sprite.color.set_alpha(alpha));
        text.into_iter().for_each(|mut text| text.0.set_alpha(alpha));
    }
}

/// In real time: the speed setting is for what the player waits on.
fn bob(time: Res<Time<Real>>, settings: Res<Settings>, mut bobbing: Query<(&mut Bob, &mut Transform)>) {
    for (mut bob, mut transform) in bobbing.iter_mut().filter(|_| !settings.reduced_motion) {
        bob.0 = (bob.0 + 5.0 * time.delta_secs()) % TAU;
        transform.translation.y = 4.0 * bob.0.sin();
    }
}

pub(super) fn retire(
    mut commands: Commands,
    clocks: Query<(Entity, &Clock, Has<Effect>)>,
    mut playback: Option<ResMut<Playback>>,
) {
    for (entity, _, is_effect) in clocks.iter().filter(|(_, clock, _)| clock.0.is_finished()) {
        if is_effect {
            commands.entity(entity).despawn();
        } else {
            commands.entity(entity).remove::<(Clock, Glide)>();
            // The figure goes back to being placed by the position.
            playback.iter_mut().for_each(|playback| playback.set_changed());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn position_after_half_a_second(frames_a_second: u32) -> Vec3 {
        let mut app = App::new();
        app.init_resource::<Time>().add_systems(Update, (tick, glide).chain());
        let leap = Glide { arc: 30.0, ..Glide::through([Vec2::ZERO, Vec2::X * 100.0]) };
        let entity = app
            .world_mut()
            .spawn((Clock::new(Duration::from_secs(1), Duration::ZERO), leap, Transform::default()))
            .id();
        for _ in 0..frames_a_second / 2 {
            app.world_mut().resource_mut::<Time>().advance_by(Duration::from_secs(1) / frames_a_second);
            app.update();
        }
        app.world().get::<Transform>(entity).unwrap().translation
    }

    #[test]
    fn a_glide_is_in_the_same_place_at_any_frame_rate() {
        for rate in [30, 240] {
            assert!(position_after_half_a_second(rate).abs_diff_eq(Vec3::new(50.0, 30.0, 0.0), 0.01));
        }
    }
}
