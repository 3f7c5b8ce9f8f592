//! What a battle says is of the future, gives the cause, and is made from the data.

use tiger_tally::files::AssetFiles;

use crate::harness::{Harness, asset, folder};

#[test]
fn a_warning_says_what_would_happen_and_why() {
    let monk = "(mark: 'M', kind: \"monk\", health: 1)";
    for (row, enemy, expected) in [
        ("~ ←M .", "Face(North)", "The Monk would drown"),
        (". !M .", "Face(North)", "The Monk would burn"),
        (". M .", "Fire(North)", "Spearman would fell the Monk"),
    ] {
        let units = format!("{monk}, (mark: 'a', kind: \"spearman\", opening: {enemy})");
        let mut game = Harness::on_map(&[row, ". a .", ". . ."], &units, "Rout");
        assert_eq!(game.text("forecast.costs"), expected);
        game.press("E");
        assert_eq!(game.text("warning"), format!("That would lose the battle. {expected}."));
    }
}

#[test]
fn a_blow_that_a_shield_would_stop_says_so_before_it_is_spent() {
    let units = "(mark: 'M', kind: \"monk\"), (mark: 'a', kind: \"shieldbearer\", opening: Face(West))";
    let mut game = Harness::on_map(&[". M a", ". . .", ". . ."], units, "Rout");
    for presses in [&["D"][..], &["K"], &["ShiftLeft", "D"]] {
        game.press_all(presses);
        assert_eq!(game.text("callout"), "His shield would stop it", "{presses:?}");
    }
}

#[test]
fn an_escape_names_those_who_must_get_out() {
    let units = "(mark: 'H', kind: \"hunter\"), (mark: 'M', kind: \"monk\"), (mark: 'G', kind: \"gunner\"), (mark: 'a', kind: \"hound\")";
    let game = Harness::on_map(&["H M G", ". . a", "> > >"], units, "Escape");
    assert_eq!(game.text("goal"), "Get the Hunter, Monk and Gunner to the way out by turn 3");
}

#[test]
fn help_is_made_from_a_mods_own_numbers_and_forms() {
    let units =
        asset("rules/units.ron").replace("jump: [2]", "jump: [2, 3, 4]").replace("name: \"tiger\"", "name: \"crane\"");
    let mods = folder(&[
        ("rules/units.ron", &units),
        ("locale/en/lore.ftl", "unit-crane = Crane"),
        ("story.ron", "(cast: {}, scenes: {})"),
        ("campaign.ron", r#"[(name: "A", missions: ["mill-race"])]"#),
    ]);
    let units = "(mark: 'H', kind: \"hunter\"), (mark: 'M', kind: \"monk\"), (mark: 'a', kind: \"hound\")";
    let files = AssetFiles::overridden_by(mods.path()).unwrap();
    let mut game = Harness::on_modded_map(&files, &["H M .", ". . .", ". . a"], units, "Rout");
    let about_verb = |game: &mut Harness, index: usize| {
        let button = game.centres("verb")[index];
        game.point_at(button);
        game.frames(3);
        format!("{}: {}", game.values().list("verbs")[index].text("name").unwrap(), game.text("tooltip.text"))
    };
    assert!(about_verb(&mut game, 0).contains("leap 2, 3 or 4 tiles"));
    assert_eq!(
        about_verb(&mut game, 4),
        "Crane: Free, once a turn: become the Crane, with Claws and Roar. Jumps 2 or 3. Cannot seize a tally."
    );
    game.press("Tab");
    assert!(about_verb(&mut game, 0).contains("leap 2, 3 or 4 tiles"));
    assert!(about_verb(&mut game, 4).starts_with("Form: A hero with two forms"));
}
