//! What buttons do when they are clicked, hovered and left.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowCloseRequested};

use super::action::{ButtonAction, Trigger};
use super::compile::{MAX_DEPTH, MAX_NODES};
use super::format::{Kind, NodeSpec};
use super::host::{Feedback, Keys, Navigation, PlayRequested, Pointer};
use super::pointer::Clicked;
use super::register::send_action;
use super::{Element, Elements, Focus, Pointed, Record, opening, tree};

/// Which controls wear their hovered and pressed looks.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct Attention {
    pub hovered: Option<Entity>,
    pub pressed: Option<Entity>,
    /// The node whose tooltip shows, and where it is in physical pixels.
    pub explained: Option<(Entity, Rect)>,
}

/// A resting pointer lights nothing but the focus, or two buttons would look chosen.
pub(super) fn update_attention(
    elements: Elements,
    pointed: Res<Pointed>,
    pointer: Res<Pointer>,
    focus: Res<Focus>,
    keys: Res<Keys>,
    mut attention: ResMut<Attention>,
) {
    let is_lit = |&control: &Entity| pointer.is_in_use && focus.control.is_none_or(|focused| focused == control);
    let hovered = pointed.control.filter(is_lit);
    let by_key = focus.control.filter(|_| keys.is_activating);
    let pressed = hovered.filter(|_| pointer.is_down).or(by_key);
    let has_tooltip = |&node: &Entity| elements.get(node).is_some_and(|element| element.spec.tooltip.is_some());
    let chosen = if pointer.is_in_use { pointed.node } else { focus.control };
    let explained = chosen.and_then(|node| elements.lineage(node).find(has_tooltip));
    let explained = explained.and_then(|node| Some((node, elements.seen(node)?)));
    attention.set_if_neq(Attention { hovered, pressed, explained });
}

/// A button is hovered by the pointer, or by moving the focus to it with a key.
pub(super) fn hover(
    mut commands: Commands,
    elements: Elements,
    pointed: Res<Pointed>,
    pointer: Res<Pointer>,
    focus: Res<Focus>,
    keys: Res<Keys>,
    mut hovered: Local<Option<Entity>>,
) {
    let now = if focus.is_changed() && keys.navigation.is_some() {
        focus.control
    } else if pointer.moved || pointed.is_changed() {
        pointed.control
    } else {
        return;
    };
    if now == *hovered {
        return;
    }
    if let Some(left) = *hovered {
        run(&mut commands, &elements, left, Trigger::Exit);
    }
    if let Some(entered) = now {
        run(&mut commands, &elements, entered, Trigger::Hover);
    }
    *hovered = now;
}

pub(super) fn activate(
    mut commands: Commands,
    elements: Elements,
    clicked: Res<Clicked>,
    focus: Res<Focus>,
    keys: Res<Keys>,
) {
    let focused = focus.control.filter(|_| keys.navigation == Some(Navigation::Activate));
    let Some(button) = clicked.0.or_else(|| elements.with_shortcut(&keys.controls)).or(focused) else { return };
    let is_enabled = elements.get(button).is_some_and(|element| element.is_enabled);
    commands.trigger(match keys.navigation {
        _ if !is_enabled => Feedback::Refused,
        Some(Navigation::Back) => Feedback::WentBack,
        _ => Feedback::Clicked,
    });
    run(&mut commands, &elements, button, Trigger::Click);
}

/// A drag that began on a button that `scrubs` clicks whichever of its kind is nearest the pointer.
pub(super) fn scrub(
    mut commands: Commands,
    elements: Elements,
    pointed: Res<Pointed>,
    pointer: Res<Pointer>,
    clicked: Res<Clicked>,
    mut last: Local<Option<Entity>>,
) {
    let spec = |button| elements.get(button).map(|element| &element.spec);
    if pointer.click.is_some() {
        let scrubs =
            |&button: &Entity| spec(button).is_some_and(|it| matches!(it.kind, Kind::Button { scrubs: true, .. }));
        *last = clicked.0.filter(scrubs);
    } else if let Some((held, at)) = last.zip(pointed.position).filter(|_| pointer.moved) {
        let is_alike = |&other: &Entity| spec(other).zip(spec(held)).is_some_and(|(a, b)| Arc::ptr_eq(a, b));
        let distance = |button| elements.rect(button).map_or(f32::MAX, |rect| rect.center().distance(at));
        *last = elements.controls().into_iter().filter(is_alike).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        if let Some(nearest) = last.filter(|&nearest| nearest != held) {
            run(&mut commands, &elements, nearest, Trigger::Click);
        }
    }
    if !pointer.is_down {
        *last = None;
    }
}

pub(super) fn run(commands: &mut Commands, elements: &Elements, button: Entity, trigger: Trigger) {
    let may_run = |element: &&Element| element.is_enabled || !matches!(trigger, Trigger::Click);
    let Some(element) = elements.get(button).filter(may_run) else { return };
    let screen = elements.screen_of(button);
    let mut is_closed = false;
    for action in element.spec.kind.actions(trigger) {
        match action {
            ButtonAction::Show(name) => set_hidden(commands, elements.nearest_named(button, name), |_| false),
            ButtonAction::Hide(name) => set_hidden(commands, elements.nearest_named(button, name), |_| true),
            ButtonAction::Toggle(name) => set_hidden(commands, elements.nearest_named(button, name), |was| !was),
            ButtonAction::Remove(name) => {
                for node in elements.nearest_named(button, name) {
                    commands.entity(node).try_despawn();
                }
            }
            ButtonAction::Add { under, tree, .. } => {
                // Clicking for ever must not grow a screen for ever.
                let has_room = |&parent: &Entity| {
                    elements.lineage(parent).count() <= MAX_DEPTH && elements.count() < 2 * MAX_NODES
                };
                if let Some(tree) = tree
                    && let Some(parent) = elements.nearest_named(button, under).into_iter().find(has_room)
                {
                    add_tree(commands, parent, tree.clone());
                }
            }
            ButtonAction::Open(name) => {
                let name = name.clone();
                // After `Close`, it takes this screen's place.
                let opener = elements.opener_of(screen).filter(|_| is_closed).unwrap_or(screen);
                commands.queue(move |world: &mut World| opening::open(world, opener, &name));
            }
            ButtonAction::Close => {
                is_closed = elements.opener_of(screen).is_some();
                if is_closed {
                    commands.entity(screen).try_despawn();
                }
            }
            ButtonAction::Play(name) => commands.trigger(PlayRequested(name.clone())),
            ButtonAction::Quit => commands.run_system_cached(ask_to_close),
            ButtonAction::Do(name) => {
                let name = name.clone();
                let rows: Vec<Record> = elements.rows(button).cloned().collect();
                commands.queue(move |world: &mut World| send_action(world, &name, &rows));
            }
        }
    }
}

fn set_hidden(commands: &mut Commands, nodes: Vec<Entity>, hidden: fn(bool) -> bool) {
    commands.queue(move |world: &mut World| {
        for node in nodes {
            // An earlier action of this very button may have removed it.
            if let Some(mut element) = world.get_mut::<Element>(node) {
                element.hidden = hidden(element.hidden);
            }
        }
    });
}

fn add_tree(commands: &mut Commands, parent: Entity, spec: Arc<NodeSpec>) {
    commands.queue(move |world: &mut World| {
        if world.get_entity(parent).is_ok() {
            tree::spawn(world, &spec, parent);
        }
    });
}

/// As the window's own button does, so that whatever has unsaved work can ask first.
fn ask_to_close(window: Single<Entity, With<PrimaryWindow>>, mut requests: MessageWriter<WindowCloseRequested>) {
    requests.write(WindowCloseRequested { window: *window });
}
