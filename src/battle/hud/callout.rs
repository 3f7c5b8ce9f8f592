//! The label that stands by a tile: why a command is refused, or whom it would seize.

use bevy::prelude::*;

use super::Hud;
use crate::battle::aim::{Aim, AimPreview, Complaint};
use crate::board::{Framing, tile_centre};
use crate::locale::Locale;
use crate::rules::{Cause, Refusal, Tile, View};

pub(super) fn publish(
    Hud { session, locale, mut values }: Hud,
    aim: Res<Aim>,
    outlook: Res<AimPreview>,
    board: Single<&Framing>,
    scale: Res<UiScale>,
) {
    let view = session.battle.view();
    let bad_aim = outlook.preview.as_ref().and_then(|preview| preview.as_ref().err()).filter(|_| aim.armed.is_some());
    let complaint = aim.complaint.or(bad_aim.copied().map(Complaint::Refused)).map(|complaint| {
        let on_board = aim.cursor.filter(|&tile| view.setup.ground.contains(tile));
        (describe_complaint(complaint, &locale), on_board.or(aim.selected.map(|id| view.position[id].tile)))
    });
    let seizure = outlook.previewed().into_iter().flat_map(|preview| &preview.step.beats).find_map(|beat| match &beat
        .cause
    {
        Cause::Seize { officer, troop, .. } => {
            Some((locale.format("callout-seize", [("count", troop.len().into())]), Some(view.position[*officer].tile)))
        }
        _ => None,
    });
    values.set("callout.is-refusal", complaint.is_some());
    let (text, tile) = complaint.or(seizure).unwrap_or_default();
    values.set("callout", text);
    if let Some(tile) = tile {
        values.set("callout.at", board.window_position(tile_centre(clear_spot(tile, outlook.ahead(view)))) / scale.0);
    }
}

/// The tile near `subject` where a label three tiles wide hides least.
fn clear_spot(subject: Tile, view: View) -> Tile {
    const NEAREST_FIRST: [(i8, i8); 10] =
        [(0, 1), (0, -1), (-1, 1), (1, 1), (-1, -1), (1, -1), (-2, 1), (2, 1), (0, 2), (0, -2)];
    let ground = &view.setup.ground;
    let spots = NEAREST_FIRST
        .map(|(across, down)| Tile::new((subject.column + across).min(ground.width() - 2).max(1), subject.row + down));
    let hides = |spot: &Tile| {
        (-1..=1).filter(|across| view.occupant(Tile::new(spot.column + across, spot.row)).is_some()).count()
    };
    spots.into_iter().filter(|&spot| ground.contains(spot)).min_by_key(hides).unwrap_or(subject)
}

fn describe_complaint(complaint: Complaint, locale: &Locale) -> String {
    match complaint {
        Complaint::Refused(refusal) => describe_refusal(refusal, locale),
        Complaint::NoDirection => locale.text("complaint-no-direction"),
        Complaint::NothingToUndo => locale.text("complaint-no-undo"),
        Complaint::NothingToRedo => locale.text("complaint-no-redo"),
        Complaint::OathForbidsHints => locale.text("complaint-oath-hints"),
        Complaint::OathForbidsUndo => locale.text("complaint-oath-undo"),
        Complaint::AllSpent => locale.text("complaint-all-spent"),
    }
}

pub(super) fn describe_refusal(refusal: Refusal, locale: &Locale) -> String {
    locale.text(match refusal {
        Refusal::BattleOver => "refusal-battle-over",
        Refusal::NotYours => "refusal-not-yours",
        Refusal::Withheld => "refusal-withheld",
        Refusal::Unable => "refusal-unable",
        Refusal::Prowling => "refusal-prowling",
        Refusal::AlreadyMoved => "refusal-already-moved",
        Refusal::AlreadyStruck => "refusal-already-struck",
        Refusal::AlreadyChanged => "refusal-already-changed",
        Refusal::JustLeftProwl => "refusal-just-left-prowl",
        Refusal::OffBoard => "refusal-off-board",
        Refusal::Occupied => "refusal-occupied",
        Refusal::Water => "refusal-water",
        Refusal::TooFar => "refusal-too-far",
        Refusal::NotAJump => "refusal-not-a-jump",
        Refusal::NoRoom => "refusal-no-room",
    })
}
