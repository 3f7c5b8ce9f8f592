//! The layout file, as it is written.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::math::Vec2;
use bevy::reflect::Reflect;
use serde::{Deserialize, Deserializer};

use super::action::{ButtonAction, Trigger};
use super::condition::Condition;
use super::style::Style;
use crate::files::string_or_form;

/// A node's place in its file: which child, of which child, of the root.
pub type NodePath = Vec<usize>;

/// What an editor knows a node by, wherever it is moved to by edits of others.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(pub u64);

/// How the name of a text field's value begins.
pub const TYPED: &str = "typed.";

/// A template's parameters, by name.
pub type Arguments = BTreeMap<String, String>;

/// What every node has. What only some have is in its [`Kind`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default, rename = "Node")]
pub struct NodeSpec {
    /// What actions and tools call it. It is used once in a file.
    pub name: Option<String>,
    /// A panel, if the file does not say.
    pub kind: Kind,
    /// Ignored where the parent places its children.
    pub anchor: Option<Anchor>,
    /// From the anchor, in layout pixels; x runs right and y down.
    pub offset: Option<(f32, f32)>,
    /// A point value that is added to the offset.
    pub follow: Option<String>,
    /// A point value that replaces `size`.
    pub sized_by: Option<String>,
    /// Width and height.
    pub size: Option<(Length, Length)>,
    /// The least width and height; `Auto` sets no limit of its own.
    pub min_size: Option<(Length, Length)>,
    /// The greatest width and height; `Auto` sets no limit.
    pub max_size: Option<(Length, Length)>,
    /// In a menu or row: take a share of the room left over.
    pub grow: Option<bool>,
    /// Across and down, in layout pixels. It replaces the style's.
    pub padding: Option<(f32, f32)>,
    /// Between the children of a menu, row or grid, in layout pixels.
    pub gap: Option<f32>,
    /// Where a menu or row puts its children across its direction.
    pub align: Option<Align>,
    /// Where it puts them along its direction.
    pub pack: Option<Pack>,
    /// In a row: a child that there is no room for starts another line.
    pub wrap: Option<bool>,
    /// Whatever runs outside it is cut off.
    pub clip: Option<bool>,
    /// How its picture meets its box.
    pub fit: Option<Fit>,
    /// It changes only how the node is drawn.
    pub motion: Option<Motion>,
    /// The name of one in the theme.
    pub style: Option<String>,
    /// The first whose condition holds replaces `style`.
    pub styles: Vec<(Condition, String)>,
    /// What it has in place of its style's own, written as a style is.
    pub look: Option<Box<Style<String>>>,
    /// Shown beside it while the pointer or the focus is on it.
    pub tooltip: Option<Words>,
    /// It starts hidden, until a button's `Show` names it.
    pub hidden: Option<bool>,
    /// It shows only while this holds.
    pub when: Option<Condition>,
    /// Unless this holds, a control does nothing and looks disabled.
    pub enabled: Option<Condition>,
    /// When this button is the one to start on.
    pub focus: Option<Condition>,
    /// A list value: the children are made once for each of its rows.
    pub repeat: Option<String>,
    /// On a template's root: its parameters, with their defaults.
    pub params: Arguments,
    /// Where a template is used: the values of its parameters.
    pub with: Arguments,
    /// Back to front. They are shared, so that a repeat copies none.
    pub children: Vec<Arc<Self>>,
    /// `look` with its colours found, once the layout is compiled.
    #[serde(skip)]
    pub own_style: Option<Arc<Style>>,
    /// The names that it had as a template's root, which that template's buttons still call it by.
    #[serde(skip)]
    pub former_names: Vec<String>,
    /// An editor's mark on a node of the layout's own file. No node that a template brought has one.
    #[serde(skip)]
    pub origin: Option<NodeId>,
}

/// What a node is, with the fields that only such a node has.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Kind {
    /// A box whose children place themselves by their anchors.
    #[default]
    Panel,
    /// Places its children in a column.
    Menu,
    /// Places its children from left to right.
    Row,
    /// Rows of this many equal columns.
    Grid(u8),
    /// A menu that scrolls when it has too little room.
    List,
    /// While it shows, nothing outside it gets the focus, a click or a press.
    Dialog,
    /// Stands for the tree in another file. Neither this nor the next is left once a layout is compiled.
    Template(String),
    /// In a template: the children of the node that uses it.
    Slot,
    /// A dial for a setting that is on or off. Each dial looks like the template of its own name.
    Toggle {
        /// Its label.
        text: Words,
        /// The name of its setting.
        value: String,
    },
    /// A dial that goes round a setting's options.
    Choice {
        /// Its label.
        text: Words,
        /// The name of its setting.
        value: String,
    },
    /// A dial that can be dragged, and stops at its ends.
    Slider {
        /// Its label.
        text: Words,
        /// The name of its setting.
        value: String,
    },
    /// A line to type in.
    TextField {
        /// What is typed is the value `typed.NAME`, by this name.
        value: String,
        /// Shown while it is empty.
        hint: Option<Words>,
        /// What it holds whenever it is not being typed in. With this, leaving it submits too.
        text: Option<Words>,
        /// Done in order, when Enter ends the typing.
        #[serde(default)]
        on_submit: Vec<ButtonAction>,
    },
    /// A picture, at its own size unless the node has one.
    Image(Source),
    /// Words, in the face and ink that the node inherits.
    Text(Words),
    /// As wide as this value, from 0 to 1, of its parent.
    Bar(String),
    /// The only kind that is clicked, hovered and left.
    Button {
        /// Its label, in the middle of it.
        text: Option<Words>,
        /// Before the label, or filling the button if there is none.
        image: Option<Source>,
        /// Done in order, unless it is disabled.
        #[serde(default)]
        on_click: Vec<ButtonAction>,
        /// Done when the pointer or the focus moves onto it.
        #[serde(default)]
        on_hover: Vec<ButtonAction>,
        /// Done when that moves off it again.
        #[serde(default)]
        on_exit: Vec<ButtonAction>,
        /// Controls that click it, wherever the focus is.
        #[serde(default)]
        shortcuts: Vec<String>,
        /// Dragging from it clicks its other copies on the way.
        #[serde(default)]
        scrubs: bool,
    },
}

impl Kind {
    /// What a text, a button or an empty field says. A dial's label is in [`Self::dial`].
    pub fn words(&self) -> Option<&Words> {
        match self {
            Self::Text(words) => Some(words),
            Self::Button { text, .. } | Self::TextField { hint: text, .. } => text.as_ref(),
            _ => None,
        }
    }

    /// The picture of an image or a button.
    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Image(source) => Some(source),
            Self::Button { image, .. } => image.as_ref(),
            _ => None,
        }
    }

    /// A dial is not one.
    pub fn is_button(&self) -> bool {
        matches!(self, Self::Button { .. })
    }

    /// Its label, and the name of its setting.
    pub fn dial(&self) -> Option<(&Words, &String)> {
        match self {
            Self::Toggle { text, value } | Self::Choice { text, value } | Self::Slider { text, value } => {
                Some((text, value))
            }
            _ => None,
        }
    }

    /// The name of the value that a text field's text is.
    pub fn typed_value(&self) -> Option<String> {
        if let Self::TextField { value, .. } = self { Some(format!("{TYPED}{value}")) } else { None }
    }

    /// What a text field holds whenever it is not being typed in.
    pub fn held_text(&self) -> Option<&Words> {
        if let Self::TextField { text, .. } = self { text.as_ref() } else { None }
    }

    /// The player can work it.
    pub fn is_control(&self) -> bool {
        self.is_button() || self.dial().is_some() || self.typed_value().is_some()
    }

    /// The template that gives a dial its look.
    pub fn dial_template(&self) -> Option<&'static str> {
        match self {
            Self::Toggle { .. } => Some("toggle"),
            Self::Choice { .. } => Some("choice"),
            Self::Slider { .. } => Some("slider"),
            _ => None,
        }
    }

    /// Whether it lines its children up itself, so that their anchors are ignored.
    pub fn places_children(&self) -> bool {
        matches!(self, Self::Menu | Self::Row | Self::Grid(_) | Self::List) || self.dial_template().is_some()
    }

    /// The controls that click it from anywhere; none unless it is a button.
    pub fn shortcuts(&self) -> &[String] {
        if let Self::Button { shortcuts, .. } = self { shortcuts } else { &[] }
    }

    /// In the order in which they are done; none unless it is a button or a text field.
    pub fn actions(&self, trigger: Trigger) -> &[ButtonAction] {
        match (self, trigger) {
            (Self::Button { on_click, .. }, Trigger::Click) => on_click,
            (Self::Button { on_hover, .. }, Trigger::Hover) => on_hover,
            (Self::Button { on_exit, .. }, Trigger::Exit) => on_exit,
            (Self::TextField { on_submit, .. }, Trigger::Submit) => on_submit,
            _ => &[],
        }
    }

    /// Each list of actions that it has, with the name of its field.
    pub(super) fn actions_mut(&mut self) -> Vec<(&'static str, &mut Vec<ButtonAction>)> {
        match self {
            Self::Button { on_click, on_hover, on_exit, .. } => {
                vec![("on_click", on_click), ("on_hover", on_hover), ("on_exit", on_exit)]
            }
            Self::TextField { on_submit, .. } => vec![("on_submit", on_submit)],
            _ => Vec::new(),
        }
    }
}

/// That point of a node sits on that point of its parent.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Anchor {
    /// The top left corner.
    #[default]
    LeftTop,
    /// The middle of the top edge.
    CenterTop,
    /// The top right corner.
    RightTop,
    /// The middle of the left edge.
    LeftCenter,
    /// The middle, both ways.
    Center,
    /// The middle of the right edge.
    RightCenter,
    /// The bottom left corner.
    LeftBottom,
    /// The middle of the bottom edge.
    CenterBottom,
    /// The bottom right corner.
    RightBottom,
}

impl Anchor {
    /// In reading order, as three rows of three.
    pub const ALL: [Self; 9] = [
        Self::LeftTop,
        Self::CenterTop,
        Self::RightTop,
        Self::LeftCenter,
        Self::Center,
        Self::RightCenter,
        Self::LeftBottom,
        Self::CenterBottom,
        Self::RightBottom,
    ];

    /// Each of x and y is 0, ½ or 1.
    pub fn point(self) -> Vec2 {
        Vec2::new(f32::from(self as u8 % 3), f32::from(self as u8 / 3)) / 2.0
    }
}

/// How a node moves by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Motion {
    /// As it first shows, it comes up into place.
    Rise,
    /// It comes down like a seal, later in each row.
    Stamp,
    /// It drifts about for as long as the player is there.
    Float,
}

/// A width or a height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Length {
    /// Fits its text, its picture or a menu's children.
    #[default]
    Auto,
    /// In layout pixels, which scale with the window.
    Px(f32),
    /// Of its parent, where 100 is the whole.
    Percent(f32),
}

/// The place of a menu's or row's children across its direction.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub enum Align {
    /// The left of a menu, or the top of a row.
    Start,
    /// Midway across.
    #[default]
    Center,
    /// The right of a menu, or the bottom of a row.
    End,
    /// A child with no size of its own fills the whole breadth.
    Stretch,
}

/// Their place along its direction.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub enum Pack {
    /// The top of a menu, or the left of a row.
    #[default]
    Start,
    /// Together in the middle.
    Center,
    /// The bottom of a menu, or the right of a row.
    End,
    /// From end to end, with the spare room between them.
    Spread,
}

/// `"More"`, `Tr("key")` or `Value("name")`.
#[derive(Clone, Debug)]
pub enum Words {
    /// Shown as it is, in every language.
    Literal(String),
    /// The key of a translated message.
    Tr(String),
    /// The name of a text, a number or spans in some view.
    Value(String),
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        enum Text {
            Tr(String),
            Value(String),
        }
        string_or_form(deserializer, Self::Literal, |text| match text {
            Text::Tr(key) => Self::Tr(key),
            Text::Value(name) => Self::Value(name),
        })
    }
}

/// `"art/tally.svg"` or `Value("name")`.
#[derive(Clone, Debug)]
pub enum Source {
    /// Of a picture among the assets.
    Path(String),
    /// The name of a text that holds such a path.
    Value(String),
}

impl<'de> Deserialize<'de> for Source {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        enum Image {
            Value(String),
        }
        string_or_form(deserializer, Self::Path, |Image::Value(name)| Self::Value(name))
    }
}

/// How a picture meets a box of another shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub enum Fit {
    /// All of it shows.
    #[default]
    Contain,
    /// It fills the box, and is cropped.
    Cover,
    /// It fills the box, and loses its shape.
    Stretch,
}
