//! Sprites and numbers described as plain values, so that what is drawn can be a function of state.

use bevy::ecs::system::SystemParam;
use bevy::image::TRANSPARENT_IMAGE_HANDLE;
use bevy::prelude::*;

use super::Framing;
use crate::assets;
use crate::assets::art::{Face, Fit, Fonts, Picture, palette};

/// What is drawn over what. Only badges and arrowheads are above the figures, and those keep clear of faces.
pub mod depth {
    /// The baked picture of the tiles.
    pub const GROUND: f32 = 0.0;
    /// Tints and warnings that cover a whole tile.
    pub const TILES: f32 = 1.0;
    /// Paths and rings, which lie on the ground.
    pub const LINES: f32 = 2.0;
    /// The top edge of the board. Each row further down adds 1.
    pub const FIGURES: f32 = 10.0;
    /// Faint copies, such as of a figure where it will end up.
    pub const GHOSTS: f32 = 30.0;
    /// Arrowheads.
    pub const ARROWS: f32 = 40.0;
    /// Health, orders and the forecast.
    pub const BADGES: f32 = 50.0;
    /// What flies and flashes while a step plays.
    pub const EFFECTS: f32 = 90.0;
}

/// A picture, a text or a line, measured in board units. [`Marks`] draws it.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    content: Content,
    /// Its centre, relative to the entity that it is drawn under.
    pub at: Vec2,
    depth: f32,
    size: Vec2,
    angle: f32,
    tint: Color,
    flipped: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Content {
    Picture(String),
    Text(String),
    Solid,
}

impl Mark {
    /// The SVG at this path among the assets, stretched to `size`.
    pub fn picture(path: &str, at: Vec2, size: impl Into<Vec2>, depth: f32) -> Self {
        Self {
            content: Content::Picture(path.to_owned()),
            at,
            depth,
            size: size.into(),
            angle: 0.0,
            tint: Color::WHITE,
            flipped: false,
        }
    }

    /// Bold, and white until it is tinted. `size` is the font's.
    pub fn text(text: impl ToString, at: Vec2, size: f32, depth: f32) -> Self {
        Self { content: Content::Text(text.to_string()), ..Self::picture("", at, Vec2::splat(size), depth) }
    }

    /// It overruns each end by half its width, so that two meet in a full corner.
    pub fn line(from: Vec2, to: Vec2, width: f32, depth: f32) -> Self {
        let bar = Self::picture("", from.midpoint(to), [from.distance(to) + width, width], depth);
        Self { content: Content::Solid, ..bar }.pointing(to - from)
    }

    /// A line on a wider one of ink, which shows over any ground.
    pub fn outlined_line(from: Vec2, to: Vec2, colour: Color, depth: f32) -> [Self; 2] {
        let ink = palette::INK.with_alpha(colour.alpha());
        [Self::line(from, to, 8.0, depth).tinted(ink), Self::line(from, to, 4.4, depth + 0.05).tinted(colour)]
    }

    /// The upright box that it covers.
    pub fn bounds(&self) -> Rect {
        let along = Vec2::from_angle(self.angle).abs();
        Rect::from_center_size(self.at, along * self.size.x + along.yx() * self.size.y)
    }

    /// Multiplies its colours by `tint`, in place of any earlier tint or fading.
    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Multiplies its opacity by `alpha`.
    pub fn faded(self, alpha: f32) -> Self {
        Self { tint: self.tint.with_alpha(self.tint.alpha() * alpha), ..self }
    }

    /// Pictures are drawn pointing right.
    pub fn pointing(self, heading: Vec2) -> Self {
        Self { angle: heading.to_angle(), ..self }
    }

    /// Mirrors a picture from left to right, if `flipped`.
    pub fn flipped(self, flipped: bool) -> Self {
        Self { flipped, ..self }
    }

    /// The same mark, somewhere else.
    pub fn placed(self, at: Vec2, depth: f32) -> Self {
        Self { at, depth, ..self }
    }
}

/// The entity's children are these, and are redrawn when they change.
#[derive(Component, Default, PartialEq)]
#[require(Transform, Visibility)]
pub struct Marks(pub Vec<Mark>);

#[derive(SystemParam)]
pub(super) struct MarkPainter<'w, 's> {
    pub commands: Commands<'w, 's>,
    server: Res<'w, AssetServer>,
    fonts: Res<'w, Fonts>,
    framings: Query<'w, 's, Ref<'static, Framing>>,
    pub parents: Query<'w, 's, &'static ChildOf>,
}

impl MarkPainter<'_, '_> {
    pub fn draw(&mut self, mark: &Mark, parent: Entity) -> EntityCommands<'_> {
        let transform =
            Transform::from_translation(mark.at.extend(mark.depth)).with_rotation(Quat::from_rotation_z(mark.angle));
        let sprite = Sprite { color: mark.tint, flip_x: mark.flipped, ..blank_sprite(mark.size) };
        let mut entity = self.commands.spawn((transform, ChildOf(parent)));
        match &mark.content {
            Content::Picture(path) => {
                entity.insert((sprite, Picture::new(self.server.load(assets::path(path)), Fit::Stretch)))
            }
            Content::Solid => entity.insert(Sprite::from_color(mark.tint, mark.size)),
            Content::Text(text) => {
                // Set at the size at which it is seen, and shrunk by what the board enlarges, it stays sharp.
                let zoom = self.framings.get(self.parents.root_ancestor(parent)).map_or(1.0, |it| it.zoom);
                let font = self.fonts.font(&Face::Bold, (mark.size.y * zoom).round().max(1.0));
                entity.insert((
                    Text2d::new(text),
                    font,
                    TextColor(mark.tint),
                    transform.with_scale(Vec3::new(1.0 / zoom, 1.0 / zoom, 1.0)),
                ))
            }
        };
        entity
    }
}

pub(super) fn blank_sprite(size: Vec2) -> Sprite {
    Sprite { image: TRANSPARENT_IMAGE_HANDLE, custom_size: Some(size), ..default() }
}

pub(super) fn draw_marks(mut painter: MarkPainter, groups: Query<(Entity, Ref<Marks>)>) {
    let zoomed = painter.framings.iter().any(|framing| framing.is_changed());
    for (group, marks) in groups.iter().filter(|(_, marks)| zoomed || marks.is_changed()) {
        painter.commands.entity(group).despawn_related::<Children>();
        for mark in &marks.0 {
            painter.draw(mark, group);
        }
    }
}
