//! The solver at work beside the maker, on a thread of its own, and what it has to say.

use std::ops::ControlFlow;
use std::sync::Arc;

use async_channel::Receiver;
use bevy::prelude::*;

use super::MissionWork;
use crate::battle::remove;
use crate::layout::LayoutApp;
use crate::locale::Locale;
use crate::rules::{Battle, Seals, Setup, count_steps};
use crate::screens::{challenge_rows, describe_loss};
use crate::solver::{Answer, Appraisal, Effort};
use crate::states::{Desk, Frame};
use crate::waker::Waker;
use crate::workshop::workbench::Subject;
use crate::workshop::{EDITOR, Workbench};

pub(super) fn plugin(app: &mut App) {
    app.for_layout(EDITOR).add_view::<VerdictView>("editor.verdict");
    app.add_systems(OnExit(Desk::Mission), remove::<Appraising>);
    app.add_systems(Update, appraise.run_if(in_state(Desk::Mission)).in_set(Frame::Mirror));
    app.add_systems(
        Update,
        fill.run_if(in_state(Desk::Mission).and_then(resource_changed::<Workbench>)).in_set(Frame::Describe),
    );
}

/// To drop it is to call the search off.
#[derive(Resource)]
struct Appraising {
    setup: Arc<Setup>,
    findings: Receiver<Appraisal>,
}

#[derive(Component, Reflect, Default)]
pub(in crate::workshop) struct VerdictView {
    value: String,
    is_won: bool,
    is_lost: bool,
    can_watch: bool,
    lines: Vec<Line>,
}

#[derive(Reflect)]
struct Line {
    text: String,
    is_warning: bool,
}

fn appraise(mut commands: Commands, mut bench: ResMut<Workbench>, running: Option<Res<Appraising>>, waker: Res<Waker>) {
    let Subject::Mission(work) = &bench.subject else { return };
    let Some(running) = running.filter(|running| Arc::ptr_eq(&running.setup, &work.mission.setup)) else {
        return commands.insert_resource(begin(work, waker.clone()));
    };
    if let Some(latest) = std::iter::from_fn(|| running.findings.try_recv().ok()).last()
        && let Subject::Mission(work) = &mut bench.subject
    {
        work.appraisal = latest;
        work.proof = work.winning_line().unwrap_or(&work.proof).to_vec();
    }
}

fn begin(work: &MissionWork, waker: Waker) -> Appraising {
    let (sender, findings) = async_channel::unbounded();
    let setup = work.mission.setup.clone();
    let proof = work.proof.clone();
    let appraising = Appraising { setup: setup.clone(), findings };
    std::thread::spawn(move || {
        let mut told = Appraisal::default();
        Appraisal::make(&setup, &proof, &mut |known| {
            if *known != told && sender.try_send(known.clone()).is_ok() {
                told = known.clone();
                waker.wake();
            }
            if sender.is_closed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    });
    appraising
}

fn fill(bench: Res<Workbench>, locale: Res<Locale>, mut view: Single<&mut VerdictView>) {
    let Subject::Mission(work) = &bench.subject else { return };
    let Appraisal { win, is_won, nearest_loss, .. } = &work.appraisal;
    let setup = &work.mission.setup;
    let has_enemies = setup.situation(&setup.start).enemies().next().is_some();
    let value = match (win, is_won) {
        _ if !has_enemies => locale.text("verdict-no-enemy"),
        (Some((line, effort)), _) => {
            let facts = [
                ("steps", count_steps(line.iter().copied()).into()),
                ("hardness", locale.text(hardness(*effort)).into()),
                ("effort", effort.0.into()),
            ];
            locale.format("verdict-won", facts)
        }
        _ if work.has_proof() => {
            locale.format("verdict-proved", [("steps", count_steps(work.proof.iter().copied()).into())])
        }
        (_, Some(Answer::No)) => locale.text("verdict-impossible"),
        (_, Some(_)) => locale.text("verdict-none-found"),
        (_, None) => locale.text("verdict-searching"),
    };
    let can_be_won = has_enemies && work.winning_line().is_some();
    let loss = nearest_loss
        .iter()
        .map(|line| Line { text: describe_loss(&Battle::after(setup.clone(), line), &locale), is_warning: true });
    **view = VerdictView {
        value,
        is_won: can_be_won,
        is_lost: has_enemies && !can_be_won && is_won.is_some(),
        can_watch: can_be_won || nearest_loss.is_some(),
        lines: if can_be_won { particulars(work, &locale) } else { loss.collect() },
    };
}

fn hardness(Effort(effort): Effort) -> &'static str {
    match effort {
        0..1_000 => "verdict-easy",
        1_000..20_000 => "verdict-fair",
        20_000..300_000 => "verdict-hard",
        _ => "verdict-fiendish",
    }
}

fn particulars(work: &MissionWork, locale: &Locale) -> Vec<Line> {
    let Appraisal { winning_bots, challenges, without, is_complete, .. } = &work.appraisal;
    let setup = &work.mission.setup;
    let listed =
        |key, names: Vec<String>| locale.format(key, [("names", names.join(&locale.text("list-separator")).into())]);
    let mut lines = Vec::new();
    if let Some(bots) = winning_bots {
        let names = bots.iter().map(|bot| locale.text(&format!("verdict-bot-{}", bot.name()))).collect();
        lines.push(Line {
            text: if bots.is_empty() { locale.text("verdict-no-bots") } else { listed("verdict-bots", names) },
            is_warning: !bots.is_empty(),
        });
    }
    for (row, answers) in challenge_rows(setup.situation(&setup.start), Seals::default(), locale).iter().zip(challenges)
    {
        let key = match answers {
            [Answer::Yes, Answer::Yes] => "verdict-challenge-fair",
            [Answer::Yes, _] => "verdict-challenge-always",
            _ => "verdict-challenge-never",
        };
        lines.push(Line {
            text: locale.format(key, [("challenge", row.task.as_str().into())]),
            is_warning: *answers != [Answer::Yes; 2],
        });
    }
    let needed = without.iter().filter(|(_, answer)| *answer != Answer::Yes);
    let needed: Vec<String> = needed.map(|(verb, _)| locale.text(&format!("inspect-{verb:?}"))).collect();
    let text = match is_complete {
        false => locale.text("verdict-still-looking"),
        true if needed.is_empty() => locale.text("verdict-no-verbs"),
        true => listed("verdict-verbs", needed),
    };
    lines.push(Line { text, is_warning: false });
    lines
}
