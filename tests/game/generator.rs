//! Every battle that an expedition offers is proved, sensible, and the same on every machine.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::time::{Duration, Instant, SystemTime};

use tiger_tally::expedition::{
    Board, DealId, Depth, Fork, Help, Map, Offer, Party, Roster, Run, Seed, Site, Stop, Terms, first_offer, prove,
    scout,
};
use tiger_tally::rules::{Battle, Damage, Definitions, Goal, Role, Seals};
use tiger_tally::solver::Bot;

use crate::command_line::{objects, run};
use crate::harness::{content, folder};

pub fn roster() -> Roster {
    Roster::load(&tiger_tally::files::AssetFiles::default()).unwrap()
}

pub fn offer(seed: u64, depth: usize, fork: Fork) -> Offer {
    first_offer(Seed(seed), Depth::new(depth).unwrap(), fork, &roster(), &content().definitions).unwrap()
}

pub fn terms(seed: u64, squad: &str) -> Terms {
    Terms { seed: Seed(seed), squad: squad.into(), chapters: 6, ..Terms::default() }
}

fn board(run: &Run, stop: &Stop, roster: &Roster, definitions: &Definitions) -> Board {
    let made = scout(&run.route(stop, roster), roster, definitions, &mut |_| ControlFlow::Continue(()));
    made.unwrap_or_else(|error| panic!("{:?}, {stop:?}: {error}", run.terms))
}

fn proved(board: &Board, party: &Party) -> Offer {
    prove(board, party, &mut |_| ControlFlow::Continue(())).unwrap()
}

fn assert_is_fit(offer: &Offer, depth: Depth) {
    let start = offer.setup.situation(&offer.setup.start);
    let text = &offer.mission.to_ron().unwrap();
    assert_eq!(Battle::after(offer.setup.clone(), &offer.line).situation().seals(), Seals([true; 3]), "{text}");
    let bots = if depth.number() < 3 { &[Bot::Idle][..] } else { &Bot::ALL };
    assert!(offer.help.is_none() && bots.iter().all(|bot| !bot.play(start, 0).1), "{text}");
    let at_first = start.enemies().filter(|&id| start.position[id].is_standing()).count();
    assert!(at_first <= 8 && 2 * start.orders().count() > at_first, "{text}");
    let is_boss = |id| roster().regions.iter().any(|region| region.boss.0 == start.kind(id).name);
    assert_eq!(start.enemies().take(1).any(is_boss), depth == Depth::LAST, "{text}");
}

/// `SEEDS=100 scripts/test --release generator::every -- --nocapture` runs it at length, and prints how long battles take to make.
#[test]
fn every_squad_is_played_through_and_every_battle_offered_is_won_by_the_solver_and_by_no_bot() {
    let seeds = std::env::var("SEEDS").map_or(1, |count| count.parse().unwrap());
    let (roster, definitions) = (roster(), content().definitions);
    let feats = roster.feats.iter().map(|feat| feat.name.clone()).collect();
    let mut times: Vec<Duration> = Vec::new();
    for (seed, (squad, number)) in (0..seeds).flat_map(|seed| roster.squads.iter().zip(0..).map(move |it| (seed, it))) {
        let mut random = fastrand::Rng::with_seed(7 * seed + number);
        let mut run = Run::new(terms(6 * seed + number, &squad.name), &roster, &definitions).unwrap();
        while !run.is_won() {
            if let Some(choice) = &run.choice {
                let deal = random.usize(..choice.deals.len());
                run.choose(run.can_afford(&choice.deals[deal]).then_some(DealId(deal)), &roster, &definitions);
                continue;
            }
            let offers = run.fork(&roster).unwrap().map(|stop| {
                let Site::Battle { depth, .. } = stop.site else { return None };
                let began = Instant::now();
                let offer = proved(&board(&run, &stop, &roster, &definitions), &run.party(&roster));
                times.push(began.elapsed());
                assert_is_fit(&offer, depth);
                Some(offer)
            });
            let fork = Fork::BOTH[random.usize(..2)];
            let offer = offers[fork as usize].as_ref();
            run.take(fork, offer.map(|offer| (Default::default(), offer)), &roster, &feats);
            if let Some(offer) = offer {
                run.win(&Battle::after(offer.setup.clone(), &offer.line));
                run.move_on();
            }
            assert_eq!(run.validate(), Ok(()));
        }
        assert_eq!((run.score(), run.path.len()), (24, Map::LENGTH.into()));
    }
    times.sort();
    println!("{} battles, median {:.2?}, worst {:.2?}", times.len(), times[times.len() / 2], times[times.len() - 1]);
}

#[test]
fn maps_have_every_goal_set_piece_and_boss_and_only_the_regions_that_have_been_met() {
    let roster = roster();
    let battles = |chapters| {
        let maps: Vec<Map> =
            (0..20).map(|seed| Map::new(&Terms { chapters, ..terms(seed, "hunters") }, &roster)).collect();
        let battle = |stop: &Stop| match stop.site {
            Site::Battle { depth, region, piece, goal, .. } => Some((depth, region, piece, goal)),
            Site::Rest | Site::Trade | Site::Event(_) => None,
        };
        maps.iter().flat_map(Map::stops).filter_map(battle).collect::<Vec<_>>()
    };
    let all = battles(6);
    for goal in [Goal::Hold, Goal::Rout, Goal::Fell('K'), Goal::Seize('K'), Goal::Escape, Goal::Deliver, Goal::Truce] {
        assert!(all.iter().any(|it| it.3 == goal), "{goal:?}");
    }
    assert_eq!(all.iter().map(|it| it.2).collect::<BTreeSet<_>>().len(), 12);
    assert_eq!(all.iter().filter(|it| it.0 == Depth::LAST).map(|it| it.1).collect::<BTreeSet<_>>().len(), 6);
    assert!(battles(2).iter().all(|it| it.1 < 2));
}

#[test]
fn a_regions_enemies_have_all_been_met_by_the_end_of_its_chapter() {
    let (roster, content) = (roster(), content());
    let mut met = BTreeSet::new();
    for (chapter, number) in content.main.chapters.iter().zip(1..) {
        let setups = chapter.missions.iter().map(|mission| &mission.setup);
        met.extend(setups.flat_map(|setup| setup.start.pieces().map(|(_, piece)| &setup.definitions[piece.kind].name)));
        assert!(roster.regions[number - 1].kinds().all(|kind| met.contains(kind)), "chapter {number}");
    }
}

#[test]
fn a_board_stays_as_it_is_when_the_guild_changes_and_a_weak_party_is_helped_in_plain_view() {
    let (roster, definitions) = (roster(), content().definitions);
    let mut helps = BTreeSet::new();
    for seed in 0..3 {
        let mut run = Run::new(terms(seed, "hunters"), &roster, &definitions).unwrap();
        let map = Map::new(&run.terms, &roster);
        let stop = map.stops().find(|stop| stop.id.column == 7).unwrap();
        let route = run.route(stop, &roster);
        let board = board(&run, stop, &roster, &definitions);
        let before = proved(&board, &run.party(&roster));
        for member in &mut run.guild.members {
            member.wounds = Damage(9);
            member.weapons = ["brush".into(), "brush".into()];
        }
        let after = proved(&board, &run.party(&roster));
        let start = after.setup.situation(&after.setup.start);
        assert!(route == run.route(stop, &roster) && before.setup.ground == after.setup.ground);
        assert!(Battle::after(after.setup.clone(), &after.line).situation().seals().is_won());
        assert_eq!(start.all(Role::Hero).count() == 4, after.help >= Some(Help::Volunteer));
        assert!(start.enemies().all(|id| start.position[id].tile == before.setup.start[id].tile));
        helps.extend(after.help);
    }
    assert!(!helps.is_empty());
}

#[test]
fn each_rank_adds_its_rule() {
    let (roster, definitions) = (roster(), content().definitions);
    let mut run = Run::new(Terms { rank: 5, ..terms(1, "hunters") }, &roster, &definitions).unwrap();
    let [stop, _] = run.fork(&roster).unwrap();
    let offer = proved(&board(&run, &stop, &roster, &definitions), &run.party(&roster));
    let start = offer.setup.situation(&offer.setup.start);
    use tiger_tally::rules::Trait::{Heavy, Proud, Shield};
    assert!(start.all(Role::Officer).all(|id| start.has(id, Heavy) && start.has(id, Shield)));
    assert!(start.all(Role::Soldier).all(|id| start.has(id, Proud)));
    run.take(Fork::Left, Some((Default::default(), &offer)), &roster, &BTreeSet::new());
    assert_eq!((run.houses, run.underway.unwrap().spoils.unwrap().deals.len()), (1, 2));
}

#[test]
fn a_seed_gives_the_same_battle_on_every_machine_and_a_day_gives_a_seed() {
    insta::assert_snapshot!("seed-7", offer(7, 5, Fork::Right).mission.to_ron().unwrap());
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
