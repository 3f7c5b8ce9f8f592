//! A text file held with its name, so that any fault in it can be shown in place.

use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::{FileError, MAX_FILE_BYTES, Place, ValueError, locate, lookalikes, read_bytes, unknown_name};

/// Deep enough for 48 levels of layout, each of which costs four.
const RECURSION_LIMIT: usize = 208;

/// The RON dialect of every file: optional fields need no `Some(…)`.
pub fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(RECURSION_LIMIT)
}

/// RON's complaint in a modder's terms, with what to try.
pub fn describe_ron_error(error: &ron::Error) -> String {
    use ron::Error::*;
    match error {
        NoSuchStructField { outer: Some(outer), found, .. }
            if outer == "Node"
                && let Some(home) = home_of(found) =>
        {
            format!("a node has no field \"{found}\"; {home}")
        }
        NoSuchEnumVariant { outer: Some(outer), found, .. } if outer == "Text" => {
            format!("write a text in quotes, as \"{found}\", or as Tr(\"key\") or Value(\"name\")")
        }
        SuggestRawIdentifier(found) if found.parse::<f32>().is_ok() => {
            format!("a bare number will not do here; for a size, write Px({found}) or Percent({found})")
        }
        MissingStructField { field, .. } => format!("the field \"{field}\" is missing; add it before this bracket"),
        ExpectedChar => "one letter in single quotes is expected here, as in 'M'".into(),
        ExpectedString => "a text in quotes is expected here".into(),
        NoSuchStructField { expected, found, .. } => unknown_name("field", found, expected.iter().copied()),
        NoSuchEnumVariant { expected, found, outer } => {
            unknown_name(&outer.as_deref().unwrap_or("choice").to_lowercase(), found, expected.iter().copied())
        }
        ExceededRecursionLimit => "this is nested too deeply; a layout may have 48 levels".into(),
        ExpectedComma => "a comma is expected here; add one after the last value, or close its bracket".into(),
        ExpectedNamedStructLike(_) | ExpectedStructLike | ExpectedAttribute => {
            "fields in round brackets are expected here, as in (name: \"value\")".into()
        }
        Eof => "the file ends too soon; it was cut short, or a bracket or a quote is not closed".into(),
        TrailingCharacters => "there is more after the last bracket; look for one that closes too early".into(),
        ExpectedStringEnd => "this text does not end; add its closing quote".into(),
        ExpectedMapColon => "a colon is expected here, between a field's name and its value".into(),
        ExpectedStructLikeEnd | ExpectedArrayEnd | ExpectedMapEnd | ExpectedIdentifier | UnexpectedChar(_) => {
            format!("{error}; look for a missing or spare comma or bracket just before this")
        }
        _ => error.to_string(),
    }
}

/// Where a field belongs that is often put on a node.
fn home_of(field: &str) -> Option<&'static str> {
    match field {
        "text" | "image" | "on_click" | "on_hover" | "on_exit" | "shortcuts" => {
            Some("it goes inside `kind: Button(…)`")
        }
        "fill" | "color" | "colour" | "border" | "radius" | "ink" | "text_size" => {
            Some("it goes inside `look: (…)`, or in a style of theme.ron")
        }
        _ => None,
    }
}

/// A file's text and name, from which a fault is given its line and column.
#[derive(Clone, Debug)]
pub struct Document {
    name: PathBuf,
    text: String,
    /// The encoding that its byte-order mark named, if it had one.
    marked: Option<&'static Encoding>,
}

impl Document {
    /// Text that is already in memory. `name` is what its faults are reported under.
    pub fn new(name: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), marked: None }
    }

    /// Refuses a file that is larger than [`MAX_FILE_BYTES`].
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let bytes = read_bytes(path, MAX_FILE_BYTES).map_err(|cause| FileError::unreadable(path, &cause))?;
        Self::decode(path, &bytes)
    }

    /// Accepts UTF-8, and UTF-8 or UTF-16 with a byte-order mark.
    pub fn decode(name: impl Into<PathBuf>, bytes: &[u8]) -> Result<Self, FileError> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let document = Self { marked: Encoding::for_bom(bytes).map(|(encoding, _)| encoding), ..Self::new(name, text) };
        match document.text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
            Some(offset) => Err(document.error_at(offset, "this is not UTF-8 text; save the file as UTF-8")),
            None => Ok(document),
        }
    }

    /// The same file with other contents.
    pub fn with_text(&self, text: impl Into<String>) -> Self {
        Self { name: self.name.clone(), text: text.into(), marked: self.marked }
    }

    /// In the encoding that it was read in.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Some(encoding) = self.marked else { return self.text.clone().into() };
        let marked = format!("\u{FEFF}{}", self.text);
        if encoding == UTF_16LE {
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if encoding == UTF_16BE {
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            marked.into()
        }
    }

    /// A path on disk, or that of a built-in asset.
    pub fn name(&self) -> &Path {
        &self.name
    }

    /// Decoded, and without its byte-order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Reads it as RON, and tells a fault in a modder's terms.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        ron_options().from_str(&self.text).map_err(|error| {
            let start = self.offset_of(error.span.start.line, error.span.start.col);
            let end = self.offset_of(error.span.end.line, error.span.end.col).max(start);
            let end_of_line = self.text[end..].find('\n').map_or(self.text.len(), |newline| end + newline);
            if let Some((offset, cause)) = lookalikes::first_in_ron(&self.text).filter(|&(at, _)| at <= end_of_line) {
                return self.error_at(offset, cause);
            }
            if error.code == ron::Error::ExpectedComma && self.text[end..].starts_with('(') {
                return self.error_at(end, "this takes nothing in brackets; take them out");
            }
            let blank = self.text[start..end].len() - self.text[start..end].trim_start().len();
            // Whatever the parser wanted next, the cause is that there is no more.
            let is_cut_short = self.text[end..].trim().is_empty() && !self.text.trim_end().ends_with([')', ']', '}']);
            let cause =
                if is_cut_short { describe_ron_error(&ron::Error::Eof) } else { describe_ron_error(&error.code) };
            self.error_at(start + blank, cause)
        })
    }

    /// Places a value that parsed but is wrong.
    pub fn explain(&self, error: ValueError) -> FileError {
        let offset = locate::find(&self.text, &error.path).unwrap_or(0);
        self.error_at(offset, error.cause)
    }

    /// A fault at this many bytes into the text.
    pub fn error_at(&self, offset: usize, cause: impl ToString) -> FileError {
        FileError::Invalid { file: self.name.clone(), place: Place::of(&self.text, offset), cause: cause.to_string() }
    }

    /// The byte offset of a line and a column of characters, both counted from 1.
    pub fn offset_of(&self, line: usize, column: usize) -> usize {
        let earlier_lines = self.text.split_inclusive('\n').take(line.saturating_sub(1));
        let line_start: usize = earlier_lines.map(str::len).sum();
        let earlier_chars = self.text[line_start..].chars().take(column.saturating_sub(1));
        line_start + earlier_chars.map(char::len_utf8).sum::<usize>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::ValuePath;

    #[derive(serde::Deserialize, Debug, PartialEq)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        names: Vec<String>,
    }

    const TEXT: &str = "(\n    names: [\n        \"虎\", \"符\",\n    ],\n)";

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let utf16 = format!("\u{feff}{TEXT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved: [Vec<u8>; 4] = [
            format!("\u{feff}{TEXT}").into(),
            TEXT.replace('\n', "\r\n").into(),
            TEXT.replace("    ", "\t").into(),
            utf16,
        ];
        for bytes in saved {
            let sample: Sample = Document::decode("a.ron", &bytes).unwrap().parse().unwrap();
            assert_eq!(sample.names, ["虎", "符"]);
        }
    }

    #[test]
    fn another_encoding_is_refused_at_its_first_bad_byte() {
        let error = Document::decode("a.ron", b"(\n  names: [\"caf\xe9\"])").unwrap_err();
        assert!(error.to_string().starts_with("a.ron:2:15: this is not UTF-8"), "{error}");
    }

    #[test]
    fn a_misspelt_field_is_shown_in_its_line() {
        let error = Document::new("a.ron", "(\n    nmes: [],\n)").parse::<Sample>().unwrap_err().to_string();
        assert!(error.starts_with("a.ron:2:5: "), "{error}");
        assert!(error.contains("did you mean \"names\"") && error.contains("nmes: [],"), "{error}");
    }

    #[test]
    fn a_file_cut_short_at_any_point_is_called_so() {
        for (cut, _) in TEXT.char_indices().filter(|&(cut, _)| !TEXT[..cut].trim_end().ends_with(']')) {
            let error = Document::new("a.ron", &TEXT[..cut]).parse::<Sample>().unwrap_err().to_string();
            assert!(error.contains("ends too soon") || error.contains("does not end"), "{error}");
        }
    }

    #[test]
    fn a_value_that_parsed_can_be_placed() {
        let error = ValuePath::default().field("names").item(1).error("not this one");
        let error = Document::new("a.ron", TEXT).explain(error).to_string();
        assert!(error.starts_with("a.ron:3:14: not this one"), "{error}");
    }
}
