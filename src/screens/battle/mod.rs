//! The `Battle` scene: its HUD, and a screen for each of its phases.

mod hud;
mod pause;
mod replay;
mod result;
mod timeline;
mod warning;
mod words;

use bevy::prelude::*;

pub use hud::seals::challenge_rows;
pub use words::describe_goal;

use super::loader::NextSession;
use super::saving::{SaveSlot, close_journal};
use crate::battle::{Begin, Session, remove};
use crate::states::GameScene;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hud::plugin, pause::plugin, replay::plugin, result::plugin, timeline::plugin, warning::plugin));
    app.add_systems(OnEnter(GameScene::Battle), take_session.before(Begin));
    app.add_systems(OnExit(GameScene::Battle), (remove::<Session>, remove::<SaveSlot>).after(close_journal));
}

fn take_session(world: &mut World) {
    if let Some(NextSession(session, slot)) = world.remove_resource() {
        world.insert_resource(session);
        world.insert_resource(slot);
    }
}
