//! One line of play as a file that stands alone: its setup, and each step with its changes.

use std::sync::Arc;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::{Act, Battle, Seals, Setup, Step};
use crate::files::{Document, FileError, ValueError, ValuePath, Version};

/// A battle from its start, with no branches, to be shared or watched.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    /// The layout of this file.
    format: u32,
    /// The rules that its steps were made by.
    rules: u32,
    /// What its battle was called, which is no proof that it is that battle.
    pub mission: String,
    /// The whole of it, so that neither the mission nor its mod is needed.
    pub setup: Arc<Setup>,
    /// First to last.
    pub steps: Vec<Step>,
}

impl Replay {
    /// What this game writes, and the newest that it reads.
    pub const VERSION: Version = Version { format: 1, rules: 1 };

    /// The line that leads to where `battle` stands.
    pub fn of(mission: &str, battle: &Battle) -> Self {
        let mut steps: Vec<Step> = battle.history().past().cloned().collect();
        steps.reverse();
        Self {
            format: Self::VERSION.format,
            rules: Self::VERSION.rules,
            mission: mission.to_owned(),
            setup: battle.setup().clone(),
            steps,
        }
    }

    /// Reads a replay and plays it by the rules, giving the battle at its last step.
    pub fn verify(file: &Document) -> Result<(Self, Battle), FileError> {
        if !Self::is_one(file)? {
            return Err(
                file.error_at(0, "this is not a replay, which has a \"format\" and a \"rules\" number, and \"steps\"")
            );
        }
        Version::of(file, Self::VERSION)?;
        let replay: Self = file.parse()?;
        let battle = replay.play().map_err(|error| file.explain(error))?;
        Ok((replay, battle))
    }

    /// Whether a file is a replay of any version, sound or not.
    pub fn is_one(file: &Document) -> Result<bool, FileError> {
        #[derive(Deserialize)]
        #[serde(rename = "Replay")]
        struct Outline {
            format: Option<IgnoredAny>,
            rules: Option<IgnoredAny>,
            steps: Option<IgnoredAny>,
        }
        let Outline { format, rules, steps } = file.parse()?;
        Ok(format.is_some() && rules.is_some() && steps.is_some())
    }

    fn play(&self) -> Result<Battle, ValueError> {
        let root = ValuePath::default();
        self.setup.validate().map_err(|error| error.within(&root.field("setup")))?;
        let mut battle = Battle::new(self.setup.clone());
        for (index, recorded) in self.steps.iter().enumerate() {
            let error = |cause: String| root.field("steps").item(index).error(format!("step {} {cause}", index + 1));
            match battle.perform(recorded.act) {
                Ok(step) if step == recorded => {}
                Ok(_) => return Err(error("records something other than what its command does".into())),
                Err(refusal) => return Err(error(format!("breaks the rules: {refusal}"))),
            }
        }
        Ok(battle)
    }

    /// Those that its last position earns. It trusts the steps, which [`verify`](Self::verify) does not.
    pub fn seals(&self) -> Seals {
        let mut position = self.setup.start.clone();
        for step in &self.steps {
            position.redo(step);
        }
        self.setup.situation(&position).seals()
    }

    /// Its commands, first to last.
    pub fn acts(&self) -> Vec<Act> {
        self.steps.iter().map(|step| step.act).collect()
    }

    /// RON with a line for each step.
    pub fn to_ron(&self) -> Result<String, ron::Error> {
        let style = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
        Ok(crate::files::ron_options().to_string_pretty(self, style)? + "\n")
    }
}
