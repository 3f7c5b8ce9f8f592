//! `roster.ron`: who and what an expedition can meet, and where.

use bevy::ecs::resource::Resource;
use serde::Deserialize;

use crate::campaign::Content;
use crate::files::{AssetFiles, Document, FileError, ValueError, ValuePath, unknown_name};
use crate::rules::{Health, Landscape};

/// Units and weapons go by their names in `rules/`.
#[derive(Resource, Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roster {
    /// Each with the weapons that he comes with. The first three found the guild.
    pub(super) heroes: Vec<(String, [String; 2])>,
    /// Those that a battle can be rewarded with.
    pub(super) weapons: Vec<String>,
    /// The usual officer.
    pub(super) officer: String,
    /// One who sometimes takes a lieutenant's place, and the battle from which he does.
    pub(super) rare_officer: (String, u8),
    pub(super) regions: Vec<Region>,
}

/// Where a road can lead.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    /// What it looks like. The message `route-NAME` is what it is called.
    pub landscape: Landscape,
    pub(super) river: River,
    /// Each with the battle from which he is met. One who is listed twice is twice as common.
    pub(super) soldiers: Vec<(String, u8)>,
    /// The last battle's commander, and his health.
    pub(super) boss: (String, Health),
}

/// How a region's ground is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(super) enum River {
    /// With a current in it.
    Flowing,
    /// With reeds along its banks.
    Reedy,
    /// Ice with a hole or two, among more rocks, and sometimes with a gong.
    Frozen,
}

impl Roster {
    /// The asset that holds it.
    pub const PATH: &str = "roster.ron";

    /// A mod's, or else the game's.
    pub fn load(files: &AssetFiles) -> Result<Self, FileError> {
        files.first_sound(Self::PATH, Self::parse)
    }

    /// Its names are not looked up here, as a mod whose rules lack one may have no use for expeditions.
    pub fn parse(file: &Document) -> Result<Self, FileError> {
        let roster: Self = file.parse()?;
        let root = ValuePath::default();
        if roster.heroes.len() < 3 {
            return Err(file.explain(root.field("heroes").error("a guild is founded by three heroes")));
        }
        if roster.regions.is_empty() {
            return Err(file.explain(root.field("regions").error("there must be a region")));
        }
        if let Some(index) = roster.regions.iter().position(|it| it.soldiers.iter().all(|(_, from)| *from > 1)) {
            let soldiers = root.field("regions").item(index).field("soldiers");
            return Err(file.explain(soldiers.error("some soldier must be met from battle 1")));
        }
        Ok(roster)
    }

    /// Makes sure that each unit, weapon and landscape that it names exists.
    pub fn check_names(&self, content: &Content) -> Result<(), ValueError> {
        let among = |what: &str, known: &[&str], name: &str, path: ValuePath| {
            if known.contains(&name) { Ok(()) } else { Err(path.error(unknown_name(what, name, known.to_vec()))) }
        };
        let units: Vec<&str> = content.definitions.kinds().map(|(_, kind)| &*kind.name).collect();
        let weapons: Vec<&str> = content.definitions.weapons().iter().map(|weapon| &*weapon.name).collect();
        let root = ValuePath::default();

        for (index, (hero, own)) in self.heroes.iter().enumerate() {
            among("unit", &units, hero, root.field("heroes").item(index))?;
            for weapon in own {
                among("weapon", &weapons, weapon, root.field("heroes").item(index).item(1))?;
            }
        }
        for (index, weapon) in self.weapons.iter().enumerate() {
            among("weapon", &weapons, weapon, root.field("weapons").item(index))?;
        }
        among("unit", &units, &self.officer, root.field("officer"))?;
        among("unit", &units, &self.rare_officer.0, root.field("rare_officer"))?;
        for (index, region) in self.regions.iter().enumerate() {
            let path = root.field("regions").item(index);
            content.looks.check(&region.landscape, &path.field("landscape"))?;
            among("unit", &units, &region.boss.0, path.field("boss"))?;
            for (index, (soldier, _)) in region.soldiers.iter().enumerate() {
                among("unit", &units, soldier, path.field("soldiers").item(index))?;
            }
        }
        Ok(())
    }
}
