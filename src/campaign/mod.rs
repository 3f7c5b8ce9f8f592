//! The missions, and their order.

mod chapters;
pub mod code;
mod content;
mod identity;
mod loading;
mod looks;
pub mod lore;
mod mission;
mod prompt;
mod story;

pub use chapters::{Campaign, CampaignFile, Chapter, Plate};
pub use content::{Content, MissionError};
pub use identity::{BattleId, CampaignId, ExpeditionBattleId, MissionId};
pub use looks::{GroundColours, Looks, Paint, Scenery, SkyParticle, Transformation};
pub use mission::{Mission, MissionFile, Stakes};
pub use prompt::Prompt;
pub use story::{Episode, Scene, Speech, Story};
