//! Which materials a design may use, and what each is good for.

use crate::site::{MAX_MATERIALS, Site};
use crate::sketch::{Bar, Role};
use skewback_rules::Material;

/// Some of a level's materials, by index.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Palette {
    bits: u64,
}

/// Whether its members do nothing but pull, push and bend.
pub(crate) fn is_plain(material: &Material) -> bool {
    material.stone.is_none() && material.winch.is_none() && !material.is_pile
}

pub(crate) fn is_strut(material: &Material) -> bool {
    is_plain(material) && !material.cable && !material.road && material.spring.is_none()
}

/// The rules allow a member this many metres more than its material's longest.
pub(crate) fn reaches(material: &Material, length: f64) -> bool {
    length <= material.longest + 1e-3
}

impl Palette {
    pub(crate) fn of(site: &Site, is_allowed: impl Fn(&Material) -> bool) -> Self {
        let materials = site.level.materials.iter().take(MAX_MATERIALS).zip(0..);
        let allowed = materials.filter(|(material, _)| is_allowed(material));
        Self { bits: allowed.map(|(_, index)| 1 << index).sum() }
    }

    pub(crate) fn without(self, index: usize) -> Self {
        Self { bits: self.bits & !(1 << index) }
    }

    pub(crate) fn indices(self) -> impl Iterator<Item = usize> + Clone {
        let count = (u64::BITS - self.bits.leading_zeros()) as usize;
        (0..count).filter(move |index| self.bits & (1 << index) != 0)
    }

    pub(crate) fn that(
        self,
        site: &Site,
        is_wanted: impl Fn(&Material) -> bool + Clone,
    ) -> impl Iterator<Item = usize> + Clone {
        self.indices().filter(move |&index| is_wanted(site.material(index)))
    }

    pub(crate) fn has(self, site: &Site, is_wanted: impl Fn(&Material) -> bool + Clone) -> bool {
        self.that(site, is_wanted).next().is_some()
    }

    /// Those that a bar could be made of, however long it is.
    pub(crate) fn suiting(self, site: &Site, role: Role) -> impl Iterator<Item = usize> + Clone {
        let has_strut = self.has(site, is_strut);
        self.that(site, move |material| {
            is_plain(material)
                && match role {
                    Role::Deck => material.road,
                    Role::GivenDeck => true,
                    Role::Web => !material.road || !has_strut,
                    Role::Cable(_) => material.cable,
                    Role::Special => false,
                }
        })
    }

    /// The cheapest that reaches, which can push if any can.
    pub(crate) fn first_choice(self, site: &Site, bar: &Bar) -> Option<usize> {
        let length = bar.length();
        let reaching =
            self.suiting(site, bar.role).filter(|&index| reaches(site.material(index), length));
        reaching.min_by(|&a, &b| {
            let [a, b] = [a, b].map(|index| site.material(index));
            let is_soft = |material: &Material| material.cable || material.spring.is_some();
            is_soft(a).cmp(&is_soft(b)).then(a.price.total_cmp(&b.price))
        })
    }
}
