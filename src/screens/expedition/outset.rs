//! Before an expedition: its squad, its rank, whom it can meet, and the Oath.

use bevy::prelude::*;
use strum::{EnumIter, VariantNames};

use super::rewards::{Catalogue, RewardRow};
use super::seed::NextSeed;
use crate::campaign::{Chapter, Content};
use crate::expedition::{Expeditions, Prize, Roster, Run, Terms};
use crate::layout::{Adjusted, Dial, LayoutApp};
use crate::locale::Locale;
use crate::profile::{Playing, Progress};
use crate::states::Frame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outset>();
    app.for_layout(super::LAYOUT).add_view::<OutsetView>("").add_actions::<OutsetAction>();
    app.add_dials::<OutsetDial>().add_observer(set_out).add_observer(adjust);
    let is_outdated = any_match_filter::<Added<OutsetView>>
        .or_eager(resource_changed::<Outset>)
        .or_eager(resource_changed::<Expeditions>)
        .or_eager(resource_changed::<Locale>);
    app.add_systems(Update, fill.run_if(is_outdated).in_set(Frame::Describe));
}

#[derive(Component, Reflect, Default)]
pub(super) struct OutsetView {
    expedition: Prospects,
    squads: Vec<SquadRow>,
    hardship: Dial,
    reach: Dial,
    oath: Dial,
}

#[derive(Reflect, Default)]
struct Prospects {
    is_open: bool,
    /// It is open, and so is the chosen squad.
    can_set_out: bool,
    /// How the chosen squad plays, or what opens it.
    about_squad: String,
    /// What it begins with.
    charms: Vec<RewardRow>,
    /// What the chosen rank adds, or what opens the next.
    about_rank: String,
}

#[derive(Reflect)]
struct SquadRow {
    squad: SquadId,
    name: String,
    heroes: Vec<RewardRow>,
    locked: bool,
    selected: bool,
}

/// A squad's place in the roster.
#[derive(Reflect, Clone, Copy, Default, PartialEq)]
struct SquadId(usize);

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum OutsetAction {
    ChooseSquad(SquadId),
    SetOut,
}

#[derive(EnumIter, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum OutsetDial {
    Hardship,
    Reach,
    Oath,
}

#[derive(Resource, Default)]
struct Outset {
    squad: SquadId,
    rank: u8,
    /// `None` for as many as the player has been through.
    chapters: Option<u8>,
    oath: bool,
}

/// How many chapters are behind the player, won or passed over.
fn chapters_behind(content: &Content, progress: &Progress) -> u8 {
    let is_behind = |chapter: &Chapter| {
        chapter.missions.last().is_none_or(|last| {
            let opens_next = content.after(&last.id).is_some_and(|next| progress.wins_needed(&next.id, content) == 0);
            progress.seals(&last.id).is_won() || opens_next
        })
    };
    content
        .main
        .chapters
        .iter()
        .rposition(is_behind)
        .map_or(0, |index| index.saturating_add(1).min(u8::MAX.into()) as u8)
}

fn ranks(expeditions: &Expeditions, roster: &Roster) -> Vec<u8> {
    (0..=expeditions.open_rank()).take(roster.ranks.len() + 1).collect()
}

fn reaches(content: &Content, progress: &Progress, roster: &Roster) -> Vec<u8> {
    (1..=chapters_behind(content, progress).max(1)).take(roster.regions.len()).collect()
}

impl Outset {
    fn chapters(&self, reaches: &[u8]) -> u8 {
        self.chapters.filter(|it| reaches.contains(it)).or(reaches.last().copied()).unwrap_or(1)
    }
}

fn adjust(
    adjusted: On<Adjusted<OutsetDial>>,
    expeditions: Res<Expeditions>,
    roster: Res<Roster>,
    content: Res<Content>,
    progress: Res<Progress>,
    mut outset: ResMut<Outset>,
) {
    match adjusted.dial {
        OutsetDial::Hardship => outset.rank = adjusted.by.among(&ranks(&expeditions, &roster), outset.rank),
        OutsetDial::Reach => {
            let reaches = reaches(&content, &progress, &roster);
            outset.chapters = Some(adjusted.by.among(&reaches, outset.chapters(&reaches)));
        }
        OutsetDial::Oath => outset.oath = !outset.oath,
    }
}

fn set_out(
    action: On<OutsetAction>,
    roster: Res<Roster>,
    content: Res<Content>,
    mut outset: ResMut<Outset>,
    mut seed: ResMut<NextSeed>,
    mut progress: ResMut<Progress>,
    mut expeditions: ResMut<Expeditions>,
) {
    if let OutsetAction::ChooseSquad(squad) = *action {
        outset.squad = squad;
        return;
    }
    let squad = roster.squads.get(outset.squad.0).filter(|squad| roster.is_open(squad, &progress.feats));
    let Some(squad) = squad.filter(|_| expeditions.run.is_none() && chapters_behind(&content, &progress) > 0) else {
        return;
    };
    let terms = Terms {
        seed: seed.take(),
        oath: outset.oath,
        squad: squad.name.clone(),
        rank: outset.rank,
        chapters: outset.chapters(&reaches(&content, &progress, &roster)),
    };
    expeditions.run = Run::new(terms, &roster, &content.definitions);
    progress.playing = Some(Playing::Expedition);
}

fn fill(
    outset: Res<Outset>,
    expeditions: Res<Expeditions>,
    progress: Res<Progress>,
    catalogue: Catalogue,
    mut view: Single<&mut OutsetView>,
) {
    let Catalogue { content, roster, locale } = &catalogue;
    let Some(squad) = roster.squads.get(outset.squad.0).or(roster.squads.first()) else { return };
    let is_open = chapters_behind(content, &progress) > 0;
    let lock = roster.lock_on(&Prize::Squad(squad.name.clone()), &progress.feats);
    let about_squad = locale.text(&format!("squad-{}-help", squad.name));
    view.expedition = Prospects {
        is_open,
        can_set_out: is_open && lock.is_none(),
        about_squad: match lock {
            Some(feat) => {
                let task = locale.text(&format!("feat-{}-help", feat.name));
                locale.format("outset-locked-squad", [("about", about_squad.into()), ("task", task.into())])
            }
            None => about_squad,
        },
        charms: squad.charms.iter().map(|name| catalogue.charm(name)).collect(),
        about_rank: locale.text(&format!("hardship-{}", outset.rank)),
    };
    view.squads = (roster.squads.iter().enumerate())
        .map(|(index, squad)| SquadRow {
            squad: SquadId(index),
            name: locale.text(&format!("squad-{}", squad.name)),
            heroes: squad.heroes.iter().map(|kind| catalogue.hero(kind)).collect(),
            locked: !roster.is_open(squad, &progress.feats),
            selected: outset.squad == SquadId(index),
        })
        .collect();
    let rank = locale.format("outset-rank-of", [("rank", outset.rank.into()), ("ranks", roster.ranks.len().into())]);
    view.hardship = Dial::at(&ranks(&expeditions, roster), outset.rank, rank);
    let reaches = reaches(content, &progress, roster);
    let chapters = outset.chapters(&reaches);
    view.reach = Dial::at(&reaches, chapters, locale.format("outset-chapters", [("count", chapters.into())]));
    view.oath =
        Dial::at(&[false, true], outset.oath, locale.text(if outset.oath { "oath-sworn" } else { "oath-unsworn" }));
}
