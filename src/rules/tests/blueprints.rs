//! A faulty battle is refused at the place of its fault.

use super::*;
use crate::files::Document;

const SOUND: &str = r##"(
    map: [
        "H . C",
        "# . s",
    ],
    units: [
        (mark: 'H', kind: "hunter"),
        (mark: 'C', kind: "captain"),
        (mark: 's', kind: "spearman", under: 'C'),
    ],
    goal: Hold,
    turns: 3,
)"##;

#[test]
fn each_fault_is_named_and_placed() {
    for (from, to, expected) in [
        ("# . s", "# s", "4:9: this row has 2 tiles, but the first has 3"),
        ("# . s", "#s . .", "4:9: a2: two things start on this tile"),
        ("# . s", "# ? s", "4:9: b2: '?' means nothing here"),
        ("# . s", "# q s", "4:9: b2: no unit has the mark 'q'"),
        ("# . s", "# . ~s", "4:9: c2: 's' cannot stand on Water"),
        ("# . s", "# . .", "9:16: 's' must be on the map once, not 0 times"),
        ("\"spearman\"", "\"spearmen\"", "9:27: there is no unit \"spearmen\"; did you mean \"spearman\"?"),
        ("\"captain\"", "\"captain\", under: 'C'", "8:45: this puts the unit under himself"),
        ("under: 'C'", "under: 'H'", "9:46: only an officer can have others under him"),
        ("under: 'C'", "health: 7", "9:47: a spearman has 1 to 3 health"),
        ("\"hunter\"", "\"spearman\"", "6:12: a battle needs a hero"),
        ("Hold", "Seize('s')", "11:11: only an officer has a tally to seize"),
        ("Hold", "Escape", "11:11: there is no exit"),
        ("turns: 3", "turns: 0", "12:12: a battle lasts 1 to 30 turns"),
    ] {
        let file = Document::new("m.ron", SOUND.replace(from, to));
        let error = file.parse::<Blueprint>().unwrap().build(&definitions()).unwrap_err();
        let message = file.explain(error).to_string();
        assert!(message.starts_with(&format!("m.ron:{expected}")), "{message}");
    }
}
