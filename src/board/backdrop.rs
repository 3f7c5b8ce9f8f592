//! The landscape behind the board, drawn in four strips so that none of it lies under the ground.

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::marks::blank_sprite;
use super::{Board, Framing, Surrounds, WithLandscape, ground};
use crate::assets;
use crate::assets::art::{Fit, Picture, strips_round};
use crate::layout::HighContrast;

/// In high contrast, so that the board and the panels stand alone.
const DARKENED: Color = Color::srgb(0.3, 0.3, 0.3);

/// It holds the picture, which only its children show.
#[derive(Component)]
pub(super) struct Backdrop;

pub(super) fn spawn(
    add: On<Add, WithLandscape>,
    mut commands: Commands,
    boards: Query<&Board>,
    server: Res<AssetServer>,
) {
    let Ok(board) = boards.get(add.entity) else { return };
    commands.spawn((
        Name::new("backdrop"),
        Backdrop,
        Picture::new(server.load(assets::path(&board.scenery().backdrop)), Fit::Cover),
        blank_sprite(Vec2::ZERO),
        RenderLayers::none(),
        Transform::from_xyz(0.0, 0.0, -100.0),
        Children::spawn(SpawnIter([Vec2::ZERO; 4].into_iter().map(blank_sprite))),
        Surrounds(add.entity),
    ));
}

pub(super) fn fit(
    window: Single<&Window, With<PrimaryWindow>>,
    images: Res<Assets<Image>>,
    contrast: Res<HighContrast>,
    board: Single<(&Board, &Framing, &Visibility), With<WithLandscape>>,
    backdrop: Single<(&mut Sprite, &mut Picture, &Children), With<Backdrop>>,
    mut strips: Query<(&mut Sprite, &mut Transform), Without<Backdrop>>,
) {
    let (mut whole, mut picture, children) = backdrop.into_inner();
    let (board, framing, visibility) = *board;
    if whole.custom_size != Some(window.size()) {
        whole.custom_size = Some(window.size());
        picture.set_changed();
    }
    let pixels = window.physical_size().as_vec2();
    let scale = window.scale_factor();
    let texels = images.get(&whole.image).map_or(Vec2::ONE, Image::size_f32) / pixels.max(Vec2::ONE);
    let ground = ground::solid_part(&board.setup.ground);
    let [one, other] = [ground.min, ground.max].map(|corner| framing.window_position(corner) * scale);
    let hole = if visibility == Visibility::Hidden { Rect::default() } else { Rect::from_corners(one, other) };
    for (child, strip) in children.iter().zip(strips_round(Rect::from_corners(Vec2::ZERO, pixels), hole)) {
        let Ok((mut sprite, mut transform)) = strips.get_mut(child) else { continue };
        sprite.image = whole.image.clone();
        sprite.color = if contrast.0 { DARKENED } else { Color::WHITE };
        sprite.rect = Some(Rect::from_corners(strip.min * texels, strip.max * texels));
        sprite.custom_size = Some(strip.size() / scale);
        let centre = (strip.center() - pixels / 2.0) / scale;
        transform.set_if_neq(Transform::from_xyz(centre.x, -centre.y, 0.0));
    }
}
