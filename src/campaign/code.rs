//! A mission as a line of text that fits in a chat message.
//!
//! After its prefix it is Base64 of a CRC-32 and a raw DEFLATE stream. That holds the mission as compact RON, a line
//! break, and the commands of a win.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use flate2::{Compress, Compression, Crc, FlushCompress};

use super::{BattleId, Content, Mission, MissionFile};
use crate::files::{AssetFiles, Document, FileError, ron_options};
use crate::locale::{Locale, Phrase};
use crate::rules::{Act, Battle, Setup};

const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));
/// The number is the format's.
const PREFIX: &str = "tally1:";
/// Of a code, without its spaces.
pub const MAX_CHARACTERS: usize = 50_000;
const MAX_UNPACKED: u64 = 512 << 10;
/// The stream is packed as if this had come just before it. Any change to it needs a new prefix.
const DICTIONARY: &str = concat!(
    r#"summary:"",teaches:landscape:Marsh,landscape:Pass,withheld:[Jump,Dash,Switch,Form,Prowl,Tally],story:(before:[("elder","")],after:[("","")]),"#,
    r#"Unhurt,KeepHouses,Spare,WinBy(Without(Fell(Drown(Crossfire(Seize(Burst(Burn(goal:Escape,goal:Deliver,goal:Rout,goal:Fell('K'),goal:Seize('K'),"#,
    r#"prompts:[(when:[Turn(1),Safe,Commanding,Not(Is('H',Moved)),Not(Is('M',Struck)),Is('a',Fallen),Prowling),Holding("InForm("Is('c',At("d4"))],text:Tr(""),at:"c3"),"#,
    r#""ferryman""dancer""gunner""shieldbearer""firebrand""rider""sapper""hound""hookman""catapult""drummer""magistrate""puppeteer""usurper",health:"#,
    r#"(name:"",battle:(landscape:River,map:[". . . . . . . .",": : : : : :","| ~ ~ ~ ^ # ; ; = = "],units:[(mark:'H',kind:"hunter"),(mark:'M',kind:"monk"),"#,
    r#"(mark:'K',kind:"captain",opening:Face(West)),(mark:'a',kind:"spearman",under:'K',opening:Fire(North)),(mark:'b',kind:"crossbowman",under:'K',"#,
    r#"opening:Fire(South)),arrives:2)],goal:Hold,turns:3,houses_to_spare:0,challenges:["#,
    "]))\n",
    r#"[ChangeForm(actor:0),Prowl(actor:0),Dash(actor:0,direction:East),Jump(actor:1,to:"b2"),SwitchWeapon(actor:1),Walk(actor:0,to:"c4"),Fire(actor:1,direction:West),EndTurn,"#,
);

/// Why a text is not a code that can be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    /// It lacks the prefix.
    #[error("this is not a mission's code, which begins with \"{PREFIX}\"; copy it from its start")]
    NotACode,
    /// It has the prefix of a later format.
    #[error("this code is from a newer version of the game; update to open it")]
    Newer,
    /// Its checksum does not hold, or it cannot be unpacked.
    #[error("this code is cut short or altered; copy the whole of it again")]
    Damaged,
    /// It is past a limit, packed or unpacked.
    #[error("this code is too large: one has at most {MAX_CHARACTERS} characters, and holds at most 512 KiB")]
    TooLarge,
}

/// Whether a text that names no file was surely meant as a code, whole or not.
pub fn is_meant_as_one(text: &str) -> bool {
    let text = without_spaces(text);
    text.split_once(':').is_some_and(|(head, _)| head.contains("tally"))
        || (text.len() > 60 && text.chars().all(is_base64))
}

fn is_base64(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "+/".contains(letter)
}

/// Chat programs add soft hyphens and other invisible marks, and people add quotes.
fn without_spaces(text: &str) -> String {
    text.chars().filter(|&letter| !letter.is_whitespace() && !"\u{AD}\u{200B}\u{FEFF}`\"".contains(letter)).collect()
}

/// What a code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    /// The mission.
    pub file: MissionFile,
    /// A line that is said to win it, or nothing. [`wins`] says whether it does.
    pub proof: Vec<Act>,
}

/// Whether these commands, from its start, win a battle.
pub fn wins(setup: &std::sync::Arc<Setup>, line: &[Act]) -> bool {
    let mut battle = Battle::new(setup.clone());
    line.iter().all(|&act| battle.perform(act).is_ok()) && battle.situation().seals().is_won()
}

impl Shared {
    /// A mod's messages are written out, as whoever is sent it has only the game's.
    pub fn new(mut file: MissionFile, proof: Vec<Act>, locale: &Locale) -> Self {
        let own = Locale::load(&AssetFiles::default());
        let speeches = file.story.iter_mut().flat_map(|scene| scene.before.iter_mut().chain(&mut scene.after));
        let prompts = file.prompts.iter_mut().map(|prompt| &mut prompt.text);
        for phrase in
            [&mut file.name].into_iter().chain(&mut file.summary).chain(prompts).chain(speeches.map(|it| &mut it.1))
        {
            if matches!(phrase, Phrase::Tr(key) if !own.has(key)) {
                *phrase = Phrase::Literal(locale.phrase(phrase));
            }
        }
        for row in &mut file.battle.map {
            *row = row.split_whitespace().collect::<Vec<_>>().join(" ");
        }
        Self { file, proof }
    }

    /// It fails only for a mission that no code can hold.
    pub fn to_code(&self) -> Result<String, CodeError> {
        let mission = ron_options().to_string(&self.file).map_err(|_| CodeError::Damaged)?;
        let text = format!("{mission}\n{}", ron::to_string(&self.proof).map_err(|_| CodeError::Damaged)?);
        let mut packer = Compress::new(Compression::best(), false);
        let mut packed = Vec::with_capacity(DICTIONARY.len() + 2 * text.len() + 256);
        packer.compress_vec(DICTIONARY.as_bytes(), &mut packed, FlushCompress::Sync).map_err(|_| CodeError::Damaged)?;
        packed.clear();
        packed.extend(checksum(text.as_bytes()).to_le_bytes());
        packer.compress_vec(text.as_bytes(), &mut packed, FlushCompress::Finish).map_err(|_| CodeError::Damaged)?;
        let code = format!("{PREFIX}{}", BASE64.encode(packed));
        if code.len() > MAX_CHARACTERS || text.len() as u64 > MAX_UNPACKED {
            Err(CodeError::TooLarge)
        } else {
            Ok(code)
        }
    }

    /// Spaces and line breaks anywhere in it do no harm, and nor do a chat's words before and after it.
    pub fn read(text: &str) -> Result<Self, CodeError> {
        let text = without_spaces(text);
        let is_later_format = |rest: &str| rest.split_once(':').is_some_and(|(format, _)| format.parse::<u8>().is_ok());
        let body = match text.split_once(PREFIX) {
            Some(_) if text.len() > MAX_CHARACTERS => return Err(CodeError::TooLarge),
            Some((_, body)) => body.split(|letter| !is_base64(letter)).next().unwrap_or_default(),
            None if text.split("tally").skip(1).any(is_later_format) => return Err(CodeError::Newer),
            None => return Err(CodeError::NotACode),
        };
        // The stream marks its own end, so letters after it are only so many spare bits.
        let body = &body[..body.len() - usize::from(body.len() % 4 == 1)];
        let bytes = BASE64.decode(body).map_err(|_| CodeError::Damaged)?;
        let (sum, packed) = bytes.split_first_chunk().ok_or(CodeError::Damaged)?;
        let text = unpack(packed)?;
        let (mission, proof) = text
            .split_once('\n')
            .filter(|_| checksum(text.as_bytes()) == u32::from_le_bytes(*sum))
            .ok_or(CodeError::Damaged)?;
        // The checksum holds, so what cannot be read was written by a game that knows more.
        let file = ron_options().from_str(mission).map_err(|_| CodeError::Newer)?;
        Ok(Self { file, proof: ron::from_str(proof).map_err(|_| CodeError::Newer)? })
    }

    /// Ready to play. Its hints start from its proof, if that really wins.
    pub fn mission(&self, content: &Content) -> Result<Mission, FileError> {
        let text = self.file.to_ron().map_err(|cause| FileError::of_file("the code".as_ref(), cause))?;
        let mut mission =
            content.parse(BattleId::Shared(checksum(text.as_bytes())), &Document::new("the code", text))?;
        if wins(&mission.setup, &self.proof) {
            mission.line.clone_from(&self.proof);
        }
        Ok(mission)
    }
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum()
}

/// The library's own Rust backend takes no dictionary, so that is put first as a block that is merely stored.
fn unpack(packed: &[u8]) -> Result<String, CodeError> {
    let length = DICTIONARY.len() as u16;
    let stream = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), DICTIONARY.as_bytes(), packed].concat();
    let limit = u64::from(length) + MAX_UNPACKED;
    let mut bytes = Vec::new();
    let read = flate2::read::DeflateDecoder::new(&stream[..]).take(limit + 1).read_to_end(&mut bytes);
    if read.map_err(|_| CodeError::Damaged)? as u64 > limit {
        return Err(CodeError::TooLarge);
    }
    String::from_utf8(bytes.split_off(DICTIONARY.len().min(bytes.len()))).map_err(|_| CodeError::Damaged)
}
