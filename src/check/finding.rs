//! One thing that is wrong, and how much it matters.

use std::collections::BTreeSet;
use std::fmt;

use crate::files::FileError;

/// How much a fault matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Something does not work as its maker meant it to.
    Error,
    /// Something is left over or could be better, and does no harm.
    Warning,
    /// A translation is not finished, which is no fault. Only the command line tells of it.
    Note,
}

/// A fault, and how much it matters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// Whether it fails `check`.
    pub severity: Severity,
    /// Its place and cause.
    pub fault: FileError,
}

impl Finding {
    /// Errors first, and each once: a fault in a template is met through every layout that uses it.
    pub fn distinct(mut findings: Vec<Self>) -> Vec<Self> {
        let mut seen = BTreeSet::new();
        findings.sort_by_key(|finding| finding.severity);
        findings.retain(|finding| seen.insert(finding.fault.headline()));
        findings
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let label = match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Note => "note",
        };
        write!(out, "{label}: {}", self.fault)
    }
}

/// The known name that this is most likely a slip for. `chapter-4` is none for `chapter-3`.
pub(super) fn slip_for<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let letters = |name: &str| name.replace(|it: char| it.is_ascii_digit(), "");
    let most = if name.len() < 8 { 1 } else { 2 };
    let alike =
        known.into_iter().filter(|other| other.len().abs_diff(name.len()) <= most && letters(other) != letters(name));
    let distances = alike.map(|other| (strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase()), other));
    distances.min().filter(|&(distance, _)| distance <= most).map(|(_, other)| other)
}
