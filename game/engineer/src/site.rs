//! The survey of a level: all that the search needs to know of it, worked out once.

use crate::loads::{self, PointLoad};
use crate::spot::{Spot, millimetres};
use crate::ways::{self, Way};
use skewback_physics::{Polygon, Vec2};
use skewback_rules::{End, Level, Material, filled};
use std::sync::Arc;

/// A place within this many metres of one of the level's joints is that joint.
const SAME_JOINT: f64 = 0.05;
/// Metres by which a level may be out of true and still be called symmetric.
const SYMMETRY_TOLERANCE: f64 = 0.02;
/// Metres left clear around a boat.
const BOAT_CLEARANCE: f64 = 0.02;
/// Only so many of a level's materials are considered.
pub(crate) const MAX_MATERIALS: usize = 64;

pub(crate) struct Site {
    /// It allows overspending, since the way to a cheap design may lead through dear ones.
    pub(crate) level: Arc<Level>,
    /// Metres between the places that the player's aim snaps to.
    pub(crate) grid: f64,
    /// The level's joints in order, each with its index.
    given: Vec<(Spot, usize)>,
    /// In order, those that bear a load: anchors, and joints in the level's masonry.
    pub(crate) supports: Vec<Spot>,
    /// Twice the x of the line that the level is symmetric about, if it is.
    twice_axis: Option<i32>,
    /// The room that boats and aircraft need.
    boats: Vec<Polygon>,
    pub(crate) ways: Vec<Way>,
    /// Moments of the test, each with what then bears on the bridge.
    pub(crate) load_cases: Vec<Vec<PointLoad>>,
    /// Newtons on the heaviest wheel.
    pub(crate) wheel_load: f64,
}

impl Site {
    pub(crate) fn survey(level: &Level, grid: f64) -> Self {
        let level = Arc::new(filled!(Level { forbids_overspending: false, ..level.clone() }));
        let mut given: Vec<_> =
            level.joints.iter().map(|joint| Spot::at(joint.at)).zip(0..).collect();
        given.sort();
        let is_support = |&&(spot, index): &&(Spot, usize)| {
            let mut masonry =
                level.blocks.iter().filter(|block| block.fixed || block.mortar.is_some());
            level.joints[index].fixed
                || masonry.any(|block| block.outline.meets([spot.place(); 2], SYMMETRY_TOLERANCE))
        };
        let supports = given.iter().filter(is_support).map(|&(spot, _)| spot).collect();
        let boats = level.boats.iter().map(|boat| {
            boat.outline.moved(boat.origin(level.climate.weather(boat.at + boat.seconds).water))
        });
        let ways = ways::trace(&level);
        let load_cases = loads::cases(&level, &ways);
        let mut site = Self {
            grid,
            given,
            supports,
            twice_axis: None,
            boats: boats.collect(),
            wheel_load: loads::heaviest_wheel(&level),
            ways,
            load_cases,
            level,
        };
        site.twice_axis = site.find_symmetry();
        site
    }

    /// The joints, the ways and the zones decide. The land is never quite regular.
    fn find_symmetry(&self) -> Option<i32> {
        let axis = (self.given.first()?.0.place().x + self.given.last()?.0.place().x) / 2.0;
        let is_symmetric = |places: Vec<Vec2>| {
            places.iter().all(|place| {
                let image = Vec2::new(2.0 * axis - place.x, place.y);
                places.iter().any(|&other| (other - image).length() < SYMMETRY_TOLERANCE)
            })
        };
        let outlines = self.level.zones.iter().flat_map(|zone| zone.corners());
        let is_regular = is_symmetric(self.given().map(Spot::place).collect())
            && is_symmetric(self.supports.iter().map(|spot| spot.place()).collect())
            && is_symmetric(self.ways.iter().flat_map(|way| way.corners.clone()).collect())
            && is_symmetric(outlines.copied().collect());
        is_regular.then(|| millimetres(2.0 * axis))
    }

    pub(crate) fn is_symmetric(&self) -> bool {
        self.twice_axis.is_some()
    }

    /// The spot itself, where the level is not symmetric.
    pub(crate) fn mirrored(&self, spot: Spot) -> Spot {
        let Some(twice_axis) = self.twice_axis else { return spot };
        let image = Spot { x: twice_axis - spot.x, ..spot };
        self.given_near(image).unwrap_or(image)
    }

    /// Whether the middle of a line is to the right of the axis.
    pub(crate) fn is_right_half(&self, [a, b]: [Spot; 2]) -> bool {
        self.twice_axis.is_some_and(|twice_axis| a.x + b.x > twice_axis + 2)
    }

    pub(crate) fn given(&self) -> impl Iterator<Item = Spot> + Clone {
        self.given.iter().map(|&(spot, _)| spot)
    }

    fn given_near(&self, spot: Spot) -> Option<Spot> {
        let reach = millimetres(SAME_JOINT);
        let first = self.given.partition_point(|(given, _)| given.x < spot.x - reach);
        let near = self.given[first..].iter().take_while(|(given, _)| given.x <= spot.x + reach);
        near.map(|&(given, _)| given).find(|given| given.distance(spot) < SAME_JOINT)
    }

    pub(crate) fn is_given(&self, spot: Spot) -> bool {
        matches!(self.end(spot), End::Joint(_))
    }

    pub(crate) fn is_support(&self, spot: Spot) -> bool {
        self.supports.binary_search(&spot).is_ok()
    }

    /// The joint that serves for a place. Where joints are not free, it is the nearest given.
    pub(crate) fn spot(&self, place: Vec2) -> Spot {
        self.rounded(place, 0.0)
    }

    /// The same, on the grid.
    pub(crate) fn grid_spot(&self, place: Vec2) -> Spot {
        self.rounded(place, self.grid)
    }

    fn rounded(&self, place: Vec2, step: f64) -> Spot {
        let exact = Spot::at(place);
        if !self.level.free {
            return nearest(self.given(), exact).unwrap_or(exact);
        }
        let round = |millimetres: i32| {
            let step = (step * 1e3).max(1.0);
            ((f64::from(millimetres) / step).round() * step).round() as i32
        };
        // The right half is rounded as its mirror image is.
        let x = match self.twice_axis {
            Some(twice) if (2 * exact.x - twice).abs() <= 2 => twice / 2,
            Some(twice) if 2 * exact.x > twice => {
                twice - round(millimetres(f64::from(twice) * 1e-3 - place.x))
            }
            _ => round(exact.x),
        };
        let spot = Spot { x, y: round(exact.y) };
        self.given_near(exact).or(self.given_near(spot)).unwrap_or(spot)
    }

    /// As the rules name it.
    pub(crate) fn end(&self, spot: Spot) -> End {
        match self.given.binary_search_by_key(&spot, |&(given, _)| given) {
            Ok(index) => End::Joint(self.given[index].1),
            Err(_) => End::Point([spot.x, spot.y]),
        }
    }

    pub(crate) fn material(&self, index: usize) -> &Material {
        &self.level.materials[index]
    }

    pub(crate) fn is_in_zone(&self, line: [Vec2; 2]) -> bool {
        self.level.zones.iter().any(|zone| zone.meets(line, -1e-3))
    }

    pub(crate) fn blocks_a_boat(&self, line: [Vec2; 2]) -> bool {
        self.boats.iter().any(|boat| boat.meets(line, BOAT_CLEARANCE))
    }

    /// Metres of way that must be bridged.
    pub(crate) fn span(&self) -> f64 {
        self.ways.iter().map(Way::span).sum()
    }
}

pub(crate) fn nearest(spots: impl Iterator<Item = Spot>, to: Spot) -> Option<Spot> {
    spots.min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))
}
