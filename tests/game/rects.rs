//! `layout --rects`, held to plain anchor arithmetic.

use bevy::math::{Rect, Vec2};
use proptest::prelude::*;
use tiger_tally::layout::Anchor;

use crate::command_line::objects;
use crate::harness::folder;

#[derive(Clone, Debug)]
struct Node {
    anchor: Anchor,
    offset: (i16, i16),
    /// Each an amount, and whether that is a percentage.
    size: [(u8, bool); 2],
    hidden: bool,
    children: Vec<Node>,
}

fn tree() -> impl Strategy<Value = Node> {
    let node = |children: BoxedStrategy<Vec<Node>>| {
        let side = || (0..150u8, any::<bool>());
        let fields = (0..9usize, (-200..200i16, -200..200i16), [side(), side()], prop::bool::weighted(0.05), children);
        fields.prop_map(|(anchor, offset, size, hidden, children)| Node {
            anchor: Anchor::ALL[anchor],
            offset,
            size,
            hidden,
            children,
        })
    };
    node(Just(Vec::new()).boxed())
        .prop_recursive(5, 60, 4, move |inner| node(prop::collection::vec(inner, 1..5).boxed()))
}

/// Gives the node's RON, and lists where it and each node in it should be.
fn write(node: &Node, parent: Option<Rect>, scale: f32, depth: f32, expected: &mut Vec<(Option<Rect>, f32)>) -> String {
    let Node { anchor, offset, size, hidden, children } = node;
    let rect = parent.filter(|_| !hidden).map(|parent| {
        let side =
            |axis: usize| f32::from(size[axis].0) * if size[axis].1 { parent.size()[axis] / 100.0 } else { scale };
        let size = Vec2::new(side(0), side(1));
        let min =
            parent.min + anchor.point() * (parent.size() - size) + scale * Vec2::new(offset.0.into(), offset.1.into());
        Rect { min, max: min + size }
    });
    let name = expected.len();
    expected.push((rect, depth));
    let [width, height] =
        size.map(|(amount, is_percent)| format!("{}({amount})", if is_percent { "Percent" } else { "Px" }));
    let children: Vec<String> = children.iter().map(|child| write(child, rect, scale, depth + 1.0, expected)).collect();
    format!(
        "(name: \"{name}\", anchor: {anchor:?}, offset: {offset:?}, size: ({width}, {height}), hidden: {hidden}, children: [{}])",
        children.join(",")
    )
}

fn measured(layout: &str, size: &str) -> Vec<Option<Rect>> {
    let rows = objects(&folder(&[("a.ron", layout)]), &["layout", "a.ron", "--rects", "--size", size]);
    let rect = |row: &serde_json::Value| {
        let [x, y, w, h] = ["x", "y", "w", "h"].map(|key| row[key].as_f64().unwrap() as f32);
        (row["visible"] == true).then(|| Rect::new(x, y, x + w, y + h))
    };
    rows.iter().map(rect).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, max_shrink_iters: 40, failure_persistence: None, rng_seed: prop::test_runner::RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn every_node_is_where_its_anchor_says(trees in prop::collection::vec(tree(), 6), width in 400..4000u16, height in 300..2200u16) {
let window = Vec2::new(width.into(), height.into());
let mut expected = Vec::new();
        let root = Node { anchor: Anchor::Center, offset: (0, 0), size: [(100, true); 2], hidden: false, children: trees };
        let scale = (window / Vec2::new(1280.0, 720.0)).min_element();
        let layout = write(&root, Some(Rect::from_corners(Vec2::ZERO, window)), scale, 0.0, &mut expected);
        let measured = measured(&layout, &format!("{width}x{height}"));
        prop_assert_eq!(measured.len(), expected.len());
        for (name, (got, (wanted, depth))) in measured.into_iter().zip(expected).enumerate() {
            let error = got.zip(wanted).map_or(0.0, |(got, wanted)| (got.min - wanted.min).abs().max((got.max - wanted.max).abs()).max_element());
            // Each level is put on a whole pixel, and so is each far edge.
prop_assert!(got.is_some() == wanted.is_some() && error <= 0.5 * depth + 1.0, "{name}: {got:?}, not {wanted:?}");
        }
    }
}

#[test]
fn the_deepest_and_the_largest_layouts_are_laid_out() {
    assert!(measured(&crate::check::nested(48), "1280x720")[0].is_some_and(|leaf| !leaf.is_empty()));
    let cell = |index| format!("(name: \"{index}\", size: (Px(1), Px(1))),");
    let rects =
        measured(&format!("(kind: Menu, children: [{}])", (0..20_000).map(cell).collect::<String>()), "1280x720");
    assert_eq!((rects.len(), rects[19_999]), (20_000, Some(Rect::new(0.0, 19_999.0, 1.0, 20_000.0))));
}
