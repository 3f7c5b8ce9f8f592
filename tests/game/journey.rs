//! The map, the story, the briefings and the manual.

use tiger_tally::layout::{Record, Value};
use tiger_tally::states::{GameScene, MainMenu};

use crate::harness::{Harness, folder, seal_count};

pub fn stops(game: &Harness) -> Vec<&Record> {
    game.values().list("map.stops").iter().collect()
}

pub fn flagged<'a>(game: &'a Harness, flag: &str) -> Vec<&'a str> {
    stops(game)
        .into_iter()
        .filter(|stop| stop.get(flag) == Some(&Value::Flag(true)))
        .filter_map(|stop| stop.text("mission"))
        .collect()
}

fn having_won(missions: &[&str]) -> Harness {
    let seals: String = missions.iter().map(|id| format!("{id:?}: (true, false, true),")).collect();
    Harness::with_profile(folder(&[("progress.ron", &format!("(format: 1, seals: {{{seals}}})"))]))
}

fn titles(rows: &[Record]) -> Vec<&str> {
    rows.iter().filter_map(|row| row.text("title")).collect()
}

#[test]
fn two_missions_can_be_passed_over_and_the_map_says_what_opens_next() {
    let mut game = having_won(&["two-strings", "tigers-leap"]);
    game.click("missions");
    assert_eq!((flagged(&game, "next"), flagged(&game, "opens-next")), (vec!["soft-paws"], vec!["reed-ford"]));
    assert_eq!((flagged(&game, "locked").len(), game.text("seal-count")), (5, &*seal_count(4)));
    game.press_all(&["D", "Enter"]);
    let focused = &game.values().list("focused")[0];
    assert_eq!(focused.text("summary"), Some("Win one more of the missions before it to open this one."));
    assert_eq!(game.state(), Some(MainMenu::Missions));
}

#[test]
fn enter_alone_leads_through_the_story_and_a_briefing_to_the_first_battle() {
    let mut game = Harness::at_title();
    game.press("Enter");
    game.arrive_in(GameScene::Battle);
    let mut speeches = 0;
    while game.rect("briefing").is_none() {
        speeches += game.values().list("speech").len();
        game.press_all(&["K", "Enter"]);
    }
    assert_eq!((speeches, titles(game.values().list("briefing"))), (4, vec!["Spearman", "Crossbow"]));
    game.press_all(&["Enter", "K"]);
    assert_eq!((game.rect("story"), game.traced("do").len()), (None, 1));
}

#[test]
fn a_win_is_followed_by_its_lines_once() {
    let mut game = Harness::at_title();
    game.press("Enter");
    game.wait_for(GameScene::Battle);
    for act in crate::harness::stored_commands("two-strings") {
        game.command_by_keys(act);
    }
    game.until("the last word", |game| game.rect("story").is_some());
    assert_eq!(game.rect("result"), None);
    game.press("Escape");
    assert_eq!(game.focus(), "next");
    game.press_all(&["Z", "Y"]);
    game.until("the result", |game| game.rect("result").is_some());
    assert_eq!(game.rect("story"), None);
}

#[test]
fn the_manual_has_what_has_been_met_and_nothing_more() {
    let mut game = having_won(&["two-strings"]);
    game.click("manual");
    let sections: Vec<Vec<&str>> = game.values().list("manual").iter().map(|it| titles(it.list("articles"))).collect();
    let legend = sections[0].len();
    let weapons = vec!["Bow", "Rope dart", "Spear", "Bolt"];
    assert_eq!(sections[0][..2], ["Order", "No order"]);
    assert_eq!(
        sections[1..],
        [vec!["Hunter"], vec!["Spearman", "Crossbow"], weapons, vec!["House", "Trees", "Deep water"], vec!["Hold out"]]
    );
    game.press_all(&vec!["S"; legend + 1]);
    assert!(game.values().list("focused")[0].text("text").unwrap().starts_with("Health 3. Walks 3.\nSpear: 1 damage"));
    game.press("Escape");
    assert_eq!((game.rect("manual-pages"), game.focus()), (None, "manual"));
}

#[test]
fn the_next_mission_is_headed_by_its_own_name_and_chapter() {
    let mut game = Harness::in_mission("iron-magistrate");
    for act in crate::harness::stored_commands("iron-magistrate") {
        game.command(act);
    }
    game.settle();
    game.press("Enter");
    game.wait_for(GameScene::Battle);
    assert_eq!(game.text("mission.name"), "Dry Reeds");
    assert!(game.text("mission.chapter").starts_with("Chapter II "));
}

#[test]
fn a_books_last_win_is_staged_with_a_record_and_the_next_book_opens() {
    let content = crate::harness::content();
    let earlier: Vec<String> = content.missions().take(29).map(|mission| mission.id.to_string()).collect();
    let mut game = having_won(&earlier.iter().map(String::as_str).collect::<Vec<_>>());
    game.carry_on();
    for act in crate::harness::stored_commands("true-tally") {
        game.command(act);
    }
    let record = |game: &Harness| -> Vec<String> {
        let figure = |row: &Record| format!("{} {}", row.text("number").unwrap(), row.text("label").unwrap());
        game.values().list("plate.record").iter().map(figure).collect()
    };
    game.until("the fall", |game| game.rect("plate").is_some());
    assert!(game.text("plate.picture").ends_with("usurper.svg") && record(&game).contains(&"4 tallies seized".into()));
    game.press("Enter");
    game.until("the last lines", |game| game.rect("skip").is_some());
    game.press("Escape");
    game.until("the ending", |game| game.rect("plate").is_some());
    assert_eq!(record(&game), ["30/30 missions won", "61/90 seals", "61 of them with no hint"]);
    game.press("Enter");
    game.until("the result", |game| game.rect("result").is_some());
    game.press("Enter");
    game.wait_for(GameScene::Battle);
    assert_eq!(game.text("mission.name"), "Forward March");
}
