//! If `check` passes, it works: each reference in a sound mod is broken in turn.

use tempfile::TempDir;
use tiger_tally::check::{Finding, Severity, check_mods};
use tiger_tally::files::AssetFiles;
use tiger_tally::game::layout_compiler;

use crate::command_line::run;
use crate::harness::{Harness, asset, folder, write};
use crate::sample;

fn sample() -> TempDir {
    let here = folder(&[]);
    sample::write_to(here.path());
    here
}

/// Without the notes on what a translation lacks, which are no faults.
pub fn faults_of(files: AssetFiles) -> Vec<Finding> {
    let findings = check_mods(&layout_compiler(files)).findings;
    findings.into_iter().filter(|it| it.severity != Severity::Note).collect()
}

fn findings(here: &TempDir) -> Vec<Finding> {
    faults_of(AssetFiles::overridden_by(here.path()).unwrap())
}

fn assert_found(here: &TempDir, severity: Severity, file: &str, words: &[&str]) {
    let found = findings(here);
    let is_it = |it: &Finding| {
        it.severity == severity
            && it.fault.file().ends_with(file)
            && words.iter().all(|word| it.fault.headline().contains(word))
    };
    assert!(
        found.iter().any(is_it),
        "{file} {words:?}: {:#?}",
        found.iter().map(Finding::to_string).collect::<Vec<_>>()
    );
    assert!(severity == Severity::Error || found.iter().all(|it| it.severity == severity), "{found:#?}");
}

#[test]
fn the_sample_is_sound() {
    assert_eq!(findings(&sample()), []);
}

/// Every string in the sample is a reference, or defines what one refers to, but for these.
const FREE_TEXT: [&str; 20] = [
    "The Weir",
    "A model",
    "One of everything.",
    "About",
    "Mods",
    "Map",
    "Flip",
    "Go",
    "Tongue",
    "page",
    "flip",
    "go",
    "name: \"play\"",
    "name: \"about\"",
    "name: \"mods\"",
    "name: \"missions\"",
    "name: \"name\"",
    "\"words\": \"game-name\"",
    "{\"scout\"",
    "{words}",
];

#[test]
fn each_name_in_each_file_is_misspelt_in_turn_and_check_names_it() {
    let here = sample();
    let mut broken = 0;
    for (file, text) in sample::FILES.into_iter().filter(|(file, _)| file.ends_with(".ron")) {
        let quotes: Vec<usize> = text.match_indices('"').map(|(offset, _)| offset).collect();
        for pair in quotes.chunks(2) {
            let name = &text[pair[0] + 1..pair[1]];
            let is_free = FREE_TEXT.iter().any(|free| *free == name || text[..=pair[1]].ends_with(free));
            if is_free || name.starts_with(['#', '.', ':']) {
                continue;
            }
            let at = pair[0] + 1 + name.rfind('.').unwrap_or(name.len());
            let wrong = format!("{}q{}", &text[pair[0] + 1..at], &text[at..pair[1]]);
            write(here.path(), file, format!("{}q{}", &text[..at], &text[at..]));
            let found = findings(&here);
            // A broken definition is found where it is used.
            let names_it = |it: &Finding| {
                let said = it.fault.headline();
                it.severity == Severity::Error
                    && said.contains(&wrong)
                    && (said.contains("did you mean") || said.contains("add \""))
            };
            assert!(
                found.iter().any(names_it),
                "{file}: {wrong}: {:#?}",
                found.iter().map(Finding::to_string).collect::<Vec<_>>()
            );
            broken += 1;
        }
        write(here.path(), file, text);
    }
    assert!(broken > 60, "{broken}");
}

#[test]
fn each_message_and_each_variable_is_misspelt_in_turn() {
    let here = sample();
    for (file, text) in sample::FILES.into_iter().filter(|(file, _)| file.ends_with(".ftl")) {
        for (at, _) in text.match_indices(" =").chain(text.match_indices(" }")) {
            write(here.path(), file, format!("{}q{}", &text[..at], &text[at..]));
            let name = text[..at].rsplit([' ', '\n', '$']).next().unwrap();
            assert_found(&here, Severity::Error, file, &[&format!("\"{name}q\""), &format!("did you mean \"{name}\"")]);
        }
        write(here.path(), file, text);
    }
}

#[test]
fn each_file_is_renamed_as_people_do_and_check_says_what_it_should_be_called() {
    for (file, wrong) in [
        ("layouts/title.ron", "Layouts/Title.ron"),
        ("layouts/title.ron", "layouts/title.ron.txt"),
        ("layouts/title.ron", "layouts/titel.ron"),
        ("layouts/title.ron", "title.ron"),
        ("layouts/about.ron", "layuots/about.ron"),
        ("layouts/theme.ron", "layouts/theme.RON"),
        ("rules/units.ron", "rule/units.ron"),
        ("rules/weapons.ron", "weapons.ron"),
        ("campaigns/tale.ron", "campaign/tale.ron"),
        ("missions/weir.ron", "Missions/weir.ron"),
        ("locale/fr/titre.ftl", "locales/fr/titre.ftl"),
        ("locale/fr/titre.ftl", "locale/fr/titre.ftl.txt"),
        ("art/keg.svg", "art/Keg.svg"),
        ("art/scout.png", "art/scuot.png"),
        ("story.ron", "stroy.ron"),
    ] {
        let here = sample();
        write(here.path(), wrong, std::fs::read(here.path().join(file)).unwrap());
        if !file.eq_ignore_ascii_case(wrong) || cfg!(target_os = "linux") {
            std::fs::remove_file(here.path().join(file)).unwrap();
            assert_found(&here, Severity::Error, wrong, &[&format!("did you mean \"{file}\"")]);
        }
    }
}

#[test]
fn what_loads_and_yet_does_not_work_is_an_error() {
    let button = |action: &str| format!("(kind: Button(on_click: [Do(\"{action}\")]))");
    let framed =
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><image href="data:image/png;base64,AAAA"/></svg>"#;
    for (file, text, words) in [
        ("layouts/credits.ron", &*button("undo"), "\"undo\" belongs to battle.ron"),
        ("layouts/pause.ron", &button("open-chapter"), "belongs to missions.ron"),
        ("layouts/about.ron", &button("end-turn"), "belongs to battle.ron"),
        ("layouts/missions.ron", &button("play-mission"), "`repeat` of \"map.stops\"".replace('`', "\"").as_str()),
        ("layouts/pause.ron", r#"(kind: Text(Value("result.reason")))"#, "belongs to result.ron"),
        ("layouts/credits.ron", r#"(kind: Button(on_click: [Open("settings")]))"#, "game's own screens"),
        ("layouts/credits.ron", "(name: “a”)", ":1:8: this is a curly quote"),
        ("missions/weir.ron", &sample::MISSION.replace("goal: Hold", "goal:\u{A0}Hold"), "no-break space"),
        ("locale/en/more.ftl", "title-quit\u{A0}= Out", ":1:11: this is a no-break space"),
        ("locale/en/more.ftl", "missions-locked = { wins } more", "write \"$wins\""),
        ("locale/more.ftl", "title-quit = Out", "locale/TAG/"),
        ("art/keg.svg", framed, ":1:59: an <image>"),
        ("art/scout.png", "not a picture", "not a usable PNG"),
        ("fonts/brush.ttf", "not a font", "not a usable font"),
        ("layouts/theme.ron", r#"(styles: {"title_button": ()})"#, "did you mean \"title-button\""),
        ("rules/weapons.ron", r#"[(name: "sling", reach: Line(3))]"#, "nothing in brackets"),
        ("locale/en/more.ftl", "weapon-bow-help = { $range }", "no variable \"range\""),
        ("mod.ron", "(nam: \"A\")", "did you mean \"name\""),
    ] {
        let here = sample();
        write(here.path(), file, text);
        assert_found(&here, Severity::Error, file, &[words]);
    }
}

#[test]
fn what_is_only_left_over_is_a_warning_and_check_passes() {
    for (file, text, words) in [
        ("locale/en/more.ftl", "long-forgotten = Words", "nothing uses it"),
        ("missions/spare.ron", &*asset("missions/about-face.ron"), "list it in a campaign"),
        ("layouts/spare.ron", "()", "Open(…)"),
        ("replays/weir.ron", &asset("replays/about-face.ron"), "no longer wins"),
        ("story.ron", &sample::FILES[5].1.replace("scenes: {", "scenes: {\"long-forgotten\": (), "), "never told"),
        (
            "rules/weapons.ron",
            &sample::FILES[4].1.replace(")]", "), (name: \"spare\", reach: Line)]"),
            "this weapon has no name",
        ),
        ("locale/german/a.ftl", "language-own-name = Deutsch", "named by a tag"),
        ("notes.txt", "", "nothing reads this file"),
    ] {
        let here = sample();
        write(here.path(), file, text);
        assert_found(&here, Severity::Warning, file, &[words]);
        let (status, out, _) = run(&here, &["check", "."]);
        assert!(status == 0 && out.starts_with("warning: ") && out.contains("No errors in"), "{out}");
    }
}

#[test]
fn the_command_finds_a_fault_through_a_folder_a_zip_a_file_the_mods_and_the_profile() {
    let here =
        folder(&[("p/progress.ron", "(format: 1, seals: {})"), ("p/mods/a/a/locale/en/a.ftl", "title-paly = Go")]);
    write(here.path(), "a.zip", sample::zip_of(&here.path().join("p/mods/a"), |name| name));
    for path in ["p", "p/mods", "p/mods/a", "p/mods/a/a", "p/mods/a/a/locale", "p/mods/a/a/locale/en/a.ftl", "a.zip"] {
        let (status, _, error) = run(&here, &["check", path]);
        assert!(status == 1 && error.contains("a.ftl:1:1: ") && error.contains("\"title-play\""), "{path}: {error}");
    }
    let (status, _, error) = run(&folder(&[("m/Layouts/Title.ron", "()")]), &["check", "m"]);
    assert!(status == 1 && error.contains("\"layouts/title.ron\""), "{error}");
}

#[test]
fn the_running_game_says_the_same_and_passes_over_a_message_with_a_wrong_variable() {
    let mut game =
        Harness::with_installed(folder(&[("mods/a/locale/en/a.ftl", "missions-seals = { $earnd } of { $total }")]));
    game.until("the fault", |game| game.rect("faults").is_some());
    assert!(game.faults()[0].contains("a.ftl:1:21: there is no variable \"earnd\"; did you mean \"earned\"?"));
    assert_eq!(game.text("seal-count"), crate::harness::seal_count(0));

    game.save("a/locale/en/a.ftl", "left-over = Words");
    game.until("the warning", |game| game.faults().len() == 1 && game.faults()[0].contains("left-over"));
}

#[test]
fn one_slip_in_the_rules_is_one_error() {
    let here = sample();
    write(here.path(), "rules/weapons.ron", sample::FILES[4].1.replace("Lob", "Lobb"));
    assert_eq!(findings(&here).iter().filter(|it| it.severity == Severity::Error).count(), 1);
}

#[test]
fn a_name_that_a_map_has_twice_is_pointed_out() {
    let here = crate::harness::folder(&[(
        "mine/layouts/theme.ron",
        r#"(styles: {"button": (radius: 1), "button": (radius: 2)})"#,
    )]);
    let (status, out, _) = crate::command_line::run(&here, &["check", "mine"]);
    assert!(status == 0 && out.contains("theme.ron:1:34") && out.contains("\"button\" is here twice"), "{out}");
}
