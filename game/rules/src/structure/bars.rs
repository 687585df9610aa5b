//! Adds joints to the world as nodes, and the members and fixtures between them as links.

use super::{Allowance, Bar, Origin, Structure};
use crate::design::half_of_fixture;
use crate::{Design, End, Half, Joint, Level, Material, Member, Settings, SplitJoints};
use skewback_physics::{Error, Hold, Link, Node, Tie, WorldBuilder};
use std::collections::{BTreeMap, BTreeSet};

/// The work of holding a bar against one bay of a road.
const BAY_WORK: usize = 5;

/// A member or a fixture that is to become a link.
struct PlannedBar<'a> {
    ends: [End; 2],
    origin: Origin,
    material: &'a Material,
    /// Its hinges are those of its joints, whichever girder there is marked.
    settings: Settings,
    /// The half that it goes with, at each end that is split.
    halves: [Option<Half>; 2],
}

/// Names a node. A joint is one node, but a split joint is two, which a tie holds together. The
/// left half is the twin.
///
/// Nodes are numbered in this type's order, so a twin comes straight after the node it is tied to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct NodeKey {
    joint: End,
    is_twin: bool,
}

impl PlannedBar<'_> {
    fn node_keys(&self) -> [NodeKey; 2] {
        [0, 1].map(|end| NodeKey {
            joint: self.ends[end],
            is_twin: self.halves[end] == Some(Half::Left),
        })
    }
}

/// The fixtures and members that are not stone, sorted by their ends.
fn plan_bars<'a>(level: &'a Level, design: &Design, splits: &SplitJoints) -> Vec<PlannedBar<'a>> {
    let is_girder =
        |member: &&Member| level.material(&member.material).is_some_and(|material| material.welds);
    let hinges: BTreeSet<End> =
        design.members().filter(is_girder).flat_map(Member::hinges).collect();
    let mut bars = Vec::new();
    let mut plan = |ends: [End; 2], origin, material, mut settings: Settings, halves| {
        settings.hinges = ends.map(|end| hinges.contains(&end));
        bars.push(PlannedBar { ends, origin, material, settings, halves });
    };
    for (index, fixture) in level.fixtures.iter().enumerate() {
        let ends @ [a, b] = fixture.ends.map(End::Joint);
        let halves = [[a, b], [b, a]].map(|[joint, far_end]| {
            splits.shut_phases(joint).map(|_| half_of_fixture(level, joint, far_end))
        });
        plan(ends, Origin::Level(index), &fixture.material, Settings::default(), halves);
    }
    for (index, member) in design.members().enumerate() {
        if let Some(material) = level.material(&member.material) {
            let halves = member.ends.map(|joint| splits.half(level, member, joint));
            plan(member.ends, Origin::Member(index), material, member.settings, halves);
        }
    }
    bars.retain(|bar| bar.material.stone.is_none());
    bars.sort_by_key(|bar| bar.ends);
    bars
}

/// The nodes that the bars need.
fn plan_nodes(level: &Level, bars: &[PlannedBar]) -> BTreeSet<NodeKey> {
    let mut keys = BTreeSet::new();
    for key in bars.iter().flat_map(PlannedBar::node_keys) {
        keys.insert(key);
        // No bar need end on the ground's half of an anchor, but the twin is tied to it.
        if level.is_anchor(key.joint) {
            keys.insert(NodeKey { is_twin: false, ..key });
        }
    }
    keys
}

impl Structure {
    /// Adds the nodes and the links. Solids must come first, since nodes are pinned to them.
    pub(super) fn add_bars(
        &mut self,
        level: &Level,
        design: &Design,
        builder: &mut WorldBuilder,
        allowance: &mut Allowance,
    ) -> Result<(), Error> {
        let splits = SplitJoints::of(level, design);
        let bars = plan_bars(level, design, &splits);
        let keys = plan_nodes(level, &bars);
        allowance.spend(keys.len() * self.solid_search_work())?;
        let road_joints: usize = level.roads.iter().map(Vec::len).sum();
        allowance.spend(bars.len() * road_joints * BAY_WORK)?;
        let feet = design.members().filter_map(|member| level.foot_of(member)).collect();
        let nodes = self.add_nodes(level, keys, &splits, &feet, builder)?;
        for bar in &bars {
            let ends = bar.node_keys().map(|key| nodes[&key]);
            self.add_bar(level, bar, ends, builder)?;
        }
        self.road_nodes.sort_unstable();
        self.road_nodes.dedup();
        Ok(())
    }

    /// Adds the nodes with their latches and pins, and returns the index of each.
    fn add_nodes(
        &mut self,
        level: &Level,
        keys: BTreeSet<NodeKey>,
        splits: &SplitJoints,
        pile_feet: &BTreeSet<End>,
        builder: &mut WorldBuilder,
    ) -> Result<BTreeMap<NodeKey, usize>, Error> {
        let mut nodes = BTreeMap::new();
        let mut previous_joint = None;
        for key in keys {
            let place = level.place(key.joint).unwrap_or_default();
            let is_anchor = level.is_anchor(key.joint) && !key.is_twin;
            let mut node = Node::new(place, level.joint_mass).damped(level.joint_damping);
            if is_anchor && let End::Joint(joint) = key.joint {
                let Joint { clamped, roller, .. } = level.joints[joint];
                node = node.fixed(!roller).roller(roller).clamped(clamped);
            }
            let is_foot = matches!(key.joint, End::Point(_)) && pile_feet.contains(&key.joint);
            if is_foot {
                node = node.fixed(true).clamped(true);
            }
            let index = builder.add_node(node)?;
            self.nodes.push(place);
            nodes.insert(key, index);
            if is_anchor || is_foot {
                self.grounded_nodes.push(index);
            }

            if previous_joint == Some(key.joint) {
                let latch = Tie::new(Hold::Node(index), Hold::Node(index - 1), place);
                self.latches.push(builder.add_tie(latch)?);
                self.latch_nodes.push([index - 1, index]);
                self.shut_phases.push(splits.shut_phases(key.joint).unwrap_or_default());
            } else if !is_anchor
                && !is_foot
                && let Some(solid) = self.solid_at(place)
            {
                builder.add_tie(Tie::new(Hold::Node(index), solid, place))?;
            }
            previous_joint = Some(key.joint);
        }
        Ok(nodes)
    }

    /// Adds one link between two nodes.
    fn add_bar(
        &mut self,
        level: &Level,
        bar: &PlannedBar,
        [a, b]: [usize; 2],
        builder: &mut WorldBuilder,
    ) -> Result<(), Error> {
        let &PlannedBar { ends, origin, material, settings, .. } = bar;
        let length = (self.nodes[a] - self.nodes[b]).length();
        let is_roadway = level.is_roadway(material, ends);
        let (preload, damper) = material.preload_and_damper(settings);
        let mut link = Link::new(a, b, material.ea)
            .sprung(damper, preload)
            .cable(material.cable)
            .roadway(is_roadway)
            .weighing(material.weight * length)
            .bulky(material.volume * length, material.drag * length)
            .winched(material.winch.map(|(winch, _)| winch))
            .strength(material.tension_strength, material.compression_limit(length));
        if level.edition.switches().bears_between_joints {
            let bending = material.bending(length, is_roadway, settings.hinges);
            link = link.bending(bending).solid(bending.is_some());
        }
        let index = builder.add_link(link)?;
        debug_assert_eq!(index, self.bars.len(), "a bar is the link of the same number");

        for (end, joint) in ends.into_iter().enumerate() {
            if let Some(support) = self.support_place(joint) {
                self.supports[support].bar_ends.push((index, end));
            }
        }
        if link.roadway {
            self.road_nodes.extend([a, b]);
        }
        self.bars.push(Bar {
            origin,
            material: material.id.clone(),
            length,
            link,
            stroke: material.stroke(settings),
            idle_phases: settings.idle_phases,
        });
        Ok(())
    }
}
