//! Where a profile's files are, and the lock that lets two copies of the game share them.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use crate::files::{FileError, follow_links};

/// Another copy holds the lock for one write at a time, so a longer wait means that it is stuck.
const LOCK_TRIES: u32 = 400;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

/// Where a profile is: one folder for its settings, and one for the rest. They may be the same.
#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

/// No other copy of the game writes while this exists.
pub(super) struct ProfileLock {
    _locked: File,
}

impl Folders {
    /// Everything in one folder, as `--profile` asks.
    pub fn at(folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        Self { config: folder.clone(), data: folder }
    }

    /// `None` for a user with no home folder.
    pub fn usual() -> Option<Self> {
        let platform = choose_native_strategy().ok()?;
        let name = env!("CARGO_PKG_NAME");
        Some(Self { config: platform.config_dir().join(name), data: platform.data_dir().join(name) })
    }

    /// The file of settings and bindings, which alone is in the configuration folder.
    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.ron")
    }

    /// The file of seals, visits and what Continue returns to.
    pub fn progress(&self) -> PathBuf {
        self.data.join("progress.ron")
    }

    /// The file of what the keys have printed on them.
    pub fn key_labels(&self) -> PathBuf {
        self.data.join("keyboard.ron")
    }

    /// The file of the expedition in progress, and the best results.
    pub fn expeditions(&self) -> PathBuf {
        self.data.join("expedition.ron")
    }

    /// The file of the window's size and place.
    pub fn placement(&self) -> PathBuf {
        self.data.join("window.ron")
    }

    /// The file that each crash replaces with its details.
    pub fn crash_log(&self) -> PathBuf {
        self.data.join("crash.log")
    }

    /// The file of which mods are off, and their order.
    pub fn mod_choices(&self) -> PathBuf {
        self.data.join("mods.ron")
    }

    /// The folder of mods.
    pub fn mods(&self) -> PathBuf {
        self.data.join("mods")
    }

    /// The folder of journals, one for each battle in progress.
    pub fn battles(&self) -> PathBuf {
        self.data.join("battles")
    }

    /// The folder of each battle's best win.
    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    /// The folder of replays that the player has saved to send.
    pub fn shared(&self) -> PathBuf {
        self.data.join("shared")
    }

    pub(super) fn lock(&self) -> Result<ProfileLock, FileError> {
        let lock = || {
            fs::create_dir_all(&self.data)?;
            // Windows does not lock a file that is open for appending only.
            let file = File::options().create(true).write(true).truncate(false).open(self.data.join("lock"))?;
            for _ in 0..LOCK_TRIES {
                match file.try_lock() {
                    Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                    // Where the file system has no locks, saving without one is better than not saving.
                    Ok(()) | Err(TryLockError::Error(_)) => return Ok(ProfileLock { _locked: file }),
                }
            }
            Err(io::Error::other("another copy of the game is holding it"))
        };
        lock().map_err(|cause| FileError::unwritable(&self.data, &cause))
    }
}

pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    path.with_added_extension(suffix)
}

/// Moves a file to a name that nothing has and nothing reads. A link to it stays, for what takes its place.
pub(super) fn set_aside(path: &Path) -> Result<PathBuf, FileError> {
    let file = follow_links(path);
    let aside = aside_for(&file);
    fs::rename(file, &aside).map_err(|cause| FileError::unwritable(&aside, &cause))?;
    Ok(aside)
}

pub(super) fn aside_for(path: &Path) -> PathBuf {
    let mut names = (1..).map(|number: u32| beside(path, &format!("set-aside-{number}")));
    names.find(|name| !name.exists()).unwrap_or_default()
}
