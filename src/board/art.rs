//! The pictures that a battle is drawn with, other than those its definitions name.

use super::Poses;
use crate::campaign::{Looks, lore};
use crate::rules::{Army, Deed, Drill, Setup, Stance, Terrain};

macro_rules! catalogue {
    ($($name:ident = $path:literal,)*) => {
        $(#[doc = concat!("`art/", $path, ".svg`")] pub const $name: &str = concat!("art/", $path, ".svg");)*
        const ALL: &[&str] = &[$($name),*];
    };
}

catalogue! {
    RUBBLE = "rubble", ASH = "ground/ash", FROST = "ground/frost", CRACK = "ground/crack", REED_BED = "ground/reed-bed",
    FLOW_NORTH = "ground/flow-north", FLOW_EAST = "ground/flow-east", FLOW_SOUTH = "ground/flow-south", FLOW_WEST = "ground/flow-west",
    WAYMARK_NORTH = "ground/waymark-north",
    WAYMARK_EAST = "ground/waymark-east",
    WAYMARK_SOUTH = "ground/waymark-south",
    WAYMARK_WEST = "ground/waymark-west",
    PADDY = "ground/paddy",
    SINGING_FLOOR = "ground/singing-floor",
    BRIDGE_ACROSS = "ground/bridge-across", BRIDGE_DOWN = "ground/bridge-down", WAY_OUT = "ground/way-out", LAMPLIGHT = "ground/lamplight",
    TILE = "marks/tile", DANGER = "marks/danger", CURSOR = "marks/cursor", DOT = "marks/dot", HEAD = "marks/head",
    PIN = "marks/pin", FACING = "marks/facing", DISC = "marks/disc", TAG = "marks/tag", PIP = "marks/pip", SHADOW = "marks/shadow", BASE = "marks/base",
    RING = "marks/ring", ARRIVAL = "marks/arrival", POINTER = "marks/pointer", TARGET = "marks/target", TALLY = "marks/tally",
    TARGET_TALLY = "marks/target-tally", FALLS = "marks/falls", FELLED = "marks/felled",     SHIELDED = "marks/shielded",
    MARCH_ORDER = "marks/march",
    LEAP_ORDER = "marks/leap",
    DASH_ORDER = "marks/dash",
    ASLEEP = "marks/asleep",
    WARY = "marks/wary",
    ALARMED = "marks/alarmed",
    SIGHT = "marks/sight",
    RED_FLAG = "marks/army-red",
    WHITE_FLAG = "marks/army-white",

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
    let charms = setup.start.pieces().flat_map(|(_, piece)| &setup.definitions[piece.kind].charms);
    let own = forms()
        .map(|form| &form.figure)
        .chain(weapons.flat_map(|weapon| [&weapon.icon, &weapon.effect]))
        .chain(transformations.flat_map(|it| [&it.whirl, &it.spirit]))
        .chain(charms.map(|charm| &charm.icon))
        .chain(looks.scenery(&setup.landscape).pictures());
    ALL.iter().copied().chain([lore::goal_topic(setup.goal).1]).chain(own.map(String::as_str)).chain(poses.pictures())
}

/// The picture that covers a tile of this terrain, if one does.
pub fn of_terrain(terrain: Terrain) -> Option<&'static str> {
    Some(match terrain {
        Terrain::Current(way) => [FLOW_NORTH, FLOW_EAST, FLOW_SOUTH, FLOW_WEST][way as usize],
        Terrain::Waymark(way) => [WAYMARK_NORTH, WAYMARK_EAST, WAYMARK_SOUTH, WAYMARK_WEST][way as usize],
        Terrain::Reeds => REED_BED,
        Terrain::Exit => WAY_OUT,
        Terrain::Paddy => PADDY,
        Terrain::SingingFloor => SINGING_FLOOR,
        Terrain::Grass | Terrain::Road | Terrain::Water | Terrain::Ice | Terrain::Rock | Terrain::Bamboo => {
            return None;
        }
    })
}

/// The badge of an order that moves.
pub fn of_drill(drill: Drill) -> Option<&'static str> {
    drill.deeds().find_map(|deed| match deed {
        Deed::March(_) => Some(MARCH_ORDER),
        Deed::Leap(_) => Some(LEAP_ORDER),
        Deed::Dash(_) => Some(DASH_ORDER),
        Deed::Fire => None,
    })
}

/// The badge of a sentry, or of one who has just been alarmed.
pub fn of_stance(stance: Stance) -> &'static str {
    match stance {
        Stance::Asleep => ASLEEP,
        Stance::Wary => WARY,
        Stance::Open | Stance::Prowling => ALARMED,
    }
}

/// An army's flag.
pub fn of_army(army: Army) -> &'static str {
    match army {
        Army::Red => RED_FLAG,
        Army::White => WHITE_FLAG,
    }
}
