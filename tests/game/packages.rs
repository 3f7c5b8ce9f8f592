//! Mods as packages: found, ordered, turned off, and added up.

use tiger_tally::campaign::Content;
use tiger_tally::files::{AssetFiles, ModChoices};
use tiger_tally::game::layout_compiler;
use tiger_tally::locale::Locale;
use tiger_tally::solver::{Effort, Finding, Wanted, Wish};
use tiger_tally::states::GameScene;

use crate::command_line::{objects, run};
use crate::harness::{Harness, asset, content, folder, released, write};
use crate::sample;

fn installed(here: &tempfile::TempDir) -> AssetFiles {
    AssetFiles::default().over_installed(here.path(), &ModChoices::default())
}

impl Harness {
    fn mod_names(&self) -> Vec<&str> {
        self.values().list("mods").iter().filter_map(|row| row.text("name")).collect()
    }
}

#[test]
fn a_mod_works_as_a_folder_a_zip_or_either_with_folders_round_it() {
    let source = folder(&[(".DS_Store", "")]);
    sample::write_to(source.path());
    let zips: [fn(String) -> String; 3] =
        [|name| name, |name| format!("weir-1.2/{name}"), |name| format!("weir/{name}").replace('/', "\\")];
    let mut places: Vec<_> = zips
        .map(|rename| (folder(&[]), sample::zip_of(source.path(), rename)))
        .into_iter()
        .map(|(here, zip)| {
            write(here.path(), "Weir.ZIP", zip);
            here
        })
        .collect();
    for inside in ["", "weir", "weir/weir-1.2"] {
        places.push(folder(&[("weir/__MACOSX/art/._keg.svg", "")]));
        sample::write_to(&places.last().unwrap().path().join(inside));
    }
    for here in &places {
        let files = installed(here);
        assert_eq!(files.mods()[0].name(), "The Weir");
        assert_eq!(Content::load(&files).unwrap().sides[0].name(&Locale::load(&files)), "The Tale");
        assert_eq!(crate::references::faults_of(files), []);
    }
}

#[test]
fn what_is_past_a_limit_or_leaves_the_mod_is_refused_with_the_reason() {
    let one = |name: &str, bytes: Vec<u8>| sample::zip([(name.to_owned(), bytes)]);
    let many = sample::zip((0..=20_000).map(|number| (format!("art/{number}"), Vec::new())));
    // A zip says twice how large each entry is. The second is the one that is read.
    let mut boastful = one("art/keg.svg", Vec::new());
    let directory = boastful.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    boastful[directory + 27] = 0x7F;
    for (name, bytes, reason) in [
        ("a.zip", one("../story.ron", Vec::new()), "leads outside the mod"),
        ("a.zip", one("art\\..\\..\\a.svg", Vec::new()), "leads outside the mod"),
        ("a.zip", one("/story.ron", Vec::new()), "leads outside the mod"),
        ("a.zip", many, "20000 files"),
        ("a.zip", boastful, "256 MiB"),
        ("a.zip", one("story.ron", vec![b' '; 17 << 20]), "16 MiB"),
        ("a.zip", b"PK".to_vec(), "not a usable zip"),
        ("a.png", sample::bitmap(4097, 1, image::ImageFormat::Png), "4096 pixels"),
        ("a.jpg", sample::bitmap(1, 4097, image::ImageFormat::Jpeg), "4096 pixels"),
        ("a.ttf", vec![0; 33 << 20], "32 MiB"),
        ("a.ron", br#"(look: (face: "../a.ttf"))"#.to_vec(), "inside the mod"),
        ("a.ron", br#"(look: (frame: ("../a.png", 3)))"#.to_vec(), "inside the mod"),
    ] {
        let here = folder(&[]);
        write(here.path(), name, bytes);
        let (status, _, error) = run(&here, &["check", name]);
        assert!(status == 1 && error.contains(reason), "{reason}: {error}");
    }
}

#[test]
fn rules_stories_styles_and_messages_add_up_and_a_whole_copy_undoes_nothing() {
    let here = folder(&[
        ("a/rules/weapons.ron", &asset("rules/weapons.ron")),
        ("a/layouts/theme.ron", &asset("layouts/theme.ron")),
        ("a/locale/en/menus.ftl", &asset("locale/en/menus.ftl")),
        ("a/story.ron", &asset("story.ron")),
        (
            "b/rules/units.ron",
            r#"(kinds: [(name: "x", role: Hero, health: 1, forms: [(name: "x", figure: "art/monk.svg", weapons: ["sling"])])])"#,
        ),
        ("b/layouts/theme.ron", r##"(styles: {"button": (radius: 1, lit: (ink: "#000002"))})"##),
        ("c/rules/weapons.ron", r#"[(name: "bow", reach: Line, damage: 7), (name: "sling", reach: Line)]"#),
        ("c/layouts/theme.ron", r##"(styles: {"button": (radius: 2, fill: "#000001")})"##),
        ("c/locale/en/mine.ftl", "title-play = Go"),
        ("c/story.ron", r#"(scenes: {"about-face": (before: [("x", "Hm.")])})"#),
    ]);
    let files = installed(&here);
    let (modded, plain) = (Content::load(&files).unwrap(), content());
    let all = &modded.definitions;
    assert_eq!(
        (all[all.weapon_named("bow").unwrap()].damage.0, all.weapons().len()),
        (7, plain.definitions.weapons().len() + 1)
    );
    assert_eq!(all.kinds().count(), plain.definitions.kinds().count() + 1);
    let speeches =
        ["about-face", "two-strings"].map(|name| modded.episode(modded.named(name).unwrap()).unwrap().before.len());
    assert_eq!(speeches, [1, 4]);
    assert_eq!(["title-play", "title-quit"].map(|key| Locale::load(&files).text(key)), ["Go", "Quit"]);

    let theme = layout_compiler(files.clone()).theme().unwrap();
    let button = theme.style("button").unwrap();
    let lit = button.when(tiger_tally::layout::Circumstances { focus: true, ..Default::default() });
    let hex = |colour: Option<bevy::color::Color>| colour.unwrap().to_srgba().to_hex();
    assert_eq!((button.radius, button.text_size), (Some(1.0), Some(21.0)));
    assert_eq!([button.fill, lit.ink, lit.fill].map(hex), ["#000001", "#000002", "#EBB63E"]);
    assert_eq!(files.faults().all().count(), 0);
}

#[test]
fn campaigns_stand_beside_the_games_keep_their_own_missions_and_lose_only_a_bad_one() {
    let mission = |name: &str| crate::docs::first_example("docs/missions.md").replace("The Ford", name);
    let here = folder(&[
        ("p/mods/a/campaigns/east.ron", r#"[(name: "East", missions: ["ford", "bad", "lost", "reed-ford"])]"#),
        ("p/mods/a/missions/ford.ron", &mission("East Ford")),
        ("p/mods/a/missions/reed-ford.ron", &mission("Not the game’s")),
        ("p/mods/a/missions/bad.ron", "(nam: 1)"),
        ("p/mods/b/campaigns/west.ron", r#"[(name: "West", missions: ["ford"])]"#),
        ("p/mods/b/missions/ford.ron", &mission("West Ford")),
    ]);
    let (status, out, error) = run(&here, &["--profile", "p", "missions", "--json"]);
    let rows: Vec<serde_json::Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let said = |row: &serde_json::Value| format!("{} {}", row["id"].as_str().unwrap(), row["name"].as_str().unwrap());
    let added: Vec<String> = rows[content().missions().count()..].iter().map(said).collect();
    assert_eq!(added, ["ford East Ford", "east/reed-ford Not the game’s", "west/ford West Ford"]);
    assert!(
        status == 0
            && said(&rows[5]) == "reed-ford Reed Ford"
            && error.contains("bad.ron:1:2")
            && error.contains("\"lost\""),
        "{error}"
    );
    assert_eq!(objects(&here, &["--profile", "p", "solve", "west/ford", "--json"])[0]["won"], true);
    assert!(run(&here, &["--profile", "p", "solve", "bad"]).2.contains("bad.ron:1:2"));
}

#[test]
fn the_mods_screen_orders_them_turns_them_off_says_what_overrides_what_and_remembers() {
    let profile = folder(&[("mods/a/locale/en/a.ftl", "title-play = A"), ("mods/b/locale/en/b.ftl", "title-play = B")]);
    let mut game = Harness::with_installed(profile);
    game.click("mods");
    let overrides = |game: &Harness, index: usize| -> Vec<String> {
        game.values().list("mods")[index]
            .list("overrides")
            .iter()
            .map(|row| row.text("text").unwrap().to_owned())
            .collect()
    };
    game.until("the check", |game| !overrides(game, 1).is_empty());
    assert_eq!((game.mod_names(), game.text("play")), (vec!["a", "b"], "A"));
    assert_eq!(overrides(&game, 1), ["Overridden by a: locale/en: title-play", "Over the game: locale/en: title-play"]);

    game.click("raise");
    game.frames(4);
    assert_eq!((game.mod_names(), game.text("play")), (vec!["b", "a"], "B"));
    assert_eq!(game.values().list("focused")[0].text("name"), Some("b"));
    game.click("mod");
    game.frames(4);
    assert_eq!(game.text("play"), "A");

    let mut game = Harness::with_installed(game.close());
    game.click("mods");
    assert_eq!((game.mod_names(), game.text("play")), (vec!["b", "a"], "A"));
    game.save("c.zip", sample::zip([("locale/en/c.ftl".to_owned(), b"title-play = C".to_vec())]));
    game.until("the new mod", |game| game.text("play") == "C" && game.mod_names() == ["c.zip", "b", "a"]);
}

#[test]
fn a_battle_in_a_mod_that_is_turned_off_goes_on_with_its_pictures_and_names_and_keeps_its_seal() {
    let profile = folder(&[]);
    sample::write_to(&profile.path().join("mods/weir"));
    let mut game = Harness::with_installed(profile);
    for button in ["missions", "campaign"] {
        game.click(button);
    }
    assert_eq!((game.text("campaign.text"), game.text("map.seal-count")), ("The Tale", "0/1"));
    game.click("mission");
    game.wait_for(GameScene::Battle);
    game.press("K");
    game.app.world_mut().trigger(tiger_tally::states::MainMenu::Mods);
    game.wait_for(GameScene::Main);
    game.click("mod");

    let mut game = Harness::with_installed(game.close());
    game.carry_on();
    assert_eq!((game.values().list("heroes")[0].text("name"), game.battle().history().tried()), (Some("Scout"), 1));
    let line = tiger_tally::solver::solve(game.battle().situation(), Wanted([Wish::Either; 2]), Effort(100_000));
    let Finding::Won(line) = line else { panic!("{line:?}") };
    for act in line {
        game.command(act);
    }
    game.app.world_mut().resource_mut::<ModChoices>().off.clear();
    game.frames(3);
    assert_eq!((game.seals("weir"), game.faults().len()), (1, 0));
}

#[test]
fn the_released_mod_works_unchanged_loose_and_as_a_package() {
    for place in ["mods", "mods/old"] {
        let profile = folder(&[]);
        for file in tiger_tally::files::files_under(&released("mod")) {
            let name = tiger_tally::files::slashed(file.strip_prefix(released("mod")).unwrap());
            write(&profile.path().join(place), &name, std::fs::read(file).unwrap());
        }
        assert!(run(&profile, &["check", "mods"]).1.lines().last().unwrap().starts_with("No faults"));
        assert_eq!(
            objects(&profile, &["--profile", ".", "missions", "--json"]).last().unwrap()["name"],
            "Stepping Stones"
        );
        let mut game = Harness::with_installed(profile);
        game.carry_on();
        assert!(game.rect("my-hud").is_some() && game.text("play") == "Onward" && game.faults().is_empty());
    }
}

#[test]
fn a_new_mod_is_sound_and_is_found_from_its_mission_and_two_of_them_do_not_meet() {
    let here = folder(&[]);
    for name in ["mods/Night Market", "mods/虎"] {
        assert_eq!(run(&here, &["new-mod", name]).0, 0);
        assert!(run(&here, &["new-mod", name]).2.contains("new or empty"));
    }
    let mission = "mods/Night Market/missions/night-market-ford.ron";
    let replay = "mods/Night Market/replays/night-market-ford.ron";
    assert_eq!(objects(&here, &["solve", mission, "--challenge", "1", "--out", replay, "--json"])[0]["seals"], 2);
    assert!(run(&here, &["check", "mods"]).1.starts_with("No faults"));
    let files = AssetFiles::default().over_installed(&here.path().join("mods"), &ModChoices::default());
    assert!(tiger_tally::check::check_mods(&layout_compiler(files)).overrides.is_empty());
}
