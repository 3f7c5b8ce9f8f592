//! Turns one use of a template into a node: its parameters filled in, and its user's fields laid over its own.

use std::sync::Arc;

use super::action::ButtonAction;
use super::condition::Condition;
use super::format::{Arguments, Kind, NodeSpec, Source, Words};

impl NodeSpec {
    /// Without its children, and with each `{parameter}` in its strings replaced.
    pub(super) fn filled_in(&self, arguments: &Arguments) -> Self {
        let mut node = Self { children: Vec::new(), ..self.clone() };
        if !arguments.is_empty() {
            for text in node.strings() {
                *text = fill(text, arguments);
            }
        }
        node
    }

    /// Whatever this node says replaces what the template's root does.
    pub(super) fn over(self, root: Self) -> Self {
        Self {
            former_names: root.former_names.into_iter().chain(root.name.clone()).collect(),
            name: self.name.or(root.name),
            anchor: self.anchor.or(root.anchor),
            offset: self.offset.or(root.offset),
            follow: self.follow.or(root.follow),
            sized_by: self.sized_by.or(root.sized_by),
            size: self.size.or(root.size),
            min_size: self.min_size.or(root.min_size),
            max_size: self.max_size.or(root.max_size),
            grow: self.grow.or(root.grow),
            padding: self.padding.or(root.padding),
            gap: self.gap.or(root.gap),
            align: self.align.or(root.align),
            pack: self.pack.or(root.pack),
            wrap: self.wrap.or(root.wrap),
            clip: self.clip.or(root.clip),
            fit: self.fit.or(root.fit),
            motion: self.motion.or(root.motion),
            style: self.style.or(root.style),
            styles: if self.styles.is_empty() { root.styles } else { self.styles },
            own_style: match (self.own_style, root.own_style) {
                (Some(own), Some(below)) => Some(Arc::new(own.amending(&below))),
                (own, below) => own.or(below),
            },
            tooltip: self.tooltip.or(root.tooltip),
            hidden: self.hidden.or(root.hidden),
            when: self.when.or(root.when),
            enabled: self.enabled.or(root.enabled),
            focus: self.focus.or(root.focus),
            repeat: self.repeat.or(root.repeat),
            origin: self.origin,
            ..root
        }
    }

    fn strings(&mut self) -> Vec<&mut String> {
        let names = [&mut self.name, &mut self.follow, &mut self.sized_by, &mut self.style, &mut self.repeat];
        let conditions = [&mut self.when, &mut self.enabled, &mut self.focus].into_iter().flatten();
        let styles = self.styles.iter_mut().flat_map(|(when, style)| when.names_mut().into_iter().chain([style]));
        let own = names.into_iter().flatten().chain(conditions.flat_map(Condition::names_mut)).chain(styles);
        let looks = self.look.iter_mut().flat_map(|look| look.strings()).chain(self.tooltip.iter_mut().map(of_words));
        own.chain(looks).chain(self.with.values_mut()).chain(self.kind.strings()).collect()
    }
}

fn of_words(words: &mut Words) -> &mut String {
    let (Words::Literal(text) | Words::Tr(text) | Words::Value(text)) = words;
    text
}

impl Kind {
    fn strings(&mut self) -> Vec<&mut String> {
        fn of_source(source: &mut Source) -> &mut String {
            let (Source::Path(text) | Source::Value(text)) = source;
            text
        }
        match self {
            Self::Template(name) | Self::Bar(name) => vec![name],
            Self::Text(words) => vec![of_words(words)],
            Self::Image(source) => vec![of_source(source)],
            Self::Toggle { text, value } | Self::Choice { text, value } | Self::Slider { text, value } => {
                vec![of_words(text), value]
            }
            Self::Button { text, image, on_click, on_hover, on_exit, shortcuts, .. } => {
                let actions = [on_click, on_hover, on_exit].into_iter().flatten().flat_map(ButtonAction::strings);
                text.iter_mut()
                    .map(of_words)
                    .chain(image.iter_mut().map(of_source))
                    .chain(actions)
                    .chain(shortcuts)
                    .collect()
            }
            Self::TextField { value, hint, text, on_submit } => {
                let actions = on_submit.iter_mut().flat_map(ButtonAction::strings);
                hint.iter_mut().chain(text).map(of_words).chain([value]).chain(actions).collect()
            }
            Self::Panel | Self::Menu | Self::Row | Self::Grid(_) | Self::List | Self::Dialog | Self::Slot => Vec::new(),
        }
    }
}

/// No argument can be longer than this, or templates that each double one would fill the memory.
pub(super) const MAX_TEXT: usize = 10_000;

/// In one pass, so that braces in an argument stay as they are. So do braces round anything but a parameter.
fn fill(text: &str, arguments: &Arguments) -> String {
    let mut pieces = text.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(name, rest)| Some((arguments.get(name)?, rest))) {
            Some((argument, rest)) if filled.len() <= MAX_TEXT => filled.extend([argument, rest]),
            _ => filled.extend(["{", piece]),
        }
    }
    filled
}
