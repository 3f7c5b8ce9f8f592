//! The node named `trail`, on which a screen draws its lines: a chapter's road, an expedition's, or the guild's tree.

use bevy::prelude::*;

use crate::assets::art::{Drawing, Fit, Picture};
use crate::layout::Elements;
use crate::states::{Frame, GameScene};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trail>();
    app.add_systems(Update, find_trail.run_if(in_state(GameScene::Main)).in_set(Frame::Mirror));
}

#[derive(Resource, Default, PartialEq)]
pub(super) struct Trail {
    node: Option<Entity>,
    /// In the layout's pixels.
    pub size: Vec2,
}

fn find_trail(elements: Elements, nodes: Query<&ComputedNode>, mut trail: ResMut<Trail>) {
    let node = elements.named("trail");
    let size = node.and_then(|node| nodes.get(node).ok()).map_or(Vec2::ZERO, |it| it.size * it.inverse_scale_factor);
    trail.set_if_neq(Trail { node, size });
}

/// Shows an SVG on the trail, if there is one.
pub(super) fn draw(
    In(svg): In<String>,
    mut commands: Commands,
    trail: Res<Trail>,
    mut drawings: ResMut<Assets<Drawing>>,
) {
    let Some(node) = trail.node.filter(|_| trail.size.min_element() >= 1.0) else { return };
    match Drawing::parse(&svg) {
        Ok(drawing) => {
            let image = ImageNode::default().with_mode(NodeImageMode::Stretch);
            commands
                .entity(node)
                .try_insert_if_new(image)
                .try_insert(Picture::new(drawings.add(drawing), Fit::Stretch));
        }
        Err(cause) => error!("the trail cannot be drawn: {cause}"),
    }
}

/// An SVG of curves that run from left to right, each with its colour and width. Points are from the middle of the area.
pub(super) fn curves(area: Vec2, curves: impl IntoIterator<Item = (Vec2, Vec2, &'static str, f32)>) -> String {
    let path = |(from, to, colour, width): (Vec2, Vec2, &str, f32)| {
        let middle = from.x.midpoint(to.x);
        format!(
            r#"<path d="M{} {}C{middle} {} {middle} {} {} {}" stroke="{colour}" stroke-width="{width}"/>"#,
            from.x, from.y, from.y, to.y, to.x, to.y
        )
    };
    let paths: String = curves.into_iter().map(path).collect();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}" fill="none" stroke-linecap="round">{paths}</svg>"#,
        -area.x / 2.0,
        -area.y / 2.0,
        area.x,
        area.y
    )
}
