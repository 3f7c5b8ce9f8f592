//! Characters that a word processor, a web page or an input method puts in place of those that a file needs.

/// What is wrong with a character, if it only looks like one that a file's syntax has.
pub fn describe_lookalike(character: char) -> Option<String> {
    let (what, plain) = match character {
        '“' | '”' | '„' | '«' | '»' | '＂' => ("a curly quote", "a straight one, \""),
        '‘' | '’' => ("a curly quote", "a straight one, '"),
        '\u{A0}' | '\u{202F}' | '\u{2007}' => ("a no-break space", "an ordinary space"),
        '\u{2000}'..='\u{200A}' | '\u{3000}' => ("a special space", "an ordinary space"),
        '\u{200B}'..='\u{200D}' | '\u{2060}' | '\u{FEFF}' => ("an invisible character", "nothing"),
        '–' | '—' | '−' => ("a dash", "a hyphen, -"),
        '\u{FF01}'..='\u{FF5E}' => ("a full-width character", "the ordinary one"),
        _ => return None,
    };
    Some(format!("this is {what}, which cannot stand here; replace it with {plain}"))
}

/// The first lookalike that does harm in a RON text: outside strings and comments, or meant to end a string.
pub(super) fn first_in_ron(text: &str) -> Option<(usize, String)> {
    let mut at = 0;
    while let Some(character) = text[at..].chars().next() {
        let rest = &text[at..];
        if let Some(cause) = describe_lookalike(character) {
            return Some((at, cause));
        }
        let skipped = match character {
            '/' if rest.starts_with("//") => rest.find('\n')?,
            '/' if rest.starts_with("/*") => rest.find("*/")? + 2,
            '"' | '\'' => {
                let length = string_length(rest, character);
                let next = rest[length..].trim_start().chars().next();
                let has_run_on =
                    next.is_none_or(|next| !",:)]}/#".contains(next) && describe_lookalike(next).is_none());
                let curly: &[char] = if character == '"' { &['”', '“'] } else { &['’', '‘'] };
                let first_line = rest[..length].lines().next().unwrap_or_default();
                if let Some(offset) = first_line.rfind(curly).filter(|_| has_run_on) {
                    return Some((at + offset, describe_lookalike(curly[0])?));
                }
                length
            }
            _ => character.len_utf8(),
        };
        at += skipped;
    }
    None
}

/// With both of its quotes, or to the end of the text.
fn string_length(text: &str, quote: char) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((offset, character)) = characters.next() {
        if character == quote {
            return offset + 1;
        } else if character == '\\' {
            characters.next();
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use crate::files::Document;

    fn fault(text: &str) -> String {
        Document::new("a", text).parse::<ron::Value>().unwrap_err().headline()
    }

    #[test]
    fn each_lookalike_is_named_where_it_stands() {
        for (text, expected) in [
            ("(name: “Ford”, b: 1)", "a:1:8: this is a curly quote"),
            ("(name: \"Ford”,\n b: \"It is\")", "a:1:13: this is a curly quote"),
            ("(name: \"Ford”)", "a:1:13: this is a curly quote"),
            ("(mark: ‘M’)", "a:1:8: this is a curly quote"),
            ("(a: \"“x”\",\u{A0}b: 1)", "a:1:11: this is a no-break space"),
            ("(a: 1， b: 1)", "a:1:6: this is a full-width"),
        ] {
            assert!(fault(text).starts_with(expected), "{}", fault(text));
        }
    }

    #[test]
    fn those_in_strings_and_comments_are_not_blamed() {
        assert!(fault("// It’s mine.\n(a: \"“Go”\u{A0}!\", b: 1 c: 2)").contains("comma"));
    }
}
