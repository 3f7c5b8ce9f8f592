//! Nodes that move. It changes only how they are drawn, so they take input from the start.

use bevy::prelude::*;

use super::format::Motion;
use super::host::{Feedback, MotionSettings};
use super::tree::Row;

const RISE_SECONDS: f32 = 0.18;
const STAMP_SECONDS: f32 = 0.16;
const BETWEEN_STAMPS: f32 = 0.36;

#[derive(Component)]
pub(super) struct Moving {
    motion: Motion,
    /// Since it first showed.
    seconds: f32,
}

impl Moving {
    pub fn new(motion: Motion) -> Self {
        Self { motion, seconds: 0.0 }
    }
}

pub(super) fn advance(
    mut commands: Commands,
    time: Res<Time>,
    real_time: Res<Time<Real>>,
    settings: Res<MotionSettings>,
    mut moving: Query<(Entity, &mut Moving, &ComputedNode, &mut UiTransform)>,
    rows: Query<&ChildOf, With<Row>>,
    parents: Query<&ChildOf>,
    children: Query<&Children>,
) {
    let place_in = |parent: &ChildOf, child| children.get(parent.parent()).ok()?.iter().position(|it| it == child);
    for (entity, mut moving, node, mut transform) in &mut moving {
        let delta = if moving.motion == Motion::Float {
            real_time.delta_secs() * settings.liveliness
        } else {
            time.delta_secs()
        };
        moving.seconds += if node.is_empty() { 0.0 } else { delta };
        let left = match moving.motion {
            Motion::Float => {
                let own = parents.get(entity).ok().and_then(|parent| place_in(parent, entity)).unwrap_or(0) as f32;
                let sway = |rate: f32| (moving.seconds * rate * (1.0 + 0.13 * own.sin()) + 2.4 * own).sin();
                transform.set_if_neq(UiTransform::from_translation(Val2::px(14.0 * sway(0.5), 10.0 * sway(0.83))));
                continue;
            }
            _ if settings.is_still && !node.is_empty() => 0.0,
            _ if settings.is_still => continue,
            Motion::Rise => 1.0 - moving.seconds / RISE_SECONDS,
            Motion::Stamp => {
                let row = std::iter::once(entity)
                    .chain(parents.iter_ancestors(entity))
                    .find_map(|it| place_in(rows.get(it).ok()?, it));
                (BETWEEN_STAMPS * (1 + row.unwrap_or(0)) as f32 - moving.seconds) / STAMP_SECONDS
            }
        };
        *transform = match (moving.motion, left.max(0.0)) {
            (Motion::Stamp, 1.0..) => UiTransform::from_scale(Vec2::splat(0.001)),
            (Motion::Stamp, left) => {
                UiTransform { scale: Vec2::splat(1.0 + 2.0 * left), rotation: Rot2::radians(0.4 * left), ..default() }
            }
            (_, left) => UiTransform::from_translation(Val2::px(0, 18.0 * left * left)),
        };
        if left <= 0.0 {
            commands.entity(entity).try_remove::<Moving>();
            if moving.motion == Motion::Stamp {
                commands.trigger(Feedback::Stamped);
            }
        }
    }
}

pub(super) fn is_entering(moving: Query<(&Moving, &ComputedNode)>) -> bool {
    moving.iter().any(|(moving, node)| moving.motion != Motion::Float && !node.is_empty())
}
