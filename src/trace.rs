//! The `--trace` log: what happened, as it happens, one JSON object a line.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::files::FileError;

#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum TraceEvent {
    Scene { name: String },
    Action { name: String },
    Battle { mission: String, position: String },
    Do { command: serde_json::Value, position: String, outcome: Option<String> },
    Undo { position: String },
    Redo { position: String },
    Refused { reason: String },
}

#[derive(Resource, Default)]
pub struct Trace(Option<File>);

impl Trace {
    pub fn create(path: &Path) -> Result<Self, FileError> {
        File::create(path).map(|file| Self(Some(file))).map_err(|cause| FileError::unwritable(path, &cause))
    }

    /// Whether this is a trace, perhaps with its last line cut short.
    pub fn is_one(file: impl Read) -> bool {
        let mut events = serde_json::Deserializer::from_reader(file).into_iter::<TraceEvent>();
        let begins_as_one = matches!(events.next(), Some(Ok(TraceEvent::Scene { .. })));
        begins_as_one && events.find_map(Result::err).is_none_or(|fault| fault.is_eof())
    }

    /// `event` is called only if there is a file to write to.
    pub fn log(&mut self, event: impl FnOnce() -> TraceEvent) {
        let Some(file) = &mut self.0 else { return };
        let line = serde_json::to_string(&event()).unwrap_or_default() + "\n";
        if let Err(cause) = file.write_all(line.as_bytes()) {
            warn!("the trace ends here, as it cannot be written: {cause}");
            self.0 = None;
        }
    }
}
