//! Things in a battle, in the player's language.

use crate::campaign::lore;
use crate::locale::{Locale, Noun};
use crate::rules::{
    Battle, Cause, Command, Defeat, Fate, Goal, History, Outcome, PieceId, Presence, Refusal, Role, Situation, StepId,
    Weapon,
};

/// With his letter, if he has one.
pub fn name_of(id: PieceId, situation: Situation, locale: &Locale) -> Noun {
    let kind = kind_of(id, situation, locale);
    let Some(letter) = lore::letter(situation, id) else { return kind };
    kind.map(|name| locale.format("unit-lettered", [("name", name.into()), ("letter", letter.to_string().into())]))
}

pub fn kind_of(id: PieceId, situation: Situation, locale: &Locale) -> Noun {
    locale.noun(&format!("unit-{}", situation.form(id).name))
}

pub fn weapon_name(weapon: &Weapon, locale: &Locale) -> Noun {
    locale.noun(&format!("weapon-{}", weapon.name))
}

pub fn describe_goal(situation: Situation, locale: &Locale) -> String {
    let setup = situation.setup;
    let key = match setup.goal {
        Goal::Hold => "goal-hold",
        Goal::Rout => "goal-rout",
        Goal::Fell(_) => "goal-fell",
        Goal::Seize(_) => "goal-seize",
        Goal::Escape => "goal-escape",
        Goal::Deliver => "goal-deliver",
        Goal::Truce => "goal-truce",
    };
    let target = setup.goal.target().map(|id| kind_of(id, situation, locale)).unwrap_or_default();
    let heroes: Vec<String> = situation.all(Role::Hero).map(|id| kind_of(id, situation, locale).to_string()).collect();
    let heroes = locale.list(&heroes, "list-and");
    let goal =
        locale.format(key, [("turns", setup.turns.0.into()), ("target", target.into()), ("heroes", heroes.into())]);
    if situation.all(Role::House).count() <= setup.houses_to_spare.into() {
        return goal;
    }
    locale.format("goal-with-houses", [("goal", goal.into()), ("spare", setup.houses_to_spare.into())])
}

/// How a battle would be lost, given the position that it would come to.
pub fn warn_of_defeat(defeat: Defeat, later: Situation, locale: &Locale) -> String {
    match defeat {
        Defeat::HeroFell(hero) => warn_of_fall(hero, later, locale),
        Defeat::HousesLost => locale.format("forecast-houses", [("count", later.houses_lost().into())]),
        Defeat::CartLost => {
            let lost = later.all(Role::Cart).filter(|&id| later.position[id].has_fallen());
            lost.take(1).map(|cart| warn_of_fall(cart, later, locale)).collect()
        }
        Defeat::BellRung => locale.text("forecast-bell"),
        Defeat::TallyLost => locale.text("forecast-tally-lost"),
        Defeat::OutOfTime => locale.text("forecast-out-of-time"),
    }
}

/// How far a lost line got, and what went wrong at its end.
pub fn describe_loss(battle: &Battle, locale: &Locale) -> String {
    let end = battle.situation();
    let Some(Outcome::Defeat(defeat)) = end.position.outcome() else { return String::new() };
    let facts = [
        ("turn", end.position.turn().0.into()),
        ("steps", battle.history().steps_to(battle.history().current()).into()),
        ("reason", warn_of_defeat(defeat, end, locale).into()),
        ("enemies", end.enemies().filter(|&id| !end.position[id].has_fallen()).count().into()),
    ];
    locale.format("solver-nearest-loss", facts)
}

/// That a hero or a cart would fall, and to what.
pub fn warn_of_fall(id: PieceId, later: Situation, locale: &Locale) -> String {
    let (key, cause) = match later.position[id].presence {
        Presence::Fallen(Fate::Drowned) if later.role(id) == Role::Cart => ("forecast-cart-sinks", Noun::default()),
        Presence::Fallen(Fate::Drowned) => ("forecast-hero-drowns", Noun::default()),
        Presence::Fallen(Fate::Burnt) => ("forecast-hero-burns", Noun::default()),
        Presence::Fallen(Fate::Slain(slayer)) if slayer != id => {
            ("forecast-hero-slain", name_of(slayer, later, locale))
        }
        _ => ("forecast-hero-falls", Noun::default()),
    };
    locale.format(key, [("hero", name_of(id, later, locale).into()), ("cause", cause.into())])
}

/// How a battle was lost.
pub fn describe_defeat(defeat: Defeat, situation: Situation, locale: &Locale) -> String {
    match defeat {
        Defeat::HeroFell(hero) => locale.format("defeat-hero", [("hero", name_of(hero, situation, locale).into())]),
        Defeat::HousesLost => locale.format("defeat-houses", [("count", situation.houses_lost().into())]),
        Defeat::CartLost => locale.text("defeat-cart"),
        Defeat::BellRung => locale.text("defeat-bell"),
        Defeat::TallyLost => locale.text("defeat-tally"),
        Defeat::OutOfTime => locale.text("defeat-time"),
    }
}

/// The last step taken, with its number if it counts as one.
pub fn describe_step(battle: &Battle, locale: &Locale) -> String {
    let situation = battle.situation();
    let history = battle.history();
    let Some(step) = history.past().next() else { return locale.text("step-start") };
    let weapon = step
        .beats
        .iter()
        .find_map(|beat| if let Cause::Fire { weapon, .. } = beat.cause { Some(weapon) } else { None });
    let key = match step.act.command {
        Command::Walk { .. } => "step-walk",
        Command::Jump { .. } => "step-jump",
        Command::Dash { .. } if step.beats.iter().any(|beat| matches!(beat.cause, Cause::Seize { .. })) => "step-seize",
        Command::Dash { .. } => "step-dash",
        Command::Fire { .. } => "step-fire",
        Command::SwitchWeapon => "step-switch",
        Command::ChangeForm => "step-form",
        Command::Prowl => "step-prowl",
        Command::EndTurn => "step-end-turn",
    };
    let unit = step.act.actor.map(|id| name_of(id, situation, locale)).unwrap_or_default();
    let weapon = weapon.map(|id| weapon_name(&situation.setup.definitions[id], locale)).unwrap_or_default();
    let deed = locale.format(key, [("unit", unit.into()), ("weapon", weapon.into())]);
    if step.act.command == Command::SwitchWeapon {
        return deed;
    }
    locale.format("step-numbered", [("number", history.steps_to(history.current()).into()), ("deed", deed.into())])
}

pub fn describe_refusal(refusal: Refusal, locale: &Locale) -> String {
    locale.text(match refusal {
        Refusal::BattleOver => "refusal-battle-over",
        Refusal::NotYours => "refusal-not-yours",
        Refusal::Withheld => "refusal-withheld",
        Refusal::Unable => "refusal-unable",
        Refusal::Prowling => "refusal-prowling",
        Refusal::Stuck => "refusal-stuck",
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

/// What a screen reader calls a point of the timeline.
pub fn name_of_point(point: Option<StepId>, history: &History, locale: &Locale) -> String {
    locale.format("read-point", [("number", history.steps_to(point).into())])
}
