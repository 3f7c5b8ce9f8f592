//! Languages that mods add.

use tiger_tally::files::ModChoices;
use tiger_tally::screens::Languages;

use crate::command_line::{objects, run};
use crate::harness::{Harness, folder};

const FILES: [(&str, &str); 3] = [
    (
        "mods/a/locale/pt/qualquer.ftl",
        "language-own-name = Português\ntitle-play = Jogar\ntitle-quit = Sair\ntwo-strings = Duas Cordas",
    ),
    ("mods/b/locale/pt-BR/um/dois.ftl", "language-own-name = Brasileiro\nbad = { }\ntitle-play = Bora"),
    ("mods/b/locale/zh-CN/x.ftl", "title-quit = 走"),
];

#[test]
fn a_mods_language_is_the_systems_falls_back_by_message_and_is_kept_while_its_mod_is_off() {
    let mut game = Harness::with_installed(folder(&FILES));
    game.app.insert_resource(Languages { asked: None, system: vec!["de".parse().unwrap(), "pt-BR".parse().unwrap()] });
    game.frames(4);
    assert!(["Bora", "Sair", "Settings"].iter().all(|text| game.says(text)));

    game.click("settings");
    let names = [(); 4].map(|()| {
        game.click("language");
        game.text("language.text").to_owned()
    });
    assert_eq!(names, ["简体中文", "English", "Português", "Brasileiro"]);

    let mut game = Harness::with_installed(game.close());
    for expected in ["Jogar", "Bora"] {
        game.app.world_mut().resource_mut::<ModChoices>().toggle(&tiger_tally::files::ModId("b".into()));
        game.frames(4);
        assert_eq!(game.text("play"), expected);
    }
}

#[test]
fn a_language_that_is_asked_for_lasts_one_run_and_changes_no_setting() {
    let here = folder(&FILES[..1]);
    assert_eq!(
        objects(&here, &["--profile", ".", "missions", "--json", "--language", "pt_PT"])[0]["name"],
        "Duas Cordas"
    );
    assert!(run(&here, &["missions", "--language", "zh-Hans"]).1.contains("教授"));
    assert!(run(&here, &["missions", "--language", "fr"]).2.contains("there are: en, zh-CN"));

    let mut game = Harness::with_installed(here);
    game.settings().language = Some(tiger_tally::locale::Language::english());
    game.app.insert_resource(Languages { asked: Some("pt".parse().unwrap()), system: Vec::new() });
    game.frames(3);
    assert_eq!(game.text("play"), "Jogar");
    assert_eq!(Harness::with_installed(game.close()).text("play"), "Play");
}
