//! The battle log: each step so far, in the sentences that a screen reader is given.

use bevy::prelude::*;
use strum::VariantNames;

use super::narration::tell;
use super::words::describe_step;
use crate::battle::Session;
use crate::input::BattleAction;
use crate::layout::{Layer, LayoutApp, Screen};
use crate::locale::Locale;
use crate::screens::loader::Preload;
use crate::states::GameScene;

pub(super) const LAYOUT: &str = "layouts/log.ron";
/// No battle that is played to win has so many steps.
const MOST_STEPS: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.preload(GameScene::Battle, LAYOUT).for_layout(LAYOUT).add_view::<LogView>("log").add_actions::<LogAction>();
    app.add_observer(open.run_if(in_state(GameScene::Battle))).add_observer(close);
}

#[derive(Component, Reflect, Default)]
struct LogView {
    /// The latest first.
    value: Vec<StepRow>,
}

#[derive(Reflect)]
struct StepRow {
    heading: String,
    text: String,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum LogAction {
    CloseLog,
}

fn open(
    action: On<BattleAction>,
    mut commands: Commands,
    shown: Query<(), With<LogView>>,
    session: Res<Session>,
    locale: Res<Locale>,
    assets: Res<AssetServer>,
) {
    if *action != BattleAction::BattleLog || !shown.is_empty() {
        return;
    }
    let mut battle = session.battle.clone();
    let mut rows = Vec::new();
    for step in session.battle.history().past().take(MOST_STEPS) {
        let heading = describe_step(&battle, &locale);
        battle.undo();
        rows.push(StepRow { heading, text: tell(&step.beats, battle.situation(), &locale).join("\n") });
    }
    let screen = Screen { layout: assets.load(LAYOUT), layer: Layer::Submenu };
    commands.spawn((screen, LogView { value: rows }, DespawnOnExit(GameScene::Battle)));
}

fn close(_: On<LogAction>, mut commands: Commands, shown: Single<Entity, With<LogView>>) {
    commands.entity(*shown).despawn();
}
