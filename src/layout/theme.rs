//! Named colours and styles, shared by every layout.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Deserialize;

use crate::art::Face;
use crate::files::{Document, FileError, Flaw, ValuePath, unknown_name};

#[derive(Clone, Debug, Default)]
pub struct Theme {
    styles: BTreeMap<String, Style>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Theme")]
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
    /// The style to wear instead while hovered or focused.
    pub lit: Option<String>,
    pub fill: Option<C>,
    pub border: Option<C>,
    pub border_width: Option<f32>,
    pub radius: Option<f32>,
    pub padding: Option<(f32, f32)>,
    pub shadow: Option<C>,
    compact: Option<Compact>,
    // The rest pass down to every node inside.
    pub ink: Option<C>,
    pub accent: Option<C>,
    pub face: Option<Face>,
    pub text_size: Option<f32>,
    pub justify: Option<Justify>,
    pub image_opacity: Option<f32>,
}

/// What a style gives up when an enlarged interface leaves the window little room.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Compact {
    padding: Option<(f32, f32)>,
    text_size: Option<f32>,
}

impl Style {
    pub fn compacted(&self) -> Self {
        let Some(Compact { padding, text_size }) = self.compact else { return self.clone() };
        Self { padding: padding.or(self.padding), text_size: text_size.or(self.text_size), ..self.clone() }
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
    pub const PATH: &str = "layouts/theme.ron";
    /// What a screen starts from; what a button and a dial with no style wear; and a list's scrollbar.
    pub const BASE: &str = "base";
    pub const BUTTON: &str = "button";
    pub const DIAL: &str = "dial";
    pub const SCROLLBAR: &str = "scrollbar";

    pub fn parse(document: &Document) -> Result<Self, FileError> {
        let file: ThemeFile = document.parse()?;
        let styles = file.styles.keys().map(|name| Ok((name.clone(), file.resolve(name)?)));
        Ok(Self { styles: styles.collect::<Result<_, Flaw>>().map_err(|flaw| document.explain(flaw))? })
    }

    pub fn style(&self, name: &str) -> Option<&Style> {
        self.styles.get(name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.styles.keys().map(String::as_str)
    }
}

impl ThemeFile {
    fn resolve(&self, name: &str) -> Result<Style, Flaw> {
        let mut resolved = Style::default();
        let mut next = Some((name, ValuePath::default()));
        for _ in 0..=self.styles.len() {
            let Some((name, named_at)) = next else { return Ok(resolved) };
            let (style, path) = (self.find(name, &named_at)?, ValuePath::default().field("styles").field(name));
            style.lit.as_deref().map(|lit| self.find(lit, &path.field("lit"))).transpose()?;
            let colour = |colour: &Option<String>, field| {
                colour.as_deref().map(|it| self.colour(it, &path.field(field))).transpose()
            };
            resolved = Style {
                like: None,
                lit: resolved.lit.or_else(|| style.lit.clone()),
                fill: resolved.fill.or(colour(&style.fill, "fill")?),
                border: resolved.border.or(colour(&style.border, "border")?),
                border_width: resolved.border_width.or(style.border_width),
                radius: resolved.radius.or(style.radius),
                padding: resolved.padding.or(style.padding),
                shadow: resolved.shadow.or(colour(&style.shadow, "shadow")?),
                compact: resolved.compact.or(style.compact),
                ink: resolved.ink.or(colour(&style.ink, "ink")?),
                accent: resolved.accent.or(colour(&style.accent, "accent")?),
                face: resolved.face.or(style.face),
                text_size: resolved.text_size.or(style.text_size),
                justify: resolved.justify.or(style.justify),
                image_opacity: resolved.image_opacity.or(style.image_opacity),
            };
            next = style.like.as_deref().map(|like| (like, path.field("like")));
        }
        Err(ValuePath::default().field("styles").field(name).field("like").flaw("this leads round in a circle"))
    }

    fn find(&self, name: &str, named_at: &ValuePath) -> Result<&Style<String>, Flaw> {
        self.styles
            .get(name)
            .ok_or_else(|| named_at.flaw(unknown_name("style", name, self.styles.keys().map(String::as_str))))
    }

    fn colour(&self, name: &str, named_at: &ValuePath) -> Result<Color, Flaw> {
        let (code, path) = match self.colours.get(name) {
            Some(code) => (code.as_str(), &ValuePath::default().field("colours").field(name)),
            None if name.starts_with('#') => (name, named_at),
            None => return Err(named_at.flaw(unknown_name("colour", name, self.colours.keys().map(String::as_str)))),
        };
        Srgba::hex(code).map(Color::from).map_err(|_| path.flaw("a colour is written \"#RRGGBB\" or \"#RRGGBBAA\""))
    }
}
