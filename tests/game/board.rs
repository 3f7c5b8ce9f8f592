//! The board by itself, and the data that it is drawn from.

use std::collections::BTreeSet;

use bevy::prelude::*;
use tiger_tally::assets::art::Picture;
use tiger_tally::board::{Board, Figure, FitInto, Playback, Transient, tile_centre};
use tiger_tally::files::AssetFiles;
use tiger_tally::rules::Battle;

use crate::command_line::run;
use crate::harness::{Harness, asset, content, engine, folder, stored_commands};

fn pictures<F: bevy::ecs::query::QueryFilter>(game: &mut Harness) -> BTreeSet<String> {
    let world = game.app.world_mut();
    let mut shown = world.query_filtered::<&Picture, F>();
    shown.iter(world).filter_map(|picture| Some(picture.drawing.path()?.to_string())).collect()
}

#[test]
fn two_boards_each_show_and_play_their_own_battle_with_no_session() {
    let mut app = engine(AssetFiles::default()).into_app(|_| {});
    app.add_plugins(tiger_tally::board::plugin);
    let mut game = Harness::driving(app, folder(&[]));
    let content = content();

    let mut boards = Vec::new();
    for (name, left) in [("two-strings", 0.0), ("reed-ford", 640.0)] {
        let battle = Battle::new(content.named(name).unwrap().setup.clone());
        let board = Board::showing(battle.position().clone(), battle.setup().clone(), content.looks.clone());
        let entity = game.app.world_mut().spawn((board, FitInto(Rect::new(left, 0.0, left + 640.0, 720.0)))).id();
        boards.push((name, entity, battle));
    }
    let pieces: usize = boards.iter().map(|(.., battle)| battle.position().ids().count()).sum();
    game.until("the figures", |game| game.count::<With<Figure>>() == pieces);

    for (name, entity, battle) in &mut boards {
        let step = battle.perform(stored_commands(name)[0]).unwrap().clone();
        let world = game.app.world_mut();
        let (board, mut playback) = world.query::<(&Board, &mut Playback)>().get_mut(world, *entity).unwrap();
        playback.play(&step, battle.position(), board);
    }
    game.frames(80);

    let world = game.app.world_mut();
    for (figure, transform, parent) in world.query::<(&Figure, &Transform, &ChildOf)>().iter(world) {
        let (.., battle) = boards.iter().find(|(_, entity, _)| *entity == parent.parent()).unwrap();
        assert_ne!(battle.position(), &battle.setup().start);
        assert_eq!(transform.translation.truncate(), tile_centre(battle.position()[figure.0].tile));
    }
}

#[test]
fn only_a_form_that_has_a_spectacle_gets_one() {
    let crane = asset("rules/units.ron").replace("name: \"tiger\"", "name: \"crane\"");
    let story = "(cast: {}, scenes: {})";
    let mods = folder(&[
        ("rules/units.ron", &crane),
        ("story.ron", story),
        ("campaign.ron", r#"[(name: "A", missions: ["mill-race"])]"#),
    ]);
    for (files, is_tiger) in [(AssetFiles::default(), true), (AssetFiles::overridden_by(mods.path()).unwrap(), false)] {
        let mut game = Harness::playing(folder(&[]), &files, "mill-race");
        game.press("T");
        let mut seen = BTreeSet::new();
        while !game.playback().is_idle() {
            seen.extend(pictures::<With<Transient>>(&mut game));
            game.frames(1);
        }
        assert_eq!(game.traced("do").len(), 1);
        assert_eq!(seen.iter().any(|path| path.contains("tiger") || path.contains("stripe")), is_tiger, "{seen:?}");
    }
}

#[test]
fn a_mod_adds_a_landscape_and_its_battle_outlasts_the_mod() {
    let looks = asset("looks.ron").replace("name: Pass", "name: Desert").replace("art/pass/rock.svg", "art/gong.svg");
    let mission = asset("missions/two-strings.ron").replace("battle: (", "battle: (landscape: Desert,");
    let index = r#"[(name: "A", missions: ["dunes"])]"#;
    let mods = folder(&[("looks.ron", &looks), ("missions/dunes.ron", &mission), ("campaign.ron", index)]);
    let mut game = Harness::playing(folder(&[]), &AssetFiles::overridden_by(mods.path()).unwrap(), "dunes");
    game.press("K");
    assert!(pictures::<()>(&mut game).contains("art/pass/backdrop.svg"));

    let mut game = Harness::with_profile(game.close());
    game.carry_on();
    assert_eq!((game.battle().setup().landscape.name(), game.battle().history().tried()), ("Desert", 1));

    let (status, _, error) = run(&folder(&[("dunes.ron", &mission)]), &["check", "dunes.ron"]);
    assert!(status == 1 && error.contains("there is no landscape \"Desert\""), "{error}");
}

#[test]
fn a_mods_roster_decides_who_an_expedition_meets_and_check_looks_its_names_up() {
    let roster = asset("roster.ron").replace("\"crossbowman\"", "\"sapper\"").replace("\"captain\"", "\"drummer\"");
    let here = folder(&[("mod/roster.ron", &roster), ("typo/roster.ron", &roster.replace("\"hound\"", "\"huond\""))]);
    assert_eq!(run(&here, &["generate", "--assets", "mod", "--seed", "1", "--depth", "1", "--out", "a.ron"]).0, 0);
    let mission = std::fs::read_to_string(here.path().join("a.ron")).unwrap();
    assert!(
        mission.contains("drummer") && !mission.contains("captain") && !mission.contains("crossbowman"),
        "{mission}"
    );
    assert!(run(&here, &["check", "typo"]).2.contains("did you mean \"hound\""));
}
