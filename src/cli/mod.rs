//! Arguments and subcommands.

mod arguments;
mod reports;
mod solve;
mod survey;

use std::io;
use std::process::ExitCode;
use std::sync::Arc;

use bevy::app::AppExit;
use clap::Parser;

use crate::battle::Session;
use crate::campaign::{Campaign, Mission, MissionError, MissionId, Prompt};
use crate::files::{AssetFiles, Document, FileError};
use crate::flow::{MainMenu, Trace};
use crate::game::{Game, Platform};
use crate::locale::{Language, Locale, Phrase};
use crate::profile::Folders;
use crate::rules::{Battle, Refusal, Replay};
use crate::scenes::{Destination, Keeping, Opening};
use arguments::{Arguments, Task};

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Mission(#[from] MissionError),
    #[error("this mission has no challenge {0}")]
    NoSuchChallenge(u8),
    #[error("the solver's line was refused: {0}")]
    Refused(#[from] Refusal),
    #[error("cannot write the replay: {0}")]
    Encoding(#[from] ron::Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("there is no display to open a window on; run this from a desktop session")]
    NoDisplay,
    #[error("there is no home folder to save in; name a folder with --profile")]
    NoHome,
    #[error("the game could not go on")]
    Reported,
}

pub fn run() -> ExitCode {
    match perform(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("error: {failure}");
            ExitCode::FAILURE
        }
    }
}

fn perform(arguments: Arguments) -> Result<(), Failure> {
    let files = arguments.assets.as_deref().map(AssetFiles::overridden_by).transpose()?.unwrap_or_default();
    let campaign = Campaign::load(&files)?;
    let locale = Locale::load(&files)?;
    let out = &mut io::stdout();
    let first_scene = match arguments.task {
        None => Destination::Main(MainMenu::Title),
        Some(Task::Play { mission }) => Destination::Mission(campaign.open(&mission)?, Opening::FromStart),
        Some(Task::Missions { json }) => return reports::missions(out, &campaign, &locale, json),
        Some(Task::Solve(task)) => return solve::solve(out, &campaign, &task),
        Some(Task::Survey { missions, json }) => return survey::survey(out, &campaign, &missions, json),
        Some(Task::Replay { file, verify, json }) => {
            let (replay, battle) = Replay::verify(&Document::read(&file)?)?;
            if verify {
                return reports::verified(out, &battle, json);
            }
            Destination::Battle(Box::new(rewound(&replay, battle, &campaign)), Keeping::Nowhere)
        }
    };

    if !has_display() {
        return Err(Failure::NoDisplay);
    }
    let trace = arguments.trace.as_deref().map(Trace::create).transpose()?.unwrap_or_default();
    let profile = arguments.profile.as_deref().map(Folders::at).or_else(Folders::usual).ok_or(Failure::NoHome)?;
    let (assets, system_language) = (files.into_source(), Language::of_system());
    let game = Game { assets, campaign, locale, system_language, profile, trace, first_scene };
    match game.into_app(Platform::Desktop).run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(Failure::Reported),
    }
}

/// A replay's battle at its start, with every step waiting under Redo. It earns no campaign seals.
fn rewound(replay: &Replay, mut battle: Battle, campaign: &Campaign) -> Session {
    while battle.undo().is_some() {}
    let known = campaign.mission(&MissionId(replay.mission.clone()));
    let name = known.map_or(Phrase::Literal(replay.mission.clone()), |mission| mission.name.clone());
    let prompts = vec![Prompt::always(Phrase::Tr("replay-prompt".into()))];
    Session {
        mission: Arc::new(Mission { prompts, ..Mission::outside_campaign(name, battle.setup().clone()) }),
        battle,
    }
}

/// Only X11 and Wayland systems can be without one.
fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}
