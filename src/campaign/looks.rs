//! `looks.ron`: what each landscape, and each change of form, looks and sounds like.

use std::collections::BTreeMap;

use bevy::color::Srgba;
use serde::Deserialize;

use crate::files::{AssetFiles, Document, FileError, ValueError, ValuePath, unknown_name};
use crate::rules::Landscape;

/// Enough for any sky, and few enough to draw.
const MAX_DRIFTING: usize = 500;

/// All that a board needs besides its battle. No rule depends on any of it, so no save holds it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Looks {
    landscapes: Vec<Scenery>,
    /// By the name of the form.
    transformations: BTreeMap<String, Transformation>,
}

/// One landscape. Each string is the path of an asset.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    /// What missions call it.
    pub name: Landscape,
    /// The score that plays in its battles.
    pub music: String,
    /// What fills the window behind the board.
    pub backdrop: String,
    /// What stands on a tile of rock.
    pub rock: String,
    /// What stands on a tile of trees.
    pub trees: String,
    /// What its ground is painted with.
    pub colours: GroundColours,
    /// Small things that are strewn over open ground.
    #[serde(default)]
    pub tufts: Vec<String>,
    /// The same for roads.
    #[serde(default)]
    pub paving: Vec<String>,
    /// The same for deep water.
    #[serde(default)]
    pub ripples: Vec<String>,
    /// What drifts across it.
    #[serde(default)]
    pub sky: Vec<SkyParticle>,
}

/// The colours of one landscape's ground. Its light and shade are made from them.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GroundColours {
    /// Open ground: grass, sedge or snow.
    pub land: Paint,
    /// The patches on it, and its edge.
    pub patches: Paint,
    /// Roads, and the way out.
    pub road: Paint,
    /// Banks, and the front of the board.
    pub earth: Paint,
    /// Water far from a shore.
    pub deeps: Paint,
    /// Water near one, and currents.
    pub shallows: Paint,
    /// Where water meets a bank.
    pub foam: Paint,
    /// Sheets of ice.
    pub ice: Paint,
    /// Beds of dry reeds.
    pub reeds: Paint,
}

/// A colour that is written `"#RRGGBB"`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Paint(pub Srgba);

impl TryFrom<String> for Paint {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        Srgba::hex(&code).map(Self).map_err(|_| format!("\"{code}\" is not a colour such as \"#8DB35E\""))
    }
}

impl std::fmt::Display for Paint {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0.to_hex())
    }
}

/// One kind of leaf, bird or flake. Lengths are in the pixels of a 1280×720 window.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct SkyParticle {
    /// What it looks like.
    pub picture: String,
    /// A bird's second picture. Birds keep together, behind the board.
    pub flapping: Option<String>,
    /// How many there are.
    pub count: u8,
    /// Its width and height.
    pub size: f32,
    /// How far it goes in a second, rightwards and upwards.
    pub velocity: (f32, f32),
    /// How far it wanders from its course.
    pub sway: f32,
    /// How far it tips, in radians.
    pub tumble: f32,
    /// How far it dims, from 0 to 1.
    pub twinkle: f32,
}

/// The spectacle of taking one form. A form that has none is taken in a puff of smoke.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Transformation {
    /// The picture that whirls in as the form is taken, and flies off as it is left.
    pub whirl: String,
    /// The picture that looms overhead.
    pub spirit: String,
    /// The sound effect that goes with the whirl.
    pub whirl_sound: String,
    /// The sound effect that goes with the spirit.
    pub spirit_sound: String,
}

impl Looks {
    /// The asset that holds them.
    pub const PATH: &str = "looks.ron";

    /// The game's, with every mod's laid over them.
    pub fn load(files: &AssetFiles) -> Result<Self, FileError> {
        files.merged(Self::PATH, Self::with)
    }

    /// These, with one file's added to them or replacing them by name. It checks what drawing relies on.
    pub fn with(&self, file: &Document) -> Result<Self, FileError> {
        let own: Self = file.parse()?;
        let list = ValuePath::default().field("landscapes");
        let mut looks = self.clone();
        for (index, scenery) in own.landscapes.iter().enumerate() {
            if own.landscapes[..index].iter().any(|earlier| earlier.name == scenery.name) {
                return Err(file.explain(list.item(index).error(format!("{} is defined twice", scenery.name))));
            }
            scenery.check_sky(&list.item(index).field("sky")).map_err(|error| file.explain(error))?;
            match looks.landscapes.iter_mut().find(|old| old.name == scenery.name) {
                Some(old) => *old = scenery.clone(),
                None => looks.landscapes.push(scenery.clone()),
            }
        }
        looks.transformations.extend(own.transformations);
        if looks.landscapes.is_empty() {
            return Err(file.explain(list.error("there must be a landscape")));
        }
        Ok(looks)
    }

    /// Every landscape.
    pub fn landscapes(&self) -> &[Scenery] {
        &self.landscapes
    }

    /// A saved battle can outlast the mod that its landscape came from, and then has the first one.
    pub fn scenery(&self, landscape: &Landscape) -> &Scenery {
        self.landscapes.iter().find(|scenery| scenery.name == *landscape).unwrap_or(&self.landscapes[0])
    }

    /// The spectacle of taking the form of this name.
    pub fn transformation(&self, form: &str) -> Option<&Transformation> {
        self.transformations.get(form)
    }

    /// Makes sure that the landscape which is named at `path` exists.
    pub fn check(&self, landscape: &Landscape, path: &ValuePath) -> Result<(), ValueError> {
        if self.scenery(landscape).name == *landscape {
            return Ok(());
        }
        let known = self.landscapes.iter().map(|scenery| scenery.name.name());
        Err(path.error(unknown_name("landscape", landscape.name(), known)))
    }
}

impl Scenery {
    /// Every picture that it names.
    pub fn pictures(&self) -> impl Iterator<Item = &String> {
        let standing = [&self.backdrop, &self.rock, &self.trees];
        let sky = self.sky.iter().flat_map(|particle| std::iter::once(&particle.picture).chain(&particle.flapping));
        standing.into_iter().chain(&self.tufts).chain(&self.paving).chain(&self.ripples).chain(sky)
    }

    fn check_sky(&self, path: &ValuePath) -> Result<(), ValueError> {
        if self.sky.iter().map(|particle| usize::from(particle.count)).sum::<usize>() > MAX_DRIFTING {
            return Err(path.error(format!("at most {MAX_DRIFTING} things drift in a sky")));
        }
        for (index, particle) in self.sky.iter().enumerate() {
            let SkyParticle { size, velocity: (across, up), sway, tumble, twinkle, .. } = *particle;
            if ![size, across, up, sway, tumble, twinkle].iter().all(|number| number.abs() <= 1000.0) {
                return Err(path.item(index).error("a number here is between -1000 and 1000"));
            }
        }
        Ok(())
    }
}
