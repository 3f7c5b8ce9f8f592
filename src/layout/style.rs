//! How a node looks, and how one look lies over another.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Deserializer};

use crate::files::string_or_form;

/// A typeface: by its job, for which the theme or the host chooses the font, or by its file.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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
    /// The path of a font among the assets.
    File(Arc<str>),
}

impl<'de> Deserialize<'de> for Face {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        string_or_form(deserializer, |path| Self::File(path.into()), |job: Job| job.into())
    }
}

/// A [`Face`] that is not a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename = "Face")]
pub(super) enum Job {
    Plain,
    Bold,
    Heading,
    Mono,
}

impl From<Job> for Face {
    fn from(job: Job) -> Self {
        match job {
            Job::Plain => Self::Plain,
            Job::Bold => Self::Bold,
            Job::Heading => Self::Heading,
            Job::Mono => Self::Mono,
        }
    }
}

/// `C` is a colour: a name or hex code in the file, a `Color` once loaded.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default, bound(deserialize = "C: Default + Deserialize<'de>"))]
pub struct Style<C = Color> {
    /// The style to take whatever this one leaves out from.
    pub(super) like: Option<String>,
    /// The background of the node's own box.
    pub fill: Option<C>,
    /// A picture over that, in nine slices, and the size of its corners in its own pixels.
    pub frame: Option<(String, f32)>,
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
    pub(super) compact: Option<Box<Self>>,
    pub(super) lit: Option<Box<Self>>,
    pub(super) focus: Option<Box<Self>>,
    pub(super) hover: Option<Box<Self>>,
    pub(super) pressed: Option<Box<Self>>,
    pub(super) disabled: Option<Box<Self>>,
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

impl<C: Clone + Default> Style<C> {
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
        fn either<T: Clone>(own: &Option<T>, below: &Option<T>) -> Option<T> {
            own.as_ref().or(below.as_ref()).cloned()
        }
        Self {
            fill: either(&self.fill, &below.fill),
            frame: either(&self.frame, &below.frame),
            border: either(&self.border, &below.border),
            border_width: self.border_width.or(below.border_width),
            radius: self.radius.or(below.radius),
            padding: self.padding.or(below.padding),
            shadow: either(&self.shadow, &below.shadow),
            ink: either(&self.ink, &below.ink),
            accent: either(&self.accent, &below.accent),
            face: either(&self.face, &below.face),
            text_size: self.text_size.or(below.text_size),
            justify: self.justify.or(below.justify),
            image_opacity: self.image_opacity.or(below.image_opacity),
            ..default()
        }
    }

    /// This over the style that it is `like`. A look for a circumstance replaces the other's whole.
    pub(super) fn inheriting(&self, other: &Self) -> Self {
        self.joined(other, |own, _| own.clone())
    }

    /// This over an earlier version of itself, field by field at every level.
    pub(super) fn amending(&self, below: &Self) -> Self {
        Self { like: self.like.clone().or_else(|| below.like.clone()), ..self.joined(below, Self::over) }
    }

    fn joined(&self, below: &Self, join: fn(&Self, &Self) -> Self) -> Self {
        let look = |own: &Option<Box<Self>>, below: &Option<Box<Self>>| match (own, below) {
            (Some(own), Some(below)) => Some(Box::new(join(own, below))),
            _ => own.as_ref().or(below.as_ref()).cloned(),
        };
        Self {
            compact: look(&self.compact, &below.compact),
            lit: look(&self.lit, &below.lit),
            focus: look(&self.focus, &below.focus),
            hover: look(&self.hover, &below.hover),
            pressed: look(&self.pressed, &below.pressed),
            disabled: look(&self.disabled, &below.disabled),
            ..self.over(below)
        }
    }

    /// The picture of each frame that it can wear.
    pub(super) fn frames(&self) -> impl Iterator<Item = &String> {
        let looks = [&self.compact, &self.lit, &self.focus, &self.hover, &self.pressed, &self.disabled];
        let all = std::iter::once(self).chain(looks.into_iter().filter_map(Option::as_deref));
        all.filter_map(|look| look.frame.as_ref()).map(|(picture, _)| picture)
    }
}

impl Style<String> {
    /// Each in which a template's parameters are filled in.
    pub(super) fn strings(&mut self) -> Vec<&mut String> {
        let colours = [&mut self.fill, &mut self.border, &mut self.shadow, &mut self.ink, &mut self.accent];
        let looks =
            [&mut self.compact, &mut self.lit, &mut self.focus, &mut self.hover, &mut self.pressed, &mut self.disabled];
        let own = colours.into_iter().flatten().chain(self.frame.iter_mut().map(|(picture, _)| picture));
        own.chain(looks.into_iter().flatten().flat_map(|look| look.strings())).collect()
    }
}

/// The part of a style that a node hands on to its children.
#[derive(Clone, Debug, PartialEq)]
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

    pub fn under(&self, style: &Style) -> Self {
        Self {
            ink: style.ink.unwrap_or(self.ink),
            accent: style.accent.unwrap_or(self.accent),
            face: style.face.as_ref().unwrap_or(&self.face).clone(),
            text_size: style.text_size.unwrap_or(self.text_size).clamp(1.0, 400.0),
            justify: style.justify.unwrap_or(self.justify),
            image_opacity: style.image_opacity.unwrap_or(self.image_opacity),
        }
    }
}
