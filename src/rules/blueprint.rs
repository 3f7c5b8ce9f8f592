//! A battle as an author writes it, and the checks that turn it into a [`Setup`].

use serde::{Deserialize, Serialize};

use super::execute::Recorder;
use super::map::{Map, PROPS};
use super::planning::Plan;
use super::{
    Army, Challenge, Definitions, Direction, Goal, Health, KindId, Kit, Landscape, Piece, PieceId, Position, Post,
    Presence, Rank, Role, Setup, Spent, Stance, Terrain, Tile, Trait, Turn, Verbs, tree,
};
use crate::files::{ValueError, ValuePath, unknown_name};

/// The `battle` of a mission's file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blueprint {
    /// What it looks like.
    #[serde(default)]
    pub landscape: Landscape,
    /// A string for each row, with spaces between tiles.
    pub map: Vec<String>,
    /// Enemies plan, and so fire, in this order.
    pub units: Vec<Unit>,
    /// What wins it.
    pub goal: Goal<char>,
    /// Its last turn.
    pub turns: Turn,
    /// How many houses may fall without losing it.
    #[serde(default)]
    pub houses_to_spare: u8,
    /// What its second and third seals are for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub challenges: Vec<Challenge>,
    /// What cannot be used in it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub withheld: Verbs,
}

/// A hero or an enemy in a [`Blueprint`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unit {
    /// Its letter on the map.
    pub mark: char,
    /// The name of its kind.
    pub kind: String,
    /// If it starts wounded.
    #[serde(skip_serializing_if = "is_default")]
    pub health: Option<Health>,
    /// The mark of his officer.
    #[serde(skip_serializing_if = "is_default")]
    pub under: Option<char>,
    /// Whom he serves, unless he is under an officer: then it is his officer's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub army: Army,
    /// The turn on which he comes as a reinforcement.
    #[serde(skip_serializing_if = "is_default")]
    pub arrives: Option<Turn>,
    /// What he does before the first turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub opening: Opening,
}

impl Unit {
    /// At full health, under no one, and there from the start.
    pub fn new(mark: char, kind: &str) -> Self {
        Self {
            mark,
            kind: kind.to_owned(),
            health: None,
            under: None,
            army: Army::Red,
            arrives: None,
            opening: Opening::Plan,
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What an enemy does before the player's first turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opening {
    /// Walks and aims as on any other turn.
    #[default]
    Plan,
    /// Stays, with an order to fire this way.
    Fire(Direction),
    /// Stays, with no order.
    Face(Direction),
    /// Is a sentry, asleep.
    Sleep(Direction),
    /// Is a sentry, wary.
    Watch(Direction),
}

/// The letters of a blueprint's units, which are also the first pieces of its position.
#[derive(Clone, Debug)]
pub struct Marks(Vec<char>);

impl Marks {
    /// The piece with that letter, or else an error placed at `path`.
    pub fn find(&self, mark: char, path: &ValuePath) -> Result<PieceId, ValueError> {
        let index = self.0.iter().position(|&known| known == mark);
        index.map(|index| PieceId(index as u8)).ok_or_else(|| path.error(format!("no unit has the mark '{mark}'")))
    }
}

fn field(name: &str) -> ValuePath {
    ValuePath::default().field(name)
}

impl Blueprint {
    /// For whatever else in a mission names a unit by its letter.
    pub fn marks(&self) -> Marks {
        Marks(self.units.iter().map(|unit| unit.mark).collect())
    }

    /// Checks it, places its pieces and makes the army's opening moves. An error names the field at fault.
    pub fn build(&self, definitions: &Definitions) -> Result<Setup, ValueError> {
        let map = Map::parse(&self.map, &field("map"))?;
        if map.marks.len().max(self.units.len()) > Position::MAX_PIECES {
            return Err(field("map").error(format!("a battle has at most {} pieces", Position::MAX_PIECES)));
        }
        let units = (0..self.units.len()).map(|index| self.unit(index, &map, definitions));
        let mut pieces: Vec<Piece> = units.collect::<Result<_, _>>()?;
        pieces.extend(self.props(&map, definitions)?);
        self.check_tiles(&pieces)?;
        self.check_chain(&pieces)?;
        enlist_troops(&mut pieces)?;

        let mut setup = Setup {
            definitions: definitions.clone(),
            goal: self.goal(&pieces, &map, definitions)?,
            ground: map.ground,
            landscape: self.landscape.clone(),
            turns: self.turns,
            houses_to_spare: self.houses_to_spare,
            challenges: self.challenges.clone(),
            withheld: self.withheld,
            start: Position::opening(pieces, map.burning.into_iter()),
        };
        setup.validate()?;
        if setup.situation(&setup.start).all(Role::Hero).next().is_none() {
            return Err(field("units").error("a battle needs a hero"));
        }
        setup.start = self.after_openings(&setup);
        Ok(setup)
    }

    fn unit(&self, index: usize, map: &Map, definitions: &Definitions) -> Result<Piece, ValueError> {
        let unit = &self.units[index];
        let path = field("units").item(index);
        let units = || definitions.kinds().filter(|(_, kind)| kind.role.is_unit());
        let (kind_id, kind) = units().find(|(_, kind)| kind.name == unit.kind).ok_or_else(|| {
            path.field("kind").error(unknown_name("unit", &unit.kind, units().map(|(_, kind)| &*kind.name)))
        })?;

        if !unit.mark.is_ascii_alphabetic() || self.units[..index].iter().any(|other| other.mark == unit.mark) {
            return Err(path.field("mark").error("each unit needs a letter of its own"));
        }
        let tiles: Vec<Tile> = map.marks.iter().filter(|(mark, _)| *mark == unit.mark).map(|&(_, tile)| tile).collect();
        let [tile] = tiles[..] else {
            let cause = format!("'{}' must be on the map once, not {} times", unit.mark, tiles.len());
            return Err(path.field("mark").error(cause));
        };
        if map.ground.at(tile) == Some(Terrain::Water) && !kind.traits.contains(&Trait::Swims) {
            let cause = format!("{tile}: '{}' cannot stand on Water", unit.mark);
            return Err(field("map").item(tile.row as usize).error(cause));
        }
        let health = unit.health.unwrap_or(kind.health);
        if !(Health(1)..=kind.health).contains(&health) {
            return Err(path.field("health").error(format!("a {} has 1 to {} health", kind.name, kind.health.0)));
        }
        let has_enemy_fields =
            unit.under.is_some() || unit.army != Army::Red || unit.arrives.is_some() || unit.opening != Opening::Plan;
        if kind.role == Role::Hero && has_enemy_fields {
            return Err(path.error("only an enemy takes `under`, `army`, `arrives` or `opening`"));
        }
        if unit.arrives.is_some_and(|turn| turn <= Turn::FIRST || turn > self.turns) {
            return Err(path.field("arrives").error("a reinforcement arrives between turn 2 and the last turn"));
        }
        let superior = unit.under.map(|mark| self.marks().find(mark, &path.field("under"))).transpose()?;
        let fresh = fresh_piece(definitions, kind_id, tile);
        let (stance, facing) = match unit.opening {
            Opening::Sleep(facing) => (Stance::Asleep, facing),
            Opening::Watch(facing) => (Stance::Wary, facing),
            _ if kind.traits.contains(&Trait::Bell) => {
                return Err(path.error("one with a bell is a sentry: give him the opening `Sleep` or `Watch`"));
            }
            Opening::Plan | Opening::Fire(_) | Opening::Face(_) => (fresh.stance, fresh.facing),
        };
        Ok(Piece {
            health,
            stance,
            facing,
            army: unit.army,
            presence: unit.arrives.map_or(Presence::Standing, Presence::Expected),
            post: Post::under(superior),
            ..fresh
        })
    }

    fn props(&self, map: &Map, definitions: &Definitions) -> Result<Vec<Piece>, ValueError> {
        let unlisted = map.marks.iter().filter(|(mark, _)| self.units.iter().all(|unit| unit.mark != *mark));
        let prop = |&(mark, tile): &(char, Tile)| {
            let error = |cause: String| field("map").item(tile.row as usize).error(format!("{tile}: {cause}"));
            let &(_, role) = PROPS
                .iter()
                .find(|(glyph, _)| *glyph == mark)
                .ok_or_else(|| error(format!("no unit has the mark '{mark}'")))?;
            let kind = definitions.kinds().find(|(_, kind)| kind.role == role);
            kind.map(|(id, _)| fresh_piece(definitions, id, tile))
                .ok_or_else(|| error(format!("no {role:?} is defined")))
        };
        unlisted.map(prop).collect()
    }

    fn check_tiles(&self, pieces: &[Piece]) -> Result<(), ValueError> {
        let tiles: Vec<Tile> = pieces.iter().filter(|piece| piece.is_standing()).map(|piece| piece.tile).collect();
        match tiles.iter().enumerate().find(|&(index, tile)| tiles[..index].contains(tile)) {
            Some((_, tile)) => {
                Err(field("map").item(tile.row as usize).error(format!("{tile}: two things start on this tile")))
            }
            None => Ok(()),
        }
    }

    fn check_chain(&self, pieces: &[Piece]) -> Result<(), ValueError> {
        let above = |piece: &Piece| piece.post.superior.map(|id| &pieces[usize::from(id.0)]);
        let due = |piece: &Piece| if let Presence::Expected(turn) = piece.presence { turn } else { Turn::FIRST };
        for (index, piece) in pieces.iter().enumerate() {
            let Some(superior) = above(piece) else { continue };
            let under = field("units").item(index).field("under");
            let chain = std::iter::successors(Some(superior), |piece| above(piece));
            if chain.take(pieces.len()).any(|it| std::ptr::eq(it, piece)) {
                return Err(under.error("this puts the unit under himself"));
            } else if superior.rank != Rank::Officer {
                return Err(under.error("only an officer can have others under him"));
            } else if due(superior) > due(piece) {
                return Err(under.error("an officer cannot arrive after those under him"));
            }
        }
        Ok(())
    }

    fn goal(&self, pieces: &[Piece], map: &Map, definitions: &Definitions) -> Result<Goal, ValueError> {
        let path = field("goal");
        let find = |mark| self.marks().find(mark, &path);
        let is_present =
            |army| pieces.iter().any(|piece| piece.army == army && definitions[piece.kind].role.is_enemy());
        match self.goal {
            Goal::Hold => Ok(Goal::Hold),
            Goal::Rout => Ok(Goal::Rout),
            Goal::Fell(mark) => find(mark).map(Goal::Fell),
            Goal::Seize(mark) => match find(mark)? {
                id if pieces[usize::from(id.0)].rank == Rank::Officer => Ok(Goal::Seize(id)),
                _ => Err(path.error("only an officer has a tally to seize")),
            },
            Goal::Escape | Goal::Deliver if map.ground.tiles().all(|(_, terrain)| terrain != Terrain::Exit) => {
                Err(path.error("there is no exit (>) on the map to leave by"))
            }
            Goal::Escape => Ok(Goal::Escape),
            Goal::Deliver if map.marks.iter().any(|&(mark, _)| PROPS.contains(&(mark, Role::Cart))) => {
                Ok(Goal::Deliver)
            }
            Goal::Deliver => Err(path.error("there is no cart (&) on the map to deliver")),
            Goal::Truce if Army::ALL.into_iter().all(is_present) => Ok(Goal::Truce),
            Goal::Truce => Err(path.error("a truce needs two armies: give some enemy `army: White`")),
        }
    }

    /// The army's first moves are made by the rules, but are not part of the history.
    fn after_openings(&self, setup: &Setup) -> Position {
        let mut position = setup.start.clone();
        let mut recorder = Recorder::new(setup, &mut position);
        for ((id, piece), unit) in setup.start.pieces().zip(&self.units) {
            if piece.is_standing() && recorder.situation().role(id).is_enemy() {
                let plan = match unit.opening {
                    Opening::Plan | Opening::Sleep(_) | Opening::Watch(_) => recorder.situation().plan(id),
                    Opening::Fire(facing) => Plan { tile: piece.tile, facing: Some(facing), fires: true },
                    Opening::Face(facing) => Plan { tile: piece.tile, facing: Some(facing), fires: false },
                };
                recorder.follow(id, plan);
            }
        }
        position
    }
}

/// Puts everyone in the army of the officer at the head of his chain.
fn enlist_troops(pieces: &mut [Piece]) -> Result<(), ValueError> {
    for index in 0..pieces.len() {
        let superiors = tree::superiors(index, |index| pieces[index].post.superior.map(|id| usize::from(id.0)));
        let army = pieces[superiors.last().unwrap_or(index)].army;
        if pieces[index].army == Army::White && army != Army::White {
            return Err(field("units").item(index).field("army").error("his officer is in the Red army"));
        }
        pieces[index].army = army;
    }
    Ok(())
}

fn fresh_piece(definitions: &Definitions, kind: KindId, tile: Tile) -> Piece {
    let role = definitions[kind].role;
    Piece {
        kind,
        tile,
        facing: if role.is_enemy() { Direction::West } else { Direction::East },
        health: definitions[kind].health,
        presence: Presence::Standing,
        rank: if role == Role::Officer { Rank::Officer } else { Rank::Common },
        post: Post::default(),
        army: Army::Red,
        order: None,
        kit: Kit::default(),
        stance: Stance::Open,
        spent: Spent::default(),
    }
}
