//! Where the parts of the bridge on show lie, worked out once after each edit rather than in every frame.

use super::Game;
use crate::content::Level;
use skewback_physics::Vec2;
use skewback_rules::{Design, End, Material, Voussoir, voussoirs};
use std::rc::Rc;

pub(crate) struct Line {
    pub(crate) ends: [End; 2],
    pub(crate) places: [Vec2; 2],
    /// Its place among the materials of the content. Stone, and what is set aside, has none.
    pub(crate) look: Option<usize>,
    pub(crate) roadway: bool,
}

pub(crate) struct Joint {
    pub(crate) end: End,
    pub(crate) place: Vec2,
    /// It is an anchor, or a link reaches it.
    pub(crate) is_pinned: bool,
}

pub(crate) struct Chart {
    level: Rc<Level>,
    design: Design,
    /// The design's members in order, and then those that are set aside but still have a place.
    pub(crate) lines: Vec<Line>,
    pub(crate) fixtures: Vec<Line>,
    /// The level's in order, and then the player's own.
    pub(crate) joints: Vec<Joint>,
    pub(crate) stones: Vec<Voussoir>,
    pub(crate) cost: u32,
    pub(crate) members: usize,
    pub(crate) set_aside: usize,
}

impl Chart {
    fn new(level: &Rc<Level>, design: &Design) -> Self {
        let rules = &level.rules;
        let line = |material: Option<&Material>, ends| {
            let link = material.filter(|material| material.stone.is_none());
            let look =
                link.and_then(|material| level.materials.names().position(|id| id == material.id));
            Some(Line {
                ends,
                places: rules.places(ends)?,
                look,
                roadway: link.is_some_and(|material| rules.is_roadway(material, ends)),
            })
        };
        let built = design
            .members()
            .filter_map(|member| line(rules.material(&member.material), member.ends));
        let lines = Vec::from_iter(
            built.chain(design.set_aside().filter_map(|member| line(None, member.ends))),
        );
        let fixtures = Vec::from_iter(
            rules
                .fixtures
                .iter()
                .filter_map(|fixture| line(Some(&fixture.material), fixture.ends.map(End::Joint))),
        );
        let members = design.members().count();

        let given = (0..rules.joints.len()).map(End::Joint).map(|end| (end, !rules.is_anchor(end)));
        let reached = lines
            .iter()
            .take(members)
            .chain(&fixtures)
            .flat_map(|line| line.ends.map(|end| (end, line.look.is_none())));
        let mut ends = Vec::from_iter(given.chain(reached));
        ends.sort_unstable();
        ends.dedup_by_key(|&mut (end, _)| end);
        let joints = ends.into_iter().filter_map(|(end, is_loose)| {
            Some(Joint { end, place: rules.place(end)?, is_pinned: !is_loose })
        });
        Self {
            level: level.clone(),
            design: design.bare(),
            joints: joints.collect(),
            stones: voussoirs(rules, design),
            cost: design.cost(),
            set_aside: design.set_aside().count(),
            members,
            lines,
            fixtures,
        }
    }

    pub(crate) fn has_joint(&self, end: End) -> bool {
        self.joints.binary_search_by_key(&end, |joint| joint.end).is_ok()
    }
}

impl Game {
    pub(crate) fn chart(&self) -> Rc<Chart> {
        let (mut kept, design) = (self.chart.borrow_mut(), self.shown().design());
        kept.take_if(|chart| {
            !chart.design.is_copy_of(design) || !Rc::ptr_eq(&chart.level, &self.level)
        });
        kept.get_or_insert_with(|| Rc::new(Chart::new(&self.level, design))).clone()
    }
}
