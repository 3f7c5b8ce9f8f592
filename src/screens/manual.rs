//! The manual: every unit, weapon, terrain and goal that the player has met.

use bevy::prelude::*;

use crate::battle::Session;
use crate::campaign::Campaign;
use crate::campaign::lore::{Article, articles};
use crate::layout::{AddLayoutAction, Layer, Record, Screen, Values};
use crate::locale::Locale;
use crate::profile::Progress;
use crate::states::Scene;

pub(super) const MANUAL: &str = "layouts/manual.ron";

pub(super) fn plugin(app: &mut App) {
    app.add_layout_action("manual", open);
    app.add_layout_action(
        "close-manual",
        |_: In<Record>, mut commands: Commands, open: Query<Entity, With<Manual>>| {
            open.iter().for_each(|screen| commands.entity(screen).despawn());
        },
    );
}

#[derive(Component)]
struct Manual;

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

pub(super) fn met(campaign: &Campaign, progress: &Progress, locale: &Locale) -> impl Iterator<Item = Article> {
    campaign
        .missions()
        .filter(|mission| progress.has_met(&mission.id))
        .flat_map(|mission| articles(&mission.setup, locale))
}

pub(super) fn article_row(article: &Article, locale: &Locale) -> Record {
    Record::default()
        .with("title", locale.text(&article.key))
        .with("picture", &*article.picture)
        .with("text", &*article.text)
}

fn open(
    _: In<Record>,
    mut commands: Commands,
    campaign: Res<Campaign>,
    progress: Res<Progress>,
    session: Option<Res<Session>>,
    locale: Res<Locale>,
    assets: Res<AssetServer>,
    scene: Res<State<Scene>>,
    mut values: ResMut<Values>,
) {
    // The battle in hand comes first, as its numbers are the ones in force.
    let in_hand = session.iter().flat_map(|session| articles(session.battle.setup(), &locale));
    let known = distinct(in_hand.chain(met(&campaign, &progress, &locale)));
    let section = |articles: &[Article]| {
        let heading = articles.first().map(|first| locale.text(&format!("section-{:?}", first.section)));
        let rows: Vec<Record> = articles.iter().map(|article| article_row(article, &locale)).collect();
        Record::default().with("heading", heading.unwrap_or_default()).with("articles", rows)
    };
    values.set("manual", known.chunk_by(|a, b| a.section == b.section).map(section).collect::<Vec<_>>());
    commands.spawn((
        Manual,
        Screen { layout: assets.load(MANUAL), layer: Layer::Submenu },
        DespawnOnExit(*scene.get()),
    ));
}
