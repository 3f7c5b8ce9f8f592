//! The `--trace` log: what happened, as it happens, one JSON object a line.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::files::FileError;

/// One line of the log.
#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum TraceEvent {
    /// A scene began. Every trace starts with one.
    Scene {
        /// A variant of `GameScene`, such as `Main`.
        name: String,
    },
    /// The player pressed something that is bound.
    Action {
        /// The action's variant, such as `Undo`.
        name: String,
    },
    /// A battle was begun or resumed.
    Battle {
        /// Its id, as that displays.
        mission: String,
        /// A digest of the position that it opens at.
        position: String,
    },
    /// A command was carried out.
    Do {
        /// The act, as a replay stores it.
        command: serde_json::Value,
        /// A digest of the position reached.
        position: String,
        /// `victory` or `defeat`; `None` while the battle goes on.
        outcome: Option<String>,
    },
    /// The battle went back in its history.
    Undo {
        /// A digest of the position reached.
        position: String,
    },
    /// The battle went onward in its history.
    Redo {
        /// A digest of the position reached.
        position: String,
    },
    /// The rules refused a command.
    Refused {
        /// The refusal, in English.
        reason: String,
    },
}

/// The log's file, if one was asked for and can still be written.
#[derive(Resource, Default)]
pub struct Trace(Option<File>);

impl Trace {
    /// Starts a log, in place of any file that is there.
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
