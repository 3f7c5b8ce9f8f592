//! Charms going off.

use super::Recorder;
use super::impacts::Impact;
use super::pushes::PushAttempt;
use crate::rules::{
    Cause, Change, Command, Direction, Effect, Fate, Health, PieceId, Presence, Rank, Reach, Role, Rule, Side,
    Situation, Stance, Trait, Trigger, Whom,
};

/// What must be known from before a hero's command, to tell afterwards what it did.
pub(super) struct Before {
    met: Vec<PieceId>,
    toll: [usize; 3],
}

/// In the order of the counts of [`toll`].
const CONSEQUENCES: [Trigger; 3] = [Trigger::Seizes, Trigger::Drowns, Trigger::Fells];

fn toll(situation: Situation) -> [usize; 3] {
    let enemies = || situation.enemies().map(|id| &situation.position[id]);
    [
        enemies().filter(|piece| piece.rank == Rank::Stripped).count(),
        enemies().filter(|piece| piece.presence == Presence::Fallen(Fate::Drowned)).count(),
        enemies().filter(|piece| piece.has_fallen()).count(),
    ]
}

impl Before {
    /// `None` for one who wears no charm.
    pub fn of(situation: Situation, actor: PieceId, command: Command) -> Option<Self> {
        if situation.kind(actor).charms.is_empty() {
            return None;
        }
        let from = situation.position[actor].tile;
        let tiles = match command {
            Command::Jump { to } => {
                situation.setup.ground.ray(from, from.toward(to)?).take_while(|&it| it != to).collect()
            }
            Command::Dash { direction } => vec![situation.dash_end(actor, direction).next(direction)],
            Command::Fire { direction } => {
                let reach = situation.weapon_in_hand(actor)?.1.reach;
                let is_parried = |tile| reach.can_be_parried() && situation.parrier_at(tile, direction).is_some();
                situation
                    .strike(actor, reach, from, direction)
                    .struck
                    .into_iter()
                    .filter(|&tile| !is_parried(tile))
                    .collect()
            }
            _ => Vec::new(),
        };
        Some(Self {
            met: tiles.into_iter().filter_map(|tile| situation.occupant(tile)).collect(),
            toll: toll(situation),
        })
    }
}

impl Recorder<'_> {
    pub(super) fn work_charms(&mut self, hero: PieceId, command: Command, before: Before) {
        let trigger = match command {
            Command::Walk { .. } => Trigger::Walks,
            Command::Jump { .. } => Trigger::Jumps,
            Command::Dash { .. } => Trigger::Dashes,
            Command::Fire { .. } => Trigger::Fires,
            Command::Prowl if self.piece(hero).stance == Stance::Prowling => Trigger::Prowls,
            Command::Prowl | Command::SwitchWeapon | Command::ChangeForm | Command::EndTurn => return,
        };
        self.set_off(hero, trigger, &before.met);
        for (index, trigger) in CONSEQUENCES.into_iter().enumerate() {
            if toll(self.situation())[index] > before.toll[index] {
                self.set_off(hero, trigger, &before.met);
            }
        }
    }

    /// Each of a piece's charms that has this trigger, in turn.
    pub(super) fn set_off(&mut self, actor: PieceId, trigger: Trigger, met: &[PieceId]) {
        for index in 0..u8::try_from(self.situation().kind(actor).charms.len()).unwrap_or(u8::MAX) {
            let situation = self.situation();
            let Rule::When(when, whom, effect) = situation.kind(actor).charms[usize::from(index)].rule else {
                continue;
            };
            if when != trigger || !self.piece(actor).is_standing() {
                continue;
            }
            let mut affected = reached(situation, actor, whom, met);
            affected.retain(|&id| can_affect(situation, effect, id));
            if affected.is_empty() || !self.may_react() {
                continue;
            }
            self.beat(Cause::Charm { actor, index });
            for id in affected {
                self.affect(actor, effect, id);
            }
        }
    }

    /// Shows that a hero has a trait to thank, if it is a charm's.
    pub(super) fn credit(&mut self, actor: PieceId, quality: Trait) {
        let mut charms = (0..=u8::MAX).zip(&self.situation().kind(actor).charms);
        if let Some((index, _)) = charms.find(|(_, charm)| charm.rule == Rule::Trait(quality)) {
            self.beat(Cause::Charm { actor, index });
        }
    }

    fn affect(&mut self, wearer: PieceId, effect: Effect, id: PieceId) {
        let piece = self.piece(id);
        match effect {
            _ if !piece.is_standing() => {}
            Effect::Push(push) => {
                let attempts = PushAttempt::of_weapon(push, self.piece(wearer).tile, piece.tile);
                self.resolve(Fate::Slain(wearer), Impact { attempts, ..Impact::default() });
            }
            Effect::Ignite => self.ignite(piece.tile),
            Effect::Cancel => self.set_order(id, None),
            Effect::Noise => self.make_noise(piece.tile),
            Effect::RegainMove | Effect::RegainFire => self.spend(id, |spent| {
                spent.moved &= effect != Effect::RegainMove;
                spent.struck &= effect != Effect::RegainFire;
                spent.regained = true;
            }),
            Effect::Hide => {
                self.set_stance(id, Stance::Prowling);
                self.set_off(id, Trigger::Prowls, &[]);
            }
            Effect::Heal => self.record(Change::Health(id, piece.health, Health(piece.health.0 + 1))),
        }
    }
}

fn reached(situation: Situation, wearer: PieceId, whom: Whom, met: &[PieceId]) -> Vec<PieceId> {
    let piece = &situation.position[wearer];
    let tiles = match whom {
        Whom::Wearer => return vec![wearer],
        Whom::Met => {
            met.iter().map(|&id| &situation.position[id]).filter(|it| it.is_standing()).map(|it| it.tile).collect()
        }
        Whom::Neighbours => Direction::ALL.map(|side| piece.tile.next(side)).into(),
        Whom::Ahead => situation.strike(wearer, Reach::Line, piece.tile, piece.facing).struck,
        Whom::Behind => situation.strike(wearer, Reach::Line, piece.tile, piece.facing.opposite()).struck,
    };
    tiles
        .into_iter()
        .filter_map(|tile| situation.movable_at(tile))
        .filter(|&id| situation.role(id) != Role::Hero)
        .collect()
}

/// Whether there is anything for an effect to do.
fn can_affect(situation: Situation, effect: Effect, id: PieceId) -> bool {
    let piece = &situation.position[id];
    match effect {
        Effect::Push(push) => push.moves() || situation.side(id) == Some(Side::Army),
        Effect::Ignite => situation.terrain(piece.tile).is_some_and(|terrain| terrain.can_burn()),
        Effect::Cancel => piece.order.is_some(),
        Effect::Noise => situation.units(Side::Army).any(|enemy| situation.is_in_earshot(enemy, piece.tile)),
        Effect::RegainMove => piece.spent.moved && !piece.spent.regained,
        Effect::RegainFire => piece.spent.struck && !piece.spent.regained,
        Effect::Hide => situation.role(id) == Role::Hero && piece.stance == Stance::Open,
        Effect::Heal => piece.health < situation.kind(id).health,
    }
}
