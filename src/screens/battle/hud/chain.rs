//! The chain-of-command panel, which is the actors' tree written out as rows.

use bevy::prelude::*;

use crate::battle::{Actor, AimPreview, ArmyRoot, GuildRoot, Inspected, Session};
use crate::hierarchy::{self, Guide};
use crate::locale::Locale;
use crate::rules::{Beat, Cause, Change, Forecast, OrderNumber, PieceId, Rank, Side, Situation};
use crate::screens::battle::words::name_of;

/// More rows than this do not fit; the rest are counted.
const MAX_ROWS: usize = 11;

#[derive(Component, Reflect, Default)]
pub(super) struct ChainView {
    value: Vec<ChainRow>,
    any: bool,
    more: String,
    coming: String,
}

#[derive(Reflect)]
struct ChainRow {
    piece: PieceId,
    name: String,
    figure: String,
    guides: Vec<Guide>,
    officer: bool,
    target: bool,
    /// 0 for none.
    order: u8,
    intent: String,
    inspected: bool,
}

pub(super) fn fill(
    session: Res<Session>,
    locale: Res<Locale>,
    outlook: Res<AimPreview>,
    inspected: Res<Inspected>,
    army: Single<Entity, With<ArmyRoot>>,
    guild: Single<Entity, With<GuildRoot>>,
    actors: Query<(&Actor, Option<&OrderNumber>)>,
    children: Query<&Children>,
    mut chain: Single<&mut ChainView>,
) {
    let situation = session.battle.situation();
    let under = |entity| children.get(entity).into_iter().flat_map(|children| children.iter());
    let captors = under(*guild).filter(|&hero| under(hero).next().is_some());
    let branches: Vec<_> = captors.chain(under(*army)).flat_map(|root| hierarchy::outline(root, &children)).collect();

    let row = |(entity, guides): &(Entity, Vec<Guide>)| {
        let (&Actor(id), number) = actors.get(*entity).ok()?;
        let intent = match number.and(outlook.forecast.as_ref()) {
            Some(forecast) => intent(id, forecast, outlook.ahead(situation), &locale),
            None if situation.side(id) == Some(Side::Army) => locale.text("chain-no-order"),
            None if situation.role(id).is_enemy() => locale.text("chain-yours"),
            None => String::new(),
        };
        Some(ChainRow {
            piece: id,
            name: name_of(id, situation, &locale),
            figure: situation.form(id).figure.clone(),
            guides: guides.clone(),
            officer: situation.position[id].rank == Rank::Officer,
            target: situation.setup.goal.target() == Some(id),
            order: number.map_or(0, |number| number.0),
            intent,
            inspected: inspected.0 == Some(id),
        })
    };
    let counted =
        |key, count: usize| if count > 0 { locale.format(key, [("count", count.into())]) } else { String::new() };
    let coming = situation.announced().count();
    **chain = ChainView {
        value: branches.iter().take(MAX_ROWS).filter_map(row).collect(),
        any: !branches.is_empty() || coming > 0,
        more: counted("chain-more", branches.len().saturating_sub(MAX_ROWS)),
        coming: counted("chain-coming", coming),
    };
}

/// What an enemy's order will hit; `None` if it will be cancelled before it fires.
/// A rider who charges into the water is his own victim.
pub(super) fn victims(enemy: PieceId, forecast: &Forecast) -> Option<Vec<PieceId>> {
    let is_own_shot = |beat: &&Beat| matches!(beat.cause, Cause::Fire { actor, .. } if actor == enemy);
    forecast.beats.iter().find(is_own_shot)?;
    // A grapnel wounds no one itself, but has hit whatever it pulls.
    let with_next = forecast.beats.iter().zip(forecast.beats.iter().skip(1).map(Some).chain([None]));
    let mut hit = Vec::new();
    for (shot, next) in with_next.filter(|(beat, _)| is_own_shot(beat)) {
        hit.extend(
            shot.changes.iter().filter_map(|change| if let Change::Health(id, ..) = change { Some(*id) } else { None }),
        );
        if let Some(&Cause::Pushed { piece, .. } | &Cause::Stopped { piece, .. } | &Cause::Ring { gong: piece }) =
            next.map(|beat| &beat.cause)
        {
            hit.push(piece);
        }
        hit.extend(next.filter(|beat| beat.cause == Cause::Fall { piece: enemy }).map(|_| enemy));
    }
    hit.sort_unstable();
    hit.dedup();
    Some(hit)
}

/// What stands where an enemy's shot will fall, but is felled by an earlier order.
fn forestalled(enemy: PieceId, forecast: &Forecast, situation: Situation) -> Option<PieceId> {
    let struck = forecast.beats.iter().flat_map(|beat| match &beat.cause {
        Cause::Fire { actor, struck, .. } if *actor == enemy => &struck[..],
        _ => &[],
    });
    struck.filter_map(|&tile| situation.occupant(tile)).find(|&id| forecast.after[id].has_fallen())
}

fn intent(enemy: PieceId, forecast: &Forecast, situation: Situation, locale: &Locale) -> String {
    match victims(enemy, forecast).as_deref() {
        None => locale.text("chain-cancelled"),
        Some([]) => forestalled(enemy, forecast, situation)
            .map_or(locale.text("chain-misses"), |id| name_of(id, situation, locale)),
        Some(&[victim]) if victim == enemy => locale.text("chain-drowns"),
        Some(&[victim]) => name_of(victim, situation, locale),
        Some(several) => locale.format("chain-several", [("count", several.len().into())]),
    }
}
