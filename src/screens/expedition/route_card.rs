//! What lies down one road: a battle, with its board in small, or a wayside.

use bevy::prelude::*;

use super::rewards::{Catalogue, RewardRow};
use crate::board::art;
use crate::campaign::lore;
use crate::expedition::{Depth, Fork, Help, Site};
use crate::locale::Locale;
use crate::rules::{Form, Role, Seals, Setup, Situation, Terrain, Tile};
use crate::screens::battle::{challenge_rows, describe_goal};
use crate::screens::seals::SealRow;

#[derive(Reflect)]
pub(super) struct RouteCard {
    fork: Fork,
    name: String,
    about: String,
    picture: String,
    icon: String,
    is_battle: bool,
    is_hard: bool,
    /// One, or none.
    reward: Vec<RewardRow>,
    /// It can be taken. Until then, `news` says why not.
    is_ready: bool,
    news: String,
    goal: String,
    /// What the squad is given, if it could not win by itself.
    aid: String,
    seals: Vec<SealRow>,
    enemies: Vec<EnemyRow>,
    board: Vec<BoardRow>,
}

#[derive(Reflect)]
struct EnemyRow {
    name: String,
    figure: String,
    count: String,
}

#[derive(Reflect)]
struct BoardRow {
    tiles: Vec<TileCell>,
}

#[derive(Reflect)]
struct TileCell {
    picture: String,
    wet: bool,
    road: bool,
    ours: bool,
    theirs: bool,
    /// The goal is about whoever is here.
    marked: bool,
}

/// A stop's name, a line about it, and its picture on the map.
pub(super) fn describe_site(site: Site, catalogue: &Catalogue) -> RewardRow {
    let Catalogue { roster, locale, .. } = catalogue;
    let wayside = |name: &str| RewardRow {
        name: locale.text(&format!("stop-{name}")),
        icon: format!("art/icons/stop-{name}.svg"),
        help: locale.text(&format!("stop-{name}-help")),
    };
    match site {
        Site::Rest => wayside("rest"),
        Site::Trade => wayside("trade"),
        Site::Event(_) => wayside("event"),
        Site::Battle { depth, region, piece, goal, is_hard } => {
            let region = &roster.regions[region];
            let (key, icon) = lore::goal_topic(goal);
            let boss = (depth == Depth::LAST).then(|| catalogue.hero(&region.boss.0));
            let facts = [
                ("road", locale.text(&format!("route-{}", region.landscape)).into()),
                ("goal", locale.text(key).into()),
                ("boss", boss.as_ref().map(|it| it.name.clone()).unwrap_or_default().into()),
            ];
            let help = match (&boss, is_hard) {
                (Some(_), _) => "stop-boss-help",
                (None, true) => "stop-hard-help",
                (None, false) => "stop-battle-help",
            };
            RewardRow {
                name: boss
                    .as_ref()
                    .map_or(locale.text(&format!("piece-{}", roster.set_piece(piece))), |boss| boss.name.clone()),
                icon: boss.map_or(icon.to_owned(), |boss| boss.icon),
                help: locale.format(help, facts),
            }
        }
    }
}

impl RouteCard {
    /// With no battle yet.
    pub fn new(fork: Fork, site: Site, catalogue: &Catalogue) -> Self {
        let Catalogue { roster, locale, content } = catalogue;
        let RewardRow { name, icon, help } = describe_site(site, catalogue);
        let card = Self {
            fork,
            name,
            about: help.clone(),
            picture: "art/backdrop.svg".into(),
            icon,
            is_battle: false,
            is_hard: false,
            reward: Vec::new(),
            is_ready: true,
            news: String::new(),
            goal: help,
            aid: String::new(),
            seals: Vec::new(),
            enemies: Vec::new(),
            board: Vec::new(),
        };
        let Site::Battle { depth, region, piece, is_hard, .. } = site else { return card };
        let (spoils, icon) =
            if is_hard { ("spoils-hard", "art/banners/tiger.svg") } else { ("spoils-usual", "art/charms/top.svg") };
        let reward =
            RewardRow { name: locale.text(spoils), icon: icon.into(), help: locale.text(&format!("{spoils}-help")) };
        Self {
            about: locale.text(&if depth == Depth::LAST {
                "boss-help".into()
            } else {
                format!("piece-{}-help", roster.set_piece(piece))
            }),
            picture: content.looks.scenery(&roster.regions[region].landscape).backdrop.clone(),
            is_battle: true,
            is_hard,
            reward: (depth < Depth::LAST).then_some(reward).into_iter().collect(),
            is_ready: false,
            news: locale.text("route-scouting"),
            ..card
        }
    }

    pub fn with_news(self, news: String) -> Self {
        Self { news, ..self }
    }

    pub fn with_battle(self, setup: &Setup, help: Option<Help>, catalogue: &Catalogue) -> Self {
        let locale = &catalogue.locale;
        let start = setup.situation(&setup.start);
        let challenges = challenge_rows(start, Seals::default(), locale);
        let row = |row| BoardRow {
            tiles: (0..setup.ground.width()).map(|column| cell(Tile::new(column, row), start, catalogue)).collect(),
        };
        Self {
            picture: catalogue.content.looks.scenery(&setup.landscape).backdrop.clone(),
            is_ready: true,
            goal: describe_goal(start, locale),
            aid: help.map(|help| describe_help(help, locale)).unwrap_or_default(),
            seals: challenges.into_iter().map(|row| SealRow { text: row.task, earned: false, hinted: false }).collect(),
            enemies: enemies(start, locale),
            board: (0..setup.ground.height()).map(row).collect(),
            ..self
        }
    }
}

fn describe_help(help: Help, locale: &Locale) -> String {
    match help {
        Help::Breather => locale.text("help-breather"),
        Help::Volunteer => locale.text("help-volunteer"),
        Help::Deserters(count) => locale.format("help-deserters", [("count", count.into())]),
    }
}

fn enemies(start: Situation, locale: &Locale) -> Vec<EnemyRow> {
    let mut forms: Vec<&Form> = start.enemies().map(|id| start.form(id)).collect();
    let first_met = forms.clone();
    forms.sort_by_key(|form| first_met.iter().position(|it| it == form));
    let enemy = |alike: &[&Form]| EnemyRow {
        name: locale.text(&format!("unit-{}", alike[0].name)),
        figure: alike[0].figure.clone(),
        count: format!("×{}", alike.len()),
    };
    forms.chunk_by(|a, b| a == b).map(enemy).collect()
}

fn cell(tile: Tile, start: Situation, catalogue: &Catalogue) -> TileCell {
    let scenery = catalogue.content.looks.scenery(&start.setup.landscape);
    let terrain = start.terrain(tile).unwrap_or(Terrain::Grass);
    let ground = match terrain {
        Terrain::Rock => Some(&*scenery.rock),
        Terrain::Bamboo => Some(&*scenery.trees),
        Terrain::Ice | Terrain::Exit => lore::terrain_topic(terrain).map(|(_, picture)| picture),
        other => art::of_terrain(other),
    };
    let occupant = start.occupant(tile);
    TileCell {
        picture: occupant.map(|id| &*start.form(id).figure).or(ground).unwrap_or_default().to_owned(),
        wet: matches!(terrain, Terrain::Water | Terrain::Current(_)),
        road: matches!(terrain, Terrain::Road | Terrain::Exit),
        ours: occupant.is_some_and(|id| start.role(id) == Role::Hero),
        marked: occupant.is_some() && occupant == start.setup.goal.target(),
        theirs: occupant.is_some_and(|id| start.role(id).is_enemy()),
    }
}
