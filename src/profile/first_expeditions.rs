//! Format 1 of `expedition.ron`, and how it becomes the present one.
//!
//! It had no map, so a run is put on the uppermost road. Its four banners keep their names, and take their new rules
//! from the next battle on. A battle that is underway is kept whole, and its one reward is its spoils.

use std::sync::Arc;

use serde::Deserialize;

use crate::campaign::ExpeditionBattleId;
use crate::expedition::{self as now, Choice, Deal, Depth, Map, MemberId, Seed, StopId, Terms, Toll, Topic};
use crate::locale::Phrase;
use crate::rules::{Act, Damage, Seals, Setup};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "ExpeditionFile")]
pub(super) struct File {
    #[serde(rename = "format")]
    _format: u32,
    best: Vec<Finish>,
    run: Option<Run>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Finish {
    seed: Seed,
    oath: bool,
    score: u8,
    battles: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Run {
    seed: Seed,
    oath: bool,
    guild: Guild,
    scores: Vec<u8>,
    underway: Option<Underway>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Guild {
    members: Vec<Member>,
    squad: [MemberId; 3],
    spare_weapons: Vec<String>,
    spare_banners: Vec<Banner>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Member {
    kind: String,
    weapons: [String; 2],
    banner: Option<Banner>,
    superior: Option<MemberId>,
}

#[derive(Debug, Deserialize)]
enum Banner {
    Iron,
    Wind,
    Tiger,
    Crane,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Underway {
    reward: Option<Reward>,
    is_hinted: bool,
    scored: Option<Seals>,
    line: Vec<Act>,
    setup: Arc<Setup>,
}

#[derive(Deserialize)]
enum Reward {
    Recruit(String),
    Weapon(String),
    Banner(Banner),
}

impl Banner {
    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// There was one squad, one rank, and the three regions of Book One.
fn terms(seed: Seed, oath: bool) -> Terms {
    Terms { seed, oath, squad: "hunters".into(), rank: 0, chapters: 3 }
}

impl File {
    pub fn migrate(self) -> (Vec<now::Finish>, Option<now::Run>) {
        let finish = |Finish { seed, oath, score, battles }| now::Finish {
            terms: terms(seed, oath),
            score,
            battles,
            build: Vec::new(),
            best_turn: None,
        };
        (self.best.into_iter().map(finish).collect(), self.run.map(Run::migrate))
    }
}

impl Run {
    fn migrate(self) -> now::Run {
        let begun = Depth::new(self.scores.len() + usize::from(self.underway.is_some()));
        let path =
            begun.into_iter().flat_map(|depth| 0..=Map::column_of(depth)).map(|column| StopId { column, lane: 0 });
        now::Run {
            path: path.collect(),
            coins: self.scores.iter().fold(0, |coins: u8, &score| coins.saturating_add(score)),
            scores: self.scores,
            underway: self.underway.map(Underway::migrate),
            ..now::Run::of(terms(self.seed, self.oath), self.guild.migrate())
        }
    }
}

impl Guild {
    fn migrate(self) -> now::Guild {
        let member = |Member { kind, weapons, banner, superior }| now::Member {
            kind,
            weapons,
            charms: [None, None],
            banner: banner.map(Banner::name),
            wounds: Damage(0),
            superior,
        };
        now::Guild {
            members: self.members.into_iter().map(member).collect(),
            squad: self.squad,
            spare_weapons: self.spare_weapons,
            spare_charms: self.spare_banners.into_iter().map(Banner::name).collect(),
        }
    }
}

impl Underway {
    fn migrate(self) -> now::Underway {
        let reward = self.reward.map(|reward| match reward {
            Reward::Recruit(kind) => now::Reward::Recruit(kind),
            Reward::Weapon(name) => now::Reward::Weapon(name),
            Reward::Banner(banner) => now::Reward::Charm(banner.name()),
        });
        now::Underway {
            id: ExpeditionBattleId::default(),
            name: Phrase::Tr(format!("route-{}", self.setup.landscape)),
            spoils: reward
                .map(|it| Choice { topic: Topic::Spoils, deals: vec![Deal { label: None, gives: vec![it] }] }),
            help: None,
            is_hinted: self.is_hinted,
            scored: self.scored,
            toll: Toll::default(),
            line: self.line,
            setup: self.setup,
        }
    }
}
