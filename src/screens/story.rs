//! The lines spoken before and after a mission, and the briefing on what is new in it.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::manual::{article_row, distinct, met};
use super::saving::open_journal;
use crate::battle::{Begin, Session};
use crate::campaign::lore::{Article, Section, articles};
use crate::campaign::{Campaign, Speech};
use crate::layout::{AddLayoutAction, Layer, Record, Screen, Values};
use crate::locale::Locale;
use crate::profile::Progress;
use crate::rules::Outcome;
use crate::states::{Frame, Phase, Scene};

pub(super) const STORY: &str = "layouts/story.ron";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tale>();
    app.add_systems(OnEnter(Scene::Battle), open_prologue.in_set(Begin).before(open_journal));
    app.add_systems(OnEnter(Phase::Ended), open_epilogue);
    app.add_systems(Update, show_page.run_if(resource_changed::<Tale>).in_set(Frame::Describe));
    app.add_layout_action("story-next", |_: In<Record>, mut tale: ResMut<Tale>| drop(tale.pages.pop_front()));
    app.add_layout_action("story-skip", skip);
}

#[derive(Resource, Default)]
pub(super) struct Tale {
    /// Whether the next battle is to be told. One begun from the command line is not.
    pub is_wanted: bool,
    /// The first is on show.
    pages: VecDeque<Page>,
    epilogue: Vec<Speech>,
}

enum Page {
    Speech(Speech),
    Briefing(Vec<Article>),
}

#[derive(Component)]
struct Telling;

fn open_prologue(
    session: Res<Session>,
    campaign: Res<Campaign>,
    progress: Res<Progress>,
    locale: Res<Locale>,
    mut tale: ResMut<Tale>,
) {
    if !std::mem::take(&mut *tale).is_wanted {
        return;
    }
    let (mission, episode) = (&session.mission, session.mission.id.mission().and_then(|id| campaign.story.get(id)));
    tale.epilogue = episode.map(|episode| episode.after.clone()).unwrap_or_default();
    if session.battle.history().tried() > 0 {
        return;
    }
    let known: Vec<Article> = met(&campaign, &progress, &locale).collect();
    // A lesson's own prompts introduce everything but the enemy.
    let is_news = |article: &Article| match article.section {
        _ if known.iter().any(|old| old.key == article.key) => false,
        Section::Enemies => true,
        Section::Heroes | Section::Terrain => mission.teaches.is_none(),
        Section::Weapons | Section::Goals => false,
    };
    let news = distinct(articles(&mission.setup, &locale).into_iter().filter(is_news));
    tale.pages.extend(episode.into_iter().flat_map(|episode| episode.before.iter().cloned().map(Page::Speech)));
    tale.pages.extend((!news.is_empty()).then_some(Page::Briefing(news)));
}

fn open_epilogue(session: Res<Session>, mut tale: ResMut<Tale>) {
    if session.battle.position().outcome() == Some(Outcome::Victory) {
        tale.pages = std::mem::take(&mut tale.epilogue).into_iter().map(Page::Speech).collect();
    }
}

/// Skipping the talk does not skip the briefing.
fn skip(_: In<Record>, mut tale: ResMut<Tale>) {
    tale.pages.pop_front();
    tale.pages.retain(|page| matches!(page, Page::Briefing(_)));
}

fn show_page(
    mut commands: Commands,
    tale: Res<Tale>,
    locale: Res<Locale>,
    assets: Res<AssetServer>,
    screens: Query<Entity, With<Telling>>,
    mut values: ResMut<Values>,
) {
    let (speech, cards) = match tale.pages.front() {
        Some(Page::Speech(Speech { speaker, portrait, is_foe, text })) => {
            let row = Record::default().with("speaker", locale.phrase(speaker)).with("portrait", &**portrait);
            (vec![row.with("foe", *is_foe).with("text", locale.phrase(text))], Vec::new())
        }
        Some(Page::Briefing(articles)) => (Vec::new(), articles.iter().map(|it| article_row(it, &locale)).collect()),
        None => Default::default(),
    };
    values.set("speech", speech);
    values.set("briefing", cards);
    values.set("story.is-open", !tale.pages.is_empty());
    if tale.pages.is_empty() {
        screens.iter().for_each(|screen| commands.entity(screen).despawn());
    } else if screens.is_empty() {
        commands.spawn((
            Telling,
            Screen { layout: assets.load(STORY), layer: Layer::Submenu },
            DespawnOnExit(Scene::Battle),
        ));
    }
}
