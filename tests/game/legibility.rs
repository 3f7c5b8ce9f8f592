//! On every screen, in each language and at the least and greatest scale, all text is whole, apart and readable.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use tiger_tally::files::AssetFiles;
use tiger_tally::input::{BattleAction, MenuAction};
use tiger_tally::layout::Screen;
use tiger_tally::locale::Language;
use tiger_tally::locale::Locale;
use tiger_tally::profile::{AnimationSpeed, InterfaceScale};
use tiger_tally::states::GameScene;

use crate::harness::{Harness, content, folder, stored_commands};

/// The lightest part of the night sky that text is laid on.
const SKY: Color = Color::srgb_u8(0x2B, 0x46, 0x54);
/// A line's box is taller than its letters.
const SLACK: f32 = 3.0;

pub fn contrast(a: Color, b: Color) -> f32 {
    let a = a.luminance() + 0.05;
    let b = b.luminance() + 0.05;
    a.max(b) / a.min(b)
}

pub fn faults(game: &mut Harness) -> Vec<String> {
    let world = game.app.world_mut();
    let mut labels = world.query::<(Entity, &Text, &TextColor, &TextLayoutInfo, &ComputedNode)>();
    let world = &*world;
    let window = Rect::new(0.0, 0.0, 1280.0, 720.0);
    let slack = SLACK * world.resource::<UiScale>().0;
    let rect = |it| {
        Rect::from_center_size(
            world.get::<UiGlobalTransform>(it).unwrap().translation,
            world.get::<ComputedNode>(it).unwrap().size,
        )
    };
    let fill = |it| world.get::<BackgroundColor>(it).map(|fill| fill.0.to_linear()).filter(|fill| fill.alpha > 0.0);
    let mut faults = Vec::new();
    let mut placed = Vec::<(Entity, Rect, String)>::new();
    for (label, text, ink, layout, _) in
        labels.iter(world).filter(|(.., layout, node)| !node.is_empty() && !layout.glyphs.is_empty())
    {
        let spans = world
            .get::<Children>(label)
            .into_iter()
            .flatten()
            .filter_map(|&it| world.get::<TextSpan>(it).zip(world.get::<TextColor>(it)));
        let words: String = text.0.clone() + &spans.clone().map(|(span, _)| &*span.0).collect::<String>();
        let lineage: Vec<Entity> =
            std::iter::successors(Some(label), |&it| world.get::<ChildOf>(it).map(ChildOf::parent)).collect();
        let ground = lineage
            .iter()
            .rev()
            .filter_map(|&it| fill(it))
            .fold(SKY.to_linear(), |under, over| under.mix(&over.with_alpha(1.0), over.alpha));
        if spans.map(|(_, ink)| ink).chain([ink]).any(|ink| contrast(ink.0, ground.into()) < 4.5) {
            faults.push(format!("faint: {words}"));
        }

        // What a list holds may run past its ends, but not past its sides.
        let is_list = |&it: &Entity| world.get::<Node>(it).unwrap().overflow.y == OverflowAxis::Scroll;
        let own = rect(label);
        let inside_list = lineage.iter().position(is_list);
        let holder = lineage.iter().position(|&it| fill(it).is_some());
        let bounds = [(holder.map(|index| rect(lineage[index])), holder), (Some(window), None)];
        let spills = bounds.into_iter().any(|(bound, index)| {
            let out = bound.map_or(Vec2::ZERO, |bound| (bound.min - own.min).max(own.max - bound.max));
            let scrolls = inside_list.is_some_and(|list| index.is_none_or(|index| list <= index));
            out.x > 1.0 || (out.y > slack && !scrolls)
        });
        if spills || layout.glyphs.iter().any(|glyph| glyph.position.x > own.width() + 1.0) {
            faults.push(format!("spills: {words}"));
        }

        let seen = world.get::<CalculatedClip>(label).map_or(own, |it| it.clip.intersect(own));
        let is_veil = |&&it: &&Entity| {
            world.get::<Screen>(it).is_some()
                || world.get::<Name>(it).is_some_and(|name| {
                    name.as_str() == "tooltip" && world.get::<tiger_tally::layout::Element>(it).is_none()
                })
                || (fill(it).is_some() && rect(it) == window)
        };
        let sheet = *lineage.iter().find(is_veil).unwrap();
        let overlaps = |(other_sheet, other, _): &&(Entity, Rect, String)| {
            *other_sheet == sheet && other.intersect(seen).size().min_element() > slack
        };
        faults.extend(placed.iter().find(overlaps).map(|(.., other)| format!("overlaps: {words} / {other}")));
        placed.push((sheet, seen, words));
    }
    assert!(placed.len() > 3);
    faults
}

#[test]
fn the_mods_screen_can_be_read() {
    let mut found = Vec::new();
    for (language, percent) in [(Language::english(), 100), (Language::english(), 200), (Language::chinese(), 200)] {
        let profile = folder(&[
            ("mods/A name that goes on and on, as some people’s do/Layouts/Title.ron", "()"),
            ("mods/虎虎虎虎虎虎虎虎虎虎虎虎虎虎虎虎虎虎/locale/en/a.ftl", "title-play = Go\nspare = Spare"),
            ("mods/locale/en/a.ftl", "title-play = Off"),
        ]);
        crate::sample::write_to(&profile.path().join("mods/sample"));
        let mut game = Harness::with_installed(profile);
        game.settings().language = Some(language);
        game.settings().interface_scale = InterfaceScale::try_from(percent).unwrap();
        game.app.world_mut().trigger(tiger_tally::states::MainMenu::Mods);
        game.until("the check", |game| game.values().list("mods").iter().any(|row| !row.list("findings").is_empty()));
        for press in ["S", "D", "S", "S", "A"] {
            game.press(press);
            found.extend(faults(&mut game));
        }
        game.click("help");
        game.until("the help", |game| game.rect("more").is_some());
        game.click("more");
        found.extend(faults(&mut game));
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_workshop_can_be_read() {
    for language in Locale::languages_in(&AssetFiles::default()) {
        let mut game = Harness::in_workshop();
        game.settings().language = Some(language);
        game.frames(4);
        let mut found = faults(&mut game);
        game.click("copy-mission");
        found.extend(faults(&mut game));
        game.click_nth("choice", 5);
        game.arrive_at(tiger_tally::states::Desk::Mission);
        game.click_tile(tiger_tally::rules::Tile::new(5, 2), MouseButton::Left);
        for page in 0..3 {
            game.click_nth("page", page);
            found.extend(faults(&mut game));
        }
        assert_eq!(found, [""; 0]);
    }
}

fn tour(language: Language, percent: u16) {
    let profile =
        folder(&[("progress.ron", "(format: 9)"), ("settings.ron", "(format: 1, keys: {\"jump\": [\"Spase\"]})")]);
    let mut game = Harness::with_profile(profile);
    let mut settings = game.settings();
    settings.language = Some(language);
    settings.animation_speed = AnimationSpeed::Instant;
    settings.interface_scale = InterfaceScale::try_from(percent).unwrap();
    let mut found = Vec::new();
    let mut visit = |game: &mut Harness, presses: &[&str]| {
        game.frames(1);
        found.extend(faults(game));
        for press in presses {
            game.press(press);
            found.extend(faults(game));
        }
    };
    visit(
        &mut game,
        &["Enter", "S", "Enter", "W", "Escape", "S", "S", "Enter", "S", "S", "S", "S", "S", "S", "S", "S", "S"],
    );
    game.click("keys");
    game.rebind(BattleAction::Jump, 0, "J");
    visit(&mut game, &["Enter", "Enter", "Ctrl+Shift+PageDown"]);
    game.rebind(MenuAction::Confirm, 0, "F13");
    visit(&mut game, &["Enter"]);
    game.click("reset-bindings");
    game.click("pad");
    visit(&mut game, &["S", "Enter", "Escape", "Escape"]);
    game.click("play");
    game.plug_in_pad();
    for mission in content().missions() {
        game.arrive_in(GameScene::Battle);
        while game.rect("story").is_some() {
            visit(&mut game, &["Enter"]);
        }
        visit(&mut game, &["H", "H", "Escape"]);
        if ["two-strings", "the-puppeteer", "true-tally"].contains(&&*mission.id.to_string()) {
            visit(
                &mut game,
                &["G", "G", "G", "G", "Escape", "Space", "MouseRight", "pad Start", "pad Start", "E", "E", "R"],
            );
        }
        for act in stored_commands(&mission.id.to_string()) {
            game.command(act);
            visit(&mut game, &[]);
        }
        while game.rect("story").is_some() {
            visit(&mut game, &["Enter"]);
        }
        if mission.id.to_string() == "true-tally" {
            visit(&mut game, &["L", "A", "A", "W", "S", "R", "L"]);
            for act in stored_commands(&mission.id.to_string()) {
                game.command(act);
            }
            game.choose("watch", MenuAction::NextUnit, tiger_tally::input::Family::Keys);
            game.until("the replay", |game| game.rect("viewer").is_some());
            visit(&mut game, &["D", "D", "W", "pad East"]);
            game.until("the result", |game| game.rect("result").is_some());
        }
        game.press("Enter");
    }
    game.arrive_in(GameScene::Main);
    visit(&mut game, &["Escape"]);
    game.click("manual");
    visit(&mut game, &["S"; 62]);
    game.press("Escape");
    game.click("missions");
    for _ in &content().main.chapters {
        visit(&mut game, &["D", "D", "D", "D", "D", "S", "D", "D", "D", "D", "W", "W"]);
        game.choose("chapter", MenuAction::Up, tiger_tally::input::Family::Keys);
        visit(&mut game, &["D", "Enter", "S"]);
    }
    game.press("Escape");
    for button in ["expedition", "feats"] {
        game.click(button);
    }
    visit(&mut game, &["Escape"]);
    for button in ["daily", "type"] {
        game.click(button);
    }
    visit(&mut game, &["7", "Enter"]);
    game.click("set-out");
    for battle in 0..8 {
        if [2, 4, 6, 7].contains(&battle) {
            game.await_scouts();
            visit(&mut game, &[]);
            game.click("route");
            game.until("the deals", |game| game.rect("deal").is_some());
            visit(&mut game, &[]);
            game.settle_choice();
        }
        game.await_scouts();
        visit(&mut game, &[]);
        game.click("guild");
        game.frames(4);
        for slot in ["banner", "weapon", "move", "move"] {
            let last = *game.centres(slot).last().unwrap();
            game.click_at(last, MouseButton::Left);
            visit(&mut game, &[]);
        }
        if game.rect("put-back").is_some() {
            game.press("Escape");
        }
        game.press("Escape");
        game.take_route(battle % 2);
        visit(&mut game, &[]);
        game.win_unaided();
        visit(&mut game, &[]);
        game.back_to_camp();
    }
    visit(&mut game, &["Enter"]);
    found.sort();
    found.dedup();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn english_at_100_percent() {
    tour(Language::english(), 100);
}

#[test]
fn english_at_200_percent() {
    tour(Language::english(), 200);
}

#[test]
fn chinese_at_100_percent() {
    tour(Language::chinese(), 100);
}

#[test]
fn chinese_at_200_percent() {
    tour(Language::chinese(), 200);
}
