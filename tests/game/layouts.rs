//! The fixed part of the layout format, through the game's real layout pass.

use bevy::prelude::*;
use tiger_tally::files::AssetFiles;

use crate::harness::{Harness, campaign, folder};

fn showing(layout: &str) -> Harness {
    let mods = folder(&[("layouts/title.ron", layout)]);
    Harness::at_title_with(AssetFiles::overridden_by(mods.path()).unwrap())
}

fn rect(x: f32, y: f32, width: f32, height: f32) -> Option<Rect> {
    Some(Rect::new(x, y, x + width, y + height))
}

const PLAIN_TITLE: &str = include_str!("fixtures/plain-title.ron");

#[test]
fn a_layout_of_fixed_fields_only_is_placed_and_scaled() {
    let mut game = showing(PLAIN_TITLE);
    assert_eq!(game.rect("logo"), rect(540.0, 40.0, 200.0, 200.0));
    assert_eq!(game.rect("tiger"), rect(1000.0, 440.0, 240.0, 240.0));
    assert_eq!(game.rect("menu"), rect(500.0, 324.0, 280.0, 192.0));
    assert_eq!(game.rect("less"), rect(500.0, 392.0, 280.0, 56.0));

    game.resize(2560.0, 1080.0);
    assert_eq!(game.rect("tiger"), rect(2140.0, 660.0, 360.0, 360.0));
}

#[test]
fn buttons_show_and_hide_whole_subtrees_on_click_hover_and_exit() {
    let mut game = showing(PLAIN_TITLE);
    assert_eq!((game.rect("drawer"), game.rect("badge"), game.rect("tip")), (None, None, None));
    game.click("more");
    assert_eq!(
        (game.rect("drawer"), game.rect("badge")),
        (rect(0.0, 180.0, 320.0, 360.0), rect(272.0, 180.0, 48.0, 48.0))
    );
    game.click("less");
    assert_eq!(game.rect("badge"), None);

    let quit = game.rect("quit").unwrap().center();
    for (position, shown) in [(quit, true), (Vec2::ZERO, false)] {
        game.point_at(position);
        game.frames(2);
        assert_eq!(game.rect("tip").is_some(), shown);
    }
    game.tap(KeyCode::KeyW);
    game.tap(KeyCode::KeyS);
    assert!(game.rect("tip").is_some_and(|tip| tip.max.y == 696.0 && (tip.center().x - 640.0).abs() <= 0.5));
    game.tap_at_once(&[KeyCode::Enter]);
    game.until("the exit", |game| game.app.should_exit() == Some(AppExit::Success));
}

#[test]
fn every_anchor_puts_its_own_point_on_its_parents() {
    let anchors = [
        "LeftTop",
        "CenterTop",
        "RightTop",
        "LeftCenter",
        "Center",
        "RightCenter",
        "LeftBottom",
        "CenterBottom",
        "RightBottom",
    ];
    // Wider than its parent, which must not change where it goes.
    let children = anchors
        .map(|anchor| format!("(name: \"{anchor}\", anchor: {anchor}, offset: (7, -9), size: (Px(500), Percent(10)))"));
    let mut game =
        showing(&format!("(offset: (100, 50), size: (Px(400), Px(200)), children: [{}])", children.join(",")));
    for (anchor, index) in anchors.into_iter().zip(0u8..) {
        let (across, down) = (f32::from(index % 3) / 2.0, f32::from(index / 3) / 2.0);
        assert_eq!(game.rect(anchor), rect(107.0 - 100.0 * across, 41.0 + 180.0 * down, 500.0, 20.0), "{anchor}");
    }
}

#[test]
fn auto_fits_a_picture_or_a_menus_visible_children_but_not_anchored_ones() {
    let mut game = showing(
        r#"(size: (Percent(100), Percent(100)), children: [
            (name: "picture", kind: Image("art/tally.svg")),
            (name: "scaled", kind: Image("art/marks/tally.svg"), size: (Px(72), Auto)),
            (name: "panel", children: [(size: (Px(50), Px(50)))]),
            (name: "menu", kind: Menu, gap: 10, children: [
                (size: (Px(30), Px(20))), (size: (Px(90), Px(90)), hidden: true), (size: (Px(40), Px(20))),
            ]),
        ])"#,
    );
    let sizes = ["picture", "scaled", "panel", "menu"].map(|name| game.rect(name).unwrap().size().to_array());
    assert_eq!(sizes, [[108.0, 108.0], [72.0, 48.0], [0.0, 0.0], [40.0, 50.0]]);
}

#[test]
fn show_leaves_alone_what_is_hidden_in_its_own_right() {
    let mut game = showing(
        r#"(children: [
            (name: "open", kind: Button(text: "Open", on_click: [Show("outer")]), size: (Px(90), Px(40))),
            (name: "outer", hidden: true, children: [(name: "plain"), (name: "secret", hidden: true)]),
        ])"#,
    );
    game.click("open");
    assert!(game.rect("plain").is_some() && game.rect("secret").is_none());
}

#[test]
fn no_panel_of_the_hud_overlaps_another_or_leaves_the_window() {
    let panels = ["titles", "prompt", "turn", "menu", "left", "right", "hint", "history", "verbs", "end-turn", "board"];
    for mission in campaign().missions() {
        let mut game = Harness::in_mission(&mission.id.0);
        game.resize(960.0, 540.0);
        game.settings().animation_speed = tiger_tally::profile::AnimationSpeed::Instant;
        for command in crate::harness::stored_commands(&mission.id.0) {
            let rects: Vec<(&str, Rect)> = panels.iter().filter_map(|&name| Some((name, game.rect(name)?))).collect();
            for (index, &(name, rect)) in rects.iter().enumerate() {
                assert_eq!(rect.intersect(Rect::new(0.0, 0.0, 960.0, 540.0)), rect, "{name} in {}", mission.id.0);
                let overlapped = rects[..index].iter().find(|(_, other)| !other.intersect(rect).is_empty());
                assert_eq!(overlapped, None, "{name} in {}", mission.id.0);
            }
            game.command(command);
        }
    }
}

#[test]
fn a_part_that_includes_itself_or_is_missing_is_refused_in_place() {
    for (part, expected) in [
        ("(children: [(kind: Part(\"loop\"))])", "layouts/title.ron:1:8: this part includes itself"),
        ("(kind: Part(\"lost\"))", "layouts/parts/loop.ron:1:8: there is no part layouts/parts/lost.ron"),
        ("(kind: Part(\"../title\"))", "layouts/parts/loop.ron:1:8: a part is named by its file"),
    ] {
        let mods = folder(&[("layouts/title.ron", "(kind: Part(\"loop\"))"), ("layouts/parts/loop.ron", part)]);
        let mut game =
            Harness::launch(AssetFiles::overridden_by(mods.path()).unwrap().into_source(), crate::harness::title());
        game.until("the failure", |game| game.rect("failure").is_some());
        assert!(game.text("failure").starts_with(expected), "{}", game.text("failure"));
    }
}
