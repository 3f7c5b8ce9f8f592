//! A reader's own ways of working a control, which become the presses that do the same.

use accesskit::Action;
use bevy::a11y::ActionRequest;
use bevy::prelude::*;

use crate::layout::host::{Keys, Navigation};
use crate::layout::pointer::Clicked;
use crate::layout::{Elements, Focus};

pub(super) fn obey(
    mut requests: MessageReader<ActionRequest>,
    elements: Elements,
    mut focus: ResMut<Focus>,
    mut clicked: ResMut<Clicked>,
    mut keys: ResMut<Keys>,
) {
    for request in requests.read() {
        let target = Entity::try_from_bits(request.target_node.0);
        let Some(control) = target.filter(|target| elements.controls().contains(target)) else { continue };
        let is_dial = elements.get(control).is_some_and(|element| element.spec.kind.dial().is_some());
        focus.set_if_neq(Focus { control: Some(control) });
        match request.action {
            Action::Click if is_dial => keys.navigation = Some(Navigation::Activate),
            Action::Click => clicked.0 = Some(control),
            Action::Increment => keys.navigation = Some(Navigation::Move(IVec2::X)),
            Action::Decrement => keys.navigation = Some(Navigation::Move(IVec2::NEG_X)),
            _ => {}
        }
    }
}
