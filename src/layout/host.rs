//! All that layouts take from the app that they are in, and all that they tell it, other than views and actions.

use bevy::prelude::*;
use bevy::text::TextEdit;

use super::{Face, Fit, Layout};

/// How the app turns a layout's names into words, fonts and pictures.
#[derive(Resource, Clone, Copy)]
pub struct Host {
    /// The text of `Tr("key")`.
    pub translate: fn(&World, key: &str) -> String,
    /// One of the theme's faces, at a size in layout pixels.
    pub font: fn(&mut World, &Face, size: f32) -> TextFont,
    /// Has the entity's `ImageNode` show a picture. Gives the picture's own size, once it has loaded.
    pub show_picture: fn(&mut World, Entity, path: &str, Fit) -> Option<Vec2>,
    /// The same for a frame in nine slices, with corners of this size.
    pub show_frame: fn(&mut World, Entity, path: &str, corner: f32),
    /// The layout that `Open("name")` shows.
    pub load_screen: fn(&World, name: &str) -> Handle<Layout>,
}

/// A button's `Play("name")`.
#[derive(Event)]
pub struct PlayRequested(pub String);

/// Has a screen reader say this, if one is [listening](super::is_listening).
#[derive(Message)]
pub struct Speak(pub String);

/// Tells layouts that the [`Host`] would now answer differently.
#[derive(Message)]
pub struct Refresh;

/// The mouse or a finger, in this frame. The app keeps it up to date.
#[derive(Resource, Default, Debug)]
pub struct Pointer {
    /// In logical window pixels; `None` outside the window.
    pub position: Option<Vec2>,
    /// Whether that is new.
    pub moved: bool,
    /// Its button has just gone down.
    pub click: Option<Click>,
    /// The last click is still being held.
    pub is_down: bool,
    /// How many notches the wheel has turned downwards.
    pub wheel: f32,
    /// False once the player has taken to keys or a pad.
    pub is_in_use: bool,
    /// It is not the mouse.
    pub is_finger: bool,
    /// A finger was held here, to ask about it.
    pub is_long_press: bool,
}

/// A press of the pointer's button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// One by itself, or the first half of a double click.
    First,
    /// Just after another, in the same place. It presses no button but the one that the first did.
    Second,
    /// A finger has begun to move across.
    Drag,
    /// A finger has begun to move up or down. In a list it scrolls, and presses nothing.
    Swipe,
}

/// What a key or a pad asks of layouts in this frame. The app fills it in.
#[derive(Resource, Default, Debug)]
pub struct Keys {
    /// What the press means for the focus.
    pub navigation: Option<Navigation>,
    /// The names that the press has in a button's `shortcuts`.
    pub controls: Vec<&'static str>,
    /// The key that activates is down, so the focused button looks pressed.
    pub is_activating: bool,
    /// What the press does to the text field that is being [typed in](super::Typing).
    pub keystrokes: Vec<Keystroke>,
}

/// A press in a text field.
#[derive(Clone, Debug)]
pub enum Keystroke {
    /// It changes the text, or moves the caret.
    Edit(TextEdit),
    /// It ends the typing, and does the field's `on_submit`.
    Submit,
    /// It ends the typing, which submits a field that is given its `text`.
    Leave,
    /// It only ends the typing.
    Cancel,
}

/// A press that works a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigation {
    /// Towards one side, with y down.
    Move(IVec2),
    /// To the next control in the file.
    Next,
    /// To the one before.
    Previous,
    /// Presses the control that has the focus.
    Activate,
    /// Only a button's shortcut answers it.
    Back,
}

/// How much nodes with a `motion` move.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct MotionSettings {
    /// Nothing rises or stamps: it is simply there.
    pub is_still: bool,
    /// How strongly things float, from 0 to 1.
    pub liveliness: f32,
}

/// Something that has just happened on a screen, for the app to make a sound for or to wait on.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// A screen's tree was made. It has no sizes until the next frame.
    Built,
    /// The focus moved.
    Focused,
    /// A button was pressed.
    Clicked,
    /// A button was pressed by [`Navigation::Back`].
    WentBack,
    /// A disabled button was pressed.
    Refused,
    /// A toggle, choice or slider was worked, other than by dragging.
    Adjusted,
    /// A node's `Stamp` landed.
    Stamped,
}
