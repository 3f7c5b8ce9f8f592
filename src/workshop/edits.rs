//! Each edit of a layout, as a function from its text to a text that differs only there.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::files::Syntax;
use crate::files::splice::{self, Snippet};
use crate::layout::NodePath;

const CHILDREN: &str = "children";

/// The new text, and where the node that was edited now is. `None` if the edit makes no sense.
pub type Edited = Option<(String, NodePath)>;

fn node(text: &str, path: &[usize]) -> Option<Syntax> {
    path.iter().try_fold(Syntax::of(text)?, |mut node, &index| {
        let mut children = node.items.swap_remove(node.field_index(text, CHILDREN)?).items;
        (index < children.len()).then(|| children.swap_remove(index))
    })
}

/// A node's fields, as they are written.
pub fn fields<'a>(text: &'a str, path: &[usize]) -> BTreeMap<&'a str, &'a str> {
    let items = node(text, path).map(|node| node.items).unwrap_or_default();
    items.into_iter().filter_map(|item| Some((&text[item.key?], &text[item.value]))).collect()
}

/// With no `value`, the field is taken out.
pub fn set(text: &str, path: &[usize], field: &str, value: Option<&str>) -> Edited {
    let node = node(text, path)?;
    let edited = match (node.field_index(text, field), value) {
        (Some(index), Some(value)) => splice::replace(text, node.items[index].value.clone(), value),
        (Some(index), None) => splice::remove(text, &node, index)?,
        (None, Some(value)) => {
            let index = if field == "name" { 0 } else { node.field_index(text, CHILDREN).unwrap_or(usize::MAX) };
            splice::insert(text, &node, index, &Snippet::new(format!("{field}: {value}")))
        }
        (None, None) => text.to_owned(),
    };
    Some((edited, path.to_vec()))
}

/// An index past the end means the end.
pub fn add(text: &str, parent: &[usize], index: usize, snippet: &Snippet) -> Edited {
    match node(text, parent)?.field(text, CHILDREN) {
        Some(list) => {
            let path = [parent, &[index.min(list.items.len())]].concat();
            Some((splice::insert(text, list, index, snippet), path))
        }
        None => {
            let (with_list, _) = set(text, parent, CHILDREN, Some("[]"))?;
            add(&with_list, parent, index, snippet)
        }
    }
}

pub fn delete(text: &str, path: &[usize]) -> Edited {
    let (&index, parent) = path.split_last()?;
    let edited = splice::remove(text, node(text, parent)?.field(text, CHILDREN)?, index)?;
    let left = node(&edited, parent)?.field(&edited, CHILDREN)?.clone();
    match left.items.len() {
        0 if edited[left.value].trim_matches(['[', ']']).trim().is_empty() => set(&edited, parent, CHILDREN, None),
        0 => Some((edited, parent.to_vec())),
        count => Some((edited, [parent, &[index.min(count - 1)]].concat())),
    }
}

/// `index` is among the new parent's children once the node has left its place.
pub fn move_node(text: &str, path: &[usize], parent: &[usize], index: usize) -> Edited {
    let (&old_index, old_parent) = path.split_last()?;
    if parent.starts_with(path) {
        return None;
    }
    // Taking the node out moves its later siblings up, and the new parent may be in one of them.
    let mut parent = parent.to_vec();
    if parent.starts_with(old_parent)
        && let Some(step) = parent.get_mut(old_parent.len())
        && *step > old_index
    {
        *step -= 1;
    }
    let (without, _) = delete(text, path)?;
    add(&without, &parent, index, &cut(text, path)?)
}

/// The copy's nodes get names of their own, and its buttons follow them.
pub fn duplicate(text: &str, path: &[usize]) -> Edited {
    let (&index, parent) = path.split_last()?;
    let mut copy = cut(text, path)?;
    let mut mentions = Vec::new();
    find_names(&copy.body, &Syntax::of(&copy.body)?, &mut mentions);
    let mut renamed = BTreeMap::<String, String>::new();
    for (range, _) in mentions.iter().filter(|(_, is_own_name)| *is_own_name) {
        let old: String = ron::from_str(&copy.body[range.clone()]).ok()?;
        let stem =
            old.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(&*old, |(stem, _)| stem);
        let is_free = |new: &String| !text.contains(new) && renamed.values().all(|taken| taken != new);
        let new = (2..).filter_map(|number| ron::to_string(&format!("{stem}-{number}")).ok()).find(is_free)?;
        renamed.insert(copy.body[range.clone()].to_owned(), new);
    }
    for (range, _) in mentions.into_iter().rev() {
        if let Some(new) = renamed.get(&copy.body[range.clone()]) {
            copy.body.replace_range(range, new);
        }
    }
    add(text, parent, index + 1, &copy)
}

fn cut(text: &str, path: &[usize]) -> Option<Snippet> {
    let (&index, parent) = path.split_last()?;
    Snippet::of(text, node(text, parent)?.field(text, CHILDREN)?, index)
}

/// Each string that is a node's name, in order, and whether it stands in that node.
fn find_names(text: &str, syntax: &Syntax, found: &mut Vec<(Range<usize>, bool)>) {
    let is_effect = ["Show", "Hide", "Remove"].iter().any(|effect| text[syntax.value.clone()].starts_with(effect));
    for item in &syntax.items {
        match item.key.clone().map(|key| &text[key]) {
            Some(key @ ("name" | "under")) => found.push((item.value.clone(), key == "name")),
            _ if is_effect => found.push((item.value.clone(), false)),
            _ => find_names(text, item, found),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::files::{AssetFiles, Document};
    use crate::layout::NodeSpec;

    const TEXT: &str = r#"// The top.
(
    name: "root", // Beside the name.
    children: [
        // About a.
        (name: "a", kind: Button(text: "a", on_click: [Show("a"), Hide("b")])), // Beside a.
        (name: "b", kind: Menu, children: [(gap: 1), (gap: /* odd */ 2)])
    ],
)
"#;

    fn text_of(edited: Edited) -> String {
        edited.unwrap().0
    }

    #[test]
    fn a_field_is_changed_added_or_removed_and_no_other_byte_is() {
        assert_eq!(text_of(set(TEXT, &[1, 1], "gap", Some("7"))), TEXT.replace("*/ 2", "*/ 7"));
        assert_eq!(text_of(set(TEXT, &[1], "gap", Some("7"))), TEXT.replace("Menu, ", "Menu, gap: 7, "));
        assert_eq!(text_of(set(TEXT, &[], "gap", Some("7"))), TEXT.replace("name.\n", "name.\n    gap: 7,\n"));
        assert_eq!(text_of(set(TEXT, &[1], "kind", None)), TEXT.replace(" kind: Menu,", ""));
    }

    #[test]
    fn a_node_takes_its_comments_with_it() {
        let lines: Vec<&str> = TEXT.lines().collect();
        let swapped =
            [&lines[..4], &[&*format!("{},", lines[6])], &lines[4..6], &lines[7..], &[""]].concat().join("\n");
        assert_eq!(move_node(TEXT, &[0], &[], 1), Some((swapped, vec![1])));
        let (inside, path) = move_node(TEXT, &[0], &[1], 1).unwrap();
        assert!(path == [0, 1] && inside.contains("// About a.") && inside.contains("// Beside a."), "{inside}");
        assert_eq!(move_node(TEXT, &[1], &[1, 0], 0), None);
    }

    #[test]
    fn a_copy_has_new_names_which_its_own_buttons_use() {
        let copied = text_of(duplicate(TEXT, &[0]));
        assert!(
            copied.contains(r#"(name: "a-2", kind: Button(text: "a", on_click: [Show("a-2"), Hide("b")]))"#),
            "{copied}"
        );
        assert!(text_of(duplicate(&copied, &[1])).contains(r#"name: "a-3""#));
    }

    #[test]
    fn new_lines_end_and_are_indented_as_the_others_are() {
        let added = text_of(add("(\r\n\tgap: 1,\r\n)", &[], 0, &Snippet::new("()")));
        assert_eq!(added, "(\r\n\tgap: 1,\r\n\tchildren: [\r\n\t\t(),\r\n\t],\r\n)");
    }

    fn paths(node: &NodeSpec, path: NodePath) -> Vec<NodePath> {
        let below =
            node.children.iter().enumerate().flat_map(|(index, child)| paths(child, [&path[..], &[index]].concat()));
        [path.clone()].into_iter().chain(below).collect()
    }

    fn parsed(text: &str) -> Vec<NodePath> {
        paths(&Document::new("", text).parse().unwrap_or_else(|fault| panic!("{fault}\n{text}")), Vec::new())
    }

    #[test]
    fn what_is_put_into_a_built_in_layout_comes_out_without_a_trace() {
        let files = AssetFiles::default();
        for name in ["title", "story", "templates/chain"] {
            let text = files.document(&format!("layouts/{name}.ron")).unwrap().text().to_owned();
            for path in parsed(&text) {
                let with_field = text_of(set(&text, &path, "follow", Some("\"x\"")));
                assert_eq!(text_of(set(&with_field, &path, "follow", None)), text);
                let (added, new) = add(&text, &path, usize::MAX, &Snippet::new("()")).unwrap();
                assert_eq!(text_of(delete(&added, &new)), text);
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 60, rng_seed: prop::test_runner::RngSeed::Fixed(5), ..ProptestConfig::default() })]

        #[test]
        fn no_run_of_moves_loses_a_node_or_a_comment(moves in prop::collection::vec((0..5usize, 0..5usize, 0..3usize), 1..12)) {
            let mut text = TEXT.to_owned();
            for (from, to, index) in moves {
                let paths = parsed(&text);
                let moved = fields(&text, &paths[from]).get("name").map(|name| name.to_string());
                if let Some((edited, path)) = move_node(&text, &paths[from], &paths[to], index) {
                    prop_assert_eq!(fields(&edited, &path).get("name").copied(), moved.as_deref());
                    text = edited;
                }
            }
            prop_assert_eq!(parsed(&text).len(), 5, "{}", text);
            prop_assert_eq!(text.matches("//").count(), 4, "{}", text);
            prop_assert_eq!(text.matches("/*").count(), 1, "{}", text);
        }
    }
}
