//! Choosing an expedition's seed: at random, by the day, or on a keypad.

use std::time::SystemTime;

use bevy::prelude::*;
use strum::VariantNames;

use crate::expedition::Seed;
use crate::input::{Input, PacedInput};
use crate::layout::LayoutApp;
use crate::locale::Locale;
use crate::states::{Frame, MainMenu};

const MAX_DIGITS: usize = 18;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(NextSeed { seed: any_seed(), typed: None });
    app.for_layout(super::LAYOUT).add_view::<SeedView>("seed").add_actions::<SeedAction>();
    app.add_observer(choose_seed);
    app.add_systems(Update, type_seed.run_if(in_state(MainMenu::Expedition)).in_set(Frame::Decide));
    let is_outdated =
        any_match_filter::<Added<SeedView>>.or_eager(resource_changed::<NextSeed>).or_eager(resource_changed::<Locale>);
    app.add_systems(Update, fill.run_if(is_outdated).in_set(Frame::Describe));
}

#[derive(Component, Reflect, Default)]
pub(super) struct SeedView {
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

#[derive(Resource)]
pub(super) struct NextSeed {
    seed: Seed,
    /// While the keypad is open.
    typed: Option<String>,
}

impl NextSeed {
    /// Leaves another in its place.
    pub fn take(&mut self) -> Seed {
        std::mem::replace(&mut self.seed, any_seed())
    }
}

/// Short enough to tell a friend.
fn any_seed() -> Seed {
    Seed(fastrand::u64(100_000..1_000_000))
}

fn choose_seed(action: On<SeedAction>, mut next: ResMut<NextSeed>) {
    match *action {
        SeedAction::Random => next.seed = any_seed(),
        SeedAction::Daily => next.seed = Seed::of_day(SystemTime::now()),
        SeedAction::Type => next.typed = Some(String::new()),
        SeedAction::Digit(digit) => {
            let Some(typed) = &mut next.typed else { return };
            match digit {
                Some(digit) if typed.len() < MAX_DIGITS => typed.push(digit),
                Some(_) => {}
                None => typed.truncate(typed.len().saturating_sub(1)),
            }
        }
        SeedAction::Done => {
            let typed = next.typed.take().and_then(|typed| typed.parse().ok());
            next.seed = typed.map_or(next.seed, Seed);
        }
        SeedAction::Cancel => next.typed = None,
    }
}

fn type_seed(mut commands: Commands, input: Res<PacedInput>) {
    let Some(key @ Input::Key(code)) = input.just_pressed().map(|press| press.input) else { return };
    let digit = key.to_string().trim_start_matches("Numpad").parse().ok().filter(char::is_ascii_digit);
    if digit.is_some() || code == KeyCode::Backspace {
        commands.trigger(SeedAction::Digit(digit));
    }
}

fn fill(next: Res<NextSeed>, locale: Res<Locale>, mut view: Single<&mut SeedView>) {
    let key = if next.seed == Seed::of_day(SystemTime::now()) { "seed-of-today" } else { "seed-numbered" };
    **view = SeedView {
        value: locale.format(key, [("seed", next.seed.0.to_string().into())]),
        is_typing: next.typed.is_some(),
        typed: format!("{}|", next.typed.as_deref().unwrap_or_default()),
        digits: "1234567890".chars().map(|digit| DigitRow { key: Some(digit), digit: digit.into() }).collect(),
    };
}
