//! Every battle that an expedition offers is proved, sensible, and the same on every machine.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::time::{Duration, Instant, SystemTime};

use tiger_tally::expedition::{Banner, Depth, Fork, Guild, MemberId, Offer, Reward, Roster, Route, Seed, generate};
use tiger_tally::rules::{Battle, Definitions, Direction, Outfit, Rank, Role, Seals, Terrain, Tile};
use tiger_tally::solver::Bot;

use crate::command_line::{objects, run};
use crate::harness::{content, folder};

pub fn roster() -> Roster {
    Roster::load(&tiger_tally::files::AssetFiles::default()).unwrap()
}

pub fn offer(seed: u64, depth: usize, fork: Fork, squad: &[Outfit], definitions: &Definitions) -> Offer {
    let route = Route { seed: Seed(seed), depth: Depth::new(depth).unwrap(), fork };
    generate(route, squad, &roster(), definitions, &mut |_| ControlFlow::Continue(()))
        .unwrap_or_else(|error| panic!("{route:?}: {error}"))
}

fn assert_is_fit(offer: &Offer, depth: usize) {
    let mut battle = Battle::new(offer.setup.clone());
    let start = offer.setup.situation(&offer.setup.start);
    let text = &offer.mission.to_ron().unwrap();
    assert!(offer.line.iter().all(|&command| battle.perform(command).is_ok()), "{text}");
    assert_eq!(battle.situation().seals(), Seals([true; 3]), "{text}");
    assert!(!Bot::Idle.play(start, 0).1 && (depth < 3 || !Bot::Greedy.play(start, 0).1), "{text}");

    let commanders = start.enemies().filter(|&id| start.superiors(id).next().is_none());
    assert_eq!(commanders.map(|id| start.position[id].rank).collect::<Vec<_>>(), [Rank::Officer], "{text}");
    let is_boss = |id| ["magistrate", "puppeteer", "usurper"].contains(&&*start.kind(id).name);
    assert_eq!(start.enemies().any(is_boss), depth == 8, "{text}");
    let houses: Vec<Tile> = start.all(Role::House).map(|id| start.position[id].tile).collect();
    assert!(houses.iter().all(|&house| houses.iter().any(|&other| (1..=2).contains(&house.distance(other)))), "{text}");
    // A river is unbroken but for its crossings.
    let is_wet = |terrain| {
        matches!(terrain, Some(Terrain::Water | Terrain::Ice | Terrain::Current(_) | Terrain::Road | Terrain::Reeds))
    };
    let mut water = offer.setup.ground.tiles().filter(|&(_, terrain)| terrain == Terrain::Water);
    assert!(water.all(|(tile, _)| Direction::ALL.iter().any(|&way| is_wet(start.terrain(tile.next(way))))), "{text}");
}

/// `SEEDS=200 scripts/test generator::every -- --nocapture` runs it at length, and prints how long battles take to make.
#[test]
fn every_battle_offered_has_a_verified_win_and_a_board_of_its_own() {
    let seeds = std::env::var("SEEDS").map_or(4, |count| count.parse().unwrap());
    let definitions = content().definitions;
    let mut boards = BTreeSet::new();
    for depth in [1, 4, 8] {
        let mut times: Vec<Duration> = Vec::new();
        for (seed, fork) in (0..seeds).flat_map(|seed| Fork::BOTH.map(|fork| (seed, fork))) {
            let began = Instant::now();
            let offer = offer(seed, depth, fork, &Guild::founded(&roster()).squad(), &definitions);
            times.push(began.elapsed());
            assert_is_fit(&offer, depth);
            assert!(boards.insert(format!("{:?}", offer.setup.ground)), "{:?}", offer.mission);
        }
        times.sort();
        println!(
            "depth {depth}: {} battles, median {:.2?}, worst {:.2?}",
            times.len(),
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
}

fn member(guild: &Guild, index: usize) -> MemberId {
    guild.ids().nth(index).unwrap()
}

#[test]
fn a_battle_is_proved_for_the_squad_and_the_kit_that_will_fight_it() {
    let mut guild = Guild::founded(&roster());
    let gifts = [
        Reward::Recruit("dancer".into()),
        Reward::Weapon("sabre".into()),
        Reward::Banner(Banner::Iron),
        Reward::Banner(Banner::Tiger),
    ];
    for reward in gifts.iter() {
        guild.receive(reward, &roster());
    }
    let monk = member(&guild, 1);
    let dancer = member(&guild, 3);
    guild.change_duty(dancer);
    guild.change_weapon(dancer, 0);
    for post in [monk, dancer] {
        guild.change_banner(post);
    }
    for (seed, depth) in [(1, 3), (2, 6), (3, 8)] {
        let offer = offer(seed, depth, Fork::Left, &guild.squad(), &content().definitions);
        let start = offer.setup.situation(&offer.setup.start);
        let squad = start.all(Role::Hero).map(|id| {
            (&*start.kind(id).name, start.position[id].health.0, start.weapon_in_hand(id).unwrap().1.damage.0)
        });
        assert_eq!(squad.collect::<Vec<_>>(), [("monk", 6, 1), ("gunner", 5, 0), ("dancer", 3, 5)]);
        assert_is_fit(&offer, depth);
    }
}

#[test]
fn a_banner_helps_more_the_fewer_are_under_it_and_a_member_moves_with_his_subtree() {
    let mut guild = Guild::founded(&roster());
    for reward in [Reward::Recruit("dancer".into()), Reward::Banner(Banner::Wind)].iter() {
        guild.receive(reward, &roster());
    }
    let [hunter, monk, gunner, dancer] = [0, 1, 2, 3].map(|index| member(&guild, index));
    let bonuses = |guild: &Guild| guild.ids().map(|id| guild.bonus(id, Banner::Wind)).collect::<Vec<_>>();
    guild.change_banner(dancer);
    assert_eq!(bonuses(&guild), [0, 0, 0, 3]);
    guild.move_under(monk, dancer);
    assert_eq!((bonuses(&guild), guild.superiors(gunner).collect()), (vec![0, 1, 1, 1], vec![monk, dancer, hunter]));
    guild.move_under(gunner, hunter);
    assert_eq!(bonuses(&guild), [0, 2, 0, 2]);
    assert!(!guild.can_move(dancer, monk) && !guild.can_move(hunter, gunner) && !guild.can_move(monk, monk));
}

#[test]
fn a_seed_gives_the_same_battle_on_every_machine_and_a_day_gives_a_seed() {
    insta::assert_snapshot!(
        "seed-7",
        offer(7, 5, Fork::Right, &Guild::founded(&roster()).squad(), &content().definitions).mission.to_ron().unwrap()
    );
    assert_eq!(Seed::of_day(SystemTime::UNIX_EPOCH + Duration::from_secs(1_709_251_199)), Seed(20_240_229));
}

#[test]
fn generate_writes_a_mission_that_check_and_solve_accept() {
    let here = folder(&[]);
    assert_eq!(run(&here, &["generate", "--seed", "18446744073709551615", "--depth", "8", "--out", "a.ron"]).0, 0);
    assert_eq!(
        (run(&here, &["check", "a.ron"]).0, &objects(&here, &["solve", "a.ron", "--json"])[0]["won"]),
        (0, &true.into())
    );
    assert!(run(&here, &["play", "a.ron"]).2.contains("no display"));
    assert_eq!(run(&here, &["generate", "--seed", "1", "--depth", "9", "--out", "a.ron"]).0, 2);
}
