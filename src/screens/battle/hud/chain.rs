//! The chain-of-command panel, which is the actors' tree written out as rows.

use bevy::prelude::*;

use crate::battle::{Actor, AimPreview, ArmyRoot, GuildRoot, Inspected, Session};
use crate::board::art;
use crate::campaign::lore;
use crate::hierarchy::{self, Guide};
use crate::locale::Locale;
use crate::rules::{
    Beat, Cause, Change, Command, Direction, Forecast, OrderNumber, PieceId, Rank, Side, Situation, Stance,
};
use crate::screens::battle::words::name_of;

/// With more rows than this, those that have no order are folded away. No order ever is.
const ROOM: usize = 12;

#[derive(Component, Reflect, Default)]
pub(super) struct ChainView {
    value: Vec<ChainRow>,
    /// Only those with an order, in the order of firing.
    orders: Vec<ChainRow>,
    any: bool,
    more: String,
    coming: String,
}

#[derive(Reflect, Clone)]
struct ChainRow {
    piece: PieceId,
    name: String,
    letter: String,
    figure: String,
    guides: Vec<Guide>,
    /// The picture of his army's flag, where there are two.
    flag: String,
    officer: bool,
    target: bool,
    /// 0 for none.
    order: u8,
    /// The picture of his order's pin, which points the way that he will fire.
    pin: String,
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
    actors: Query<&Actor>,
    orders: Query<&OrderNumber, With<Command>>,
    children: Query<&Children>,
    mut chain: Single<&mut ChainView>,
) {
    let situation = session.battle.situation();
    let under = |entity| children.get(entity).into_iter().flat_map(|children| children.iter());
    let captors = under(*guild).filter(|&hero| under(hero).next().is_some());
    let roots: Vec<Entity> = captors.chain(under(*army)).collect();
    let everyone = roots.iter().map(|&root| 1 + children.iter_descendants(root).count()).sum::<usize>();
    let branches = branches(&roots, &children, |entity| orders.contains(entity));

    let row = |(entity, guides): (Entity, Vec<Guide>)| {
        let &Actor(id) = actors.get(entity).ok()?;
        // The aimed command may give an order to one who has none.
        let ahead = outlook.ahead(situation).position[id];
        let order = ahead
            .order
            .map(|order| order.number)
            .or(orders.get(entity).ok().copied())
            .filter(|_| outlook.forecast.is_some());
        let intent = match order.and(outlook.forecast.as_ref()) {
            Some(_) if ahead.spent.struck && ahead.order.is_none() => locale.text("chain-at-once"),
            Some(forecast) => intent(id, forecast, outlook.ahead(situation), &locale),
            None if ahead.stance == Stance::Asleep && situation.side(id) == Some(Side::Army) => {
                locale.text("chain-asleep")
            }
            None if ahead.stance == Stance::Wary && situation.side(id) == Some(Side::Army) => locale.text("chain-wary"),
            None if situation.side(id) == Some(Side::Army) => locale.text("chain-no-order"),
            None if situation.role(id).is_enemy() => locale.text("chain-yours"),
            None => String::new(),
        };
        Some(ChainRow {
            piece: id,
            name: name_of(id, situation, &locale).to_string(),
            letter: lore::letter(situation, id).map(String::from).unwrap_or_default(),
            figure: situation.form(id).figure.clone(),
            guides,
            flag: if situation.has_two_armies() && situation.role(id).is_enemy() {
                art::of_army(situation.position[id].army).to_owned()
            } else {
                String::new()
            },
            officer: situation.position[id].rank == Rank::Officer,
            target: situation.setup.goal.target() == Some(id),
            order: order.map_or(0, |number| number.0),
            pin: order.map_or("", |_| pin(ahead.facing)).to_owned(),
            intent,
            inspected: inspected.0 == Some(id),
        })
    };
    let rows: Vec<ChainRow> = branches.into_iter().filter_map(row).collect();
    let mut orders: Vec<ChainRow> = rows.iter().filter(|row| row.order > 0).cloned().collect();
    orders.sort_by_key(|row| row.order);
    let counted =
        |key, count: usize| if count > 0 { locale.format(key, [("count", count.into())]) } else { String::new() };
    let coming = situation.announced().count();
    **chain = ChainView {
        any: everyone > 0 || coming > 0,
        more: counted("chain-more", everyone - rows.len()),
        coming: counted("chain-coming", coming),
        value: rows,
        orders,
    };
}

/// The whole tree if it fits; or else the orders and the officers over them; or else the orders alone.
fn branches(
    roots: &[Entity],
    children: &Query<&Children>,
    has_order: impl Fn(Entity) -> bool,
) -> Vec<(Entity, Vec<Guide>)> {
    let outline = |is_shown: &dyn Fn(Entity) -> bool| -> Vec<_> {
        let shown = roots.iter().copied().filter(|&root| is_shown(root));
        shown.flat_map(|root| hierarchy::outline(root, children, is_shown)).collect()
    };
    let whole = outline(&|_| true);
    if whole.len() <= ROOM {
        return whole;
    }
    let pruned = outline(&|entity| has_order(entity) || children.iter_descendants(entity).any(&has_order));
    if pruned.len() <= ROOM {
        return pruned;
    }
    pruned.into_iter().filter(|&(entity, _)| has_order(entity)).map(|(entity, _)| (entity, Vec::new())).collect()
}

fn pin(direction: Direction) -> &'static str {
    match direction {
        Direction::North => "art/marks/order-north.svg",
        Direction::East => "art/marks/order-east.svg",
        Direction::South => "art/marks/order-south.svg",
        Direction::West => "art/marks/order-west.svg",
    }
}

/// What an enemy's order will hit; `None` if it will be cancelled before it fires.
/// A rider who charges into the water is his own victim.
pub fn victims(enemy: PieceId, forecast: &Forecast) -> Option<Vec<PieceId>> {
    let beats: Vec<&Beat> = forecast.beats_of(enemy).collect();
    beats.iter().find(|beat| matches!(beat.cause, Cause::Fire { .. } | Cause::Obey { .. }))?;
    let mut hit = Vec::new();
    for (index, deed) in beats.iter().enumerate() {
        if !matches!(deed.cause, Cause::Fire { .. } | Cause::Walk { .. } | Cause::Jump { .. } | Cause::Dash { .. }) {
            continue;
        }
        hit.extend(
            deed.changes.iter().filter_map(|change| if let Change::Health(id, ..) = change { Some(*id) } else { None }),
        );
        // A grapnel wounds no one itself, but has hit whatever it pulls.
        match beats.get(index + 1).map(|next| &next.cause) {
            Some(&Cause::Pushed { piece, .. } | &Cause::Stopped { piece, .. } | &Cause::Ring { gong: piece }) => {
                hit.push(piece)
            }
            Some(&Cause::Fall { piece }) if piece == enemy => hit.push(enemy),
            _ => {}
        }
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
            .map_or(locale.text("chain-misses"), |id| name_of(id, situation, locale).to_string()),
        Some(&[victim]) if victim == enemy => locale.text("chain-drowns"),
        Some(&[victim]) => name_of(victim, situation, locale).to_string(),
        Some(several) => locale.format("chain-several", [("count", several.len().into())]),
    }
}
