//! `layout` in a Bevy app that has nothing else of the game's.

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use strum::VariantNames;
use tiger_tally::files::{Document, FileError};
use tiger_tally::layout::host::{Host, Keys, Navigation};
use tiger_tally::layout::{self, Layer, Layout, LayoutApp, Library, Screen, Vocabulary};

const LAYOUT: &str = r#"(kind: Menu, repeat: "shop.fruit", children: [
    (kind: Button(text: Value("name"), on_click: [Do("eat")])),
])"#;

#[derive(Component, Reflect, Default)]
struct Shop {
    fruit: Vec<Fruit>,
}

#[derive(Reflect)]
struct Fruit {
    id: FruitId,
    name: String,
}

#[derive(Reflect, Clone, Copy, PartialEq)]
struct FruitId(u32);

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum ShopAction {
    Eat(FruitId),
}

fn eat(action: On<ShopAction>, mut shop: Single<&mut Shop>) {
    let ShopAction::Eat(id) = *action;
    shop.fruit.retain(|fruit| fruit.id != id);
}

struct NoFiles(Vocabulary);

impl Library for NoFiles {
    fn vocabulary(&self) -> &Vocabulary {
        &self.0
    }

    fn template(&self, _: &str) -> Option<Result<Document, FileError>> {
        None
    }

    fn template_names(&self) -> Vec<String> {
        Vec::new()
    }

    fn picture_error(&self, _: &str) -> Option<String> {
        None
    }

    fn font_error(&self, _: &str) -> Option<String> {
        None
    }

    fn screen_error(&self, _: &str) -> Option<String> {
        None
    }
}

fn texts(app: &mut App) -> Vec<String> {
    for _ in 0..3 {
        app.update();
    }
    let mut texts: Vec<String> =
        app.world_mut().query::<&Text>().iter(app.world()).map(|text| text.0.clone()).collect();
    texts.sort();
    texts
}

#[test]
fn a_layout_shows_a_view_and_sends_its_actions_in_a_bare_app() {
    let mut app = App::new();
    let no_gpu = RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
    let bevy = DefaultPlugins
        .set(no_gpu)
        .disable::<bevy::winit::WinitPlugin>()
        .disable::<bevy::log::LogPlugin>()
        .disable::<GilrsPlugin>()
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    app.add_plugins((bevy, layout::plugin));
    app.insert_resource(Host {
        translate: |_, key| key.to_owned(),
        font: |_, _, _| default(),
        show_picture: |_, _, _, _| None,
        show_frame: |_, _, _, _| {},
        load_screen: |_, _| default(),
    });
    app.add_view::<Shop>("shop").add_actions::<ShopAction>().add_observer(eat);
    app.finish();

    let library = NoFiles(Vocabulary::of(&app));
    assert!(
        layout::compile(&Document::new("shop.ron", LAYOUT.replace("name", "colour")), default(), &library, None)
            .is_err()
    );
    let layout = layout::compile(&Document::new("shop.ron", LAYOUT), default(), &library, None).unwrap();
    let layout = app.world_mut().resource_mut::<Assets<Layout>>().add(layout);
    let fruit = [(7, "Lychee"), (9, "Plum")].map(|(id, name)| Fruit { id: FruitId(id), name: name.into() }).into();
    app.world_mut().spawn(Camera2d);
    app.world_mut().spawn((Screen { layout, layer: Layer::Menu }, Shop { fruit }));
    assert_eq!(texts(&mut app), ["Lychee", "Plum"]);

    for navigation in [Navigation::Next, Navigation::Activate] {
        app.world_mut().resource_mut::<Keys>().navigation = Some(navigation);
        app.update();
    }
    assert_eq!(texts(&mut app), ["Lychee"]);
}
