//! What layouts ask of the game, and what the game does when they report something.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::assets;
use crate::assets::art::{Drawing, Fonts, Picture};
use crate::assets::layouts::{picture_path, screen_path};
use crate::assets::sound::Play;
use crate::input::Device;
use crate::layout::host::{Feedback, Host, MotionSettings, Refresh};
use crate::layout::{Face, Fit, OpenedBy, Screen, Touched};
use crate::locale::Locale;
use crate::states::{Frame, InputHold, Pace};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Host {
        translate: |world, key| world.resource::<Locale>().text(key),
        font,
        show_picture,
        show_frame,
        load_screen: |world, name| world.resource::<AssetServer>().load(assets::path(&screen_path(name))),
    });
    let is_outdated = resource_changed::<Locale>.or_eager(on_message::<AssetEvent<Drawing>>);
    app.add_systems(
        Update,
        (refresh.run_if(is_outdated), follow_pace, notice_touch, await_opened).in_set(Frame::Describe),
    );
    app.add_observer(make_sound).add_observer(hold_input);
}

fn font(world: &mut World, face: &Face, size: f32) -> TextFont {
    if let Face::File(path) = face {
        Fonts::load(world, path);
    }
    world.resource::<Fonts>().font(face, size)
}

fn show_picture(world: &mut World, node: Entity, path: &str, fit: Fit) -> Option<Vec2> {
    show(world, node, path, |drawing| Picture::new(drawing, fit))
}

fn show_frame(world: &mut World, node: Entity, path: &str, corner: f32) {
    show(world, node, path, |drawing| Picture { corner: Some(corner), ..Picture::new(drawing, Fit::Stretch) });
}

fn show(world: &mut World, node: Entity, path: &str, picture: impl Fn(Handle<Drawing>) -> Picture) -> Option<Vec2> {
    let drawing = world.resource::<AssetServer>().load::<Drawing>(picture_path(path)?);
    let size = world.resource::<Assets<Drawing>>().get(&drawing).map(Drawing::size);
    let picture = picture(drawing);
    if world.get(node) != Some(&picture) {
        world.entity_mut(node).insert(picture);
    }
    size
}

/// A screen that a button opens is loaded only then. One that has a fault, which the banner shows, does not open.
fn await_opened(
    mut commands: Commands,
    opened: Query<(Entity, &Screen), With<OpenedBy>>,
    server: Res<AssetServer>,
    mut hold: ResMut<InputHold>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    for (entity, screen) in &opened {
        let state = server.load_state(&screen.layout);
        if state.is_failed() {
            commands.entity(entity).despawn();
        } else if state.is_loading() {
            hold.for_next_frame();
            redraws.write(RequestRedraw);
        }
    }
}

fn refresh(mut requests: MessageWriter<Refresh>) {
    requests.write(Refresh);
}

fn follow_pace(pace: Res<Pace>, mut motion: ResMut<MotionSettings>) {
    motion.set_if_neq(MotionSettings { is_still: pace.is_instant || pace.is_reduced, liveliness: pace.liveliness });
}

/// Controls stay large once a finger has been used, or they would jump about for a player who also holds a pad.
fn notice_touch(device: Res<Device>, mut touched: ResMut<Touched>) {
    if *device == Device::Touch {
        touched.set_if_neq(Touched(true));
    }
}

fn make_sound(feedback: On<Feedback>, mut sounds: MessageWriter<Play>) {
    let name = match *feedback {
        Feedback::Built => return,
        Feedback::Focused => "focus",
        Feedback::Clicked => "click",
        Feedback::WentBack => "back",
        Feedback::Refused => "refuse",
        Feedback::Adjusted => "adjust",
        Feedback::Stamped => "stamp",
    };
    sounds.write(name.into());
}

/// Most of these change what is on screen, and the next press is meant for what will then be there.
fn hold_input(feedback: On<Feedback>, mut hold: ResMut<InputHold>) {
    if !matches!(*feedback, Feedback::Focused | Feedback::Stamped) {
        hold.for_next_frame();
    }
}
