//! A campaign: chapters of missions, in the order of play.

use std::sync::Arc;

use serde::Deserialize;

use super::{BattleId, CampaignId, Mission, MissionId};
use crate::files::{Document, FileError, ValuePath};
use crate::locale::{Locale, Phrase};

/// The game's own, or one that a mod adds beside it.
#[derive(Clone, Debug)]
pub struct Campaign {
    /// `None` for the game's own.
    pub id: Option<CampaignId>,
    /// At least one has a mission.
    pub chapters: Vec<Chapter>,
}

/// A run of missions that share a map. `M` is a mission: by its name in a file, or loaded.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter<M = Arc<Mission>> {
    /// Its heading in the mission list.
    pub name: Phrase,
    /// A line to go with its name.
    pub summary: Option<Phrase>,
    /// The picture behind its map.
    pub map: Option<String>,
    /// Points that its road passes through, as parts of the way across and down the map. It may have none.
    #[serde(default)]
    pub road: Vec<(f32, f32)>,
    /// In the order of play.
    pub missions: Vec<M>,
    /// Shown on winning its last mission.
    pub fall: Option<Plate>,
    /// Shown after that mission's last lines, if the chapter ends a book.
    pub ending: Option<Plate>,
}

/// An illustration of a great moment.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plate {
    /// Its asset path.
    pub picture: String,
    /// Its heading.
    pub title: Phrase,
    /// A sentence or two under it.
    pub text: Phrase,
}

/// A campaign as it is written.
pub struct CampaignFile {
    /// Kept, to place a mission that is missing.
    pub document: Document,
    /// In the order of play.
    pub chapters: Vec<Chapter<MissionId>>,
}

impl CampaignFile {
    /// Reads it, without looking for its missions.
    pub fn parse(file: &Document) -> Result<Self, FileError> {
        let chapters: Vec<Chapter<MissionId>> = file.parse()?;
        let is_off_the_map = |&(across, down): &(f32, f32)| ![across, down].iter().all(|it| (0.0..=1.0).contains(it));
        for (index, chapter) in chapters.iter().enumerate() {
            if let Some(point) = chapter.road.iter().position(is_off_the_map) {
                let place = ValuePath::default().item(index).field("road").item(point);
                return Err(file.explain(place.error("a point of a road is two numbers from 0 to 1")));
            }
        }
        if chapters.iter().all(|chapter| chapter.missions.is_empty()) {
            return Err(file.explain(ValuePath::default().error("a campaign needs a mission")));
        }
        Ok(Self { document: file.clone(), chapters })
    }

    /// Whether some chapter has this mission.
    pub fn lists(&self, mission: &MissionId) -> bool {
        self.chapters.iter().any(|chapter| chapter.missions.contains(mission))
    }
}

impl Campaign {
    /// The asset that holds the game's own.
    pub const MAIN: &str = "campaign.ron";

    /// The message `campaign-NAME` if there is one, or else its first chapter's name.
    pub fn name(&self, locale: &Locale) -> String {
        let key = self.id.as_ref().map_or("game-name".to_owned(), CampaignId::message);
        match self.chapters.first() {
            Some(first) if !locale.has(&key) => locale.phrase(&first.name),
            _ => locale.text(&key),
        }
    }

    /// In the order of play, across all chapters.
    pub fn missions(&self) -> impl Iterator<Item = &Arc<Mission>> {
        self.chapters.iter().flat_map(|chapter| &chapter.missions)
    }

    /// The next in the order of play, which may be in the next chapter.
    pub fn after(&self, id: &BattleId) -> Option<&Arc<Mission>> {
        self.missions().skip_while(|mission| mission.id != *id).nth(1)
    }

    /// The number of the chapter that has a mission, from 0.
    pub fn chapter_index(&self, id: &BattleId) -> Option<usize> {
        self.chapters.iter().position(|chapter| chapter.missions.iter().any(|mission| mission.id == *id))
    }

    /// The chapters of the book that a mission is in, up to its own. A book begins after each chapter with an ending.
    pub fn book_so_far(&self, id: &BattleId) -> &[Chapter] {
        let Some(last) = self.chapter_index(id) else { return &[] };
        let earlier_ending = self.chapters[..last].iter().rposition(|chapter| chapter.ending.is_some());
        &self.chapters[earlier_ending.map_or(0, |index| index + 1)..=last]
    }
}
