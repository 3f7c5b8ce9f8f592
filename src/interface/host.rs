//! What layouts ask of the game, and what the game does when they report something.

use bevy::prelude::*;

use crate::assets::art::{Drawing, Fonts, Picture};
use crate::assets::layouts::picture_path;
use crate::assets::sound::Play;
use crate::layout::Fit;
use crate::layout::host::{Feedback, Host, MotionSettings, Refresh};
use crate::locale::Locale;
use crate::states::{Frame, InputHold, Pace};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Host {
        translate: |world, key| world.resource::<Locale>().text(key),
        font: |world, face, size| world.resource::<Fonts>().font(face, size),
        show_picture,
    });
    let is_outdated = resource_changed::<Locale>.or_eager(on_message::<AssetEvent<Drawing>>);
    app.add_systems(Update, (refresh.run_if(is_outdated), follow_pace).in_set(Frame::Describe));
    app.add_observer(make_sound).add_observer(hold_input);
}

fn show_picture(world: &mut World, node: Entity, path: &str, fit: Fit) -> Option<Vec2> {
    let drawing = world.resource::<AssetServer>().load::<Drawing>(picture_path(path)?);
    let size = world.resource::<Assets<Drawing>>().get(&drawing).map(Drawing::size);
    let picture = Picture::new(drawing, fit);
    if world.get(node) != Some(&picture) {
        world.entity_mut(node).insert(picture);
    }
    size
}

fn refresh(mut requests: MessageWriter<Refresh>) {
    requests.write(Refresh);
}

fn follow_pace(pace: Res<Pace>, mut motion: ResMut<MotionSettings>) {
    motion.set_if_neq(MotionSettings { is_still: pace.is_instant || pace.is_reduced, liveliness: pace.liveliness });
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
