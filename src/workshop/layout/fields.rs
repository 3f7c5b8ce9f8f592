//! What the inspector shows of a node, which depends on its kind and its parent's; and of the theme.

use super::LayoutWork;
use super::commands::is_holder;
use super::edits::address_of;
use crate::assets::layouts::{TEMPLATES, THEME};
use crate::files::{Address, AssetFiles, RonText, quoted};
use crate::layout::{Kind, NodeSpec, Theme};
use crate::workshop::inspector::Rows;
use crate::workshop::shape::{Field, GAP, Shape, Source, bare, form, list, number, optional, required, words};
use crate::workshop::workbench::Page;

fn pixels(least: f32) -> Shape {
    number(least, 10_000.0, 1.0)
}

fn pair(names: [&'static str; 2], shape: Shape) -> Shape {
    Shape::Tuple(names.map(|name| (name, shape.clone())).into())
}

fn size(name: &str) -> Field {
    let length = [words(&["Auto"]), vec![form("Px(100)", pixels(0.0)), form("Percent(100)", pixels(0.0))]].concat();
    optional(name, pair(["width", "height"], Shape::OneOf(length)), "(Auto, Auto)")
}

fn one_of(name: &str, variants: &[&'static str], default: &str) -> Field {
    optional(name, Shape::OneOf(words(variants)), default)
}

fn chosen(name: &str, source: Source) -> Field {
    optional(name, Shape::Chosen(source), "")
}

fn text() -> Shape {
    let named = [form("Tr(<>)", Shape::Chosen(Source::Messages)), form("Value(<>)", Shape::Chosen(Source::Values))];
    Shape::OneOf([bare("Words", r#""Text""#, Shape::Text)].into_iter().chain(named).collect())
}

fn picture() -> Shape {
    Shape::OneOf(vec![
        bare("File", GAP, Shape::Chosen(Source::Pictures)),
        form("Value(<>)", Shape::Chosen(Source::Values)),
    ])
}

fn condition() -> Shape {
    let several = || list(Shape::Later(condition), "");
    let compound =
        [form("Not(<>)", Shape::Later(condition)), form("All([<>])", several()), form("Any([<>])", several())];
    Shape::OneOf([bare("Holds", GAP, Shape::Chosen(Source::Values))].into_iter().chain(compound).collect())
}

fn actions(name: &str) -> Field {
    let named = [
        ("Open(<>)", Source::Screens),
        ("Do(<>)", Source::Actions),
        ("Play(<>)", Source::Missions),
        ("Show(<>)", Source::Nodes),
        ("Hide(<>)", Source::Nodes),
        ("Toggle(<>)", Source::Nodes),
        ("Remove(<>)", Source::Nodes),
    ];
    let add =
        vec![required("under", Shape::Chosen(Source::Nodes)), required("template", Shape::Chosen(Source::Templates))];
    let add = form(r#"Add(template: "key", under: <>)"#, Shape::Struct(add));
    let forms =
        [named.map(|(blank, source)| form(blank, Shape::Chosen(source))).into(), vec![add], words(&["Close", "Quit"])]
            .concat();
    optional(name, list(Shape::OneOf(forms), ""), "[]")
}

fn kind() -> Shape {
    let button = vec![
        optional("text", text(), ""),
        optional("image", picture(), ""),
        actions("on_click"),
        actions("on_hover"),
        actions("on_exit"),
        optional("shortcuts", list(Shape::Chosen(Source::Controls), GAP), "[]"),
        optional("scrubs", Shape::Flag, "false"),
    ];
    let field = vec![
        required("value", Shape::Text),
        optional("hint", text(), ""),
        optional("text", text(), ""),
        actions("on_submit"),
    ];
    let dial = |blank| {
        form(blank, Shape::Struct(vec![required("text", text()), required("value", Shape::Chosen(Source::Settings))]))
    };
    let holding = vec![
        form("Grid(2)", number(1.0, 64.0, 1.0)),
        form(r#"Text("Text")"#, text()),
        form("Image(<>)", picture()),
        form(r#"Button(text: "Button")"#, Shape::Struct(button)),
        form("Bar(<>)", Shape::Chosen(Source::Values)),
        dial(r#"Toggle(text: "Text", value: <>)"#),
        dial(r#"Choice(text: "Text", value: <>)"#),
        dial(r#"Slider(text: "Text", value: <>)"#),
        form(r#"TextField(value: "text")"#, Shape::Struct(field)),
        form("Template(<>)", Shape::Chosen(Source::Templates)),
    ];
    Shape::OneOf([words(&["Panel", "Menu", "Row", "List", "Dialog", "Slot"]), holding].concat())
}

/// What a style has in any one circumstance.
fn look() -> Vec<Field> {
    let colours = ["fill", "ink", "accent", "border", "shadow"].map(|name| optional(name, Shape::Colour, ""));
    let faces =
        [words(&["Plain", "Bold", "Heading", "Mono"]), vec![bare("File", GAP, Shape::Chosen(Source::Fonts))]].concat();
    let frame = Shape::Tuple(vec![("picture", Shape::Chosen(Source::Pictures)), ("corner", pixels(0.0))]);
    let rest = [
        optional("border_width", pixels(0.0), ""),
        optional("radius", pixels(0.0), ""),
        optional("text_size", number(8.0, 400.0, 1.0), ""),
        optional("face", Shape::OneOf(faces), ""),
        one_of("justify", &["Left", "Center", "Right"], ""),
        optional("image_opacity", number(0.0, 1.0, 0.1), "1"),
        optional("padding", pair(["across", "down"], pixels(0.0)), "(0, 0)"),
        optional("frame", Shape::OneOf(vec![bare("Picture", "(<>, 12)", frame)]), ""),
    ];
    colours.into_iter().chain(rest).collect()
}

fn style() -> Shape {
    let circumstances = ["lit", "hover", "focus", "pressed", "disabled", "compact"]
        .map(|name| optional(name, Shape::Struct(look()), "()"));
    Shape::Struct(look().into_iter().chain(circumstances).collect())
}

fn place(node: &NodeSpec, is_placed: bool) -> Vec<Field> {
    let mut fields = vec![size("size")];
    if is_placed {
        fields.push(optional("grow", Shape::Flag, "false"));
    } else {
        fields.push(optional("offset", pair(["right", "down"], pixels(-10_000.0)), "(0, 0)"));
    }
    if node.kind.places_children() || matches!(node.kind, Kind::Template(_)) {
        fields.push(optional("gap", pixels(0.0), "0"));
        fields.push(one_of("align", &["Start", "Center", "End", "Stretch"], "Center"));
        fields.push(one_of("pack", &["Start", "Center", "End", "Spread"], "Start"));
        fields.push(optional("wrap", Shape::Flag, "false"));
    }
    if node.kind.source().is_some() {
        fields.push(one_of("fit", &["Contain", "Cover", "Stretch"], "Contain"));
    } else {
        fields.push(optional("padding", pair(["across", "down"], pixels(0.0)), "(0, 0)"));
    }
    fields
}

fn behaviour(node: &NodeSpec, is_placed: bool) -> Vec<Field> {
    let mut fields = vec![
        optional("hidden", Shape::Flag, "false"),
        optional("when", condition(), ""),
        optional("tooltip", text(), ""),
    ];
    let is_template = matches!(node.kind, Kind::Template(_));
    if node.kind.is_control() || is_template {
        fields.extend([optional("enabled", condition(), ""), optional("focus", condition(), "")]);
    }
    if is_holder(node) || is_template {
        fields.extend([chosen("repeat", Source::Lists), optional("clip", Shape::Flag, "false")]);
    }
    fields.extend((!is_placed).then(|| chosen("follow", Source::Points)));
    fields.extend([chosen("sized_by", Source::Points), size("min_size"), size("max_size")]);
    fields
}

fn arguments(name: &str, parameters: &NodeSpec) -> Option<Field> {
    let fields: Vec<Field> =
        parameters.params.iter().map(|(name, default)| optional(name, Shape::Text, &quoted(default))).collect();
    (!fields.is_empty()).then(|| optional(name, Shape::Struct(fields), "{}"))
}

impl LayoutWork {
    pub fn inspect(&self, page: Page, selected: &[usize], rows: &mut Rows) {
        let Some(node) = self.node(selected) else { return };
        if page == Page::Theme {
            return self.inspect_theme(node, rows);
        }
        let address = address_of(selected);
        let is_placed =
            selected.split_last().and_then(|(_, parent)| self.node(parent)).is_some_and(|it| it.kind.places_children());
        let template = match &node.kind {
            Kind::Template(name) => {
                self.compiler.files.document(&format!("{TEMPLATES}/{name}.ron")).and_then(|file| file.parse()).ok()
            }
            _ => None,
        };
        let own = [optional("name", Shape::Text, ""), optional("kind", kind(), "Panel")].into_iter();
        let own: Vec<Field> =
            own.chain(template.and_then(|it| arguments("with", &it))).chain(arguments("params", node)).collect();
        let worn = Shape::Tuple(vec![("when", condition()), ("style", Shape::Chosen(Source::Styles))]);
        let looks = vec![
            chosen("style", Source::Styles),
            optional("look", style(), "()"),
            optional("styles", list(worn, r#"(<>, "panel")"#), "[]"),
            one_of("motion", &["Rise", "Stamp", "Float"], ""),
        ];
        rows.fields(&address, &own, 0);
        for (heading, fields) in [
            ("group-place", place(node, is_placed)),
            ("group-look", looks),
            ("group-behaviour", behaviour(node, is_placed)),
        ] {
            rows.heading(heading);
            rows.fields(&address, &fields, 0);
        }
    }

    /// The selected node's own style, and every colour. What the draft leaves out is shown as the game has it.
    fn inspect_theme(&self, node: &NodeSpec, rows: &mut Rows) {
        let top = Address::default();
        let original = AssetFiles::default().document(THEME).ok().and_then(|file| RonText::new(file.text()));
        let original = |list, name: &str| original.as_ref().and_then(|ron| ron.get(&top.field(list).field(name)));
        let name = node.style_name().unwrap_or(Theme::BASE);
        let Shape::Struct(fields) = style() else { return };
        rows.heading("group-style");
        rows.heading(name);
        rows.fields(&top.field_or("styles", "{}").field_or(name, original("styles", name).unwrap_or("()")), &fields, 0);
        let colour = |(name, code): (&String, &String)| {
            optional(name, Shape::Colour, original("colours", name).unwrap_or(&quoted(code)))
        };
        rows.heading("group-colours");
        rows.fields(&top.field_or("colours", "{}"), &self.theme.colours().map(colour).collect::<Vec<_>>(), 0);
    }

    /// Whether this is where the theme says what one of its colours is.
    pub fn defines_colour(&self, address: &Address) -> bool {
        address.starts_with(&Address::default().field_or("colours", "{}"))
    }
}
