//! A battle's entities against its position.

use std::collections::BTreeMap;

use bevy::prelude::*;
use tiger_tally::battle::Actor;
use tiger_tally::board::{Badges, Figure, Joint, Look, Transient, tile_centre};
use tiger_tally::layout::Value;
use tiger_tally::rules::{Act, Command, OrderNumber, Piece, PieceId, Side};
use tiger_tally::states::Phase;

use crate::harness::{Harness, content, stored_commands};

/// Each actor's superior and order, and where each figure stands.
fn assert_entities_match_position(game: &mut Harness) {
    let battle = game.battle().clone();
    let situation = battle.situation();
    let world = game.app.world_mut();

    let mut actors = world.query::<(&Actor, &ChildOf, Option<(&Command, &OrderNumber)>)>();
    let describe = |(actor, parent, order): (&Actor, &ChildOf, Option<(&Command, &OrderNumber)>)| {
        (
            actor.0,
            (world.get::<Actor>(parent.parent()).map(|it| it.0), order.map(|(command, &number)| (*command, number))),
        )
    };
    let found: Vec<_> = actors.iter(world).map(describe).collect();
    let units = situation.position.standing().filter(|&(id, _)| situation.role(id).is_unit());
    let order_of = |piece: &Piece| piece.order.map(|it| (it.drill.first().aimed(piece.tile, it.direction), it.number));
    let expected: BTreeMap<PieceId, _> =
        units.map(|(id, piece)| (id, (piece.post.superior, order_of(piece)))).collect();
    assert_eq!((found.len(), found.into_iter().collect::<BTreeMap<_, _>>()), (expected.len(), expected));

    for children in world.query::<&Children>().iter(world) {
        assert!(children.iter().filter_map(|child| world.get::<Actor>(child)).map(|actor| actor.0).is_sorted());
    }
    for (figure, transform) in world.query::<(&Figure, &Transform)>().iter(world) {
        assert_eq!(transform.translation.truncate(), tile_centre(situation.position[figure.0].tile));
    }
    assert_eq!(game.playback().shown(), situation.position);
}

/// Every part of every figure that does not breathe: whose it is, and its place, picture, colour or text.
fn figures_on_screen(game: &mut Harness) -> Vec<String> {
    let world = game.app.world_mut();
    let mut parts = world.query::<(
        &ChildOf,
        &Transform,
        Option<&tiger_tally::assets::art::Picture>,
        Option<&Sprite>,
        Option<&Text2d>,
        Option<&Look>,
    )>();
    let described = parts.iter(world).filter_map(|(parent, transform, picture, sprite, text, look)| {
        let owner = world
            .get::<Badges>(parent.parent())
            .map(|it| it.0)
            .or(world.get::<Joint>(parent.parent()).map(|it| it.0))?;
        let look =
            (picture.map(|it| it.drawing.path()), sprite.map(|it| (it.color, it.flip_x)), text.map(|it| &it.0), look);
        Some(format!("{owner:?} {transform:?} {look:?}"))
    });
    let mut described: Vec<String> = described.collect();
    described.sort();
    assert!(world.query_filtered::<&Transform, With<Joint>>().iter(world).all(|joint| *joint == Transform::IDENTITY));
    described
}

#[test]
fn the_entities_match_the_position_after_every_step_undo_and_redo() {
    for mission in content().missions() {
        let mut game = Harness::in_mission(&mission.id.to_string());
        game.settings().animation_speed = tiger_tally::profile::AnimationSpeed::Fastest;
        game.set_frame(4 * crate::harness::FRAME);
        let mut seen = vec![figures_on_screen(&mut game)];
        for act in stored_commands(&mission.id.to_string()) {
            game.command(act);
            game.settle();
            assert_entities_match_position(&mut game);
            seen.push(figures_on_screen(&mut game));
        }
        let undone = seen.iter().rev().skip(1).map(|expected| (KeyCode::KeyZ, expected));
        for (key, expected) in undone.chain(seen[1..].iter().map(|expected| (KeyCode::KeyY, expected))) {
            game.tap(key);
            game.settle();
            assert_entities_match_position(&mut game);
            assert_eq!(&figures_on_screen(&mut game), expected, "in {}", mission.id);
        }
    }
}

#[test]
fn seizing_moves_a_subtree_under_the_hero_and_undo_moves_it_back() {
    let mut game = Harness::in_mission("reed-ford");
    let parents = |game: &mut Harness| {
        let world = game.app.world_mut();
        world
            .query_filtered::<(Entity, &ChildOf), With<Actor>>()
            .iter(world)
            .map(|(entity, parent)| (entity, parent.parent()))
            .collect::<BTreeMap<_, _>>()
    };
    for act in stored_commands("reed-ford") {
        let before = parents(&mut game);
        game.command_by_keys(act);
        let situation = game.battle().situation();
        if situation.units(Side::Guild).any(|id| situation.role(id).is_enemy()) {
            game.settle();
            assert!(!game.values().list("seized").is_empty());
            assert_ne!(parents(&mut game), before);
            game.tap(KeyCode::KeyZ);
            return assert_eq!(parents(&mut game), before);
        }
    }
    panic!("the stored line seizes no one");
}

#[test]
fn an_undo_in_the_middle_of_an_animation_leaves_nothing_behind() {
    let mut game = Harness::in_mission("reed-ford");
    let start = figures_on_screen(&mut game);
    game.press_all(&["E", "E"]);
    game.until("a shot", |game| game.count::<With<Transient>>() > 0);
    game.tap(KeyCode::KeyZ);
    assert_eq!(game.count::<With<Transient>>(), 0);
    game.settle();
    assert_entities_match_position(&mut game);
    assert_eq!(figures_on_screen(&mut game), start);
}

#[test]
fn undo_leaves_the_result_of_a_defeat() {
    let mut game = Harness::in_mission("two-strings");
    assert_eq!(game.values().text("forecast.verdict"), Some("You would lose the battle"));
    game.press_all(&["E", "E"]);
    game.settle();
    assert_eq!(game.state(), Some(Phase::Ended));
    game.tap(KeyCode::Enter);
    assert_eq!((game.state(), game.battle().position()), (Some(Phase::Playing), &game.battle().setup().start));
}

#[test]
fn confirm_hurries_the_last_step_to_its_result() {
    let mut game = Harness::in_mission("two-strings");
    game.press_all(&["E", "E"]);
    assert_eq!(game.state(), Some(Phase::Playing));
    game.tap(KeyCode::Enter);
    assert_eq!((game.state(), game.count::<With<Transient>>()), (Some(Phase::Ended), 0));
}

#[test]
fn a_command_put_on_an_actor_is_executed_and_taken_off() {
    let mut game = Harness::in_mission("two-strings");
    let actor = game.aim().selected.unwrap();
    let entity = game.entity_of(Some(actor));
    game.app.world_mut().entity_mut(entity).insert(Command::SwitchWeapon);
    game.frames(1);
    assert_eq!((game.battle().position()[actor].kit.hand, game.app.world().get::<Command>(entity)), (1, None));
}

#[test]
fn one_command_value_moves_a_hero_or_a_seized_soldier_and_is_refused_to_an_enemy() {
    let mut game = Harness::in_mission("reed-ford");
    // Somewhere along the stored line there is a tile that one of each can walk to.
    let shared_walk = |game: &Harness| {
        let situation = game.battle().situation();
        let walks = situation.acts().into_iter().filter(|act| matches!(act.command, Command::Walk { .. }));
        let (soldiers, heroes): (Vec<Act>, Vec<Act>) =
            walks.partition(|act| situation.role(act.actor.unwrap()).is_enemy());
        soldiers
            .into_iter()
            .find_map(|soldier| Some((*heroes.iter().find(|hero| hero.command == soldier.command)?, soldier)))
    };
    let mut line = stored_commands("reed-ford").into_iter();
    while shared_walk(&game).is_none() {
        game.command(line.next().unwrap());
    }
    let (hero, soldier) = shared_walk(&game).unwrap();
    let walk @ Command::Walk { to } = hero.command else { unreachable!() };

    for actor in [hero.actor, soldier.actor] {
        let entity = game.entity_of(actor);
        game.app.world_mut().entity_mut(entity).insert(walk);
        game.frames(3);
        assert_eq!(game.battle().situation().occupant(to), actor);
        game.press("Z");
    }
    game.press("R");
    let situation = game.battle().situation();
    let idle = situation.units(Side::Army).find(|&id| situation.position[id].order.is_none()).unwrap();
    game.command(walk.by(idle));
    assert_eq!((game.traced("refused").len(), game.battle().history().current()), (1, None));
}

#[test]
fn a_refused_command_says_why_and_changes_nothing() {
    let mut game = Harness::in_mission("two-strings");
    game.tap(KeyCode::Space);
    assert_eq!(game.values().text("callout"), Some("Not in this mission: you learn it later"));

    let ground = game.battle().setup().ground.clone();
    let (water, _) = ground.tiles().find(|(_, terrain)| *terrain == tiger_tally::rules::Terrain::Water).unwrap();
    game.click_tile(water, MouseButton::Left);
    assert_eq!(game.values().text("callout"), Some("That is deep water"));
    assert_eq!(game.values().text("tooltip.title"), Some("Deep water"));
    assert!(game.rect("callout").is_some() && game.traced("do").is_empty());
}

#[test]
fn the_forecast_counts_the_aimed_command_in_and_the_end_turn_button_does_not() {
    let mut game = Harness::in_mission("two-strings");
    game.press_all(&["W", "Enter", "J", "D"]);
    assert_eq!(
        [game.text("forecast.verdict"), game.text("forecast.costs")],
        ["You would lose nothing", "An enemy would fall"]
    );
    assert_eq!(game.values().get("end-turn.is-risky"), Some(&Value::Flag(true)));
    game.press("J");
    game.settle();
    assert_eq!(game.values().get("end-turn.is-risky"), Some(&Value::Flag(false)));
}
