//! The manual: how to read a board, and every unit, weapon, terrain and goal that the player has met.

use bevy::prelude::*;
use strum::VariantNames;

use super::loader::Preload;
use crate::battle::Session;
use crate::campaign::Content;
use crate::campaign::lore::{Article, articles, legend};
use crate::layout::{Layer, LayoutApp, Screen, Values};
use crate::locale::Locale;
use crate::profile::Progress;
use crate::states::{Frame, GameScene};

const LAYOUT: &str = "layouts/manual.ron";
/// The value of the text field that narrows the list.
const SEARCH: &str = "typed.search";

pub(super) fn plugin(app: &mut App) {
    app.preload(GameScene::Main, LAYOUT).preload(GameScene::Battle, LAYOUT);
    app.for_layout(LAYOUT)
        .sees_all()
        .add_view::<ManualView>("manual")
        .add_actions::<ManualAction>()
        .opened_by(&["manual"]);
    app.add_observer(open_or_close).add_systems(Update, fill.in_set(Frame::Describe));
}

#[derive(Component, Reflect, Default)]
struct ManualView {
    value: Vec<SectionRow>,
    /// What was typed when it was filled, in lower case.
    search: String,
}

#[derive(Reflect)]
struct SectionRow {
    heading: String,
    articles: Vec<ArticleRow>,
}

#[derive(Reflect)]
pub(super) struct ArticleRow {
    title: String,
    picture: String,
    text: String,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum ManualAction {
    Manual,
    CloseManual,
}

/// Each thing once, by section, in the order of first meeting.
pub(super) fn distinct(articles: impl Iterator<Item = Article>) -> Vec<Article> {
    let mut distinct: Vec<Article> = Vec::new();
    for article in articles {
        if distinct.iter().all(|other| other.key != article.key) {
            distinct.push(article);
        }
    }
    distinct.sort_by_key(|article| article.section);
    distinct
}

pub(super) fn met(content: &Content, progress: &Progress, locale: &Locale) -> impl Iterator<Item = Article> {
    content
        .missions()
        .filter(|mission| progress.has_met(&mission.id))
        .flat_map(|mission| articles(&mission.setup, locale))
}

pub(super) fn article_row(article: &Article, locale: &Locale) -> ArticleRow {
    ArticleRow { title: locale.text(&article.key), picture: article.picture.clone(), text: article.text.clone() }
}

fn open_or_close(
    action: On<ManualAction>,
    mut commands: Commands,
    open: Query<Entity, With<ManualView>>,
    assets: Res<AssetServer>,
    scene: Res<State<GameScene>>,
) {
    for screen in &open {
        commands.entity(screen).despawn();
    }
    if let ManualAction::Manual = *action {
        let screen = Screen { layout: assets.load(LAYOUT), layer: Layer::Submenu };
        commands.spawn((screen, ManualView::default(), DespawnOnExit(*scene.get())));
    }
}

fn fill(
    mut view: Single<&mut ManualView>,
    content: Res<Content>,
    progress: Res<Progress>,
    session: Option<Res<Session>>,
    locale: Res<Locale>,
    values: Res<Values>,
) {
    let search = values.text(SEARCH).unwrap_or_default().trim().to_lowercase();
    if !view.is_added() && !locale.is_changed() && search == view.search {
        return;
    }
    // The battle in hand comes first, as its numbers are the ones in force.
    let in_hand = session.iter().flat_map(|session| articles(session.battle.setup(), &locale));
    let mut known = distinct(legend(&locale).chain(in_hand).chain(met(&content, &progress, &locale)));
    known.retain(|article| {
        [&locale.text(&article.key), &article.text].iter().any(|it| it.to_lowercase().contains(&search))
    });
    let section = |articles: &[Article]| SectionRow {
        heading: articles.first().map(|first| locale.text(&format!("section-{:?}", first.section))).unwrap_or_default(),
        articles: articles.iter().map(|article| article_row(article, &locale)).collect(),
    };
    **view = ManualView { value: known.chunk_by(|a, b| a.section == b.section).map(section).collect(), search };
}
