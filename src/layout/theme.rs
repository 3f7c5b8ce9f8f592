//! Named colours, styles and typefaces, shared by every layout.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Deserialize;

use super::Library;
use super::style::{Face, Job, Style};
use crate::files::{Document, FileError, ValueError, ValuePath, unknown_name};

/// Every style by its name, with its colours and its `like` resolved.
#[derive(Clone, Debug, Default)]
pub struct Theme {
    /// All the files that it is made from, as one.
    written: ThemeFile,
    styles: BTreeMap<String, Style>,
    high_contrast: Option<Box<Self>>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default, rename = "Theme")]
struct ThemeFile {
    colours: BTreeMap<String, String>,
    /// A font to use in place of the host's own.
    faces: BTreeMap<Job, String>,
    styles: BTreeMap<String, Style<String>>,
    /// Laid over the rest, for a player who asks for it.
    high_contrast: Option<Box<Self>>,
    /// Where in its file this part is.
    #[serde(skip)]
    root: ValuePath,
}

impl Theme {
    /// The style that a screen starts from.
    pub const BASE: &str = "base";
    /// Worn by a button that names no style.
    pub const BUTTON: &str = "button";
    /// Worn by a toggle, choice or slider that names no style.
    pub const DIAL: &str = "dial";
    /// Worn by a text field that names no style.
    pub const FIELD: &str = "field";
    /// Worn by every tooltip.
    pub const TIP: &str = "tip";
    /// The style whose fill is a list's bar.
    pub const SCROLLBAR: &str = "scrollbar";

    /// This, with a file laid over it field by field. A style that is given another `like` starts afresh.
    pub fn with(&self, file: &Document, library: &dyn Library) -> Result<Self, FileError> {
        let mut written = self.written.clone();
        written.amend(file.parse()?);
        Self::resolved(written, library).map_err(|error| file.explain(error))
    }

    fn resolved(written: ThemeFile, library: &dyn Library) -> Result<Self, ValueError> {
        let styles = written.resolve_all(library)?;
        let mut high_contrast = None;
        if let Some(changes) = &written.high_contrast {
            let root = written.root.field("high_contrast");
            let mut stark = ThemeFile { high_contrast: None, root, ..written.clone() };
            stark.amend((**changes).clone());
            if stark.high_contrast.is_some() {
                return Err(stark.root.field("high_contrast").error("a theme has only one `high_contrast`"));
            }
            high_contrast = Some(Box::new(Self::resolved(stark, library)?));
        }
        Ok(Self { written, styles, high_contrast })
    }

    /// This, with that part of it laid over the rest.
    pub fn high_contrast(&self) -> Option<&Self> {
        self.high_contrast.as_deref()
    }

    /// `None` if the theme has none of this name.
    pub fn style(&self, name: &str) -> Option<&Style> {
        self.styles.get(name)
    }

    /// Of its styles, in alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.styles.keys().map(String::as_str)
    }

    /// Each of its colours, with its code.
    pub fn colours(&self) -> impl Iterator<Item = (&String, &String)> {
        self.written.colours.iter()
    }

    /// The theme's own font for a face, or else that face.
    pub(super) fn face(&self, face: &Face) -> Face {
        let own = self.written.faces.iter().find(|&(&job, _)| Face::from(job) == *face);
        own.map_or_else(|| face.clone(), |(_, path)| Face::File(path.as_str().into()))
    }

    /// A node's `look`, which is at `path`, with its colours found.
    pub(super) fn look(
        &self,
        look: &Style<String>,
        path: &ValuePath,
        library: &dyn Library,
    ) -> Result<Style, ValueError> {
        if look.like.is_some() {
            return Err(path.field("like").error("a look lies over the node's `style`; name the style there"));
        }
        self.written.coloured(look, path, library)
    }
}

impl ThemeFile {
    fn amend(&mut self, own: Self) {
        self.colours.extend(own.colours);
        self.faces.extend(own.faces);
        for (name, style) in own.styles {
            let below = self.styles.get(&name).filter(|below| style.like.is_none() || style.like == below.like);
            let amended = below.map_or_else(|| style.clone(), |below| style.amending(below));
            self.styles.insert(name, amended);
        }
        if let Some(changes) = own.high_contrast {
            self.high_contrast.get_or_insert_default().amend(*changes);
        }
    }

    fn resolve_all(&self, library: &dyn Library) -> Result<BTreeMap<String, Style>, ValueError> {
        let root = &self.root;
        for (job, path) in &self.faces {
            if let Some(cause) = library.font_error(path) {
                return Err(root.field("faces").field(&format!("{job:?}")).error(cause));
            }
        }
        let mut coloured = BTreeMap::new();
        for (name, style) in &self.styles {
            coloured.insert(name.as_str(), self.coloured(style, &root.field("styles").field(name), library)?);
        }
        self.styles.keys().map(|name| Ok((name.clone(), self.resolve(name, &coloured)?))).collect()
    }

    fn resolve(&self, name: &str, coloured: &BTreeMap<&str, Style>) -> Result<Style, ValueError> {
        const MAX_CHAIN: usize = 64;

        let like_of = |name: &str| self.root.field("styles").field(name).field("like");
        let mut resolved = Style::default();
        let mut heir = name;
        let mut current = name;
        for _ in 0..MAX_CHAIN {
            let unknown = || like_of(heir).error(unknown_name("style", current, coloured.keys().copied()));
            resolved = resolved.inheriting(coloured.get(current).ok_or_else(unknown)?);
            let Some(like) = self.styles.get(current).and_then(|style| style.like.as_deref()) else {
                return Ok(resolved);
            };
            heir = current;
            current = like;
        }
        Err(like_of(name).error("this leads round in a circle; take a `like` out"))
    }

    fn coloured(&self, style: &Style<String>, path: &ValuePath, library: &dyn Library) -> Result<Style, ValueError> {
        let colour = |colour: &Option<String>, field| {
            colour.as_deref().map(|it| self.colour(it, &path.field(field))).transpose()
        };
        let look = |look: &Option<Box<Style<String>>>, field| match look.as_deref() {
            Some(look) if look.like.is_some() => {
                Err(path.field(field).error("only a whole style has `like`; list what changes"))
            }
            look => look.map(|look| self.coloured(look, &path.field(field), library).map(Box::new)).transpose(),
        };
        let (across, down) = style.padding.unwrap_or_default();
        let corner = style.frame.as_ref().map(|&(_, corner)| corner);
        let numbers =
            [style.border_width, style.radius, style.text_size, style.image_opacity, Some(across), Some(down), corner];
        if !numbers.into_iter().flatten().all(|number| (0.0..=10_000.0).contains(&number)) {
            return Err(path.error("a number in a style is between 0 and 10000"));
        }
        if let Some(cause) = style.frame.as_ref().and_then(|(picture, _)| library.picture_error(picture)) {
            return Err(path.field("frame").error(cause));
        }
        if let Some(Face::File(font)) = &style.face
            && let Some(cause) = library.font_error(font)
        {
            return Err(path.field("face").error(cause));
        }
        Ok(Style {
            like: None,
            fill: colour(&style.fill, "fill")?,
            frame: style.frame.clone(),
            border: colour(&style.border, "border")?,
            border_width: style.border_width,
            radius: style.radius,
            padding: style.padding,
            shadow: colour(&style.shadow, "shadow")?,
            ink: colour(&style.ink, "ink")?,
            accent: colour(&style.accent, "accent")?,
            face: style.face.clone(),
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
            Some(code) => (code.as_str(), &self.root.field("colours").field(name)),
            None if name.starts_with('#') => (name, named_at),
            None => return Err(named_at.error(unknown_name("colour", name, self.colours.keys().map(String::as_str)))),
        };
        Srgba::hex(code).map(Color::from).map_err(|_| path.error("a colour is written \"#RRGGBB\" or \"#RRGGBBAA\""))
    }
}
