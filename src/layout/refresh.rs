//! One recursive walk brings a screen's whole tree up to date with the view models' values.
//!
//! It writes only what differs, so an unchanged node is neither laid out nor drawn again.

use std::sync::Arc;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;

use super::buttons::Attention;
use super::format::{Kind, NodeId, NodeSpec, Words};
use super::host::{Host, Refresh};
use super::paint::Painter;
use super::reader::Spoken;
use super::screen::Built;
use super::style::{Circumstances, Inherited, Style};
use super::theme::Theme;
use super::tree::{self, Row};
use super::values::Scope;
use super::{
    Element, FINGER, Focus, HighContrast, Magnification, Record, SampleValues, Typing, Value, Values, geometry, tooltip,
};

/// How many times the host has asked for a [`Refresh`].
#[derive(Resource, Default)]
pub(super) struct Era(u64);

/// Samples never change, so a node of a preview needs no refreshing for as long as all this stays the same.
#[derive(Clone, PartialEq)]
pub(super) struct Settled {
    inherited: Inherited,
    is_placed_by_parent: bool,
    is_compact: bool,
    era: u64,
    /// Those under it that are revealed.
    revealed: Vec<NodeId>,
}

pub(super) fn is_stale(
    values: Res<Values>,
    mut seen: Local<u64>,
    focus: Res<Focus>,
    attention: Res<Attention>,
    typing: Res<Typing>,
    mut requests: MessageReader<Refresh>,
    touched: Query<(), Or<(Changed<Element>, Changed<SampleValues>)>>,
) -> bool {
    let published = *seen != values.revision();
    *seen = values.revision();
    let is_asked = requests.read().count() > 0;
    published || is_asked || focus.is_changed() || attention.is_changed() || typing.is_changed() || !touched.is_empty()
}

pub(super) fn begin_era(mut era: ResMut<Era>) {
    era.0 += 1;
}

pub(super) fn refresh_screens(world: &mut World, screens: &mut QueryState<(&Built, &Children, Option<&SampleValues>)>) {
    let roots = screens
        .iter(world)
        .filter_map(|(built, children, samples)| Some((built.theme.clone(), *children.first()?, samples.cloned())));
    let roots: Vec<(Arc<Theme>, Entity, Option<SampleValues>)> = roots.collect();
    let focus = world.resource::<Focus>().control;
    let attention = *world.resource::<Attention>();
    let typing = world.resource::<Typing>().0;
    let era = world.resource::<Era>().0;
    let host = *world.resource::<Host>();
    let magnification = *world.resource::<Magnification>();
    let is_high_contrast = world.resource::<HighContrast>().0;
    let is_heard = world.get_resource::<AccessibilityRequested>().is_some_and(AccessibilityRequested::get);
    world.resource_scope(|world, values: Mut<Values>| {
        for (theme, root, samples) in roots {
            let (record, revealed): (&Record, &[NodeId]) =
                samples.as_ref().map_or((&values, &[]), |it| (&it.values, &it.revealed));
            let is_compact = record.get(super::IS_COMPACT) == Some(&Value::Flag(true));
            let revealed = samples.is_some().then_some(revealed);
            let is_touched = record.get(super::IS_TOUCHED) == Some(&Value::Flag(true));
            let finger = is_touched.then_some(FINGER / magnification.0);
            let theme = theme.high_contrast().filter(|_| is_high_contrast).unwrap_or(&theme);
            let paint = Painter { world, theme, host };
            let mut walk =
                Walk { paint, focus, typing, attention, is_compact, finger, is_heard, revealed, era, tip: None };
            let inherited = Inherited::BARE.under(&walk.named(Theme::BASE));
            let scope = Scope { record, outer: None };
            walk.refresh(root, Surroundings { scope, inherited: &inherited, is_placed_by_parent: false });
            let style = walk.named(Theme::TIP);
            tooltip::show(&mut walk.paint, root, walk.tip, &style, &inherited);
        }
    });
}

/// What a node is given by its parent.
#[derive(Clone, Copy)]
struct Surroundings<'a> {
    scope: Scope<'a>,
    inherited: &'a Inherited,
    is_placed_by_parent: bool,
}

struct Walk<'a> {
    paint: Painter<'a>,
    focus: Option<Entity>,
    typing: Option<Entity>,
    attention: Attention,
    is_compact: bool,
    /// The least that a control may be across, in layout pixels.
    finger: Option<f32>,
    /// By a screen reader.
    is_heard: bool,
    revealed: Option<&'a [NodeId]>,
    /// It changes whenever the host would answer differently.
    era: u64,
    /// The tooltip that the walk has come across, and where its node is.
    tip: Option<(String, Rect)>,
}

impl Walk<'_> {
    fn refresh(&mut self, entity: Entity, Surroundings { scope, inherited, is_placed_by_parent }: Surroundings) {
        let Some(mut element) = self.paint.world.get_mut::<Element>(entity) else { return };
        let element = element.bypass_change_detection();
        if let Some(revealed) = self.revealed {
            // One that a template brought may have any of the file's own in its slot.
            let leads_there = element.spec.origin.is_none_or(|own| revealed.contains(&own));
            let revealed = if leads_there { revealed.to_vec() } else { Vec::new() };
            let now = Settled {
                inherited: inherited.clone(),
                is_placed_by_parent,
                is_compact: self.is_compact,
                era: self.era,
                revealed,
            };
            if element.settled.as_deref() == Some(&now) {
                return;
            }
            element.settled = Some(Box::new(now));
        }
        element.prefers_focus = element.spec.focus.as_ref().is_some_and(|when| when.holds(scope));
        element.is_enabled = element.spec.enabled.as_ref().is_none_or(|when| when.holds(scope));
        let element = element.clone();
        let spec = &element.spec;
        let is_revealed = self.revealed.zip(spec.origin).is_some_and(|(revealed, own)| revealed.contains(&own));
        if !is_revealed && (element.hidden || spec.when.as_ref().is_some_and(|when| !when.holds(scope))) {
            self.paint.put(entity, Node { display: Display::None, ..default() });
            return;
        }

        let style = &self.style(entity, &element, scope);
        let inherited = &inherited.under(style);
        let picture_size = self.paint.contents(&element, scope, inherited, self.typing == Some(entity));
        let mut node = geometry::node(spec, style, is_placed_by_parent, picture_size, scope);
        if let Some(finger) = self.finger {
            geometry::make_room_for_finger(&mut node, &spec.kind, finger);
        }
        self.paint.put(entity, node);
        if self.is_heard {
            self.paint.put(entity, Spoken::of(spec, scope, &self.paint));
        }
        self.paint.surface(entity, style);
        let frame = self.paint.frame(entity, element.frame, style);
        if let Some(mut element) = self.paint.world.get_mut::<Element>(entity) {
            element.bypass_change_detection().frame = frame;
        }
        // In a preview, a named space that the game would fill, such as the board's, can be seen.
        let is_bare = spec.style.is_none() && spec.look.is_none() && spec.children.is_empty();
        if self.revealed.is_some() && spec.name.is_some() && is_bare && matches!(spec.kind, Kind::Panel) {
            self.paint.put(entity, BackgroundColor(Color::WHITE.with_alpha(0.04)));
        }
        if let Some(bar) = element.bar {
            self.paint.put(bar, BackgroundColor(self.named(Theme::SCROLLBAR).fill.unwrap_or(inherited.ink)));
        }
        if let Some(((_, rect), words)) =
            self.attention.explained.filter(|it| it.0 == entity).zip(spec.tooltip.as_ref())
        {
            self.tip = Some((self.paint.plain_words(words, scope), rect));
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
            Some(Some(Value::List(rows))) => self.repeat(entity, spec, rows, inside),
            Some(_) => self.repeat(entity, spec, &[], inside),
        }
    }

    /// Keeps the copies that it has, and adds or removes only at the end.
    fn repeat(&mut self, entity: Entity, spec: &NodeSpec, rows: &[Record], inside: Surroundings) {
        let copies = self.children(entity);
        let wanted = rows.len() * spec.children.len();
        for template in spec.children.iter().cycle().take(wanted).skip(copies.len()) {
            tree::spawn(self.paint.world, template, entity);
        }
        for &surplus in copies.iter().skip(wanted) {
            self.paint.world.despawn(surplus);
        }
        for (copies, record) in self.children(entity).chunks(spec.children.len().max(1)).zip(rows) {
            for &copy in copies {
                self.paint.put(copy, Row(record.clone()));
                self.refresh(copy, Surroundings { scope: Scope { record, outer: Some(&inside.scope) }, ..inside });
            }
        }
    }

    fn style(&self, entity: Entity, Element { spec, is_enabled, .. }: &Element, scope: Scope) -> Style {
        let conditional = spec.styles.iter().find(|(when, _)| when.holds(scope)).map(|(_, name)| name.as_str());
        let [focus, hover, pressed] =
            [self.focus, self.attention.hovered, self.attention.pressed].map(|it| it == Some(entity));
        let pressed = pressed || self.typing == Some(entity);
        let now = Circumstances { focus, hover, pressed, disabled: !is_enabled, compact: self.is_compact };
        let named = conditional.or(spec.style_name()).and_then(|name| self.paint.theme.style(name));
        match (&spec.own_style, named) {
            (Some(own), Some(named)) => own.amending(named).when(now),
            (own, named) => own.as_deref().or(named).map(|style| style.when(now)).unwrap_or_default(),
        }
    }

    fn named(&self, style: &str) -> Style {
        let now = Circumstances { compact: self.is_compact, ..default() };
        self.paint.theme.style(style).map(|style| style.when(now)).unwrap_or_default()
    }

    /// What a dial's template sees.
    fn dial_row(&self, label: &Words, name: &str, scope: Scope) -> Record {
        let value = |name: &str| scope.get(name).cloned().unwrap_or(Value::Flag(false));
        let row = Record::default().with("label", Value::Text(self.paint.plain_words(label, scope)));
        row.with("value", value(name)).with("text", value(&format!("{name}.text")))
    }

    fn children(&self, entity: Entity) -> Vec<Entity> {
        let Some(children) = self.paint.world.get::<Children>(entity) else { return Vec::new() };
        children.iter().filter(|&child| self.paint.world.get::<Element>(child).is_some()).collect()
    }
}
