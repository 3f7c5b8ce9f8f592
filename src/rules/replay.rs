//! One line of play as a file that stands alone: its setup, and each step with its changes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Battle, Seals, Setup, Step};
use crate::files::{Document, FileError, Flaw, ValuePath};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    /// The layout of this file.
    format: u32,
    /// The rules that its steps were made by.
    rules: u32,
    pub mission: String,
    pub setup: Arc<Setup>,
    pub steps: Vec<Step>,
}

/// Read first, so that a newer file is named as such and not as a syntax error.
#[derive(Deserialize)]
#[serde(rename = "Replay")]
struct Versions {
    format: Option<u32>,
    rules: Option<u32>,
}

impl Replay {
    pub const FORMAT: u32 = 1;
    pub const RULES: u32 = 1;

    /// The line that leads to where `battle` stands.
    pub fn of(mission: &str, battle: &Battle) -> Self {
        let mut steps: Vec<Step> = battle.history().past().cloned().collect();
        steps.reverse();
        Self {
            format: Self::FORMAT,
            rules: Self::RULES,
            mission: mission.to_owned(),
            setup: battle.setup().clone(),
            steps,
        }
    }

    /// Reads a replay and plays it by the rules, giving the battle at its last step.
    pub fn verify(file: &Document) -> Result<(Self, Battle), FileError> {
        let Versions { format: Some(format), rules: Some(rules) } = file.parse()? else {
            return Err(file.error_at(0, "this is not a replay, which has a \"format\" and a \"rules\" number"));
        };
        if format > Self::FORMAT || rules > Self::RULES {
            return Err(FileError::Newer { file: file.name().to_owned() });
        }
        let replay: Self = file.parse()?;
        let battle = replay.play().map_err(|flaw| file.explain(flaw))?;
        Ok((replay, battle))
    }

    fn play(&self) -> Result<Battle, Flaw> {
        let root = ValuePath::default();
        self.setup.validate().map_err(|flaw| flaw.within(&root.field("setup")))?;
        let mut battle = Battle::new(self.setup.clone());
        for (index, recorded) in self.steps.iter().enumerate() {
            let flaw = |cause: String| root.field("steps").item(index).flaw(format!("step {} {cause}", index + 1));
            match battle.perform(recorded.command) {
                Ok(step) if step == recorded => {}
                Ok(_) => return Err(flaw("records something other than what its command does".into())),
                Err(refusal) => return Err(flaw(format!("breaks the rules: {refusal}"))),
            }
        }
        Ok(battle)
    }

    pub fn seals(&self) -> Seals {
        let mut position = self.setup.start.clone();
        self.steps.iter().for_each(|step| position.redo(step));
        self.setup.view(&position).seals()
    }

    /// RON with a line for each step.
    pub fn to_ron(&self) -> Result<String, ron::Error> {
        let style = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
        Ok(crate::files::ron_options().to_string_pretty(self, style)? + "\n")
    }
}
