//! Hints: the first press says who, the second shows what, and the third does it.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

use bevy::prelude::*;

use super::aim::Complaint;
use super::execute::GoTo;
use super::{Aim, Begin, Session, remove};
use crate::campaign::{Campaign, Stakes};
use crate::input::{Action, Pressed};
use crate::rules::{Bookmark, Command};
use crate::solver::{Advice, Guide, Wanted, Wish};
use crate::states::{Frame, Phase, Scene, Vigil};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Battle), begin.in_set(Begin));
    app.add_systems(OnExit(Scene::Battle), remove::<Hints>);
    app.add_systems(
        Update,
        (change_goal.run_if(in_state(Scene::Battle)), ask.run_if(in_state(Phase::Playing)))
            .chain()
            .before(super::input::Interpret)
            .in_set(Frame::Decide),
    );
    app.add_systems(
        Update,
        Vigil::keep.run_if(|hints: Option<Res<Hints>>| hints.is_some_and(|it| matches!(it.stage, Stage::Thinking(_)))),
    );
    app.add_systems(Update, keep_up.run_if(in_state(Scene::Battle)).in_set(Frame::Advance));
}

#[derive(Resource)]
pub struct Hints {
    guide: Guide,
    pub wanted: Wanted,
    pub stage: Stage,
    /// Whether any has been asked for since the battle was opened.
    pub is_used: bool,
    /// Where the battle stood when the hint was asked for.
    asked_at: Bookmark,
}

pub enum Stage {
    Off,
    /// The first hint has a price, which the player is told before paying.
    Priced,
    Thinking(Thought),
    Who(Command),
    What(Command),
    Rewind {
        steps: usize,
        is_proven: bool,
    },
    Stumped,
}

/// A search on its own thread, which dropping this calls off.
pub struct Thought {
    thread: Option<JoinHandle<(Guide, Advice)>>,
    is_called_off: Arc<AtomicBool>,
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.is_called_off.store(true, Ordering::Relaxed);
    }
}

impl From<Advice> for Stage {
    fn from(advice: Advice) -> Self {
        match advice {
            Advice::Do(command @ Command::EndTurn) => Self::What(command),
            Advice::Do(command) => Self::Who(command),
            Advice::Rewind { steps, is_proven } => Self::Rewind { steps, is_proven },
            Advice::Stumped => Self::Stumped,
        }
    }
}

impl Hints {
    fn think(&mut self, session: &Session) {
        let battle = &session.battle;
        self.asked_at = battle.bookmark();
        if session.mission.stakes == Stakes::Score && !self.is_used && !matches!(self.stage, Stage::Priced) {
            return self.stage = Stage::Priced;
        }
        self.is_used = true;
        if let Some(command) = self.guide.recall(battle.view(), self.wanted) {
            return self.stage = Advice::Do(command).into();
        }
        let (mut guide, wanted, setup, trail) =
            (self.guide.clone(), self.wanted, battle.setup().clone(), Guide::trail(battle));
        let is_called_off = Arc::new(AtomicBool::new(false));
        let flag = is_called_off.clone();
        let thread = std::thread::spawn(move || {
            let mut watch =
                |_| if flag.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
            let advice = guide.advise(&setup, &trail, wanted, &mut watch);
            (guide, advice)
        });
        self.stage = Stage::Thinking(Thought { thread: Some(thread), is_called_off });
    }
}

fn begin(mut commands: Commands, session: Res<Session>, campaign: Res<Campaign>) {
    let (setup, mut guide) = (session.battle.setup(), Guide::default());
    guide.learn(
        setup.view(&setup.start),
        campaign.stored_line(&session.mission.id).into_iter().chain(session.mission.line.clone()),
    );
    commands.insert_resource(Hints {
        guide,
        wanted: Wanted::WIN,
        stage: Stage::Off,
        is_used: false,
        asked_at: session.battle.bookmark(),
    });
}

/// From the win, through each challenge, to all of them.
fn change_goal(
    pressed: Res<Pressed>,
    phase: Res<State<Phase>>,
    session: Res<Session>,
    mut hints: ResMut<Hints>,
    mut aim: ResMut<Aim>,
) {
    if !pressed.is(Action::HintGoal) || session.is_under_oath() {
        return;
    }
    let challenges = session.battle.setup().challenges.len();
    let each = (0..challenges).map(|challenge| Wanted::only(challenge, Wish::Earn));
    let goals = [Wanted::WIN].into_iter().chain(each).chain((challenges > 1).then_some(Wanted::ALL_SEALS));
    hints.wanted = goals.skip_while(|&goal| goal != hints.wanted).nth(1).unwrap_or(Wanted::WIN);
    (hints.stage, aim.suggested) = (Stage::Off, None);
    if *phase.get() == Phase::Playing {
        hints.think(&session);
    }
}

fn ask(
    mut pressed: ResMut<Pressed>,
    session: Res<Session>,
    mut hints: ResMut<Hints>,
    mut aim: ResMut<Aim>,
    mut rewinds: MessageWriter<GoTo>,
    mut sounds: MessageWriter<crate::assets::sound::Play>,
) {
    let view = session.battle.view();
    if pressed.is(Action::Cancel) && !matches!(hints.stage, Stage::Off) {
        (hints.stage, pressed.action, aim.suggested, aim.armed) = (Stage::Off, None, None, None);
    }
    if !pressed.is(Action::Hint) || view.position.outcome().is_some() {
        return;
    }
    pressed.action = None;
    match hints.stage {
        _ if session.is_under_oath() => aim.complaint = Some(Complaint::OathForbidsHints),
        Stage::Off | Stage::Priced => {
            sounds.write("hint".into());
            hints.think(&session);
        }
        Stage::Thinking(_) | Stage::Stumped => hints.stage = Stage::Off,
        Stage::Who(command) => {
            aim.suggest(command, view);
            hints.stage = Stage::What(command);
        }
        Stage::What(Command::EndTurn) => pressed.action = Some(Action::EndTurn),
        Stage::What(command) => {
            aim.suggest(command, view);
            pressed.action = Some(Action::Confirm);
        }
        Stage::Rewind { steps, .. } => _ = rewinds.write(GoTo(session.battle.history().past_ids().nth(steps))),
    }
}

/// A hint lasts as long as the position that it is about.
fn keep_up(session: Res<Session>, mut hints: ResMut<Hints>) {
    if hints.asked_at != session.battle.bookmark() && !matches!(hints.stage, Stage::Off) {
        hints.stage = Stage::Off;
    }
    let Stage::Thinking(thought) = &mut hints.bypass_change_detection().stage else { return };
    match thought.thread.take_if(|thread| thread.is_finished()).map(JoinHandle::join) {
        Some(Ok((guide, advice))) => (hints.guide, hints.stage) = (guide, advice.into()),
        Some(Err(_)) => hints.stage = Stage::Stumped,
        None => {}
    }
}
