//! Each edit of a layout's tree, as a change to its text and to nothing else there.
//!
//! Each gives where the edited node now is, or `None` if the edit makes no sense.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::files::splice::Snippet;
use crate::files::{Address, RonText, Syntax, quoted};
use crate::layout::NodePath;

const CHILDREN: &str = "children";

pub fn address_of(path: &[usize]) -> Address {
    path.iter().fold(Address::default(), |node, &index| node.field(CHILDREN).item(index))
}

/// With no `value`, the field is taken out.
pub fn set(ron: &mut RonText, path: &[usize], field: &str, value: Option<&str>) -> Option<NodePath> {
    let address = address_of(path).field(field);
    match value {
        Some(value) => ron.put(&address, value)?,
        None => ron.remove(&address)?,
    }
    Some(path.to_vec())
}

/// An index past the end means the end.
pub fn add(ron: &mut RonText, parent: &[usize], index: usize, snippet: &Snippet) -> Option<NodePath> {
    let index = ron.insert(&address_of(parent).field(CHILDREN), index, snippet)?;
    Some([parent, &[index]].concat())
}

pub fn delete(ron: &mut RonText, path: &[usize]) -> Option<NodePath> {
    let (&index, parent) = path.split_last()?;
    ron.remove(&address_of(path))?;
    let list = address_of(parent).field(CHILDREN);
    match ron.find(&list)?.items.len() {
        0 if ron.get(&list)?.trim_matches(['[', ']']).trim().is_empty() => set(ron, parent, CHILDREN, None),
        0 => Some(parent.to_vec()),
        count => Some([parent, &[index.min(count - 1)]].concat()),
    }
}

/// `index` is among the new parent's children once the node has left its place.
pub fn move_node(ron: &mut RonText, path: &[usize], parent: &[usize], index: usize) -> Option<NodePath> {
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
    let snippet = ron.snippet(&address_of(path))?;
    delete(ron, path)?;
    add(ron, &parent, index, &snippet)
}

/// Each of the copy's nodes whose name is taken gets one of its own, and its buttons follow them.
pub fn paste(ron: &mut RonText, parent: &[usize], index: usize, mut copy: Snippet) -> Option<NodePath> {
    let mut mentions = Vec::new();
    find_names(&copy.body, &Syntax::of(&copy.body)?, &mut mentions);
    let is_taken =
        |name: &str| ron.text().contains(&format!("name: {name}")) || ron.text().contains(&format!("name:{name}"));
    let mut renamed = BTreeMap::<String, String>::new();
    for (range, _) in mentions.iter().filter(|(range, is_own_name)| *is_own_name && is_taken(&copy.body[range.clone()]))
    {
        let old = Syntax::word(&copy.body[range.clone()]);
        let stem =
            old.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(&*old, |(stem, _)| stem);
        let is_free =
            |new: &String| !is_taken(new) && !copy.body.contains(new) && renamed.values().all(|taken| taken != new);
        let new = (2..).map(|number: u64| quoted(&format!("{stem}-{number}"))).find(is_free)?;
        renamed.insert(copy.body[range.clone()].to_owned(), new);
    }
    for (range, _) in mentions.into_iter().rev() {
        if let Some(new) = renamed.get(&copy.body[range.clone()]) {
            copy.body.replace_range(range, new);
        }
    }
    add(ron, parent, index, &copy)
}

pub fn duplicate(ron: &mut RonText, path: &[usize]) -> Option<NodePath> {
    let (&index, parent) = path.split_last()?;
    paste(ron, parent, index + 1, ron.snippet(&address_of(path))?)
}

/// Each string that is a node's name, in order, and whether it stands in that node.
fn find_names(text: &str, syntax: &Syntax, found: &mut Vec<(Range<usize>, bool)>) {
    let is_effect =
        ["Show", "Hide", "Toggle(\"", "Remove"].iter().any(|effect| text[syntax.value.clone()].starts_with(effect));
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

    type Edited = Option<(String, NodePath)>;

    fn text_of(edited: Edited) -> String {
        edited.unwrap().0
    }

    fn after(text: &str, edit: impl FnOnce(&mut RonText) -> Option<NodePath>) -> Edited {
        let mut ron = RonText::new(text)?;
        edit(&mut ron).map(|path| (ron.text().to_string(), path))
    }

    fn name_at(text: &str, path: &[usize]) -> String {
        RonText::new(text).unwrap().effective(&address_of(path).field("name"))
    }

    #[test]
    fn a_field_is_changed_added_or_removed_and_no_other_byte_is() {
        assert_eq!(text_of(after(TEXT, |ron| set(ron, &[1, 1], "gap", Some("7")))), TEXT.replace("*/ 2", "*/ 7"));
        assert_eq!(
            text_of(after(TEXT, |ron| set(ron, &[1], "gap", Some("7")))),
            TEXT.replace("Menu, ", "Menu, gap: 7, ")
        );
        assert_eq!(
            text_of(after(TEXT, |ron| set(ron, &[], "gap", Some("7")))),
            TEXT.replace("name.\n", "name.\n    gap: 7,\n")
        );
        assert_eq!(text_of(after(TEXT, |ron| set(ron, &[1], "kind", None))), TEXT.replace(" kind: Menu,", ""));
    }

    #[test]
    fn a_node_takes_its_comments_with_it() {
        let lines: Vec<&str> = TEXT.lines().collect();
        let swapped =
            [&lines[..4], &[&*format!("{},", lines[6])], &lines[4..6], &lines[7..], &[""]].concat().join("\n");
        assert_eq!(after(TEXT, |ron| move_node(ron, &[0], &[], 1)), Some((swapped, vec![1])));
        let (inside, path) = after(TEXT, |ron| move_node(ron, &[0], &[1], 1)).unwrap();
        assert!(path == [0, 1] && inside.contains("// About a.") && inside.contains("// Beside a."), "{inside}");
        assert_eq!(after(TEXT, |ron| move_node(ron, &[1], &[1, 0], 0)), None);
    }

    #[test]
    fn a_copy_has_new_names_which_its_own_buttons_use() {
        let copied = text_of(after(TEXT, |ron| duplicate(ron, &[0])));
        assert!(
            copied.contains(r#"(name: "a-2", kind: Button(text: "a", on_click: [Show("a-2"), Hide("b")]))"#),
            "{copied}"
        );
        assert!(text_of(after(&copied, |ron| duplicate(ron, &[1]))).contains(r#"name: "a-3""#));
    }

    #[test]
    fn new_lines_end_and_are_indented_as_the_others_are() {
        let added = text_of(after("(\r\n\tgap: 1,\r\n)", |ron| add(ron, &[], 0, &Snippet::new("()"))));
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
                let with_field = text_of(after(&text, |ron| set(ron, &path, "follow", Some("\"x\""))));
                assert_eq!(text_of(after(&with_field, |ron| set(ron, &path, "follow", None))), text);
                let (added, new) = after(&text, |ron| add(ron, &path, usize::MAX, &Snippet::new("()"))).unwrap();
                assert_eq!(text_of(after(&added, |ron| delete(ron, &new))), text);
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
                let moved = name_at(&text, &paths[from]);
                if let Some((edited, path)) = after(&text, |ron| move_node(ron, &paths[from], &paths[to], index)) {
                    prop_assert_eq!(name_at(&edited, &path), moved);
                    text = edited;
                }
            }
            prop_assert_eq!(parsed(&text).len(), 5, "{}", text);
            prop_assert_eq!(text.matches("//").count(), 4, "{}", text);
            prop_assert_eq!(text.matches("/*").count(), 1, "{}", text);
        }
    }
}
