//! Named colours and styles, shared by every layout.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Deserialize;

use crate::files::{Document, FileError, ValueError, ValuePath, unknown_name};

/// A typeface, by its job. The host chooses the font.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Face {
    /// For running text.
    #[default]
    Plain,
    /// For emphasis, as in a stressed span.
    Bold,
    /// For titles.
    Heading,
    /// Every letter is the same width.
    Mono,
}

/// Every style by its name, with its colours and its `like` resolved.
#[derive(Clone, Debug, Default)]
pub struct Theme {
    styles: BTreeMap<String, Style>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default, rename = "Theme")]
struct ThemeFile {
    colours: BTreeMap<String, String>,
    styles: BTreeMap<String, Style<String>>,
}

/// `C` is a colour: a name or hex code in the file, a `Color` once loaded.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default, bound(deserialize = "C: Default + Deserialize<'de>"))]
pub struct Style<C = Color> {
    /// The style to take whatever this one leaves out from.
    like: Option<String>,
    /// The background of the node's own box.
    pub fill: Option<C>,
    /// It shows only with a `border_width`.
    pub border: Option<C>,
    /// In layout pixels, on every side.
    pub border_width: Option<f32>,
    /// Of the corners, in layout pixels.
    pub radius: Option<f32>,
    /// Across and down, unless the node has its own.
    pub padding: Option<(f32, f32)>,
    /// Cast a little down and to the right.
    pub shadow: Option<C>,
    /// The colour of text. This and the next five pass down to every node inside.
    pub ink: Option<C>,
    /// The colour of stressed text, such as the keys in a prompt.
    pub accent: Option<C>,
    /// The typeface of all but stressed text, which is bold.
    pub face: Option<Face>,
    /// In layout pixels. It is held between 1 and 400.
    pub text_size: Option<f32>,
    /// How the lines of a text line up with each other.
    pub justify: Option<Justify>,
    /// From 0, which is invisible, to 1.
    pub image_opacity: Option<f32>,
    // What changes in each circumstance. `lit` is for both the hover and the focus.
    compact: Option<Box<Self>>,
    lit: Option<Box<Self>>,
    focus: Option<Box<Self>>,
    hover: Option<Box<Self>>,
    pressed: Option<Box<Self>>,
    disabled: Option<Box<Self>>,
}

/// Which of a style's looks apply to a node just now.
#[derive(Clone, Copy, Debug, Default)]
pub struct Circumstances {
    /// The interface scale is above 100%.
    pub compact: bool,
    /// Keys and pads act on it.
    pub focus: bool,
    /// The pointer is over it.
    pub hover: bool,
    /// The click or the key that works it is being held.
    pub pressed: bool,
    /// Its `enabled` condition does not hold.
    pub disabled: bool,
}

impl Style {
    /// A disabled control still shows the focus, or the keys would seem to lose it; it ignores the pointer.
    pub fn when(&self, now: Circumstances) -> Self {
        let is_live = !now.disabled;
        let looks = [
            (now.compact, &self.compact),
            (now.disabled, &self.disabled),
            (now.focus || (now.hover && is_live), &self.lit),
            (now.focus, &self.focus),
            (now.hover && is_live, &self.hover),
            (now.pressed && is_live, &self.pressed),
        ];
        let worn = looks.into_iter().filter(|(applies, _)| *applies).filter_map(|(_, look)| look.as_deref());
        worn.fold(self.over(&Self::default()), |below, look| look.over(&below))
    }

    /// Without the looks for circumstances.
    fn over(&self, below: &Self) -> Self {
        Self {
            fill: self.fill.or(below.fill),
            border: self.border.or(below.border),
            border_width: self.border_width.or(below.border_width),
            radius: self.radius.or(below.radius),
            padding: self.padding.or(below.padding),
            shadow: self.shadow.or(below.shadow),
            ink: self.ink.or(below.ink),
            accent: self.accent.or(below.accent),
            face: self.face.or(below.face),
            text_size: self.text_size.or(below.text_size),
            justify: self.justify.or(below.justify),
            image_opacity: self.image_opacity.or(below.image_opacity),
            ..default()
        }
    }

    fn like(self, other: Self) -> Self {
        let plain = self.over(&other);
        Self {
            compact: self.compact.or(other.compact),
            lit: self.lit.or(other.lit),
            focus: self.focus.or(other.focus),
            hover: self.hover.or(other.hover),
            pressed: self.pressed.or(other.pressed),
            disabled: self.disabled.or(other.disabled),
            ..plain
        }
    }
}

/// The part of a style that a node hands on to its children.
#[derive(Clone, Copy, Debug)]
pub struct Inherited {
    pub ink: Color,
    pub accent: Color,
    pub face: Face,
    pub text_size: f32,
    pub justify: Justify,
    pub image_opacity: f32,
}

impl Inherited {
    pub const BARE: Self = Self {
        ink: Color::WHITE,
        accent: Color::WHITE,
        face: Face::Plain,
        text_size: 18.0,
        justify: Justify::Left,
        image_opacity: 1.0,
    };

    pub fn under(self, style: &Style) -> Self {
        Self {
            ink: style.ink.unwrap_or(self.ink),
            accent: style.accent.unwrap_or(self.accent),
            face: style.face.unwrap_or(self.face),
            text_size: style.text_size.unwrap_or(self.text_size).clamp(1.0, 400.0),
            justify: style.justify.unwrap_or(self.justify),
            image_opacity: style.image_opacity.unwrap_or(self.image_opacity),
        }
    }
}

impl Theme {
    /// The style that a screen starts from.
    pub const BASE: &str = "base";
    /// Worn by a button that names no style.
    pub const BUTTON: &str = "button";
    /// Worn by a toggle, choice or slider that names no style.
    pub const DIAL: &str = "dial";
    /// The style whose fill is a list's bar.
    pub const SCROLLBAR: &str = "scrollbar";

    /// `document` lies over `base`, so it needs only what it changes.
    pub fn parse(base: &Document, document: &Document) -> Result<Self, FileError> {
        let mut file: ThemeFile = base.parse()?;
        let own: ThemeFile = document.parse()?;
        file.colours.extend(own.colours);
        file.styles.extend(own.styles);
        let styles = file.styles.keys().map(|name| Ok((name.clone(), file.resolve(name)?)));
        Ok(Self { styles: styles.collect::<Result<_, ValueError>>().map_err(|error| document.explain(error))? })
    }

    /// `None` if the theme has none of this name.
    pub fn style(&self, name: &str) -> Option<&Style> {
        self.styles.get(name)
    }

    /// Of its styles, in alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.styles.keys().map(String::as_str)
    }
}

impl ThemeFile {
    fn resolve(&self, name: &str) -> Result<Style, ValueError> {
        const MAX_CHAIN: usize = 64;
        let mut resolved = Style::default();
        let mut next = Some((name, ValuePath::default()));
        for _ in 0..=MAX_CHAIN {
            let Some((name, named_at)) = next else { return Ok(resolved) };
            let unknown = || named_at.error(unknown_name("style", name, self.styles.keys().map(String::as_str)));
            let style = self.styles.get(name).ok_or_else(unknown)?;
            let path = ValuePath::default().field("styles").field(name);
            resolved = resolved.like(self.coloured(style, &path)?);
            next = style.like.as_deref().map(|like| (like, path.field("like")));
        }
        Err(ValuePath::default()
            .field("styles")
            .field(name)
            .field("like")
            .error("this leads round in a circle; take a `like` out"))
    }

    fn coloured(&self, style: &Style<String>, path: &ValuePath) -> Result<Style, ValueError> {
        let colour = |colour: &Option<String>, field| {
            colour.as_deref().map(|it| self.colour(it, &path.field(field))).transpose()
        };
        let look = |look: &Option<Box<Style<String>>>, field| match look.as_deref() {
            Some(look) if look.like.is_some() => {
                Err(path.field(field).error("only a whole style has `like`; list what changes"))
            }
            look => look.map(|look| self.coloured(look, &path.field(field)).map(Box::new)).transpose(),
        };
        let (across, down) = style.padding.unwrap_or_default();
        let numbers =
            [style.border_width, style.radius, style.text_size, style.image_opacity, Some(across), Some(down)];
        if !numbers.into_iter().flatten().all(|number| (0.0..=10_000.0).contains(&number)) {
            return Err(path.error("a number in a style is between 0 and 10000"));
        }
        Ok(Style {
            like: None,
            fill: colour(&style.fill, "fill")?,
            border: colour(&style.border, "border")?,
            border_width: style.border_width,
            radius: style.radius,
            padding: style.padding,
            shadow: colour(&style.shadow, "shadow")?,
            ink: colour(&style.ink, "ink")?,
            accent: colour(&style.accent, "accent")?,
            face: style.face,
            text_size: style.text_size,
            justify: style.justify,
            image_opacity: style.image_opacity,
            compact: look(&style.compact, "compact")?,
            lit: look(&style.lit, "lit")?,
            focus: look(&style.focus, "focus")?,
            hover: look(&style.hover, "hover")?,
            pressed: look(&style.pressed, "pressed")?,
            disabled: look(&style.disabled, "disabled")?,
        })
    }

    fn colour(&self, name: &str, named_at: &ValuePath) -> Result<Color, ValueError> {
        let (code, path) = match self.colours.get(name) {
            Some(code) => (code.as_str(), &ValuePath::default().field("colours").field(name)),
            None if name.starts_with('#') => (name, named_at),
            None => return Err(named_at.error(unknown_name("colour", name, self.colours.keys().map(String::as_str)))),
        };
        Srgba::hex(code).map(Color::from).map_err(|_| path.error("a colour is written \"#RRGGBB\" or \"#RRGGBBAA\""))
    }
}
