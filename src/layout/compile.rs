//! From a layout's text to one checked tree, with every template expanded. It needs no `World`.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use bevy::asset::{Asset, UntypedHandle};
use bevy::platform::collections::HashSet;
use bevy::reflect::TypePath;

use super::action::ButtonAction;
use super::check::{Known, Strictness, among};
use super::format::{Arguments, Kind, NodePath, NodeSpec, TYPED};
use super::memo::{Memo, Setting, missing_target};
use super::mentions::Mentions;
use super::template::MAX_TEXT;
use super::theme::Theme;
use super::{Record, Vocabulary};
use crate::files::{Document, FileError, ValueError, ValuePath};

/// Both count what templates expand to.
pub const MAX_DEPTH: usize = 48;
/// Under a root, templates included.
pub const MAX_NODES: usize = 20_000;
/// Placing a fault reads its file again.
const MAX_FAULTS: usize = 12;

/// Where the things are that a layout names but does not hold.
pub trait Library {
    /// Its values, actions and settings.
    fn vocabulary(&self) -> &Vocabulary;
    /// `None` if there is none of this name.
    fn template(&self, name: &str) -> Option<Result<Document, FileError>>;
    /// To suggest in place of a misspelt one.
    fn template_names(&self) -> Vec<String>;
    /// Why this path will not do for a picture, if it will not.
    fn picture_error(&self, path: &str) -> Option<String>;
    /// The same for a font.
    fn font_error(&self, path: &str) -> Option<String>;
    /// The same for a name in `Open`.
    fn screen_error(&self, name: &str) -> Option<String>;
}

/// A checked tree, ready for a [`Screen`](super::Screen) to show.
#[derive(Asset, TypePath, Clone)]
pub struct Layout {
    pub(super) root: Arc<NodeSpec>,
    pub(super) theme: Arc<Theme>,
    /// What it has in it, and what it names.
    pub mentions: Mentions,
    #[dependency]
    picture_handles: Vec<UntypedHandle>,
}

impl Layout {
    /// Makes it keep the pictures that it names, and count as loaded only once they are.
    pub fn holding_pictures(self, load: impl FnMut(&str) -> UntypedHandle) -> Self {
        Self { picture_handles: self.mentions.pictures.iter().map(String::as_str).map(load).collect(), ..self }
    }
}

/// The first fault is the one to show if there is room for only one.
pub fn compile(
    file: &Document,
    theme: Arc<Theme>,
    library: &dyn Library,
    strictness: Option<&Strictness>,
) -> Result<Layout, Vec<FileError>> {
    let root = file.parse().map_err(|fault| vec![fault])?;
    compile_tree(file, root, theme, library, strictness, None)
}

/// As [`compile`], for a tree that shares nodes with one that was compiled before. It costs what is new in it.
pub fn recompile(
    file: &Document,
    root: NodeSpec,
    theme: Arc<Theme>,
    library: &dyn Library,
    memo: &mut Memo,
) -> Result<Layout, Vec<FileError>> {
    memo.begin(&theme, &root);
    compile_tree(file, root, theme, library, None, Some(memo))
}

fn compile_tree(
    file: &Document,
    root: NodeSpec,
    theme: Arc<Theme>,
    library: &dyn Library,
    strictness: Option<&Strictness>,
    memo: Option<&mut Memo>,
) -> Result<Layout, Vec<FileError>> {
    let in_any_row = [&library.vocabulary().values, &library.vocabulary().any_row()];
    let mut compiler = Compiler {
        theme: &theme,
        library,
        strictness,
        in_any_row: &in_any_row,
        templates: BTreeMap::new(),
        nodes: 0,
        mentions: Mentions::default(),
        targets: Vec::new(),
        faults: Vec::new(),
        memo,
    };
    let own = compiler.take(file.clone(), root);
    let rows = if is_template(file) { &in_any_row[..] } else { &in_any_row[..1] };
    let site = Site { file: &own, arguments: &own.root.params, user: None, is_own: true };
    let root = compiler.expand(&own.root, Vec::new(), &site, rows, 0).map_err(|fault| vec![fault])?;
    let root = root.into_iter().next().unwrap_or_default();
    // A template may name a node of whatever uses it.
    match compiler.memo {
        _ if is_template(file) => {}
        Some(_) => compiler.faults.extend(missing_target(&root).map(|cause| file.error_at(0, cause))),
        None => compiler.check_targets(),
    }
    let Compiler { faults, mentions, .. } = compiler;
    if faults.is_empty() { Ok(Layout { root, theme, mentions, picture_handles: Vec::new() }) } else { Err(faults) }
}

/// Whether a file is in a folder of templates.
pub fn is_template(file: &Document) -> bool {
    file.name().ancestors().skip(1).take(2).any(|folder| folder.ends_with("templates"))
}

fn place_of(path: &[usize]) -> ValuePath {
    path.iter().fold(ValuePath::default(), |place, &index| place.field("children").item(index))
}

struct File {
    document: Document,
    root: NodeSpec,
}

/// One use of a file.
struct Site<'a> {
    file: &'a Rc<File>,
    arguments: &'a Arguments,
    /// The node that uses it, for its `Slot`, with that node's path and site.
    user: Option<(&'a NodeSpec, &'a [usize], &'a Site<'a>)>,
    is_own: bool,
}

struct Compiler<'a> {
    theme: &'a Theme,
    library: &'a dyn Library,
    strictness: Option<&'a Strictness<'a>>,
    in_any_row: Rows<'a>,
    templates: BTreeMap<String, Rc<File>>,
    nodes: usize,
    mentions: Mentions,
    /// What is named in one place and defined in another, to look for once all is known.
    targets: Vec<(Rc<File>, ValuePath, Target)>,
    faults: Vec<FileError>,
    memo: Option<&'a mut Memo>,
}

enum Target {
    Node(String),
    TypedValue(String),
}

/// The values that a node can see: the host's, and those of each row that it is in.
type Rows<'a> = &'a [&'a Record];

impl Compiler<'_> {
    fn fault(&mut self, file: &File, error: ValueError) {
        if self.faults.len() >= MAX_FAULTS {
            return;
        }
        let fault = file.document.explain(error);
        // A template's fault is met at each use.
        if self.faults.iter().all(|old| old.headline() != fault.headline()) {
            self.faults.push(fault);
        }
    }

    fn check_targets(&mut self) {
        for (file, place, target) in std::mem::take(&mut self.targets) {
            let (what, name, known) = match &target {
                Target::Node(name) => ("node", name, &self.mentions.nodes),
                Target::TypedValue(name) => ("text field's value", name, &self.mentions.typed_values),
            };
            if !known.contains(name)
                && let Some(cause) = among(what, name, known.iter())
            {
                self.fault(&file, place.error(cause));
            }
        }
    }

    fn take(&mut self, document: Document, root: NodeSpec) -> Rc<File> {
        let file = Rc::new(File { document, root });
        if let Some((path, name)) = repeated_name(&file.root, &mut HashSet::default()) {
            let cause = format!("another node in this file is named \"{name}\"; give this one a name of its own");
            self.fault(&file, place_of(&path).field("name").error(cause));
        }
        file
    }

    /// One node, or for a `Slot` any number. An `Err` is a fault that there is no going on from.
    fn expand(
        &mut self,
        spec: &NodeSpec,
        path: NodePath,
        site: &Site,
        rows: Rows,
        depth: usize,
    ) -> Result<Vec<Arc<NodeSpec>>, FileError> {
        if let (Kind::Slot, Some((user, user_path, user_site))) = (&spec.kind, site.user) {
            return self.children(user, user_path, user_site, rows, depth);
        }
        let mut node = spec.filled_in(site.arguments);
        let known = Known { theme: self.theme, library: self.library, strictness: self.strictness, rows };
        let errors = if self.faults.len() < MAX_FAULTS { known.errors(&node) } else { Vec::new() };
        for error in errors {
            self.fault(site.file, error.within(&place_of(&path)));
        }
        if let Some(look) = &node.look {
            match self.theme.look(look, &place_of(&path).field("look"), self.library) {
                Ok(style) => node.own_style = Some(Arc::new(style)),
                Err(error) => self.fault(site.file, error),
            }
        }
        self.mentions.add(&node, self.theme);
        for name in node.value_names().into_iter().filter(|name| name.starts_with(TYPED)) {
            self.targets.push((site.file.clone(), place_of(&path), Target::TypedValue(name.clone())));
        }

        if let Kind::Template(name) = &node.kind {
            let root = self.instance(name, &node.with, (spec, &path, site), &rows_inside(&node, rows), depth)?;
            return Ok(vec![Arc::new(node.over(root))]);
        }
        self.nodes += 1;
        if depth > MAX_DEPTH || self.nodes > MAX_NODES + 1 {
            let cause = format!(
                "a layout has at most {MAX_DEPTH} levels and {MAX_NODES} nodes under its root, templates included"
            );
            return Err(site.file.document.explain(place_of(&path).error(cause + "; make it simpler")));
        }
        self.link_actions(&mut node, (spec, &path, site), depth)?;
        let inner = rows_inside(&node, rows);
        if let Some(look) = node.kind.dial_template() {
            let look = self.instance(look, &Arguments::new(), (spec, &path, site), self.in_any_row, depth + 1)?;
            node.children.push(Arc::new(look));
        } else {
            node.children = self.children(spec, &path, site, &inner, depth + 1)?;
        }
        Ok(vec![Arc::new(node)])
    }

    fn children(
        &mut self,
        spec: &NodeSpec,
        path: &[usize],
        site: &Site,
        rows: Rows,
        depth: usize,
    ) -> Result<Vec<Arc<NodeSpec>>, FileError> {
        let setting = Setting::of(rows, depth);
        let mut children = Vec::new();
        for (index, child) in spec.children.iter().enumerate() {
            let known = self.memo.as_ref().filter(|_| site.is_own).and_then(|memo| memo.recall(child, &setting));
            if let Some((nodes, count)) = known.filter(|(_, count)| self.nodes + count <= MAX_NODES + 1) {
                children.extend_from_slice(nodes);
                self.nodes += count;
                continue;
            }
            let before = self.nodes;
            let nodes = self.expand(child, [path, &[index]].concat(), site, rows, depth)?;
            if let Some(memo) = self.memo.as_mut().filter(|_| site.is_own && self.faults.is_empty()) {
                memo.keep(child, setting.clone(), nodes.clone(), self.nodes - before);
            }
            children.extend(nodes);
        }
        Ok(children)
    }

    fn link_actions(
        &mut self,
        node: &mut NodeSpec,
        user: (&NodeSpec, &[usize], &Site),
        depth: usize,
    ) -> Result<(), FileError> {
        let (_, path, site) = user;
        for (field, actions) in node.kind.actions_mut() {
            for (index, action) in actions.iter_mut().enumerate() {
                if let ButtonAction::Add { template, with, tree, .. } = action {
                    let childless = (&NodeSpec::default(), path, site);
                    *tree = Some(Arc::new(self.instance(template, with, childless, self.in_any_row, depth + 1)?));
                }
                if let Some(name) = action.target() {
                    let place = place_of(path).field("kind").field(field).item(index);
                    self.targets.push((site.file.clone(), place, Target::Node(name.clone())));
                }
            }
        }
        Ok(())
    }

    /// A template's root, expanded for one use.
    fn instance(
        &mut self,
        name: &str,
        with: &Arguments,
        user: (&NodeSpec, &[usize], &Site),
        rows: Rows,
        depth: usize,
    ) -> Result<NodeSpec, FileError> {
        let (spec, path, site) = user;
        let refuse = |field: &str, cause: String| site.file.document.explain(place_of(path).field(field).error(cause));
        if !self.templates.contains_key(name) {
            let Some(document) = self.library.template(name) else {
                let cause = among("template", name, self.library.template_names().iter());
                return Err(refuse("kind", cause.unwrap_or_default()));
            };
            let document = document?;
            let root = document.parse()?;
            let file = self.take(document, root);
            self.mentions.templates.insert(name.to_owned());
            self.templates.insert(name.to_owned(), file);
        }
        let file = self.templates[name].clone();
        let outer_sites = || std::iter::successors(Some(site), |site| site.user.map(|(.., outer)| outer));
        if outer_sites().any(|outer| Rc::ptr_eq(outer.file, &file)) {
            return Err(refuse("kind", format!("the template \"{name}\" includes itself; take this use of it out")));
        } else if outer_sites().count() > MAX_DEPTH {
            return Err(refuse("kind", format!("templates use each other at most {MAX_DEPTH} deep; make it simpler")));
        } else if let Some(cause) = with.keys().find_map(|given| among("parameter", given, file.root.params.keys())) {
            return Err(refuse("with", cause));
        } else if with.values().any(|argument| argument.len() > MAX_TEXT) {
            return Err(refuse("with", format!("an argument has at most {MAX_TEXT} bytes; make it shorter")));
        } else if !spec.children.is_empty() && !has_slot(&file.root) {
            return Err(refuse("children", format!("the template \"{name}\" takes no children; give it a Slot")));
        }
        let arguments = file.root.params.clone().into_iter().chain(with.clone()).collect();
        let site = Site { file: &file, arguments: &arguments, user: Some(user), is_own: false };
        let expanded = self.expand(&file.root, Vec::new(), &site, rows, depth)?;
        Ok(expanded.into_iter().next().map(Arc::unwrap_or_clone).unwrap_or_default())
    }
}

/// The samples of what a node's children can see.
fn rows_inside<'a>(node: &NodeSpec, rows: Rows<'a>) -> Vec<&'a Record> {
    let samples = node.repeat.iter().flat_map(|name| rows.iter().flat_map(|row| row.list(name)));
    let mut inner = rows.to_vec();
    for sample in samples {
        // Nested repeats of one list would otherwise multiply its samples.
        if !inner.iter().any(|&row| std::ptr::eq(row, sample)) {
            inner.push(sample);
        }
    }
    inner
}

/// The way to the second of two nodes that have one name.
fn repeated_name<'a>(node: &'a NodeSpec, seen: &mut HashSet<&'a str>) -> Option<(NodePath, &'a str)> {
    if let Some(name) = node.name.as_deref().filter(|name| !seen.insert(name)) {
        return Some((NodePath::new(), name));
    }
    node.children.iter().enumerate().find_map(|(index, child)| {
        let (path, name) = repeated_name(child, seen)?;
        Some(([&[index], &path[..]].concat(), name))
    })
}

fn has_slot(node: &NodeSpec) -> bool {
    node.children.iter().any(|child| matches!(child.kind, Kind::Slot) || has_slot(child))
}
