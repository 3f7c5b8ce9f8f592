//! One recursive walk brings a screen's whole tree up to date with the view models' values.
//!
//! It writes only what differs, so an unchanged node is neither laid out nor drawn again.

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy::text::LineHeight;

use super::buttons::Attention;
use super::format::{Kind, NodeSpec, Source, Words};
use super::host::{Host, Refresh};
use super::screen::Built;
use super::theme::{Circumstances, Inherited, Style, Theme};
use super::tree::{self, Row};
use super::values::Scope;
use super::{Element, Face, Focus, Record, SampleValues, Span, Value, Values, geometry};

const LINE_HEIGHT: LineHeight = LineHeight::RelativeToFont(1.3);
const DARK_INK: f32 = 0.2;

pub(super) fn is_stale(
    values: Res<Values>,
    mut seen: Local<u64>,
    focus: Res<Focus>,
    attention: Res<Attention>,
    mut requests: MessageReader<Refresh>,
    touched: Query<(), Or<(Changed<Element>, Changed<SampleValues>)>>,
) -> bool {
    let published = *seen != values.revision();
    *seen = values.revision();
    let is_asked = requests.read().count() > 0;
    published || is_asked || focus.is_changed() || attention.is_changed() || !touched.is_empty()
}

pub(super) fn refresh_screens(world: &mut World, screens: &mut QueryState<(&Built, &Children, Option<&SampleValues>)>) {
    let roots = screens
        .iter(world)
        .filter_map(|(built, children, samples)| Some((built.0.clone(), *children.first()?, samples.cloned())));
    let roots: Vec<(Arc<Theme>, Entity, Option<SampleValues>)> = roots.collect();
    let focus = world.resource::<Focus>().control;
    let attention = *world.resource::<Attention>();
    let host = *world.resource::<Host>();
    world.resource_scope(|world, values: Mut<Values>| {
        for (theme, root, samples) in roots {
            let (record, revealed): (&Record, &[usize]) =
                samples.as_ref().map_or((&values, &[]), |it| (&it.values, &it.revealed));
            let is_compact = record.get(super::IS_COMPACT) == Some(&Value::Flag(true));
            let revealed = samples.is_some().then_some(revealed);
            let mut walk = Walk { world, theme: &theme, host, focus, attention, is_compact, revealed };
            let inherited = Inherited::BARE.under(&walk.named(Theme::BASE, default()));
            let scope = Scope { record, outer: None };
            walk.refresh(root, Surroundings { scope, inherited, is_placed_by_parent: false });
        }
    });
}

/// What a node is given by its parent.
#[derive(Clone, Copy)]
struct Surroundings<'a> {
    scope: Scope<'a>,
    inherited: Inherited,
    is_placed_by_parent: bool,
}

struct Walk<'a> {
    world: &'a mut World,
    theme: &'a Theme,
    host: Host,
    focus: Option<Entity>,
    attention: Attention,
    is_compact: bool,
    revealed: Option<&'a [usize]>,
}

/// What a label's spans were last made from.
#[derive(Component, PartialEq)]
struct Stressed(Vec<Span>, TextFont, [Color; 2]);

impl Walk<'_> {
    fn refresh(&mut self, entity: Entity, Surroundings { scope, inherited, is_placed_by_parent }: Surroundings) {
        let Some(mut element) = self.world.get_mut::<Element>(entity) else { return };
        let element = element.bypass_change_detection();
        element.prefers_focus = element.spec.focus.as_ref().is_some_and(|when| scope.holds(when));
        element.is_enabled = element.spec.enabled.as_ref().is_none_or(|when| scope.holds(when));
        let Element { spec, hidden, is_enabled, label, picture, bar, .. } = element.clone();
        let is_revealed =
            self.revealed.zip(spec.origin.as_ref()).is_some_and(|(revealed, own)| revealed.starts_with(own));
        if hidden || (!is_revealed && spec.when.as_ref().is_some_and(|when| !scope.holds(when))) {
            self.put(entity, Node { display: Display::None, ..default() });
            return;
        }

        let style = &self.style(entity, &spec, scope, is_enabled);
        let inherited = inherited.under(style);
        if let (Some(label), Some(words)) = (label, spec.kind.words()) {
            self.write(label, words, scope, inherited);
        }
        let picture_size = picture.and_then(|picture| self.draw(picture, &spec, scope, inherited));
        let picture_size = picture_size.filter(|_| label.is_none());
        self.put(entity, geometry::node(&spec, style, is_placed_by_parent, picture_size, scope));
        self.paint(entity, style);
        // In a preview, a named space that the game would fill, such as the board's, can be seen.
        if self.revealed.is_some()
            && spec.name.is_some()
            && spec.style.is_none()
            && spec.children.is_empty()
            && matches!(spec.kind, Kind::Panel)
        {
            self.put(entity, BackgroundColor(Color::WHITE.with_alpha(0.04)));
        }
        if let Some(bar) = bar {
            self.put(bar, BackgroundColor(self.named(Theme::SCROLLBAR, default()).fill.unwrap_or(inherited.ink)));
        }

        let dial = spec.kind.dial().map(|(label, name)| self.dial_row(label, name, scope));
        let scope = dial.as_ref().map_or(scope, |record| Scope { record, outer: Some(&scope) });
        let inside = Surroundings { scope, inherited, is_placed_by_parent: spec.kind.places_children() };
        match spec.repeat.as_ref().map(|name| scope.get(name)) {
            None => {
                for child in self.children(entity) {
                    self.refresh(child, inside);
                }
            }
            Some(Some(Value::List(rows))) => self.repeat(entity, &spec, rows, inside),
            Some(_) => self.repeat(entity, &spec, &[], inside),
        }
    }

    /// Keeps the copies that it has, and adds or removes only at the end.
    fn repeat(&mut self, entity: Entity, spec: &NodeSpec, rows: &[Record], inside: Surroundings) {
        let copies = self.children(entity);
        let wanted = rows.len() * spec.children.len();
        for template in spec.children.iter().cycle().take(wanted).skip(copies.len()) {
            tree::spawn(self.world, template, entity);
        }
        for &surplus in copies.iter().skip(wanted) {
            self.world.despawn(surplus);
        }
        for (copies, record) in self.children(entity).chunks(spec.children.len().max(1)).zip(rows) {
            for &copy in copies {
                self.put(copy, Row(record.clone()));
                self.refresh(copy, Surroundings { scope: Scope { record, outer: Some(&inside.scope) }, ..inside });
            }
        }
    }

    fn style(&self, entity: Entity, spec: &NodeSpec, scope: Scope, is_enabled: bool) -> Style {
        let conditional = spec.styles.iter().find(|(when, _)| scope.holds(when)).map(|(_, name)| name);
        let usual = spec.kind.is_button().then_some(Theme::BUTTON).or(spec.kind.dial().map(|_| Theme::DIAL));
        let [focus, hover, pressed] =
            [self.focus, self.attention.hovered, self.attention.pressed].map(|it| it == Some(entity));
        let now = Circumstances { focus, hover, pressed, disabled: !is_enabled, ..default() };
        conditional
            .or(spec.style.as_ref())
            .map(String::as_str)
            .or(usual)
            .map(|name| self.named(name, now))
            .unwrap_or_default()
    }

    fn named(&self, style: &str, now: Circumstances) -> Style {
        self.theme
            .style(style)
            .map(|style| style.when(Circumstances { compact: self.is_compact, ..now }))
            .unwrap_or_default()
    }

    /// What a dial's template sees.
    fn dial_row(&self, label: &Words, name: &str, scope: Scope) -> Record {
        let value = |name: &str| scope.get(name).cloned().unwrap_or(Value::Flag(false));
        let row = Record::default().with("label", Value::Text(self.words(label, scope).0));
        row.with("value", value(name)).with("text", value(&format!("{name}.text")))
    }

    fn words<'a>(&self, words: &Words, scope: Scope<'a>) -> (String, &'a [Span]) {
        match words {
            Words::Literal(text) => (text.clone(), &[]),
            Words::Tr(key) => ((self.host.translate)(self.world, key), &[]),
            Words::Value(name) => match scope.get(name) {
                Some(Value::Text(text)) => (text.clone(), &[]),
                Some(Value::Number(number)) => (number.to_string(), &[]),
                Some(Value::Spans(spans)) => (String::new(), spans),
                _ => (String::new(), &[]),
            },
        }
    }

    fn paint(&mut self, entity: Entity, style: &Style) {
        self.put(entity, BackgroundColor(style.fill.unwrap_or(Color::NONE)));
        self.put(entity, BorderColor::all(style.border.unwrap_or(Color::NONE)));
        let shadow = style.shadow.map(|color| BoxShadow::new(color, px(2), px(3), px(0), px(1)));
        self.put(entity, shadow.unwrap_or_default());
    }

    fn write(&mut self, label: Entity, words: &Words, scope: Scope, inherited: Inherited) {
        let (text, spans) = self.words(words, scope);
        let font = (self.host.font)(self.world, inherited.face, inherited.text_size);
        self.put(label, Text(text));
        self.put(label, font.clone());
        self.put(label, TextColor(inherited.ink));
        self.put(label, LINE_HEIGHT);
        // Blending in linear light thins dark letters on a light ground. A second coat restores them.
        if inherited.ink.luminance() < DARK_INK {
            self.put(label, TextShadow { offset: Vec2::ZERO, color: inherited.ink });
        } else {
            self.world.entity_mut(label).remove::<TextShadow>();
        }
        // A path too long for a line is broken anywhere, rather than left to run out of its box.
        let layout = TextLayout { justify: inherited.justify, linebreak: LineBreak::WordOrCharacter };
        let current = self.world.get::<TextLayout>(label);
        if current.is_none_or(|it| it.justify != layout.justify || it.linebreak != layout.linebreak) {
            self.world.entity_mut(label).insert(layout);
        }

        let stressed = Stressed(spans.to_vec(), font.clone(), [inherited.ink, inherited.accent]);
        if self.world.get::<Stressed>(label) != Some(&stressed) {
            self.world.entity_mut(label).despawn_related::<Children>().insert(stressed);
            for span in spans {
                let bold =
                    || ((self.host.font)(self.world, Face::Bold, inherited.text_size), TextColor(inherited.accent));
                let look = if span.stressed { bold() } else { (font.clone(), TextColor(inherited.ink)) };
                self.world.spawn((TextSpan(span.text.clone()), look, LINE_HEIGHT, ChildOf(label)));
            }
        }
    }

    /// Gives the picture's own size.
    fn draw(&mut self, picture: Entity, spec: &NodeSpec, scope: Scope, inherited: Inherited) -> Option<Vec2> {
        let path = match spec.kind.source()? {
            Source::Path(path) => Some(path),
            Source::Value(name) => {
                scope.get(name).and_then(|value| if let Value::Text(path) = value { Some(path) } else { None })
            }
        };
        let size =
            path.and_then(|path| (self.host.show_picture)(self.world, picture, path, spec.fit.unwrap_or_default()));
        let color = Color::WHITE.with_alpha(if path.is_some() { inherited.image_opacity } else { 0.0 });
        self.world.get_mut::<ImageNode>(picture)?.map_unchanged(|image| &mut image.color).set_if_neq(color);
        if spec.kind.is_button() {
            let side = if spec.kind.words().is_some() { px(1.3 * inherited.text_size) } else { percent(100) };
            self.put(picture, Node { width: side, height: side, flex_shrink: 0.0, ..default() });
        }
        size
    }

    fn children(&self, entity: Entity) -> Vec<Entity> {
        let Some(children) = self.world.get::<Children>(entity) else { return Vec::new() };
        children.iter().filter(|&child| self.world.get::<Element>(child).is_some()).collect()
    }

    fn put<C: Component<Mutability = Mutable> + PartialEq>(&mut self, entity: Entity, component: C) {
        if let Some(mut current) = self.world.get_mut::<C>(entity) {
            current.set_if_neq(component);
        } else {
            self.world.entity_mut(entity).insert(component);
        }
    }
}
