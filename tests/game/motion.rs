//! Animation: the same at any frame rate, fair to every entity, and gone when it is over.

use std::collections::HashMap;
use std::time::Duration;

use bevy::prelude::*;
use tiger_tally::board::{Clock, Figure, Joint, Member, Transient, tile_centre};
use tiger_tally::rules::{Act, Command, Position};
use tiger_tally::states::Pace;

use crate::harness::{FRAME, Harness, stored_commands};

/// Between them they have a change of form, a seizure, kegs, splashes, throws and enemy turns.
const BUSY: [&str; 3] = ["tigers-leap", "powder-road", "reed-ford"];
const FAST_FRAME: Duration = Duration::from_nanos(1_000_000_000 / 240);

fn clocks(game: &mut Harness) -> HashMap<Entity, (Duration, Transform, bool)> {
    let world = game.app.world_mut();
    let mut clocks = world.query::<(Entity, &Clock, &Transform, Has<Transient>)>();
    clocks
        .iter(world)
        .map(|(entity, clock, transform, is_transient)| (entity, (clock.elapsed(), *transform, is_transient)))
        .collect()
}

fn is_busy(game: &mut Harness) -> bool {
    !game.playback().is_idle() || game.count::<With<Clock>>() > 0
}

impl Harness {
    fn begin(&mut self, act: Act) {
        self.issue(act);
        self.frames(1);
    }
}

/// What shows at each thirtieth of a second.
fn film(mission: &str, frames_in_a_thirtieth: u32) -> Vec<(Position, Vec<String>)> {
    let mut game = Harness::in_mission(mission);
    let mut film = Vec::new();
    game.set_frame(FAST_FRAME * 8 / frames_in_a_thirtieth);
    for act in stored_commands(mission).into_iter().take(4) {
        game.begin(act);
        while is_busy(&mut game) {
            game.frames(frames_in_a_thirtieth as usize);
            let mut poses: Vec<String> = clocks(&mut game).into_values().map(|pose| format!("{pose:?}")).collect();
            poses.sort();
            film.push((game.playback().shown().clone(), poses));
        }
    }
    film
}

#[test]
fn every_animation_passes_through_and_ends_in_the_same_states_at_30_and_240_frames_a_second() {
    for mission in BUSY {
        let slow = film(mission, 1);
        let fast = film(mission, 8);
        assert!(slow.len() == fast.len() && slow.iter().any(|(_, poses)| poses.len() > 8));
        for (slow, fast) in slow.iter().zip(&fast) {
            assert_eq!(slow, fast, "{mission}");
        }
    }
}

#[test]
fn each_effect_is_advanced_once_a_frame_whatever_comes_and_goes_and_none_is_left_behind() {
    let mut crowded_frames = 0;
    for mission in BUSY {
        let mut game = Harness::in_mission(mission);
        game.command(stored_commands(mission)[0]);
        game.press("Z");
        game.settle();
        let census = |game: &mut Harness| game.count::<Or<(With<Sprite>, With<Text2d>)>>();
        let at_first = census(&mut game);
        for act in stored_commands(mission) {
            game.begin(act);
            while is_busy(&mut game) {
                let before = clocks(&mut game);
                game.frames(1);
                let after = clocks(&mut game);
                let survivors = after
                    .iter()
                    .filter(|(_, (.., is_transient))| *is_transient)
                    .filter_map(|(entity, now)| Some((before.get(entity)?.0, now.0)));
                for (then, now) in survivors {
                    assert_eq!(now, then + FRAME);
                }
                let has_strangers =
                    |a: &HashMap<_, _>, b: &HashMap<_, _>| a.keys().any(|entity| !b.contains_key(entity));
                crowded_frames += usize::from(has_strangers(&before, &after) && has_strangers(&after, &before));
            }
        }
        game.press("R");
        game.settle();
        assert_eq!((game.count::<With<Transient>>(), census(&mut game)), (0, at_first), "{mission}");
    }
    assert!(crowded_frames > 10);
}

#[test]
fn a_jump_leaves_its_shadow_on_the_ground_and_undo_flies_it_back() {
    let mut game = Harness::in_mission("about-face");
    let jump @ Act { actor: Some(actor), command: Command::Jump { to } } = stored_commands("about-face")[0] else {
        panic!("the lesson begins with a jump")
    };
    let from = game.battle().position()[actor].tile;
    let flight = |game: &mut Harness| {
        let mut track = Vec::new();
        while is_busy(game) {
            let world = game.app.world_mut();
            let ground = world
                .query::<(&Figure, &Transform)>()
                .iter(world)
                .find(|(figure, _)| figure.0 == actor)
                .unwrap()
                .1
                .translation;
            let body = world
                .query::<(&Joint, &Transform)>()
                .iter(world)
                .find(|(joint, _)| **joint == Joint(actor, Member::Body))
                .unwrap()
                .1
                .translation;
            track.push((ground.truncate().distance(tile_centre(from)), body.y));
            game.frames(1);
        }
        assert!(track.iter().any(|&(_, height)| height > 60.0));
        track.into_iter().map(|(distance, _)| distance).collect::<Vec<_>>()
    };
    game.set_frame(FRAME / 4);
    game.begin(jump);
    let out = flight(&mut game);
    game.tap(KeyCode::KeyZ);
    let back = flight(&mut game);
    let whole = tile_centre(from).distance(tile_centre(to));
    assert!(out.is_sorted() && back.iter().rev().is_sorted(), "{out:?} {back:?}");
    assert_eq!((out.last(), back.first()), (Some(&whole), Some(&whole)));
}

#[test]
fn figures_breathe_and_leaves_drift_until_the_player_rests_and_never_with_reduced_motion() {
    let mut game = Harness::in_mission("two-strings");
    let moved = game.app.world_mut().register_system(|things: Query<(), Changed<Transform>>| things.count());
    let moving = |game: &mut Harness| {
        game.app.world_mut().run_system(moved).unwrap();
        game.frames(1);
        game.app.world_mut().run_system(moved).unwrap()
    };
    assert!(moving(&mut game) > 20);
    game.frames(170);
    assert_eq!((game.app.world().resource::<Pace>().liveliness, moving(&mut game)), (0.0, 0));
    game.press("W");
    assert!(moving(&mut game) > 20);
    game.settings().reduced_motion = true;
    game.frames(2);
    assert_eq!(moving(&mut game), 0);
}
