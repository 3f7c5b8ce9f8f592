//! What a button can do, as it is written.

use std::sync::Arc;

use serde::Deserialize;

use super::format::{Arguments, NodeSpec};

/// What makes a control act.
#[derive(Clone, Copy, Debug)]
pub enum Trigger {
    /// By the pointer, by a key while it has the focus, or by a shortcut.
    Click,
    /// The pointer or the focus moves onto it.
    Hover,
    /// That moves off it again.
    Exit,
    /// Enter ends the typing in a text field.
    Submit,
}

impl Trigger {
    /// Each with the field that lists its actions.
    pub const FIELDS: [(Self, &str); 4] =
        [(Self::Click, "on_click"), (Self::Hover, "on_hover"), (Self::Exit, "on_exit"), (Self::Submit, "on_submit")];
}

/// One thing that a button does. Of several nodes with one name, it takes those nearest in the tree.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename = "Action")]
pub enum ButtonAction {
    /// Reveals the named node, and all under it that are not hidden in their own right.
    Show(String),
    /// Hides the named node, and so all under it.
    Hide(String),
    /// Shows the named node if it is hidden, and otherwise hides it.
    Toggle(String),
    /// Takes the named node away until the screen is next opened.
    Remove(String),
    /// Makes a template the last child of a node.
    Add {
        /// Its file's name in the folder of templates, without `.ron`.
        template: String,
        /// The name of its new parent.
        under: String,
        /// The values of its parameters.
        #[serde(default)]
        with: Arguments,
        /// The template, once the layout is compiled.
        #[serde(skip)]
        tree: Option<Arc<NodeSpec>>,
    },
    /// Shows the layout of this name over the button's own, until it is closed.
    Open(String),
    /// Closes the button's screen, if that was opened so.
    Close,
    /// Asks the host to start the mission of this name.
    Play(String),
    /// Asks the window to close, so that unsaved work can be asked about first.
    Quit,
    /// An action that the game has registered.
    Do(String),
}

impl ButtonAction {
    /// The name of the node that it works on.
    pub(super) fn target(&self) -> Option<&String> {
        match self {
            Self::Show(name)
            | Self::Hide(name)
            | Self::Toggle(name)
            | Self::Remove(name)
            | Self::Add { under: name, .. } => Some(name),
            Self::Open(_) | Self::Close | Self::Play(_) | Self::Quit | Self::Do(_) => None,
        }
    }

    /// Each in which a template's parameters are filled in.
    pub(super) fn strings(&mut self) -> Vec<&mut String> {
        match self {
            Self::Show(name)
            | Self::Hide(name)
            | Self::Toggle(name)
            | Self::Remove(name)
            | Self::Open(name)
            | Self::Play(name)
            | Self::Do(name) => vec![name],
            Self::Add { template, under, with, .. } => [template, under].into_iter().chain(with.values_mut()).collect(),
            Self::Close | Self::Quit => Vec::new(),
        }
    }
}
