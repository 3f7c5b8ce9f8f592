//! The two pages of controls: choosing a slot, hearing a press, and settling a clash.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::enter;
use crate::input::{Binding, BindingError, Bindings, Listening, Pressed, Slot};
use crate::layout::{AddLayoutAction, Record};
use crate::states::{Frame, Rebinding, SettingsMenu};

/// Every key can be bound, so waiting is the one way out that any device has.
pub(super) const PATIENCE: Duration = Duration::from_secs(6);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Edit>();
    app.add_systems(OnEnter(SettingsMenu::Open), |mut edit: ResMut<Edit>| edit.news = None);
    app.add_systems(OnEnter(Rebinding::Listening), |mut commands: Commands| commands.insert_resource(Listening));
    app.add_systems(OnExit(Rebinding::Listening), |mut commands: Commands| commands.remove_resource::<Listening>());
    app.add_systems(Update, listen.run_if(in_state(Rebinding::Listening)).in_set(Frame::Decide));
    app.add_layout_action("rebind", choose_slot);
    app.add_layout_action("swap-bindings", swap);
    app.add_layout_action("keep-bindings", enter(Rebinding::Browsing));
    app.add_layout_action("clear-binding", clear);
    app.add_layout_action("reset-action", reset_action);
    app.add_layout_action("reset-bindings", |_: In<Record>, mut editor: Editor| editor.change(Ok(default())));
    app.add_layout_action("undo-binding", undo);
}

#[derive(Resource, Default)]
pub(super) struct Edit {
    pub slot: Option<Slot>,
    pub heard: Option<Binding>,
    pub waited: Duration,
    pub objection: Option<BindingError>,
    /// The bindings before each change, latest last.
    pub earlier: Vec<Bindings>,
    /// What they were just now, to say what has changed.
    pub news: Option<Bindings>,
}

#[derive(SystemParam)]
struct Editor<'w> {
    bindings: ResMut<'w, Bindings>,
    edit: ResMut<'w, Edit>,
    state: ResMut<'w, NextState<Rebinding>>,
}

impl Editor<'_> {
    fn change(&mut self, changed: Result<Bindings, BindingError>) {
        self.edit.objection = changed.as_ref().err().copied();
        self.state.set(match self.edit.objection {
            Some(BindingError::Clash(_)) => Rebinding::Clashing,
            Some(BindingError::Essential(_)) => Rebinding::Refused,
            Some(BindingError::Unfit) | None => Rebinding::Browsing,
        });
        if let Some(before) = changed.ok().and_then(|changed| self.bindings.replace_if_neq(changed)) {
            self.edit.news = Some(before.clone());
            self.edit.earlier.push(before);
        }
    }
}

fn slot_of(row: &Record) -> Option<Slot> {
    Slot::all().nth(row.number("slot")? as usize)
}

fn choose_slot(In(row): In<Record>, mut editor: Editor) {
    if let Some(slot) = slot_of(&row) {
        (editor.edit.slot, editor.edit.waited) = (Some(slot), Duration::ZERO);
        editor.state.set(Rebinding::Listening);
    }
}

/// A press on the other family of device does not fit the slot, and so cancels.
fn listen(pressed: Res<Pressed>, time: Res<Time<Real>>, mut editor: Editor) {
    editor.edit.waited += time.delta();
    if let Some((slot, heard)) = editor.edit.slot.zip(pressed.heard.clone()) {
        editor.edit.heard = Some(heard.clone());
        editor.change(editor.bindings.bound(slot, heard));
    } else if editor.edit.waited >= PATIENCE {
        editor.state.set(Rebinding::Browsing);
    }
}

fn swap(_: In<Record>, mut editor: Editor) {
    if let Some((slot, heard)) = editor.edit.slot.zip(editor.edit.heard.take()) {
        editor.change(editor.bindings.swapped(slot, heard));
    }
}

fn clear(In(row): In<Record>, mut editor: Editor) {
    if let Some(slot) = slot_of(&row) {
        editor.change(editor.bindings.cleared(slot));
    }
}

fn reset_action(In(row): In<Record>, mut editor: Editor) {
    if let Some(Slot { action, family, .. }) = slot_of(&row) {
        editor.change(editor.bindings.reset(action, family));
    }
}

fn undo(_: In<Record>, mut editor: Editor) {
    if let Some(earlier) = editor.edit.earlier.pop() {
        editor.edit.news = editor.bindings.replace_if_neq(earlier);
    }
}
