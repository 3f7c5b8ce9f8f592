//! Going from screen to screen in a real window, from the request until the new one has been drawn.

use std::time::Instant;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use serde_json::{Map, Value, json};

use super::window::{busiest, has_arrived};
use super::{milliseconds, report};
use crate::campaign::Content;
use crate::input::{BattleAction, MenuAction};
use crate::screens::{Destination, SaveSlot, SceneLoader};
use crate::states::{MainMenu, Pace, SettingsMenu};

/// One to make the screen's tree and lay it out, and one for the renderer, which runs a frame behind.
const FRAMES_TO_SHOW: usize = 2;
const FRAMES_BETWEEN: usize = 10;

const CHANGES: [(&str, fn(&mut World)); 11] = [
    ("map", |world| world.trigger(MainMenu::Missions)),
    ("mods", |world| world.trigger(MainMenu::Mods)),
    ("expedition", |world| world.trigger(MainMenu::Expedition)),
    ("settings", |world| world.insert_resource(NextState::Pending(SettingsMenu::Open))),
    ("back", |world| world.insert_resource(NextState::Pending(SettingsMenu::Closed))),
    ("battle", |world| {
        if let Some(session) = busiest(world.resource::<Content>()) {
            go_to(world, Destination::Battle(Box::new(session), SaveSlot::Anew));
        }
    }),
    ("pause", |world| world.trigger(MenuAction::Pause)),
    ("timeline", |world| world.trigger(BattleAction::Timeline)),
    ("title", |world| go_to(world, Destination::Main(MainMenu::Title))),
    ("workshop", |world| go_to(world, Destination::Workshop)),
    ("title_again", |world| go_to(world, Destination::Main(MainMenu::Title))),
];

fn go_to(world: &mut World, destination: Destination) {
    // It fails only before the game has started.
    let _ = world.run_system_once(move |mut loader: SceneLoader| loader.go_to(destination.clone()));
}

#[derive(Default)]
pub(super) struct Tour {
    figures: Map<String, Value>,
    began: Option<Instant>,
    /// Since the last change arrived.
    frames: usize,
}

pub(super) fn take_tour(world: &mut World, mut tour: Local<Tour>) {
    world.resource_mut::<Pace>().liveliness = 1.0;
    let is_there = world.run_system_cached(has_arrived).unwrap_or(false);
    tour.frames = if is_there { tour.frames + 1 } else { 0 };
    let Some(&(name, change)) = CHANGES.get(tour.figures.len()) else { report(Value::Object(tour.figures.clone())) };
    match tour.began {
        Some(began) if tour.frames == FRAMES_TO_SHOW => {
            tour.figures.insert(format!("screen_{name}_ms"), json!(milliseconds(began.elapsed())));
            tour.began = None;
        }
        None if tour.frames >= FRAMES_BETWEEN => {
            tour.began = Some(Instant::now());
            tour.frames = 0;
            change(world);
        }
        _ => {}
    }
}
