//! A teaching prompt. Which one shows depends on the position alone, so Undo brings back the right one.

use serde::{Deserialize, Serialize};

use crate::files::{ValueError, ValuePath, unknown_name};
use crate::locale::Phrase;
use crate::rules::{Marks, Outcome, PieceId, Setup, Side, Situation, Stance, Tile, Turn};

/// `P` names a unit: by its mark in the file, by its id once loaded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "P: Deserialize<'de>"))]
pub struct Prompt<P = PieceId> {
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    when: Vec<Condition<P>>,
    /// What the player is told.
    pub text: Phrase,
    /// A tile to point at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Tile>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Condition<P> {
    Turn(Turn),
    /// Ending the turn now would not lose.
    Safe,
    /// Some seized soldier is under the player's command.
    Commanding,
    Is(P, State),
    Not(Box<Self>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum State {
    At(Tile),
    Moved,
    Struck,
    Prowling,
    Fallen,
    Holding(String),
    InForm(String),
}

impl Prompt {
    /// The first prompt whose conditions all hold.
    pub fn current<'a>(prompts: &'a [Self], situation: Situation) -> Option<&'a Self> {
        if situation.position.outcome().is_some() {
            return None;
        }
        prompts.iter().find(|prompt| prompt.when.iter().all(|condition| condition.holds(situation)))
    }
}

impl Prompt<char> {
    pub(super) fn link(self, marks: &Marks, setup: &Setup, path: &ValuePath) -> Result<Prompt, ValueError> {
        if self.at.is_some_and(|tile| !setup.ground.contains(tile)) {
            return Err(path.field("at").error("this tile is off the board"));
        }
        let link = |(index, condition): (usize, Condition<char>)| {
            condition.link(marks, setup, &path.field("when").item(index))
        };
        Ok(Prompt {
            when: self.when.into_iter().enumerate().map(link).collect::<Result<_, _>>()?,
            text: self.text,
            at: self.at,
        })
    }
}

impl Condition<char> {
    fn link(self, marks: &Marks, setup: &Setup, path: &ValuePath) -> Result<Condition<PieceId>, ValueError> {
        Ok(match self {
            Self::Turn(turn) => Condition::Turn(turn),
            Self::Safe => Condition::Safe,
            Self::Commanding => Condition::Commanding,
            Self::Not(inner) => Condition::Not(Box::new(inner.link(marks, setup, path)?)),
            Self::Is(mark, state) => {
                let id = marks.find(mark, path)?;
                let forms = setup.situation(&setup.start).kind(id).forms.iter();
                let (what, name, known): (_, _, Vec<&str>) = match &state {
                    State::InForm(name) => ("form", name, forms.map(|form| &*form.name).collect()),
                    State::Holding(name) => {
                        let weapons = forms.flat_map(|form| &form.weapons);
                        ("weapon", name, weapons.map(|&id| &*setup.definitions[id].name).collect())
                    }
                    _ => return Ok(Condition::Is(id, state)),
                };
                if !known.contains(&name.as_str()) {
                    return Err(path.error(unknown_name(what, name, known)));
                }
                Condition::Is(id, state)
            }
        })
    }
}

impl Condition<PieceId> {
    fn holds(&self, situation: Situation) -> bool {
        match self {
            Self::Turn(turn) => situation.position.turn() == *turn,
            Self::Safe => {
                situation.forecast().is_some_and(|forecast| !matches!(forecast.outcome, Some(Outcome::Defeat(_))))
            }
            Self::Commanding => situation.units(Side::Guild).any(|id| situation.role(id).is_enemy()),
            Self::Not(inner) => !inner.holds(situation),
            &Self::Is(id, ref state) => {
                let piece = &situation.position[id];
                match state {
                    State::At(tile) => piece.is_standing() && piece.tile == *tile,
                    State::Moved => piece.spent.moved,
                    State::Struck => piece.spent.struck,
                    State::Prowling => piece.stance == Stance::Prowling,
                    State::Fallen => piece.has_fallen(),
                    State::Holding(name) => {
                        situation.weapon_in_hand(id).is_some_and(|(_, weapon)| weapon.name == *name)
                    }
                    State::InForm(name) => situation.form(id).name == *name,
                }
            }
        }
    }
}
