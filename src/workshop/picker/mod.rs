//! The dialog in which anything is chosen from a list: with a search, pictures and pages.

mod mixer;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use strum::VariantNames;

use super::frame::shortened;
use super::inspector::label;
use super::layout::NodeCommand;
use super::shape::{Form, GAP, Shape, Source};
use super::workbench::{Subject, UndoStep, Workbench};
use super::{EDITOR, Start};
use crate::battle::remove;
use crate::campaign::Content;
use crate::files::{Address, Syntax, quoted};
use crate::layout::host::Pointer;
use crate::layout::{Element, LayoutApp, Typing, Values};
use crate::locale::Locale;
use crate::states::{Frame, GameScene};

const ON_A_PAGE: usize = 32;
const SWATCHES: usize = 96;

pub(super) type Views = (PickerView, mixer::MixerView);

pub(super) fn plugin(app: &mut App) {
    app.for_layout(EDITOR).add_view::<PickerView>("editor.picker").add_actions::<PickerAction>();
    app.add_plugins(mixer::plugin).add_observer(ask).add_observer(act);
    app.add_systems(OnExit(GameScene::Workshop), remove::<Picker>);
    app.add_systems(Update, (begin_search, fill).run_if(in_state(GameScene::Workshop)).in_set(Frame::Describe));
}

/// One of the things that a value may be.
#[derive(Clone, Default)]
pub(super) struct Named {
    pub label: String,
    pub detail: String,
    pub picture: String,
    pub ron: String,
}

impl Named {
    /// A string that is shown as it is written.
    pub fn string(name: impl AsRef<str>) -> Self {
        Self { label: name.as_ref().to_owned(), ron: quoted(name.as_ref()), ..default() }
    }
}

/// What choosing does.
#[derive(Clone)]
pub(super) enum Outcome {
    Put(Address, String),
    Ask(Ask),
    Node(NodeCommand),
    Start(Start),
}

/// Exists while the dialog is open.
#[derive(Resource)]
pub(super) struct Picker {
    choices: Vec<(Named, Outcome)>,
    page: usize,
}

impl Picker {
    pub fn among(choices: impl IntoIterator<Item = (Named, Outcome)>) -> Self {
        Self { choices: choices.into_iter().collect(), page: 0 }
    }
}

/// Has the player choose a value of the file that the inspector shows.
#[derive(Event, Clone)]
pub(super) enum Ask {
    Form(Address, Vec<Form>),
    /// What is to fill the [`GAP`] in a value. One that has none is simply written.
    Fill(Address, &'static str, Shape),
    Colour(Address),
}

impl Ask {
    /// A new one for a list.
    pub fn element(address: Address, shape: Shape, blank: &'static str) -> Self {
        match shape {
            Shape::Later(shape) => Self::element(address, shape(), blank),
            Shape::OneOf(forms) => Self::Form(address, forms),
            shape => Self::Fill(address, blank, shape),
        }
    }
}

#[derive(Reflect, Clone, Copy, PartialEq)]
struct ChoiceIndex(usize);

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "editor-picker-")]
enum PickerAction {
    Choose(ChoiceIndex),
    Previous,
    Next,
    Close,
}

#[derive(Component, Reflect, Default, PartialEq)]
pub(super) struct PickerView {
    is_open: bool,
    /// One for a long list, and otherwise none.
    searches: Vec<SearchRow>,
    choices: Vec<ChoiceRow>,
    /// Empty if there is only one.
    page: String,
}

#[derive(Reflect, PartialEq)]
struct SearchRow {}

#[derive(Reflect, PartialEq)]
struct ChoiceRow {
    index: ChoiceIndex,
    name: String,
    detail: String,
    picture: String,
}

#[derive(SystemParam)]
struct Asker<'w, 's> {
    commands: Commands<'w, 's>,
    bench: ResMut<'w, Workbench>,
    content: Res<'w, Content>,
    locale: Res<'w, Locale>,
}

fn ask(asked: On<Ask>, mut asker: Asker) {
    let choices = match asked.clone() {
        Ask::Form(address, forms) => forms.into_iter().map(|form| asker.form(&address, form)).collect(),
        Ask::Fill(address, blank, shape) => {
            let Some(source) = shape.first_source().filter(|_| blank.contains(GAP)) else {
                asker.bench.put(UndoStep::New, &address, blank);
                return;
            };
            let choice = |named: Named| {
                let outcome = Outcome::Put(address.clone(), blank.replace(GAP, &named.ron));
                (named, outcome)
            };
            asker.names(source).into_iter().map(choice).collect()
        }
        Ask::Colour(address) => asker.colours(address),
    };
    asker.commands.insert_resource(Picker::among(choices));
}

impl Asker<'_, '_> {
    fn form(&self, address: &Address, Form { name, blank, inner }: Form) -> (Named, Outcome) {
        let help = format!("form-{name}");
        let has_help = matches!(self.bench.subject, Subject::Layout(_)) && self.locale.has(&help);
        let detail = if has_help { self.locale.text(&help) } else { String::new() };
        let named = Named { label: label(name, &self.bench.subject, &self.locale), detail, ..default() };
        (named, Outcome::Ask(Ask::Fill(address.clone(), blank, inner.unwrap_or(Shape::Flag))))
    }

    fn names(&self, source: Source) -> Vec<Named> {
        match &self.bench.subject {
            Subject::Mission(work) => work.names(source, &self.locale),
            Subject::Campaign(work) => work.names(source, &self.content, &self.locale),
            Subject::Layout(work) => work.names(source, &self.bench.draft, &self.content, &self.locale),
        }
    }

    /// The theme's own, with sliders beside them to mix another.
    fn colours(&mut self, address: Address) -> Vec<(Named, Outcome)> {
        let Subject::Layout(work) = &self.bench.subject else { return Vec::new() };
        let written = Syntax::word(&self.bench.draft.files[self.bench.inspected_file()].ron.effective(&address));
        let choice = |(name, code): (&String, &String)| {
            // One of the theme's colours cannot be defined by the name of another.
            let value = if work.defines_colour(&address) { code } else { name };
            (Named { picture: code.clone(), ..Named::string(name) }, Outcome::Put(address.clone(), quoted(value)))
        };
        let choices = work.theme.colours().map(choice).collect();
        self.commands.insert_resource(mixer::Mixer::new(address, work.colour(&written)));
        choices
    }
}

fn act(
    action: On<PickerAction>,
    mut commands: Commands,
    mut picker: If<ResMut<Picker>>,
    bench: Option<ResMut<Workbench>>,
) {
    let outcome = match *action {
        PickerAction::Previous => {
            picker.page = picker.page.saturating_sub(1);
            return;
        }
        PickerAction::Next => {
            picker.page += 1;
            return;
        }
        PickerAction::Choose(ChoiceIndex(index)) => picker.choices.get(index).map(|(_, outcome)| outcome.clone()),
        PickerAction::Close => None,
    };
    commands.remove_resource::<Picker>();
    commands.remove_resource::<mixer::Mixer>();
    match (outcome, bench) {
        (Some(Outcome::Put(address, value)), Some(mut bench)) => {
            bench.put(UndoStep::New, &address, &value);
        }
        (Some(Outcome::Ask(next)), _) => commands.trigger(next),
        (Some(Outcome::Node(command)), _) => commands.trigger(command),
        (Some(Outcome::Start(start)), _) => commands.trigger(start),
        _ => {}
    }
}

/// The search is as it is being typed.
fn fill(
    picker: Option<ResMut<Picker>>,
    mixer: Option<Res<mixer::Mixer>>,
    values: Res<Values>,
    mut view: Single<&mut PickerView>,
) {
    let Some(mut picker) = picker else {
        view.set_if_neq(PickerView::default());
        return;
    };
    let search = values.text("typed.editor-search").filter(|_| !picker.is_added()).unwrap_or_default().to_lowercase();
    let matches =
        |named: &Named| [&named.label, &named.detail].iter().any(|text| text.to_lowercase().contains(search.trim()));
    let found: Vec<usize> = (0..picker.choices.len()).filter(|&index| matches(&picker.choices[index].0)).collect();
    let on_a_page = if mixer.is_some() { SWATCHES } else { ON_A_PAGE };
    let pages = found.len().div_ceil(on_a_page).max(1);
    picker.page = picker.page.min(pages - 1);
    let row = |&index: &usize| {
        let Named { label, detail, picture, .. } = &picker.choices[index].0;
        let room = if picture.is_empty() { 32 } else { 26 };
        ChoiceRow {
            index: ChoiceIndex(index),
            name: shortened(label, room),
            detail: shortened(detail, room + 6),
            picture: picture.clone(),
        }
    };
    view.set_if_neq(PickerView {
        is_open: true,
        // The search's box is made anew for each list, by being left out for its first frame.
        searches: if picker.choices.len() > ON_A_PAGE / 2 && !picker.is_added() {
            vec![SearchRow {}]
        } else {
            Vec::new()
        },
        choices: found.iter().skip(picker.page * on_a_page).take(on_a_page).map(row).collect(),
        page: if pages > 1 { format!("{} / {pages}", picker.page + 1) } else { String::new() },
    });
}

/// One who opened a list with the pointer has his other hand free to type. Keys and a pad go on choosing.
fn begin_search(added: Query<(Entity, &Element), Added<Element>>, pointer: Res<Pointer>, mut typing: ResMut<Typing>) {
    let search = added.iter().find(|(_, element)| element.spec().name.as_deref() == Some("editor-search"));
    if let Some((field, _)) = search.filter(|_| pointer.is_in_use) {
        typing.0 = Some(field);
    }
}
