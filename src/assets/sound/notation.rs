//! Numbered notation: `1 2 3 5 6` are the pentatonic scale, and each token lasts one step.

use super::instruments::Ornaments;

/// Semitones above the key for each degree, and down from it to the degree below.
const SCALE: [(char, i16, u8); 6] = [('1', 0, 3), ('2', 2, 2), ('3', 4, 2), ('5', 7, 3), ('6', 9, 2), ('x', 0, 2)];

/// In semitones, with middle C at 60.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pitch(pub i16);

impl Pitch {
    /// Such as `D4` or `Eb3`.
    pub fn named(name: &str) -> Result<Self, NotationError> {
        let parse = || {
            let (letter, rest) = name.split_at_checked(1)?;
            let natural = "C D EF G A B".find(letter).filter(|_| letter != " ")? as i16;
            let accidental = i16::from(rest.starts_with('#')) - i16::from(rest.starts_with('b'));
            let octave: i16 =
                rest.get(accidental.unsigned_abs().into()..)?.parse().ok().filter(|octave| (0..=8).contains(octave))?;
            Some(Self(12 * (octave + 1) + natural + accidental))
        };
        parse().ok_or(NotationError::Key)
    }

    pub fn hertz(self) -> f32 {
        440.0 * (f32::from(self.0 - 69) / 12.0).exp2()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// In steps.
    pub start: u32,
    pub length: u32,
    /// Above the key.
    pub semitones: i16,
    pub level: f32,
    pub ornaments: Ornaments,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("a key is a letter, an optional # or b, and an octave, such as \"D4\"")]
    Key,
    #[error("\"{0}\" is not a note; write 1, 2, 3, 5, 6 or x, with ' or , for the octave")]
    Token(String),
    #[error("bar {bar} has {steps} steps, not {wanted}")]
    Bar { bar: u32, steps: u32, wanted: u32 },
}

/// The notes, and how many steps they take. Bars are counted if `bar` is given.
pub fn read(text: &str, bar: Option<u32>) -> Result<(Vec<Note>, u32), NotationError> {
    let mut notes = Vec::<Note>::new();
    let mut step = 0;
    let mut bars = 0;
    for token in text.split_whitespace().chain(["|"]) {
        match (token, bar) {
            ("|", Some(wanted)) if step > bars * wanted => {
                let steps = step - bars * wanted;
                bars += 1;
                if steps != wanted {
                    return Err(NotationError::Bar { bar: bars, steps, wanted });
                }
            }
            ("|", _) | (".", _) => {}
            ("-", _) => {
                for note in notes.iter_mut().rev().take_while(|note| note.start + note.length == step) {
                    note.length += 1;
                }
            }
            _ => {
                let unknown = || NotationError::Token(token.chars().take(20).collect());
                notes.extend(chord(token, step).ok_or_else(unknown)?);
            }
        }
        if token != "|" {
            step += 1;
        }
    }
    Ok((notes, step))
}

fn chord(token: &str, start: u32) -> Option<Vec<Note>> {
    let pitches = token.trim_end_matches(['!', '?', '~', '/', '*']);
    let has = |mark| token[pitches.len()..].contains(mark);
    let note = |pitch: &str| {
        let mut signs = pitch.chars();
        let degree = signs.next()?;
        let &(_, semitones, gap) = SCALE.iter().find(|(name, ..)| *name == degree).filter(|_| pitch.len() <= 4)?;
        let shift = |sign| match sign {
            '\'' => Some(12_i16),
            ',' => Some(-12),
            _ => None,
        };
        let octaves: i16 = signs.map(shift).sum::<Option<_>>()?;
        let ornaments = Ornaments { slide: if has('/') { gap } else { 0 }, vibrato: has('~'), tremolo: has('*') };
        let level = if has('!') {
            1.35
        } else if has('?') {
            0.6
        } else {
            1.0
        };
        Some(Note { start, length: 1, semitones: semitones + octaves, level, ornaments })
    };
    pitches.split('+').map(note).collect()
}
