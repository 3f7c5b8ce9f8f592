//! The common things take few presses: a weapon's own button, and pointing at whom to hit.

use bevy::prelude::*;
use tiger_tally::battle::{AimPreview, Armed};
use tiger_tally::rules::{Command, Direction, Tile};

use crate::harness::Harness;

const NEAR: Tile = Tile { column: 2, row: 0 };

fn two_heroes() -> Harness {
    let units = "(mark: 'H', kind: \"hunter\"), (mark: 'M', kind: \"monk\"),
        (mark: 'a', kind: \"spearman\", opening: Face(East)), (mark: 'b', kind: \"spearman\", opening: Face(East))";
    Harness::on_map(&["H . a .", ". . . b", "M . . ."], units, "Rout")
}

fn commands(game: &Harness) -> Vec<Command> {
    let mut commands: Vec<Command> = game.battle().history().past().map(|step| step.act.command).collect();
    commands.reverse();
    commands
}

#[test]
fn a_weapons_button_selects_its_hero_switches_and_arms() {
    let mut game = two_heroes();
    let hunter = game.aim().selected;
    let [bow, _, _, throw] = game.centres("weapon")[..] else { panic!("each hero has two weapons") };
    game.click_at(throw, MouseButton::Left);
    assert_eq!((commands(&game), game.aim().armed), (vec![Command::SwitchWeapon], Some(Armed::Fire)));
    assert_ne!(game.aim().selected, hunter);

    game.click_at(bow, MouseButton::Left);
    assert_eq!((commands(&game).len(), game.aim().selected, game.aim().armed), (1, hunter, Some(Armed::Fire)));
    game.click_tile(NEAR, MouseButton::Left);
    let rope_dart = game.centres("weapon")[1];
    game.click_at(rope_dart, MouseButton::Left);
    assert_eq!((commands(&game).len(), game.text("callout")), (2, "Already fired this turn"));
}

#[test]
fn with_nothing_armed_pointing_at_an_enemy_previews_the_shot_and_confirming_makes_it() {
    let shot = Command::Fire { direction: Direction::East };
    let previewed =
        |game: &Harness| game.app.world().resource::<AimPreview>().previewed().map(|it| it.step.act.command);
    let mut game = two_heroes();
    game.click_tile(Tile::new(1, 0), MouseButton::Left);
    game.point_at_tile(NEAR);
    assert_eq!(previewed(&game), Some(shot));
    game.click_tile(Tile::new(3, 1), MouseButton::Left);
    assert_eq!(game.text("callout"), "The weapon in hand cannot hit that from here");
    game.click_tile(NEAR, MouseButton::Left);
    assert_eq!(commands(&game)[1..], [shot]);

    for [right, confirm] in [["D", "Enter"], ["pad DPadRight", "pad South"]] {
        let mut game = two_heroes();
        game.plug_in_pad();
        game.press_all(&[right, right]);
        assert_eq!(previewed(&game), Some(shot));
        game.press(confirm);
        assert_eq!(commands(&game), [shot]);
    }
}

#[test]
fn switching_weapon_is_not_counted_in_a_wins_steps() {
    let units = "(mark: 'H', kind: \"hunter\"), (mark: 'a', kind: \"spearman\", health: 1, opening: Face(East))";
    let mut game = Harness::on_map(&["H . a", ". . .", ". . ."], units, "Rout");
    game.press_all(&["K", "K", "J", "D", "J"]);
    game.settle();
    assert_eq!((commands(&game).len(), game.text("result.reason")), (3, "In one step"));
}
