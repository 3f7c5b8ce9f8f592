//! The `Battle` scene: its HUD, and a screen for each of its phases.

mod hud;
mod log;
mod narration;
mod pause;
mod replay;
mod result;
mod timeline;
mod warning;
mod words;

use bevy::prelude::*;

pub use hud::seals::challenge_rows;
pub use words::{describe_goal, describe_loss};

use super::loader::NextSession;
use super::saving::{SaveSlot, close_journal};
use super::story;
use crate::battle::{Begin, Session, remove};
use crate::layout::LayoutApp;
use crate::states::GameScene;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hud::plugin, pause::plugin, replay::plugin, result::plugin, timeline::plugin, warning::plugin));
    app.add_plugins((log::plugin, narration::plugin));
    // The HUD stays beneath each of the others. The timeline and the replay viewer take its place, with its views.
    let covers = [pause::LAYOUT, result::LAYOUT, warning::LAYOUT, story::LAYOUT];
    for layout in [hud::LAYOUT, hud::COMPACT_LAYOUT] {
        app.for_layout(layout).sees(&[hud::LAYOUT]).sees(&covers).sees(&[replay::LAYOUT]);
    }
    for layout in covers.into_iter().chain([timeline::LAYOUT, replay::LAYOUT, log::LAYOUT]) {
        app.for_layout(layout).sees(&[hud::LAYOUT]);
    }
    app.for_layout(result::LAYOUT).sees(&[story::LAYOUT]);
    app.for_layout(story::LAYOUT).sees(&[result::LAYOUT]);
    app.add_systems(OnEnter(GameScene::Battle), take_session.before(Begin));
    app.add_systems(OnExit(GameScene::Battle), (remove::<Session>, remove::<SaveSlot>).after(close_journal));
}

fn take_session(world: &mut World) {
    if let Some(NextSession(session, slot)) = world.remove_resource() {
        world.insert_resource(session);
        world.insert_resource(slot);
    }
}
