//! Loads a layout with its theme, parts and pictures.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;

use super::actions::Vocabulary;
use super::check::{Known, check_expansion, flatten};
use super::format::{NodeSpec, Source};
use super::theme::Theme;
use crate::art::Drawing;
use crate::files::{Document, ValuePath};

#[derive(Asset, TypePath)]
pub struct Layout {
    pub(super) root: Arc<NodeSpec>,
    pub(super) library: Arc<Library>,
    /// Held so that the layout counts as loaded only once they are.
    #[dependency]
    pictures: Vec<Handle<Drawing>>,
}

/// What a layout takes from other files.
pub(super) struct Library {
    pub theme: Theme,
    pub parts: BTreeMap<String, Arc<NodeSpec>>,
}

#[derive(TypePath)]
pub(super) struct LayoutLoader(Vocabulary);

impl FromWorld for LayoutLoader {
    fn from_world(world: &mut World) -> Self {
        Self(world.resource::<Vocabulary>().clone())
    }
}

impl AssetLoader for LayoutLoader {
    type Asset = Layout;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, _: &(), context: &mut LoadContext<'_>) -> Result<Layout> {
        let file = Document::of_asset(reader, context).await?;
        let theme = Theme::parse(&Document::decode(Theme::PATH, &context.read_asset_bytes(Theme::PATH).await?)?)?;
        let root: Arc<NodeSpec> = file.parse()?;
        let (mut files, mut parts) = (vec![(file.clone(), root.clone())], BTreeMap::new());
        let mut next = 0;
        while let Some((file, tree)) = files.get(next).cloned() {
            next += 1;
            for (node, path) in flatten(&tree, ValuePath::default()) {
                let Some(name) = node.kind.part().filter(|&name| !parts.contains_key(name)) else { continue };
                let source = part_path(name).ok_or_else(|| file.explain(path.field("kind").flaw(NOT_A_PART)))?;
                let missing = || file.explain(path.field("kind").flaw(format!("there is no part {source}")));
                let part_file =
                    Document::decode(&source, &context.read_asset_bytes(&source).await.map_err(|_| missing())?)?;
                let part: Arc<NodeSpec> = part_file.parse()?;
                parts.insert(name.to_owned(), part.clone());
                files.push((part_file, part));
            }
        }
        check_expansion(&root, &parts).map_err(|flaw| file.explain(flaw))?;

        let in_file = files.iter().map(|(file, tree)| (file, flatten(tree, ValuePath::default())));
        let nodes: Vec<_> = in_file.flat_map(|(file, nodes)| nodes.into_iter().map(move |node| (file, node))).collect();
        let names: Vec<&str> = nodes.iter().filter_map(|(_, (node, _))| node.name.as_deref()).collect();
        let known = Known { theme: &theme, nodes: &names, actions: &self.0.actions(), dials: &self.0.dials() };
        let mut pictures = Vec::new();
        for (file, (node, path)) in &nodes {
            known.check(node, path).map_err(|flaw| file.explain(flaw))?;
            if let Some(Source::Path(picture)) = node.kind.source() {
                let picture =
                    picture_path(picture).ok_or_else(|| file.explain(path.field("kind").flaw(NOT_A_PICTURE)))?;
                pictures.push(context.load(picture));
            }
        }
        Ok(Layout { root, library: Arc::new(Library { theme, parts }), pictures })
    }

    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}

const NOT_A_PICTURE: &str = "a picture is an .svg file inside the assets, such as \"art/tally.svg\"";
const NOT_A_PART: &str = "a part is named by its file in layouts/parts, without the .ron";

pub(super) fn picture_path(path: &str) -> Option<AssetPath<'static>> {
    Some(AssetPath::from_path_buf(path.into())).filter(|asset| path.ends_with(".svg") && !asset.is_unapproved())
}

fn part_path(name: &str) -> Option<String> {
    name.chars().all(|it| it.is_alphanumeric() || "-_ ".contains(it)).then(|| format!("layouts/parts/{name}.ron"))
}
