//! A crowded board can be read: figures face their way, and no mark hides a face or another mark.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use tiger_tally::assets::art::{Limb, Picture, palette};
use tiger_tally::battle::Aim;
use tiger_tally::board::{Figure, Framing, Joint, Marks, Member, TILE, depth};
use tiger_tally::expedition::Fork;
use tiger_tally::files::AssetFiles;
use tiger_tally::layout::Elements;
use tiger_tally::profile::{AnimationSpeed, InterfaceScale};
use tiger_tally::rules::{Act, Tile};

use crate::flaws::contrast;
use crate::generator::offer;
use crate::harness::{Harness, asset, content, folder, stored_commands};

const LARGEST: &str = include_str!("../../src/cli/bench/largest-mission.ron");
/// A limb's sprite has this much empty space round it, in board units.
const LIMB_MARGIN: f32 = 1.8;

/// A picture on the board.
struct Shown {
    path: String,
    /// In board units, though not from the board's origin.
    area: Rect,
    depth: f32,
    opacity: f32,
    /// The centre of its figure's tile, and which limb it is, if it is one.
    limb: Option<(Vec2, Joint)>,
}

fn shown(game: &mut Harness) -> Vec<Shown> {
    let world = game.app.world_mut();
    let zoom = world.query_filtered::<&Transform, With<Framing>>().single(world).unwrap().scale.x;
    let mut sprites = world.query::<(Entity, &Picture, &Sprite, &Anchor, &GlobalTransform, &ChildOf, Option<&Joint>)>();
    let world = &*world;
    let on_board = sprites
        .iter(world)
        .filter(|(.., parent, joint)| joint.is_some() || world.get::<Marks>(parent.parent()).is_some());
    let describe = |(entity, picture, sprite, anchor, transform, _, joint): (
        Entity,
        &Picture,
        &Sprite,
        &Anchor,
        &GlobalTransform,
        &ChildOf,
        Option<&Joint>,
    )| {
        let corner = |part: f32| {
            let local = (part - anchor.0) * sprite.custom_size.unwrap();
            transform.transform_point(local.extend(0.0)).truncate() / zoom
        };
        let mut lineage = std::iter::successors(Some(entity), |&it| world.get::<ChildOf>(it).map(ChildOf::parent));
        let figure = lineage.find(|&it| world.get::<Figure>(it).is_some());
        let centre = figure.map(|it| world.get::<GlobalTransform>(it).unwrap().translation().truncate() / zoom);
        Shown {
            path: picture.drawing.path().unwrap().to_string(),
            area: Rect::from_corners(corner(-0.5), corner(0.5)),
            depth: transform.translation().z,
            opacity: sprite.color.alpha(),
            limb: centre.zip(joint.copied()),
        }
    };
    on_board.map(describe).collect()
}

fn assert_nothing_is_hidden(game: &mut Harness, name: &str) {
    let shown = shown(game);
    let overlap = |a: Rect, b: Rect| a.intersect(b).size().min_element() > 0.01;
    let marks: Vec<&Shown> = shown.iter().filter(|it| it.limb.is_none() && it.depth >= depth::ARROWS).collect();
    let situation = game.battle().situation();
    let is_face = |Joint(id, member)| member == Member::Limb(Limb::Head) && situation.role(id).is_unit();
    let faces: Vec<&Shown> = shown.iter().filter(|it| it.limb.is_some_and(|(_, joint)| is_face(joint))).collect();
    assert!(!marks.is_empty() && !faces.is_empty());
    for (index, mark) in marks.iter().enumerate() {
        for other in &marks[..index] {
            assert!(!overlap(mark.area, other.area), "{name}: {} is over {}", mark.path, other.path);
        }
        for face in &faces {
            let is_covered = overlap(mark.area, face.area.inflate(-LIMB_MARGIN));
            assert!(!is_covered, "{name}: {} {:?} is over {} {:?}", mark.path, mark.area, face.path, face.area);
        }
    }
    for (limb, (centre, _)) in shown.iter().filter_map(|it| Some((it, it.limb?))) {
        let tile = Rect::from_center_size(centre, TILE).inflate(LIMB_MARGIN);
        assert!(tile.union(limb.area) == tile, "{name}: {} leaves its tile", limb.path);
    }
}

/// Before each command, and while it is being aimed.
fn check_along(mut game: Harness, name: &str, line: &[Act]) {
    game.settings().animation_speed = AnimationSpeed::Instant;
    game.settings().reduced_motion = true;
    game.frames(3);
    for &act in line {
        assert_nothing_is_hidden(&mut game, name);
        let mut aim = game.aim();
        aim.suggest(act, game.battle().situation());
        *game.app.world_mut().resource_mut::<Aim>() = aim;
        game.frames(1);
        assert_nothing_is_hidden(&mut game, name);
        game.command(act);
    }
}

#[test]
fn no_mark_is_over_a_face_or_another_mark_in_any_turn_of_any_mission() {
    for mission in content().missions() {
        let name = mission.id.to_string();
        check_along(Harness::in_mission(&name), &name, &stored_commands(&name));
    }
}

#[test]
fn nor_on_generated_boards_or_the_largest_that_there_can_be() {
    for (seed, depth) in (1..=12).zip([5, 6, 7, 8].into_iter().cycle()) {
        let offer = offer(seed, depth, Fork::Right);
        let game = Harness::in_file(&AssetFiles::default(), &offer.mission.to_ron().unwrap());
        check_along(game, &format!("seed {seed}"), &offer.line);
    }
    check_along(Harness::in_file(&AssetFiles::default(), LARGEST), "largest", &[Act::END_TURN; 2]);
}

fn figures_of(game: &mut Harness, kind: &str) -> Vec<String> {
    let mut paths: Vec<String> = shown(game).into_iter().filter(|it| it.limb.is_some()).map(|it| it.path).collect();
    paths.retain(|path| path.contains(kind));
    paths.sort();
    paths.dedup();
    paths
}

#[test]
fn a_figure_shows_its_side_front_or_back_unless_a_mod_has_one_picture_for_it() {
    let map = ["H . . .", ". . . .", ". a b c"];
    let units = "(mark: 'H', kind: \"monk\"), (mark: 'a', kind: \"shieldbearer\", opening: Face(North)),
        (mark: 'b', kind: \"shieldbearer\", opening: Face(South)), (mark: 'c', kind: \"shieldbearer\", opening: Face(West))";
    let mut game = Harness::on_map(&map, units, "Rout");
    assert_eq!(figures_of(&mut game, "shield"), ["art/shield-back.svg", "art/shield-front.svg", "art/shield-side.svg"]);

    let mods =
        folder(&[("art/shield.svg", &asset("art/monk.svg")), ("art/shield-back.svg", &asset("art/monk-back.svg"))]);
    let mut game = Harness::on_modded_map(&AssetFiles::overridden_by(mods.path()).unwrap(), &map, units, "Rout");
    assert_eq!(figures_of(&mut game, "shield"), ["art/shield-back.svg", "art/shield.svg"]);
}

#[test]
fn every_unit_has_all_three_pictures() {
    let definitions = content().definitions;
    for form in definitions.kinds().filter(|(_, kind)| kind.role.is_unit()).flat_map(|(_, kind)| &kind.forms) {
        for ending in ["-side.svg", "-front.svg", "-back.svg"] {
            assert!(AssetFiles::default().has(&form.figure.replace(".svg", ending)), "{} lacks {ending}", form.name);
        }
    }
}

/// Where each is, and whether all of it is in view.
fn chain_rows(elements: &Elements) -> Vec<(Rect, bool)> {
    let panel = elements.named("orders").or(elements.named("chain")).unwrap();
    let rows = elements.all_under(panel).filter(|(_, it)| it.spec().name.as_deref() == Some("chain-row"));
    rows.map(|(row, _)| (elements.rect(row).unwrap(), elements.seen(row) == elements.rect(row))).collect()
}

#[test]
fn pointing_at_an_enemy_or_his_row_shows_his_order_alone() {
    let mut game = Harness::in_mission("reed-ford");
    let in_full = |game: &mut Harness| {
        let dangers: Vec<Shown> = shown(game).into_iter().filter(|it| it.path.ends_with("danger.svg")).collect();
        (dangers.iter().filter(|it| it.opacity == 1.0).count(), dangers.len())
    };
    assert_eq!(in_full(&mut game), (3, 3));
    game.point_at_tile(Tile::new(5, 6));
    assert_eq!((in_full(&mut game), game.text("tooltip.title")), ((1, 3), "Crossbow\u{A0}A"));
    game.point_at_tile(Tile::new(7, 5));
    assert_eq!(in_full(&mut game), (3, 3));
    let (row, _) = *game.elements(chain_rows).last().unwrap();
    game.point_at(row.center());
    game.frames(3);
    assert_eq!((in_full(&mut game), game.text("tooltip.title")), ((1, 3), "Crossbow\u{A0}C"));
}

#[test]
fn the_board_and_every_order_are_in_view_at_any_scale() {
    let mut game = Harness::in_file(&AssetFiles::default(), LARGEST);
    let orders = game.battle().position().standing().filter(|(_, piece)| piece.order.is_some()).count();
    let enemies = game.battle().situation().enemies().count();
    assert_eq!(game.text("chain.more"), format!("{} more with no order", enemies - orders));
    assert!(game.rect("board").unwrap().size().element_product() >= 0.45 * 1280.0 * 720.0);

    for percent in [100, 150, 200] {
        game.settings().interface_scale = InterfaceScale::try_from(percent).unwrap();
        game.frames(4);
        let in_view = game.elements(chain_rows).into_iter().filter(|&(_, is_in_view)| is_in_view).count();
        assert_eq!(in_view, orders, "at {percent}%");
        assert!(game.rect("board").unwrap().size().min_element() > 480.0, "at {percent}%");
    }
}

/// Each is a bright line on a wider one of ink.
#[test]
fn every_highlight_stands_out_from_every_ground() {
    for scenery in content().looks.landscapes() {
        let it = scenery.colours;
        for ground in [it.land, it.patches, it.road, it.deeps, it.shallows, it.ice, it.reeds] {
            for line in [palette::MINT, palette::AMBER, palette::LILAC, palette::PAPER] {
                let best = contrast(line, ground.0.into()).max(contrast(palette::INK, ground.0.into()));
                assert!(best >= 3.0, "{line:?} on {ground} in {}: {best}", scenery.name);
            }
        }
    }
}
