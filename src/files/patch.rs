//! Changes some values in a RON text that a person has edited, and leaves every other byte as it is.

use super::Syntax;
use super::splice::{self, Snippet};

/// Makes in `text` the changes that lead from `before` to `after`, which are one type of value as the game writes it.
///
/// `None` if any of the three is not RON.
pub fn patch(text: &str, before: &str, after: &str) -> Option<String> {
    let old = Syntax::of(before)?;
    let new = Syntax::of(after)?;
    let mut patched = text.to_owned();
    for path in changes((before, &old), (after, &new)) {
        patched = copy_value(&patched, &Syntax::of(&patched)?, (after, &new), &path)?;
    }
    Some(patched)
}

/// A value, and the text that it stands in.
type Source<'a> = (&'a str, &'a Syntax);

/// The way to each innermost value that differs, as the index of an item at each level.
fn changes((before, old): Source, (after, new): Source) -> Vec<Vec<usize>> {
    if before[old.value.clone()] == after[new.value.clone()] {
        return Vec::new();
    }
    if old.items.is_empty() || old.items.len() != new.items.len() {
        return vec![Vec::new()];
    }
    let mut paths = Vec::new();
    for (index, (old, new)) in old.items.iter().zip(&new.items).enumerate() {
        for mut path in changes((before, old), (after, new)) {
            path.insert(0, index);
            paths.push(path);
        }
    }
    paths
}

/// Gives `text` with the value at `path` under `own` made as it is under `new`, and added if it was left out.
fn copy_value(text: &str, own: &Syntax, (after, new): Source, path: &[usize]) -> Option<String> {
    let replace_whole = || Some(splice::replace(text, own.value.clone(), &after[new.value.clone()]));
    let Some((&index, rest)) = path.split_first() else { return replace_whole() };
    let wanted = new.items.get(index)?;
    let Some(key) = wanted.key.clone() else {
        let is_same_shape = own.items.len() == new.items.len();
        return if is_same_shape {
            copy_value(text, &own.items[index], (after, wanted), rest)
        } else {
            replace_whole()
        };
    };
    match own.field(text, &after[key]) {
        Some(field) => copy_value(text, field, (after, wanted), rest),
        None => {
            let entry = Snippet::new(entry_with_only((after, wanted), rest)?);
            Some(splice::insert(text, own, usize::MAX, &entry))
        }
    }
}

/// `key: value`, leaving out every field but the one on the way to `path`.
fn entry_with_only((text, entry): Source, path: &[usize]) -> Option<String> {
    let inner = path.split_first().map(|(&index, rest)| (&entry.items[index], rest));
    let Some((field, rest)) = inner.filter(|(field, _)| field.key.is_some()) else {
        return Some(text[entry.start()..entry.value.end].to_owned());
    };
    let opening = text.get(entry.start()..=entry.value.start)?;
    let closing = text.get(entry.value.end - 1..entry.value.end)?;
    Some(format!("{opening}{}{closing}", entry_with_only((text, field), rest)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    const BEFORE: &str = r#"(sound: (music: 7, effects: 9), keys: {"jump": ["A", "B"], "fire": ["C", ""]})"#;

    fn patched(text: &str, from: &str, to: &str) -> String {
        patch(text, BEFORE, &BEFORE.replace(from, to)).unwrap()
    }

    #[test]
    fn only_the_value_that_changed_is_touched() {
        let text = "// Mine.\n(sound: (music: /* quiet */ 7), keys: {\"jump\": [\"a\", /* spare */ \"B\"]})";
        assert_eq!(patched(text, "7", "3"), text.replace('7', "3"));
        assert_eq!(patched(text, "\"B\"", "\"Z\""), text.replace("\"B\"", "\"Z\""));
    }

    #[test]
    fn what_was_left_out_is_added_by_itself() {
        assert_eq!(patched("(sound: (music: 7))", "9", "1"), "(sound: (music: 7, effects: 1))");
        assert_eq!(patched("(a: 1)", "\"C\"", "\"D\""), r#"(a: 1, keys: {"fire": ["D", ""]})"#);
        assert_eq!(patched(r#"(keys: {"fire": C})"#, "\"C\"", "\"D\""), r#"(keys: {"fire": ["D", ""]})"#);
    }
}
