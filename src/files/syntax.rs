//! Where each value stands in a RON text, for changing one and leaving every other byte as it is.

use std::ops::Range;

/// As deep as RON itself will go.
const MAX_DEPTH: usize = 256;

/// One value and all that is inside it, as byte offsets into its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Syntax {
    /// The field's name or the map's key, if it has one.
    pub key: Option<Range<usize>>,
    /// All of it after the key, with its name and its brackets or quotes.
    pub value: Range<usize>,
    /// Just past its opening bracket, if it has brackets.
    pub inside: Option<usize>,
    /// What is between its brackets.
    pub items: Vec<Self>,
    /// Just past the comma that follows it.
    pub comma: Option<usize>,
}

impl Syntax {
    /// `None` if the brackets or quotes do not match. It checks nothing else.
    pub fn of(text: &str) -> Option<Self> {
        Scanner { text, at: 0 }.value(0)
    }

    /// Where its key begins, or its value if it has no key.
    pub fn start(&self) -> usize {
        self.key.as_ref().unwrap_or(&self.value).start
    }

    /// Just past its comma, or its value if it has no comma.
    pub fn end(&self) -> usize {
        self.comma.unwrap_or(self.value.end)
    }

    /// `name` is a struct's field, or a map's key with or without its quotes.
    pub fn field_index(&self, text: &str, name: &str) -> Option<usize> {
        let is_name = |key: &str| key == name || ron::from_str::<String>(key).is_ok_and(|quoted| quoted == name);
        self.items.iter().position(|item| item.key.clone().is_some_and(|key| is_name(&text[key])))
    }

    /// Its field's name, or its key without any quotes.
    pub fn key_name(&self, text: &str) -> Option<String> {
        Some(Self::word(&text[self.key.clone()?]))
    }

    /// What a string says, or a bare name as it is.
    pub fn word(written: &str) -> String {
        ron::from_str(written).unwrap_or_else(|_| written.to_owned())
    }

    /// The item that [`Self::field_index`] finds.
    pub fn field(&self, text: &str, name: &str) -> Option<&Self> {
        self.items.get(self.field_index(text, name)?)
    }

    /// Whether a string in it runs over a line's end, so that indenting would change what it says.
    pub fn has_broken_string(&self, text: &str) -> bool {
        let own = &text[self.value.clone()];
        (own.ends_with(['"', '#']) && own.contains('\n')) || self.items.iter().any(|item| item.has_broken_string(text))
    }
}

pub(super) struct Scanner<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl Scanner<'_> {
    fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token);
        if found {
            self.at += token.len();
        }
        found
    }

    fn skip_past(&mut self, token: &str) -> Option<()> {
        self.at += self.rest().find(token)? + token.len();
        Some(())
    }

    fn step(&mut self) -> Option<()> {
        self.at += self.rest().chars().next()?.len_utf8();
        Some(())
    }

    fn skip_while(&mut self, is_skipped: impl Fn(char) -> bool) {
        self.at = self.text.len() - self.rest().trim_start_matches(is_skipped).len();
    }

    pub fn skip_trivia(&mut self) -> Option<()> {
        loop {
            self.skip_while(|it| it.is_whitespace() || "\u{200E}\u{200F}".contains(it));
            if self.eat("//") {
                self.at += self.rest().find('\n').unwrap_or(self.rest().len());
            } else if self.eat("#") {
                self.skip_past("]")?;
            } else if self.eat("/*") {
                let mut open = 1;
                while open > 0 {
                    if self.eat("/*") {
                        open += 1;
                    } else if self.eat("*/") {
                        open -= 1;
                    } else {
                        self.step()?;
                    }
                }
            } else {
                return Some(());
            }
        }
    }

    fn value(&mut self, depth: usize) -> Option<Syntax> {
        if depth >= MAX_DEPTH {
            return None;
        }
        self.skip_trivia()?;
        let start = self.at;
        self.skip_while(|it| it.is_alphanumeric() || "_.+-#".contains(it));
        let after_word = self.at;
        let word = &self.text[start..after_word];
        let mut items = Vec::new();
        let mut inside = None;
        if word.starts_with('r') && self.eat("\"") {
            self.skip_past(&format!("\"{}", &word[1..]))?;
        } else if let Some(quote) = ["\"", "'"].into_iter().find(|quote| self.eat(quote)) {
            while !self.eat(quote) {
                self.eat("\\");
                self.step()?;
            }
        } else {
            self.skip_trivia()?;
            match [("(", ")"), ("[", "]"), ("{", "}")].into_iter().find(|(open, _)| self.eat(open)) {
                Some((_, close)) => {
                    inside = Some(self.at);
                    items = self.items(close, depth)?;
                }
                None if word.is_empty() => return None,
                None => self.at = after_word,
            }
        }
        Some(Syntax { key: None, value: start..self.at, inside, items, comma: None })
    }

    fn items(&mut self, close: &str, depth: usize) -> Option<Vec<Syntax>> {
        let mut items = Vec::new();
        loop {
            self.skip_trivia()?;
            if self.eat(close) {
                return Some(items);
            }
            items.push(self.item(depth)?);
        }
    }

    pub fn item(&mut self, depth: usize) -> Option<Syntax> {
        let mut item = self.value(depth + 1)?;
        self.skip_trivia()?;
        if self.eat(":") {
            item = Syntax { key: Some(item.value), ..self.value(depth + 1)? };
            self.skip_trivia()?;
        }
        item.comma = self.eat(",").then_some(self.at);
        Some(item)
    }
}
