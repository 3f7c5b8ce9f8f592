//! The settings menu, which opens over the title or the pause menu.

mod apply;
mod options;
mod rebinding;
mod table;

use bevy::prelude::*;
use strum::VariantNames;

pub use apply::Languages;

use super::loader::Preload;
use super::show;
use crate::layout::{Layer, LayoutApp};
use crate::states::{Frame, GameScene, SettingsMenu, SettingsPage};

const LAYOUT: &str = "layouts/settings.ron";

type Views = (PageView, table::BindingsView, table::RebindView);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((apply::plugin, options::plugin, rebinding::plugin, table::plugin));
    app.preload(GameScene::Main, LAYOUT).preload(GameScene::Battle, LAYOUT);
    app.for_layout(LAYOUT).sees_all().add_view::<PageView>("page").add_actions::<SettingsAction>().opened_by(&[
        "settings",
        "settings-general",
        "settings-keys",
        "settings-pad",
    ]);
    app.add_observer(act);
    app.add_systems(OnEnter(SettingsMenu::Open), show::<Views>(LAYOUT, Layer::Submenu, SettingsMenu::Open));
    app.add_systems(Update, fill.run_if(state_changed::<SettingsPage>).in_set(Frame::Describe));
}

#[derive(Component, Reflect, Default)]
struct PageView {
    general: bool,
    keys: bool,
    pad: bool,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum SettingsAction {
    Settings,
    CloseSettings,
    SettingsGeneral,
    SettingsKeys,
    SettingsPad,
}

fn act(action: On<SettingsAction>, mut commands: Commands) {
    let page = match *action {
        SettingsAction::CloseSettings => return commands.set_state_if_neq(SettingsMenu::Closed),
        SettingsAction::Settings => None,
        SettingsAction::SettingsGeneral => Some(SettingsPage::General),
        SettingsAction::SettingsKeys => Some(SettingsPage::Keys),
        SettingsAction::SettingsPad => Some(SettingsPage::Pad),
    };
    commands.set_state_if_neq(SettingsMenu::Open);
    if let Some(page) = page {
        commands.set_state_if_neq(page);
    }
}

fn fill(page: Res<State<SettingsPage>>, mut view: Single<&mut PageView>) {
    let page = *page.get();
    **view = PageView {
        general: page == SettingsPage::General,
        keys: page == SettingsPage::Keys,
        pad: page == SettingsPage::Pad,
    };
}
