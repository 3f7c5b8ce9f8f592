//! The lines spoken before and after a mission, and the briefing on what is new in it.

use std::collections::VecDeque;

use bevy::prelude::*;
use strum::VariantNames;

use super::loader::Preload;
use super::manual::{ArticleRow, article_row, distinct, met};
use super::plate::{self, Moment, PlateView};
use super::saving::open_journal;
use crate::battle::{Begin, Session};
use crate::campaign::lore::{Article, Section, articles};
use crate::campaign::{Content, Speech};
use crate::layout::{Layer, LayoutApp, Screen};
use crate::locale::Locale;
use crate::profile::Progress;
use crate::rules::Outcome;
use crate::states::{Frame, GameScene, Phase};

pub(super) const LAYOUT: &str = "layouts/story.ron";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Story>();
    app.add_systems(OnEnter(GameScene::Battle), open_prologue.in_set(Begin).before(open_journal));
    app.add_systems(OnEnter(Phase::Ended), open_epilogue);
    let is_outdated =
        resource_changed::<Story>.or_eager(resource_changed::<Content>).or_eager(resource_changed::<Locale>);
    app.add_systems(Update, show_page.run_if(is_outdated).in_set(Frame::Describe));
    app.preload(GameScene::Battle, LAYOUT).for_layout(LAYOUT).add_view::<StoryView>("").add_actions::<StoryAction>();
    app.preload(GameScene::Battle, plate::LAYOUT).for_layout(plate::LAYOUT).sees(&[LAYOUT]);
    app.add_observer(turn_page);
}

#[derive(Component, Reflect, Default)]
struct StoryView {
    /// One, or none.
    speech: Vec<SpeechRow>,
    briefing: Vec<ArticleRow>,
    plate: PlateView,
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

/// What there is still to tell of the battle in hand.
#[derive(Resource, Default)]
pub struct Story {
    /// Whether the next battle is to be told. One begun from the command line is not.
    pub is_wanted: bool,
    /// The next battle is this one, with its mission changed, so the telling goes on.
    pub is_carried_over: bool,
    /// The first is on show.
    pages: VecDeque<Page>,
    /// What is said after a win has yet to be told.
    has_epilogue: bool,
}

/// Each is looked up as it is shown, so that it follows a mod's files.
enum Page {
    /// By the speech's place in its list.
    Before(usize),
    After(usize),
    Plate(Moment),
    /// By the articles' keys.
    Briefing(Vec<String>),
}

fn open_prologue(
    session: Res<Session>,
    content: Res<Content>,
    progress: Res<Progress>,
    locale: Res<Locale>,
    mut story: ResMut<Story>,
) {
    if std::mem::take(&mut story.is_carried_over) || !std::mem::take(&mut *story).is_wanted {
        return;
    }
    let mission = &session.mission;
    story.has_epilogue = true;
    if session.battle.history().tried() > 0 {
        return;
    }
    let known: Vec<Article> = met(&content, &progress, &locale).collect();
    // A lesson's own prompts introduce everything but the enemy.
    let is_news = |article: &Article| match article.section {
        _ if known.iter().any(|old| old.key == article.key) => false,
        Section::Enemies | Section::Rules => true,
        Section::Heroes | Section::Terrain => mission.teaches.is_none(),
        Section::Marks | Section::Weapons | Section::Goals => false,
    };
    let news = distinct(articles(&mission.setup, &locale).into_iter().filter(is_news));
    let speeches = content.episode(mission).map_or(0, |episode| episode.before.len());
    story.pages.extend((0..speeches).map(Page::Before));
    story.pages.extend((!news.is_empty()).then(|| Page::Briefing(news.into_iter().map(|it| it.key).collect())));
}

fn open_epilogue(session: Res<Session>, content: Res<Content>, mut story: ResMut<Story>) {
    if session.battle.position().outcome() == Some(Outcome::Victory) && std::mem::take(&mut story.has_epilogue) {
        let speeches = content.episode(&session.mission).map_or(0, |episode| episode.after.len());
        let plate = |moment: Moment| moment.plate(&session.mission.id, &content).map(|_| Page::Plate(moment));
        story.pages = plate(Moment::Fall)
            .into_iter()
            .chain((0..speeches).map(Page::After))
            .chain(plate(Moment::Ending))
            .collect();
    }
}

/// Skipping the talk does not skip the briefing.
fn turn_page(action: On<StoryAction>, mut story: ResMut<Story>) {
    story.pages.pop_front();
    if let StoryAction::Skip = *action {
        story.pages.retain(|page| matches!(page, Page::Briefing(_) | Page::Plate(_)));
    }
}

fn show_page(
    mut commands: Commands,
    story: Res<Story>,
    session: Option<Res<Session>>,
    content: Res<Content>,
    locale: Res<Locale>,
    progress: Res<Progress>,
    assets: Res<AssetServer>,
    screen: Option<Single<(Entity, &mut Screen), With<StoryView>>>,
) {
    let view =
        story.pages.front().zip(session).map(|(page, session)| view_of(page, &session, &content, &progress, &locale));
    let is_plate = matches!(story.pages.front(), Some(Page::Plate(_)));
    let layout = || assets.load(if is_plate { plate::LAYOUT } else { LAYOUT });
    match (view, screen.map(Single::into_inner)) {
        (Some(view), Some((entity, screen))) => {
            screen.map_unchanged(|screen| &mut screen.layout).set_if_neq(layout());
            commands.entity(entity).insert(view);
        }
        (Some(view), None) => {
            commands.spawn((
                Screen { layout: layout(), layer: Layer::Submenu },
                view,
                DespawnOnExit(GameScene::Battle),
            ));
        }
        (None, Some((entity, _))) => commands.entity(entity).despawn(),
        (None, None) => {}
    }
}

fn view_of(page: &Page, session: &Session, content: &Content, progress: &Progress, locale: &Locale) -> StoryView {
    let mission = &session.mission;
    let episode = content.episode(mission);
    let mut view = StoryView { story: Telling { is_open: true }, ..default() };
    let speech = match page {
        Page::Before(index) => episode.as_ref().and_then(|episode| episode.before.get(*index)),
        Page::After(index) => episode.as_ref().and_then(|episode| episode.after.get(*index)),
        Page::Plate(moment) => {
            view.plate = moment.view(session, content, progress, locale);
            None
        }
        Page::Briefing(keys) => {
            let news = distinct(articles(&mission.setup, locale).into_iter().filter(|it| keys.contains(&it.key)));
            view.briefing = news.iter().map(|article| article_row(article, locale)).collect();
            None
        }
    };
    view.speech.extend(speech.map(|Speech { speaker, portrait, is_foe, text }| SpeechRow {
        speaker: locale.phrase(speaker),
        portrait: portrait.clone(),
        foe: *is_foe,
        text: locale.phrase(text),
    }));
    view
}
