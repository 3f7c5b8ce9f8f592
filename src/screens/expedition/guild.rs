//! The guild's screen. The run has the truth, and a tree of entities mirrors it, as with the enemy's chain of command.

use bevy::prelude::*;

use crate::campaign::{Campaign, lore};
use crate::expedition::{Banner, Expeditions, Guild, MemberId, Reward};
use crate::hierarchy;
use crate::layout::{AddLayoutAction, Record, Values};
use crate::locale::Locale;
use crate::rules::Definitions;
use crate::states::{Frame, MainMenu};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Arranging>();
    app.add_systems(OnEnter(MainMenu::Guild), |mut commands: Commands, mut arranging: ResMut<Arranging>| {
        *arranging = Arranging::default();
        commands.spawn((Hall, DespawnOnExit(MainMenu::Guild)));
    });
    let outdated = || in_state(MainMenu::Guild).and_then(resource_changed::<Arranging>);
    app.add_systems(
        Update,
        (mirror.run_if(outdated()).in_set(Frame::Mirror), publish.run_if(outdated()).in_set(Frame::Describe)),
    );

    let changes: [(&str, fn(&mut Guild, MemberId, &Record)); 3] = [
        ("guild-duty", |guild, id, _| guild.change_duty(id)),
        ("guild-banner", |guild, id, _| guild.change_banner(id)),
        ("guild-weapon", |guild, id, row| guild.change_weapon(id, row.number("hand").unwrap_or(0.0) as usize)),
    ];
    for (name, change) in changes {
        app.add_layout_action(name, move |In(row): In<Record>, mut desk: Desk| {
            desk.change(&row, |guild, id| change(guild, id, &row))
        });
    }
    app.add_layout_action("guild-move", |In(row): In<Record>, mut desk: Desk| match desk.arranging.moving.take() {
        Some(moved) => desk.change(&row, |guild, under| guild.move_under(moved, under)),
        None => desk.arranging.moving = desk.member(&row),
    });
    app.add_layout_action("guild-undo", |_: In<Record>, mut desk: Desk| desk.travel(true));
    app.add_layout_action("guild-redo", |_: In<Record>, mut desk: Desk| desk.travel(false));
}

/// The root of the tree.
#[derive(Component)]
struct Hall;

#[derive(Component)]
struct Post(MemberId);

#[derive(Resource, Default)]
struct Arranging {
    /// Who is waiting to be given a new superior.
    moving: Option<MemberId>,
    past: Vec<Guild>,
    future: Vec<Guild>,
}

#[derive(bevy::ecs::system::SystemParam)]
struct Desk<'w> {
    expeditions: ResMut<'w, Expeditions>,
    arranging: ResMut<'w, Arranging>,
}

impl Desk<'_> {
    fn member(&self, row: &Record) -> Option<MemberId> {
        self.expeditions.run.as_ref()?.guild.ids().nth(row.number("member")? as usize)
    }

    fn change(&mut self, row: &Record, change: impl FnOnce(&mut Guild, MemberId)) {
        let id = self.member(row);
        let Some((run, id)) = self.expeditions.run.as_mut().filter(|run| run.underway.is_none()).zip(id) else {
            return;
        };
        let before = run.guild.clone();
        change(&mut run.guild, id);
        self.arranging.moving = None;
        if run.guild != before {
            self.arranging.past.push(before);
            self.arranging.future.clear();
        }
    }

    fn travel(&mut self, is_back: bool) {
        let Arranging { moving, past, future } = &mut *self.arranging;
        let (from, to) = if is_back { (past, future) } else { (future, past) };
        if let Some((run, guild)) = self.expeditions.run.as_mut().filter(|run| run.underway.is_none()).zip(from.pop()) {
            to.push(std::mem::replace(&mut run.guild, guild));
        }
        *moving = None;
    }
}

fn mirror(
    mut commands: Commands,
    expeditions: Res<Expeditions>,
    hall: Single<Entity, With<Hall>>,
    posts: Query<(Entity, &Post)>,
    children: Query<&Children>,
) {
    let Some(run) = &expeditions.run else { return };
    let members: Vec<_> = run.guild.ids().map(|id| (id, run.guild.superior(id), *hall)).collect();
    hierarchy::mirror(
        &mut commands,
        posts.iter().map(|(entity, post)| (post.0, entity)).collect(),
        &members,
        Post,
        &children,
    );
}

fn banner_picture(banner: Banner) -> String {
    format!("art/banners/{}.svg", banner.name())
}

/// Its `name`, `icon` and `help`.
pub(super) fn describe_reward(reward: &Reward, definitions: &Definitions, locale: &Locale) -> Record {
    let (name, icon, help) = match reward {
        Reward::Recruit(kind) => {
            let form = definitions.kinds().find(|(_, it)| it.name == *kind).and_then(|(_, it)| it.forms.first());
            (format!("unit-{kind}"), form.map(|form| form.figure.clone()), locale.text("reward-recruit"))
        }
        Reward::Weapon(name) => {
            let weapon = definitions.weapon_named(name).map(|id| &definitions[id]);
            (
                format!("weapon-{name}"),
                weapon.map(|it| it.icon.clone()),
                weapon.map(|it| lore::weapon_help(it, it.damage, locale)).unwrap_or_default(),
            )
        }
        &Reward::Banner(banner) => (
            format!("banner-{}", banner.name()),
            Some(banner_picture(banner)),
            locale.text(&format!("banner-{}-help", banner.name())),
        ),
    };
    Record::default().with("name", locale.text(&name)).with("icon", icon.unwrap_or_default()).with("help", help)
}

fn publish(
    expeditions: Res<Expeditions>,
    arranging: Res<Arranging>,
    campaign: Res<Campaign>,
    locale: Res<Locale>,
    hall: Single<Option<&Children>, With<Hall>>,
    posts: Query<&Post>,
    children: Query<&Children>,
    mut values: ResMut<Values>,
) {
    let Some(guild) = expeditions.run.as_ref().map(|run| &run.guild) else {
        return values.set("guild", Vec::<Record>::new());
    };
    let describe = |reward: Reward| describe_reward(&reward, &campaign.definitions, &locale);
    let row = |(entity, guides): (Entity, Vec<Record>)| {
        let &Post(id) = posts.get(entity).ok()?;
        let (member, own) = (&guild[id], |row: Record| row.with("member", id.index()));
        let weapon =
            |(hand, name): (usize, &String)| own(describe(Reward::Weapon(name.clone()))).with("hand", hand as f32);
        let bare = || {
            Record::default()
                .with("name", locale.text("banner-none"))
                .with("icon", "")
                .with("help", locale.text("banner-none-help"))
        };
        let banner = member.banner.map_or_else(bare, |banner| {
            describe(Reward::Banner(banner)).with("strength", format!("+{}", guild.strength(id)))
        });
        let gain = |banner: Banner| {
            Some(guild.bonus(id, banner))
                .filter(|&bonus| bonus > 0)
                .map(|bonus| locale.format(&format!("gain-{}", banner.name()), [("bonus", bonus.into())]))
        };
        let rank = locale.text(["rank-master", "rank-warden", "rank-hunter"][guides.len().min(2)]);
        let (can_move, help) = match arranging.moving {
            Some(moved) if moved == id || guild.can_move(moved, id) => (true, "guild-moving-help"),
            Some(_) => (false, "guild-not-under-help"),
            None if guild.ids().any(|under| guild.can_move(id, under)) => (true, "guild-member-help"),
            None => (false, "guild-fixed-help"),
        };
        let name = |id| locale.text(&format!("unit-{}", guild[id].kind));
        let duty_help = match guild.relief(id) {
            Some((comes, leaves)) => {
                locale.format("guild-relief-help", [("comes", name(comes).into()), ("leaves", name(leaves).into())])
            }
            None => locale.text("guild-no-relief-help"),
        };
        let duty = own(Record::default()).with("name", name(id)).with("help", duty_help).with("goes", guild.goes(id));
        let deed = match arranging.moving {
            None => "guild-move",
            Some(moved) if moved == id => "action-cancel",
            Some(_) => "guild-put-under",
        };
        let row = own(describe(Reward::Recruit(member.kind.clone())))
            .with("help", locale.text(help))
            .with("guides", guides)
            .with("rank", rank);
        let row = row.with(
            "gains",
            Banner::ALL.into_iter().filter_map(gain).collect::<Vec<_>>().join(&locale.text("list-separator")),
        );
        let row = row
            .with("weapons", member.weapons.iter().enumerate().map(weapon).collect::<Vec<_>>())
            .with("banner", vec![own(banner)])
            .with("duty", vec![duty]);
        let is_carried = arranging.moving.is_some_and(|moved| guild.following(moved).any(|it| it == id));
        Some(
            row.with("goes", guild.goes(id))
                .with("can-move", can_move)
                .with("deed", locale.text(deed))
                .with("selected", is_carried),
        )
    };
    let outline = hall.into_iter().flatten().flat_map(|&master| hierarchy::outline(master, &children));
    let spares = guild
        .spare_banners
        .iter()
        .map(|&banner| Reward::Banner(banner))
        .chain(guild.spare_weapons.iter().cloned().map(Reward::Weapon));
    values.set("guild", outline.filter_map(row).collect::<Vec<_>>());
    values.set("guild.spares", spares.map(describe).collect::<Vec<_>>());
    values.set("guild.has-few-spares", guild.spare_banners.len() + guild.spare_weapons.len() <= 2);
    values.set("guild.can-undo", !arranging.past.is_empty());
    values.set("guild.can-redo", !arranging.future.is_empty());
}
