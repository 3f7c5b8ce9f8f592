//! What the briefing, the manual and the tooltips say of each thing, from the same definitions as the rules use.

use crate::locale::Locale;
use crate::rules::{
    Charm, Damage, Deed, Definitions, Difference, Drill, Form, Goal, Kind, PieceId, Presence, Reach, Role, Rule, Setup,
    Situation, Terrain, Verb, Weapon,
};

/// The parts of the manual, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    /// What is drawn over the board.
    Marks,
    /// Each form of each hero.
    Heroes,
    /// Soldiers and officers.
    Enemies,
    /// A rule that holds for any kind of enemy.
    Rules,
    /// Those of both sides.
    Weapons,
    /// Tiles and flames, and objects such as kegs and carts.
    Terrain,
    /// The ways to win.
    Goals,
}

/// One entry of the manual.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Article {
    /// Where it is listed.
    pub section: Section,
    /// The key of its title, which also tells it from every other.
    pub key: String,
    /// The path of an asset.
    pub picture: String,
    /// Already in the player's language.
    pub text: String,
}

const MARKS: [Topic; 10] = [
    ("mark-order", "art/icons/order.svg"),
    ("mark-facing", "art/marks/facing.svg"),
    ("mark-danger", "art/marks/danger.svg"),
    ("mark-flames", "art/effects/flames.svg"),
    ("mark-forecast", "art/marks/falls.svg"),
    ("mark-preview", "art/marks/felled.svg"),
    ("mark-health", "art/icons/health.svg"),
    ("mark-letter", "art/icons/letter.svg"),
    ("mark-tally", "art/marks/target-tally.svg"),
    ("mark-arrival", "art/marks/arrival.svg"),
];

/// How to read any board.
pub fn legend(locale: &Locale) -> impl Iterator<Item = Article> {
    MARKS.into_iter().map(|topic| about_topic(Section::Marks, topic, locale))
}

fn about_topic(section: Section, (key, picture): Topic, locale: &Locale) -> Article {
    Article { section, key: key.to_owned(), picture: picture.to_owned(), text: locale.text(&format!("{key}-help")) }
}

/// Everything that a battle has in it, some of it more than once.
pub fn articles(setup: &Setup, locale: &Locale) -> Vec<Article> {
    let definitions = &setup.definitions;
    let mut articles = Vec::new();
    let plain = |section, topic| about_topic(section, topic, locale);
    let usable_forms = if setup.withheld.contains(Verb::Form) { 1 } else { 2 };
    for kind in setup.start.pieces().map(|(_, piece)| &definitions[piece.kind]) {
        for form in kind.forms.iter().take(usable_forms) {
            articles.push(about_form(kind, form, definitions, locale));
            articles.extend(form.weapons.iter().map(|&id| &definitions[id]).map(|weapon| Article {
                section: Section::Weapons,
                key: format!("weapon-{}", weapon.name),
                picture: weapon.icon.clone(),
                text: weapon_help(weapon, weapon.damage, locale),
            }));
        }
    }
    let mut weapons =
        setup.start.pieces().flat_map(|(_, piece)| &definitions[piece.kind].forms).flat_map(|form| &form.weapons);
    let has_flames = setup.start.burning().next().is_some() || weapons.any(|&id| definitions[id].ignites);
    let ground = setup.ground.tiles().filter_map(|(_, terrain)| terrain_topic(terrain));
    articles.extend(ground.chain(has_flames.then_some(FLAMES)).map(|topic| plain(Section::Terrain, topic)));
    articles.extend(rules_in(setup).map(|topic| plain(Section::Rules, topic)));
    articles.push(plain(Section::Goals, goal_topic(setup.goal)));
    articles
}

fn rules_in(setup: &Setup) -> impl Iterator<Item = Topic> {
    let start = setup.situation(&setup.start);
    let has_drills = start.enemies().any(|id| !start.form(id).drill.is_plain());
    let has_sentries = start.enemies().any(|id| setup.start[id].stance.is_sentry());
    let topics = [
        (has_drills, ("rule-drills", "art/marks/march.svg")),
        (start.has_two_armies(), ("rule-armies", "art/marks/army-white.svg")),
        (has_sentries, ("rule-sentries", "art/marks/asleep.svg")),
    ];
    topics.into_iter().filter(|&(is_in_force, _)| is_in_force).map(|(_, topic)| topic)
}

/// What an order has an enemy do, unless it is only to fire.
pub fn drill_line(drill: Drill, locale: &Locale) -> Option<String> {
    let describe = |deed| match deed {
        Deed::March(tiles) => locale.format("deed-march", [("tiles", tiles.into())]),
        Deed::Leap(tiles) => locale.format("deed-leap", [("tiles", tiles.into())]),
        Deed::Dash(tiles) => locale.format("deed-dash", [("tiles", tiles.into())]),
        Deed::Fire => locale.text("deed-fire"),
    };
    let deeds: Vec<String> = drill.deeds().map(describe).collect();
    (!drill.is_plain()).then(|| locale.format("about-drill", [("deeds", locale.list(&deeds, "list-then").into())]))
}

/// A charm's name, and what it does.
fn charm_line(charm: &Charm, locale: &Locale) -> String {
    let help = locale.text(&format!("{}-help", charm.key()));
    locale.format("about-weapon", [("name", locale.text(&charm.key()).into()), ("help", help.into())])
}

fn about_form(kind: &Kind, form: &Form, definitions: &Definitions, locale: &Locale) -> Article {
    let key = format!("unit-{}", form.name);
    let facts = locale.format("about-kind", [("health", kind.health.0.into()), ("walk", form.movement.walk.into())]);
    let weapons = form.weapons.iter().map(|&id| weapon_line(&definitions[id], definitions[id].damage, locale));
    let rank = (kind.role == Role::Officer).then(|| locale.text("about-rank"));
    let lines: Vec<String> = trait_lines(kind, locale)
        .chain([facts])
        .chain(drill_line(form.drill, locale))
        .chain(weapons)
        .chain(kind.charms.iter().map(|charm| charm_line(charm, locale)))
        .chain(rank)
        .collect();
    let (section, text) = match kind.role {
        Role::Hero => (Section::Heroes, lines.join("\n")),
        Role::Soldier | Role::Officer => (Section::Enemies, lines.join("\n")),
        Role::Keg | Role::House | Role::Cart | Role::Gong => (Section::Terrain, prop_help(kind, form, locale)),
    };
    Article { section, key, picture: form.figure.clone(), text }
}

/// What tells an enemy from the others of his kind in a battle, if there are any. Reinforcements come last.
pub fn letter(situation: Situation, id: PieceId) -> Option<char> {
    let mut alike: Vec<PieceId> =
        situation.enemies().filter(|&other| situation.form(other).name == situation.form(id).name).collect();
    alike.sort_by_key(|&other| match situation.setup.start[other].presence {
        Presence::Expected(turn) => Some(turn),
        _ => None,
    });
    let place = alike.iter().position(|&other| other == id).filter(|_| alike.len() > 1)?;
    ('A'..='Z').chain('a'..='z').nth(place)
}

/// A line of explanation for each of a kind's traits.
pub fn trait_lines(kind: &Kind, locale: &Locale) -> impl Iterator<Item = String> {
    // A trait that a charm gives is told with the charm.
    let own = kind.traits.iter().filter(|&&quality| kind.charms.iter().all(|charm| charm.rule != Rule::Trait(quality)));
    own.map(|quality| locale.text(&format!("trait-{quality:?}")))
}

/// What a house, a keg, a cart or a gong is.
pub fn prop_help(kind: &Kind, form: &Form, locale: &Locale) -> String {
    locale.format(&format!("unit-{}-help", form.name), [("health", kind.health.0.into())])
}

/// What a weapon does. `damage` is given apart, as it can depend on who holds it.
pub fn weapon_help(weapon: &Weapon, damage: Damage, locale: &Locale) -> String {
    let range = if let Reach::Thrust(tiles) | Reach::Lob(tiles) = weapon.reach { tiles } else { 0 };
    locale.format(&format!("weapon-{}-help", weapon.name), [("damage", damage.0.into()), ("range", range.into())])
}

/// A weapon's name and its help, as one line.
pub fn weapon_line(weapon: &Weapon, damage: Damage, locale: &Locale) -> String {
    let name = locale.text(&format!("weapon-{}", weapon.name));
    let help = weapon_help(weapon, damage, locale);
    locale.format("about-weapon", [("name", name.into()), ("help", help.into())])
}

/// One way in which a replay's battle is not its mission's, as a sentence.
pub fn describe_difference(difference: &Difference, locale: &Locale) -> String {
    let named = |key: &str, name: String| locale.format(key, [("name", locale.text(&name).into())]);
    let counted = |key: &str, name: String, own: u8, original: u8| {
        locale.format(key, [("name", locale.text(&name).into()), ("own", own.into()), ("original", original.into())])
    };
    match difference {
        Difference::Damage { weapon, own, original } => {
            counted("differs-damage", format!("weapon-{weapon}"), own.0, original.0)
        }
        Difference::Health { unit, own, original } => {
            counted("differs-health", format!("unit-{unit}"), own.0, original.0)
        }
        Difference::Weapon(weapon) => named("differs-weapon", format!("weapon-{weapon}")),
        Difference::Unit(unit) => named("differs-unit", format!("unit-{unit}")),
        Difference::Turns { own, original } => {
            locale.format("differs-turns", [("own", own.0.into()), ("original", original.0.into())])
        }
        Difference::Prowl => locale.text("differs-prowl"),
        Difference::Ground => locale.text("differs-ground"),
        Difference::Start => locale.text("differs-start"),
        Difference::Goal => locale.text("differs-goal"),
        Difference::Challenges => locale.text("differs-challenges"),
        Difference::Verbs => locale.text("differs-verbs"),
    }
}

/// A message key, and a picture.
pub type Topic = (&'static str, &'static str);

/// Fire lies over a terrain and is not one, so it has a topic of its own.
pub const FLAMES: Topic = ("tile-flames", "art/effects/flames.svg");

/// Plain ground has nothing to say for itself.
pub fn terrain_topic(terrain: Terrain) -> Option<Topic> {
    Some(match terrain {
        Terrain::Grass | Terrain::Road => return None,
        Terrain::Water => ("tile-water", "art/icons/water.svg"),
        Terrain::Rock => ("tile-rock", "art/rock.svg"),
        Terrain::Bamboo => ("tile-trees", "art/bamboo.svg"),
        Terrain::Exit => ("tile-exit", "art/banner.svg"),
        Terrain::Current(_) => ("tile-current", "art/icons/current.svg"),
        Terrain::Reeds => ("tile-reeds", "art/icons/reeds.svg"),
        Terrain::Ice => ("tile-ice", "art/icons/ice.svg"),
        Terrain::Waymark(_) => ("tile-waymark", "art/icons/waymark.svg"),
        Terrain::Paddy => ("tile-paddy", "art/icons/paddy.svg"),
        Terrain::SingingFloor => ("tile-singing-floor", "art/icons/singing-floor.svg"),
    })
}

/// The same for every goal of a kind, whoever its target is.
pub fn goal_topic<P>(goal: Goal<P>) -> Topic {
    match goal {
        Goal::Hold => ("aim-hold", "art/icons/goal-hold.svg"),
        Goal::Rout => ("aim-rout", "art/icons/goal-rout.svg"),
        Goal::Fell(_) => ("aim-fell", "art/icons/goal-fell.svg"),
        Goal::Seize(_) => ("aim-seize", "art/icons/goal-seize.svg"),
        Goal::Escape => ("aim-escape", "art/icons/goal-escape.svg"),
        Goal::Deliver => ("aim-deliver", "art/icons/goal-deliver.svg"),
        Goal::Truce => ("aim-truce", "art/icons/goal-truce.svg"),
    }
}
