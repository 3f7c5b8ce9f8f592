//! The label that stands by a tile: why a command is refused or would be stopped, or whom it would seize.

use bevy::prelude::*;

use crate::battle::{Aim, AimPreview, Complaint, Session};
use crate::board::{Framing, tile_centre};
use crate::locale::Locale;
use crate::rules::{Cause, Side, Situation, Tile};
use crate::screens::battle::words::describe_refusal;

#[derive(Component, Reflect, Default)]
pub(super) struct CalloutView {
    value: String,
    at: Vec2,
    is_refusal: bool,
}

pub(super) fn fill(
    session: Res<Session>,
    locale: Res<Locale>,
    aim: Res<Aim>,
    outlook: Res<AimPreview>,
    board: Single<&Framing>,
    scale: Res<UiScale>,
    mut callout: Single<&mut CalloutView>,
) {
    let situation = session.battle.situation();
    let bad_aim = outlook.preview.as_ref().and_then(|preview| preview.as_ref().err()).filter(|_| aim.armed.is_some());
    let complaint = aim.complaint.or(bad_aim.copied().map(Complaint::Refused)).map(|complaint| {
        let on_board = aim.cursor.filter(|&tile| situation.setup.ground.contains(tile));
        (describe_complaint(complaint, &locale), on_board.or(aim.selected.map(|id| situation.position[id].tile)))
    });
    let causes = || outlook.previewed().into_iter().flat_map(|preview| &preview.step.beats).map(|beat| &beat.cause);
    let seizure = causes().find_map(|cause| match cause {
        Cause::Seize { officer, troop, .. } => Some((
            locale.format("callout-seize", [("count", troop.len().into())]),
            Some(situation.position[*officer].tile),
        )),
        _ => None,
    });
    let parry = causes().find_map(|cause| match *cause {
        Cause::Parried { piece } => Some((locale.text("callout-shield"), Some(situation.position[piece].tile))),
        _ => None,
    });

    let ahead = outlook.ahead(situation);
    let seized = || ahead.units(Side::Guild).filter(|&id| ahead.role(id).is_enemy());
    let host = seized().find_map(|id| ahead.host_for(id));
    let handover = host.map(|officer| {
        (locale.format("callout-hand-over", [("count", seized().count().into())]), Some(ahead.position[officer].tile))
    });
    let forecast = outlook
        .forecast
        .iter()
        .flat_map(|it| &it.beats)
        .map(|beat| &beat.cause)
        .filter(|_| outlook.previewed().is_some());
    let mut names: Vec<String> = causes()
        .chain(forecast)
        .filter_map(|cause| situation.charm_of(cause))
        .map(|it| locale.text(&it.key()))
        .collect();
    names.dedup();
    let charms = (!names.is_empty()).then(|| (names.join(" + "), aim.selected.map(|id| ahead.position[id].tile)));
    let seizure = match (seizure, charms) {
        (Some((seizure, tile)), Some((charms, _))) => Some((format!("{seizure} + {charms}"), tile)),
        (seizure, charms) => seizure.or(charms),
    };
    let tapped = (aim.is_tapped && outlook.previewed().is_some()).then(|| (locale.text("touch-again"), aim.cursor));
    let bad_news = complaint.or(parry);
    callout.is_refusal = bad_news.is_some();
    let (text, tile) = bad_news.or(handover).or(seizure).or(tapped).unwrap_or_default();
    callout.value = text;
    if let Some(tile) = tile {
        callout.at = board.window_position(tile_centre(clear_spot(tile, outlook.ahead(situation)))) / scale.0;
    }
}

/// The tile near `subject` where a label three tiles wide hides least.
fn clear_spot(subject: Tile, situation: Situation) -> Tile {
    const NEAREST_FIRST: [(i8, i8); 10] =
        [(0, 1), (0, -1), (-1, 1), (1, 1), (-1, -1), (1, -1), (-2, 1), (2, 1), (0, 2), (0, -2)];
    let ground = &situation.setup.ground;
    let spots = NEAREST_FIRST
        .map(|(across, down)| Tile::new((subject.column + across).min(ground.width() - 2).max(1), subject.row + down));
    let hides = |spot: &Tile| {
        (-1..=1).filter(|across| situation.occupant(Tile::new(spot.column + across, spot.row)).is_some()).count()
    };
    spots.into_iter().filter(|&spot| ground.contains(spot)).min_by_key(hides).unwrap_or(subject)
}

pub fn describe_complaint(complaint: Complaint, locale: &Locale) -> String {
    match complaint {
        Complaint::Refused(refusal) => describe_refusal(refusal, locale),
        Complaint::NoDirection => locale.text("complaint-no-direction"),
        Complaint::OutOfReach => locale.text("complaint-out-of-reach"),
        Complaint::NothingToUndo => locale.text("complaint-no-undo"),
        Complaint::NothingToRedo => locale.text("complaint-no-redo"),
        Complaint::OathForbidsHints => locale.text("complaint-oath-hints"),
        Complaint::OathForbidsUndo => locale.text("complaint-oath-undo"),
        Complaint::AllSpent => locale.text("complaint-all-spent"),
    }
}
