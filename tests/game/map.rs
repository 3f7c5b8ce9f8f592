//! The chapter map holds any campaign that a mod may make.

use bevy::prelude::*;
use tempfile::TempDir;
use tiger_tally::files::AssetFiles;
use tiger_tally::profile::InterfaceScale;

use crate::command_line::run;
use crate::flaws::faults;
use crate::harness::{Harness, asset, folder};

/// A mod with a chapter of each of these lengths.
fn campaign_of(lengths: &[usize], road: &str) -> TempDir {
    let mission = asset("missions/two-strings.ron");
    let mut files = vec![("story.ron".to_owned(), "(cast: {}, scenes: {})".to_owned())];
    let mut chapters = String::new();
    for (chapter, &length) in lengths.iter().enumerate() {
        let ids: Vec<String> = (0..length).map(|index| format!("m{chapter}-{index}")).collect();
        files.extend(ids.iter().map(|id| (format!("missions/{id}.ron"), mission.clone())));
        chapters += &format!("(name: \"Chapter {chapter}\", road: [{road}], missions: {ids:?}),");
    }
    files.push(("campaign.ron".to_owned(), format!("[{chapters}]")));
    folder(&files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect::<Vec<_>>())
}

fn assert_all_are_in_view_and_apart(game: &mut Harness, stops: usize) {
    let controls: Vec<Rect> =
        game.elements(|elements| elements.controls().into_iter().filter_map(|it| elements.rect(it)).collect());
    let window = Rect::new(0.0, 0.0, 1280.0, 720.0);
    assert_eq!(game.centres("mission").len(), stops);
    for (index, &control) in controls.iter().enumerate() {
        assert!(window.union(control) == window && control.size().min_element() >= 24.0, "{stops}: {control:?}");
        assert!(controls[..index].iter().all(|other| other.intersect(control).is_empty()), "{stops}: {control:?}");
    }
    assert_eq!(faults(game), [""; 0], "{stops}");
}

#[test]
fn thirty_chapters_of_one_to_forty_missions_are_all_in_view_and_apart() {
    let lengths: Vec<usize> = (1..=24).chain([27, 30, 33, 36, 39, 40]).collect();
    let mods = campaign_of(&lengths, "(0.1, 0.7), (0.4, 0.2), (0.9, 0.6)");
    let mut game = Harness::with_mods(folder(&[]), &AssetFiles::overridden_by(mods.path()).unwrap());
    game.click("missions");
    for percent in [100, 200] {
        game.settings().interface_scale = InterfaceScale::try_from(percent).unwrap();
        game.frames(4);
        for (chapter, &length) in lengths.iter().enumerate() {
            let tab = game.centres("chapter-number")[chapter];
            game.click_at(tab, MouseButton::Left);
            game.frames(3);
            assert_all_are_in_view_and_apart(&mut game, length);
        }
    }
}

#[test]
fn right_and_left_follow_the_games_own_road_and_up_and_down_lead_off_it() {
    let mut game = Harness::at_title();
    game.click("missions");
    let number = |game: &Harness| game.values().list("focused")[0].number("number").unwrap() as usize;
    let stops = game.centres("mission").len();
    for expected in 2..=stops {
        game.press("D");
        assert_eq!(number(&game), expected);
    }
    game.press("A");
    assert_eq!(number(&game), stops - 1);
    game.choose("chapter", tiger_tally::input::MenuAction::Up, tiger_tally::input::Family::Keys);
    game.choose("back", tiger_tally::input::MenuAction::Down, tiger_tally::input::Family::Keys);
    assert_eq!(game.rect("mission-list"), None);
}

#[test]
fn a_road_that_leaves_the_map_is_a_fault() {
    let mods = campaign_of(&[2], "(0.1, 0.5), (40, 0.5)");
    let (status, _, error) = run(&mods, &["check", "."]);
    assert!(status == 1 && error.contains("a point of a road is two numbers from 0 to 1"), "{error}");
}
