//! Arguments and subcommands.

mod arguments;
mod reports;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::campaign::{Campaign, MissionError};
use crate::files::{AssetFiles, Document, FileError};
use crate::locale::Locale;
use crate::rules::{Refusal, Replay};
use arguments::{Arguments, Task};

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Mission(#[from] MissionError),
    #[error("the solver's line was refused: {0}")]
    Refused(#[from] Refusal),
    #[error("cannot write the replay: {0}")]
    Encoding(#[from] ron::Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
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
    match arguments.task {
        Some(Task::Missions { json }) => reports::missions(out, &campaign, &locale, json),
        Some(Task::Solve(task)) => reports::solve(out, &campaign, &task),
        Some(Task::Replay { file, json, .. }) => {
            reports::verified(out, &Replay::verify(&Document::read(&file)?)?.1, json)
        }
        _ => Ok(()),
    }
}
