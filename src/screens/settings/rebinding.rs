//! The two pages of controls: choosing a slot, hearing a press, and settling a clash.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use strum::VariantNames;

use crate::battle::remove;
use crate::input::{Binding, BindingError, Bindings, Capture, Family, Input, PacedInput, Slot};
use crate::layout::LayoutApp;
use crate::states::{Frame, Rebinding, SettingsMenu};
use crate::undo::UndoStack;

/// Every pad button can be bound, so waiting is the one way out that any device has.
pub(super) const PATIENCE: Duration = Duration::from_secs(6);
/// Esc cancels, unless it is held for this long.
const HOLD_TO_BIND: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.for_layout(super::LAYOUT).add_actions::<RebindAction>();
    app.init_resource::<Edit>().add_observer(act.run_if(in_state(SettingsMenu::Open)));
    app.add_systems(OnEnter(SettingsMenu::Open), |mut edit: ResMut<Edit>| edit.before = None);
    app.add_systems(OnEnter(Rebinding::Listening), |mut commands: Commands| commands.insert_resource(Capture));
    app.add_systems(OnExit(Rebinding::Listening), remove::<Capture>);
    app.add_systems(Update, listen.run_if(in_state(Rebinding::Listening)).in_set(Frame::Decide));
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum RebindAction {
    Rebind(Slot),
    ClearBinding(Slot),
    ResetAction(Slot),
    SwapBindings,
    KeepBindings,
    UndoBinding,
    ResetBindings,
}

/// The change of binding that is being made, and those that have been.
#[derive(Resource, Default)]
pub(super) struct Edit {
    pub slot: Option<Slot>,
    pub heard: Option<Binding>,
    pub waited: Duration,
    /// How long Esc has been down.
    escape_held: Option<Duration>,
    pub error: Option<BindingError>,
    pub history: UndoStack<Bindings>,
    /// What the bindings were just now, to say what has changed.
    pub before: Option<Bindings>,
}

#[derive(SystemParam)]
struct Editor<'w> {
    bindings: ResMut<'w, Bindings>,
    edit: ResMut<'w, Edit>,
    state: ResMut<'w, NextState<Rebinding>>,
}

impl Editor<'_> {
    fn change(&mut self, changed: Result<Bindings, BindingError>) {
        self.edit.error = changed.as_ref().err().copied();
        self.state.set(match self.edit.error {
            Some(BindingError::Clash(_)) => Rebinding::Clashing,
            Some(BindingError::Essential(_)) => Rebinding::Refused,
            Some(BindingError::Unfit) | None => Rebinding::Browsing,
        });
        if let Ok(changed) = changed
            && changed != *self.bindings
        {
            self.edit.before = Some(self.bindings.clone());
            self.edit.history.change(&mut self.bindings, changed);
        }
    }

    /// A press on the other family of device does not fit the slot, and so cancels.
    fn hear(&mut self, slot: Slot, heard: Binding) {
        self.edit.heard = Some(heard.clone());
        self.change(self.bindings.bound(slot, heard));
    }
}

fn act(action: On<RebindAction>, mut editor: Editor) {
    match *action {
        RebindAction::Rebind(slot) => {
            editor.edit.slot = Some(slot);
            editor.edit.waited = Duration::ZERO;
            editor.edit.escape_held = None;
            editor.state.set(Rebinding::Listening);
        }
        RebindAction::ClearBinding(slot) => editor.change(editor.bindings.cleared(slot)),
        RebindAction::ResetAction(slot) => editor.change(editor.bindings.reset(slot.action, slot.family)),
        RebindAction::SwapBindings => {
            if let Some((slot, heard)) = editor.edit.slot.zip(editor.edit.heard.take()) {
                editor.change(editor.bindings.swapped(slot, heard));
            }
        }
        RebindAction::KeepBindings => editor.state.set(Rebinding::Browsing),
        RebindAction::UndoBinding if editor.edit.history.can_undo() => {
            editor.edit.before = Some(editor.bindings.clone());
            editor.edit.history.undo(&mut editor.bindings);
        }
        RebindAction::UndoBinding => {}
        RebindAction::ResetBindings => editor.change(Ok(Bindings::default())),
    }
}

fn listen(input: Res<PacedInput>, time: Res<Time<Real>>, mut editor: Editor) {
    let Some(slot) = editor.edit.slot else { return };
    let escape = Binding::from(Input::Key(KeyCode::Escape));
    editor.edit.waited += time.delta();

    if let Some(press) = input.just_pressed().filter(|&press| *press != Input::CLICK.into()) {
        if *press == escape && slot.family == Family::Keys {
            editor.edit.escape_held = Some(Duration::ZERO);
        } else {
            editor.hear(slot, press.clone());
        }
    } else if let Some(held) = editor.edit.escape_held {
        editor.edit.escape_held = Some(held + time.delta());
        if input.held() != Some(&escape) {
            editor.state.set(Rebinding::Browsing);
        } else if held >= HOLD_TO_BIND {
            editor.hear(slot, escape);
        }
    } else if editor.edit.waited >= PATIENCE {
        editor.state.set(Rebinding::Browsing);
    }
}
