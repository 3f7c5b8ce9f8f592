//! Charms on generated boards, the guild that carries them, and the feats that open them.

use std::collections::BTreeSet;
use std::sync::Arc;

use tiger_tally::expedition::{DealId, Fork, Guild, MemberId, Offer, Place, Prize, Reward, Run};
use tiger_tally::files::AssetFiles;
use tiger_tally::locale::Locale;
use tiger_tally::rules::{Battle, Charm, Outfit, Role, Setup};
use tiger_tally::solver::{Bot, Effort, Finding, Wanted, solve};

use crate::command_line::run;
use crate::generator::{offer, roster, terms};
use crate::harness::{Harness, content, folder, stored_commands};

/// With a charm on every hero.
fn wearing(charm: &Charm, offer: &Offer) -> Setup {
    let mut setup = Setup::clone(&offer.setup);
    let start = offer.setup.situation(&offer.setup.start);
    for kind in start.all(Role::Hero).map(|id| start.kind(id)) {
        let weapons = kind.forms[0].weapons.iter().map(|&id| offer.setup.definitions[id].name.clone()).collect();
        let outfit = Outfit { kind: kind.name.clone(), weapons, charms: vec![charm.clone()], ..Outfit::default() };
        setup.definitions.equip(&outfit).unwrap();
    }
    setup
}

#[test]
fn each_charm_is_in_the_solvers_line_on_some_fixed_board_and_lets_the_greedy_bot_win_none() {
    let offers: Vec<Offer> = (0..18).map(|seed| offer(seed, 3 + seed as usize % 6, Fork::Left)).collect();
    let mut idle = Vec::new();
    for charm in roster().charms {
        let setups: Vec<Arc<Setup>> = offers.iter().map(|offer| wearing(&charm, offer).into()).collect();
        assert!(setups.iter().all(|setup| !Bot::Greedy.play(setup.situation(&setup.start), 0).1), "{}", charm.name);
        let changes_line = |(setup, offer): (&Arc<Setup>, &Offer)| {
            let Finding::Won(line) = solve(setup.situation(&setup.start), Wanted::WIN, Effort(24_000)) else {
                return false;
            };
            // The charm is at work in it: the same commands come out otherwise without.
            line != offer.line
                && Battle::after(setup.clone(), &line).position()
                    != Battle::after(offer.setup.clone(), &line).position()
        };
        if !setups.iter().zip(&offers).any(changes_line) {
            idle.push(charm.name);
        }
    }
    assert_eq!(idle, [""; 0]);
}

#[test]
fn all_that_the_roster_names_has_its_words_and_its_picture() {
    let (roster, files) = (roster(), AssetFiles::default());
    let locale = Locale::load(&files);
    assert_eq!(roster.check_names(&content().definitions, &roster.charms), Ok(()));
    assert_eq!((roster.charms.len(), roster.squads.len(), roster.ranks.len(), roster.feats.len()), (32, 6, 5, 40));
    let keys = (roster.charms.iter().map(Charm::key))
        .chain(roster.squads.iter().map(|it| format!("squad-{}", it.name)))
        .chain(roster.feats.iter().map(|it| format!("feat-{}", it.name)));
    assert!(keys.into_iter().all(|key| locale.has(&key) && locale.has(&format!("{key}-help"))));
    assert!(roster.charms.iter().all(|charm| files.has(&charm.icon)));
}

#[test]
fn aiming_names_the_charm_that_would_go_to_work_and_a_mod_can_add_one() {
    let units = r#"(kinds: [(name: "monk", role: Hero, health: 4, charms: [(name: "top", icon: "art/charms/top.svg", rule: When(Jumps, Neighbours, Push(Turn)))],
        forms: [(name: "monk", figure: "art/monk.svg", movement: (jump: [2]), weapons: ["staff", "throw"])])])"#;
    let charms = r#"[(name: "acorn", icon: "art/charms/top.svg", rule: When(Walks, Wearer, Heal))]"#;
    let words = "charm-acorn = Acorn\ncharm-acorn-help = A Walk heals 1.\n";
    let here = folder(&[("rules/units.ron", units), ("rules/charms.ron", charms), ("locale/en/acorn.ftl", words)]);
    assert_eq!(run(&here, &["check", "."]).2, "");
    let files = AssetFiles::overridden_by(here.path()).unwrap();
    assert_eq!(tiger_tally::expedition::Roster::load(&files).unwrap().charms.len(), 33);

    let units = "(mark: 'M', kind: \"monk\"), (mark: 's', kind: \"spearman\", opening: Fire(West))";
    let mut game = Harness::on_modded_map(&files, &["M . . s ."], units, "Hold");
    game.press_all(&["Space", "D"]);
    assert_eq!(game.text("callout"), "Spinning top");
}

fn guild_of(squad: &str) -> (Guild, [MemberId; 3]) {
    let guild = Run::new(terms(1, squad), &roster(), &content().definitions).unwrap().guild;
    let ids = guild.ids().collect::<Vec<_>>().try_into().unwrap();
    (guild, ids)
}

#[test]
fn a_banner_reaches_down_the_tree_and_stays_on_its_post() {
    let roster = roster();
    let (mut guild, [master, warden, last]) = guild_of("powder");
    let reached = |guild: &Guild| guild.ids().filter(|&id| guild.banners_over(id).next().is_some()).collect::<Vec<_>>();
    assert_eq!(reached(&guild), [master, warden, last]);
    guild.carry(Place::Banner(master), Place::Member(warden), &roster);
    assert_eq!(reached(&guild), [warden, last]);
    guild.carry(Place::Member(last), Place::Member(master), &roster);
    assert_eq!(reached(&guild), [warden]);
    guild.carry(Place::Member(master), Place::Member(warden), &roster);
    assert_eq!((reached(&guild), guild[warden].superior, guild[last].superior), (vec![master], None, Some(warden)));
}

#[test]
fn whatever_is_carried_wherever_nothing_is_lost_or_doubled_and_the_guild_stays_sound() {
    let roster = roster();
    let mut run = Run::new(terms(1, "tumblers"), &roster, &content().definitions).unwrap();
    run.guild.spare_weapons.push("spear".into());
    run.guild.spare_charms.extend(["ox".into(), "kite".into()]);
    let things = |guild: &Guild| {
        let mut things: Vec<String> = guild.charms().chain(guild.weapons()).cloned().collect();
        things.sort();
        things
    };
    let before = things(&run.guild);
    let own = |id| {
        [
            Place::Member(id),
            Place::Banner(id),
            Place::Weapon(id, 0),
            Place::Weapon(id, 1),
            Place::Charm(id, 0),
            Place::Charm(id, 1),
        ]
    };
    let spare = (0..4).flat_map(|index| [Place::SpareWeapon(index), Place::SpareCharm(index)]);
    let places: Vec<Place> = run.guild.ids().flat_map(own).chain(spare).collect();
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..3000 {
        run.guild.carry(*random.choice(&places).unwrap(), *random.choice(&places).unwrap(), &roster);
        assert_eq!((things(&run.guild), run.validate()), (before.clone(), Ok(())));
        let is_banner = |name: &String| roster.charm(name).unwrap().banner;
        assert!(
            run.guild
                .members
                .iter()
                .all(|it| it.banner.iter().all(is_banner) && !it.charms.iter().flatten().any(is_banner))
        );
    }
}

#[test]
fn wounds_and_lost_houses_carry_on_and_a_charm_that_a_feat_locks_is_not_offered() {
    let (roster, definitions) = (roster(), content().definitions);
    let mut tolls = (0, 0);
    for seed in 0..12 {
        let offer = offer(seed, 1, Fork::Left);
        let mut run = Run::new(terms(seed, "hunters"), &roster, &definitions).unwrap();
        run.take(Fork::Left, Some((Default::default(), &offer)), &roster, &BTreeSet::new());
        let battle = Battle::after(offer.setup.clone(), &offer.line);
        run.win(&battle);
        run.move_on();
        let end = battle.situation();
        let wounds: Vec<_> =
            end.all(Role::Hero).map(|id| end.kind(id).health.lost_by(end.position[id].health)).collect();
        assert_eq!(run.party(&roster).heroes.iter().map(|hero| hero.wounds).collect::<Vec<_>>(), wounds);
        assert_eq!((usize::from(run.houses) + end.houses_lost(), run.coins), (3, 3));
        tolls = (tolls.0 + wounds[1].0 + wounds[0].0, tolls.1 + end.houses_lost());

        let deals = run.choice.clone().unwrap().deals;
        let Reward::Charm(name) = &deals[0].gives[0] else { panic!("{deals:?}") };
        assert!(deals.len() == 3 && roster.lock_on(&Prize::Charm(name.clone()), &BTreeSet::new()).is_none());
        run.choose(Some(DealId(0)), &roster, &definitions);
        assert_eq!(run.party(&roster).heroes[0].charms[0].name, *name);
    }
    assert!(tolls.0 > 0 && tolls.1 > 0, "{tolls:?}");
}

#[test]
fn a_feat_is_earned_by_an_unaided_win_announced_and_kept() {
    let earned = |game: &Harness| game.app.world().resource::<tiger_tally::profile::Progress>().feats.clone();
    let mut game = Harness::in_mission("powder-road");
    game.press("H");
    game.play_stored("powder-road");
    assert!(earned(&game).is_empty());

    let mut game = Harness::in_mission("powder-road");
    for act in stored_commands("powder-road") {
        game.command(act);
    }
    game.settle();
    assert!(
        game.values()
            .list("result.feats")
            .iter()
            .any(|feat| feat.text("opens").is_some_and(|it| it.contains("Cicada")))
    );
    assert!(earned(&game.relaunch()).contains("two-birds"));
}
