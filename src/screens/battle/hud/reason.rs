//! A hint's reason, in words.

use crate::locale::Locale;
use crate::rules::{PieceId, Role, Situation, Tile};
use crate::screens::battle::words::name_of;
use crate::solver::{Reason, Remedy};

pub(super) fn describe_reason(reason: Reason, situation: Situation, locale: &Locale) -> String {
    let name = |id| name_of(id, situation, locale);
    let (enemy, victim, remedy) = match reason {
        Reason::Averts { enemy, victim, remedy } => (enemy, victim, remedy),
        Reason::Wins => return locale.text("hint-wins"),
        Reason::Seizes(officer) => return locale.format("hint-seizes", [("enemy", name(officer).into())]),
        Reason::Fells(enemy) => return locale.format("hint-fells", [("enemy", name(enemy).into())]),
        Reason::KeepsQuiet => return locale.text("hint-keeps-quiet"),
        Reason::WinsOver(enemy) => return locale.format("hint-wins-over", [("enemy", name(enemy).into())]),
        Reason::Moves(enemy) => return locale.format("hint-moves", [("enemy", name(enemy).into())]),
        Reason::Prepares => return locale.text("hint-prepares"),
    };
    let (key, other) = match remedy {
        Remedy::Felled => ("hint-remedy-felled", None),
        Remedy::Drowned => ("hint-remedy-drowned", None),
        Remedy::Seized => ("hint-remedy-seized", None),
        Remedy::Turned(None) => ("hint-remedy-turned", None),
        Remedy::Turned(other) => ("hint-remedy-turned-on", other),
        Remedy::Moved(None) => ("hint-remedy-moved", None),
        Remedy::Moved(other) => ("hint-remedy-moved-on", other),
        Remedy::Rewritten => ("hint-remedy-rewritten", None),
        Remedy::Lulled => ("hint-remedy-lulled", None),
        Remedy::Provoked => ("hint-remedy-provoked", None),
        Remedy::Dodged => ("hint-remedy-dodged", None),
        Remedy::Blocked => ("hint-remedy-blocked", None),
    };
    let remedy = locale.format(key, [("other", other.map(name).unwrap_or_default().into())]);
    let order = ("order", situation.position[enemy].order.map_or(0, |order| order.number.0).into());
    if situation.role(victim) == Role::House {
        locale.format(
            "hint-averts-house",
            [order, ("which", which_house(victim, situation).into()), ("remedy", remedy.into())],
        )
    } else {
        locale.format("hint-averts", [order, ("victim", name(victim).into()), ("remedy", remedy.into())])
    }
}

/// By the side on which it lies beyond all the others that stand.
fn which_house(house: PieceId, situation: Situation) -> &'static str {
    let own = situation.position[house].tile;
    let standing = situation.all(Role::House).filter(|&id| id != house && situation.position[id].is_standing());
    let others: Vec<Tile> = standing.map(|id| situation.position[id].tile).collect();
    let sides: [(&str, fn(Tile, Tile) -> bool); 5] = [
        ("only", |_, _| false),
        ("north", |own, other| own.row < other.row),
        ("south", |own, other| own.row > other.row),
        ("west", |own, other| own.column < other.column),
        ("east", |own, other| own.column > other.column),
    ];
    sides
        .iter()
        .find(|(_, is_beyond)| others.iter().all(|&other| is_beyond(own, other)))
        .map_or("other", |(side, _)| side)
}
