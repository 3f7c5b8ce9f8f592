//! The pictures that a battle is drawn with, other than those its definitions name.

use crate::campaign::{Looks, lore};
use crate::rules::Setup;

macro_rules! catalogue {
    ($($name:ident = $path:literal,)*) => {
        $(#[doc = concat!("`art/", $path, ".svg`")] pub const $name: &str = concat!("art/", $path, ".svg");)*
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
    STREAK = "effects/streak", RAYS = "effects/rays", GLINT = "effects/glint", SMOKE = "effects/smoke",
    STAVE = "effects/stave", SHARD = "effects/tile-shard", PLANK = "effects/plank", DROP = "effects/drop", RIPPLE = "effects/ripple",
    TALLY_LEFT = "effects/tally-left", TALLY_RIGHT = "effects/tally-right",

    EMBER = "ambient/ember",
    JUMP = "icons/jump", DASH = "icons/dash", FIRE = "icons/fire", SWITCH = "icons/switch", PROWL = "icons/prowl",
    SEAL_OPEN = "icons/seal-open", SEAL_ON_TRACK = "icons/seal-ontrack", SEAL_EARNED = "icons/seal-earned", SEAL_FAILED = "icons/seal-failed",
}

/// Every picture that a battle may show.
pub fn pictures<'a>(setup: &'a Setup, looks: &'a Looks) -> impl Iterator<Item = &'a str> {
    let forms = || setup.start.pieces().flat_map(|(_, piece)| &setup.definitions[piece.kind].forms);
    let weapons = forms().flat_map(|form| &form.weapons).map(|&id| &setup.definitions[id]);
    let transformations = forms().filter_map(|form| looks.transformation(&form.name));
    let own = forms()
        .map(|form| &form.figure)
        .chain(weapons.flat_map(|weapon| [&weapon.icon, &weapon.effect]))
        .chain(transformations.flat_map(|it| [&it.whirl, &it.spirit]))
        .chain(looks.scenery(&setup.landscape).pictures());
    ALL.iter().copied().chain([lore::goal_topic(setup.goal).1]).chain(own.map(String::as_str))
}
