//! The lines spoken before and after a mission, and the briefing on what is new in it.

use std::collections::VecDeque;

use bevy::prelude::*;
use strum::VariantNames;

use super::loader::Preload;
use super::manual::{ArticleRow, article_row, distinct, met};
use super::saving::open_journal;
use crate::battle::{Begin, Session};
use crate::campaign::lore::{Article, Section, articles};
use crate::campaign::{Campaign, Speech};
use crate::layout::{Layer, LayoutApp, Screen};
use crate::locale::Locale;
use crate::profile::Progress;
use crate::rules::Outcome;
use crate::states::{Frame, GameScene, Phase};

const LAYOUT: &str = "layouts/story.ron";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Story>();
    app.add_systems(OnEnter(GameScene::Battle), open_prologue.in_set(Begin).before(open_journal));
    app.add_systems(OnEnter(Phase::Ended), open_epilogue);
    app.add_systems(Update, show_page.run_if(resource_changed::<Story>).in_set(Frame::Describe));
    app.preload(GameScene::Battle, LAYOUT)
        .add_view::<StoryView>("")
        .add_actions::<StoryAction>()
        .add_observer(turn_page);
}

#[derive(Component, Reflect, Default)]
struct StoryView {
    /// One, or none.
    speech: Vec<SpeechRow>,
    briefing: Vec<ArticleRow>,
    story: Telling,
}

#[derive(Reflect)]
struct SpeechRow {
    speaker: String,
    portrait: String,
    foe: bool,
    text: String,
}

#[derive(Reflect, Default)]
struct Telling {
    is_open: bool,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "story-")]
enum StoryAction {
    Next,
    Skip,
}

#[derive(Resource, Default)]
pub(super) struct Story {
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

fn open_prologue(
    session: Res<Session>,
    campaign: Res<Campaign>,
    progress: Res<Progress>,
    locale: Res<Locale>,
    mut story: ResMut<Story>,
) {
    if !std::mem::take(&mut *story).is_wanted {
        return;
    }
    let mission = &session.mission;
    let episode = mission.id.mission().and_then(|id| campaign.story.get(id));
    story.epilogue = episode.map(|episode| episode.after.clone()).unwrap_or_default();
    if session.battle.history().tried() > 0 {
        return;
    }
    let known: Vec<Article> = met(&campaign, &progress, &locale).collect();
    // A lesson's own prompts introduce everything but the enemy.
    let is_news = |article: &Article| match article.section {
        _ if known.iter().any(|old| old.key == article.key) => false,
        Section::Enemies => true,
        Section::Heroes | Section::Terrain => mission.teaches.is_none(),
        Section::Marks | Section::Weapons | Section::Goals => false,
    };
    let news = distinct(articles(&mission.setup, &locale).into_iter().filter(is_news));
    story.pages.extend(episode.into_iter().flat_map(|episode| episode.before.iter().cloned().map(Page::Speech)));
    story.pages.extend((!news.is_empty()).then_some(Page::Briefing(news)));
}

fn open_epilogue(session: Res<Session>, mut story: ResMut<Story>) {
    if session.battle.position().outcome() == Some(Outcome::Victory) {
        story.pages = std::mem::take(&mut story.epilogue).into_iter().map(Page::Speech).collect();
    }
}

/// Skipping the talk does not skip the briefing.
fn turn_page(action: On<StoryAction>, mut story: ResMut<Story>) {
    story.pages.pop_front();
    if let StoryAction::Skip = *action {
        story.pages.retain(|page| matches!(page, Page::Briefing(_)));
    }
}

fn show_page(
    mut commands: Commands,
    story: Res<Story>,
    locale: Res<Locale>,
    assets: Res<AssetServer>,
    screen: Option<Single<Entity, With<StoryView>>>,
) {
    let situation = story.pages.front().map(|page| view_of(page, &locale));
    match (situation, screen) {
        (Some(situation), Some(screen)) => {
            commands.entity(*screen).insert(situation);
        }
        (Some(situation), None) => {
            commands.spawn((
                Screen { layout: assets.load(LAYOUT), layer: Layer::Submenu },
                situation,
                DespawnOnExit(GameScene::Battle),
            ));
        }
        (None, Some(screen)) => commands.entity(*screen).despawn(),
        (None, None) => {}
    }
}

fn view_of(page: &Page, locale: &Locale) -> StoryView {
    let mut view = StoryView { story: Telling { is_open: true }, ..default() };
    match page {
        Page::Speech(Speech { speaker, portrait, is_foe, text }) => {
            view.speech = vec![SpeechRow {
                speaker: locale.phrase(speaker),
                portrait: portrait.clone(),
                foe: *is_foe,
                text: locale.phrase(text),
            }];
        }
        Page::Briefing(articles) => {
            view.briefing = articles.iter().map(|article| article_row(article, locale)).collect()
        }
    }
    view
}
