//! Languages that mods add, their grammar, and keeping them up to date.

use tiger_tally::files::ModChoices;
use tiger_tally::screens::Languages;

use crate::command_line::{objects, run};
use crate::harness::{Harness, folder, write};

const FILES: [(&str, &str); 3] = [
    (
        "mods/a/locale/nl/eender.ftl",
        "language-own-name = Nederlands\ntitle-play = Spelen\ntitle-quit = Stoppen\ntwo-strings = Twee Pezen",
    ),
    ("mods/b/locale/nl-BE/een/twee.ftl", "language-own-name = Vlaams\nbad = { }\ntitle-play = Vooruit"),
    ("mods/b/locale/zh-CN/x.ftl", "title-quit = 走"),
];

#[test]
fn a_mods_language_is_the_systems_falls_back_by_message_and_is_kept_while_its_mod_is_off() {
    let mut game = Harness::with_installed(folder(&FILES));
    game.app.insert_resource(Languages { asked: None, system: vec!["fi".parse().unwrap(), "nl-BE".parse().unwrap()] });
    game.frames(4);
    assert!(["Vooruit", "Stoppen", "Settings"].iter().all(|text| game.says(text)));

    game.click("settings");
    let names = [(); 12].map(|()| {
        game.click("language");
        game.text("language.text").to_owned()
    });
    assert_eq!(
        names,
        [
            "Português (Brasil)",
            "Русский",
            "简体中文",
            "繁體中文",
            "Deutsch",
            "English",
            "Español",
            "Français",
            "日本語",
            "한국어",
            "Nederlands",
            "Vlaams"
        ]
    );

    let mut game = Harness::with_installed(game.close());
    for expected in ["Spelen", "Vooruit"] {
        game.app.world_mut().resource_mut::<ModChoices>().toggle(&tiger_tally::files::ModId("b".into()));
        game.frames(4);
        assert_eq!(game.text("play"), expected);
    }
}

#[test]
fn a_language_that_is_asked_for_lasts_one_run_and_changes_no_setting() {
    let here = folder(&FILES[..1]);
    assert_eq!(
        objects(&here, &["--profile", ".", "missions", "--json", "--language", "nl_NL"])[0]["name"],
        "Twee Pezen"
    );
    assert!(run(&here, &["missions", "--language", "zh-Hans"]).1.contains("教授"));
    assert!(
        run(&here, &["missions", "--language", "fi"])
            .2
            .contains("there are: de, en, es, fr, ja, ko, pt-BR, ru, zh-CN, zh-TW")
    );

    let mut game = Harness::with_installed(here);
    game.settings().language = Some(tiger_tally::locale::Language::english());
    game.app.insert_resource(Languages { asked: Some("nl".parse().unwrap()), system: Vec::new() });
    game.frames(3);
    assert_eq!(game.text("play"), "Spelen");
    assert_eq!(Harness::with_installed(game.close()).text("play"), "Play");
}

#[test]
fn a_name_is_declined_with_its_letter_and_a_message_agrees_with_it() {
    let messages = "language-own-name = Latina
unit-lettered = { $name } { $letter }
unit-monk = Monacha\n    .gender = feminine\n    .object = Monacham
unit-spearman = Hastatus\n    .by = Hastato
forecast-hero-slain = { FORM($hero, \"subject\") } ab { FORM($cause, \"by\") } { GENDER($hero) ->
        [feminine] caesa
       *[other] caesus
    }";
    let mods = folder(&[("locale/la/a.ftl", messages)]);
    let units = "(mark: 'M', kind: \"monk\", health: 1), (mark: 'a', kind: \"spearman\", opening: Fire(North)),
        (mark: 'b', kind: \"spearman\", opening: Face(North))";
    let files = tiger_tally::files::AssetFiles::overridden_by(mods.path()).unwrap();
    let mut game = Harness::on_modded_map(&files, &[". M .", ". a b", ". . ."], units, "Rout");
    game.settings().language = Some("la".parse().unwrap());
    game.frames(3);
    assert_eq!(game.text("forecast.costs"), "Monacha ab Hastato A caesa");
}

#[test]
fn check_tells_what_a_language_lacks_and_which_messages_are_older_than_the_english() {
    let here = folder(&[
        ("m/layouts/title.ron", r#"(children: [(kind: Text(Tr("hello"))), (kind: Text(Tr("bye")))])"#),
        ("m/locale/en/m.ftl", "hello = Hello\nbye = Bye"),
        ("m/locale/de/m.ftl", "hello = Hallo"),
        ("m/locale/la/m.ftl", "language-own-name = Latina\nhello = Salve\nbye = Vale"),
    ]);
    let check = || run(&here, &["check", "m"]).1;
    assert!(check().contains("m/locale/de: this language lacks 1 of the messages of m.ftl: bye\n"), "{}", check());
    assert!(check().contains("messages of battle.ftl") && check().ends_with("No faults in 4 files.\n"));

    run(&here, &["stamp", "m"]);
    write(here.path(), "m/locale/en/m.ftl", "# Only a comment\r\nhello = Hello\r\nbye = Until tomorrow");
    for _ in 0..2 {
        let said = check();
        assert!(
            said.contains("m.ftl:3:1: the English of \"bye\" has changed") && !said.contains("\"hello\""),
            "{said}"
        );
        run(&here, &["stamp", "m"]);
    }
    write(here.path(), "m/locale/la/m.ftl", "language-own-name = Latina\nhello = Salve\nbye = In crastinum");
    assert!(!check().contains("has changed"));
}
