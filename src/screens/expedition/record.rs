//! The record of an expedition that has just ended, and the best of the earlier ones.

use bevy::prelude::*;
use strum::VariantNames;

use super::LastFinish;
use super::rewards::{Catalogue, RewardRow};
use crate::expedition::{BestTurn, Expeditions, Finish};
use crate::layout::LayoutApp;
use crate::locale::Locale;
use crate::profile::Progress;
use crate::states::Frame;

pub(super) fn plugin(app: &mut App) {
    app.for_layout(super::LAYOUT).add_view::<RecordView>("expedition").add_actions::<RecordAction>();
    app.add_observer(|_: On<RecordAction>, mut last: ResMut<LastFinish>| last.0 = None);
    let is_outdated = any_match_filter::<Added<RecordView>>
        .or_eager(resource_changed::<Expeditions>)
        .or_eager(resource_changed::<LastFinish>)
        .or_eager(resource_changed::<Locale>);
    app.add_systems(Update, fill.run_if(is_outdated).in_set(Frame::Describe));
}

#[derive(Component, Reflect, Default)]
pub(super) struct RecordView {
    best: Vec<FinishRow>,
    /// Those that feats have opened.
    squads: String,
    /// The one that has just ended, or none.
    finish: Vec<FinishRow>,
}

#[derive(Reflect)]
struct FinishRow {
    text: String,
    /// All that a friend needs to take the same roads.
    terms: String,
    best_turn: String,
    /// The rank that it has opened.
    opened: String,
    build: Vec<BuildRow>,
    sworn: bool,
    complete: bool,
}

#[derive(Reflect)]
struct BuildRow {
    name: String,
    icon: String,
    charms: Vec<RewardRow>,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum RecordAction {
    DismissFinish,
}

fn fill(
    expeditions: Res<Expeditions>,
    last: Res<LastFinish>,
    progress: Res<Progress>,
    catalogue: Catalogue,
    mut view: Single<&mut RecordView>,
) {
    let row = |finish| row(finish, &expeditions, &catalogue);
    let Catalogue { roster, locale, .. } = &catalogue;
    let is_other = |name: &String| last.0.as_ref().is_some_and(|finish| finish.terms.squad != *name);
    let open = roster.squads.iter().filter(|squad| is_other(&squad.name) && roster.is_open(squad, &progress.feats));
    let names: Vec<String> = open.map(|squad| locale.text(&format!("squad-{}", squad.name))).collect();
    let squads = (!names.is_empty())
        .then(|| locale.format("expedition-squads", [("squads", locale.list(&names, "list-and").into())]));
    **view = RecordView {
        squads: squads.unwrap_or_default(),
        best: expeditions.best.iter().map(row).collect(),
        finish: last.0.iter().map(row).collect(),
    };
}

fn row(finish: &Finish, expeditions: &Expeditions, catalogue: &Catalogue) -> FinishRow {
    let locale = &catalogue.locale;
    let terms = &finish.terms;
    let facts = || {
        [
            ("score", finish.score.into()),
            ("battles", finish.battles.into()),
            ("seed", terms.seed.0.to_string().into()),
            ("squad", locale.text(&format!("squad-{}", terms.squad)).into()),
            ("rank", terms.rank.into()),
            ("chapters", terms.chapters.into()),
        ]
    };
    let member = |(kind, charms): &(String, Vec<String>)| {
        let RewardRow { name, icon, .. } = catalogue.hero(kind);
        BuildRow { name, icon, charms: charms.iter().map(|name| catalogue.charm(name)).collect() }
    };
    let rank = expeditions.open_rank();
    let has_opened_rank =
        finish.is_won() && rank.checked_sub(1) == Some(terms.rank) && usize::from(rank) <= catalogue.roster.ranks.len();
    let opened = [
        ("rank", rank.into()),
        ("rule", locale.text(&format!("hardship-{}", rank.min(catalogue.roster.ranks.len() as u8))).into()),
    ];
    FinishRow {
        text: locale.format("expedition-result", facts()),
        terms: locale.format("expedition-terms", facts()),
        best_turn: finish.best_turn.map(|turn| describe_turn(turn, locale)).unwrap_or_default(),
        opened: if has_opened_rank { locale.format("expedition-opened", opened) } else { String::new() },
        build: finish.build.iter().map(member).collect(),
        sworn: terms.oath,
        complete: finish.is_won(),
    }
}

fn describe_turn(BestTurn { felled, crossfire, drowned, battle, turn }: BestTurn, locale: &Locale) -> String {
    let facts =
        [("felled", felled), ("crossfire", crossfire), ("drowned", drowned), ("battle", battle), ("turn", turn)];
    locale.format("expedition-best-turn", facts.map(|(name, count)| (name, count.into())))
}
