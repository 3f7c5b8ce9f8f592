//! Which files a command may write over.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use crate::files::{Document, read_bytes};
use crate::rules::Replay;
use crate::trace::Trace;

/// What a command is about to write.
#[derive(Clone, Copy)]
pub enum Output<'a> {
    /// It may replace any replay.
    Replay,
    /// It may replace any trace.
    Trace,
    /// It may replace only the same bytes.
    Exactly(&'a [u8]),
}

/// Whether `--force` was given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overwrite {
    OnlyItsOwn,
    Anything,
}

#[derive(Debug, thiserror::Error)]
#[error("{} is already there, and {reason}; name another, or give --force to replace it", file.display())]
pub struct OverwriteError {
    file: PathBuf,
    reason: &'static str,
}

impl Overwrite {
    /// An empty file, a pipe and a device have nothing to lose.
    pub fn check(self, path: &Path, output: Output) -> Result<(), OverwriteError> {
        let has_contents = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        if self == Self::Anything || !has_contents {
            return Ok(());
        }
        let (may_replace, reason) = match output {
            Output::Replay => {
                (Document::read(path).and_then(|file| Replay::is_one(&file)).unwrap_or(false), "is not a replay")
            }
            Output::Trace => (File::open(path).is_ok_and(|file| Trace::is_one(BufReader::new(file))), "is not a trace"),
            Output::Exactly(bytes) => {
                (read_bytes(path, bytes.len() as u64).is_ok_and(|there| there == bytes), "is not what would be written")
            }
        };
        if may_replace { Ok(()) } else { Err(OverwriteError { file: path.to_owned(), reason }) }
    }
}
