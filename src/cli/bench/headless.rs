//! The game's own systems under loads that no battle reaches, with nothing drawn.

use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use serde_json::{Value, json};

use super::super::CliError;
use super::window::{Stopwatch, busiest, game_app, has_arrived};
use super::{median, milliseconds, resident_megabytes};
use crate::battle::Session;
use crate::board::{Clock, Glide, Transient};
use crate::campaign::Content;
use crate::engine::{Engine, Platform};
use crate::files::AssetFiles;
use crate::game::layout_compiler;
use crate::input::{Action, BattleAction, MenuAction};
use crate::locale::Locale;
use crate::profile::Folders;
use crate::rules::{Act, Battle};
use crate::states::Frame;

const STEPS: usize = 100_000;

#[derive(Resource, Default)]
struct NextPress(Option<Action>);

fn press(mut commands: Commands, mut next: ResMut<NextPress>) {
    match next.0.take() {
        Some(Action::Battle(action)) => commands.trigger(action),
        Some(Action::Menu(action)) => commands.trigger(action),
        _ => {}
    }
}

fn start(content: Content, profile: Folders, session: Option<Session>) -> Result<App, CliError> {
    let engine =
        Engine::new(layout_compiler(AssetFiles::default()), Locale::load(&AssetFiles::default()), Platform::Headless);
    let mut app = game_app(engine, content, profile, session);
    app.init_resource::<NextPress>().add_systems(Update, press.in_set(Frame::Decide));
    app.finish();
    app.cleanup();
    while !app.world_mut().run_system_once(has_arrived).unwrap_or(true) {
        app.update();
    }
    frames(&mut app, None, 5);
    Ok(app)
}

/// How long the game's systems take in each of so many frames, with this press in every one.
fn frames(app: &mut App, press: Option<Action>, count: usize) -> Vec<Duration> {
    for _ in 0..count {
        app.insert_resource(NextPress(press)).update();
    }
    std::mem::take(&mut app.world_mut().resource_mut::<Stopwatch>().systems)
}

pub fn effects(content: Content, profile: Folders) -> Result<Value, CliError> {
    let session = busiest(&content);
    let mut app = start(content, profile, session)?;
    let [none, thousand, ten_thousand] = [0, 1000, 9000].map(|more| {
        let spark = || {
            (
                Transient,
                Clock::new(Duration::from_secs(600), Duration::ZERO, false),
                Glide::through([Vec2::ZERO, Vec2::ONE]).arching(9.0),
                Transform::default(),
            )
        };
        app.world_mut().spawn_batch((0..more).map(|_| spark()));
        median(frames(&mut app, None, 200))
    });
    Ok(json!({
        "systems_0_effects_ms": none,
        "systems_1000_effects_ms": thousand,
        "systems_10000_effects_ms": ten_thousand,
    }))
}

/// Random play, which after each end of the battle goes back to a random step.
fn play_at_length(battle: &mut Battle) {
    let mut random = fastrand::Rng::with_seed(0);
    while battle.history().tried() < STEPS {
        // Neither can fail: the act is one that the rules offer, and the step is one that has been tried.
        match random.choice(battle.situation().acts()) {
            Some(act) => {
                let _ = battle.perform(act);
            }
            None => {
                let step = battle.history().id(random.usize(..battle.history().tried()));
                let _ = battle.go_to(step);
            }
        }
    }
    while battle.position().outcome().is_some()
        || battle.history().past().next().is_some_and(|step| step.act == Act::END_TURN)
    {
        battle.undo();
    }
}

pub fn long_history(content: Content, profile: Folders) -> Result<Value, CliError> {
    let mut session = busiest(&content);
    let before = resident_megabytes();
    if let Some(session) = &mut session {
        play_at_length(&mut session.battle);
    }
    let megabytes = resident_megabytes() - before;

    let mut app = start(content, profile, session)?;
    let stepping = (0..50)
        .flat_map(|_| [Action::Battle(BattleAction::Undo), Action::Battle(BattleAction::Redo)])
        .flat_map(|press| frames(&mut app, Some(press), 1))
        .collect();
    let mut opening = frames(&mut app, Some(Action::Battle(BattleAction::Timeline)), 1);
    opening.extend(frames(&mut app, None, 3));
    let slowest_opening = opening.into_iter().max().unwrap_or_default();
    let travelling = (0..50)
        .flat_map(|_| [Action::Menu(MenuAction::Up), Action::Menu(MenuAction::Down)])
        .flat_map(|press| frames(&mut app, Some(press), 1))
        .collect();
    Ok(json!({
        "history_mb": megabytes,
        "history_undo_ms": median(stepping),
        "history_open_tree_ms": milliseconds(slowest_opening),
        "history_travel_ms": median(travelling),
    }))
}
