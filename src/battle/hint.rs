//! Hints: the first press says why and who, the second shows what, and the third gives that command.

use bevy::prelude::*;

use super::actors::Actors;
use super::hint_search::HintSearch;
use super::{Aim, Begin, Complaint, Executed, GoTo, Session, Travelled, remove};
use crate::assets::sound::Play;
use crate::campaign::{Content, Stakes};
use crate::input::BattleAction;
use crate::layout::host::{Click, Pointer};
use crate::rules::{Act, Situation};
use crate::solver::{Advice, Guide, Reason, Wanted, Wish};
use crate::states::{Frame, GameScene, Phase, keep_awake};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameScene::Battle), begin.in_set(Begin));
    app.add_systems(OnExit(GameScene::Battle), remove::<Hints>);
    app.add_observer(ask.run_if(in_state(Phase::Playing)));
    app.add_observer(change_goal.run_if(in_state(GameScene::Battle)));
    app.add_observer(dismiss::<Executed>).add_observer(dismiss::<Travelled>);
    app.add_systems(Update, (take_advice, keep_awake).run_if(is_thinking).in_set(Frame::Advance));
}

/// A battle's hints.
#[derive(Resource)]
pub struct Hints {
    guide: Guide,
    /// What they aim for.
    pub wanted: Wanted,
    /// How far the present one has got.
    pub stage: Stage,
    /// Whether any has been asked for since the battle was opened.
    pub is_used: bool,
}

/// The states of a hint.
pub enum Stage {
    /// None is showing.
    Off,
    /// The first hint has a price, which the player is told before paying.
    Priced,
    /// Leaving this stage calls the search off.
    Thinking(HintSearch),
    /// It names the actor.
    Who(Act),
    /// It previews the command.
    What(Act),
    /// It offers to go back to where a way is known.
    Rewind {
        /// How far.
        steps: usize,
        /// There is surely no way from here.
        is_proven: bool,
    },
    /// It found nothing, even from the start.
    NotFound,
}

impl From<Advice> for Stage {
    fn from(advice: Advice) -> Self {
        match advice {
            Advice::Do(Act::END_TURN) => Self::What(Act::END_TURN),
            Advice::Do(act) => Self::Who(act),
            Advice::Rewind { steps, is_proven } => Self::Rewind { steps, is_proven },
            Advice::NotFound => Self::NotFound,
        }
    }
}

impl Hints {
    /// What the line that hints follow is after, this turn.
    pub fn reason(&self, situation: Situation) -> Option<Reason> {
        self.guide.line_from(situation, self.wanted).map(|line| Reason::of(situation, &line))
    }

    pub(super) fn is_showing(&self) -> bool {
        !matches!(self.stage, Stage::Off)
    }

    pub(super) fn dismiss(&mut self) {
        self.stage = Stage::Off;
    }

    fn think(&mut self, session: &Session) {
        let is_price_known = self.is_used || matches!(self.stage, Stage::Priced);
        if session.mission.stakes == Stakes::Score && !is_price_known {
            self.stage = Stage::Priced;
            return;
        }
        self.is_used = true;
        self.stage = match self.guide.recall(session.battle.situation(), self.wanted) {
            Some(act) => Advice::Do(act).into(),
            None => Stage::Thinking(HintSearch::begin(self.guide.clone(), &session.battle, self.wanted)),
        };
    }
}

fn begin(mut commands: Commands, session: Res<Session>, content: Res<Content>) {
    let setup = session.battle.setup();
    let known = content.stored_line(&session.mission.id).into_iter().chain(session.mission.line.clone());
    let mut guide = Guide::default();
    guide.learn(setup.situation(&setup.start), known);
    commands.insert_resource(Hints { guide, wanted: Wanted::WIN, stage: Stage::Off, is_used: false });
}

fn ask(
    action: On<BattleAction>,
    mut commands: Commands,
    mut actors: Actors,
    session: Res<Session>,
    pointer: Res<Pointer>,
    mut hints: ResMut<Hints>,
    mut aim: ResMut<Aim>,
    mut sounds: MessageWriter<Play>,
) {
    let situation = session.battle.situation();
    if *action != BattleAction::Hint || situation.position.outcome().is_some() {
        return;
    }
    // A double click may show more, but not pay for a hint or act on one.
    let is_second_click = pointer.click == Some(Click::Second);
    match hints.stage {
        _ if session.is_under_oath() => commands.trigger(Complaint::OathForbidsHints),
        Stage::Who(act) => {
            aim.suggest(act, situation);
            hints.stage = Stage::What(act);
        }
        _ if is_second_click => {}
        Stage::Off | Stage::Priced => {
            sounds.write("hint".into());
            hints.think(&session);
        }
        Stage::Thinking(_) | Stage::NotFound => hints.dismiss(),
        Stage::What(act) => {
            aim.suggest(act, situation);
            actors.give(act);
        }
        Stage::Rewind { steps, .. } => commands.trigger(GoTo::Point(session.battle.history().past_ids().nth(steps))),
    }
}

/// From the win, through each challenge, to all of them.
fn change_goal(
    action: On<BattleAction>,
    phase: Res<State<Phase>>,
    session: Res<Session>,
    mut hints: ResMut<Hints>,
    mut aim: ResMut<Aim>,
) {
    if *action != BattleAction::HintGoal || session.is_under_oath() {
        return;
    }
    let challenges = session.battle.setup().challenges.len();
    let each = (0..challenges).map(|challenge| Wanted::only(challenge, Wish::Earn));
    let goals = [Wanted::WIN].into_iter().chain(each).chain((challenges > 1).then_some(Wanted::ALL_SEALS));
    hints.wanted = goals.skip_while(|&goal| goal != hints.wanted).nth(1).unwrap_or(Wanted::WIN);
    hints.dismiss();
    aim.suggested = None;
    if *phase.get() == Phase::Playing {
        hints.think(&session);
    }
}

/// A hint lasts as long as the position that it is about.
fn dismiss<E: Event>(_: On<E>, mut hints: ResMut<Hints>) {
    hints.dismiss();
}

fn is_thinking(hints: Option<Res<Hints>>) -> bool {
    hints.is_some_and(|hints| matches!(hints.stage, Stage::Thinking(_)))
}

fn take_advice(mut hints: ResMut<Hints>) {
    if let Stage::Thinking(search) = &hints.stage
        && let Some((guide, advice)) = search.answer()
    {
        hints.guide = guide;
        hints.stage = advice.into();
    }
}
