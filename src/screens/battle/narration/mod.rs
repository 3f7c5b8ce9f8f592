//! A battle told to a screen reader: what the cursor is on, what an aim would do, and what each step did.

mod steps;
mod survey;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use steps::tell;

use super::challenge_rows;
use super::hud::{ForecastView, HintView, PromptView, TooltipView, describe_complaint, with_keys};
use super::words::{describe_goal, describe_refusal, describe_step};
use crate::battle::{Aim, AimPreview, Complaint, Executed, Session, ThreatChosen, Travelled};
use crate::campaign::{Prompt, lore};
use crate::input::{BattleAction, KeyCaps, MenuAction};
use crate::layout::host::Speak;
use crate::layout::{Elements, Span, is_listening};
use crate::locale::Locale;
use crate::rules::{Act, Command, Refusal};
use crate::states::{Frame, GameScene};
use steps::{placed, tile};
use survey::Survey;

pub(super) fn plugin(app: &mut App) {
    let is_heard = || in_state(GameScene::Battle).and_then(is_listening);
    app.add_systems(OnEnter(GameScene::Battle), |mut commands: Commands| commands.insert_resource(Told::default()));
    app.add_observer(tell_step.run_if(is_heard()));
    app.add_observer(tell_travel.run_if(is_heard()));
    app.add_observer(tell_complaint.run_if(is_heard()));
    app.add_observer(tell_threat.run_if(is_heard()));
    app.add_observer(note_steering.run_if(is_heard()));
    app.add_observer(answer.run_if(is_heard()));
    app.add_systems(
        Update,
        (introduce, tell_aim, tell_advice).chain().run_if(is_heard().and_then(is_uncovered)).in_set(Frame::Present),
    );
}

/// What the player has heard, so that only news is said.
#[derive(Resource, Default)]
struct Told {
    is_introduced: bool,
    /// `None` after a step, when the cursor has moved by itself.
    aim: Option<Aim>,
    /// A direction was pressed, which is answered even if the cursor could not move.
    is_steered: bool,
    forecast: Vec<String>,
    prompt: String,
    hint: String,
}

#[derive(SystemParam)]
struct Narrator<'w> {
    session: Res<'w, Session>,
    locale: Res<'w, Locale>,
    speech: MessageWriter<'w, Speak>,
}

impl Narrator<'_> {
    /// A reader pauses at the end of each line.
    fn say(&mut self, mut lines: Vec<String>) {
        lines.retain(|line| !line.is_empty());
        if !lines.is_empty() {
            self.speech.write(Speak(lines.join("\n")));
        }
    }

    fn survey(&self) -> Survey<'_> {
        Survey::of(self.session.battle.situation(), &self.locale)
    }

    /// The turn, the goal and the challenges.
    fn task(&self) -> Vec<String> {
        let now = self.session.battle.situation();
        let turn = [("turn", now.position.turn().0.into()), ("turns", now.setup.turns.0.into())];
        let mut lines = vec![self.locale.format("turn", turn), describe_goal(now, &self.locale)];
        lines.extend(challenge_rows(now, now.seals(), &self.locale).into_iter().map(|row| row.spoken));
        lines
    }

    /// Whatever is being aimed.
    fn forecast(&self) -> Vec<String> {
        let now = self.session.battle.situation();
        let Some(forecast) = now.forecast() else { return Vec::new() };
        ForecastView::of(now, &AimPreview { preview: None, forecast: Some(forecast) }, &self.locale).into_lines()
    }

    fn outcome(&self, outlook: &AimPreview) -> Vec<String> {
        let now = self.session.battle.situation();
        match &outlook.preview {
            Some(Ok(preview)) => {
                // The upshot comes first, as the rest may be long.
                let mut lines = ForecastView::of(now, outlook, &self.locale).into_lines();
                if outlook.forecast.is_none() || lines.get(1..) == self.forecast().get(1..) {
                    lines.clear();
                }
                lines.push(self.locale.text("read-outcome"));
                lines.extend(tell(&preview.step.beats, now, &self.locale));
                lines
            }
            &Some(Err(refusal)) => vec![describe_refusal(refusal, &self.locale)],
            None => Vec::new(),
        }
    }
}

/// A story, a menu or a question speaks for itself.
fn is_uncovered(elements: Elements) -> bool {
    elements.is_on_hud()
}

fn plain(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}

fn introduce(mut narrator: Narrator, caps: KeyCaps, mut told: ResMut<Told>) {
    if !told.is_introduced {
        told.is_introduced = true;
        let keys = plain(&with_keys("read-keys", [], &narrator.locale, &caps));
        let name = narrator.locale.phrase(&narrator.session.mission.name);
        narrator.say([vec![name], narrator.task(), vec![keys]].concat());
    }
}

fn tell_step(executed: On<Executed>, mut narrator: Narrator, mut told: ResMut<Told>) {
    let battle = &narrator.session.battle;
    let mut before = battle.position().clone();
    before.undo(&executed.0);
    let mut lines = tell(&executed.0.beats, battle.setup().situation(&before), &narrator.locale);
    match executed.0.act {
        Act { actor: Some(actor), command: Command::SwitchWeapon } => {
            let now = battle.situation();
            let in_hand = now.weapon_in_hand(actor);
            lines.extend(in_hand.map(|(_, it)| lore::weapon_help(it, now.damage(actor, it), &narrator.locale)));
        }
        Act::END_TURN => told.forecast.clear(),
        _ => {}
    }
    narrator.say(lines);
    told.aim = None;
}

fn tell_travel(travel: On<Travelled>, mut narrator: Narrator, mut told: ResMut<Told>) {
    let mut battle = narrator.session.battle.clone();
    let is_undo = travel.from.is_some_and(|step| battle.history().parent(step) == travel.to);
    let key = if is_undo && battle.go_to(travel.from).is_ok() { "read-undone" } else { "read-travelled" };
    let step = describe_step(&battle, &narrator.locale);
    narrator.say(vec![narrator.locale.format(key, [("step", step.into())])]);
    told.aim = None;
}

fn tell_complaint(complaint: On<Complaint>, mut narrator: Narrator) {
    narrator.say(vec![describe_complaint(*complaint, &narrator.locale)]);
}

fn note_steering(action: On<MenuAction>, elements: Elements, mut told: ResMut<Told>) {
    told.is_steered = action.heading().is_some() && elements.is_on_hud();
}

fn tell_threat(threat: On<ThreatChosen>, mut narrator: Narrator, aim: Res<Aim>, mut told: ResMut<Told>) {
    told.aim = Some(Aim { complaint: None, ..*aim });
    let lines = threat.0.map(|enemy| narrator.survey().threat(enemy));
    narrator.say(lines.unwrap_or_else(|| vec![narrator.locale.text("read-no-threat")]));
}

fn answer(
    action: On<BattleAction>,
    mut narrator: Narrator,
    aim: Res<Aim>,
    tooltip: Single<&TooltipView>,
    mut told: ResMut<Told>,
) {
    match *action {
        BattleAction::ReadForecast => narrator.say(narrator.forecast()),
        BattleAction::Describe => narrator.say(vec![tooltip.title.clone(), tooltip.text.clone()]),
        BattleAction::ReadBoard => {
            let cursor = aim.cursor.filter(|_| aim.armed.is_none());
            let cursor = cursor.map(|at| narrator.locale.format("read-cursor", [tile(at)]));
            narrator.say([narrator.survey().board(), Vec::from_iter(cursor), narrator.task()].concat());
            // The prompt is part of what there is to see.
            told.prompt.clear();
        }
        _ => {}
    }
}

fn tell_aim(mut narrator: Narrator, aim: Res<Aim>, outlook: Res<AimPreview>, mut told: ResMut<Told>) {
    let aim = Aim { complaint: None, ..*aim };
    let before = told.aim.replace(aim);
    let now = narrator.session.battle.situation();
    let is_steered = std::mem::take(&mut told.is_steered);
    if (before == Some(aim) && !is_steered) || now.position.outcome().is_some() {
        return;
    }
    let locale = &narrator.locale;
    let mut lines = Vec::new();
    if let Some(selected) = aim.selected.filter(|_| before.is_none_or(|it| it.selected != aim.selected)) {
        lines.push(locale.format("read-selected", [("unit", placed(selected, now, locale).into())]));
    }
    match (aim.armed, before) {
        (Some(armed), _) if outlook.preview.is_none() => {
            let verb = locale.text(&format!("action-{}", <&str>::from(armed.action())));
            lines.push(locale.format("read-armed", [("verb", verb.into())]));
        }
        (Some(_), _) => lines.extend(narrator.outcome(&outlook)),
        (None, None) => {
            let forecast = narrator.forecast();
            if forecast != told.forecast {
                lines.extend_from_slice(&forecast);
            }
            told.forecast = forecast;
        }
        (None, Some(before)) => {
            lines.extend(before.armed.map(|_| locale.text("read-disarmed")));
            lines.extend(aim.cursor.into_iter().flat_map(|at| narrator.survey().tile(at)));
            // What is on the tile has said as much.
            if !matches!(outlook.preview, Some(Err(Refusal::Occupied | Refusal::Water))) {
                lines.extend(narrator.outcome(&outlook));
            }
        }
    }
    narrator.say(lines);
}

fn tell_advice(mut narrator: Narrator, views: Single<(&PromptView, &HintView)>, mut told: ResMut<Told>) {
    let prompt = plain(&views.0.value);
    let hint = plain(&views.1.value);
    if hint != told.hint {
        narrator.say(vec![hint.clone()]);
    }
    if prompt != told.prompt && !prompt.is_empty() {
        let session = &narrator.session;
        let marked = Prompt::current(&session.mission.prompts, session.battle.situation()).and_then(|it| it.at);
        let marked = marked.map(|at| narrator.locale.format("read-marked", [tile(at)]));
        narrator.say(vec![prompt.clone(), marked.unwrap_or_default()]);
    }
    told.prompt = prompt;
    told.hint = hint;
}
