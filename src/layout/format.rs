//! The layout file, as it is written.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::math::Vec2;
use bevy::reflect::Reflect;
use serde::{Deserialize, Deserializer};

use crate::files::string_or_form;

/// A node's place in its file: which child, of which child, of the root.
pub type NodePath = Vec<usize>;

/// A template's parameters, by name.
pub type Arguments = BTreeMap<String, String>;

/// What every node has. What only some have is in its [`Kind`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default, rename = "Node")]
pub struct NodeSpec {
    pub name: Option<String>,
    pub kind: Kind,
    pub anchor: Option<Anchor>,
    pub offset: Option<(f32, f32)>,
    /// Point values: one that is added to the offset, and one that is the size.
    pub follow: Option<String>,
    pub sized_by: Option<String>,
    pub size: Option<(Length, Length)>,
    pub min_size: Option<(Length, Length)>,
    pub max_size: Option<(Length, Length)>,
    /// In a menu or row: take a share of the room left over.
    pub grow: Option<bool>,
    pub padding: Option<(f32, f32)>,
    pub gap: Option<f32>,
    /// Where a menu or row puts its children across its direction, and along it.
    pub align: Option<Align>,
    pub pack: Option<Pack>,
    pub fit: Option<Fit>,
    pub motion: Option<Motion>,
    pub style: Option<String>,
    /// The first whose condition holds replaces `style`.
    pub styles: Vec<(Condition, String)>,
    pub hidden: Option<bool>,
    pub when: Option<Condition>,
    pub enabled: Option<Condition>,
    /// When this button is the one to start on.
    pub focus: Option<Condition>,
    /// A list value: the children are made once for each of its rows.
    pub repeat: Option<String>,
    /// On a template's root: its parameters, with their defaults. Where it is used: their values.
    pub params: Arguments,
    pub with: Arguments,
    pub children: Vec<Arc<Self>>,
    /// The names that it had as a template's root, which that template's buttons still call it by.
    #[serde(skip)]
    pub former_names: Vec<String>,
    /// Set on a node of the layout's own file, and not on one that a template brought.
    #[serde(skip)]
    pub origin: Option<NodePath>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Kind {
    #[default]
    Panel,
    Menu,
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
    // The dials: controls for one of the game's settings. What each looks like is a template.
    Toggle {
        text: Words,
        value: String,
    },
    Choice {
        text: Words,
        value: String,
    },
    Slider {
        text: Words,
        value: String,
    },
    Image(Source),
    Text(Words),
    /// As wide as this value, from 0 to 1, of its parent.
    Bar(String),
    Button {
        text: Option<Words>,
        image: Option<Source>,
        #[serde(default)]
        on_click: Vec<ButtonAction>,
        #[serde(default)]
        on_hover: Vec<ButtonAction>,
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
    pub fn words(&self) -> Option<&Words> {
        match self {
            Self::Text(words) => Some(words),
            Self::Button { text, .. } => text.as_ref(),
            _ => None,
        }
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Image(source) => Some(source),
            Self::Button { image, .. } => image.as_ref(),
            _ => None,
        }
    }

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

    /// The player can work it.
    pub fn is_control(&self) -> bool {
        self.is_button() || self.dial().is_some()
    }

    /// The template that gives a dial its look.
    pub fn look(&self) -> Option<&'static str> {
        match self {
            Self::Toggle { .. } => Some("toggle"),
            Self::Choice { .. } => Some("choice"),
            Self::Slider { .. } => Some("slider"),
            _ => None,
        }
    }

    pub fn places_children(&self) -> bool {
        matches!(self, Self::Menu | Self::Row | Self::Grid(_) | Self::List) || self.look().is_some()
    }

    pub fn shortcuts(&self) -> &[String] {
        if let Self::Button { shortcuts, .. } = self { shortcuts } else { &[] }
    }

    pub fn actions(&self, trigger: Trigger) -> &[ButtonAction] {
        match (self, trigger) {
            (Self::Button { on_click, .. }, Trigger::Click) => on_click,
            (Self::Button { on_hover, .. }, Trigger::Hover) => on_hover,
            (Self::Button { on_exit, .. }, Trigger::Exit) => on_exit,
            _ => &[],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Trigger {
    Click,
    Hover,
    Exit,
}

impl Trigger {
    pub const FIELDS: [(Self, &str); 3] =
        [(Self::Click, "on_click"), (Self::Hover, "on_hover"), (Self::Exit, "on_exit")];
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename = "Action")]
pub enum ButtonAction {
    Show(String),
    Hide(String),
    Remove(String),
    Add {
        template: String,
        under: String,
        #[serde(default)]
        with: Arguments,
        /// The template, once the layout is compiled.
        #[serde(skip)]
        tree: Option<Arc<NodeSpec>>,
    },
    Quit,
    /// An action that the game has registered.
    Do(String),
}

#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Anchor {
    #[default]
    LeftTop,
    CenterTop,
    RightTop,
    LeftCenter,
    Center,
    RightCenter,
    LeftBottom,
    CenterBottom,
    RightBottom,
}

impl Anchor {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Motion {
    /// As it first shows, it comes up into place.
    Rise,
    /// It comes down like a seal, later in each row.
    Stamp,
    /// It drifts about for as long as the player is there.
    Float,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Length {
    #[default]
    Auto,
    Px(f32),
    Percent(f32),
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub enum Align {
    Start,
    #[default]
    Center,
    End,
    Stretch,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub enum Pack {
    #[default]
    Start,
    Center,
    End,
    Spread,
}

/// `"More"`, `Tr("key")` or `Value("name")`.
#[derive(Clone, Debug)]
pub enum Words {
    Literal(String),
    Tr(String),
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
    Path(String),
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

/// `"name"` or `Not("name")`.
#[derive(Clone, Debug)]
pub struct Condition {
    pub value: String,
    pub wanted: bool,
}

impl<'de> Deserialize<'de> for Condition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Condition")]
        enum Negated {
            Not(String),
        }
        string_or_form(
            deserializer,
            |value| Self { value, wanted: true },
            |Negated::Not(value)| Self { value, wanted: false },
        )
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
    Stretch,
}
