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
use crate::states::{Frame, GameScene};

pub(super) const LAYOUT: &str = "layouts/log.ron";
/// No battle that is played to win has so many steps.
const MOST_STEPS: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.preload(GameScene::Battle, LAYOUT).for_layout(LAYOUT).add_view::<LogView>("log").add_actions::<LogAction>();
    app.add_observer(open.run_if(in_state(GameScene::Battle))).add_observer(close);
    app.add_systems(Update, fill.run_if(in_state(GameScene::Battle)).in_set(Frame::Describe));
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

fn open(action: On<BattleAction>, mut commands: Commands, shown: Query<(), With<LogView>>, assets: Res<AssetServer>) {
    if *action == BattleAction::BattleLog && shown.is_empty() {
        let screen = Screen { layout: assets.load(LAYOUT), layer: Layer::Submenu };
        commands.spawn((screen, LogView::default(), DespawnOnExit(GameScene::Battle)));
    }
}

fn fill(mut view: Single<&mut LogView>, session: Res<Session>, locale: Res<Locale>) {
    if !view.is_added() && !session.is_changed() && !locale.is_changed() {
        return;
    }
    let mut battle = session.battle.clone();
    view.value.clear();
    for step in session.battle.history().past().take(MOST_STEPS) {
        let heading = describe_step(&battle, &locale);
        battle.undo();
        view.value.push(StepRow { heading, text: tell(&step.beats, battle.situation(), &locale).join("\n") });
    }
}

fn close(_: On<LogAction>, mut commands: Commands, shown: Single<Entity, With<LogView>>) {
    commands.entity(*shown).despawn();
}
