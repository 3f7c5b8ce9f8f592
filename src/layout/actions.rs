//! What buttons do when clicked, hovered and left.

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock};

use bevy::ecs::system::SystemId;
use bevy::prelude::*;

use super::format::{Effect, Trigger};
use super::{Element, Elements, Focus, Pointed, Record};
use crate::controls::{Action, Pointer, Pressed};
use crate::flow::InputHold;

pub trait AddLayoutAction {
    /// Makes `Do("name")` run `system`, which is given the row that the button is in, if any.
    fn add_layout_action<M>(&mut self, name: &str, system: impl IntoSystem<In<Record>, (), M> + 'static) -> &mut Self;
}

impl AddLayoutAction for App {
    fn add_layout_action<M>(&mut self, name: &str, system: impl IntoSystem<In<Record>, (), M> + 'static) -> &mut Self {
        let id = self.register_system(system);
        let vocabulary = self.world().resource::<Vocabulary>().clone();
        vocabulary.0.write().unwrap_or_else(PoisonError::into_inner).insert(name.to_owned(), id);
        self
    }
}

/// The game's actions by name. The loader shares it, to refuse a layout that names any other.
#[derive(Resource, Clone, Default)]
pub(super) struct Vocabulary(Arc<RwLock<BTreeMap<String, SystemId<In<Record>>>>>);

impl Vocabulary {
    pub fn names(&self) -> Vec<String> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).keys().cloned().collect()
    }

    fn system(&self, name: &str) -> Option<SystemId<In<Record>>> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).get(name).copied()
    }
}

/// A button is hovered by the pointer, or by moving the focus to it with a key.
pub(super) fn hover(
    mut commands: Commands,
    elements: Elements,
    pointed: Res<Pointed>,
    pointer: Res<Pointer>,
    focus: Res<Focus>,
    pressed: Res<Pressed>,
    mut hovered: Local<Option<Entity>>,
) {
    let now = if focus.is_changed() && pressed.action.is_some() {
        focus.button
    } else if pointer.moved || pointed.is_changed() {
        pointed.button
    } else {
        return;
    };
    if now != *hovered {
        let left = std::mem::replace(&mut *hovered, now);
        left.into_iter().for_each(|button| trigger(&mut commands, &elements, button, Trigger::Exit));
        now.into_iter().for_each(|button| trigger(&mut commands, &elements, button, Trigger::Hover));
    }
}

pub(super) fn activate(
    mut commands: Commands,
    elements: Elements,
    pointed: Res<Pointed>,
    focus: Res<Focus>,
    mut pressed: ResMut<Pressed>,
    mut hold: ResMut<InputHold>,
) {
    let clicked = pointed.button.filter(|_| pressed.click);
    if let Some(button) = clicked.or(focus.button.filter(|_| pressed.is(Action::Confirm))) {
        trigger(&mut commands, &elements, button, Trigger::Click);
        hold.for_next_frame();
    }
    pressed.click &= !pointed.is_taken;
}

fn trigger(commands: &mut Commands, elements: &Elements, button: Entity, trigger: Trigger) {
    let Some(element) = elements.get(button) else { return };
    for effect in element.spec.kind.effects(trigger) {
        match effect {
            Effect::Show(name) | Effect::Hide(name) => {
                let hidden = matches!(effect, Effect::Hide(_));
                for node in elements.namesakes(button, name) {
                    commands.entity(node).entry::<Element>().and_modify(move |mut element| element.hidden = hidden);
                }
            }
            Effect::Quit => {
                commands.write_message(AppExit::Success);
            }
            Effect::Do(name) => {
                let (name, row) = (name.clone(), elements.rows(button).next().cloned().unwrap_or_default());
                commands.queue(move |world: &mut World| match world.resource::<Vocabulary>().system(&name) {
                    Some(system) => world.run_system_with(system, row).map_err(BevyError::from),
                    None => Ok(()),
                });
            }
        }
    }
}
