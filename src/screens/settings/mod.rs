//! The settings menu, which opens over the title or the pause menu.

mod apply;
mod options;
mod rebinding;
mod table;

use bevy::prelude::*;

pub use apply::SystemLanguage;

use super::show;
use crate::layout::{AddLayoutAction, Layer, Record, Values};
use crate::states::{Frame, SettingsMenu, SettingsPage};

pub(super) const SETTINGS: &str = "layouts/settings.ron";
const PAGES: [(SettingsPage, &str); 3] =
    [(SettingsPage::General, "general"), (SettingsPage::Keys, "keys"), (SettingsPage::Pad, "pad")];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((apply::plugin, options::plugin, rebinding::plugin, table::plugin));
    app.add_systems(OnEnter(SettingsMenu::Open), show(SETTINGS, Layer::Submenu, SettingsMenu::Open));
    app.add_systems(Update, publish_page.run_if(in_state(SettingsMenu::Open)).in_set(Frame::Describe));
    app.add_layout_action("settings", enter(SettingsMenu::Open));
    app.add_layout_action("close-settings", enter(SettingsMenu::Closed));
    for (page, name) in PAGES {
        app.add_layout_action(&format!("settings-{name}"), enter(page));
    }
}

pub(super) fn enter<S: bevy::state::state::FreelyMutableState + Copy>(
    state: S,
) -> impl Fn(In<Record>, ResMut<NextState<S>>) {
    move |_, mut next| NextState::set_if_neq(&mut next, state)
}

fn publish_page(current: Res<State<SettingsPage>>, mut values: ResMut<Values>) {
    for (page, name) in PAGES {
        values.set(&format!("page.{name}"), page == *current.get());
    }
}
