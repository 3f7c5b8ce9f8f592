//! Before an expedition: its seed, the Oath, and the best results so far.

use std::time::SystemTime;

use bevy::prelude::*;
use strum::{EnumIter, VariantNames};

use super::LastFinish;
use crate::campaign::Content;
use crate::expedition::{Depth, Expeditions, Finish, Roster, Run, Seed};
use crate::input::{Input, PacedInput};
use crate::layout::{Adjusted, Dial, LayoutApp};
use crate::locale::Locale;
use crate::profile::{Playing, Progress};
use crate::states::{Frame, MainMenu};

const MAX_DIGITS: usize = 18;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Outset { seed: any_seed(), oath: false, typed: None });
    app.for_layout(super::LAYOUT).add_view::<OutsetView>("").add_actions::<OutsetAction>().add_actions::<SeedAction>();
    app.add_dials::<OutsetDial>();
    app.add_observer(act).add_observer(choose_seed).add_observer(swear);
    app.add_systems(Update, type_seed.run_if(in_state(MainMenu::Expedition)).in_set(Frame::Decide));

    let is_outdated = any_match_filter::<Added<OutsetView>>
        .or_eager(resource_changed::<Outset>)
        .or_eager(resource_changed::<Expeditions>)
        .or_eager(resource_changed::<LastFinish>)
        .or_eager(resource_changed::<Locale>);
    app.add_systems(Update, fill.run_if(is_outdated).in_set(Frame::Describe));
}

#[derive(Component, Reflect, Default)]
pub(super) struct OutsetView {
    expedition: Results,
    seed: SeedView,
    oath: Dial,
}

#[derive(Reflect, Default)]
struct Results {
    is_open: bool,
    best: Vec<FinishRow>,
    /// The one that has just ended, or none.
    finish: Vec<FinishRow>,
}

#[derive(Reflect)]
struct FinishRow {
    text: String,
    sworn: bool,
    complete: bool,
}

#[derive(Reflect, Default)]
struct SeedView {
    value: String,
    is_typing: bool,
    typed: String,
    digits: Vec<DigitRow>,
}

#[derive(Reflect)]
struct DigitRow {
    key: Option<char>,
    digit: String,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum OutsetAction {
    SetOut,
    DismissFinish,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "seed-")]
enum SeedAction {
    Random,
    Daily,
    Type,
    /// Outside a digit's row, it rubs one out.
    Digit(#[reflect(default)] Option<char>),
    Done,
    Cancel,
}

#[derive(EnumIter, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum OutsetDial {
    Oath,
}

#[derive(Resource)]
struct Outset {
    seed: Seed,
    oath: bool,
    /// While the keypad is open.
    typed: Option<String>,
}

/// Short enough to tell a friend.
fn any_seed() -> Seed {
    Seed(fastrand::u64(100_000..1_000_000))
}

/// Once the first chapter is behind the player, won or passed over.
fn is_open(content: &Content, progress: &Progress) -> bool {
    let last_of_first = content.main.chapters.first().and_then(|chapter| chapter.missions.last());
    last_of_first.is_none_or(|last| {
        progress.seals(&last.id).is_won()
            || content.after(&last.id).is_some_and(|next| progress.wins_needed(&next.id, content) == 0)
    })
}

fn choose_seed(action: On<SeedAction>, mut outset: ResMut<Outset>) {
    match *action {
        SeedAction::Random => outset.seed = any_seed(),
        SeedAction::Daily => outset.seed = Seed::of_day(SystemTime::now()),
        SeedAction::Type => outset.typed = Some(String::new()),
        SeedAction::Digit(digit) => {
            let Some(typed) = &mut outset.typed else { return };
            match digit {
                Some(digit) if typed.len() < MAX_DIGITS => typed.push(digit),
                Some(_) => {}
                None => typed.truncate(typed.len().saturating_sub(1)),
            }
        }
        SeedAction::Done => {
            let typed = outset.typed.take().and_then(|typed| typed.parse().ok());
            outset.seed = typed.map_or(outset.seed, Seed);
        }
        SeedAction::Cancel => outset.typed = None,
    }
}

fn type_seed(mut commands: Commands, input: Res<PacedInput>) {
    let Some(key @ Input::Key(code)) = input.just_pressed().map(|press| press.input) else { return };
    let digit = key.to_string().trim_start_matches("Numpad").parse().ok().filter(char::is_ascii_digit);
    if digit.is_some() || code == KeyCode::Backspace {
        commands.trigger(SeedAction::Digit(digit));
    }
}

fn swear(_: On<Adjusted<OutsetDial>>, mut outset: ResMut<Outset>) {
    outset.oath = !outset.oath;
}

fn act(
    action: On<OutsetAction>,
    mut outset: ResMut<Outset>,
    roster: Res<Roster>,
    content: Res<Content>,
    mut progress: ResMut<Progress>,
    mut expeditions: ResMut<Expeditions>,
    mut last: ResMut<LastFinish>,
) {
    match *action {
        OutsetAction::SetOut if expeditions.run.is_none() && is_open(&content, &progress) => {
            expeditions.run = Some(Run::new(outset.seed, outset.oath, &roster));
            progress.playing = Some(Playing::Expedition);
            outset.seed = any_seed();
        }
        OutsetAction::SetOut => {}
        OutsetAction::DismissFinish => last.0 = None,
    }
}

fn fill(
    outset: Res<Outset>,
    expeditions: Res<Expeditions>,
    last: Res<LastFinish>,
    content: Res<Content>,
    progress: Res<Progress>,
    locale: Res<Locale>,
    mut view: Single<&mut OutsetView>,
) {
    let row = |finish: &Finish| {
        let facts = [
            ("score", finish.score.into()),
            ("battles", finish.battles.into()),
            ("seed", finish.seed.0.to_string().into()),
        ];
        FinishRow {
            text: locale.format("expedition-result", facts),
            sworn: finish.oath,
            complete: finish.battles == Depth::LAST.number(),
        }
    };
    view.expedition = Results {
        is_open: is_open(&content, &progress),
        best: expeditions.best.iter().map(row).collect(),
        finish: last.0.iter().map(row).collect(),
    };

    let key = if outset.seed == Seed::of_day(SystemTime::now()) { "seed-of-today" } else { "seed-numbered" };
    view.seed = SeedView {
        value: locale.format(key, [("seed", outset.seed.0.to_string().into())]),
        is_typing: outset.typed.is_some(),
        typed: format!("{}|", outset.typed.as_deref().unwrap_or_default()),
        digits: "1234567890".chars().map(|digit| DigitRow { key: Some(digit), digit: digit.into() }).collect(),
    };
    view.oath =
        Dial::at(&[false, true], outset.oath, locale.text(if outset.oath { "oath-sworn" } else { "oath-unsworn" }));
}
