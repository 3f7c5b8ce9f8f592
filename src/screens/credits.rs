//! The credits. They have no view or action of their own.

use bevy::prelude::*;

use super::loader::Preload;
use super::show;
use crate::layout::{Layer, LayoutApp};
use crate::states::{GameScene, MainMenu};

const LAYOUT: &str = "layouts/credits.ron";

pub(super) fn plugin(app: &mut App) {
    app.preload(GameScene::Main, LAYOUT).for_layout(LAYOUT);
    app.add_systems(OnEnter(MainMenu::Credits), show::<()>(LAYOUT, Layer::Menu, MainMenu::Credits));
}
