//! The files in `rules/`. Each mod's copies add to the game's, and replace entries by name.

use serde::Deserialize;

use super::{Charm, Definitions, Form, Kind, Prowl, Weapon, WeaponId, check_names};
use crate::files::{AssetFiles, Document, FileError, ValueError, ValuePath, unknown_name};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct UnitsFile {
    kinds: Vec<Kind<String>>,
    prowl: Option<Prowl>,
}

impl Definitions {
    /// The asset that holds the kinds.
    pub const UNITS: &str = "rules/units.ron";
    /// The asset that holds the weapons.
    pub const WEAPONS: &str = "rules/weapons.ron";

    /// Every weapon comes first, so that a unit may carry one of any mod's.
    pub fn load(files: &AssetFiles) -> Result<Self, FileError> {
        let weapons = files.merged(Self::WEAPONS, Self::with_weapons)?.weapons;
        files.merged(Self::UNITS, |below: &Self, file| {
            Self { weapons: weapons.clone(), ..below.clone() }.with_units(file)
        })
    }

    /// These, with a file of weapons laid over them.
    pub fn with_weapons(&self, file: &Document) -> Result<Self, FileError> {
        let own: Vec<Weapon> = file.parse()?;
        let list = ValuePath::default();
        let weapons = check_names(own.iter().map(|weapon| &weapon.name), &list)
            .and_then(|()| lay_over(&self.weapons, own, |weapon| &weapon.name, &list))
            .map_err(|error| file.explain(error))?;
        Ok(Self { weapons, ..self.clone() })
    }

    /// These, with a file of units laid over them, and each of its forms linked to its weapons.
    pub fn with_units(&self, file: &Document) -> Result<Self, FileError> {
        let UnitsFile { kinds, prowl } = file.parse()?;
        let link = || {
            let list = ValuePath::default().field("kinds");
            let kinds = kinds.into_iter().enumerate().map(|(index, kind)| kind.link(&self.weapons, &list.item(index)));
            let own = Self {
                kinds: kinds.collect::<Result<_, _>>()?,
                weapons: self.weapons.clone(),
                prowl: prowl.unwrap_or_else(|| self.prowl.clone()),
            };
            own.validate()?;
            Ok(Self { kinds: lay_over(&self.kinds, own.kinds, |kind| &kind.name, &list)?, ..own })
        };
        link().map_err(|error| file.explain(error))
    }
}

impl Charm {
    /// The asset that lists them.
    pub const PATH: &str = "rules/charms.ron";

    /// These, with a file of charms laid over them.
    pub fn lay_over(below: &[Self], file: &Document) -> Result<Vec<Self>, FileError> {
        let own: Vec<Self> = file.parse()?;
        let list = ValuePath::default();
        check_names(own.iter().map(|charm| &charm.name), &list)
            .and_then(|()| lay_over(below, own, |charm| &charm.name, &list))
            .map_err(|error| file.explain(error))
    }
}

/// A replaced entry keeps its place, and so its id.
fn lay_over<T: Clone>(
    below: &[T],
    own: Vec<T>,
    name: fn(&T) -> &String,
    list: &ValuePath,
) -> Result<Vec<T>, ValueError> {
    let mut all = below.to_vec();
    for (index, entry) in own.into_iter().enumerate() {
        match all.iter().position(|old| name(old) == name(&entry)) {
            Some(place) => all[place] = entry,
            None if all.len() < Definitions::MAX_ENTRIES => all.push(entry),
            None => {
                let cause = format!("at most {} can be defined, in the game and all mods together", all.len());
                return Err(list.item(index).error(cause));
            }
        }
    }
    Ok(all)
}

impl Kind<String> {
    fn link(self, weapons: &[Weapon], path: &ValuePath) -> Result<Kind, ValueError> {
        let link_form = |(index, form): (usize, Form<String>)| {
            let find = |(slot, name): (usize, &String)| {
                let found = weapons.iter().position(|weapon| weapon.name == *name);
                found.map(|id| WeaponId(id as u8)).ok_or_else(|| {
                    let cause = unknown_name("weapon", name, weapons.iter().map(|weapon| &*weapon.name));
                    path.field("forms").item(index).field("weapons").item(slot).error(cause)
                })
            };
            let weapons = form.weapons.iter().enumerate().map(find).collect::<Result<_, _>>()?;
            let Form { name, figure, movement, drill, seizes, .. } = form;
            Ok(Form { name, figure, movement, weapons, drill, seizes })
        };
        let forms = self.forms.into_iter().enumerate().map(link_form).collect::<Result<_, _>>()?;
        let mut kind = Kind {
            name: self.name,
            role: self.role,
            health: self.health,
            traits: self.traits,
            charms: Vec::new(),
            forms,
        };
        for charm in &self.charms {
            kind.wear(charm);
        }
        Ok(kind)
    }
}
