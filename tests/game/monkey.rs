//! Random keys, clicks and pad events through all the real screens.

use std::collections::{BTreeMap, BTreeSet};

use bevy::input::ButtonState;
use bevy::prelude::*;
use fastrand::Rng;
use tempfile::TempDir;
use tiger_tally::campaign::BattleId;
use tiger_tally::expedition::{Choice, Expeditions, Run, Topic};
use tiger_tally::files::{AssetFiles, Document};
use tiger_tally::game::layout_compiler;
use tiger_tally::input::MenuAction;
use tiger_tally::input::{Binding, Family, Input};
use tiger_tally::layout::{Focus, Screen};
use tiger_tally::states::Desk;
use tiger_tally::states::{GameScene, Loading, MainMenu, SettingsMenu};
use tiger_tally::workshop::{Start, Workbench};

use crate::generator::{roster, terms};
use crate::harness::{Harness, asset, content, folder};

/// Each round ends by finding the way back to the title.
const ROUND: usize = 600;
const USUAL_KEYS: [&str; 26] = [
    "W",
    "A",
    "S",
    "D",
    "W",
    "A",
    "S",
    "D",
    "Enter",
    "Enter",
    "Enter",
    "Escape",
    "Space",
    "ShiftLeft",
    "J",
    "K",
    "T",
    "C",
    "Tab",
    "E",
    "Z",
    "Y",
    "H",
    "H",
    "H",
    "L",
];
/// The buttons that lead out of a screen, of which each must show one.
const WAYS_OUT: [&str; 19] = [
    "discard",
    "go-on",
    "done",
    "edit",
    "dismiss",
    "stop",
    "keep",
    "understood",
    "stay",
    "skip",
    "begin",
    "leave",
    "back",
    "camp",
    "retreat",
    "deal",
    "close",
    "menu",
    "end-turn",
];

/// Each round begins on one of these, so that no screen depends on luck to be tried.
const WAYS_IN: [(&str, fn(&mut Harness)); 21] = [
    ("editor", |game| game.click("workshop")),
    ("mods", |game| game.click("mods")),
    ("mod-help", |game| {
        game.click("mods");
        game.click("help");
    }),
    ("settings", |game| game.click("settings")),
    ("manual", |game| game.click("manual")),
    ("credits", |game| game.click("credits")),
    ("missions", |game| game.click("missions")),
    ("expedition", |game| game.click("expedition")),
    ("feats", |game| {
        with_run(game, |_| None);
        game.click("expedition");
        game.click("feats");
    }),
    ("choice", |game| {
        with_run(game, |run| Some(Run { choice: Some(Choice { topic: Topic::Trade, deals: Vec::new() }), ..run }));
        game.click("expedition");
    }),
    ("guild", |game| game.app.world_mut().trigger(MainMenu::Guild)),
    ("story", |game| {
        game.click("missions");
        let chapter = game.centres("chapter")[4];
        game.click_at(chapter, MouseButton::Left);
        let unplayed = game.centres("mission")[5];
        game.click_at(unplayed, MouseButton::Left);
    }),
    ("plate", |game| {
        game.click("missions");
        game.click("chapter");
        let boss = game.centres("mission")[9];
        game.click_at(boss, MouseButton::Left);
        game.wait_for(GameScene::Battle);
        game.press("R");
        for act in crate::harness::stored_commands("iron-magistrate") {
            game.command(act);
        }
    }),
    ("pause", |game| in_battle(game, &["P"])),
    ("warning", |game| in_battle(game, &["E"])),
    ("result", |game| in_battle(game, &["E", "E"])),
    ("log", |game| in_battle(game, &["K", "O"])),
    ("timeline", |game| in_battle(game, &["K", "L"])),
    ("battle-compact", |game| {
        game.settings().interface_scale = 150.try_into().unwrap();
        in_battle(game, &[]);
    }),
    ("replay", |game| {
        game.click("missions");
        game.press("J");
    }),
    ("title", |_| {}),
];

/// Puts something in place of whatever expedition the monkey has begun.
fn with_run(game: &mut Harness, change: fn(Run) -> Option<Run>) {
    let run = Run::new(terms(1, "hunters"), &roster(), &content().definitions).unwrap();
    game.app.world_mut().resource_mut::<Expeditions>().run = change(run);
}

/// From the start of the first mission.
fn in_battle(game: &mut Harness, presses: &[&str]) {
    for button in ["missions", "chapter", "mission"] {
        game.click(button);
    }
    game.wait_for(GameScene::Battle);
    game.press("R");
    game.press_all(presses);
}

fn screens(game: &mut Harness) -> Vec<String> {
    let world = game.app.world_mut();
    world
        .query::<&Screen>()
        .iter(world)
        .filter_map(|screen| Some(screen.layout.path()?.path().display().to_string()))
        .collect()
}

struct Monkey {
    game: Harness,
    random: Rng,
    keys: Vec<Input>,
    pad: Vec<Input>,
    visited: BTreeSet<String>,
}

impl Monkey {
    fn new(mut game: Harness, seed: u64) -> Self {
        game.plug_in_pad();
        let [keys, pad] = Family::ALL.map(Input::named);
        Self { game, random: Rng::with_seed(seed), keys, pad, visited: BTreeSet::new() }
    }

    fn window(&self) -> Vec2 {
        self.game.app.world().get::<Window>(self.game.window).unwrap().size()
    }

    fn fidget(&mut self) {
        let anywhere = self.window();
        let random = &mut self.random;
        let anywhere = anywhere * Vec2::new(random.f32(), random.f32());
        let input = match random.u16(..10_000) {
            0..5000 => Binding::parse(random.choice(USUAL_KEYS).unwrap(), Family::Keys).unwrap().input,
            5000..5600 => *random.choice(&self.keys).unwrap(),
            5600..7600 => *random.choice(&self.pad).unwrap(),
            7600..8600 => {
                self.game.point_at(anywhere);
                Input::Mouse(MouseButton::Left)
            }
            8600..9980 => {
                let index = random.usize(..);
                let button =
                    self.game.elements(move |all| all.seen(*all.controls().get(index % all.controls().len().max(1))?));
                self.game.point_at(button.map_or(anywhere, |button| button.center()));
                Input::Mouse(MouseButton::Left)
            }
            9980..9990 => return self.game.connect(self.game.pad, random.u8(..4) > 0),
            9990..9999 => {
                self.game.lose_focus();
                return self.game.gain_focus();
            }
            _ => return self.game.resize(random.u16(..1400).into(), random.u16(..800).into()),
        };
        self.game.set(input, ButtonState::Pressed);
        // Now and then something stays down, until it is next pressed or the focus goes.
        if self.random.u8(..50) > 0 {
            self.game.set(input, ButtonState::Released);
        }
        self.game.frames(1);
        self.visited.extend(screens(&mut self.game));
        // The queue waits while a screen comes, and the monkey must not run far ahead of it.
        self.game.until("the scene", |game| game.state() != Some(Loading::Waiting));
    }

    fn go_home(&mut self) {
        self.game.lose_focus();
        self.game.gain_focus();
        self.game.resize(1280.0, 720.0);
        self.game.connect(self.game.pad, true);
        self.game.until("the queue", |game| game.app.world().resource::<tiger_tally::input::InputQueue>().is_empty());
        let mut tried = Vec::new();
        for _ in 0..24 {
            self.game.until("the scene", |game| game.state() == Some(Loading::Idle));
            self.game.frames(8);
            let way_out = self.game.elements(|all| {
                let is_named = |name: &str, it: Entity| all.get(it).unwrap().spec().name.as_deref() == Some(name);
                WAYS_OUT
                    .into_iter()
                    .find_map(|name| Some((name, all.controls().into_iter().find(|&it| is_named(name, it))?)))
            });
            let Some((name, button)) = way_out else {
                return assert_eq!(
                    (self.game.state(), self.game.state()),
                    (Some(MainMenu::Title), Some(SettingsMenu::Closed)),
                    "after {tried:?}, on {:?}",
                    screens(&mut self.game)
                );
            };
            // The focus brings it into sight, as it would for a player with keys.
            self.game.point_at(Vec2::ZERO);
            self.game.frames(1);
            self.game.app.world_mut().resource_mut::<Focus>().control = Some(button);
            self.game.frames(5);
            if let Some(seen) = self.game.elements(move |all| all.seen(button)) {
                self.game.click_at(seen.center(), MouseButton::Left);
            }
            tried.push(name);
        }
        panic!("there is no way out: {tried:?}");
    }
}

/// How many nodes, sprites and members of trees there are, by screen.
fn census(game: &mut Harness) -> BTreeMap<String, usize> {
    let world = game.app.world_mut();
    let mut counts = BTreeMap::new();
    for entity in world.query_filtered::<Entity, Or<(With<Transform>, With<Node>, With<ChildOf>)>>().iter(world) {
        let mut lineage = std::iter::successors(Some(entity), |&it| world.get::<ChildOf>(it).map(ChildOf::parent));
        let screen = lineage.find_map(|it| world.get::<Screen>(it)).and_then(|screen| screen.layout.path());
        *counts.entry(screen.map(ToString::to_string).unwrap_or_default()).or_default() += 1;
    }
    counts
}

/// A profile in which every screen can be reached.
fn finished_campaign() -> TempDir {
    let ids: Vec<String> = content().missions().map(|mission| mission.id.to_string()).collect();
    let won: String = ids.iter().map(|id| format!("{id:?}: (true, false, false),")).collect();
    let progress = ("progress.ron".to_owned(), format!("(format: 1, seals: {{{won}}})"));
    let replays = ids.iter().map(|id| format!("replays/{id}.ron")).map(|path| (path.clone(), asset(&path)));
    let files: Vec<_> = replays.chain([progress]).collect();
    folder(&files.iter().map(|(path, text)| (&**path, &**text)).collect::<Vec<_>>())
}

/// `EVENTS=1000000 scripts/test --release a_monkey_breaks -- --nocapture` runs it at length, and `SEED` varies it.
#[test]
fn a_monkey_breaks_nothing_is_never_trapped_and_leaves_nothing_behind() {
    let [events, seed] = [("EVENTS", WAYS_IN.len() * ROUND), ("SEED", 1)]
        .map(|(name, usual)| std::env::var(name).map_or(usual, |text| text.parse().unwrap()));
    let mut monkey = Monkey::new(Harness::with_profile(finished_campaign()), seed as u64);
    let mut first = None;
    for round in 1..=events / ROUND {
        // Left to itself it would end up with none of the usual keys bound, and never leave the settings.
        *monkey.game.settings() = default();
        monkey.game.app.insert_resource(tiger_tally::input::Bindings::default());
        let (screen, way_in) = WAYS_IN[(round - 1) % WAYS_IN.len()];
        way_in(&mut monkey.game);
        // Later it may lead elsewhere: a story is told only once.
        if round <= WAYS_IN.len() {
            let path = format!("layouts/{screen}.ron");
            monkey.game.until(screen, |game| screens(game).contains(&path));
            monkey.visited.insert(path);
        }
        for _ in 0..ROUND {
            monkey.fidget();
        }
        monkey.go_home();
        monkey.game.frames(10);
        let census = census(&mut monkey.game);
        let images = monkey.game.app.world().resource::<Assets<Image>>().len();
        assert_eq!(&census, first.get_or_insert_with(|| census.clone()), "round {round}");
        assert!(images < 400, "round {round}: {images} images");
        if round % 50 == 0 || round == events / ROUND {
            let all = monkey.game.count::<()>();
            let megabytes = memory_stats::memory_stats().unwrap().physical_mem / 1_000_000;
            println!("{} events: {all} entities, {images} images, {megabytes} MB", round * ROUND);
        }
    }
    // The first three show only while an asset is awaited, or if it or the disk fails.
    let elsewhere = ["loading", "failure", "quit", "theme", "vocabulary"].map(|name| format!("layouts/{name}.ron"));
    let mut missed = AssetFiles::default().paths_under("layouts");
    missed.retain(|path| !path.contains("templates") && !elsewhere.contains(path) && !monkey.visited.contains(path));
    assert_eq!(missed, [""; 0]);
}

#[test]
fn a_monkey_in_each_editor_leaves_a_sound_file() {
    let [rounds, seed] = [("ROUNDS", 3), ("SEED", 1)]
        .map(|(name, usual)| std::env::var(name).map_or(usual, |text| text.parse().unwrap()));
    for name in ["layouts/pause.ron", "missions/reed-ford.ron"] {
        let original = asset(name);
        let mut monkey = Monkey::new(crate::editor::opening(&[(name, &original)], name), seed);
        let mut versions = BTreeSet::new();
        for _ in 0..rounds * ROUND as u64 {
            monkey.fidget();
            let game = &mut monkey.game;
            // Left to itself it would spend its time in battles and menus.
            if game.state() == Some(Desk::Lobby) {
                game.app.world_mut().trigger(Start::File(game.scratch.path().join(name)));
            } else if game.state() == Some(GameScene::Battle) && monkey.random.u8(..20) == 0 {
                game.app.world_mut().trigger(MenuAction::TryOut);
            }
            let bench = game.app.world().get_resource::<Workbench>().filter(|bench| bench.draft.path().ends_with(name));
            versions.extend(bench.map(|bench| bench.draft.text().to_owned()));
        }
        assert!(versions.len() > 8, "{name}: {}", versions.len());
        for text in versions {
            let file = Document::new(name, text);
            let fault = if name.starts_with("layouts") {
                layout_compiler(AssetFiles::default()).compile_or_fault(&file).err()
            } else {
                content().parse(BattleId::Trial, &file).err()
            };
            assert!(fault.is_none(), "{}", file.text());
        }
    }
}
