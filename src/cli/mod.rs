//! Arguments and subcommands.

mod arguments;
mod bench;
mod check;
pub mod crash;
mod new_mod;
mod overwrite;
mod reports;
mod solve;
mod sources;
mod stamp;
mod survey;
mod terminal;
mod tools;

use std::io;
use std::process::ExitCode;

use bevy::app::{App, AppExit};
use clap::Parser;

use crate::assets::sound::Speaker;
use crate::battle::Session;
use crate::campaign::{Content, MissionError};
use crate::check::Finding;
use crate::engine::{Engine, Platform};
use crate::expedition::{Fork, GenerateError, Roster, Seed};
use crate::files::{AssetFiles, Document, FileError};
use crate::game::{Game, layout_compiler};
use crate::locale::Language;
use crate::profile::{Folders, read_mod_choices};
use crate::rules::{Refusal, Replay};
use crate::screens::{Destination, Languages, Opening, SaveSlot};
use crate::states::MainMenu;
use crate::trace::Trace;
use crate::workshop::{Home, Materials, Workbench};
use arguments::{Arguments, Task};
use overwrite::{Output, Overwrite, OverwriteError};
use sources::{content_by_the_rules, seen_by_mission, warn_of_faults};

#[derive(Debug, thiserror::Error)]
enum CliError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Mission(#[from] MissionError),
    #[error("{}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("\nerror: "))]
    Faults(Vec<FileError>),
    /// An error comes first, and is given its label as any failure is.
    #[error("{}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n").trim_start_matches("error: "))]
    Findings(Vec<Finding>),
    #[error(transparent)]
    GenerateError(#[from] GenerateError),
    #[error(transparent)]
    Overwrite(#[from] OverwriteError),
    #[error("{0}")]
    NoSuchLanguage(String),
    #[error("this mission has no challenge {0}")]
    NoSuchChallenge(u8),
    #[error("the solver's line was refused: {0}")]
    Refused(#[from] Refusal),
    #[error("cannot write this as RON: {0}")]
    Encoding(#[from] ron::Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("there is no display to open a window on; run this from a desktop session")]
    NoDisplay,
    #[error("there is no home folder to save in; name a folder with --profile")]
    NoHome,
    #[error("the benchmark's {0} run failed")]
    Probe(&'static str),
    /// The running game has said why.
    #[error("the game could not go on")]
    Reported,
}

/// The whole program: does what the process's arguments ask, and reports a failure on standard error.
pub fn run() -> ExitCode {
    terminal::join();
    let arguments = Arguments::parse();
    let profile = arguments.profile.as_deref().map(Folders::at).or_else(Folders::usual);
    let log = profile.as_ref().map_or_else(|| std::env::temp_dir().join("tiger-tally-crash.log"), Folders::crash_log);
    let Some(result) = crash::guard(log, || perform(arguments, profile)) else { return ExitCode::FAILURE };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(CliError::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(CliError::Reported) => ExitCode::FAILURE,
        Err(failure) => {
            terminal::tell_failure(&failure.to_string());
            ExitCode::FAILURE
        }
    }
}

fn perform(arguments: Arguments, profile: Option<Folders>) -> Result<(), CliError> {
    let given = arguments.assets.as_deref().map(AssetFiles::overridden_by).transpose()?.unwrap_or_default();
    let mut files = match &profile {
        Some(profile) => given.over_installed(&profile.mods(), &read_mod_choices(profile)),
        None => given.clone(),
    };
    let asked = arguments.language;
    let overwrite = if arguments.force { Overwrite::Anything } else { Overwrite::OnlyItsOwn };
    let out = &mut io::stdout();
    let mut edited = None;
    let (content, first_scene) = match arguments.task {
        // A player may not know that a mod is there, so the game starts without what is broken and says why.
        None => (files.or_built_in("content", Content::load)?, Destination::Main(MainMenu::Title)),
        Some(Task::Play { mission }) => {
            files = seen_by_mission(&mission, &files);
            let content = content_by_the_rules(&files)?;
            let mission = content.open(&mission)?;
            (content, Destination::Mission(mission, Opening::FromStart))
        }
        Some(Task::Replay { file, verify, json }) => {
            let (replay, battle) = Replay::verify(&Document::read(&file)?)?;
            let content = files.or_built_in("content", Content::load)?;
            if verify {
                let differences = content.differences(&replay.mission, &replay.setup);
                return reports::verified(out, &battle, &differences, &sources::locale(&files, asked)?, json);
            }
            let session = Session::of_replay(&replay, battle, &content);
            (content, Destination::Battle(Box::new(session), SaveSlot::Nowhere))
        }
        Some(Task::Missions { json }) => {
            let content = Content::load(&files)?;
            let locale = sources::locale(&files, asked)?;
            warn_of_faults(&files);
            return reports::missions(out, &content, &locale, json);
        }
        Some(Task::Solve(task)) => {
            let files = seen_by_mission(&task.mission, &files);
            return solve::solve(
                out,
                &content_by_the_rules(&files)?,
                &sources::locale(&files, asked)?,
                &task,
                overwrite,
            );
        }
        Some(Task::Survey { missions, json }) => {
            let files = missions.iter().fold(files, |files, mission| seen_by_mission(mission, &files));
            let content = content_by_the_rules(&files)?;
            warn_of_faults(&files);
            return survey::survey(out, &content, &missions, json);
        }
        Some(Task::Generate { seed, depth, route, out: file }) => {
            // Loading would pass over a mod's roster that has a fault.
            Roster::parse(&files.document(Roster::PATH)?)?;
            let roster = Roster::load(&files)?;
            let battle = (Seed(seed), depth, Fork::BOTH[usize::from(route - 1)]);
            return solve::generate(out, &content_by_the_rules(&files)?, &roster, battle, &file, overwrite);
        }
        Some(Task::Check { paths }) => return check::check(out, &given, &paths),
        Some(Task::Stamp { folder }) => return stamp::stamp(out, &folder),
        Some(Task::NewMod { folder }) => return new_mod::new_mod(out, &folder),
        Some(Task::Export { folder }) => return tools::export(out, &folder),
        Some(Task::Layout { file, size, rects }) => return tools::layout(out, &given, asked, &file, size, rects),
        Some(Task::Sounds { folder }) => return tools::sounds(out, &files, &folder, overwrite),
        Some(Task::Bench { probe: Some(probe), .. }) => return bench::probe(probe, profile.ok_or(CliError::NoHome)?),
        Some(Task::Bench { json, .. }) => return bench::bench(out, json),
        Some(Task::Share { mission }) => {
            let files = seen_by_mission(&mission, &files);
            return tools::share(out, &content_by_the_rules(&files)?, &sources::locale(&files, asked)?, &mission);
        }
        Some(Task::Edit { file }) => {
            files = sources::seen_from(&file, &files);
            let content = content_by_the_rules(&files)?;
            let home = Home::of(profile.as_ref().ok_or(CliError::NoHome)?);
            let locale = sources::locale(&files, asked)?;
            let materials = Materials {
                content: &content,
                compiler: &layout_compiler(files.clone()),
                locale: &locale,
                home: &home,
            };
            edited = Some(Workbench::open(&file, materials)?);
            (content, Destination::Workshop)
        }
    };
    if let Some(trace) = &arguments.trace {
        overwrite.check(trace, Output::Trace)?;
    }
    let profile = profile.ok_or(CliError::NoHome)?;
    // Only a folder that is there can be watched. If it cannot be made, saving fails too, and that is reported.
    let _ = std::fs::create_dir_all(profile.mods());
    let engine = desktop(files.clone(), asked)?;
    let trace = arguments.trace.as_deref().map(Trace::create).transpose()?.unwrap_or_default();
    let languages = Languages { asked, system: Language::of_system() };
    let mut app = Game { content, languages, profile, trace, first_scene }.into_app(engine);
    if let Some(bench) = edited {
        bench.install(&mut app);
    }
    app.insert_resource(Speaker::open(files));
    run_app(app)
}

fn desktop(files: AssetFiles, language: Option<Language>) -> Result<Engine, CliError> {
    let locale = sources::locale(&files, language)?;
    if !has_display() {
        return Err(CliError::NoDisplay);
    }
    Ok(Engine::new(layout_compiler(files), locale, Platform::Desktop))
}

fn run_app(mut app: App) -> Result<(), CliError> {
    app.add_plugins(crash::plugin);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(CliError::Reported),
    }
}

/// Only X11 and Wayland systems can be without one.
fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}
