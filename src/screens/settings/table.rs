//! What the pages of controls show: the table of bindings, and the dialog over it.

use bevy::prelude::*;

use super::rebinding::{Edit, PATIENCE};
use crate::input::{Action, BindingError, Bindings, Family, KeyCaps, Slot};
use crate::layout::LayoutApp;
use crate::locale::Locale;
use crate::states::{Frame, InputContext, Rebinding, SettingsMenu, SettingsPage};

pub(super) fn plugin(app: &mut App) {
    app.for_layout(super::LAYOUT).add_view::<BindingsView>("bindings").add_view::<RebindView>("rebind");
    let is_outdated = KeyCaps::changed.or_eager(state_changed::<SettingsPage>);
    app.add_systems(
        Update,
        (fill_table.run_if(is_outdated), fill_dialog).run_if(in_state(SettingsMenu::Open)).in_set(Frame::Describe),
    );
}

#[derive(Component, Reflect, Default)]
pub(super) struct BindingsView {
    value: Vec<ActionRow>,
    changed: bool,
    can_undo: bool,
    news: String,
}

#[derive(Reflect)]
struct ActionRow {
    slot: Slot,
    /// Empty, but for the first action of each context.
    heading: String,
    name: String,
    slots: Vec<SlotRow>,
    changed: bool,
}

#[derive(Reflect)]
struct SlotRow {
    slot: Slot,
    key: String,
    bound: bool,
}

#[derive(Component, Reflect, Default, PartialEq)]
pub(super) struct RebindView {
    title: String,
    text: String,
    is_listening: bool,
    is_clash: bool,
    is_refusal: bool,
}

fn name_of(action: Action, locale: &Locale) -> String {
    locale.text(&format!("action-{}", action.name()))
}

fn heading_of(action: Action, locale: &Locale) -> String {
    let is_first = Action::all().find(|other| other.context() == action.context()) == Some(action);
    match action.context() {
        _ if !is_first => String::new(),
        Some(InputContext::Game) => locale.text("rebind-group-battle"),
        None => locale.text("rebind-group-menus"),
        Some(InputContext::Replay) => locale.text("rebind-group-replay"),
        Some(InputContext::Editor) => locale.text("rebind-group-editor"),
    }
}

fn fill_table(
    bindings: Res<Bindings>,
    page: Res<State<SettingsPage>>,
    caps: KeyCaps,
    locale: Res<Locale>,
    edit: Res<Edit>,
    mut view: Single<&mut BindingsView>,
) {
    let family = if *page.get() == SettingsPage::Pad { Family::Pad } else { Family::Keys };
    let row = |action| {
        let slots = Slot::pair(action, family);
        ActionRow {
            slot: slots[0],
            heading: heading_of(action, &locale),
            name: name_of(action, &locale),
            slots: slots
                .map(|slot| SlotRow { slot, key: caps.in_slot(slot), bound: bindings.get(slot).is_some() })
                .into(),
            changed: slots.into_iter().any(|slot| bindings.get(slot) != bindings.default_for(slot).as_ref()),
        }
    };
    **view = BindingsView {
        value: Action::all().map(row).collect(),
        changed: *bindings != Bindings::default(),
        can_undo: edit.history.can_undo(),
        news: edit.before.as_ref().map(|before| news(before, &bindings, &caps, &locale)).unwrap_or_default(),
    };
}

fn news(before: &Bindings, now: &Bindings, caps: &KeyCaps, locale: &Locale) -> String {
    let differs = |slot: Slot| before.get(slot) != now.get(slot);
    // One that has only kept up with its counterpart is not worth telling.
    let has_followed = |slot: Slot| slot.action.counterpart().is_some_and(|action| differs(Slot { action, ..slot }));
    let tell = |slot: Slot| {
        let key = if now.get(slot).is_some() { "rebind-news" } else { "rebind-news-cleared" };
        locale.format(key, [("action", name_of(slot.action, locale).into()), ("key", caps.in_slot(slot).into())])
    };
    let changes: Vec<String> = Slot::all().filter(|&slot| differs(slot) && !has_followed(slot)).map(tell).collect();
    match changes.len() {
        0..=2 => changes.join(" · "),
        count => locale.format("rebind-news-many", [("count", count.into())]),
    }
}

fn fill_dialog(
    state: Res<State<Rebinding>>,
    edit: Res<Edit>,
    bindings: Res<Bindings>,
    caps: KeyCaps,
    locale: Res<Locale>,
    mut view: Single<&mut RebindView>,
) {
    let action = edit.slot.map(|slot| name_of(slot.action, &locale));
    let given_up = edit.slot.and_then(|slot| bindings.get(slot));
    let other = match edit.error {
        Some(BindingError::Clash(Slot { action, .. }) | BindingError::Essential(action)) => {
            Some(name_of(action, &locale))
        }
        _ => None,
    };
    let text = |key| {
        let facts = [
            ("action", action.clone().unwrap_or_default().into()),
            ("other", other.clone().unwrap_or_default().into()),
            ("key", caps.binding(edit.heard.as_ref()).into()),
            ("old", caps.binding(given_up).into()),
            ("seconds", (PATIENCE.saturating_sub(edit.waited).as_secs_f32().ceil() as u8).into()),
        ];
        locale.format(key, facts)
    };
    let is_pad = edit.slot.is_some_and(|slot| slot.family == Family::Pad);
    let (title, detail) = match state.get() {
        Rebinding::Browsing => default(),
        Rebinding::Listening if is_pad => (text("rebind-listen-pad"), text("rebind-listen-pad-help")),
        Rebinding::Listening => (text("rebind-listen-keys"), text("rebind-listen-keys-help")),
        Rebinding::Clashing if given_up.is_some() => (text("rebind-clash"), text("rebind-clash-help")),
        Rebinding::Clashing => (text("rebind-clash"), text("rebind-clash-help-empty")),
        Rebinding::Refused => (text("rebind-refused"), text("rebind-refused-help")),
    };
    view.set_if_neq(RebindView {
        title,
        text: detail,
        is_listening: *state.get() == Rebinding::Listening,
        is_clash: *state.get() == Rebinding::Clashing,
        is_refusal: *state.get() == Rebinding::Refused,
    });
}
