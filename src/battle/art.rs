//! The pictures that a battle is drawn with, other than those its definitions name.

use crate::campaign::lore;
use crate::rules::{Landscape, Setup};

macro_rules! catalogue {
    ($($name:ident = $path:literal,)*) => {
        $(pub const $name: &str = concat!("art/", $path, ".svg");)*
        const ALL: &[&str] = &[$($name),*];
    };
}

catalogue! {
    RUBBLE = "rubble", BANNER = "banner", REEDS = "ground/reeds", ASH = "ground/ash", ICE_1 = "ground/ice-1", ICE_2 = "ground/ice-2",
    CURRENT_NORTH = "ground/current-north", CURRENT_EAST = "ground/current-east",
    CURRENT_SOUTH = "ground/current-south", CURRENT_WEST = "ground/current-west",
    TILE = "marks/tile", DANGER = "marks/danger", CURSOR = "marks/cursor", DOT = "marks/dot", HEAD = "marks/head",
    FACING = "marks/facing", DISC = "marks/disc", TAG = "marks/tag", PIP = "marks/pip", SHADOW = "marks/shadow",
    RING = "marks/ring", ARRIVAL = "marks/arrival", POINTER = "marks/pointer", TARGET = "marks/target", TALLY = "marks/tally",
    BLAST = "effects/blast", SPARK = "effects/spark", SPLASH = "effects/splash", PUFF = "effects/puff",
    SKULL = "effects/skull", SHOCK = "effects/ring", FLAMES = "effects/flames", PARRY = "effects/parry",
    STREAK = "effects/streak", STRIPE = "effects/stripe", RAYS = "effects/rays", GLINT = "effects/glint", SMOKE = "effects/smoke",
    STAVE = "effects/stave", SHARD = "effects/tile-shard", PLANK = "effects/plank", DROP = "effects/drop", RIPPLE = "effects/ripple",
    SPIRIT = "effects/tiger-spirit", TALLY_LEFT = "effects/tally-left", TALLY_RIGHT = "effects/tally-right",
    LEAF = "ambient/leaf", PETAL = "ambient/petal", WINGS_UP = "ambient/bird-up", WINGS_DOWN = "ambient/bird-down",
    FIREFLY = "ambient/firefly", EMBER = "ambient/ember", SNOW = "ambient/snow",
    JUMP = "icons/jump", DASH = "icons/dash", FIRE = "icons/fire", SWITCH = "icons/switch", PROWL = "icons/prowl",
    SEAL_OPEN = "icons/seal-open", SEAL_ON_TRACK = "icons/seal-ontrack", SEAL_EARNED = "icons/seal-earned", SEAL_FAILED = "icons/seal-failed",
}

/// The pictures that each landscape has its own of.
pub struct Scenery {
    pub backdrop: &'static str,
    pub rock: &'static str,
    pub trees: &'static str,
    pub bank: &'static str,
    pub grass: [&'static str; 4],
    pub road: [&'static str; 2],
    pub water: [&'static str; 2],
}

macro_rules! scenery {
    ($standing:literal, $flat:literal) => {
        Scenery {
            backdrop: concat!($standing, "/backdrop.svg"),
            rock: concat!($standing, "/rock.svg"),
            trees: concat!($standing, "/bamboo.svg"),
            bank: concat!($flat, "/bank.svg"),
            grass: [
                concat!($flat, "/grass-1.svg"),
                concat!($flat, "/grass-2.svg"),
                concat!($flat, "/grass-3.svg"),
                concat!($flat, "/grass-4.svg"),
            ],
            road: [concat!($flat, "/road-1.svg"), concat!($flat, "/road-2.svg")],
            water: [concat!($flat, "/water-1.svg"), concat!($flat, "/water-2.svg")],
        }
    };
}

pub fn scenery(landscape: Landscape) -> Scenery {
    match landscape {
        Landscape::River => scenery!("art", "art/ground"),
        Landscape::Marsh => scenery!("art/marsh", "art/marsh"),
        Landscape::Pass => scenery!("art/pass", "art/pass"),
    }
}

pub fn backdrop_of(landscape: Landscape) -> &'static str {
    scenery(landscape).backdrop
}

/// Every picture that this battle may show, for its scene to wait for.
pub fn pictures(setup: &Setup) -> impl Iterator<Item = &str> {
    let Scenery { backdrop, rock, trees, bank, grass, road, water } = scenery(setup.landscape);
    let land =
        [backdrop, rock, trees, bank, lore::goal_topic(setup.goal).1].into_iter().chain(grass).chain(road).chain(water);
    let forms = || setup.start.pieces().flat_map(|(_, piece)| &setup.definitions[piece.kind].forms);
    let weapons = forms().flat_map(|form| &form.weapons).map(|&id| &setup.definitions[id]);
    let figures = forms().map(|form| &*form.figure);
    ALL.iter().copied().chain(land).chain(figures).chain(weapons.flat_map(|weapon| [&*weapon.icon, &*weapon.effect]))
}
