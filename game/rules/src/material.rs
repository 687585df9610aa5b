//! What members are made of.

use crate::Settings;
use skewback_physics::{Bending, Winch};
use std::f64::consts::PI;
use std::ops::RangeInclusive;

/// With no strength in bending given, a member has its tension strength at this many metres. That
/// suits a deck.
const DECK_LEVER: f64 = 0.35;
/// A slender bar has it at this many radii of gyration instead.
const LEVER_PER_GYRATION_RADIUS: f64 = 2.0;
/// A pinned member's strengths are those of its joints, and its middle is this many times stronger.
const SECTION_RESERVE: f64 = 4.0;
/// The radius in metres to which such a member bends before it snaps.
const BREAKING_RADIUS: f64 = 40.0;
/// That holds up to this stiffness, since a strength may be infinite.
const MAX_EI: f64 = 1e14;
/// Radians by which a girder bends for good before it tears. One under a metre long has its share.
const DUCTILITY: f64 = 0.15;

/// No machine hauls in more than this share of its length.
const MAX_HAUL: f64 = 0.9;

/// Something to build members from.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Material {
    /// The name that actions know it by.
    pub id: String,
    /// The cost of a metre.
    pub price: f64,
    /// The length of the longest member, in metres.
    pub longest: f64,
    /// The metres on offer, if they are limited.
    pub stock: Option<f64>,
    /// Its axial stiffness, Young's modulus times the area, in newtons.
    pub ea: f64,
    /// Its stiffness in bending, in newton square metres. With none, it never buckles.
    pub ei: Option<f64>,
    /// The mass of a metre, in kilograms.
    pub weight: f64,
    /// The water that a metre displaces, in cubic metres.
    pub volume: f64,
    /// Square metres that a metre turns to wind and water, times its drag coefficient.
    pub drag: f64,
    /// Newtons of pull that break it.
    pub tension_strength: f64,
    /// Newtons of push that crush it.
    pub compression_strength: f64,
    /// Newton metres of bending that break it, or make it yield if it welds. With none, they follow
    /// from its tension strength.
    pub bending_strength: Option<f64>,
    /// Whether it is a girder, which needs `ei`: welded to others where they meet, and ductile.
    pub welds: bool,
    /// Whether its members are piles, each sunk where [`Level::pile_at`](crate::Level::pile_at) says
    /// and clamped at its foot.
    pub is_pile: bool,
    /// Whether it goes slack, and never pushes.
    pub cable: bool,
    /// Whether vehicles drive on it.
    pub road: bool,
    /// The winch in each member, if any, and the share by which it lengthens at full stroke.
    pub winch: Option<(Winch, f64)>,
    /// What the player may set, if it is a spring. It then has no winch.
    pub spring: Option<Spring>,
    /// The kind of stone, if its members are blocks and not links.
    pub stone: Option<Stone>,
}

/// The range of a spring's settings.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Spring {
    /// The greatest preload, as the share of its length by which that stretches or squeezes it.
    pub preload: f64,
    /// The greatest damping, in newtons for each metre a second.
    pub damper: f64,
}

impl Spring {
    /// The share of the greatest damping that a member has until it is set.
    pub const USUAL_DAMPER: f64 = 0.2;
}

/// How a material's members are made into blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stone {
    /// The thickness of each block, in metres.
    pub thickness: f64,
    /// The coefficient of friction between blocks.
    pub friction: f64,
    /// Newtons that break one bond in pull and in shear, which are zero if it is dry.
    pub mortar: [f64; 2],
    /// The stress that crushes it, in pascals. With none, nothing does.
    pub strength: Option<f64>,
}

impl Material {
    /// The cost of one member of `length` metres, rounded to a whole number. A design is
    /// rounded only as a whole.
    pub fn cost(&self, length: f64) -> u32 {
        (self.price * length).round() as u32
    }

    /// The strokes that a member can be set to: as far as its own, either way.
    pub fn strokes(&self) -> RangeInclusive<f64> {
        let most = self.winch.map_or(0.0, |(_, stroke)| stroke.abs());
        -most.min(MAX_HAUL)..=most
    }

    /// The share by which a member lengthens at full stroke. It is zero unless it is a machine.
    pub fn stroke(&self, settings: Settings) -> f64 {
        self.winch.map_or(0.0, |(_, own)| settings.stroke.unwrap_or(own))
    }

    /// How a member bends. A cable or a spring does not, unless it carries a deck. `hinges` are a girder's.
    pub(crate) fn bending(
        &self,
        length: f64,
        is_roadway: bool,
        hinges: [bool; 2],
    ) -> Option<Bending> {
        if (self.cable || self.spring.is_some()) && !is_roadway {
            return None;
        }
        let lever = match self.ei {
            Some(ei) if !is_roadway => {
                DECK_LEVER.min(LEVER_PER_GYRATION_RADIUS * (ei / self.ea).sqrt())
            }
            _ => DECK_LEVER,
        };
        let strength = self.bending_strength.unwrap_or(self.tension_strength * lever).max(1.0);
        let axial_strength = self.tension_strength.max(self.compression_strength);
        Some(match self.ei {
            Some(ei) if self.welds => Bending::new(ei)
                .hinged(hinges)
                .strength(strength, axial_strength)
                .ductile(DUCTILITY * length.min(1.0)),
            _ => Bending::new((strength * BREAKING_RADIUS).min(MAX_EI))
                .hinged([true; 2])
                .strength(strength, SECTION_RESERVE * axial_strength),
        })
    }

    /// The newton metres of bending that a member bears when it is driven on.
    pub fn strength_as_road(&self) -> f64 {
        self.bending_strength.unwrap_or(self.tension_strength * DECK_LEVER).max(1.0)
    }

    /// The push that crushes a member, or if that is less, Euler's buckling load π² EI / L².
    pub fn compression_limit(&self, length: f64) -> f64 {
        let buckling_load = match self.ei {
            Some(ei) => PI * PI * ei / (length * length),
            None => f64::INFINITY,
        };
        buckling_load.min(self.compression_strength)
    }

    /// The newtons of pull and the damping, in newtons for each metre a second, that settings give a
    /// member. Both are zero unless it is a spring.
    pub fn preload_and_damper(&self, settings: Settings) -> (f64, f64) {
        let spring = self.spring.unwrap_or_default();
        let damper = settings.damper.unwrap_or(Spring::USUAL_DAMPER);
        (settings.preload * spring.preload * self.ea, damper * spring.damper)
    }
}

impl Stone {
    /// The push at one edge of a joint that crushes a block one metre deep, in newtons.
    pub fn crushing_force(&self) -> Option<f64> {
        self.strength.map(|stress| stress * self.thickness / 2.0)
    }
}
