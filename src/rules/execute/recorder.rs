//! Alters a position and writes down each alteration, so that the two cannot disagree.

use crate::rules::{
    Beat, Cause, Challenge, Change, Direction, Order, Piece, PieceId, Position, Post, Setup, Situation, Spent, Stance,
    Tile, Verb,
};

pub struct Recorder<'a> {
    setup: &'a Setup,
    position: &'a mut Position,
    /// `None` if only the position is wanted.
    beats: Option<Vec<Beat>>,
    /// How many more orders and charms may go off. A mod's could otherwise set one another off for ever.
    reactions_left: u8,
}

impl<'a> Recorder<'a> {
    pub fn new(setup: &'a Setup, position: &'a mut Position) -> Self {
        Self { setup, position, beats: Some(Vec::new()), reactions_left: u8::MAX }
    }

    pub fn quiet(setup: &'a Setup, position: &'a mut Position) -> Self {
        Self { setup, position, beats: None, reactions_left: u8::MAX }
    }

    /// Counts one order or charm, and says whether this step has room for it.
    pub fn may_react(&mut self) -> bool {
        self.reactions_left = self.reactions_left.saturating_sub(1);
        self.reactions_left > 0
    }

    pub fn finish(self) -> Vec<Beat> {
        self.beats.unwrap_or_default()
    }

    pub fn situation(&self) -> Situation<'_> {
        self.setup.situation(self.position)
    }

    pub fn piece(&self, id: PieceId) -> Piece {
        self.position[id]
    }

    /// Begins a beat, which the changes that follow belong to.
    pub fn beat(&mut self, cause: Cause) {
        if let Some(beats) = &mut self.beats {
            beats.push(Beat { cause, changes: Vec::new() });
        }
    }

    /// Inlined, it is compiled for the one kind of change that its caller makes.
    #[inline(always)]
    pub fn record(&mut self, change: Change) {
        if change.is_idle() {
            return;
        }
        self.position.alter(change);
        if let Some(beat) = self.beats.as_mut().and_then(|beats| beats.last_mut()) {
            beat.changes.push(change);
        }
    }

    pub fn place(&mut self, id: PieceId, tile: Tile) {
        self.record(Change::Tile(id, self.piece(id).tile, tile));
    }

    /// Turns a piece, and its order with it.
    pub fn turn(&mut self, id: PieceId, direction: Direction) {
        let piece = self.piece(id);
        self.record(Change::Facing(id, piece.facing, direction));
        if let Some(order) = piece.order {
            self.set_order(id, Some(Order { direction, ..order }));
        }
    }

    pub fn set_order(&mut self, id: PieceId, order: Option<Order>) {
        self.record(Change::Order(id, self.piece(id).order, order));
    }

    pub fn set_stance(&mut self, id: PieceId, stance: Stance) {
        self.record(Change::Stance(id, self.piece(id).stance, stance));
    }

    pub fn set_post(&mut self, id: PieceId, post: Post) {
        self.record(Change::Post(id, self.piece(id).post, post));
    }

    pub fn spend(&mut self, id: PieceId, spend: impl FnOnce(&mut Spent)) {
        let before = self.piece(id).spent;
        let mut after = before;
        spend(&mut after);
        self.record(Change::Spent(id, before, after));
    }

    pub fn refresh(&mut self, id: PieceId) {
        self.spend(id, |spent| *spent = Spent::default());
    }

    /// Only a verb that a challenge forbids is remembered, so that equal boards are equal positions.
    pub fn note_use(&mut self, verb: Verb) {
        if self.setup.challenges.contains(&Challenge::Without(verb)) {
            self.record(Change::Used(self.position.used(), self.position.used().with(verb)));
        }
    }
}
