//! Turns a cue into components on an entity.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::animation::{Animated, Clock, Motion, Transient};
use super::script::{Cue, Subject};
use crate::board::marks::MarkPainter;
use crate::board::{Figure, Joint, WithLandscape};
use crate::states::Pace;

#[derive(SystemParam)]
pub(super) struct Cues<'w, 's> {
    painter: MarkPainter<'w, 's>,
    figures: Query<'w, 's, (Entity, &'static Figure)>,
    joints: Query<'w, 's, (Entity, &'static Joint)>,
    camera: Query<'w, 's, Entity, With<IsDefaultUiCamera>>,
    fills_window: Query<'w, 's, (), With<WithLandscape>>,
    animated: Query<'w, 's, (Entity, Has<Transient>), With<Clock>>,
    pace: Res<'w, Pace>,
}

impl Cues<'_, '_> {
    /// Stops everything that is moving on a board.
    pub fn clear(&mut self, board: Entity) {
        for (entity, is_transient) in &self.animated {
            if !self.is_on(board, entity) {
                continue;
            }
            if is_transient {
                self.painter.commands.entity(entity).despawn();
            } else {
                self.painter.commands.entity(entity).remove::<Animated>().insert(Transform::IDENTITY);
            }
        }
    }

    /// `lateness` is how long ago it should have begun, which makes the frame rate of no account.
    pub fn begin(&mut self, cue: Cue, lateness: Duration, board: Entity) {
        let Cue { subject, length, mut motion, is_backwards } = cue;
        let is_member = matches!(subject, Subject::Member(..));
        let entities = match subject {
            Subject::Effect(mut mark) | Subject::Caption(mut mark) if self.pace.is_reduced => {
                // It only fades, where it would have ended.
                mark.at = motion.glide.as_ref().map_or(mark.at, |glide| glide.at(1.0));
                motion = Motion { fade: motion.fade, ..default() };
                vec![self.painter.draw(&mark, board).insert(Transient).id()]
            }
            _ if self.pace.is_reduced => return,
            Subject::Effect(mark) | Subject::Caption(mark) | Subject::Speck(mark) => {
                vec![self.painter.draw(&mark, board).insert(Transient).id()]
            }
            Subject::Figure(id) => self.find(board, &self.figures, &Figure(id)),
            Subject::Member(id, member) => self.find(board, &self.joints, &Joint(id, member)),
            Subject::Camera => self.camera.iter().filter(|&camera| self.is_on(board, camera)).collect(),
        };

        for entity in entities {
            let Motion { glide, swell, squash, spin, fade } = motion.clone();
            let mut entity = self.painter.commands.entity(entity);
            entity.remove::<Animated>().insert(Clock::new(length, lateness, is_backwards));
            put(&mut entity, is_member.then_some(Transform::IDENTITY));
            put(&mut entity, glide);
            put(&mut entity, swell);
            put(&mut entity, squash);
            put(&mut entity, spin);
            put(&mut entity, fade);
        }
    }

    fn find<C: Component + PartialEq>(&self, board: Entity, among: &Query<(Entity, &C)>, wanted: &C) -> Vec<Entity> {
        let alike = among.iter().filter(|&(_, component)| component == wanted);
        alike.map(|(entity, _)| entity).filter(|&entity| self.is_on(board, entity)).collect()
    }

    /// Only a board that has the whole window may shake the camera.
    fn is_on(&self, board: Entity, entity: Entity) -> bool {
        self.painter.parents.root_ancestor(entity) == board
            || (self.camera.contains(entity) && self.fills_window.contains(board))
    }
}

fn put(entity: &mut EntityCommands, component: Option<impl Component>) {
    if let Some(component) = component {
        entity.insert(component);
    }
}
