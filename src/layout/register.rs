//! Introducing a screen's types to layouts.

use bevy::prelude::*;
use bevy::reflect::Typed;
use strum::{IntoEnumIterator, VariantNames};

use super::reflection::{action_from, ids_needed, record_of, shape_of};
use super::scopes::Owned;
use super::{Adjusted, Adjustment, LayoutSystems, Record, Values, Vocabulary};

/// Each of these also adds the type's names to the [`Vocabulary`].
pub trait LayoutApp {
    /// Lets every layout bind to the fields of a `V` for as long as exactly one entity has one. A field's name is
    /// `prefix`, which may be empty, a dot, and its own in kebab-case; one called `value` has the prefix alone.
    ///
    /// In a row of a list, a field of any type that a [`Value`](super::Value) cannot hold is one of the row's ids.
    fn add_view<V: Component + Typed + Default>(&mut self, prefix: &'static str) -> &mut Self;

    /// Makes `Do("name")` trigger the variant of that name. Its fields are filled with the ids of the button's row.
    fn add_actions<A>(&mut self) -> &mut Self
    where
        A: for<'a> Event<Trigger<'a>: Default> + FromReflect + Typed + VariantNames;

    /// Makes a toggle, choice or slider with `value: "name"` trigger [`Adjusted`] for the variant of that name.
    /// It shows the [`Dial`](super::Dial) of that name in some view.
    fn add_dials<D: IntoEnumIterator + VariantNames + Send + Sync + 'static>(&mut self) -> &mut Self;

    /// Lets a button have these names in its `shortcuts`. They are the ones that [`Keys`](super::host::Keys) will hold.
    fn add_shortcuts(&mut self, names: &[&str]) -> &mut Self;

    /// Says that the app shows this layout. The names that are added through the result belong to it, so `check`
    /// finds fault with them on any screen that is never shown with it.
    fn for_layout(&mut self, layout: &'static str) -> ForLayout<'_>;

    /// Makes it a fault for a layout to have no node of this name.
    fn require_node(&mut self, layout: &str, node: &str) -> &mut Self;
}

impl LayoutApp for App {
    fn add_view<V: Component + Typed + Default>(&mut self, prefix: &'static str) -> &mut Self {
        vocabulary(self).values.values.extend(shape_of::<V>(prefix).values);

        let publish = move |view: Single<&V, Changed<V>>, mut values: ResMut<Values>| {
            for (name, value) in record_of(prefix, *view).values {
                values.set(&name, value);
            }
        };
        let withdraw = move |_: On<Remove, V>, mut values: ResMut<Values>| {
            for name in record_of(prefix, &V::default()).values.keys() {
                values.remove(name);
            }
        };
        self.add_systems(Update, publish.in_set(LayoutSystems::Present).before(super::scale_to_window));
        self.add_observer(withdraw)
    }

    fn add_actions<A>(&mut self) -> &mut Self
    where
        A: for<'a> Event<Trigger<'a>: Default> + FromReflect + Typed + VariantNames,
    {
        for (variant, &name) in A::VARIANTS.iter().enumerate() {
            let send = |world: &mut World, variant, rows: &[Record]| {
                if let Some(action) = action_from::<A>(variant, rows) {
                    world.trigger(action);
                }
            };
            vocabulary(self).actions.insert(name.to_owned());
            vocabulary(self).scopes.ids.entry(name.to_owned()).or_default().push(ids_needed::<A>(variant));
            self.world_mut().get_resource_or_init::<Senders>().actions.push(Sender { name, variant, send });
        }
        self
    }

    fn add_dials<D: IntoEnumIterator + VariantNames + Send + Sync + 'static>(&mut self) -> &mut Self {
        for (variant, &name) in D::VARIANTS.iter().enumerate() {
            let send = |world: &mut World, variant, &by: &Adjustment| {
                if let Some(dial) = D::iter().nth(variant) {
                    world.trigger(Adjusted { dial, by });
                }
            };
            vocabulary(self).settings.insert(name.to_owned());
            self.world_mut().get_resource_or_init::<Senders>().dials.push(Sender { name, variant, send });
        }
        self
    }

    fn add_shortcuts(&mut self, names: &[&str]) -> &mut Self {
        vocabulary(self).controls.extend(names.iter().map(|&name| name.to_owned()));
        self
    }

    fn for_layout(&mut self, layout: &'static str) -> ForLayout<'_> {
        vocabulary(self).scopes.layouts.entry(layout).or_insert_with(|| Some(default()));
        ForLayout { app: self, layout }
    }

    fn require_node(&mut self, layout: &str, node: &str) -> &mut Self {
        vocabulary(self).needs.insert(layout.to_owned(), node.to_owned());
        self
    }
}

/// Adds names that belong to one layout.
pub struct ForLayout<'a> {
    app: &'a mut App,
    layout: &'static str,
}

impl ForLayout<'_> {
    /// As [`LayoutApp::add_view`].
    pub fn add_view<V: Component + Typed + Default>(&mut self, prefix: &'static str) -> &mut Self {
        self.app.add_view::<V>(prefix);
        self.own(Owned::Value, shape_of::<V>(prefix).values.into_keys())
    }

    /// As [`LayoutApp::add_actions`].
    pub fn add_actions<A>(&mut self) -> &mut Self
    where
        A: for<'a> Event<Trigger<'a>: Default> + FromReflect + Typed + VariantNames,
    {
        self.app.add_actions::<A>();
        self.own(Owned::Action, A::VARIANTS.iter().map(|&name| name.to_owned()))
    }

    /// Lets every screen use these of its actions after all, as they are the way to it.
    pub fn opened_by(&mut self, actions: &[&str]) -> &mut Self {
        vocabulary(self.app)
            .scopes
            .homes
            .retain(|(kind, name), _| *kind != Owned::Action || !actions.contains(&&**name));
        self
    }

    /// Lets it use the names of these other layouts, which can be on show with it.
    pub fn sees(&mut self, others: &[&'static str]) -> &mut Self {
        if let Some(Some(seen)) = vocabulary(self.app).scopes.layouts.get_mut(self.layout) {
            seen.extend(others);
        }
        self
    }

    /// Lets it use any name, as it can be shown over any screen.
    pub fn sees_all(&mut self) -> &mut Self {
        vocabulary(self.app).scopes.layouts.insert(self.layout, None);
        self
    }

    fn own(&mut self, kind: Owned, names: impl Iterator<Item = String>) -> &mut Self {
        for name in names {
            vocabulary(self.app).scopes.homes.entry((kind, name)).or_default().insert(self.layout);
        }
        self
    }
}

fn vocabulary(app: &mut App) -> Mut<'_, Vocabulary> {
    app.world_mut().get_resource_or_init()
}

/// Triggers one variant of one enum, given what it needs.
struct Sender<Given: ?Sized> {
    name: &'static str,
    variant: usize,
    send: fn(&mut World, usize, &Given),
}

/// What stands behind each name. In a preview nothing does.
#[derive(Resource, Default)]
pub(super) struct Senders {
    actions: Vec<Sender<[Record]>>,
    dials: Vec<Sender<Adjustment>>,
}

/// Two screens may each have an action of one name. Both are triggered, and each screen minds its own state.
pub(super) fn send_action(world: &mut World, name: &str, rows: &[Record]) {
    send(world, name, rows, |senders| &senders.actions);
}

pub(super) fn send_adjustment(world: &mut World, name: &str, adjustment: Adjustment) {
    send(world, name, &adjustment, |senders| &senders.dials);
}

fn send<Given: ?Sized>(world: &mut World, name: &str, given: &Given, list: fn(&Senders) -> &Vec<Sender<Given>>) {
    let named = list(world.resource()).iter().filter(|sender| sender.name == name);
    let named: Vec<_> = named.map(|sender| (sender.send, sender.variant)).collect();
    for (send, variant) in named {
        send(world, variant, given);
    }
}
