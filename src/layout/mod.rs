//! RON trees into entity trees: the Composite pattern.
//!
//! Nothing here knows the game. The game publishes [`Values`] for layouts to show, registers
//! actions for their buttons with [`AddLayoutAction`], and spawns a [`Screen`].

mod actions;
mod asset;
mod check;
mod compile;
mod dials;
mod elements;
mod focus;
mod format;
mod geometry;
mod motion;
mod pointer;
mod refresh;
mod screen;
mod scroll;
mod template;
mod text_field;
mod theme;
mod tree;
mod values;
mod vocabulary;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

pub use actions::{AddLayoutAction, Handlers};
pub use asset::{Layout, compile_asset};
pub use compile::{Compiled, compile, is_template, template_names};
pub use dials::Adjustment;
pub use elements::Elements;
pub use focus::Focus;
pub use format::{Anchor, Kind, Length, NodePath, NodeSpec, Words};
pub use pointer::Pointed;
pub use screen::{Layer, Rehearsal, Screen};
pub use text_field::TextField;
pub use theme::Theme;
pub use tree::Element;
pub use values::{Record, Span, Value, Values};
pub use vocabulary::Vocabulary;

use crate::states::{Frame, Vigil};

/// The window that a layout's pixels are those of.
pub const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

/// The value that holds while the window has less room than that.
pub const IS_COMPACT: &str = "window.is-compact";

/// How much larger than designed the player wants the interface.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Magnification(pub f32);

impl Magnification {
    pub fn is_compact(self) -> bool {
        self.0 > 1.0
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Values>().init_resource::<Handlers>().init_resource::<actions::Attention>();
    app.init_resource::<Pointed>().init_resource::<Focus>().insert_resource(Magnification(1.0));
    app.init_asset::<Layout>().init_asset_loader::<asset::LayoutLoader>();
    app.add_systems(
        Update,
        (
            pointer::find_pointed,
            scroll::scroll_by_hand,
            dials::adjust,
            focus::move_focus,
            actions::hover,
            actions::scrub,
            actions::activate,
        )
            .chain()
            .in_set(Frame::Interact),
    );
    app.add_systems(
        Update,
        (
            scale_to_window,
            focus::publish_focused_row,
            actions::attend,
            screen::build_screens,
            (refresh::refresh_screens, Vigil::keep).run_if(refresh::is_stale),
            focus::keep_focus_visible,
            scroll::keep_focus_in_sight,
            scroll::place_bars,
            motion::advance,
            Vigil::keep.run_if(motion::is_entering),
        )
            .chain()
            .in_set(Frame::Present),
    );
}

fn scale_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    magnification: Res<Magnification>,
    mut scale: ResMut<UiScale>,
    mut values: ResMut<Values>,
) {
    values.set(IS_COMPACT, magnification.is_compact());
    let fitted = (window.size() / DESIGN_SIZE).min_element() * magnification.0;
    if fitted > 0.0 && fitted != scale.0 {
        scale.0 = fitted;
    }
}
