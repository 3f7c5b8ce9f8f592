//! An AccessKit node for each node of the screen that takes input. Bevy makes their tree from `Children`.

use accesskit::{Action, Role, Toggled};
use bevy::a11y::AccessibilityNode;
use bevy::ecs::entity::EntityHashMap;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::EditableText;

use super::Spoken;
use super::wording::Wording;
use crate::layout::elements::Active;
use crate::layout::{Element, Elements, Focus, Kind, Layer, Screen, Typing};

pub(super) fn describe(
    mut commands: Commands,
    wording: Wording,
    typing: Res<Typing>,
    screens: Query<(Entity, &Screen)>,
    editors: Query<&EditableText>,
    mut existing: Query<(Entity, &mut AccessibilityNode), With<Node>>,
) {
    let elements = &wording.elements;
    let active = elements.active();
    let banners = screens.iter().filter(|(_, screen)| screen.layer == Layer::Banner).map(|(entity, _)| entity);
    let mut nodes = EntityHashMap::new();
    for root in active.map(|active| active.root).into_iter().chain(banners) {
        nodes.extend(elements.lineage(root).map(|outer| (outer, accesskit::Node::new(Role::GenericContainer))));
        nodes.extend(elements.visible_under(root).into_iter().map(|it| (it, node_for(it, &wording, &editors))));
    }
    nodes.extend(active.map(|active| (active.root, screen_node(active, &wording))));
    // While a field is typed in, Bevy's focus is on the text inside it.
    let typed_in = typing.0.and_then(|field| Some((elements.get(field)?.editor?, nodes.get(&field)?.clone())));
    nodes.extend(typed_in);
    for (&entity, node) in &mut nodes {
        let Rect { min, max } = elements.rect(entity).unwrap_or_default();
        node.set_bounds(accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into()));
    }

    // That leaves what is covered or not shown, and the nameless node that Bevy gives every picture.
    for (entity, mut node) in &mut existing {
        match nodes.remove(&entity) {
            Some(new) => node.0 = new,
            None => node.set_hidden(),
        }
    }
    for (entity, node) in nodes {
        commands.entity(entity).try_insert(AccessibilityNode(node));
    }
}

fn screen_node(active: Active, wording: &Wording) -> accesskit::Node {
    let mut node = accesskit::Node::new(match active {
        Active { is_dialog: true, .. } => Role::Dialog,
        // It has keys of its own, which a reader must let through.
        Active { layer: Layer::Hud, .. } => Role::Application,
        _ => Role::Pane,
    });
    let titles = wording.elements.named_under(active.root, "titles").map(|it| wording.texts_under(it));
    if let Some(&(_, title)) = titles.unwrap_or_default().first().or(wording.texts_under(active.root).first()) {
        node.set_label(title);
    }
    node.add_action(Action::Focus);
    node
}

fn node_for(entity: Entity, wording: &Wording, editors: &Query<&EditableText>) -> accesskit::Node {
    let mut node = accesskit::Node::new(Role::GenericContainer);
    let Some((element, spoken)) = wording.elements.get(entity).zip(wording.spoken.get(entity).ok()) else {
        return node;
    };
    match wording.control_of(entity) {
        Some(control) if control == entity => return control_node(entity, element, spoken, wording, editors),
        Some(_) => {}
        None if wording.elements.can_scroll(entity) => {
            node.set_role(Role::ScrollView);
            node.add_action(Action::Focus);
        }
        None => {
            if let Some(words) = wording.words(entity) {
                node.set_role(Role::Label);
                node.set_value(words);
            }
        }
    }
    node
}

/// AccessKit gives Linux's readers no value that is words, so an option is part of the name.
fn control_node(
    entity: Entity,
    element: &Element,
    spoken: &Spoken,
    wording: &Wording,
    editors: &Query<&EditableText>,
) -> accesskit::Node {
    let name = wording.name(entity);
    let mut node = accesskit::Node::new(Role::Button);
    node.set_label(&*name);
    node.set_description(wording.description(entity, &name));
    node.add_action(Action::Focus);
    node.add_action(Action::Click);
    match element.spec.kind {
        Kind::Toggle { .. } => {
            node.set_role(Role::Switch);
            node.set_toggled(Toggled::from(spoken.part > 0.5));
        }
        Kind::Choice { .. } | Kind::Slider { .. } => {
            let is_slider = matches!(element.spec.kind, Kind::Slider { .. });
            node.set_role(if is_slider { Role::Slider } else { Role::SpinButton });
            node.set_label(format!("{name}, {}", spoken.option));
            node.set_numeric_value(spoken.part.into());
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(1.0);
            node.add_action(Action::Increment);
            node.add_action(Action::Decrement);
        }
        Kind::TextField { .. } => {
            let typed = element.editor.and_then(|editor| editors.get(editor).ok());
            let typed = typed.map(|typed| typed.value().to_string()).unwrap_or_default();
            node.set_role(Role::TextInput);
            node.set_description(&*typed);
            node.set_value(typed);
        }
        _ if spoken.is_selected => node.set_toggled(Toggled::True),
        _ => {}
    }
    if !element.is_enabled {
        node.set_disabled();
    }
    node
}

/// With no control to be on, the focus is on the screen itself.
pub(super) fn follow_focus(elements: Elements, focus: Res<Focus>, typing: Res<Typing>, mut bevys: ResMut<InputFocus>) {
    let control = focus.control.filter(|&control| elements.is_shown(control));
    let wanted = control.or(elements.active().map(|active| active.root));
    if typing.0.is_some() || bevys.get() == wanted {
        return;
    }
    match wanted {
        Some(wanted) => bevys.set(wanted, FocusCause::Navigated),
        None => bevys.clear(),
    }
}
