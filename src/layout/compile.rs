//! From a layout's text to one checked tree, with every template expanded. It needs no `World`.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use bevy::asset::{Asset, UntypedHandle};
use bevy::reflect::TypePath;

use super::check::{Known, among};
use super::format::{Arguments, ButtonAction, Kind, NodePath, NodeSpec, Source, Trigger};
use super::template::MAX_TEXT;
use super::theme::Theme;
use super::{Record, Vocabulary};
use crate::files::{Document, FileError, ValueError, ValuePath};

/// Both count what templates expand to.
pub const MAX_DEPTH: usize = 48;
pub const MAX_NODES: usize = 20_000;
/// Placing a fault reads its file again.
const MAX_FAULTS: usize = 12;

/// Where the things are that a layout names but does not hold.
pub trait Library {
    /// Its styles.
    fn theme(&self) -> Result<Theme, FileError>;
    /// Its values, actions and settings.
    fn vocabulary(&self) -> &Vocabulary;
    /// `None` if there is none of this name.
    fn template(&self, name: &str) -> Option<Result<Document, FileError>>;
    /// To suggest in place of a misspelt one.
    fn template_names(&self) -> Vec<String>;
    /// Why this path will not do for a picture, if it will not.
    fn picture_error(&self, path: &str) -> Option<String>;
    /// Why this key will not do for `Tr`, if it will not.
    fn message_error(&self, key: &str) -> Option<String>;
}

/// A checked tree, ready for a [`Screen`](super::Screen) to show.
#[derive(Asset, TypePath, Clone)]
pub struct Layout {
    pub(super) root: Arc<NodeSpec>,
    pub(super) theme: Arc<Theme>,
    names: BTreeSet<String>,
    pictures: BTreeSet<String>,
    #[dependency]
    picture_handles: Vec<UntypedHandle>,
}

impl Layout {
    /// Makes it keep the pictures that it names, and count as loaded only once they are.
    pub fn holding_pictures(self, load: impl FnMut(&str) -> UntypedHandle) -> Self {
        Self { picture_handles: self.pictures.iter().map(String::as_str).map(load).collect(), ..self }
    }

    /// Whether any node of it has this name.
    pub fn has_node(&self, name: &str) -> bool {
        self.names.contains(name)
    }
}

/// The first fault is the one to show if there is room for only one.
pub fn compile(file: &Document, library: &dyn Library) -> Result<Layout, Vec<FileError>> {
    let every_row = library.vocabulary().with_every_row();
    let mut compiler = Compiler {
        theme: library.theme().map_err(|fault| vec![fault])?,
        library,
        every_row: &every_row,
        templates: BTreeMap::new(),
        nodes: 0,
        names: BTreeSet::new(),
        targets: Vec::new(),
        pictures: BTreeSet::new(),
        faults: Vec::new(),
    };
    let own = compiler.read(file.clone()).map_err(|fault| vec![fault])?;
    let rows = [if is_template(file) { &every_row } else { &library.vocabulary().values }];
    let site = Site { file: &own, arguments: &own.root.params, user: None, is_own: true };
    let root = compiler.expand(&own.root, Vec::new(), &site, &rows, 0).map_err(|fault| vec![fault])?;

    // A template may name a node of whatever uses it.
    if !is_template(file) {
        compiler.check_targets();
    }
    if !compiler.faults.is_empty() {
        return Err(compiler.faults);
    }
    Ok(Layout {
        root: root.into_iter().next().unwrap_or_default(),
        theme: Arc::new(compiler.theme),
        names: compiler.names,
        pictures: compiler.pictures,
        picture_handles: Vec::new(),
    })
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
    theme: Theme,
    library: &'a dyn Library,
    every_row: &'a Record,
    templates: BTreeMap<String, Rc<File>>,
    nodes: usize,
    names: BTreeSet<String>,
    /// The nodes that buttons name, to look for once all are known.
    targets: Vec<(Rc<File>, ValuePath, String)>,
    pictures: BTreeSet<String>,
    faults: Vec<FileError>,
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
        for (file, place, name) in std::mem::take(&mut self.targets) {
            if !self.names.contains(&name)
                && let Some(cause) = among("node", &name, self.names.iter())
            {
                self.fault(&file, place.error(cause));
            }
        }
    }

    fn read(&mut self, document: Document) -> Result<Rc<File>, FileError> {
        let file = Rc::new(File { root: document.parse()?, document });
        let mut seen = BTreeSet::new();
        let mut waiting = vec![(&file.root, NodePath::new())];
        while let Some((node, path)) = waiting.pop() {
            if let Some(name) = &node.name
                && !seen.insert(name)
            {
                let cause = format!("another node in this file is named \"{name}\"; give this one a name of its own");
                self.fault(&file, place_of(&path).field("name").error(cause));
            }
            for (index, child) in node.children.iter().enumerate().rev() {
                waiting.push((&**child, [&path[..], &[index]].concat()));
            }
        }
        Ok(file)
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
        node.origin = site.is_own.then(|| path.clone());
        let known = Known { theme: &self.theme, library: self.library, rows };
        let errors = if self.faults.len() < MAX_FAULTS { known.errors(&node) } else { Vec::new() };
        for error in errors {
            self.fault(site.file, error.within(&place_of(&path)));
        }
        self.names.extend(node.name.clone());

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
        if let Some(Source::Path(picture)) = node.kind.source() {
            self.pictures.insert(picture.clone());
        }
        self.link_actions(&mut node, (spec, &path, site), depth)?;
        let inner = rows_inside(&node, rows);
        if let Some(look) = node.kind.look() {
            let look = self.instance(look, &Arguments::new(), (spec, &path, site), &[self.every_row], depth + 1)?;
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
        let mut children = Vec::new();
        for (index, child) in spec.children.iter().enumerate() {
            children.extend(self.expand(child, [path, &[index]].concat(), site, rows, depth)?);
        }
        Ok(children)
    }

    fn link_actions(
        &mut self,
        node: &mut NodeSpec,
        user: (&NodeSpec, &[usize], &Site),
        depth: usize,
    ) -> Result<(), FileError> {
        let Kind::Button { on_click, on_hover, on_exit, .. } = &mut node.kind else { return Ok(()) };
        let (_, path, site) = user;
        for (actions, (_, field)) in [on_click, on_hover, on_exit].into_iter().zip(Trigger::FIELDS) {
            for (index, action) in actions.iter_mut().enumerate() {
                if let ButtonAction::Add { template, with, tree, .. } = action {
                    let childless = (&NodeSpec::default(), path, site);
                    *tree = Some(Arc::new(self.instance(template, with, childless, &[self.every_row], depth + 1)?));
                }
                if let ButtonAction::Show(name)
                | ButtonAction::Hide(name)
                | ButtonAction::Remove(name)
                | ButtonAction::Add { under: name, .. } = action
                {
                    let place = place_of(path).field("kind").field(field).item(index);
                    self.targets.push((site.file.clone(), place, name.clone()));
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
            let file = self.read(document?)?;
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
    let mut inner: Vec<&Record> = rows.iter().copied().chain(samples).collect();
    // Nested repeats of one list would otherwise multiply its samples.
    inner.sort_by_key(|&row| std::ptr::from_ref(row));
    inner.dedup_by_key(|&mut row| std::ptr::from_ref(row));
    inner
}

fn has_slot(node: &NodeSpec) -> bool {
    node.children.iter().any(|child| matches!(child.kind, Kind::Slot) || has_slot(child))
}
