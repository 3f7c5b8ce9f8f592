//! `roster.ron`: who and what an expedition can meet, and where.

use bevy::ecs::resource::Resource;
use serde::Deserialize;

use super::choice::Event;
use super::generate::SetPiece;
use super::{Feat, Prize};
use crate::files::{AssetFiles, Document, FileError, ValueError, ValuePath, unknown_name};
use crate::rules::{Charm, Definitions, Goal, Health, Landscape, Role, Terrain, Trait};

/// Units, weapons and charms go by their names in `rules/`.
#[derive(Resource, Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roster {
    /// Those that can found a guild. The first is open from the start.
    pub squads: Vec<Squad>,
    /// Each adds its hardship to those of the ranks before it. The message `hardship-N` says what.
    pub ranks: Vec<Hardship>,
    /// Those who can be recruited, each with the chapter in which he is met.
    pub(super) heroes: Vec<(String, u8)>,
    /// Those that can be found.
    pub(super) weapons: Vec<String>,
    /// The usual officer.
    pub(super) officer: String,
    /// One for each chapter of the campaign, in its order.
    pub regions: Vec<Region>,
    pub(super) set_pieces: Vec<SetPiece>,
    pub(super) events: Vec<Event>,
    /// In the order in which they are listed.
    pub feats: Vec<Feat>,
    /// Those of the game and every mod.
    #[serde(skip)]
    pub charms: Vec<Charm>,
}

/// Three heroes, each under the one before, and what they begin with.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Squad {
    /// The messages `squad-NAME` and `squad-NAME-help` say what it is.
    pub name: String,
    /// By the names of their kinds.
    pub heroes: [String; 3],
    /// Charms and banners, given out in turn.
    #[serde(default)]
    pub charms: Vec<String>,
}

/// The rule that a rank adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Hardship {
    /// Every enemy of a role has a trait.
    Every(Role, Trait),
    /// The guild sets out with so many fewer houses to spare.
    FewerHouses(u8),
    /// A win offers two things, and not three.
    FewerSpoils,
}

/// Where a road can lead.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    /// What it looks like. The message `route-NAME` is what it is called.
    pub landscape: Landscape,
    /// What a set piece's patches can be.
    pub(super) patches: Vec<Terrain>,
    /// Each with the battle from which he is met. One who is listed twice is twice as common.
    pub(super) soldiers: Vec<(String, u8)>,
    /// One who sometimes takes the usual officer's place as a lieutenant.
    #[serde(default)]
    pub(super) lieutenant: Option<String>,
    #[serde(default)]
    pub(super) custom: Custom,
    /// The last battle's commander, his health, and what must be done to him.
    pub boss: (String, Health, Goal<char>),
}

/// How a region's army is arranged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub(super) enum Custom {
    /// Under one commander.
    #[default]
    OneArmy,
    /// The lieutenant and his men are of the White army.
    TwoArmies,
    /// Some who would have come later are there from the start, asleep.
    Sleepers,
}

impl Region {
    /// The names of its soldiers, its lieutenant and its boss.
    pub fn kinds(&self) -> impl Iterator<Item = &String> {
        self.soldiers.iter().map(|(kind, _)| kind).chain(&self.lieutenant).chain([&self.boss.0])
    }
}

impl Roster {
    /// The asset that holds it.
    pub const PATH: &str = "roster.ron";

    /// A mod's, or else the game's.
    pub fn load(files: &AssetFiles) -> Result<Self, FileError> {
        let charms = files.merged(Charm::PATH, |below: &Vec<Charm>, file| Charm::lay_over(below, file))?;
        Ok(Self { charms, ..files.first_sound(Self::PATH, Self::parse)? })
    }

    /// Its names are not looked up here, as a mod whose rules lack one may have no use for expeditions.
    pub fn parse(file: &Document) -> Result<Self, FileError> {
        let roster: Self = file.parse()?;
        roster.validate().map_err(|error| file.explain(error))?;
        Ok(roster)
    }

    fn validate(&self) -> Result<(), ValueError> {
        let field = |name| ValuePath::default().field(name);
        if self.squads.is_empty() {
            return Err(field("squads").error("there must be a squad"));
        }
        if self.regions.is_empty() {
            return Err(field("regions").error("there must be a region"));
        }
        let has_twins = |squad: &Squad| (0..3).any(|index| squad.heroes[..index].contains(&squad.heroes[index]));
        if let Some(index) = self.squads.iter().position(has_twins) {
            return Err(field("squads").item(index).field("heroes").error("a squad is three different heroes"));
        }
        if let Some(index) = self.regions.iter().position(|it| it.soldiers.iter().all(|(_, from)| *from > 1)) {
            return Err(field("regions").item(index).field("soldiers").error("some soldier must be met from battle 1"));
        }
        if let Some(index) = self
            .regions
            .iter()
            .position(|it| !matches!(it.boss.2, Goal::Fell('K') | Goal::Seize('K') | Goal::Rout | Goal::Hold))
        {
            return Err(field("regions")
                .item(index)
                .field("boss")
                .error("a boss's goal is Fell('K'), Seize('K'), Rout or Hold"));
        }
        if let Some(index) = self.ranks.iter().position(|it| matches!(it, Hardship::Every(_, Trait::Bell))) {
            return Err(field("ranks").item(index).error("only a sentry can have a bell"));
        }
        for (index, piece) in self.set_pieces.iter().enumerate() {
            piece.validate(&field("set_pieces").item(index))?;
        }
        if !self.set_pieces.iter().any(SetPiece::suits_a_boss) {
            return Err(field("set_pieces").error("some set piece must have the goal Fell('K'), for the bosses"));
        }
        match self.events.iter().position(|event| event.deals.is_empty() || event.deals.len() > 3) {
            Some(index) => Err(field("events").item(index).field("deals").error("an event has 1 to 3 deals")),
            None => Ok(()),
        }
    }

    /// The name of the set piece at a place in the list.
    pub fn set_piece(&self, index: usize) -> &str {
        &self.set_pieces[index].name
    }

    /// `None` if it has gone with its mod.
    pub fn charm(&self, name: &str) -> Option<&Charm> {
        self.charms.iter().find(|charm| charm.name == name)
    }

    /// Makes sure that each unit, weapon, charm and squad that it names exists.
    pub fn check_names(&self, definitions: &Definitions, charms: &[Charm]) -> Result<(), ValueError> {
        let field = |name| ValuePath::default().field(name);
        let kinds = |is_wanted: fn(Role) -> bool| -> Vec<&str> {
            // One with a bell must be a sentry, which an expedition's officers are not.
            definitions
                .kinds()
                .filter(|(_, kind)| is_wanted(kind.role) && !kind.traits.contains(&Trait::Bell))
                .map(|(_, kind)| &*kind.name)
                .collect()
        };
        let heroes = ("hero", kinds(|role| role == Role::Hero));
        let officers = ("officer", kinds(|role| role == Role::Officer));
        let enemies = ("enemy", kinds(Role::is_enemy));
        let weapons = ("weapon", definitions.weapons().iter().map(|weapon| &*weapon.name).collect());
        let charms = ("charm", charms.iter().map(|charm| &*charm.name).collect());
        let squads = ("squad", self.squads.iter().map(|squad| &*squad.name).collect());

        let mut named = vec![(&officers, &self.officer, field("officer"))];
        for (index, squad) in self.squads.iter().enumerate() {
            let path = field("squads").item(index);
            named.extend(squad.heroes.iter().map(|name| (&heroes, name, path.field("heroes"))));
            named.extend(squad.charms.iter().map(|name| (&charms, name, path.field("charms"))));
        }
        named.extend(
            self.heroes.iter().enumerate().map(|(index, (name, _))| (&heroes, name, field("heroes").item(index))),
        );
        named.extend(
            self.weapons.iter().enumerate().map(|(index, name)| (&weapons, name, field("weapons").item(index))),
        );
        for (index, region) in self.regions.iter().enumerate() {
            let path = field("regions").item(index);
            let (boss, health, _) = &region.boss;
            if let Some((_, kind)) =
                definitions.kinds().find(|(_, it)| it.name == *boss && !(Health(1)..=it.health).contains(health))
            {
                return Err(path.field("boss").error(format!("a {boss} has 1 to {} health", kind.health.0)));
            }
            named.push((&officers, boss, path.field("boss")));
            named.extend(region.lieutenant.iter().map(|name| (&officers, name, path.field("lieutenant"))));
            let soldiers = region.soldiers.iter().enumerate();
            named.extend(soldiers.map(|(index, (name, _))| (&enemies, name, path.field("soldiers").item(index))));
        }
        for (index, feat) in self.feats.iter().enumerate() {
            let path = field("feats").item(index).field("opens");
            named.extend(feat.opens.as_ref().map(|prize| match prize {
                Prize::Squad(name) => (&squads, name, path),
                Prize::Charm(name) => (&charms, name, path),
            }));
        }
        match named.into_iter().find(|((_, known), name, _)| !known.contains(&name.as_str())) {
            Some(((what, known), name, path)) => Err(path.error(unknown_name(what, name, known.clone()))),
            None => Ok(()),
        }
    }
}
