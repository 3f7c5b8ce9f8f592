//! Which picture shows a figure, by the way that it faces.
//!
//! Beside `monk.svg` there may be `monk-side.svg`, `monk-front.svg` and `monk-back.svg`.

use std::collections::BTreeMap;

use super::{FIGURE_LIFT, FIGURE_SIZE, Mark};
use crate::files::AssetFiles;
use crate::rules::{Direction, PieceId, Setup, Situation, Stance};

pub(super) const PROWLER_OPACITY: f32 = 0.45;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Aspect {
    Side,
    Front,
    Back,
}

const SUFFIXES: [(Aspect, &str); 3] = [(Aspect::Side, "side"), (Aspect::Front, "front"), (Aspect::Back, "back")];

/// The side, the front and the back of each of a battle's figures that has them.
#[derive(Default)]
pub struct Poses(BTreeMap<String, BTreeMap<Aspect, String>>);

/// How a piece is drawn just now.
pub struct Pose<'a> {
    /// The path of an asset.
    pub picture: &'a str,
    /// A side is drawn looking right.
    pub is_flipped: bool,
}

impl Poses {
    /// A mod that replaces a figure's one picture means that to be seen, and not the game's own three.
    pub fn find(setup: &Setup, files: &AssetFiles) -> Self {
        let aspects_of = |figure: &str| {
            let stem = figure.rsplit_once('.').map_or(figure, |(stem, _)| stem);
            let paths = SUFFIXES.into_iter().map(|(aspect, suffix)| (aspect, format!("{stem}-{suffix}.svg")));
            paths.filter(|(_, path)| files.has(path) && files.depth_of(path) <= files.depth_of(figure)).collect()
        };
        let forms = setup.start.pieces().flat_map(|(_, piece)| &setup.definitions[piece.kind].forms);
        Self(forms.map(|form| (form.figure.clone(), aspects_of(&form.figure))).collect())
    }

    pub(super) fn pictures(&self) -> impl Iterator<Item = &str> {
        self.0.values().flat_map(BTreeMap::values).map(String::as_str)
    }

    /// With no front or back to show, an enemy looks left and anyone else right.
    pub fn of<'a>(&'a self, situation: Situation<'a>, id: PieceId) -> Pose<'a> {
        let figure = &situation.form(id).figure;
        let facing = situation.position[id].facing;
        let aspect = match facing {
            Direction::North => Aspect::Back,
            Direction::South => Aspect::Front,
            Direction::East | Direction::West => Aspect::Side,
        };
        let turned = self.0.get(figure).and_then(|aspects| aspects.get(&aspect));
        let is_flipped = match aspect {
            Aspect::Side => facing == Direction::West,
            Aspect::Front | Aspect::Back => turned.is_none() && situation.role(id).is_enemy(),
        };
        Pose { picture: turned.unwrap_or(figure), is_flipped }
    }

    /// The figure as one still picture, relative to its tile's centre: a ghost, an echo or a corpse.
    pub fn still(&self, situation: Situation, id: PieceId) -> Mark {
        let pose = self.of(situation, id);
        let mark = Mark::picture(pose.picture, FIGURE_LIFT, FIGURE_SIZE, 0.0).flipped(pose.is_flipped);
        if situation.position[id].stance == Stance::Prowling { mark.faded(PROWLER_OPACITY) } else { mark }
    }
}
