//! What the pages of controls show: the table of bindings, and the dialog over it.

use bevy::prelude::*;

use super::rebinding::{Edit, PATIENCE};
use crate::input::{Action, BindingError, Bindings, Family, Slot};
use crate::layout::{Record, Values};
use crate::locale::{KeyCaps, Locale};
use crate::states::{Frame, Rebinding, SettingsMenu, SettingsPage};

pub(super) fn plugin(app: &mut App) {
    let outdated = KeyCaps::changed.or_eager(state_changed::<SettingsPage>).or_eager(state_changed::<SettingsMenu>);
    app.add_systems(
        Update,
        (publish_table.run_if(outdated), publish_dialog).run_if(in_state(SettingsMenu::Open)).in_set(Frame::Describe),
    );
}

fn name_of(action: Action, locale: &Locale) -> String {
    locale.text(&format!("action-{}", action.name()))
}

fn publish_table(
    bindings: Res<Bindings>,
    page: Res<State<SettingsPage>>,
    caps: KeyCaps,
    locale: Res<Locale>,
    edit: Res<Edit>,
    mut values: ResMut<Values>,
) {
    let (family, defaults) =
        (if *page.get() == SettingsPage::Pad { Family::Pad } else { Family::Keys }, Bindings::default());
    let slot_row = |slot| Record::default().with("slot", Slot::all().take_while(|&other| other != slot).count() as f32);
    let row = |action| {
        let slots = Slot::pair(action, family);
        let cell = |slot| {
            slot_row(slot).with("key", caps.binding(bindings.get(slot))).with("bound", bindings.get(slot).is_some())
        };
        slot_row(slots[0])
            .with("name", name_of(action, &locale))
            .with("slots", slots.map(cell).to_vec())
            .with("changed", slots.into_iter().any(|slot| bindings.get(slot) != defaults.get(slot)))
    };
    values.set("bindings", Action::ALL.map(row).to_vec());
    values.set("bindings.changed", *bindings != defaults);
    values.set("bindings.can-undo", !edit.earlier.is_empty());

    let differs = |&slot: &Slot| edit.news.as_ref().is_some_and(|before| before.get(slot) != bindings.get(slot));
    let tell = |slot: Slot| {
        let key = if bindings.get(slot).is_some() { "rebind-news" } else { "rebind-news-cleared" };
        locale.format(
            key,
            [("action", name_of(slot.action, &locale).into()), ("key", caps.binding(bindings.get(slot)).into())],
        )
    };
    let news: Vec<String> = Slot::all().filter(differs).map(tell).collect();
    values.set(
        "bindings.news",
        match news.len() {
            0..=2 => news.join(&locale.text("forecast-separator")),
            count => locale.format("rebind-news-many", [("count", count.into())]),
        },
    );
}

fn publish_dialog(
    state: Res<State<Rebinding>>,
    edit: Res<Edit>,
    bindings: Res<Bindings>,
    caps: KeyCaps,
    locale: Res<Locale>,
    mut values: ResMut<Values>,
) {
    let (action, given_up) =
        (edit.slot.map(|slot| name_of(slot.action, &locale)), edit.slot.and_then(|slot| bindings.get(slot)));
    let other = match edit.objection {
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
    values.set("rebind.title", title);
    values.set("rebind.text", detail);
    values.set("rebind.is-listening", *state.get() == Rebinding::Listening);
    values.set("rebind.is-clash", *state.get() == Rebinding::Clashing);
    values.set("rebind.is-refusal", *state.get() == Rebinding::Refused);
}
