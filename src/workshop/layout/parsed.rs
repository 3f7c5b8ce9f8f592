//! A layout's own nodes, parsed again only where its text has changed.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::files::{Document, FileError, RonText, Syntax};
use crate::layout::{NodeId, NodePath, NodeSpec};

#[derive(Default)]
pub(super) struct Parsed {
    pub spec: Arc<NodeSpec>,
    /// The version of the file that it was parsed from, and where in that it stands.
    text: Arc<str>,
    range: Range<usize>,
    children: Vec<Arc<Self>>,
}

fn new_id() -> NodeId {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NodeId(NEXT.fetch_add(1, Ordering::Relaxed))
}

impl Parsed {
    /// The tree of a later text, which shares with this one every node that is written the same.
    pub fn following(self: &Arc<Self>, ron: &RonText, file: &Document) -> Result<Arc<Self>, FileError> {
        let heading = &ron.text()[..ron.syntax().start()];
        // Only parsing the whole can say where a fault is.
        let fault = || file.parse::<NodeSpec>().err().unwrap_or_else(|| file.error_at(0, "this is not a layout"));
        Self::parse(ron.text(), heading, ron.syntax(), Some(self)).ok_or_else(fault)
    }

    fn is_written_as(&self, text: &str, syntax: &Syntax) -> bool {
        self.text[self.range.clone()] == text[syntax.value.clone()]
    }

    fn parse(text: &Arc<str>, heading: &str, syntax: &Syntax, old: Option<&Arc<Self>>) -> Option<Arc<Self>> {
        if let Some(old) = old.filter(|old| old.is_written_as(text, syntax)) {
            return Some(old.clone());
        }
        let Range { start, end } = syntax.value;
        let list = syntax.field(text, "children").filter(|list| text[list.value.clone()].starts_with('['));
        let childless = match list {
            Some(list) => [heading, &text[start..list.value.start], "[]", &text[list.value.end..end]].concat(),
            None => [heading, &text[start..end]].concat(),
        };
        let mut spec: NodeSpec = Document::new("", childless).parse().ok()?;
        let items = list.map_or(&[][..], |list| &list.items);
        // The scanner lets through what RON does not.
        if items.iter().any(|item| item.key.is_some()) || items.iter().rev().skip(1).any(|item| item.comma.is_none()) {
            return None;
        }
        let earlier = Self::pair(old.map_or(&[], |old| &old.children), text, items);
        let children: Vec<_> = items
            .iter()
            .zip(earlier)
            .map(|(item, old)| Self::parse(text, heading, item, old))
            .collect::<Option<_>>()?;
        spec.children = children.iter().map(|child| child.spec.clone()).collect();
        spec.origin = Some(old.and_then(|old| old.spec.origin).unwrap_or_else(new_id));
        Some(Arc::new(Self { spec: Arc::new(spec), text: text.clone(), range: start..end, children }))
    }

    /// For each item, the node that it was: by its place from the front or from the back.
    fn pair<'a>(old: &'a [Arc<Self>], text: &str, items: &[Syntax]) -> Vec<Option<&'a Arc<Self>>> {
        if old.len() == items.len() {
            return old.iter().map(Some).collect();
        }
        let is_same = |(old, item): &(&Arc<Self>, &Syntax)| old.is_written_as(text, item);
        let front = old.iter().zip(items).take_while(is_same).count();
        let back = old[front..].iter().rev().zip(items[front..].iter().rev()).take_while(is_same).count();
        let new = std::iter::repeat_n(None, items.len() - front - back);
        old[..front].iter().map(Some).chain(new).chain(old[old.len() - back..].iter().map(Some)).collect()
    }

    pub fn path_to(&self, id: NodeId) -> Option<NodePath> {
        if self.spec.origin == Some(id) {
            return Some(NodePath::new());
        }
        self.children.iter().enumerate().find_map(|(index, child)| Some([vec![index], child.path_to(id)?].concat()))
    }
}
