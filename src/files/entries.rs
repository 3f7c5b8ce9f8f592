//! The named entries of a file that merges, such as each weapon or each style, told from its syntax alone.

use std::ops::Range;

use super::{Document, Syntax};

/// One thing that a mod can change by itself.
pub struct Entry {
    /// The field that lists it, if the file has several lists.
    pub list: String,
    /// Its key, or its field `name`.
    pub name: String,
    /// All of it, and its comma.
    range: Range<usize>,
    /// Its value, without the spaces and commas that a formatter might change.
    essence: String,
}

/// None, if the file is not RON.
pub fn entries_of(file: &Document) -> Vec<Entry> {
    let text = file.text();
    let Some(whole) = Syntax::of(text) else { return Vec::new() };
    let is_collection = |value: &Syntax| text[value.value.clone()].starts_with(['[', '{']);
    let mut entries = Vec::new();
    for item in &whole.items {
        match item.key_name(text) {
            Some(list) if is_collection(item) => {
                entries.extend(item.items.iter().filter_map(|inner| entry(text, &list, inner)))
            }
            _ => entries.extend(entry(text, "", item)),
        }
    }
    entries
}

fn entry(text: &str, list: &str, item: &Syntax) -> Option<Entry> {
    let name = item.key_name(text).or_else(|| Some(Syntax::word(&text[item.field(text, "name")?.value.clone()])))?;
    Some(Entry { list: list.to_owned(), name, range: item.start()..item.end(), essence: essence(text, item) })
}

fn essence(text: &str, value: &Syntax) -> String {
    let own = &text[value.value.clone()];
    if value.items.is_empty() {
        return own.to_owned();
    }
    let opening = own.split_inclusive(['(', '[', '{']).next().unwrap_or_default();
    let items =
        value.items.iter().map(|item| format!("{}:{},", item.key_name(text).unwrap_or_default(), essence(text, item)));
    format!("{opening}{})", items.collect::<String>())
}

/// A mod's file without the entries that it only copied from the game's, so that they undo no other mod's change.
///
/// All that is left stays in its line and column.
pub(super) fn without_copies(file: &Document, original: &Document) -> Document {
    let originals = entries_of(original);
    let is_copy = |own: &Entry| {
        originals.iter().any(|it| it.list == own.list && it.name == own.name && it.essence == own.essence)
    };
    let mut kept = String::new();
    let mut done = 0;
    for copy in entries_of(file).into_iter().filter(is_copy) {
        kept.push_str(&file.text()[done..copy.range.start]);
        done = copy.range.end;
        kept.extend(file.text()[copy.range].chars().map(|it| if it == '\n' { it } else { ' ' }));
    }
    file.with_text(kept + &file.text()[done..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_differs_from_the_original_is_left_and_it_has_not_moved() {
        let original =
            Document::new("a", r#"(kinds: [(name: "a", health: 1), (name: "b", health: 2)], prowl: (walk: 2))"#);
        let copy =
            Document::new("b", "(kinds: [\n(name:\"a\",health:1,),\n(name: \"b\", health: 3)], prowl: (walk: 2))");
        let left = without_copies(&copy, &original);
        assert_eq!(entries_of(&left).iter().map(|entry| &*entry.name).collect::<Vec<_>>(), ["b"]);
        assert_eq!(left.text().find("health: 3"), copy.text().find("health: 3"));
    }
}
