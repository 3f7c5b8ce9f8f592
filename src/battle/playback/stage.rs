//! Turns a cue into components on an entity.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::animation::{Animated, Clock, Effect, Motion};
use super::script::{Cue, Subject};
use crate::battle::board::{Figure, Joint, Scribe};
use crate::flow::Pace;

#[derive(SystemParam)]
pub(super) struct Stage<'w, 's> {
    pub scribe: Scribe<'w, 's>,
    figures: Query<'w, 's, (Entity, &'static Figure)>,
    joints: Query<'w, 's, (Entity, &'static Joint)>,
    cameras: Query<'w, 's, Entity, With<IsDefaultUiCamera>>,
    animated: Query<'w, 's, (Entity, Has<Effect>), With<Clock>>,
    pace: Res<'w, Pace>,
}

impl Stage<'_, '_> {
    pub fn clear(&mut self) {
        for (entity, is_effect) in &self.animated {
            if is_effect {
                self.scribe.commands.entity(entity).despawn();
            } else {
                self.scribe.commands.entity(entity).remove::<Animated>().insert(Transform::IDENTITY);
            }
        }
    }

    /// `lateness` is how long ago it should have begun, which makes the frame rate of no account.
    pub fn begin(&mut self, Cue { subject, length, mut motion, is_backwards }: Cue, lateness: Duration) {
        let is_member = matches!(subject, Subject::Member(..));
        let entities: Vec<Entity> = match subject {
            Subject::Effect(mut mark) | Subject::Caption(mut mark) if self.pace.is_reduced => {
                // It only fades, where it would have ended.
                mark.at = motion.glide.as_ref().map_or(mark.at, |glide| glide.at(1.0));
                motion = Motion { fade: motion.fade, ..default() };
                vec![self.scribe.draw(&mark, self.scribe.board.0).insert(Effect).id()]
            }
            _ if self.pace.is_reduced => return,
            Subject::Effect(mark) | Subject::Caption(mark) | Subject::Speck(mark) => {
                vec![self.scribe.draw(&mark, self.scribe.board.0).insert(Effect).id()]
            }
            Subject::Figure(id) => {
                self.figures.iter().filter(|(_, figure)| figure.0 == id).map(|(entity, _)| entity).collect()
            }
            Subject::Member(id, member) => {
                self.joints.iter().filter(|(_, joint)| **joint == Joint(id, member)).map(|(entity, _)| entity).collect()
            }
            Subject::Camera => self.cameras.iter().collect(),
        };
        for entity in entities {
            let Motion { glide, swell, squash, spin, fade } = motion.clone();
            let mut entity = self.scribe.commands.entity(entity);
            entity.remove::<Animated>().insert(Clock::new(length, lateness, is_backwards));
            put(&mut entity, is_member.then_some(Transform::IDENTITY));
            put(&mut entity, glide);
            put(&mut entity, swell);
            put(&mut entity, squash);
            put(&mut entity, spin);
            put(&mut entity, fade);
        }
    }
}

fn put(entity: &mut EntityCommands, component: Option<impl Component>) {
    if let Some(component) = component {
        entity.insert(component);
    }
}
