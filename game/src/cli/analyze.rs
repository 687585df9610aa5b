//! `skewback analyze`: a bare structure through the game's own solver, at the game's own settings.

use super::arguments::Analyze;
use super::{CommandResult, Failure, Output};
use crate::content::{check_convex, outline};
use serde_json::{Value, json};
use skewback_files::{At, Read, Report, parse, read_source, record};
use skewback_physics::{Bending, Body, Link, Node, STEP, Vec2, World, WorldBuilder};
use std::path::Path;
use std::time::Instant;

record! {
    /// The file that is analysed.
    struct Structure as "Structure file" {
        /// In metres a second squared.
        gravity: f64 [-1000, 1000] = 9.81,
        /// Numbered from 0.
        nodes: Vec<At<NodeSpec>> = Vec::new(),
        /// They weigh nothing, never break and collide with nothing.
        links: Vec<At<LinkSpec>> = Vec::new(),
        /// Convex, and one metre deep.
        blocks: Vec<At<BlockSpec>> = Vec::new(),
        /// Between blocks.
        friction: f64 [0, 10] = 0.9,
    }
}

record! {
    /// A point mass.
    struct NodeSpec as "Node" {
        /// Metres to the right.
        x: f64,
        /// Metres up.
        y: f64,
        /// In kilograms.
        mass: f64,
        /// It cannot move.
        fixed: bool = false,
        /// It can neither move nor turn.
        clamped: bool = false,
        /// It is held in y alone.
        roller: bool = false,
        /// The force on it, in newtons.
        load: [f64; 2] [-1e12, 1e12] = [0.0; 2],
    }
}

record! {
    /// A bar, a cable or a beam between two nodes.
    struct LinkSpec as "Link" {
        /// The number of the node at one end.
        a: u32,
        /// The number of the node at the other end.
        b: u32,
        /// Young's modulus times the area, in newtons.
        ea: f64,
        /// It pulls and goes slack, and never pushes.
        cable: bool = false,
        /// Its stiffness in bending, in newton square metres. It is welded to the other links that
        /// have one. With none, it is pinned.
        ei: Option<f64>,
        /// Whether it is free to turn at `a`, and at `b`.
        hinges: [bool; 2] = [false; 2],
        /// Newtons with which it resists each metre a second of stretching.
        damper: f64 = 0.0,
        /// The newtons of tension that it has at the start.
        preload: f64 = 0.0,
    }
}

record! {
    /// A rigid body.
    struct BlockSpec as "Block" {
        /// The corners of its outline, in metres.
        points: At<Vec<[f64; 2]>> [-1e5, 1e5],
        /// Kilograms in a cubic metre.
        density: f64,
        /// It cannot move.
        fixed: bool = false,
        /// The force at its centre of mass, in newtons.
        load: [f64; 2] [-1e12, 1e12] = [0.0; 2],
    }
}

/// Simulates a structure file, and gives its forces and displacements at the end.
pub(super) fn analyze(arguments: &Analyze) -> CommandResult {
    let mut report = Report::default();
    let Some(structure) = Structure::load(&arguments.file, &mut report) else {
        return Err(Failure::Report(report));
    };
    let Some(builder) = structure.to_builder(arguments.damping, &mut report) else {
        return Err(Failure::Report(report));
    };
    let node_count = structure.nodes.len();
    if let Some(node) = arguments.trace
        && node >= node_count
    {
        return Err(Failure::Message(format!(
            "there is no node {node} to trace; the {node_count} nodes are numbered from 0"
        )));
    }

    let mut world = builder.build()?;
    world.set_gravity(structure.gravity)?;
    let analysis = structure.simulate(&mut world, arguments)?;
    Ok(Output { json: analysis.to_json(), text: analysis.to_text() })
}

impl Structure {
    fn load(path: &Path, report: &mut Report) -> Option<Self> {
        let source = read_source(path, 0, report)?;
        let written = parse(&source, report)?;
        let structure = Self::read(&written, report)?;
        if report.has_errors() { None } else { Some(structure) }
    }

    /// Reports every part that the solver refuses, and returns nothing if there is one.
    fn to_builder(&self, damping: f64, report: &mut Report) -> Option<WorldBuilder> {
        let mut builder = WorldBuilder::new();
        for spec in &self.nodes {
            let node = Node::new(spec.position(), spec.mass)
                .fixed(spec.fixed)
                .clamped(spec.clamped)
                .roller(spec.roller)
                .damped(damping);
            if let Err(error) = builder.add_node(node) {
                report.error(&spec.span, error);
            }
        }
        // A refused node would shift the numbers of the rest.
        if !report.has_errors() {
            for spec in &self.links {
                if spec.cable && spec.ei.is_some() {
                    report.error(&spec.span, "a cable does not resist bending, so it has no `ei`");
                } else if let Err(error) = builder.add_link(spec.to_link()) {
                    report.error(&spec.span, error);
                }
            }
        }
        for spec in &self.blocks {
            check_convex(&spec.points, report);
            let mut body = Body::block(&outline(&spec.points), spec.density, self.friction);
            body.held = spec.fixed;
            body.damping = damping;
            if let Err(error) = builder.add_body(body) {
                report.error(&spec.span, error);
            }
        }
        if report.has_errors() { None } else { Some(builder) }
    }

    /// Steps a world that has just been built from this structure.
    fn simulate(&self, world: &mut World, arguments: &Analyze) -> Result<Analysis, Failure> {
        let block_starts: Vec<Vec2> =
            (0..self.blocks.len()).map(|body| world.body(body).position).collect();
        let mut trace = vec![0.0];
        let mut step_times = Vec::new();
        let steps = (arguments.seconds / STEP).round() as u32;
        world.limit_work(steps.into())?;
        for step in 1..=steps {
            // With no ramp the quotient is infinite, so the loads are whole from the first step.
            let share = (f64::from(step) * STEP / arguments.ramp).min(1.0);
            self.apply_loads(world, share, arguments.damping)?;
            let began = Instant::now();
            world.step();
            step_times.push(began.elapsed().as_nanos() as u64);
            if let Some(error) = world.overrun() {
                return Err(Failure::Message(format!("stopped at step {step}: {error}")));
            }
            if let Some(node) = arguments.trace {
                trace.push(self.displacement(world, node).y);
            }
        }

        let mut blocks = Vec::new();
        for (body, &start) in block_starts.iter().enumerate() {
            let pose = world.body(body);
            blocks.push(BlockMotion { displacement: pose.position - start, angle: pose.angle });
        }
        let nodes = 0..world.node_count();
        Ok(Analysis {
            forces: (0..world.link_count()).map(|link| world.force(link)).collect(),
            moments: (0..world.link_count()).map(|link| world.moments(link)).collect(),
            displacements: nodes.map(|node| self.displacement(world, node)).collect(),
            blocks,
            trace: if arguments.trace.is_some() { Some(trace) } else { None },
            ns_per_step: median(step_times),
        })
    }

    /// Sets every load to a share of its full size.
    fn apply_loads(&self, world: &mut World, share: f64, damping: f64) -> Result<(), Failure> {
        for (index, node) in self.nodes.iter().enumerate() {
            if node.load != [0.0; 2] {
                world.set_load(index, Vec2::from(node.load) * share)?;
            }
        }
        for (index, block) in self.blocks.iter().enumerate() {
            world.set_body_load(index, Vec2::from(block.load) * share, damping)?;
        }
        Ok(())
    }

    fn displacement(&self, world: &World, node: usize) -> Vec2 {
        world.position(node) - self.nodes[node].position()
    }
}

impl LinkSpec {
    fn to_link(&self) -> Link {
        Link::new(self.a as usize, self.b as usize, self.ea)
            .cable(self.cable)
            .sprung(self.damper, self.preload)
            .bending(self.ei.map(|ei| Bending::new(ei).hinged(self.hinges)))
    }
}

impl NodeSpec {
    fn position(&self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }
}

/// It is 0 where there are no values.
fn median(mut values: Vec<u64>) -> u64 {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or_default()
}

/// The state of a structure after its last step.
struct Analysis {
    /// The force in each link, in newtons.
    forces: Vec<f64>,
    /// At the two ends of each link, in newton metres.
    moments: Vec<[f64; 2]>,
    /// How far each node has moved, in metres.
    displacements: Vec<Vec2>,
    blocks: Vec<BlockMotion>,
    /// The traced node's vertical displacement in metres, at the start and after each step.
    trace: Option<Vec<f64>>,
    /// The median time that a step took.
    ns_per_step: u64,
}

struct BlockMotion {
    /// In metres.
    displacement: Vec2,
    /// In radians.
    angle: f64,
}

impl Analysis {
    fn to_json(&self) -> Value {
        let displacements: Vec<[f64; 2]> =
            self.displacements.iter().map(|moved| [moved.x, moved.y]).collect();
        let blocks: Vec<[f64; 3]> = self
            .blocks
            .iter()
            .map(|block| [block.displacement.x, block.displacement.y, block.angle])
            .collect();
        let mut json = json!({
            "forces": self.forces,
            "moments": self.moments,
            "displacements": displacements,
            "blocks": blocks,
            "ns_per_step": self.ns_per_step,
        });
        if let Some(trace) = &self.trace {
            json["trace"] = json!(trace);
        }
        json
    }

    fn to_text(&self) -> String {
        let mut text = String::from("link       force (N)\n");
        for (link, force) in self.forces.iter().enumerate() {
            text += &format!("{link:>4} {force:>15.1}\n");
        }
        if self.moments.iter().any(|&moments| moments != [0.0; 2]) {
            text += "\nlink      at a (N·m)      at b (N·m)\n";
            for (link, [at_a, at_b]) in self.moments.iter().enumerate() {
                text += &format!("{link:>4} {at_a:>15.1} {at_b:>15.1}\n");
            }
        }
        text += "\nnode          dx (m)          dy (m)\n";
        for (node, Vec2 { x, y }) in self.displacements.iter().enumerate() {
            text += &format!("{node:>4} {x:>15.6} {y:>15.6}\n");
        }
        if !self.blocks.is_empty() {
            text += "\nblock         dx (m)          dy (m)     angle (rad)\n";
            for (block, BlockMotion { displacement, angle }) in self.blocks.iter().enumerate() {
                let Vec2 { x, y } = displacement;
                text += &format!("{block:>4} {x:>15.6} {y:>15.6} {angle:>15.6}\n");
            }
        }
        if let Some(trace) = &self.trace {
            text += "\nstep          dy (m)\n";
            for (step, y) in trace.iter().enumerate() {
                text += &format!("{step:>4} {y:>15.6}\n");
            }
        }
        text += &format!("\n{} ns a step", self.ns_per_step);
        text
    }
}
