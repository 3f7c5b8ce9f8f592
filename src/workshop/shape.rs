//! What a value in a file may be. The inspector makes its rows from this, and so knows no file's format.

/// A list of names that a value is chosen from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Actions,
    Controls,
    Enemies,
    Fonts,
    Forms,
    Kinds,
    Landscapes,
    Lists,
    Maps,
    Messages,
    Missions,
    Nodes,
    Officers,
    OwnMissions,
    Pictures,
    Points,
    Screens,
    Settings,
    Speakers,
    Styles,
    Templates,
    Tiles,
    Units,
    Values,
    Weapons,
}

/// In a value that is yet to be written, what the player is first asked to choose.
pub(super) const GAP: &str = "<>";

#[derive(Clone)]
pub(super) enum Shape {
    Flag,
    Number(Scale),
    Text,
    /// Text that may be written as a message's key, and is then shown as the message.
    Phrase,
    Colour,
    Chosen(Source),
    Tuple(Vec<(&'static str, Shape)>),
    Struct(Vec<Field>),
    /// With a new element.
    List(Box<Shape>, &'static str),
    OneOf(Vec<Form>),
    /// For a shape that holds itself.
    Later(fn() -> Shape),
}

#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub least: f32,
    pub most: f32,
    /// Of its buttons.
    pub step: f32,
}

#[derive(Clone)]
pub(super) struct Field {
    pub name: String,
    pub shape: Shape,
    /// What it means while it is left out; `None` if it must be written.
    pub default: Option<String>,
}

/// One of an enum's variants, or a bare string among them.
#[derive(Clone)]
pub(super) struct Form {
    pub name: &'static str,
    /// As it is first written.
    pub blank: &'static str,
    pub inner: Option<Shape>,
}

pub(super) fn number(least: f32, most: f32, step: f32) -> Shape {
    Shape::Number(Scale { least, most, step })
}

pub(super) fn list(element: Shape, blank: &'static str) -> Shape {
    Shape::List(Box::new(element), blank)
}

pub(super) fn optional(name: &str, shape: Shape, default: &str) -> Field {
    Field { name: name.to_owned(), shape, default: Some(default.to_owned()) }
}

pub(super) fn required(name: &str, shape: Shape) -> Field {
    Field { name: name.to_owned(), shape, default: None }
}

/// A variant that holds something, from how it is first written.
pub(super) fn form(blank: &'static str, inner: Shape) -> Form {
    Form { name: variant_of(blank), blank, inner: Some(inner) }
}

pub(super) fn bare(name: &'static str, blank: &'static str, inner: Shape) -> Form {
    Form { name, blank, inner: Some(inner) }
}

/// Variants that hold nothing.
pub(super) fn words(names: &[&'static str]) -> Vec<Form> {
    names.iter().map(|&name| Form { name, blank: name, inner: None }).collect()
}

/// Empty for a bare string.
pub(super) fn variant_of(written: &str) -> &str {
    let rest = written.trim_start_matches(|it: char| it.is_ascii_alphabetic());
    if written.starts_with(|it: char| it.is_ascii_uppercase()) { &written[..written.len() - rest.len()] } else { "" }
}

impl Shape {
    /// What fills the [`GAP`] in a new value of this shape.
    pub fn first_source(&self) -> Option<Source> {
        match self {
            Self::Chosen(source) => Some(*source),
            Self::Tuple(parts) => parts.iter().find_map(|(_, part)| part.first_source()),
            Self::Struct(fields) => fields.iter().find_map(|field| field.shape.first_source()),
            Self::List(element, _) => element.first_source(),
            Self::OneOf(forms) => forms.first()?.inner.as_ref()?.first_source(),
            Self::Later(shape) => shape().first_source(),
            Self::Flag | Self::Number(_) | Self::Text | Self::Phrase | Self::Colour => None,
        }
    }
}
