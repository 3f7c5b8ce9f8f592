//! Before an expedition: its seed, the Oath, and the best results so far.

use std::time::SystemTime;

use bevy::prelude::*;

use super::LastFinish;
use crate::campaign::Campaign;
use crate::expedition::{Depth, Expeditions, Finish, Run, Seed};
use crate::input::{Input, Pressed};
use crate::layout::{AddLayoutAction, Adjustment, Record, Values};
use crate::locale::Locale;
use crate::profile::{Playing, Progress};
use crate::states::{Frame, MainMenu};

const MAX_DIGITS: usize = 18;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Outset { seed: any_seed(), oath: false, typed: None });
    app.add_systems(Update, type_seed.run_if(in_state(MainMenu::Expedition)).in_set(Frame::Decide));
    let outdated =
        resource_changed::<Outset>.or_eager(resource_changed::<Expeditions>).or_eager(resource_changed::<LastFinish>);
    app.add_systems(Update, publish.run_if(in_state(MainMenu::Expedition).and_then(outdated)).in_set(Frame::Describe));
    app.add_layout_dial("oath", |_: In<Adjustment>, mut outset: ResMut<Outset>| outset.oath = !outset.oath);
    let deeds: [(&str, fn(&mut Outset, &Record)); 6] = [
        ("seed-random", |outset, _| outset.seed = any_seed()),
        ("seed-daily", |outset, _| outset.seed = Seed::of_day(SystemTime::now())),
        ("seed-type", |outset, _| outset.typed = Some(String::new())),
        ("seed-digit", |outset, row| outset.type_in(row.text("digit"))),
        ("seed-done", |outset, _| {
            outset.seed = outset.typed.take().and_then(|typed| typed.parse().ok()).map_or(outset.seed, Seed)
        }),
        ("seed-cancel", |outset, _| outset.typed = None),
    ];
    for (name, deed) in deeds {
        app.add_layout_action(name, move |In(row): In<Record>, mut outset: ResMut<Outset>| deed(&mut outset, &row));
    }
    app.add_layout_action("set-out", set_out);
    app.add_layout_action("dismiss-finish", |_: In<Record>, mut last: ResMut<LastFinish>| last.0 = None);
}

#[derive(Resource)]
struct Outset {
    seed: Seed,
    oath: bool,
    /// While the keypad is open.
    typed: Option<String>,
}

impl Outset {
    /// With no digit, it rubs one out.
    fn type_in(&mut self, digit: Option<&str>) {
        match (&mut self.typed, digit) {
            (Some(typed), Some(digit)) if typed.len() < MAX_DIGITS => typed.push_str(digit),
            (Some(typed), None) => _ = typed.pop(),
            _ => {}
        }
    }
}

/// Short enough to tell a friend.
fn any_seed() -> Seed {
    Seed(fastrand::u64(100_000..1_000_000))
}

/// Once the first chapter is behind the player, won or passed over.
fn is_open(campaign: &Campaign, progress: &Progress) -> bool {
    let last_of_first = campaign.chapters.first().and_then(|chapter| chapter.missions.last());
    last_of_first.is_none_or(|last| {
        progress.seals(&last.id).is_won()
            || campaign.after(&last.id).is_some_and(|next| progress.wins_needed(&next.id, campaign) == 0)
    })
}

fn type_seed(pressed: Res<Pressed>, mut outset: ResMut<Outset>) {
    let Some(key @ Input::Key(code)) =
        pressed.chord.as_ref().map(|chord| chord.input).filter(|_| outset.typed.is_some())
    else {
        return;
    };
    match key.to_string().trim_start_matches("Numpad") {
        digit if digit.parse::<u8>().is_ok() => outset.type_in(Some(digit)),
        _ if code == KeyCode::Backspace => outset.type_in(None),
        _ => {}
    }
}

fn set_out(
    _: In<Record>,
    mut outset: ResMut<Outset>,
    roster: Res<crate::expedition::Roster>,
    campaign: Res<Campaign>,
    mut progress: ResMut<Progress>,
    mut expeditions: ResMut<Expeditions>,
) {
    if expeditions.run.is_none() && is_open(&campaign, &progress) {
        expeditions.run = Some(Run::new(std::mem::replace(&mut outset.seed, any_seed()), outset.oath, &roster));
        progress.playing = Some(Playing::Expedition);
    }
}

fn publish(
    outset: Res<Outset>,
    expeditions: Res<Expeditions>,
    last: Res<LastFinish>,
    (campaign, progress): (Res<Campaign>, Res<Progress>),
    locale: Res<Locale>,
    mut values: ResMut<Values>,
) {
    let row = |finish: &Finish| {
        let facts = [
            ("score", finish.score.into()),
            ("battles", finish.battles.into()),
            ("seed", finish.seed.0.to_string().into()),
        ];
        let row = Record::default().with("text", locale.format("expedition-result", facts)).with("sworn", finish.oath);
        row.with("complete", finish.battles == Depth::LAST.number())
    };
    let is_daily = outset.seed == Seed::of_day(SystemTime::now());
    values.set("expedition.is-open", is_open(&campaign, &progress));
    values.set("expedition.best", expeditions.best.iter().map(row).collect::<Vec<_>>());
    values.set("expedition.finish", last.0.iter().map(row).collect::<Vec<_>>());
    values.set(
        "seed",
        locale.format(
            if is_daily { "seed-of-today" } else { "seed-numbered" },
            [("seed", outset.seed.0.to_string().into())],
        ),
    );
    values.set("seed.is-typing", outset.typed.is_some());
    values.set("seed.typed", format!("{}|", outset.typed.as_deref().unwrap_or_default()));
    values.set(
        "seed.digits",
        ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"].map(|digit| Record::default().with("digit", digit)).to_vec(),
    );
    values.set("oath", f32::from(outset.oath));
    values.set("oath.text", locale.text(if outset.oath { "oath-sworn" } else { "oath-unsworn" }));
}
