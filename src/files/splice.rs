//! Puts items into RON's brackets and takes them out, in the style of their neighbours and with their comments.

use std::ops::Range;

use super::Syntax;

/// An item out of its text, with no indentation of its own.
#[derive(Clone, Default)]
pub struct Snippet {
    above: Vec<String>,
    /// The item itself, with its key but not its comma or the comments round it.
    pub body: String,
    beside: Option<String>,
    /// Indenting it would change a string.
    is_rigid: bool,
}

impl Snippet {
    /// An item with no comments, which goes in exactly as it is written.
    pub fn new(body: impl Into<String>) -> Self {
        Self { body: body.into(), is_rigid: true, ..Self::default() }
    }

    /// The same, but its later lines are indented to suit their new place.
    pub fn indentable(body: impl Into<String>) -> Self {
        Self { body: body.into(), ..Self::default() }
    }

    /// A copy of one of `holder`'s items, with its comments. `None` if there is no such item.
    pub fn of(text: &str, holder: &Syntax, index: usize) -> Option<Self> {
        let item = holder.items.get(index)?;
        let body = &text[item.start()..item.value.end];
        let is_rigid = item.has_broken_string(text);
        let body =
            if is_rigid { body.into() } else { body.replace(&format!("\n{}", indent_at(text, item.start())), "\n") };
        let lines = own_lines(text, holder, index).unwrap_or(item.start()..item.end());
        let above = text[lines.start..item.start()].lines().map(str::trim).filter(|line| !line.is_empty());
        let beside = Some(text[item.end()..lines.end].trim_end().to_owned()).filter(|comment| !comment.is_empty());
        Some(Self { above: above.map(str::to_owned).collect(), body, beside, is_rigid })
    }

    fn indented(&self, indent: &str) -> String {
        if self.is_rigid { self.body.clone() } else { self.body.replace('\n', &format!("\n{indent}")) }
    }

    fn as_lines(&self, indent: &str, newline: &str) -> String {
        let above: String = self.above.iter().map(|comment| format!("{indent}{comment}{newline}")).collect();
        format!("{above}{indent}{},{}{newline}", self.indented(indent), self.beside.as_deref().unwrap_or_default())
    }

    /// A comment ends its line, so it has to go first.
    fn inline(&self, indent: &str, newline: &str) -> String {
        let comments =
            self.above.iter().chain(&self.beside).map(|comment| format!("{}{newline}{indent}", comment.trim()));
        comments.chain([self.indented(indent)]).collect()
    }
}

/// A copy of `text` with one range of bytes changed.
pub fn replace(text: &str, range: Range<usize>, with: &str) -> String {
    [&text[..range.start], with, &text[range.end..]].concat()
}

/// A copy of `text` in which the cutting is `holder`'s item `index`, or its last if that is past the end.
pub fn insert(text: &str, holder: &Syntax, index: usize, snippet: &Snippet) -> String {
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let index = index.min(holder.items.len());
    let at = |offset: usize, with: &str| replace(text, offset..offset, with);
    let Some(neighbour) = holder.items.get(index.saturating_sub(1)) else {
        let close = holder.value.end - 1;
        let indent = indent_at(text, holder.value.start);
        let inner = format!("{indent}{}", if text.contains("\n\t") { "\t" } else { "    " });
        return match (begins_line(text, close), &text[close..=close]) {
            (true, _) => at(line_start(text, close), &snippet.as_lines(&inner, newline)),
            (false, "]") => at(close, &format!("{newline}{}{indent}", snippet.as_lines(&inner, newline))),
            (false, _) => at(close, &snippet.inline(indent, newline)),
        };
    };
    let indent = indent_at(text, neighbour.start());
    match (own_lines(text, holder, index.saturating_sub(1)), index) {
        (Some(lines), 0) => at(lines.start, &snippet.as_lines(indent, newline)),
        (Some(lines), _) => {
            let comma = if neighbour.comma.is_none() { "," } else { "" };
            let inserted = at(lines.end, &snippet.as_lines(indent, newline));
            replace(&inserted, neighbour.value.end..neighbour.value.end, comma)
        }
        (None, 0) => at(neighbour.start(), &format!("{}, ", snippet.inline(indent, newline))),
        (None, _) => at(neighbour.value.end, &format!(", {}", snippet.inline(indent, newline))),
    }
}

/// A copy of `text` without an item and its comma. `None` if there is no such item.
pub fn remove(text: &str, holder: &Syntax, index: usize) -> Option<String> {
    let item = holder.items.get(index)?;
    let previous = index.checked_sub(1).map(|index| &holder.items[index]);
    let is_plain = |previous: &&Syntax| text[previous.value.end..item.start()].trim_matches([' ', '\t']) == ",";
    let range = own_lines(text, holder, index).unwrap_or_else(|| match previous.filter(is_plain) {
        Some(previous) => previous.value.end..item.value.end,
        None => {
            let rest = text[item.end()..].trim_start_matches([' ', '\t']);
            item.start()..text.len() - rest.len()
        }
    });
    Some(replace(text, range, ""))
}

/// The whole lines of an item that shares none with another, with the comments just above it.
fn own_lines(text: &str, holder: &Syntax, index: usize) -> Option<Range<usize>> {
    let item = &holder.items[index];
    let rest = text[item.end()..].split_inclusive('\n').next()?;
    if !begins_line(text, item.start()) || !(rest.trim().is_empty() || rest.trim_start().starts_with("//")) {
        return None;
    }
    let floor = index.checked_sub(1).map_or(holder.value.start, |it| holder.items[it].end());
    let start = line_start(text, item.start());
    let earlier_lines = text.get(floor..start)?.split_inclusive('\n').skip(1).collect::<Vec<_>>();
    let comments =
        earlier_lines.iter().rev().take_while(|line| line.trim_start().starts_with("//") && !line.contains("*/"));
    let comments_length: usize = comments.map(|line| line.len()).sum();
    Some(start - comments_length..item.end() + rest.len())
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
}

fn begins_line(text: &str, offset: usize) -> bool {
    text[line_start(text, offset)..offset].trim().is_empty()
}

fn indent_at(text: &str, offset: usize) -> &str {
    let line = &text[line_start(text, offset)..offset];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}
