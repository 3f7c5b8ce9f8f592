//! What is wrong with the text and the controls that are on screen now.

use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, TextLayoutInfo};
use tiger_tally::layout::{FINGER, Kind, Screen};

use crate::harness::Harness;

/// The lightest part of the night sky that text is laid on.
const SKY: Color = Color::srgb_u8(0x2B, 0x46, 0x54);
/// A line's box is taller than its letters.
const SLACK: f32 = 3.0;

pub fn contrast(a: Color, b: Color) -> f32 {
    let a = a.luminance() + 0.05;
    let b = b.luminance() + 0.05;
    a.max(b) / a.min(b)
}

/// Every label that can be seen.
pub fn labels(game: &mut Harness) -> Vec<String> {
    let world = game.app.world_mut();
    let mut labels = world.query_filtered::<(Entity, &ComputedNode), With<Text>>();
    labels.iter(world).filter(|(_, node)| !node.is_empty()).map(|(label, _)| words_of(label, world)).collect()
}

fn words_of(label: Entity, world: &World) -> String {
    let spans = world.get::<Children>(label).into_iter().flatten().filter_map(|&it| world.get::<TextSpan>(it));
    spans.fold(world.get::<Text>(label).unwrap().0.clone(), |words, span| words + span)
}

/// In a script that has spaces. A path or a code may be broken anywhere.
fn breaks_a_word(words: &str, block: &ComputedTextBlock, width: f32) -> bool {
    // Bevy leaves it as it was for the last width that it tried.
    let mut layout = block.buffer().clone();
    layout.break_all_lines(Some(width));
    let is_letter = |it: Option<char>| it.is_some_and(|it| it.is_alphabetic() && it < '\u{1100}');
    let mut ends = layout.lines().filter_map(|line| words.split_at_checked(line.text_range().end));
    !words.contains('/')
        && ends.any(|(before, after)| is_letter(before.chars().last()) && is_letter(after.chars().next()))
}

pub fn faults(game: &mut Harness) -> Vec<String> {
    let least_contrast = if game.settings().high_contrast { 7.0 } else { 4.5 };
    let window = Rect::from_corners(Vec2::ZERO, game.app.world().get::<Window>(game.window).unwrap().size());
    let world = game.app.world_mut();
    let mut labels =
        world.query_filtered::<(Entity, &ComputedTextBlock, &TextColor, &TextLayoutInfo, &ComputedNode), With<Text>>();
    let world = &*world;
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
    for (label, block, ink, layout, node) in
        labels.iter(world).filter(|(.., layout, node)| !node.is_empty() && !layout.glyphs.is_empty())
    {
        let spans = world
            .get::<Children>(label)
            .into_iter()
            .flatten()
            .filter_map(|&it| world.get::<TextSpan>(it).zip(world.get::<TextColor>(it)));
        let words = words_of(label, world);
        if layout.glyphs.iter().any(|glyph| glyph.line_index > 0)
            && breaks_a_word(&words, block, node.content_box().width())
        {
            faults.push(format!("broken: {words}"));
        }
        let lineage: Vec<Entity> =
            std::iter::successors(Some(label), |&it| world.get::<ChildOf>(it).map(ChildOf::parent)).collect();
        let ground = lineage
            .iter()
            .rev()
            .filter_map(|&it| fill(it))
            .fold(SKY.to_linear(), |under, over| under.mix(&over.with_alpha(1.0), over.alpha));
        if spans.map(|(_, ink)| ink).chain([ink]).any(|ink| contrast(ink.0, ground.into()) < least_contrast) {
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

/// Each control that a finger could miss, and each text that is too small for a handheld.
pub fn too_small(game: &mut Harness) -> Vec<String> {
    /// Valve's advice for the Steam Deck's 1280×800.
    const LEAST_TEXT: f32 = 12.0;
    let mut faults = game.elements(|all| {
        let spec = |it| all.get(it).unwrap().spec();
        let name = |it| spec(it).name.clone().unwrap_or_default();
        let scrubs = |it| matches!(spec(it).kind, Kind::Button { scrubs: true, .. });
        let controls = all.controls();
        let mut faults = Vec::new();
        for (index, &control) in controls.iter().enumerate() {
            let size = all.rect(control).unwrap().size();
            if size.y < FINGER - 1.0 || (size.x < FINGER - 1.0 && !scrubs(control)) {
                faults.push(format!("small: {} {size}", name(control)));
            }
            let Some(seen) = all.seen(control) else { continue };
            if !Rect::new(-1.0, -1.0, 1281.0, 801.0).contains(seen.max) || seen.min.min_element() < -1.0 {
                faults.push(format!("outside: {}", name(control)));
            }
            let apart = controls[..index].iter().filter(|&&other| all.lineage(control).all(|outer| outer != other));
            for &other in apart.filter(|&&other| !(scrubs(other) && scrubs(control))) {
                if all.seen(other).is_some_and(|it| it.intersect(seen).size().min_element() > 1.5) {
                    faults.push(format!("covers: {} / {}", name(control), name(other)));
                }
            }
        }
        faults
    });
    let world = game.app.world_mut();
    for (text, font, node) in world.query::<(&Text, &TextFont, &ComputedNode)>().iter(world) {
        if !node.is_empty() && matches!(font.font_size, FontSize::Px(size) if size < LEAST_TEXT) {
            faults.push(format!("tiny: {}", text.0));
        }
    }
    faults
}
