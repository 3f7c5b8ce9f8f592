//! A boss's fall and a book's end: an illustration, and a record of what the player did.

use bevy::prelude::*;

use crate::battle::Session;
use crate::campaign::{BattleId, Chapter, Content, Plate};
use crate::locale::Locale;
use crate::profile::Progress;
use crate::rules::{Challenge, Seals};

pub(super) const LAYOUT: &str = "layouts/plate.ron";

/// Which of a chapter's two plates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moment {
    Fall,
    Ending,
}

#[derive(Reflect, Default)]
pub(super) struct PlateView {
    picture: String,
    title: String,
    text: String,
    record: Vec<Figure>,
}

/// One number of the record.
#[derive(Reflect)]
struct Figure {
    number: String,
    label: String,
}

impl Moment {
    /// `None` unless the mission is the last of a chapter that has this plate.
    pub fn plate<'a>(self, mission: &BattleId, content: &'a Content) -> Option<&'a Plate> {
        let is_last = |chapter: &&Chapter| chapter.missions.last().is_some_and(|last| last.id == *mission);
        let chapter = content.chapter_of(mission).filter(is_last)?;
        match self {
            Self::Fall => chapter.fall.as_ref(),
            Self::Ending => chapter.ending.as_ref(),
        }
    }

    pub fn view(self, session: &Session, content: &Content, progress: &Progress, locale: &Locale) -> PlateView {
        let Some(plate) = self.plate(&session.mission.id, content) else { return default() };
        let record = match self {
            Self::Fall => record_of_battle(session),
            Self::Ending => record_of_book(&session.mission.id, content, progress),
        };
        let figure = |(key, count, whole): Entry| Figure {
            number: whole.map_or(count.to_string(), |whole| format!("{count}/{whole}")),
            label: locale.format(key, [("count", count.into())]),
        };
        PlateView {
            picture: plate.picture.clone(),
            title: locale.phrase(&plate.title),
            text: locale.phrase(&plate.text),
            record: record.into_iter().map(figure).collect(),
        }
    }
}

/// A message, a count, and what the count is out of.
type Entry = (&'static str, usize, Option<usize>);

fn record_of_battle(session: &Session) -> Vec<Entry> {
    let situation = session.battle.situation();
    let history = session.battle.history();
    let counted = |challenge: fn(u8) -> Challenge| usize::from(situation.progress(challenge(1)).count);
    let deeds = [
        ("record-crossfire", counted(Challenge::Crossfire)),
        ("record-drowned", counted(Challenge::Drown)),
        ("record-seized", counted(Challenge::Seize)),
        ("record-defected", counted(Challenge::Defect)),
        ("record-undone", history.tried() - history.past().count()),
    ];
    let mut record = vec![
        ("record-steps", history.steps_to(history.current()), None),
        ("record-felled", counted(Challenge::Fell), Some(situation.enemies().count())),
    ];
    record.extend(deeds.into_iter().filter(|&(_, count)| count > 0).map(|(key, count)| (key, count, None)).take(3));
    record
}

fn record_of_book(last: &BattleId, content: &Content, progress: &Progress) -> Vec<Entry> {
    let chapters = content.campaigns().flat_map(|campaign| campaign.book_so_far(last));
    let missions: Vec<_> = chapters.flat_map(|chapter| &chapter.missions).collect();
    let held = || missions.iter().map(|mission| progress.seals(&mission.id));
    let on_offer = missions.iter().map(|mission| 1 + mission.setup.challenges.len()).sum();
    vec![
        ("record-won", held().filter(|seals| seals.is_won()).count(), Some(missions.len())),
        ("record-seals", held().map(Seals::count).sum(), Some(on_offer)),
        ("record-unaided", missions.iter().map(|mission| progress.unaided_seals(&mission.id).count()).sum(), None),
    ]
}
