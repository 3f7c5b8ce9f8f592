//! On every screen, in each language and at the least and greatest scale, all text is whole, apart and readable.

use std::collections::BTreeSet;

use bevy::prelude::*;
use tiger_tally::files::AssetFiles;
use tiger_tally::input::{BattleAction, MenuAction};
use tiger_tally::layout::Touched;
use tiger_tally::locale::{Language, Locale};
use tiger_tally::profile::{AnimationSpeed, InterfaceScale};
use tiger_tally::states::{Desk, GameScene};

use crate::flaws::{faults, labels, too_small};
use crate::harness::{Harness, content, folder, stored_commands};

/// Looks at a screen in English, and in each other language if it says anything that none before it has.
struct Polyglot {
    others: Vec<Locale>,
    seen: BTreeSet<String>,
}

impl Polyglot {
    fn new() -> Self {
        let files = AssetFiles::default();
        let others = Locale::languages_in(&files).into_iter().filter(|&it| it != Language::english());
        Self { others: others.map(|it| Locale::in_language(&files, it)).collect(), seen: BTreeSet::new() }
    }

    fn faults(&mut self, game: &mut Harness) -> Vec<String> {
        let mut found = faults(game);
        let english = labels(game);
        let known = self.seen.len();
        // Another number, or another enemy's letter, is no news.
        self.seen
            .extend(english.iter().map(|label| label.replace(|it: char| it.is_numeric() || it.is_uppercase(), "")));
        if self.seen.len() == known {
            return found;
        }
        let own = game.app.world_mut().remove_resource::<Locale>().unwrap();
        for other in self.others.drain(..).collect::<Vec<_>>() {
            let language = other.language();
            game.app.insert_resource(other);
            game.frames(2);
            found.extend(faults(game).into_iter().map(|fault| format!("{language} {fault}")));
            let is_prose = |label: &&String| label.split(' ').count() > 3 && !label.contains(['/', '+']);
            let left = labels(game).into_iter().filter(|label| english.iter().filter(is_prose).any(|it| it == label));
            found.extend(left.map(|label| format!("{language} still English: {label}")));
            self.others.push(game.app.world_mut().remove_resource().unwrap());
        }
        game.app.insert_resource(own);
        game.frames(2);
        found
    }
}

#[test]
fn the_mods_screen_can_be_read() {
    let mut found = Vec::new();
    for percent in [100, 200] {
        let mut polyglot = Polyglot::new();
        let profile = folder(&[
            ("mods/A name that goes on and on, as some people’s do/Layouts/Title.ron", "()"),
            ("mods/虎虎虎虎虎虎虎虎虎虎虎虎虎虎虎虎虎虎/locale/en/a.ftl", "title-play = Go\nspare = Spare"),
            ("mods/locale/en/a.ftl", "title-play = Off"),
        ]);
        crate::sample::write_to(&profile.path().join("mods/sample"));
        let mut game = Harness::with_installed(profile);
        game.settings().interface_scale = InterfaceScale::try_from(percent).unwrap();
        game.app.world_mut().trigger(tiger_tally::states::MainMenu::Mods);
        game.until("the check", |game| game.values().list("mods").iter().any(|row| !row.list("findings").is_empty()));
        for press in ["S", "D", "S", "S", "A"] {
            game.press(press);
            found.extend(polyglot.faults(&mut game));
        }
        game.click("help");
        game.until("the help", |game| game.rect("more").is_some());
        game.click("more");
        found.extend(polyglot.faults(&mut game));
    }
    // A mod's name is its author's own text.
    found.retain(|fault| !fault.contains("still English: A name that goes on"));
    assert_none(found);
}

#[test]
fn the_workshop_can_be_read() {
    let mut found = Vec::new();
    for language in Locale::languages_in(&AssetFiles::default()) {
        let mut game = Harness::at_title();
        game.settings().language = Some(language);
        game.frames(2);
        game.click("workshop");
        game.arrive_at(Desk::Lobby);
        found.extend(tour_workshop(&mut game, faults).into_iter().map(|fault| format!("{language} {fault}")));
    }
    assert_none(found);
}

#[test]
fn on_a_handheld_the_workshops_controls_fit_a_finger() {
    let mut game = Harness::in_workshop();
    game.app.insert_resource(Touched(true));
    game.resize(1280.0, 800.0);
    assert_none(tour_workshop(&mut game, |game| [faults(game), too_small(game)].concat()));
}

/// From the lobby, through each page of the mission editor.
fn tour_workshop(game: &mut Harness, faults: fn(&mut Harness) -> Vec<String>) -> Vec<String> {
    game.frames(4);
    let mut found = faults(game);
    game.click("copy-mission");
    found.extend(faults(game));
    game.click_nth("choice", 5);
    game.arrive_at(Desk::Mission);
    game.click_tile(tiger_tally::rules::Tile::new(5, 2), MouseButton::Left);
    for page in 0..3 {
        game.click_nth("page", page);
        found.extend(faults(game));
    }
    found
}

fn assert_none(mut found: Vec<String>) {
    found.sort();
    found.dedup();
    assert!(found.is_empty(), "{found:#?}");
}

/// Goes through every screen of the game proper, and all of the campaign.
fn tour(percent: u16, prepare: impl Fn(&mut Harness), mut faults: impl FnMut(&mut Harness) -> Vec<String>) {
    let profile =
        folder(&[("progress.ron", "(format: 9)"), ("settings.ron", "(format: 1, keys: {\"jump\": [\"Spase\"]})")]);
    let mut game = Harness::with_mods(profile, &AssetFiles::default());
    let mut settings = game.settings();
    settings.animation_speed = AnimationSpeed::Instant;
    settings.interface_scale = InterfaceScale::try_from(percent).unwrap();
    prepare(&mut game);
    let mut found = Vec::new();
    let mut visit = |game: &mut Harness, presses: &[&str]| {
        game.frames(1);
        found.extend(faults(game));
        for press in presses {
            game.press(press);
            found.extend(faults(game));
        }
    };
    visit(
        &mut game,
        &[
            "Enter", "S", "Enter", "W", "Escape", "S", "S", "Enter", "S", "S", "S", "S", "S", "S", "S", "S", "S", "S",
            "S",
        ],
    );
    game.click("keys");
    game.rebind(BattleAction::Jump, 0, "J");
    visit(&mut game, &["Enter", "Enter", "Ctrl+Shift+PageDown"]);
    game.rebind(MenuAction::Confirm, 0, "F13");
    visit(&mut game, &["Enter"]);
    game.click("reset-bindings");
    game.click("pad");
    visit(&mut game, &["S", "Enter", "Escape", "Escape"]);
    game.click("play");
    game.plug_in_pad();
    for mission in content().missions() {
        game.arrive_in(GameScene::Battle);
        while game.rect("story").is_some() {
            visit(&mut game, &["Enter"]);
        }
        visit(&mut game, &["H", "H", "Escape"]);
        if ["two-strings", "the-puppeteer", "true-tally"].contains(&&*mission.id.to_string()) {
            visit(
                &mut game,
                &["G", "G", "G", "G", "Escape", "Space", "MouseRight", "pad Start", "pad Start", "E", "E", "R"],
            );
        }
        for act in stored_commands(&mission.id.to_string()) {
            game.command(act);
            visit(&mut game, &[]);
        }
        while game.rect("story").is_some() {
            visit(&mut game, &["Enter"]);
        }
        if mission.id.to_string() == "true-tally" {
            visit(&mut game, &["O", "O", "L", "A", "A", "W", "S", "R", "L"]);
            for act in stored_commands(&mission.id.to_string()) {
                game.command(act);
            }
            game.choose("watch", MenuAction::NextUnit, tiger_tally::input::Family::Keys);
            game.until("the replay", |game| game.rect("viewer").is_some());
            visit(&mut game, &["D", "D", "W", "pad East"]);
            game.until("the result", |game| game.rect("result").is_some());
        }
        game.press("Enter");
    }
    game.arrive_in(GameScene::Main);
    visit(&mut game, &["Escape"]);
    game.click("manual");
    visit(&mut game, &["S"; 62]);
    game.press("Escape");
    game.click("missions");
    for _ in &content().main.chapters {
        visit(&mut game, &["D", "D", "D", "D", "D", "S", "D", "D", "D", "D", "W", "W"]);
        game.choose("chapter", MenuAction::Up, tiger_tally::input::Family::Keys);
        visit(&mut game, &["D", "Enter", "S"]);
    }
    game.press("Escape");
    for button in ["expedition", "feats"] {
        game.click(button);
    }
    visit(&mut game, &["Escape"]);
    for button in ["daily", "type"] {
        game.click(button);
    }
    visit(&mut game, &["7", "Enter"]);
    game.click("set-out");
    for battle in 0..8 {
        if [2, 4, 6, 7].contains(&battle) {
            game.await_scouts();
            visit(&mut game, &[]);
            game.click("route");
            game.until("the deals", |game| game.rect("deal").is_some());
            visit(&mut game, &[]);
            game.settle_choice();
        }
        game.await_scouts();
        visit(&mut game, &[]);
        game.click("guild");
        game.frames(4);
        for slot in ["banner", "weapon", "move", "move"] {
            let last = *game.centres(slot).last().unwrap();
            game.click_at(last, MouseButton::Left);
            visit(&mut game, &[]);
        }
        if game.rect("put-back").is_some() {
            game.press("Escape");
        }
        game.press("Escape");
        game.take_route(battle % 2);
        visit(&mut game, &[]);
        game.win_unaided();
        visit(&mut game, &[]);
        game.back_to_camp();
    }
    visit(&mut game, &["Enter"]);
    assert_none(found);
}

#[test]
fn every_language_at_100_percent() {
    let mut polyglot = Polyglot::new();
    tour(100, |_| {}, |game| polyglot.faults(game));
}

#[test]
fn every_language_at_200_percent() {
    let mut polyglot = Polyglot::new();
    tour(200, |_| {}, |game| polyglot.faults(game));
}

#[test]
fn on_a_handheld_in_high_contrast_each_control_fits_a_finger_and_has_a_name_for_a_reader() {
    let prepare = |game: &mut Harness| {
        game.settings().high_contrast = true;
        game.app.insert_resource(Touched(true));
        game.resize(1280.0, 800.0);
        game.start_reader();
    };
    tour(100, prepare, |game| [faults(game), too_small(game), game.nameless_controls()].concat());
}
