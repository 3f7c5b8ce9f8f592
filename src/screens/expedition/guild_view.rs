//! The guild's tree, written out as rows.

use bevy::prelude::*;

use super::guild::{Hall, Hand, Post};
use super::rewards::{RewardRow, describe_reward};
use crate::campaign::Content;
use crate::expedition::{Banner, Expeditions, Guild, MemberId, Reward};
use crate::hierarchy::{self, Guide};
use crate::locale::Locale;
use crate::rules::Definitions;

#[derive(Component, Reflect, Default)]
pub(super) struct GuildView {
    value: Vec<MemberRow>,
    spares: Vec<RewardRow>,
    has_few_spares: bool,
    can_undo: bool,
    can_redo: bool,
}

#[derive(Reflect)]
struct MemberRow {
    member: MemberId,
    name: String,
    icon: String,
    help: String,
    guides: Vec<Guide>,
    rank: String,
    gains: String,
    weapons: Vec<KitRow>,
    /// These two are lists of one, so that each has a `name` and a `help` of its own when it has the focus.
    banner: Vec<KitRow>,
    duty: Vec<DutyRow>,
    goes: bool,
    can_move: bool,
    /// What its Move button now does.
    deed: String,
    /// It is being moved.
    selected: bool,
}

#[derive(Reflect)]
struct KitRow {
    member: MemberId,
    hand: Hand,
    name: String,
    icon: String,
    help: String,
    strength: String,
}

#[derive(Reflect)]
struct DutyRow {
    member: MemberId,
    name: String,
    help: String,
    goes: bool,
}

pub(super) fn fill(
    expeditions: Res<Expeditions>,
    content: Res<Content>,
    locale: Res<Locale>,
    hall: Single<(&Hall, &Children)>,
    posts: Query<&Post>,
    children: Query<&Children>,
    mut view: Single<&mut GuildView>,
) {
    let Some(guild) = expeditions.run.as_ref().map(|run| &run.guild) else { return };
    let (hall, masters) = *hall;
    let rows = Rows { guild, moving: hall.moving, definitions: &content.definitions, locale: &locale };
    let outline = masters.iter().flat_map(|master| hierarchy::outline(master, &children, |_| true));
    let spare_banners = guild.spare_banners.iter().copied().map(Reward::Banner);
    let spare_weapons = guild.spare_weapons.iter().cloned().map(Reward::Weapon);
    **view = GuildView {
        value: outline.filter_map(|(entity, guides)| Some(rows.member(posts.get(entity).ok()?.0, guides))).collect(),
        spares: spare_banners.chain(spare_weapons).map(|reward| rows.describe(reward)).collect(),
        has_few_spares: guild.spare_banners.len() + guild.spare_weapons.len() <= 2,
        can_undo: hall.history.can_undo(),
        can_redo: hall.history.can_redo(),
    };
}

struct Rows<'a> {
    guild: &'a Guild,
    moving: Option<MemberId>,
    definitions: &'a Definitions,
    locale: &'a Locale,
}

impl Rows<'_> {
    fn describe(&self, reward: Reward) -> RewardRow {
        describe_reward(&reward, self.definitions, self.locale)
    }

    fn member(&self, member: MemberId, guides: Vec<Guide>) -> MemberRow {
        let Self { guild, moving, locale, .. } = *self;
        let (can_move, help) = match moving {
            Some(moved) if moved == member || guild.can_move(moved, member) => (true, "guild-moving-help"),
            Some(_) => (false, "guild-not-under-help"),
            None if guild.ids().any(|under| guild.can_move(member, under)) => (true, "guild-member-help"),
            None => (false, "guild-fixed-help"),
        };
        let deed = match moving {
            None => "guild-move",
            Some(moved) if moved == member => "action-cancel",
            Some(_) => "guild-put-under",
        };
        let RewardRow { name, icon, .. } = self.describe(Reward::Recruit(guild[member].kind.clone()));
        MemberRow {
            member,
            name,
            icon,
            help: locale.text(help),
            rank: locale.text(["rank-master", "rank-warden", "rank-hunter"][guides.len().min(2)]),
            guides,
            gains: self.gains(member),
            weapons: (0..guild[member].weapons.len()).map(|hand| self.weapon(member, hand)).collect(),
            banner: vec![self.banner(member)],
            duty: vec![self.duty(member)],
            goes: guild.goes(member),
            can_move,
            deed: locale.text(deed),
            selected: moving.is_some_and(|moved| guild.following(moved).any(|it| it == member)),
        }
    }

    fn gains(&self, member: MemberId) -> String {
        let gain = |banner: Banner| {
            let bonus = self.guild.bonus(member, banner);
            (bonus > 0).then(|| self.locale.format(&format!("gain-{}", banner.name()), [("bonus", bonus.into())]))
        };
        Banner::ALL.into_iter().filter_map(gain).collect::<Vec<_>>().join(&self.locale.text("list-separator"))
    }

    fn weapon(&self, member: MemberId, hand: usize) -> KitRow {
        let RewardRow { name, icon, help } = self.describe(Reward::Weapon(self.guild[member].weapons[hand].clone()));
        KitRow { member, hand: Hand(hand), name, icon, help, strength: String::new() }
    }

    fn banner(&self, member: MemberId) -> KitRow {
        let banner = self.guild[member].banner;
        let RewardRow { name, icon, help } = match banner {
            Some(banner) => self.describe(Reward::Banner(banner)),
            None => RewardRow {
                name: self.locale.text("banner-none"),
                icon: String::new(),
                help: self.locale.text("banner-none-help"),
            },
        };
        let strength = banner.map(|_| format!("+{}", self.guild.strength(member))).unwrap_or_default();
        KitRow { member, hand: Hand(0), name, icon, help, strength }
    }

    fn duty(&self, member: MemberId) -> DutyRow {
        let name = |id| self.locale.text(&format!("unit-{}", self.guild[id].kind));
        let help = match self.guild.relief(member) {
            Some((comes, leaves)) => self
                .locale
                .format("guild-relief-help", [("comes", name(comes).into()), ("leaves", name(leaves).into())]),
            None => self.locale.text("guild-no-relief-help"),
        };
        DutyRow { member, name: name(member), help, goes: self.guild.goes(member) }
    }
}
