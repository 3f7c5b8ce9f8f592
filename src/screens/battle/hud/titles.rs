//! What the battle is called, and what kind of battle it is.

use bevy::prelude::*;

use crate::battle::Session;
use crate::campaign::{BattleId, Content, lore};
use crate::expedition::Expeditions;
use crate::locale::Locale;
use crate::rules::Difference;
use crate::screens::expedition::{describe_stage, is_expedition};

#[derive(Component, Reflect, Default)]
pub(super) struct TitlesView {
    mission: MissionView,
    replay: ReplayTitles,
}

#[derive(Reflect, Default)]
struct MissionView {
    name: String,
    chapter: String,
    /// Its mission has changed since it was saved.
    is_outdated: bool,
    is_expedition: bool,
    is_under_oath: bool,
    /// It is being tried in the Workshop.
    is_trial: bool,
}

#[derive(Reflect, Default)]
struct ReplayTitles {
    differences: String,
}

pub(super) fn fill(
    session: Res<Session>,
    locale: Res<Locale>,
    expeditions: Res<Expeditions>,
    content: Res<Content>,
    mut titles: Single<&mut TitlesView>,
) {
    let id = &session.mission.id;
    let differences = match id {
        BattleId::Replay(name) => content.differences(name, session.battle.setup()),
        _ => Vec::new(),
    };
    let name = locale.phrase(&session.mission.name);
    let chapter = content.chapter_of(id).map(|chapter| locale.phrase(&chapter.name));
    let stage = expeditions.run.as_ref().filter(|_| is_expedition(&session)).map(|run| describe_stage(run, &locale));

    titles.mission = MissionView {
        name: if differences.is_empty() { name } else { locale.format("replay-altered", [("name", name.into())]) },
        chapter: chapter
            .or(stage)
            .or_else(|| session.is_trial().then(|| locale.text("workshop-title")))
            .unwrap_or_default(),
        is_outdated: content.mission(id).is_some_and(|mission| !mission.setup.is_same_battle(session.battle.setup())),
        is_expedition: is_expedition(&session),
        is_under_oath: session.is_under_oath(),
        is_trial: session.is_trial(),
    };
    titles.replay.differences = describe_differences(&differences, &locale);
}

/// The first few, as the viewer has room for no more.
fn describe_differences(differences: &[Difference], locale: &Locale) -> String {
    const MOST_SHOWN: usize = 3;
    if differences.is_empty() {
        return String::new();
    }
    let shown: Vec<String> =
        differences.iter().take(MOST_SHOWN).map(|it| lore::describe_difference(it, locale)).collect();
    let more = differences.len() - shown.len();
    locale.format("replay-differs", [("differences", shown.join(" ").into()), ("more", more.into())])
}
