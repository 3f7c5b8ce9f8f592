//! What buttons do when clicked, hovered and left, and the names that the game gives them to do it with.

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use bevy::ecs::system::SystemId;
use bevy::prelude::*;

use super::format::{Effect, Trigger};
use super::{Adjustment, Element, Elements, Focus, Pointed, Record};
use crate::controls::{Action, Pointer, Pressed};
use crate::flow::InputHold;

pub trait AddLayoutAction {
    /// Makes `Do("name")` run `system`, which is given the row that the button is in, if any.
    fn add_layout_action<M>(&mut self, name: &str, system: impl IntoSystem<In<Record>, (), M> + 'static) -> &mut Self;

    /// Lets a toggle, choice or slider have `value: "name"`. The game publishes `name` and `name.text`.
    fn add_layout_dial<M>(&mut self, name: &str, system: impl IntoSystem<In<Adjustment>, (), M> + 'static)
    -> &mut Self;
}

impl AddLayoutAction for App {
    fn add_layout_action<M>(&mut self, name: &str, system: impl IntoSystem<In<Record>, (), M> + 'static) -> &mut Self {
        let id = self.register_system(system);
        self.world().resource::<Vocabulary>().extend(|words| words.actions.extend([(name.to_owned(), id)]));
        self
    }

    fn add_layout_dial<M>(
        &mut self,
        name: &str,
        system: impl IntoSystem<In<Adjustment>, (), M> + 'static,
    ) -> &mut Self {
        let id = self.register_system(system);
        self.world().resource::<Vocabulary>().extend(|words| words.dials.extend([(name.to_owned(), id)]));
        self
    }
}

/// The game's actions and dials by name. The loader shares it, to refuse a layout that names any other.
#[derive(Resource, Clone, Default)]
pub(super) struct Vocabulary(Arc<RwLock<Names>>);

#[derive(Default)]
struct Names {
    actions: BTreeMap<String, SystemId<In<Record>>>,
    dials: BTreeMap<String, SystemId<In<Adjustment>>>,
}

impl Vocabulary {
    pub fn actions(&self) -> Vec<String> {
        self.names().actions.keys().cloned().collect()
    }

    pub fn dials(&self) -> Vec<String> {
        self.names().dials.keys().cloned().collect()
    }

    pub fn dial(&self, name: &str) -> Option<SystemId<In<Adjustment>>> {
        self.names().dials.get(name).copied()
    }

    fn action(&self, name: &str) -> Option<SystemId<In<Record>>> {
        self.names().actions.get(name).copied()
    }

    fn names(&self) -> RwLockReadGuard<'_, Names> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn extend(&self, add: impl FnOnce(&mut Names)) {
        add(&mut self.0.write().unwrap_or_else(PoisonError::into_inner));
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
        focus.control
    } else if pointer.moved || pointed.is_changed() {
        pointed.control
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
    let answers = |button: Entity, action: Action| {
        elements.get(button).is_some_and(|element| element.spec.kind.shortcuts().iter().any(|it| it == action.name()))
    };
    let shortcut = pressed.action.and_then(|action| elements.controls().into_iter().find(|&it| answers(it, action)));
    let clicked = pointed.control.filter(|_| pressed.click);
    if let Some(button) = clicked.or(shortcut).or(focus.control.filter(|_| pressed.is(Action::Confirm))) {
        trigger(&mut commands, &elements, button, Trigger::Click);
        hold.for_next_frame();
    }
    pressed.click &= !pointed.is_taken;
    if pressed.action.is_some() && (shortcut.is_some() || elements.active().is_some_and(|it| it.is_dialog)) {
        pressed.action = None;
    }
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
                commands.queue(move |world: &mut World| match world.resource::<Vocabulary>().action(&name) {
                    Some(system) => world.run_system_with(system, row).map_err(BevyError::from),
                    None => Ok(()),
                });
            }
        }
    }
}
