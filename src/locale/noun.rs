//! A name with its grammar, so that a message can decline it or agree with it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::bundles::Bundle;

/// All that a message can call.
pub const FUNCTIONS: [&str; 3] = ["FORM", "GENDER", "NUMBER"];

/// What a message's attributes say of it. Each language chooses its own forms, such as `.dative`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Noun {
    plain: String,
    gender: Option<String>,
    forms: BTreeMap<String, String>,
}

impl Noun {
    pub(super) fn new(plain: String, mut attributes: BTreeMap<String, String>) -> Self {
        Self { plain, gender: attributes.remove("gender"), forms: attributes }
    }

    /// With something added to each of its forms, such as an enemy's letter.
    pub fn map(self, add: impl Fn(String) -> String) -> Self {
        let forms = self.forms.into_iter().map(|(name, form)| (name, add(form))).collect();
        Self { plain: add(self.plain), gender: self.gender, forms }
    }

    fn in_argument<'a>(argument: &'a FluentValue) -> Option<&'a Self> {
        let FluentValue::Custom(custom) = argument else { return None };
        (**custom).as_any().downcast_ref()
    }
}

impl fmt::Display for Noun {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.plain)
    }
}

impl From<Noun> for FluentValue<'_> {
    fn from(noun: Noun) -> Self {
        Self::Custom(Box::new(noun))
    }
}

impl FluentType for Noun {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.plain.clone().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.plain.clone().into()
    }
}

pub(super) fn add_functions(bundle: &mut Bundle) {
    // Each fails only if it is there already.
    let _ = bundle.add_builtins();
    let _ = bundle.add_function("FORM", form);
    let _ = bundle.add_function("GENDER", gender);
}

/// `FORM($hero, "dative")`. A name that lacks that form, as a mod's may, stays as it is.
fn form<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [name, FluentValue::String(wanted)] = arguments else { return FluentValue::Error };
    let form = Noun::in_argument(name).and_then(|noun| noun.forms.get(&**wanted));
    form.map_or_else(|| name.clone(), |form| form.clone().into())
}

/// `GENDER($hero)`.
fn gender<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let gender = arguments.first().and_then(Noun::in_argument).and_then(|noun| noun.gender.clone());
    gender.unwrap_or_else(|| "other".to_owned()).into()
}
