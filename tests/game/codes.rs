//! Missions as codes.

use proptest::prelude::*;
use tiger_tally::campaign::code::{CodeError, MAX_CHARACTERS, Shared, wins};
use tiger_tally::campaign::{MissionFile, Scene};
use tiger_tally::files::{AssetFiles, Document};
use tiger_tally::locale::{Locale, Phrase};
use tiger_tally::rules::{Blueprint, Challenge, Direction, Goal, Opening, Turn, Unit, Verb, Verbs};

use crate::command_line::{objects, run};
use crate::harness::{asset, content, folder, stored_commands};

fn shared(name: &str) -> Shared {
    let file = Document::new("", asset(&format!("missions/{name}.ron"))).parse().unwrap();
    Shared::new(file, stored_commands(name), &Locale::load(&AssetFiles::default()))
}

/// Any terrain, and up to a dozen units of any kind, on a board of 8 by 8.
fn random_battle(seed: u64) -> Blueprint {
    let mut random = fastrand::Rng::with_seed(seed);
    let definitions = content().definitions;
    let kinds = |is_enemy| {
        definitions
            .kinds()
            .map(|(_, kind)| kind)
            .filter(|it| it.role.is_unit() && it.role.is_enemy() == is_enemy)
            .collect::<Vec<_>>()
    };
    let mut cells: Vec<String> = (0..64)
        .map(|_| random.choice(". : > ~ ^ | ; = ↑ → ↓ ← # * ;!".split(' ').collect::<Vec<_>>()).unwrap().to_owned())
        .collect();
    let mut units = Vec::new();
    for (index, mark) in ('a'..='l').take(random.usize(2..=12)).enumerate() {
        let unit = Unit::new(mark, &random.choice(kinds(index > 0)).unwrap().name);
        let opening = if unit.kind == "watchman" { Opening::Sleep } else { Opening::Fire }(
            random.choice(Direction::ALL).unwrap(),
        );
        units.push(if index == 0 { unit } else { Unit { opening, arrives: random.bool().then_some(Turn(2)), ..unit } });
        cells[5 * index + random.usize(..5)] = mark.to_string();
    }
    Blueprint {
        landscape: Default::default(),
        map: cells.chunks(8).map(|row| row.join(" ")).collect(),
        units,
        goal: random.choice([Goal::Hold, Goal::Rout, Goal::Fell('b')]).unwrap(),
        turns: Turn(random.u8(2..7)),
        houses_to_spare: random.u8(..3),
        challenges: vec![Challenge::Drown(random.u8(1..3)), Challenge::Without(Verb::Form)],
        withheld: Verbs::default().with(random.choice(Verb::ALL).unwrap()),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: prop::test_runner::RngSeed::Fixed(16), ..ProptestConfig::default() })]

    #[test]
    fn a_random_mission_is_the_same_after_its_file_and_its_code(seed: u64, name in ".{0,24}", line in any::<String>(), every in 1..80_usize) {
        let file = MissionFile { name: Phrase::Literal(name), summary: None, teaches: None, battle: random_battle(seed), prompts: Vec::new(), story: None };
        let bare = Shared { file, proof: stored_commands("reed-ford") };
        prop_assert!(bare.to_code().unwrap().len() <= 1000, "{}", bare.to_code().unwrap().len());

        let story = Scene { before: vec![("elder".into(), Phrase::Literal(line + "\n\"{ $x }\\"))], after: Vec::new() };
        let told = Shared { file: MissionFile { story: Some(story), ..bare.file }, ..bare };
        prop_assert_eq!(&Document::new("", told.file.to_ron().unwrap()).parse::<MissionFile>().unwrap(), &told.file);
        let wrapped: String = told.to_code().unwrap().as_bytes().chunks(every).map(|part| format!(" {}\r\n", str::from_utf8(part).unwrap())).collect();
        prop_assert_eq!(&Shared::read(&wrapped).unwrap(), &told);
        prop_assert!(told.mission(&content()).is_ok());
    }
}

#[test]
fn each_of_the_games_missions_fits_in_a_chat_message_with_its_proof() {
    let content = content();
    for mission in content.missions() {
        let code = shared(&mission.id.to_string()).to_code().unwrap();
        let opened = Shared::read(&code).unwrap().mission(&content).unwrap();
        assert!(
            code.len() <= 1000 && opened.setup == mission.setup && wins(&opened.setup, &opened.line),
            "{}: {}",
            mission.id,
            code.len()
        );
    }
}

#[test]
fn a_cut_altered_or_oversized_code_is_refused_and_a_false_proof_is_not_believed() {
    let code = shared("reed-ford").to_code().unwrap();
    for end in "tally1:".len()..code.len() - 2 {
        assert_eq!(Shared::read(&code[..end]), Err(CodeError::Damaged), "{end}");
    }
    for words in ["a", "ok", "bye", "good luck!", "。"] {
        assert_eq!(Shared::read(&format!("try this:\r\n{code} {words}")), Ok(shared("reed-ford")));
    }
    assert_eq!(Shared::read(&code[3..]), Err(CodeError::NotACode));
    assert_eq!(Shared::read(&code.replacen('1', "2", 1)), Err(CodeError::Newer));
    assert_eq!(Shared::read(&(code + &"A".repeat(MAX_CHARACTERS))), Err(CodeError::TooLarge));
    let false_proof = Shared { proof: stored_commands("two-strings"), ..shared("reed-ford") };
    assert_eq!(false_proof.mission(&content()).unwrap().line, []);
}

#[test]
fn share_prints_a_code_that_solve_takes() {
    let here = folder(&[("a.ron", &asset("missions/two-strings.ron"))]);
    let (status, code, _) = run(&here, &["share", "a.ron"]);
    assert!(status == 0 && !Shared::read(&code).unwrap().proof.is_empty());
    assert_eq!(objects(&here, &["solve", &code, "--json"])[0]["won"], true);
    let (status, _, error) = run(&here, &["solve", &code[..100]]);
    assert!(status == 1 && error.contains("cut short"), "{error}");
}

/// People keep codes, so how one is packed must not drift.
#[test]
fn a_code_of_format_1_still_opens() {
    let mission = Shared::read(include_str!("fixtures/code-1.txt")).unwrap().mission(&content()).unwrap();
    assert!(wins(&mission.setup, &mission.line));
}
