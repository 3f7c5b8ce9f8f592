//! A battle's challenges are things that the solver's own line did, so they too are proved possible.

use super::super::Dice;
use crate::rules::{Act, Challenge, Goal, Role, Rule, Setup, Standing, Trigger, Verb, advance};

/// One feat and one restraint, if the line has them.
pub(super) fn earned_by(setup: &Setup, line: &[Act], dice: &mut Dice) -> Option<[Challenge; 2]> {
    let mut position = setup.start.clone();
    for &act in line {
        advance(setup, &mut position, act).ok()?;
    }
    let end = setup.situation(&position);

    let is_goal = |feat: &Challenge| matches!((feat, setup.goal), (Challenge::Seize(1), Goal::Seize(_)));
    let counted = |feat: fn(u8) -> Challenge| Some(end.progress(feat(1)).count).filter(|&count| count > 0).map(feat);
    let feats = [
        Challenge::Crossfire,
        Challenge::Drown,
        Challenge::Burst,
        Challenge::Burn,
        Challenge::Seize,
        Challenge::Defect,
    ]
    .into_iter()
    .filter_map(counted);
    let feat = dice
        .pick(feats.filter(|feat| !is_goal(feat)))
        .or(counted(Challenge::Fell).filter(|_| setup.goal != Goal::Rout))?;

    // A challenge should not forbid what the squad's charms are for.
    let rules = || end.all(Role::Hero).flat_map(|id| &end.kind(id).charms).map(|charm| charm.rule);
    let is_charmed = |verb| {
        rules().any(|rule| {
            matches!(
                (rule, verb),
                (Rule::When(Trigger::Jumps, ..) | Rule::Jumps(_), Verb::Jump)
                    | (Rule::When(Trigger::Dashes, ..), Verb::Dash)
            )
        })
    };
    let is_unused = |&verb: &Verb| !is_charmed(verb) && line.iter().all(|act| act.command.verb() != Some(verb));
    let could_lose_house = setup.houses_to_spare > 0 && end.all(Role::House).next().is_some();
    let restraints = [
        Some(Challenge::Unhurt),
        could_lose_house.then_some(Challenge::KeepHouses),
        (position.turn() < setup.turns && setup.goal != Goal::Hold).then_some(Challenge::WinBy(position.turn())),
    ];
    let kept = restraints.into_iter().flatten().filter(|&restraint| end.progress(restraint).standing == Standing::Met);
    let unused = [Verb::Jump, Verb::Dash, Verb::Switch].into_iter().filter(is_unused).map(Challenge::Without);
    let restraint = dice.pick(kept.chain(unused))?;
    Some([feat, restraint])
}
