//! Expeditions, through the real screens.

use tiger_tally::battle::Session;
use tiger_tally::expedition::{Expeditions, Run, Seed};
use tiger_tally::input::{Family, MenuAction};
use tiger_tally::layout::Value;
use tiger_tally::profile::{AnimationSpeed, EndTurnWarning};
use tiger_tally::rules::Act;
use tiger_tally::states::{GameScene, MainMenu, Phase};

use crate::harness::{Harness, folder};

pub const PAST_CHAPTER_ONE: (&str, &str) =
    ("progress.ron", "(format: 1, seals: {\"iron-magistrate\": (true, false, false)})");

impl Harness {
    pub fn expeditions(&self) -> &Expeditions {
        self.app.world().resource()
    }

    pub fn expedition(&self) -> &Run {
        self.expeditions().run.as_ref().unwrap()
    }

    pub fn await_scouts(&mut self) {
        let is_ready = |route: &tiger_tally::layout::Record| route.get("is-ready") == Some(&Value::Flag(true));
        self.frames(2);
        self.until("the scouts", |game| game.values().list("expedition.routes").iter().all(is_ready));
        self.frames(2);
    }

    /// Seed, Oath, score and battles.
    pub fn best_results(&self) -> Vec<(u64, bool, u8, u8)> {
        self.expeditions().best.iter().map(|it| (it.terms.seed.0, it.terms.oath, it.score, it.battles)).collect()
    }

    /// Takes the first deal, or with a pedlar or in an event, walks on.
    pub fn settle_choice(&mut self) {
        self.until("the deals", |game| game.rect("deal").is_some());
        let button = if self.rect("pass").is_some() { "pass" } else { "deal" };
        self.click(button);
        self.frames(2);
    }

    /// To the next battle, by way of any wayside.
    pub fn take_route(&mut self, index: usize) {
        while self.expedition().underway.is_none() {
            if self.expedition().choice.is_some() {
                self.settle_choice();
            }
            self.await_scouts();
            let road = self.centres("route")[index];
            self.click_at(road, bevy::prelude::MouseButton::Left);
        }
        self.wait_for(GameScene::Battle);
    }

    pub fn win_unaided(&mut self) {
        let line = self.app.world().resource::<Session>().mission.line.clone();
        for act in line {
            self.command(act);
        }
        self.settle();
    }

    pub fn back_to_camp(&mut self) {
        self.press("Enter");
        self.wait_for(GameScene::Main);
    }
}

fn set_out(under_oath: bool) -> Harness {
    let mut game = Harness::with_profile(folder(&[PAST_CHAPTER_ONE]));
    game.settings().animation_speed = AnimationSpeed::Instant;
    game.settings().end_turn_warning = EndTurnWarning::Never;
    for button in ["expedition", "type"] {
        game.click(button);
    }
    game.press_all(&["4", "Numpad2", "9", "Backspace", "Enter"]);
    if under_oath {
        game.click("oath");
    }
    game.click("set-out");
    assert_eq!((game.expedition().terms.seed, game.expedition().terms.oath), (Seed(42), under_oath));
    game
}

#[test]
fn none_can_be_begun_before_chapter_one_is_over() {
    let mut game = Harness::at_title();
    for button in ["expedition", "set-out"] {
        game.click(button);
    }
    assert!(game.rect("locked").is_some() && game.expeditions().run.is_none());
}

#[test]
fn a_whole_expedition_is_won_by_following_hints_and_is_continued_after_quitting_halfway() {
    let mut game = set_out(false);
    for battle in 0..8 {
        game.click("guild");
        let weapons = game.centres("weapon");
        for slot in [weapons[1], weapons[3]] {
            game.click_at(slot, bevy::prelude::MouseButton::Left);
        }
        game.click("back");
        game.take_route(battle % 2);
        if battle == 4 {
            game.press_all(&["H"; 6]);
            let left = game.battle().clone();
            let run = game.expedition().clone();
            game = game.relaunch();
            game.press("Enter");
            game.wait_for(GameScene::Battle);
            assert!((game.battle(), game.expedition()) == (&left, &run) && left.history().tried() > 0);
        }
        assert!(game.follow_hints().is_won());
        game.back_to_camp();
    }
    assert!(game.rect("finish").is_some());
    let game = game.relaunch();
    assert_eq!((&game.expeditions().run, game.best_results()), (&None, vec![(42, false, 0, 8)]));
    assert!(
        game.expeditions().open_rank() == 1
            && game.expeditions().best[0].build.iter().any(|(_, charms)| !charms.is_empty())
    );
}

#[test]
fn seals_won_without_hints_score_and_the_campaigns_battle_is_kept_apart() {
    let mut game = set_out(false);
    game.take_route(0);
    game.press_all(&["H", "Escape"]);
    assert!(game.expedition().underway.as_ref().is_some_and(|it| !it.is_hinted), "its price was declined");
    game.win_unaided();
    game.press_all(&["Z", "H"]);
    game.follow_hints();
    game.back_to_camp();
    game.take_route(1);
    game.press("K");
    let expedition = game.battle().clone();
    assert_eq!(game.expedition().scores, [3]);

    game.press("P");
    game.click("camp");
    game.until("the camp", |game| game.rect("leave").is_some());
    for button in ["leave", "missions", "chapter", "mission"] {
        game.click(button);
    }
    game.wait_for(GameScene::Battle);
    game.press("K");
    let mission = game.battle().clone();
    let mut game = game.relaunch();
    for button in ["expedition", "resume"] {
        game.click(button);
    }
    game.wait_for(GameScene::Battle);
    assert_eq!(game.battle(), &expedition);
    let mut game = game.relaunch();
    for button in ["missions", "chapter", "mission"] {
        game.click(button);
    }
    game.wait_for(GameScene::Battle);
    assert_eq!(game.battle(), &mission);
}

#[test]
fn the_oath_allows_no_hint_no_undoing_of_a_turn_and_no_second_chance() {
    let mut game = set_out(true);
    game.take_route(0);
    game.win_unaided();
    game.back_to_camp();
    game.take_route(0);
    game.press("H");
    assert_eq!(game.text("callout"), "The Oath allows no hints");
    let line = game.app.world().resource::<Session>().mission.line.clone();
    for &act in line.split_inclusive(|&act| act == Act::END_TURN).next().unwrap() {
        game.command(act);
    }
    let second_turn = game.battle().position().clone();
    for keys in [&["K", "Z", "Z"][..], &["K", "R"], &["Backspace"], &["L", "A", "A", "Enter"]] {
        game.press_all(keys);
        assert_eq!(game.battle().position(), &second_turn);
    }
    while game.state() != Some(Phase::Ended) {
        game.press("E");
    }
    game.press_all(&["Z", "R"]);
    assert!(game.state() == Some(Phase::Ended) && game.rect("undo").is_none_or(|_| game.focus() == "camp"));
    let game = game.relaunch();
    assert_eq!((&game.expeditions().run, game.best_results()), (&None, vec![(42, true, 3, 1)]));
}

#[test]
fn a_pad_alone_types_a_seed_rearranges_the_guild_undoes_that_and_takes_a_road() {
    let mut game = Harness::with_profile(folder(&[PAST_CHAPTER_ONE]));
    game.plug_in_pad();
    game.press_all(&["pad DPadDown"]);
    for button in ["expedition", "type", "digit", "done", "set-out", "guild"] {
        game.choose(button, MenuAction::NextUnit, Family::Pad);
    }
    assert_eq!((game.expedition().terms.seed, game.state()), (Seed(1), Some(MainMenu::Guild)));
    let levels =
        |game: &Harness| game.values().list("guild").iter().map(|row| row.list("guides").len()).collect::<Vec<_>>();
    assert_eq!(game.focus(), "move");
    game.press_all(&["pad DPadRight", "pad DPadRight", "pad South", "pad DPadLeft", "pad DPadLeft", "pad South"]);
    assert_eq!(levels(&game), [0, 1, 1]);
    game.press("pad LeftTrigger2");
    assert_eq!(levels(&game), [0, 1, 2]);
    game.press("pad East");
    game.await_scouts();
    game.press("pad South");
    game.wait_for(GameScene::Battle);
    assert_eq!(game.text("mission.chapter"), "Expedition · Battle 1 of 8");
}

#[test]
fn a_charm_is_announced_and_dragged_to_another_hero_and_the_roads_stay_as_they_were() {
    let mut game = set_out(false);
    game.take_route(0);
    game.win_unaided();
    assert_eq!((game.values().list("result.spoils").len(), game.focus()), (3, "deal"));
    game.back_to_camp();
    game.await_scouts();
    assert!(game.text("expedition.notice").starts_with("New: "));
    let enemies = |game: &Harness| {
        game.values().list("expedition.routes").iter().map(|it| it.list("enemies").to_vec()).collect::<Vec<_>>()
    };
    let before = enemies(&game);

    game.click("guild");
    game.frames(4);
    let (from, to) = (game.centres("charm")[0], game.centres("move")[2]);
    game.drag_between(from, to);
    let worn = game.expedition().guild.members.iter().map(|member| member.charms.iter().flatten().count());
    assert_eq!(worn.collect::<Vec<_>>(), [0, 0, 1]);
    let post = game.centres("banner")[1];
    game.point_at(post);
    game.frames(3);
    let lit = game.values().list("guild").iter().map(|row| row.get("reached") == Some(&Value::Flag(true)));
    assert_eq!(lit.collect::<Vec<_>>(), [false, true, true]);
    game.click("back");
    game.await_scouts();
    assert!(enemies(&game) == before && game.text("expedition.notice").is_empty());
}

#[test]
fn an_expedition_saved_in_the_first_format_opens_whole() {
    let mut game =
        Harness::with_profile(folder(&[("expedition.ron", include_str!("fixtures/profile-1/expedition.ron"))]));
    for button in ["expedition", "resume"] {
        game.click(button);
    }
    game.wait_for(GameScene::Battle);
    game.win_unaided();
    game.back_to_camp();
    assert_eq!(
        (game.rect("notices"), &game.expedition().scores[..], game.expeditions().best.len()),
        (None, &[3, 3][..], 1)
    );
}
