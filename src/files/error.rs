//! What went wrong with a file, and where.

use std::fmt;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// A failure that names its file, and displays as a message for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    /// It is missing, forbidden or too large.
    #[error("cannot read {}: {cause}", file.display())]
    Unreadable {
        /// The path that was tried.
        file: PathBuf,
        /// Why, usually in the system's words.
        cause: String,
    },
    /// It could not be made, replaced or added to.
    #[error("cannot write {}: {cause}", file.display())]
    Unwritable {
        /// The path that was tried.
        file: PathBuf,
        /// Why, usually in the system's words.
        cause: String,
    },
    /// It was read, and has a fault in it.
    #[error("{}:{}:{}: {cause}\n{place}", file.display(), place.line, place.column)]
    Invalid {
        /// A path on disk, or that of a built-in asset.
        file: PathBuf,
        /// Where the fault is.
        place: Place,
        /// What is wrong, and often what to try.
        cause: String,
    },
    /// It has a fault that is in no one line, such as its name or its size.
    #[error("{}: {cause}", file.display())]
    Unsuitable {
        /// A path on disk, or that of a built-in asset.
        file: PathBuf,
        /// What is wrong, and often what to try.
        cause: String,
    },
    /// Its format or its rules are later than this build knows.
    #[error("{} is from a newer version of the game; update to open it", file.display())]
    Newer {
        /// The path that it was read from.
        file: PathBuf,
    },
}

impl FileError {
    /// Keeps the cause as text, so that the error can be cloned.
    pub fn unreadable(file: &Path, cause: &impl ToString) -> Self {
        Self::Unreadable { file: file.to_owned(), cause: cause.to_string() }
    }

    /// Keeps the cause as text, so that the error can be cloned.
    pub fn unwritable(file: &Path, cause: &impl ToString) -> Self {
        Self::Unwritable { file: file.to_owned(), cause: cause.to_string() }
    }

    /// A fault of a file as a whole.
    pub fn of_file(file: &Path, cause: impl ToString) -> Self {
        Self::Unsuitable { file: file.to_owned(), cause: cause.to_string() }
    }

    /// The file that it is about.
    pub fn file(&self) -> &Path {
        let (Self::Unreadable { file, .. }
        | Self::Unwritable { file, .. }
        | Self::Invalid { file, .. }
        | Self::Unsuitable { file, .. }
        | Self::Newer { file }) = self;
        file
    }

    /// With its file named from a folder, if it is in there.
    pub fn seen_from(mut self, folder: &Path) -> Self {
        let (Self::Unreadable { file, .. }
        | Self::Unwritable { file, .. }
        | Self::Invalid { file, .. }
        | Self::Unsuitable { file, .. }
        | Self::Newer { file }) = &mut self;
        if let Some(inside) = file.strip_prefix(folder).ok().filter(|inside| !inside.as_os_str().is_empty()) {
            *file = inside.to_owned();
        }
        self
    }

    /// For a fault that was found in one line of a file, parsed by itself.
    pub fn on_line(mut self, line: usize) -> Self {
        if let Self::Invalid { place, .. } = &mut self {
            place.line = line;
        }
        self
    }

    /// For the screen: without the source line, or the backticks that the font draws as accents.
    pub fn headline(&self) -> String {
        self.to_string().lines().next().unwrap_or_default().replace('`', "\"")
    }
}

/// A point in a text. It displays as its line with a caret under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    source_line: String,
    offset_in_line: usize,
}

impl Place {
    pub(super) fn of(text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let source_line = text[line_start..].lines().next().unwrap_or_default().to_owned();
        Self {
            line: before.matches('\n').count() + 1,
            column: before[line_start..].chars().count() + 1,
            offset_in_line: (before.len() - line_start).min(source_line.len()),
            source_line,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let caret = AnnotationKind::Primary.span(self.offset_in_line..self.offset_in_line);
        let snippet = Snippet::source(&self.source_line).line_start(self.line).annotation(caret);
        out.write_str(&Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]))
    }
}

/// Says that there is no such `what`, and suggests the nearest name or lists the known ones.
pub fn unknown_name<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const CLOSE_ENOUGH: f64 = 0.8;
    const FEW_ENOUGH_TO_LIST: usize = 32;
    let known: Vec<&str> = known.into_iter().collect();
    // The second measure sees that `TopRight` is `RightTop`.
    let likeness = |other: &str| strsim::jaro_winkler(name, other).max(strsim::sorensen_dice(name, other));
    let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match nearest {
        Some(nearest) if likeness(nearest) >= CLOSE_ENOUGH => {
            format!("there is no {what} \"{name}\"; did you mean \"{nearest}\"?")
        }
        Some(_) if known.len() <= FEW_ENOUGH_TO_LIST => {
            format!("there is no {what} \"{name}\"; there are: {}", known.join(", "))
        }
        Some(nearest) => format!("there is no {what} \"{name}\"; the nearest is \"{nearest}\""),
        None => format!("there is no {what} \"{name}\", nor any other; add one, or take this out"),
    }
}
