//! The pictures that a battle is drawn with, other than those its definitions name.

use super::Poses;
use crate::campaign::{Looks, lore};
use crate::rules::Setup;

macro_rules! catalogue {
    ($($name:ident = $path:literal,)*) => {
        $(#[doc = concat!("`art/", $path, ".svg`")] pub const $name: &str = concat!("art/", $path, ".svg");)*
        const ALL: &[&str] = &[$($name),*];
    };
}

catalogue! {
    RUBBLE = "rubble", ASH = "ground/ash", FROST = "ground/frost", CRACK = "ground/crack", REED_BED = "ground/reed-bed",
    FLOW_NORTH = "ground/flow-north", FLOW_EAST = "ground/flow-east", FLOW_SOUTH = "ground/flow-south", FLOW_WEST = "ground/flow-west",
    BRIDGE_ACROSS = "ground/bridge-across", BRIDGE_DOWN = "ground/bridge-down", WAY_OUT = "ground/way-out", LAMPLIGHT = "ground/lamplight",
    TILE = "marks/tile", DANGER = "marks/danger", CURSOR = "marks/cursor", DOT = "marks/dot", HEAD = "marks/head",
    PIN = "marks/pin", FACING = "marks/facing", DISC = "marks/disc", TAG = "marks/tag", PIP = "marks/pip", SHADOW = "marks/shadow", BASE = "marks/base",
    RING = "marks/ring", ARRIVAL = "marks/arrival", POINTER = "marks/pointer", TARGET = "marks/target", TALLY = "marks/tally",
    TARGET_TALLY = "marks/target-tally", FALLS = "marks/falls", FELLED = "marks/felled", SHIELDED = "marks/shielded",
    BLAST = "effects/blast", SPARK = "effects/spark", SPLASH = "effects/splash", PUFF = "effects/puff",
     SHOCK = "effects/ring", FLAMES = "effects/flames", PARRY = "effects/parry",
    STREAK = "effects/streak", RAYS = "effects/rays", GLINT = "effects/glint", SMOKE = "effects/smoke",
    STAVE = "effects/stave", SHARD = "effects/tile-shard", PLANK = "effects/plank", DROP = "effects/drop", RIPPLE = "effects/ripple",
    TALLY_LEFT = "effects/tally-left", TALLY_RIGHT = "effects/tally-right",

    EMBER = "ambient/ember",
    JUMP = "icons/jump", DASH = "icons/dash", FIRE = "icons/fire", SWITCH = "icons/switch", PROWL = "icons/prowl", FORM = "icons/form",
    SEAL_OPEN = "icons/seal-open", SEAL_ON_TRACK = "icons/seal-ontrack", SEAL_EARNED = "icons/seal-earned", SEAL_FAILED = "icons/seal-failed",
}

/// Every picture that a battle may show.
pub fn pictures<'a>(setup: &'a Setup, looks: &'a Looks, poses: &'a Poses) -> impl Iterator<Item = &'a str> {
    let forms = || setup.start.pieces().flat_map(|(_, piece)| &setup.definitions[piece.kind].forms);
    let weapons = forms().flat_map(|form| &form.weapons).map(|&id| &setup.definitions[id]);
    let transformations = forms().filter_map(|form| looks.transformation(&form.name));
    let own = forms()
        .map(|form| &form.figure)
        .chain(weapons.flat_map(|weapon| [&weapon.icon, &weapon.effect]))
        .chain(transformations.flat_map(|it| [&it.whirl, &it.spirit]))
        .chain(looks.scenery(&setup.landscape).pictures());
    ALL.iter().copied().chain([lore::goal_topic(setup.goal).1]).chain(own.map(String::as_str)).chain(poses.pictures())
}
