//! What a reader calls a control, from the words in it and round it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::layout::format::{NodeSpec, Source};
use crate::layout::paint::Painter;
use crate::layout::tree::Row;
use crate::layout::values::Scope;
use crate::layout::{Elements, FOCUSED, Value};

const PAUSE: &str = ", ";

/// What one node says by itself, with its values filled in.
#[derive(Component, Default, PartialEq)]
pub struct Spoken {
    pub words: String,
    pub tooltip: String,
    /// The `name` or `title` of the row that it is in.
    pub subject: String,
    /// That row is `selected`.
    pub is_selected: bool,
    /// A dial's option, in words.
    pub option: String,
    /// How far along that is, from 0 to 1.
    pub part: f32,
}

impl Spoken {
    pub fn of(spec: &NodeSpec, scope: Scope, paint: &Painter) -> Self {
        let text = |name: &str| if let Some(Value::Text(text)) = scope.get(name) { Some(text.clone()) } else { None };
        let plain = |words: Option<_>| words.map(|words| paint.plain_words(words, scope)).unwrap_or_default();
        let (label, setting) = spec.kind.dial().unzip();
        Self {
            words: plain(spec.kind.words().or(label)),
            tooltip: plain(spec.tooltip.as_ref()),
            subject: text("name").or_else(|| text("title")).unwrap_or_default(),
            is_selected: scope.get("selected") == Some(&Value::Flag(true)),
            option: setting.and_then(|name| text(&format!("{name}.text"))).unwrap_or_default(),
            part: if let Some(&Value::Number(part)) = setting.and_then(|name| scope.get(name)) { part } else { 0.0 },
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Wording<'w, 's> {
    pub elements: Elements<'w, 's>,
    pub spoken: Query<'w, 's, &'static Spoken>,
    rows: Query<'w, 's, (), With<Row>>,
}

impl Wording<'_, '_> {
    /// Its row's subject and then its words; or with no words its tooltip; or failing all, what its file calls it.
    pub fn name(&self, control: Entity) -> String {
        let Some((own, element)) = self.spoken.get(control).ok().zip(self.elements.get(control)) else {
            return String::new();
        };
        let mut parts = vec![own.words.as_str()];
        if element.spec.kind.is_button() {
            let inside = self.elements.visible_under(control).into_iter();
            let texts = inside.filter(|&it| self.control_of(it) == Some(control) && !self.is_picture(it));
            parts.extend(texts.filter_map(|it| self.words(it)));
        }
        parts.retain(|part| !part.is_empty());
        if parts.is_empty() {
            parts.push(&own.tooltip);
        }
        parts.retain(|&part| part != own.subject);
        if !parts.iter().any(|part| part.contains(&own.subject)) {
            parts.insert(0, &own.subject);
        }
        parts.retain(|part| !part.is_empty());
        if parts.is_empty() { last_resort(&element.spec) } else { parts.join(PAUSE) }
    }

    /// Its tooltip, its pictures' and the texts beside it in its row, less what its name has said.
    pub fn description(&self, control: Entity, name: &str) -> String {
        let rows = self.elements.lineage(control).filter(|&it| self.rows.contains(it));
        let beside = rows.map(|row| self.texts_under(row)).find(|texts| !texts.is_empty()).unwrap_or_default();
        let tooltips = self.elements.lineage(control).filter_map(|it| self.spoken.get(it).ok());
        let mut parts: Vec<&str> = tooltips.map(|it| it.tooltip.as_str()).collect();
        let pictures = self.elements.visible_under(control).into_iter().filter(|&it| self.is_picture(it));
        parts.extend(pictures.filter_map(|it| self.words(it)));
        parts.extend(beside.into_iter().map(|(_, text)| text));
        parts.retain(|part| !name.contains(part));
        parts.join(PAUSE)
    }

    /// What a text says, or the tooltip of a picture.
    pub fn words(&self, node: Entity) -> Option<&str> {
        let spoken = self.spoken.get(node).ok()?;
        Some(if self.is_picture(node) { &*spoken.tooltip } else { &*spoken.words }).filter(|words| !words.is_empty())
    }

    fn is_picture(&self, node: Entity) -> bool {
        self.elements.get(node).is_some_and(|element| element.spec.kind.source().is_some())
    }

    /// Whether a node is in a panel about whatever has the focus.
    pub fn is_about_the_focus(&self, node: Entity) -> bool {
        let mut lineage = self.elements.lineage(node).filter_map(|it| self.elements.get(it));
        lineage.any(|it| it.spec.repeat.as_deref() == Some(FOCUSED))
    }

    /// The control that a node is, or is the face of.
    pub fn control_of(&self, node: Entity) -> Option<Entity> {
        self.elements.lineage(node).find(|&it| self.elements.is_control(it))
    }

    /// Those that are no part of any control.
    pub fn texts_under(&self, parent: Entity) -> Vec<(Entity, &str)> {
        let apart = self.elements.visible_under(parent).into_iter().filter(|&it| self.control_of(it).is_none());
        apart.filter_map(|it| Some((it, self.words(it)?))).collect()
    }

    /// Whether a text is read with a control of its row, rather than with the screen.
    pub fn describes_a_control(&self, text: Entity) -> bool {
        let has_control = |row| self.elements.visible_under(row).into_iter().any(|it| self.elements.is_control(it));
        !self.is_about_the_focus(text)
            && self.elements.lineage(text).filter(|&it| self.rows.contains(it)).any(has_control)
    }
}

fn last_resort(spec: &NodeSpec) -> String {
    let picture = spec.kind.source().map(|source| match source {
        Source::Path(path) | Source::Value(path) => path.rsplit('/').next().unwrap_or(path).to_owned(),
    });
    spec.name.clone().or(picture).unwrap_or_default()
}
