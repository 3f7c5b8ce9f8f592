//! One node's box, frame, words and picture, as Bevy's components. It writes only what differs.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy::text::{EditableText, LineHeight, TextCursorStyle, TextEdit};

use super::format::{NodeSpec, Source, Words};
use super::host::Host;
use super::style::{Face, Inherited, Style};
use super::theme::Theme;
use super::typing::Hint;
use super::values::Scope;
use super::{Element, Span, Value};

const LINE_HEIGHT: LineHeight = LineHeight::RelativeToFont(1.3);
const DARK_INK: f32 = 0.2;
/// Of a text field's hint.
const FAINT: f32 = 0.8;

pub(super) struct Painter<'a> {
    pub world: &'a mut World,
    pub theme: &'a Theme,
    pub host: Host,
}

/// What a label's spans were last made from.
#[derive(Component, PartialEq)]
struct Stressed(Vec<Span>, TextFont, [Color; 2]);

impl Painter<'_> {
    /// Gives the own size of a picture that is all of its contents.
    pub fn contents(
        &mut self,
        element: &Element,
        scope: Scope,
        inherited: &Inherited,
        is_typing: bool,
    ) -> Option<Vec2> {
        let kind = &element.spec.kind;
        let held = kind.held_text().filter(|_| !is_typing).map(|words| self.plain_words(words, scope));
        let mut typed = element.editor.and_then(|editor| self.world.get_mut::<EditableText>(editor));
        if let Some((typed, held)) = typed.as_mut().zip(held).filter(|(typed, held)| typed.value() != held.as_str()) {
            typed.editor.set_text(&held);
            typed.queue_edit(TextEdit::TextStart(false));
        }
        let is_blank = typed.map(|typed| typed.value() == "" && !typed.is_composing());
        if let Some((label, words)) = element.label.zip(kind.words()) {
            let (text, spans) = self.words(words, scope);
            match is_blank {
                None => self.write(label, text, spans, inherited),
                Some(true) => self.write(
                    label,
                    text,
                    spans,
                    &Inherited { ink: inherited.ink.with_alpha(FAINT), ..inherited.clone() },
                ),
                Some(false) => self.put(label, Text::default()),
            }
        }
        if let Some(editor) = element.editor {
            let old = self.world.get::<TextFont>(editor).cloned();
            // Bevy passes over a field's other settings while it has no font, as when it begins hidden.
            if old != Some(self.set_type(editor, inherited)) {
                self.world.entity_mut(editor).insert(TextLayout::no_wrap());
            }
            let selection_color = inherited.accent.with_alpha(0.4);
            let unfocused_selection_color = Color::NONE;
            self.put(
                editor,
                TextCursorStyle { color: inherited.ink, selection_color, unfocused_selection_color, ..default() },
            );
        }
        let size = self.draw(element.picture?, &element.spec, scope, inherited);
        size.filter(|_| element.label.is_none())
    }

    pub fn surface(&mut self, entity: Entity, style: &Style) {
        self.put(entity, BackgroundColor(style.fill.unwrap_or(Color::NONE)));
        self.put(entity, BorderColor::all(style.border.unwrap_or(Color::NONE)));
        let shadow = style.shadow.map(|color| BoxShadow::new(color, px(2), px(3), px(0), px(1)));
        self.put(entity, shadow.unwrap_or_default());
    }

    /// Gives the entity that draws the node's frame, which lies under its other children, for as long as it has one.
    pub fn frame(&mut self, node: Entity, existing: Option<Entity>, style: &Style) -> Option<Entity> {
        let Some((picture, corner)) = &style.frame else {
            self.world.despawn(existing?);
            return None;
        };
        let frame = existing.unwrap_or_else(|| {
            let image = ImageNode::default().with_mode(NodeImageMode::Stretch);
            self.world.spawn((image, ZIndex(-1), IgnoreScroll(BVec2::TRUE), ChildOf(node))).id()
        });
        let edge = px(-style.border_width.unwrap_or(0.0));
        self.put(
            frame,
            Node {
                position_type: PositionType::Absolute,
                left: edge,
                right: edge,
                top: edge,
                bottom: edge,
                ..default()
            },
        );
        (self.host.show_frame)(self.world, frame, picture, *corner);
        Some(frame)
    }

    /// With nothing stressed.
    pub fn plain_words(&self, words: &Words, scope: Scope) -> String {
        let (text, spans) = self.words(words, scope);
        spans.iter().fold(text, |text, span| text + &span.text)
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

    fn font(&mut self, face: &Face, size: f32) -> TextFont {
        (self.host.font)(self.world, &self.theme.face(face), size)
    }

    fn set_type(&mut self, entity: Entity, inherited: &Inherited) -> TextFont {
        let font = self.font(&inherited.face, inherited.text_size);
        self.put(entity, font.clone());
        self.put(entity, TextColor(inherited.ink));
        self.put(entity, LINE_HEIGHT);
        // Blending in linear light thins dark letters on a light ground. A second coat restores them.
        if inherited.ink.luminance() < DARK_INK {
            self.put(entity, TextShadow { offset: Vec2::ZERO, color: inherited.ink });
        } else {
            self.world.entity_mut(entity).remove::<TextShadow>();
        }
        font
    }

    pub fn write(&mut self, label: Entity, text: String, spans: &[Span], inherited: &Inherited) {
        self.put(label, Text(text));
        let font = self.set_type(label, inherited);
        // A path too long for a line is broken anywhere, rather than left to run out of its box.
        let is_hint = self.world.get::<Hint>(label).is_some();
        let linebreak = if is_hint { LineBreak::NoWrap } else { LineBreak::WordOrCharacter };
        let layout = TextLayout { justify: inherited.justify, linebreak };
        let current = self.world.get::<TextLayout>(label);
        if current.is_none_or(|it| it.justify != layout.justify || it.linebreak != layout.linebreak) {
            self.world.entity_mut(label).insert(layout);
        }

        let stressed = Stressed(spans.to_vec(), font.clone(), [inherited.ink, inherited.accent]);
        if self.world.get::<Stressed>(label) != Some(&stressed) {
            self.world.entity_mut(label).despawn_related::<Children>().insert(stressed);
            for span in spans {
                let look = if span.stressed {
                    (self.font(&Face::Bold, inherited.text_size), TextColor(inherited.accent))
                } else {
                    (font.clone(), TextColor(inherited.ink))
                };
                self.world.spawn((TextSpan(span.text.clone()), look, LINE_HEIGHT, ChildOf(label)));
            }
        }
    }

    /// Gives the picture's own size.
    fn draw(&mut self, picture: Entity, spec: &NodeSpec, scope: Scope, inherited: &Inherited) -> Option<Vec2> {
        let path = match spec.kind.source()? {
            Source::Path(path) => Some(path),
            Source::Value(name) => {
                scope.get(name).and_then(|value| if let Value::Text(path) = value { Some(path) } else { None })
            }
        };
        if let Some(colour) = path.filter(|path| path.starts_with('#')).and_then(|code| Srgba::hex(code).ok()) {
            let mut swatch = self.world.get_mut::<ImageNode>(picture)?;
            swatch.reborrow().map_unchanged(|it| &mut it.image).set_if_neq(Handle::default());
            swatch.map_unchanged(|it| &mut it.color).set_if_neq(colour.into());
            return None;
        }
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

    pub fn put<C: Component<Mutability = Mutable> + PartialEq>(&mut self, entity: Entity, component: C) {
        if let Some(mut current) = self.world.get_mut::<C>(entity) {
            current.set_if_neq(component);
        } else {
            self.world.entity_mut(entity).insert(component);
        }
    }
}
