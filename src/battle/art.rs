//! The pictures that a battle is drawn with, other than those its definitions name.

use crate::rules::Setup;

macro_rules! catalogue {
    ($($name:ident = $path:literal,)*) => {
        $(pub const $name: &str = concat!("art/", $path, ".svg");)*
        const ALL: &[&str] = &[$($name),*];
    };
}

catalogue! {
    BACKDROP = "backdrop", ROCK = "rock", BAMBOO = "bamboo", RUBBLE = "rubble", BANNER = "banner",
    GRASS_1 = "ground/grass-1", GRASS_2 = "ground/grass-2", GRASS_3 = "ground/grass-3", GRASS_4 = "ground/grass-4",
    ROAD_1 = "ground/road-1", ROAD_2 = "ground/road-2", WATER_1 = "ground/water-1", WATER_2 = "ground/water-2", BANK = "ground/bank",
    TILE = "marks/tile", DANGER = "marks/danger", CURSOR = "marks/cursor", DOT = "marks/dot", HEAD = "marks/head",
    FACING = "marks/facing", DISC = "marks/disc", TAG = "marks/tag", PIP = "marks/pip", SHADOW = "marks/shadow",
    RING = "marks/ring", ARRIVAL = "marks/arrival", POINTER = "marks/pointer", TARGET = "marks/target", TALLY = "marks/tally",
    BLAST = "effects/blast", SPARK = "effects/spark", SPLASH = "effects/splash", PUFF = "effects/puff",
    SKULL = "effects/skull", SHOCK = "effects/ring",
    JUMP = "icons/jump", DASH = "icons/dash", FIRE = "icons/fire", SWITCH = "icons/switch", PROWL = "icons/prowl",
    SEAL_OPEN = "icons/seal-open", SEAL_ON_TRACK = "icons/seal-ontrack", SEAL_EARNED = "icons/seal-earned", SEAL_FAILED = "icons/seal-failed",
}

/// Every picture that this battle may show, for its scene to wait for.
pub fn pictures(setup: &Setup) -> impl Iterator<Item = &str> {
    let figures = setup.definitions.kinds().flat_map(|(_, kind)| &kind.forms).map(|form| &*form.figure);
    let weapons = setup.definitions.weapons().iter().flat_map(|weapon| [&*weapon.icon, &*weapon.effect]);
    ALL.iter().copied().chain(figures).chain(weapons)
}
