//! The layout language, through the game's real layout pass.

use bevy::prelude::*;
use tiger_tally::files::AssetFiles;

use crate::harness::{Harness, content, folder};

pub fn showing(layout: &str) -> Harness {
    Harness::with_installed(folder(&[("mods/layouts/title.ron", layout)]))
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
        let across = f32::from(index % 3) / 2.0;
        let down = f32::from(index / 3) / 2.0;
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
    for mission in content().missions() {
        let mut game = Harness::in_mission(&mission.id.to_string());
        game.resize(960.0, 540.0);
        game.settings().animation_speed = tiger_tally::profile::AnimationSpeed::Instant;
        for act in crate::harness::stored_commands(&mission.id.to_string()) {
            let rects: Vec<(&str, Rect)> = panels.iter().filter_map(|&name| Some((name, game.rect(name)?))).collect();
            for (index, &(name, rect)) in rects.iter().enumerate() {
                assert_eq!(rect.intersect(Rect::new(0.0, 0.0, 960.0, 540.0)), rect, "{name} in {}", mission.id);
                let overlapped = rects[..index].iter().find(|(_, other)| !other.intersect(rect).is_empty());
                assert_eq!(overlapped, None, "{name} in {}", mission.id);
            }
            game.command(act);
        }
    }
}

#[test]
fn templates_take_arguments_and_children_and_buttons_add_and_remove_them() {
    let mods = folder(&[
        (
            "layouts/templates/note.ron",
            r#"(params: {"id": "plain"}, name: "note", kind: Row, size: (Auto, Px(40)), children: [
            (name: "close-{id}", kind: Button(on_click: [Remove("note")]), size: (Px(40), Px(40))), (kind: Slot),
        ])"#,
        ),
        (
            "layouts/title.ron",
            r#"(name: "notes", kind: Menu, align: Start, children: [
            (name: "more", kind: Button(on_click: [Add(template: "note", under: "notes", with: {"id": "new"})]), size: (Px(90), Px(40))),
            (name: "renamed", kind: Template("note"), size: (Auto, Px(60)), children: [(name: "guest", size: (Px(10), Px(10)))]),
        ])"#,
        ),
    ]);
    let mut game = Harness::at_title_with(AssetFiles::overridden_by(mods.path()).unwrap());
    assert_eq!(game.rect("guest"), rect(40.0, 65.0, 10.0, 10.0));
    game.press_all(&["Enter", "Enter"]);
    assert_eq!((game.rect("close-new"), game.rect("notes").unwrap().height()), (rect(0.0, 100.0, 40.0, 40.0), 180.0));
    game.click("close-plain");
    assert_eq!((game.rect("guest"), game.rect("notes").unwrap().height()), (None, 120.0));
}

#[test]
fn a_grid_has_equal_columns() {
    let cells: String = (0..4).map(|cell| format!("(name: \"{cell}\", size: (Auto, Px(20))),")).collect();
    let mut game = showing(&format!("(kind: Grid(3), size: (Px(320), Auto), gap: 10, children: [{cells}])"));
    assert_eq!((game.rect("2"), game.rect("3")), (rect(220.0, 0.0, 100.0, 20.0), rect(0.0, 30.0, 100.0, 20.0)));
}

#[test]
fn a_button_looks_focused_hovered_pressed_or_disabled_and_a_disabled_one_does_nothing() {
    let mods = folder(&[
        (
            "layouts/theme.ron",
            r##"(styles: {"button": (fill: "#000001", focus: (fill: "#000002"), hover: (fill: "#000003"), pressed: (fill: "#000004"), disabled: (fill: "#000005"))})"##,
        ),
        (
            "layouts/title.ron",
            r#"(kind: Menu, children: [
            (name: "a", kind: Button(text: "A")), (name: "b", kind: Button(text: "B")),
            (name: "c", kind: Button(text: "C", on_click: [Hide("a")]), enabled: "can-undo"),
        ])"#,
        ),
    ]);
    let mut game = Harness::at_title_with(AssetFiles::overridden_by(mods.path()).unwrap());
    let looks = |game: &mut Harness| {
        game.frames(3);
        ["a", "b", "c"].map(|name| {
            let button = game.elements(move |all| all.named(name)).unwrap();
            game.app.world().get::<BackgroundColor>(button).unwrap().0.to_srgba().to_u8_array()[2]
        })
    };
    assert_eq!(looks(&mut game), [2, 1, 5]);
    let second = game.rect("b").unwrap().center();
    game.point_at(second);
    assert_eq!(looks(&mut game), [1, 3, 5]);
    game.mouse(MouseButton::Left, bevy::input::ButtonState::Pressed);
    assert_eq!(looks(&mut game), [1, 4, 5]);
    game.click("c");
    assert!(game.rect("a").is_some());
}

#[test]
fn a_screen_that_has_not_changed_makes_and_touches_no_node() {
    let mut game = Harness::in_mission("reed-ford");
    game.settle();
    let touched = game.app.world_mut().register_system(
        |nodes: Query<(), Or<(Changed<Node>, Changed<Text>, Changed<BackgroundColor>)>>| nodes.count(),
    );
    assert!(game.app.world_mut().run_system(touched).unwrap() > 100);
    game.app.world_mut().write_message(tiger_tally::layout::host::Refresh);
    game.frames(5);
    assert_eq!(game.app.world_mut().run_system(touched).unwrap(), 0);
}

#[test]
fn a_players_text_is_shown_as_it_is() {
    let said = "{ $fire } {id} <b>&amp;";
    let mut game = showing(&format!("(params: {{\"a\": \"b\"}}, kind: Text({said:?}))"));
    assert!(game.app.world_mut().query::<&Text>().iter(game.app.world()).any(|text| text.0 == said));
}
