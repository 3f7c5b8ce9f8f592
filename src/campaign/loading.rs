//! Puts the [`Content`] together from the game's files and the mods'. A fault costs as little as it can.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::PathBuf;
use std::sync::Arc;

use super::content::Listed;
use super::{BattleId, Campaign, CampaignFile, CampaignId, Chapter, Content, Looks, Mission, MissionId, Story};
use crate::files::{AssetFiles, FileError, Mod, ValuePath, unknown_name};
use crate::rules::Definitions;

impl Content {
    /// What is passed over is noted in `files`. It fails only if the game's own campaign is left with no mission.
    pub fn load(files: &AssetFiles) -> Result<Self, FileError> {
        let read = |id: CampaignId| match files.first_sound(&id.path(), CampaignFile::parse) {
            Ok(file) => Some((id, file)),
            Err(_) => None,
        };
        let side_files: Vec<_> = CampaignId::all(files).into_iter().filter_map(read).collect();
        let mut loader = Loader {
            files,
            definitions: Definitions::load(files)?,
            looks: Looks::load(files)?,
            side_files: &side_files,
            stories: BTreeMap::new(),
            listed: BTreeMap::new(),
        };
        let main = match loader.campaign(None, &files.first_sound(Campaign::MAIN, CampaignFile::parse)?) {
            Ok(main) => main,
            Err(_) => loader.campaign(None, &CampaignFile::parse(&AssetFiles::default().document(Campaign::MAIN)?)?)?,
        };
        let sides = side_files.iter().filter_map(|(id, file)| loader.campaign(Some(id), file).ok()).collect();
        let story = loader.story(files)?;
        let Loader { definitions, looks, listed, .. } = loader;
        Ok(Self { definitions, looks: Arc::new(looks), main, sides, story, listed })
    }
}

struct Loader<'a> {
    files: &'a AssetFiles,
    definitions: Definitions,
    looks: Looks,
    side_files: &'a [(CampaignId, CampaignFile)],
    /// By the mods that each is made from, which are nearly always the same.
    stories: BTreeMap<Vec<PathBuf>, Arc<Story>>,
    listed: BTreeMap<BattleId, Listed>,
}

impl Loader<'_> {
    /// Fails if none of its missions can be loaded, with the last one's fault.
    fn campaign(&mut self, id: Option<&CampaignId>, file: &CampaignFile) -> Result<Campaign, FileError> {
        let mut chapters = Vec::new();
        let mut last_fault = None;
        for (number, chapter) in file.chapters.iter().enumerate() {
            let mut missions = Vec::new();
            for (index, name) in chapter.missions.iter().enumerate() {
                let place = ValuePath::default().item(number).field("missions").item(index);
                match self.mission(id, name, file, &place) {
                    Ok(mission) => missions.push(Arc::new(mission)),
                    Err(fault) => {
                        self.files.faults().note(fault.clone());
                        last_fault = Some(fault);
                    }
                }
            }
            let Chapter { name, summary, map, road, fall, ending, .. } = chapter.clone();
            chapters.push(Chapter { name, summary, map, road, missions, fall, ending });
        }
        let campaign = Campaign { id: id.cloned(), chapters };
        let is_empty = campaign.missions().next().is_none();
        last_fault.filter(|_| is_empty).map_or(Ok(campaign), Err)
    }

    fn mission(
        &mut self,
        campaign: Option<&CampaignId>,
        name: &MissionId,
        listing: &CampaignFile,
        place: &ValuePath,
    ) -> Result<Mission, FileError> {
        let id = match campaign {
            Some(campaign) => BattleId::Side(campaign.clone(), name.clone()),
            None => BattleId::listed(name.clone()),
        };
        let files = self.files_for(name, listing);
        let story = self.story(&files)?;
        let path = name.path();
        let mission = if files.has(&path) {
            files.first_sound(&path, |file| {
                Mission::parse(id.clone(), file, &self.definitions, &self.looks)?.told_in(&story, file)
            })
        } else {
            let known = MissionId::all(&files);
            let cause = unknown_name("mission", &name.0, known.iter().map(|it| &*it.0));
            Err(listing.document.explain(place.error(cause)))
        };
        let on_top = files.name_of(&path);
        let fault = mission.as_ref().err().cloned().or_else(|| files.faults().in_file(&on_top));
        self.listed.insert(id, Listed { files, story, fault });
        mission
    }

    /// A mission that a mod lists in a campaign of its own is its own, so two mods can each have a `ford`.
    fn files_for(&self, name: &MissionId, listing: &CampaignFile) -> AssetFiles {
        let owns = |it: &Mod, path: &str, file: &CampaignFile| it.file_of(path) == file.document.name();
        self.files.with_only(|it| {
            let mut own = self.side_files.iter().filter(|(id, file)| owns(it, &id.path(), file) && file.lists(name));
            let is_asking = owns(it, Campaign::MAIN, listing)
                || own.clone().any(|(_, file)| file.document.name() == listing.document.name());
            is_asking || own.next().is_none()
        })
    }

    fn story(&mut self, files: &AssetFiles) -> Result<Arc<Story>, FileError> {
        Ok(match self.stories.entry(files.mods().iter().map(|it| it.path.clone()).collect()) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(unknown) => unknown.insert(Story::load(files, &self.definitions)?.into()).clone(),
        })
    }
}
