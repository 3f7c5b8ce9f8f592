//! Pictures, fonts, looks, text fields, tooltips, and screens of a mod's own.

use bevy::prelude::*;
use tiger_tally::assets::art::{Drawing, Fit};
use tiger_tally::files::AssetFiles;
use tiger_tally::game::layout_compiler;
use tiger_tally::layout::{Circumstances, Theme};
use tiger_tally::states::GameScene;

use crate::harness::{Harness, folder};
use crate::layouts::showing;
use crate::sample;

fn on_the_samples_page() -> Harness {
    let profile = folder(&[]);
    sample::write_to(&profile.path().join("mods/weir"));
    let mut game = Harness::with_installed(profile);
    game.click("about");
    game.until("the page", |game| game.rect("page").is_some());
    game.frames(3);
    game
}

#[test]
fn a_screen_of_a_mods_own_takes_all_input_until_cancel_closes_it_and_can_start_a_mission() {
    let mut game = on_the_samples_page();
    assert_eq!(game.focus(), "name");
    for is_shown in [false, true] {
        game.press("H");
        assert_eq!(game.rect("note").is_some(), is_shown);
    }
    game.press("Escape");
    assert_eq!((game.rect("page"), game.focus()), (None, "about"));
    game.press_all(&["Enter", "S", "S", "Enter"]);
    game.wait_for(GameScene::Battle);
    assert_eq!((game.rect("page"), game.text("mission.name")), (None, "The Weir"));
}

#[test]
fn screens_stack_and_one_can_take_anothers_place_and_one_with_a_fault_does_not_open() {
    let button =
        |name: &str, actions: &str| format!("(name: \"{name}\", kind: Button(text: \"A\", on_click: [{actions}]))");
    let mut game = Harness::with_installed(folder(&[
        ("mods/layouts/title.ron", &button("first", "Open(\"a\")")),
        ("mods/layouts/a.ron", &button("a", "Open(\"b\")")),
        ("mods/layouts/b.ron", &button("b", "Close, Open(\"c\")")),
        ("mods/layouts/c.ron", &button("c", "Open(\"d\")")),
        ("mods/layouts/d.ron", "(nme: 1)"),
    ]));
    for (press, expected) in
        [("Enter", "a"), ("Enter", "b"), ("Enter", "c"), ("Enter", "c"), ("Escape", "a"), ("Escape", "first")]
    {
        game.press(press);
        game.until(expected, |game| game.focus() == expected);
    }
    assert!(game.rect("c").is_none() && game.faults()[0].contains("d.ron:1:2"));
}

#[test]
fn a_text_field_takes_letters_that_are_otherwise_controls_and_its_text_stays_text() {
    let mut game = showing(
        r#"(kind: Menu, children: [
            (name: "field", kind: TextField(value: "a", hint: "Your name", on_submit: [Show("done")])),
            (name: "other", kind: Button(text: "Other")),
            (name: "done", kind: Text(Value("typed.a")), hidden: true),
        ])"#,
    );
    // Room for 200 pixels of text, inside its padding and border.
    let field = game.rect("field").unwrap();
    assert!(game.says("Your name") && field.width() == 224.0 && field.height() < 40.0, "{field:?}");
    game.press("Enter");
    game.type_key(KeyCode::KeyS, "s");
    game.type_text("{ $x }虎é!");
    for (code, key) in [
        (KeyCode::Backspace, bevy::input::keyboard::Key::Backspace),
        (KeyCode::Enter, bevy::input::keyboard::Key::Enter),
    ] {
        game.key_as(code, key.clone(), bevy::input::ButtonState::Pressed);
        game.key_as(code, key, bevy::input::ButtonState::Released);
        game.frames(4);
    }
    assert!(game.focus() == "field" && game.says("s{ $x }虎é") && !game.says("Your name"), "{}", game.text("typed.a"));
    game.press("S");
    assert_eq!(game.focus(), "other");
}

#[test]
fn the_manual_is_searched() {
    let mut game = Harness::at_title();
    for button in ["manual", "search"] {
        game.click(button);
    }
    let all = game.centres("article").len();
    game.type_text("HEALTH");
    game.frames(4);
    assert!((1..all).contains(&game.centres("article").len()));
}

#[test]
fn conditions_nest() {
    let conditions = [
        (r#"All(["version", "play"])"#, true),
        (r#"All(["version", "unsaved"])"#, false),
        (r#"Any(["unsaved", Not(Not("version"))])"#, true),
        (r#"Not(Any(["unsaved", All(["play"])]))"#, false),
    ];
    let nodes: String =
        conditions.iter().enumerate().map(|(index, (when, _))| format!("(name: \"{index}\", when: {when}),")).collect();
    let mut game = showing(&format!("(children: [{nodes}])"));
    for (index, (when, holds)) in conditions.into_iter().enumerate() {
        assert_eq!(game.rect(&index.to_string()).is_some(), holds, "{when}");
    }
}

#[test]
fn a_look_lies_over_the_style_and_under_the_focus() {
    let button = |name| format!(r##"(name: "{name}", kind: Button(text: "A"), look: (fill: "#000001"))"##);
    let mut game = showing(&format!("(kind: Menu, children: [{}, {}])", button("a"), button("b")));
    let fills = ["a", "b"].map(|name| {
        let node = game.elements(move |all| all.named(name)).unwrap();
        game.app.world().get::<BackgroundColor>(node).unwrap().0.to_srgba().to_hex()
    });
    assert_eq!(fills, ["#EBB63E", "#000001"]);
}

#[test]
fn a_tooltip_shows_for_the_pointer_and_the_focus_and_keeps_inside_the_window() {
    const TIP: &str = "A good many words, that are far too long for the small thing which they explain";
    for anchor in ["LeftTop", "RightBottom"] {
        let mut game = showing(&format!(
            r#"(size: (Percent(100), Percent(100)), children: [
                (kind: Button(text: "A"), anchor: Center), (name: "b", kind: Button(text: "B"), anchor: {anchor}, tooltip: {TIP:?}),
            ])"#
        ));
        assert!(!game.says(TIP));
        game.press("Tab");
        game.frames(2);
        assert!(game.says(TIP));
        let button = game.rect("b").unwrap();
        for (position, is_shown) in [(Vec2::new(300.0, 400.0), false), (button.center(), true)] {
            game.point_at(position);
            game.frames(4);
            assert_eq!(game.says(TIP), is_shown);
        }
        let world = game.app.world_mut();
        let (_, node, place) =
            world.query::<(&Text, &ComputedNode, &UiGlobalTransform)>().iter(world).find(|it| it.0.0 == TIP).unwrap();
        let tip = Rect::from_center_size(place.translation, node.size);
        assert!(
            tip.intersect(Rect::new(0.0, 0.0, 1280.0, 720.0)) == tip && tip.intersect(button).is_empty(),
            "{tip:?}"
        );
    }
}

#[test]
fn a_bitmap_is_drawn_at_any_size_and_stands_in_for_an_svg() {
    for format in [image::ImageFormat::Png, image::ImageFormat::Jpeg] {
        let drawing = Drawing::decode("a.png".as_ref(), &sample::bitmap(40, 20, format)).unwrap();
        for side in [8, 200] {
            let image = drawing.rasterise(UVec2::splat(side), Fit::Contain).unwrap();
            let [top, middle] = [0, side / 2].map(|y| image.get_color_at(side / 2, y).unwrap().to_srgba());
            assert!(top.alpha == 0.0 && middle.alpha == 1.0 && (middle.red - 0.78).abs() < 0.02, "{middle:?}");
        }
    }
    let mut game = showing(r#"(name: "a", kind: Image("art/tiger.svg"))"#);
    game.save("b/art/tiger.png", sample::bitmap(33, 21, image::ImageFormat::Png));
    game.until("the bitmap", |game| game.rect("a").is_some_and(|it| it.size() == Vec2::new(33.0, 21.0)));
}

#[test]
fn a_frame_is_sliced_and_fills_its_node() {
    let mut game = on_the_samples_page();
    let page = game.rect("page").unwrap().size();
    let world = game.app.world_mut();
    let mut images = world.query::<(&ImageNode, &ComputedNode)>();
    let sliced = |(image, node): (&ImageNode, &ComputedNode)| match &image.image_mode {
        NodeImageMode::Sliced(slicer) => Some((slicer.border, node.size)),
        _ => None,
    };
    assert_eq!(images.iter(world).filter_map(sliced).collect::<Vec<_>>(), [(BorderRect::all(4.0), page)]);
}

#[test]
fn a_mods_font_is_used_and_followed_and_a_broken_one_gives_way() {
    let mut game = showing(r#"(name: "a", kind: Text("iiiiiiii"), style: "title")"#);
    let mut width = game.rect("a").unwrap().width();
    game.save("fonts/a.ttf", dejavu::sans_mono::regular());
    game.save("layouts/theme.ron", r#"(faces: {Heading: "fonts/a.ttf"})"#);
    game.until("the wide font", |game| game.rect("a").is_some_and(|it| it.width() > 1.5 * width));
    width = game.rect("a").unwrap().width();
    game.save("fonts/a.ttf", dejavu::sans::regular());
    game.until("the narrow font", |game| game.rect("a").is_some_and(|it| it.width() < 0.6 * width));
    game.save("fonts/a.ttf", "not a font");
    game.until("the fault", |game| game.faults().iter().any(|fault| fault.contains("not a usable font")));
    assert!(game.says("iiiiiiii"));
}

#[test]
fn each_control_brings_its_own_ground_and_ink_so_that_it_can_be_read_on_anything() {
    let theme = layout_compiler(AssetFiles::default()).theme().unwrap();
    for name in [Theme::BUTTON, Theme::DIAL, Theme::FIELD, Theme::TIP] {
        for bits in 0..16 {
            let [focus, hover, pressed, disabled] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
            let style =
                theme.style(name).unwrap().when(Circumstances { compact: false, focus, hover, pressed, disabled });
            let (fill, ink) = (style.fill.unwrap(), style.ink.unwrap());
            let [one, other] = [fill, ink].map(|colour| colour.luminance() + 0.05);
            assert!(fill.is_fully_opaque() && one.max(other) / one.min(other) >= 4.5, "{name} {bits}");
        }
    }
}
