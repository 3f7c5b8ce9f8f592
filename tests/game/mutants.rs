//! Truncated and mutated copies of each kind of file: none panics or hangs, and any that is accepted can be played.

use bevy::prelude::*;
use fastrand::Rng;
use std::panic::{AssertUnwindSafe, catch_unwind};
use tiger_tally::assets::art::{Drawing, Fit};
use tiger_tally::assets::sound::{Effects, Score};
use tiger_tally::battle::Session;
use tiger_tally::campaign::code::Shared;
use tiger_tally::campaign::{BattleId, Content, Mission};
use tiger_tally::files::{AssetFiles, Document, ModChoices, files_under};
use tiger_tally::game::layout_compiler;
use tiger_tally::input::MenuAction;
use tiger_tally::locale::Locale;
use tiger_tally::rules::{Battle, Definitions, Replay};
use tiger_tally::screens::{Destination, SaveSlot};
use tiger_tally::states::GameScene;

use crate::harness::{Harness, asset, content, copy_of, engine, folder, second_profile, write};
use crate::sample;

const NUMBERS: [&str; 14] = ["0", "1", "2", "3", "9", "12", "64", "127", "200", "255", "-1", "65535", "1e30", "NaN"];

fn mutate(text: &str, random: &mut Rng) -> String {
    let runs = |belongs: fn(char) -> bool| {
        let starts = text.char_indices().filter(|&(at, it)| belongs(it) && !text[..at].ends_with(belongs));
        starts.map(|(at, _)| at..text.len() - text[at..].trim_start_matches(belongs).len()).collect::<Vec<_>>()
    };
    let numbers = runs(|it| it.is_ascii_digit());
    let words = runs(|it| it.is_alphanumeric() || it == '-');
    let lines = runs(|it| it != '\n');
    let cut = text.floor_char_boundary(random.usize(..text.len()));
    let word = random.choice(&words).unwrap().clone();
    let line = random.choice(&lines).unwrap().clone();
    let (range, with) = match (random.u8(..10), random.choice(numbers)) {
        (0, _) => (cut..text.len(), String::new()),
        (1, _) => (
            cut..text.ceil_char_boundary(cut + 1),
            random.choice("#*&@!~^=;>↓a.\"([{,\0虎".chars().collect::<Vec<_>>()).unwrap().into(),
        ),
        (2, _) => (line, String::new()),
        (3, _) => (line.start..line.start, format!("{}\n", &text[line])),
        (4..8, Some(number)) => (number, random.choice(NUMBERS).unwrap().into()),
        _ => (word, text[random.choice(words).unwrap()].into()),
    };
    [&text[..range.start], &with, &text[range.end..]].concat()
}

/// Cuts it short, or overwrites a few bytes. Most of a format's numbers are near its start or its end.
fn damage(bytes: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    let edge = bytes.len().min(400);
    for _ in 0..random.u8(1..4) {
        let places = [random.usize(..bytes.len()), random.usize(..edge), bytes.len() - 1 - random.usize(..edge)];
        let any = random.u8(..);
        bytes[random.choice(places).unwrap()] = random.choice([0, 1, 0x7F, 0xFF, any]).unwrap();
    }
    if random.u8(..8) == 0 {
        bytes.truncate(random.usize(..bytes.len()));
    }
    bytes
}

/// `try_one` says whether its mutant was accepted. `MUTANTS=20 scripts/test mutants` tries twenty times as many.
fn each_seed(count: u64, mut try_one: impl FnMut(&mut Rng) -> bool) {
    let times: u64 = std::env::var("MUTANTS").map_or(1, |times| times.parse().unwrap());
    let tried = (0..count * times).map(|seed| {
        let outcome = catch_unwind(AssertUnwindSafe(|| try_one(&mut Rng::with_seed(seed))));
        outcome.unwrap_or_else(|_| panic!("mutant {seed} panicked"))
    });
    assert!(tried.filter(|&is_accepted| is_accepted).count() > 0);
}

fn each_mutant(text: &str, count: u64, mut try_one: impl FnMut(&str, &mut Rng) -> bool) {
    each_seed(count, |random| {
        let mutant = mutate(text, random);
        catch_unwind(AssertUnwindSafe(|| try_one(&mutant, random))).unwrap_or_else(|_| {
            let changed: Vec<_> = mutant.lines().filter(|line| !text.lines().any(|it| it == *line)).collect();
            panic!("these lines were changed:\n{:.2000}", changed.join("\n"))
        })
    });
}

fn play_and_undo(mut battle: Battle, random: &mut Rng) {
    for _ in 0..60 {
        let Some(command) = random.choice(battle.situation().acts()) else { break };
        battle.situation().forecast();
        battle.perform(command).unwrap();
    }
    while battle.undo().is_some() {}
    assert_eq!(battle.position(), &battle.setup().start);
}

fn fumble(game: &mut Harness, random: &mut Rng) {
    let keys = ["Enter", "Enter", "W", "A", "S", "D", "J", "K", "Space", "E", "Z", "Y", "H", "L", "Tab"];
    for _ in 0..20 {
        game.press(random.choice(keys).unwrap());
        game.until("the scene", |game| game.state() != Some(tiger_tally::states::Loading::Waiting));
    }
}

#[test]
fn missions() {
    let Content { definitions, looks, .. } = content();
    for name in ["reed-ford", "true-tally", "sledge-run", "dry-reeds", "pass-it-on", "hall-of-mirrors", "first-tally"] {
        each_mutant(&asset(&format!("missions/{name}.ron")), 250, |text, random| {
            let mission = Mission::parse(BattleId::File(name.into()), &Document::new("a", text), &definitions, &looks);
            mission.map(|mission| play_and_undo(Battle::new(mission.setup), random)).is_ok()
        });
    }
}

#[test]
fn units_and_weapons() {
    let [units, weapons] = ["units", "weapons"].map(|name| asset(&format!("rules/{name}.ron")));
    let missions = ["true-tally", "temple-gong", "the-puppeteer", "hook-and-line"]
        .map(|name| Document::new("a", asset(&format!("missions/{name}.ron"))));
    let looks = content().looks;
    let play = |units: &str, weapons: &str, random: &mut Rng| {
        let armed = Definitions::default().with_weapons(&Document::new("b", weapons));
        let Ok(definitions) = armed.and_then(|armed| armed.with_units(&Document::new("a", units))) else {
            return false;
        };
        let accepted = missions
            .iter()
            .filter_map(|file| Mission::parse(BattleId::File("a".into()), file, &definitions, &looks).ok());
        accepted.map(|mission| play_and_undo(Battle::new(mission.setup), random)).count() > 0
    };
    each_mutant(&units, 300, |text, random| play(text, &weapons, random));
    each_mutant(&weapons, 300, |text, random| play(&units, text, random));
}

#[test]
fn replays() {
    let mut watched = 0;
    each_mutant(&asset("replays/about-face.ron"), 500, |text, random| {
        let Ok((replay, battle)) = Replay::verify(&Document::new("a", text)) else { return false };
        let session = Session::of_replay(&replay, battle, &content());
        play_and_undo(session.battle.clone(), random);
        watched += 1;
        if watched % 25 == 0 {
            fumble(
                &mut Harness::launch(
                    engine(AssetFiles::default()),
                    Destination::Battle(Box::new(session), SaveSlot::Nowhere),
                ),
                random,
            );
        }
        true
    });
}

#[test]
fn a_profile() {
    let fixture = |name: &str| {
        std::fs::read_to_string(format!("{}/tests/game/fixtures/profile-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let names = ["settings.ron", "progress.ron", "keyboard.ron", "expedition.ron", "battles/reed-ford-1.ron"];
    let texts = names.map(fixture);
    for (index, name) in names.into_iter().enumerate() {
        each_mutant(&texts[index], 6, |text, random| {
            let files =
                names.into_iter().zip(&texts).map(|(other, sound)| (other, if other == name { text } else { sound }));
            let mut game = Harness::with_profile(folder(&files.collect::<Vec<_>>()));
            if game.rect("notices").is_some() {
                game.press_action(MenuAction::Confirm, tiger_tally::input::Family::Keys);
            }
            game.click(if name == "expedition.ron" { "expedition" } else { "play" });
            fumble(&mut game, random);
            game.state() != Some(GameScene::Start)
        });
    }
}

#[test]
fn a_mod() {
    for path in [
        "layouts/title.ron",
        "layouts/battle.ron",
        "layouts/theme.ron",
        "layouts/templates/card.ron",
        "locale/en/battle.ftl",
        "campaign.ron",
        "story.ron",
        "looks.ron",
        "roster.ron",
        "rules/charms.ron",
    ] {
        each_mutant(&asset(path), 4, |text, random| {
            let mods = folder(&[(path, text)]);
            let files = AssetFiles::overridden_by(mods.path()).unwrap();
            let content = files.or_built_in("a", Content::load).unwrap();
            let locale = Locale::load(&files);
            let engine = tiger_tally::engine::Engine::new(
                layout_compiler(files),
                locale,
                tiger_tally::engine::Platform::Headless,
            );
            let mut game = Harness::launch_in(folder(&[]), engine, content, crate::harness::title());
            game.arrive_in(GameScene::Main);
            game.press_all(&["Enter", "Escape", "Escape"]);
            fumble(&mut game, random);
            game.state() != Some(GameScene::Start)
        });
    }
    each_mutant(&asset("layouts/guild.ron"), 200, |text, _| {
        layout_compiler(AssetFiles::default()).compile(&Document::new("a", text)).is_ok()
    });
}

#[test]
fn pictures_and_sounds() {
    each_mutant(&asset("art/hunter.svg"), 400, |text, _| {
        let Ok(drawing) = Drawing::of(&Document::new("a", text)) else { return false };
        drawing
            .parts()
            .iter()
            .map(|part| &part.drawing)
            .chain([&drawing])
            .all(|it| it.rasterise(UVec2::splat(48), Fit::Stretch).is_some())
    });
    each_mutant(&crate::docs::first_example("docs/sound.md"), 100, |text, _| {
        Score::parse(&Document::new("a", text)).is_ok_and(|score| !score.render().0.is_empty())
    });
    let effects = asset("sound/effects.ron");
    each_mutant(&effects, 200, |text, _| {
        let changed = text.lines().filter(|line| !effects.contains(line)).filter_map(|line| line.split('"').nth(1));
        Effects::parse(&Document::new("a", text))
            .map(|parsed| changed.filter_map(|name| parsed.render(name)).count())
            .is_ok()
    });
}

#[test]
fn a_profile_of_the_second_release() {
    let saved = second_profile();
    for file in files_under(saved.path()).into_iter().filter(|it| it.extension().is_some_and(|it| it == "ron")) {
        each_mutant(&std::fs::read_to_string(&file).unwrap(), 3, |text, random| {
            let profile = copy_of(saved.path());
            std::fs::write(profile.path().join(file.strip_prefix(saved.path()).unwrap()), text).unwrap();
            let mut game = Harness::with_installed(profile);
            if game.rect("notices").is_some() {
                game.press_action(MenuAction::Confirm, tiger_tally::input::Family::Keys);
            }
            game.click(if file.to_string_lossy().contains("expedition") { "expedition" } else { "play" });
            fumble(&mut game, random);
            game.state() != Some(GameScene::Start)
        });
    }
}

#[test]
fn each_file_of_a_mod_as_it_is_checked() {
    let sound = folder(&[("locale/de/stamps.ron", &asset("locale/de/stamps.ron"))]);
    sample::write_to(sound.path());
    let texts: Vec<_> = files_under(sound.path())
        .into_iter()
        .filter_map(|file| Some((std::fs::read_to_string(&file).ok()?, file)))
        .collect();
    each_seed(40, |random| {
        let (text, file) = random.choice(&texts).unwrap();
        std::fs::write(file, mutate(text, random)).unwrap();
        let faults = crate::references::faults_of(AssetFiles::overridden_by(sound.path()).unwrap());
        std::fs::write(file, text).unwrap();
        faults.is_empty()
    });
}

#[test]
fn zips() {
    let source = folder(&[]);
    sample::write_to(source.path());
    let sound = sample::zip_of(source.path(), |name| name);
    each_seed(100, |random| {
        let here = folder(&[]);
        write(here.path(), "weir.zip", damage(&sound, random));
        let files = AssetFiles::default().over_installed(here.path(), &ModChoices::default());
        let unreadable = files.paths_under("").iter().filter(|path| files.bytes_of(path).is_err()).count();
        unreadable == 0 && Content::load(&files).unwrap().sides.len() == 1
    });
}

#[test]
fn codes() {
    let code = include_str!("fixtures/code-1.txt");
    let sound = Shared::read(code).unwrap();
    let content = content();
    each_mutant(&sound.file.to_ron().unwrap(), 500, |text, random| {
        let damaged = Shared::read(&String::from_utf8_lossy(&damage(code.as_bytes(), random)));
        assert!(damaged.ok().is_none_or(|it| it == sound));
        // Anyone can make a code whose checksum holds.
        let Ok(file) = Document::new("a", text).parse() else { return false };
        let forged = Shared { file, proof: sound.proof.clone() }.to_code().unwrap();
        let mission = Shared::read(&forged).unwrap().mission(&content);
        mission.map(|mission| play_and_undo(Battle::new(mission.setup), random)).is_ok()
    });
}

#[test]
fn bitmaps_and_fonts() {
    for format in [image::ImageFormat::Png, image::ImageFormat::Jpeg] {
        let sound = sample::bitmap(40, 30, format);
        each_seed(300, |random| {
            let drawing = Drawing::decode("a.png".as_ref(), &damage(&sound, random));
            drawing.is_ok_and(|it| it.rasterise(UVec2::splat(48), Fit::Cover).is_some())
        });
    }
    each_seed(10, |random| {
        let mods = folder(&[("layouts/title.ron", r#"(kind: Text("Tiger Tally fi é"), look: (face: "a.ttf"))"#)]);
        write(mods.path(), "a.ttf", damage(dejavu::sans_mono::bold(), random));
        let mut game = Harness::at_title_with(AssetFiles::overridden_by(mods.path()).unwrap());
        game.frames(3);
        game.says("Tiger Tally fi é") && game.faults().is_empty()
    });
}
