//! What buttons do when clicked, hovered and left, and the names that the game gives them to do it with.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::ecs::system::SystemId;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowCloseRequested};

use super::compile::{MAX_DEPTH, MAX_NODES};
use super::format::{ButtonAction, Kind, Trigger};
use super::{Adjustment, Element, Elements, Focus, Pointed, Record, tree};
use crate::assets::sound::Play;
use crate::input::{Action, Device, Pointer, Pressed};
use crate::states::InputHold;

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
        self.world_mut().resource_mut::<Handlers>().actions.insert(name.to_owned(), id);
        self
    }

    fn add_layout_dial<M>(
        &mut self,
        name: &str,
        system: impl IntoSystem<In<Adjustment>, (), M> + 'static,
    ) -> &mut Self {
        let id = self.register_system(system);
        self.world_mut().resource_mut::<Handlers>().dials.insert(name.to_owned(), id);
        self
    }
}

/// What stands behind each name in the [vocabulary](super::Vocabulary). A preview has nothing behind them.
#[derive(Resource, Default)]
pub struct Handlers {
    pub actions: BTreeMap<String, SystemId<In<Record>>>,
    pub dials: BTreeMap<String, SystemId<In<Adjustment>>>,
}

/// Which controls wear their hovered and pressed looks.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct Attention {
    pub hovered: Option<Entity>,
    pub pressed: Option<Entity>,
}

/// A resting pointer lights nothing but the focus, or two buttons would look chosen.
pub(super) fn attend(
    pointed: Res<Pointed>,
    pointer: Res<Pointer>,
    focus: Res<Focus>,
    pressed: Res<Pressed>,
    mut attention: ResMut<Attention>,
) {
    let hovered = pointed
        .control
        .filter(|_| pressed.device == Device::Mouse && focus.control.is_none_or(|it| Some(it) == pointed.control));
    let by_key = focus.control.filter(|_| pressed.held == Some(Action::Confirm));
    attention.set_if_neq(Attention { hovered, pressed: hovered.filter(|_| pointer.is_down).or(by_key) });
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
        let is_enabled = elements.get(button).is_some_and(|element| element.is_enabled);
        commands.write_message(Play::from(if !is_enabled {
            "refuse"
        } else if pressed.is(Action::Cancel) {
            "back"
        } else {
            "click"
        }));
        trigger(&mut commands, &elements, button, Trigger::Click);
        hold.for_next_frame();
    }
    pressed.click &= !pointed.is_taken;
    let is_for_the_window = pressed.is(Action::Fullscreen);
    if pressed.action.is_some()
        && !is_for_the_window
        && (shortcut.is_some() || elements.active().is_some_and(|it| it.is_dialog))
    {
        pressed.action = None;
    }
}

/// A drag that began on a button that `scrubs` clicks whichever of its kind is nearest the pointer.
pub(super) fn scrub(
    mut commands: Commands,
    elements: Elements,
    pointed: Res<Pointed>,
    pointer: Res<Pointer>,
    pressed: Res<Pressed>,
    mut last: Local<Option<Entity>>,
) {
    let scrubs = |&button: &Entity| {
        elements.get(button).is_some_and(|it| matches!(it.spec.kind, Kind::Button { scrubs: true, .. }))
    };
    if pressed.click {
        *last = pointed.control.filter(scrubs);
    } else if let Some((held, at)) = last.zip(pointed.position).filter(|_| pointer.moved) {
        let is_alike = |&other: &Entity| {
            elements.get(other).zip(elements.get(held)).is_some_and(|(a, b)| Arc::ptr_eq(&a.spec, &b.spec))
        };
        let distance = |button| elements.rect(button).map_or(f32::MAX, |rect| rect.center().distance(at));
        let nearest =
            elements.controls().into_iter().filter(is_alike).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        nearest
            .filter(|&button| button != held)
            .into_iter()
            .for_each(|button| trigger(&mut commands, &elements, button, Trigger::Click));
        *last = nearest;
    }
    last.take_if(|_| !pointer.is_down);
}

fn trigger(commands: &mut Commands, elements: &Elements, button: Entity, trigger: Trigger) {
    let Some(element) = elements.get(button).filter(|it| it.is_enabled || !matches!(trigger, Trigger::Click)) else {
        return;
    };
    for effect in element.spec.kind.actions(trigger) {
        match effect {
            ButtonAction::Show(name) | ButtonAction::Hide(name) => {
                let hidden = matches!(effect, ButtonAction::Hide(_));
                for node in elements.namesakes(button, name) {
                    // An earlier effect of this very button may have removed it.
                    commands.queue(move |world: &mut World| {
                        world.get_mut::<Element>(node).into_iter().for_each(|mut it| it.hidden = hidden)
                    });
                }
            }
            ButtonAction::Remove(name) => {
                elements.namesakes(button, name).into_iter().for_each(|node| commands.entity(node).try_despawn())
            }
            ButtonAction::Add { under, tree, .. } => {
                // Clicking for ever must not grow a screen for ever.
                let has_room = |&parent: &Entity| {
                    elements.lineage(parent).count() <= MAX_DEPTH && elements.count() < 2 * MAX_NODES
                };
                if let Some((parent, tree)) =
                    elements.namesakes(button, under).into_iter().find(has_room).zip(tree.clone())
                {
                    commands.queue(move |world: &mut World| {
                        if world.get_entity(parent).is_ok() {
                            tree::spawn(world, &tree, parent);
                        }
                    });
                }
            }
            ButtonAction::Quit => commands.run_system_cached(ask_to_close),
            ButtonAction::Do(name) => {
                let (name, row) = (name.clone(), elements.rows(button).next().cloned().unwrap_or_default());
                commands.queue(move |world: &mut World| {
                    match world.resource::<Handlers>().actions.get(&name).copied() {
                        Some(system) => world.run_system_with(system, row).map_err(BevyError::from),
                        None => Ok(()),
                    }
                });
            }
        }
    }
}

/// As the window's own button does, so that whatever has unsaved work can ask first.
fn ask_to_close(window: Single<Entity, With<PrimaryWindow>>, mut requests: MessageWriter<WindowCloseRequested>) {
    requests.write(WindowCloseRequested { window: *window });
}
