//! A charm: a rule that holds for the hero who wears it. `rules/charms.ron` lists them.

use serde::{Deserialize, Serialize};

use super::{Kind, Push, Trait};

/// Something that an expedition finds. A banner is one that reaches down the guild's tree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charm {
    /// No two share one.
    pub name: String,
    /// The asset path of its picture.
    pub icon: String,
    /// Whether it hangs on a post, rather than being worn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub banner: bool,
    /// What it does.
    pub rule: Rule,
}

/// What a charm does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// When its wearer does this, those are affected so.
    When(Trigger, Whom, Effect),
    /// He has a trait.
    Trait(Trait),
    /// He can also jump this far.
    Jumps(u8),
    /// He walks through enemies.
    WalksThrough,
}

/// What sets a charm off. Those of a command go off in this order, so one can lead to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trigger {
    /// He walks.
    Walks,
    /// He jumps.
    Jumps,
    /// He dashes.
    Dashes,
    /// He fires.
    Fires,
    /// He begins a prowl.
    Prowls,
    /// His command seizes a tally.
    Seizes,
    /// An enemy drowns in the course of his command.
    Drowns,
    /// An enemy falls, by any means, in the course of his command.
    Fells,
    /// He is wounded, and stands.
    IsWounded,
    /// The turn ends, before anything else.
    EndsTurn,
}

/// Whom a charm affects. It spares the other heroes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Whom {
    /// The hero himself.
    Wearer,
    /// Whatever is beside him.
    Neighbours,
    /// Whatever his command jumped over, ran into or struck.
    Met,
    /// The first thing in line, the way that he faces.
    Ahead,
    /// The first thing in line behind him.
    Behind,
}

/// What a charm does to each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    /// As a weapon of the wearer's would.
    Push(Push),
    /// His tile catches fire.
    Ignite,
    /// He loses his order.
    Cancel,
    /// Enemies in earshot turn to face him.
    Noise,
    /// He may move again. A hero regains one thing in a turn.
    RegainMove,
    /// He may fire again.
    RegainFire,
    /// He begins a prowl, at no cost.
    Hide,
    /// He regains 1 health.
    Heal,
}

impl Charm {
    /// The message that is its name. That with `-help` after it says what it does.
    pub fn key(&self) -> String {
        format!("{}-{}", if self.banner { "banner" } else { "charm" }, self.name)
    }
}

impl Kind {
    /// Wearing one twice is the same as wearing it once.
    pub(in crate::rules) fn wear(&mut self, charm: &Charm) {
        if self.charms.iter().any(|worn| worn.name == charm.name) {
            return;
        }
        self.charms.push(charm.clone());
        let movements = self.forms.iter_mut().map(|form| &mut form.movement);
        match charm.rule {
            Rule::When(..) => {}
            Rule::Trait(quality) => self.traits.push(quality),
            Rule::Jumps(length) => {
                for movement in movements.filter(|movement| !movement.jump.contains(&length)) {
                    movement.jump.push(length);
                }
            }
            Rule::WalksThrough => {
                for movement in movements {
                    movement.through_enemies = true;
                }
            }
        }
    }
}
