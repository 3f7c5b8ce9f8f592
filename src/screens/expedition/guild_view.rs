//! The guild's tree, written out as cards that stand from left to right.

use bevy::prelude::*;

use super::guild::{Hall, Hand, Post};
use super::rewards::{Catalogue, Pip, RewardRow};
use crate::expedition::{Expeditions, Guild, MemberId, Place, Reward, Run};
use crate::hierarchy::{self, Guide};
use crate::screens::trail::{self, Trail};

/// The most room that a card takes.
const LARGEST_CARD: Vec2 = Vec2::new(290.0, 170.0);

#[derive(Component, Reflect, Default)]
pub(super) struct GuildView {
    value: Vec<MemberRow>,
    /// What is in the baggage.
    spares: Vec<SlotRow>,
    /// Those, and an empty place to put more.
    baggage: Vec<SlotRow>,
    has_few_spares: bool,
    has_reserve: bool,
    is_holding: bool,
    can_undo: bool,
    can_redo: bool,
}

#[derive(Reflect)]
struct MemberRow {
    member: MemberId,
    place: Place,
    name: String,
    icon: String,
    help: String,
    at: Vec2,
    size: Vec2,
    /// Where his superior's card is, or his own.
    under: Vec2,
    guides: Vec<Guide>,
    rank: String,
    health: Vec<Pip>,
    /// The banners that reach him, in words and in pictures.
    gains: String,
    flags: Vec<RewardRow>,
    weapons: Vec<SlotRow>,
    charms: Vec<SlotRow>,
    /// These two are lists of one, so that each has a `name` and a `help` of its own when it has the focus.
    banner: Vec<SlotRow>,
    duty: Vec<DutyRow>,
    goes: bool,
    can_move: bool,
    /// What choosing him now does.
    deed: String,
    /// He is being moved.
    selected: bool,
    /// The banner that is pointed at reaches him, or the one in hand would.
    reached: bool,
    is_new: bool,
}

#[derive(Reflect)]
struct SlotRow {
    place: Place,
    hand: Hand,
    name: String,
    icon: String,
    help: String,
    /// How many a banner reaches.
    strength: String,
    is_new: bool,
    /// What is here is in hand.
    selected: bool,
    /// What is in hand would go here.
    open: bool,
}

#[derive(Reflect)]
struct DutyRow {
    member: MemberId,
    name: String,
    help: String,
    goes: bool,
}

fn reward_at(place: Place, guild: &Guild) -> Option<Reward> {
    let name = guild.at(place)?.clone();
    Some(match place {
        Place::Member(_) => Reward::Recruit(name),
        Place::Weapon(..) | Place::SpareWeapon(_) => Reward::Weapon(name),
        Place::Charm(..) | Place::Banner(_) | Place::SpareCharm(_) => Reward::Charm(name),
    })
}

/// What is at a place, or else what could be.
pub(super) fn describe(place: Place, guild: &Guild, catalogue: &Catalogue) -> RewardRow {
    let empty = |key: &str, icon: &str| RewardRow {
        name: catalogue.locale.text(key),
        icon: format!("art/icons/{icon}.svg"),
        help: catalogue.locale.text(&format!("{key}-help")),
    };
    reward_at(place, guild).and_then(|reward| catalogue.thing(&reward)).unwrap_or_else(|| match place {
        Place::Banner(_) => empty("banner-none", "slot-banner"),
        Place::SpareCharm(_) | Place::SpareWeapon(_) => empty("guild-baggage", "baggage"),
        Place::Member(_) | Place::Weapon(..) | Place::Charm(..) => empty("charm-none", "slot-charm"),
    })
}

pub(super) fn fill(
    expeditions: Res<Expeditions>,
    catalogue: Catalogue,
    trail: Res<Trail>,
    hall: Single<(&Hall, &Children)>,
    posts: Query<&Post>,
    children: Query<&Children>,
    mut view: Single<&mut GuildView>,
) {
    let Some(run) = &expeditions.run else { return };
    let guild = &run.guild;
    let (hall, masters) = *hall;
    let rows = Rows { run, hall, catalogue: &catalogue };
    let outline = masters.iter().flat_map(|master| hierarchy::outline(master, &children, |_| true));
    let mut members: Vec<MemberRow> =
        outline.filter_map(|(entity, guides)| Some(rows.member(posts.get(entity).ok()?.0, guides))).collect();
    stand(&mut members, guild, trail.size);
    let spares = || {
        (0..guild.spare_weapons.len())
            .map(Place::SpareWeapon)
            .chain((0..guild.spare_charms.len()).map(Place::SpareCharm))
    };
    **view = GuildView {
        value: members,
        spares: spares().map(|place| rows.slot(place)).collect(),
        baggage: spares().chain([Place::SpareCharm(guild.spare_charms.len())]).map(|place| rows.slot(place)).collect(),
        has_few_spares: spares().count() <= 2,
        has_reserve: guild.ids().any(|id| !guild.goes(id)),
        is_holding: hall.held.is_some(),
        can_undo: hall.history.can_undo(),
        can_redo: hall.history.can_redo(),
    };
}

/// Each level of the tree is a column, and each member stands midway between the first and the last at the ends of his branches.
fn stand(members: &mut [MemberRow], guild: &Guild, area: Vec2) {
    let ends: Vec<MemberId> =
        members.iter().map(|row| row.member).filter(|&id| guild.following(id).count() == 1).collect();
    let levels = guild.ids().map(|id| guild.superiors(id).count() + 1).max().unwrap_or(1);
    let grid = Vec2::new(levels as f32, ends.len() as f32);
    let cell = (area / grid).min(1.25 * LARGEST_CARD);
    let place = |id: MemberId| {
        let own = || (0..ends.len()).filter(|&row| guild.following(id).any(|it| it == ends[row]));
        let row = (own().min().unwrap_or(0) + own().max().unwrap_or(0)) as f32 / 2.0;
        (Vec2::new(guild.superiors(id).count() as f32, row) + 0.5 - grid / 2.0) * cell
    };
    for row in members {
        row.at = place(row.member);
        row.under = place(guild[row.member].superior.unwrap_or(row.member));
        row.size = (cell * Vec2::new(0.9, 0.96)).min(LARGEST_CARD);
    }
}

pub(super) fn branches(trail: Res<Trail>, view: Single<&GuildView>) -> String {
    let branch = |row: &MemberRow| {
        let half = Vec2::X * row.size.x / 2.0;
        let is_lit = row.reached && view.value.iter().any(|above| above.at == row.under && above.reached);
        (row.under + half, row.at - half, if is_lit { "#EBB63E" } else { "#7C8BA0" }, if is_lit { 6.0 } else { 4.0 })
    };
    trail::curves(trail.size, view.value.iter().filter(|row| row.under != row.at).map(branch))
}

struct Rows<'a> {
    run: &'a Run,
    hall: &'a Hall,
    catalogue: &'a Catalogue<'a>,
}

impl Rows<'_> {
    fn destination(&self, on: Place) -> Option<Place> {
        self.run.guild.destination(self.hall.held?, on, &self.catalogue.roster)
    }

    fn is_new(&self, place: Place) -> bool {
        reward_at(place, &self.run.guild).is_some_and(|reward| self.run.unseen.contains(&reward))
    }

    /// The post whose banner is pointed at, or that the one in hand would go on.
    fn lit_post(&self) -> Option<MemberId> {
        let pointed = self.hall.pointed?;
        match self.destination(pointed).unwrap_or(pointed) {
            Place::Banner(post) => Some(post),
            _ => None,
        }
    }

    fn member(&self, member: MemberId, guides: Vec<Guide>) -> MemberRow {
        let guild = &self.run.guild;
        let locale = &self.catalogue.locale;
        let place = Place::Member(member);
        let moving = self.hall.held.filter(|held| matches!(held, Place::Member(_))).and_then(Place::member);
        let (deed, help) = match moving {
            None => ("guild-move", "guild-member-help"),
            Some(moved) if moved == member => ("action-cancel", "guild-moving-help"),
            Some(moved) if guild.superiors(member).any(|above| above == moved) => {
                ("guild-exchange", "guild-exchange-help")
            }
            Some(_) if self.destination(place).is_some() => ("guild-put-under", "guild-moving-help"),
            Some(_) => ("guild-put-under", "guild-not-under-help"),
        };
        let RewardRow { name, icon, .. } = describe(place, guild, self.catalogue);
        let flags: Vec<RewardRow> = guild.banners_over(member).map(|name| self.catalogue.charm(name)).collect();
        let includes = |post: Option<MemberId>| post.is_some_and(|post| guild.following(post).any(|it| it == member));
        MemberRow {
            member,
            place,
            name,
            icon,
            help: locale.text(help),
            at: Vec2::ZERO,
            size: Vec2::ZERO,
            under: Vec2::ZERO,
            rank: locale.text(["rank-master", "rank-warden", "rank-hunter"][guides.len().min(2)]),
            guides,
            health: self.catalogue.health(guild, member),
            gains: flags.iter().map(|flag| &*flag.name).collect::<Vec<_>>().join(&locale.text("list-separator")),
            flags,
            weapons: (0..2).map(|hand| self.slot(Place::Weapon(member, hand))).collect(),
            charms: (0..2).map(|slot| self.slot(Place::Charm(member, slot))).collect(),
            banner: vec![self.slot(Place::Banner(member))],
            duty: vec![self.duty(member)],
            goes: guild.goes(member),
            can_move: help != "guild-not-under-help",
            deed: locale.text(deed),
            selected: includes(moving),
            reached: includes(self.lit_post()),
            is_new: self.is_new(place),
        }
    }

    fn slot(&self, place: Place) -> SlotRow {
        let guild = &self.run.guild;
        let RewardRow { name, icon, help } = describe(place, guild, self.catalogue);
        let strength = match place {
            Place::Banner(post) if guild[post].banner.is_some() => format!("×{}", guild.following(post).count()),
            _ => String::new(),
        };
        SlotRow {
            place,
            hand: Hand(if let Place::Weapon(_, hand) = place { hand } else { 0 }),
            name,
            icon,
            help,
            strength,
            is_new: self.is_new(place),
            selected: self.hall.held == Some(place),
            open: self.destination(place) == Some(place),
        }
    }

    fn duty(&self, member: MemberId) -> DutyRow {
        let guild = &self.run.guild;
        let locale = &self.catalogue.locale;
        let name = |id| locale.noun(&format!("unit-{}", guild[id].kind));
        let help = match guild.relief(member) {
            Some((comes, leaves)) => {
                locale.format("guild-relief-help", [("comes", name(comes).into()), ("leaves", name(leaves).into())])
            }
            None => locale.text("guild-no-relief-help"),
        };
        DutyRow { member, name: name(member).to_string(), help, goes: guild.goes(member) }
    }
}
