//! Loads a layout with its theme and pictures, and checks every name in it.

use std::sync::Arc;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;

use super::actions::Vocabulary;
use super::format::{Effect, NodeSpec, Source, Trigger};
use super::theme::Theme;
use crate::art::Drawing;
use crate::files::{Document, Flaw, ValuePath, unknown_name};

#[derive(Asset, TypePath)]
pub struct Layout {
    pub(super) root: Arc<NodeSpec>,
    pub(super) theme: Arc<Theme>,
    /// Held so that the layout counts as loaded only once they are.
    #[dependency]
    pictures: Vec<Handle<Drawing>>,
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

        let nodes = flatten(&root, ValuePath::default());
        let names: Vec<&str> = nodes.iter().filter_map(|(node, _)| node.name.as_deref()).collect();
        let known = Known { theme: &theme, nodes: &names, actions: &self.0.names() };
        let mut pictures = Vec::new();
        for (node, path) in &nodes {
            known.check(node, path).map_err(|flaw| file.explain(flaw))?;
            if let Some(Source::Path(picture)) = node.kind.source() {
                pictures.push(
                    context.load(
                        picture_path(picture).ok_or_else(|| file.explain(path.field("kind").flaw(NOT_A_PICTURE)))?,
                    ),
                );
            }
        }
        Ok(Layout { root, theme: Arc::new(theme), pictures })
    }

    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}

const NOT_A_PICTURE: &str = "a picture is an .svg file inside the assets, such as \"art/tally.svg\"";

pub(super) fn picture_path(path: &str) -> Option<AssetPath<'static>> {
    Some(AssetPath::from_path_buf(path.into())).filter(|asset| path.ends_with(".svg") && !asset.is_unapproved())
}

fn flatten(node: &NodeSpec, path: ValuePath) -> Vec<(&NodeSpec, ValuePath)> {
    let inside =
        node.children.iter().enumerate().flat_map(|(index, child)| flatten(child, path.field("children").item(index)));
    std::iter::once((node, path.clone())).chain(inside).collect()
}

struct Known<'a> {
    theme: &'a Theme,
    nodes: &'a [&'a str],
    actions: &'a [String],
}

impl Known<'_> {
    fn check(&self, node: &NodeSpec, path: &ValuePath) -> Result<(), Flaw> {
        let own = node.style.iter().map(|style| (style, path.field("style")));
        let conditional =
            node.styles.iter().enumerate().map(|(index, (_, style))| (style, path.field("styles").item(index)));
        if let Some((style, path)) = own.chain(conditional).find(|(style, _)| self.theme.style(style).is_none()) {
            return Err(path.flaw(unknown_name("style", style, self.theme.names())));
        }
        for (trigger, field) in [(Trigger::Click, "on_click"), (Trigger::Hover, "on_hover"), (Trigger::Exit, "on_exit")]
        {
            for (index, effect) in node.kind.effects(trigger).iter().enumerate() {
                let cause = match effect {
                    Effect::Show(name) | Effect::Hide(name) if !self.nodes.contains(&name.as_str()) => {
                        unknown_name("node", name, self.nodes.iter().copied())
                    }
                    Effect::Do(name) if !self.actions.contains(name) => {
                        unknown_name("action", name, self.actions.iter().map(String::as_str))
                    }
                    _ => continue,
                };
                return Err(path.field("kind").field(field).item(index).flaw(cause));
            }
        }
        Ok(())
    }
}
