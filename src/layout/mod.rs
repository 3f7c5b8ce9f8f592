//! RON trees into entity trees: the Composite pattern. It imports nothing of the game.
//!
//! Its host spawns a [`Screen`] with a view model beside it, and observes the screen's actions; [`LayoutApp`]
//! introduces those types. All else that it needs, such as pictures and input, is in [`host`].

mod action;
mod buttons;
mod check;
mod compile;
mod condition;
mod dials;
mod elements;
mod focus;
mod format;
mod geometry;
pub mod host;
mod memo;
mod mentions;
mod motion;
mod opening;
mod paint;
mod pointer;
mod reader;
mod reflection;
mod refresh;
mod register;
mod scopes;
mod screen;
mod scroll;
mod style;
mod template;
mod theme;
mod tooltip;
mod tree;
mod typing;
mod values;
mod vocabulary;

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RequestRedraw};

pub use check::Strictness;
pub use compile::{Layout, Library, MAX_NODES, compile, is_template, recompile};
pub use dials::{Adjusted, Adjustment, Dial};
pub use elements::Elements;
pub use focus::Focus;
pub use format::{Anchor, Fit, Kind, Length, NodeId, NodePath, NodeSpec, Source, Words};
pub use memo::Memo;
pub use mentions::Mentions;
pub use opening::OpenedBy;
pub use pointer::Pointed;
pub use reader::is_listening;
pub use register::{ForLayout, LayoutApp};
pub use scopes::Scopes;
pub use screen::{Layer, SampleValues, Screen};
pub use style::{Circumstances, Face, Style};
pub use theme::Theme;
pub use tree::Element;
pub use typing::Typing;
pub use values::{Record, Span, Value, Values};
pub use vocabulary::Vocabulary;

/// The window that a layout's pixels are those of.
pub const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

/// The value that holds while the window has less room than that.
pub const IS_COMPACT: &str = "window.is-compact";

/// The value that holds while every control is at least a [`FINGER`] across.
pub const IS_TOUCHED: &str = "window.is-touched";

/// In the pixels of a window of the design size, whatever the magnification.
pub const FINGER: f32 = 44.0;

/// The list that has just the row which the focus is in.
const FOCUSED: &str = "focused";

/// How much larger than designed the player wants the interface.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Magnification(pub f32);

impl Magnification {
    /// Whether layouts have less room than they were designed for.
    pub fn is_compact(self) -> bool {
        self.0 > 1.0
    }
}

/// Whether controls are made big enough for a finger.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub struct Touched(pub bool);

/// Whether the theme's `high_contrast` is laid over it.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub struct HighContrast(pub bool);

/// The parts of `Update` that layouts take, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LayoutSystems {
    /// Finds what the pointer is over.
    Point,
    /// Acts on [`host::Pointer`] and [`host::Keys`].
    Interact,
    /// Shows what the view models say.
    Present,
}

/// Shows every [`Screen`]. The app also needs a [`host::Host`].
pub fn plugin(app: &mut App) {
    app.init_asset::<Layout>().add_message::<host::Refresh>();
    app.init_resource::<host::Pointer>().init_resource::<host::Keys>().init_resource::<host::MotionSettings>();
    app.init_resource::<Values>().init_resource::<register::Senders>().insert_resource(Magnification(1.0));
    app.init_resource::<Pointed>().init_resource::<pointer::Clicked>();
    app.init_resource::<Focus>().init_resource::<buttons::Attention>();
    app.init_resource::<refresh::Era>().init_resource::<Typing>();
    app.init_resource::<Touched>().init_resource::<HighContrast>().add_plugins(reader::plugin);
    app.configure_sets(Update, (LayoutSystems::Point, LayoutSystems::Interact, LayoutSystems::Present).chain());
    app.add_systems(Update, pointer::find_pointed.in_set(LayoutSystems::Point));
    app.add_systems(
        Update,
        (
            pointer::find_clicked,
            typing::publish,
            typing::begin_or_end,
            typing::place_caret,
            scroll::scroll_by_hand,
            scroll::scroll_by_finger,
            dials::adjust,
            focus::move_focus,
            buttons::hover,
            buttons::scrub,
            buttons::activate,
            opening::close_on_back,
            forget_press,
        )
            .chain()
            .in_set(LayoutSystems::Interact),
    );
    app.add_systems(
        Update,
        (
            scale_to_window,
            ask_refresh.run_if(resource_changed::<HighContrast>.or_eager(resource_changed::<Magnification>)),
            typing::withdraw.run_if(any_component_removed::<typing::Publishes>),
            typing::show_caret.run_if(resource_changed::<Typing>),
            focus::publish_focused_row,
            buttons::update_attention,
            refresh::begin_era.run_if(on_message::<host::Refresh>),
            screen::build_screens,
            (refresh::refresh_screens, request_redraw).run_if(refresh::is_stale),
            focus::keep_focus_visible,
            scroll::keep_focus_in_sight,
            scroll::place_bars,
            motion::advance,
            request_redraw.run_if(motion::is_entering),
        )
            .chain()
            .in_set(LayoutSystems::Present),
    );
}

fn forget_press(mut keys: ResMut<host::Keys>) {
    keys.navigation = None;
    keys.keystrokes.clear();
    keys.controls.clear();
}

fn ask_refresh(mut requests: MessageWriter<host::Refresh>) {
    requests.write(host::Refresh);
}

fn request_redraw(mut redraws: MessageWriter<RequestRedraw>) {
    redraws.write(RequestRedraw);
}

fn scale_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    magnification: Res<Magnification>,
    touched: Res<Touched>,
    mut scale: ResMut<UiScale>,
    mut values: ResMut<Values>,
) {
    values.set(IS_COMPACT, Value::Flag(magnification.is_compact()));
    values.set(IS_TOUCHED, Value::Flag(touched.0));
    let fitted = (window.size() / DESIGN_SIZE).min_element() * magnification.0;
    if fitted > 0.0 && fitted != scale.0 {
        scale.0 = fitted;
    }
}
