//! A recruit, a weapon or a banner, as the camp and the guild show it.

use bevy::prelude::*;

use crate::campaign::lore;
use crate::expedition::{Banner, Reward};
use crate::locale::Locale;
use crate::rules::Definitions;

#[derive(Reflect)]
pub(super) struct RewardRow {
    pub name: String,
    pub icon: String,
    pub help: String,
}

pub(super) fn describe_reward(reward: &Reward, definitions: &Definitions, locale: &Locale) -> RewardRow {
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
    RewardRow { name: locale.text(&name), icon: icon.unwrap_or_default(), help }
}

fn banner_picture(banner: Banner) -> String {
    format!("art/banners/{}.svg", banner.name())
}
