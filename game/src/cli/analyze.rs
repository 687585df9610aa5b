//! A bare structure through the game's own solver, at the game's own settings.

use super::arguments::Analyze;
use super::{Failure, Outcome, Output};
use crate::content::{check_convex, outline};
use serde_json::json;
use skewback_files::{At, Read, Report, parse, read_source, record};
use skewback_physics::{Body, Link, Node, STEP, Vec2, World, WorldBuilder};
use std::fmt::Write;
use std::time::Instant;

record! {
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
    struct NodeSpec as "Node" {
        x: f64,
        y: f64,
        mass: f64,
        fixed: bool = false,
        load: [f64; 2] [-1e12, 1e12] = [0.0; 2],
    }
}

record! {
    struct LinkSpec as "Link" {
        a: u32,
        b: u32,
        ea: f64,
        cable: bool = false,
    }
}

record! {
    struct BlockSpec as "Block" {
        points: At<Vec<[f64; 2]>> [-1e5, 1e5],
        density: f64,
        fixed: bool = false,
        load: [f64; 2] [-1e12, 1e12] = [0.0; 2],
    }
}

impl Structure {
    fn build(&self, damping: f64, report: &mut Report) -> Option<WorldBuilder> {
        let mut builder = WorldBuilder::new();
        for node in &self.nodes {
            let added = builder.add_node(
                Node::new(Vec2::new(node.x, node.y), node.mass).fixed(node.fixed).damped(damping),
            );
            added.map_err(|error| report.error(&node.span, error)).ok();
        }
        // A refused node would shift the numbers of the rest.
        for link in if report.has_errors() { &[][..] } else { &self.links } {
            let added = builder
                .add_link(Link::new(link.a as usize, link.b as usize, link.ea).cable(link.cable));
            added.map_err(|error| report.error(&link.span, error)).ok();
        }
        for block in &self.blocks {
            check_convex(&block.points, report);
            let mut body = Body::block(&outline(&block.points), block.density, self.friction);
            (body.held, body.damping) = (block.fixed, damping);
            builder.add_body(body).map_err(|error| report.error(&block.span, error)).ok();
        }
        (!report.has_errors()).then_some(builder)
    }
}

pub(super) fn analyze(arguments: &Analyze) -> Outcome {
    let mut report = Report::default();
    let file =
        read_source(&arguments.file, 0, &mut report).and_then(|source| parse(&source, &mut report));
    let structure =
        file.and_then(|file| Structure::read(&file, &mut report)).filter(|_| !report.has_errors());
    let built = structure
        .and_then(|structure| Some((structure.build(arguments.damping, &mut report)?, structure)));
    let (builder, structure) = built.ok_or(Failure::Report(report))?;
    if let Some(node) = arguments.trace.filter(|&node| node >= structure.nodes.len()) {
        return Err(format!(
            "there is no node {node} to trace; the {} nodes are numbered from 0",
            structure.nodes.len()
        )
        .into());
    }

    let mut world = builder.build()?;
    world.set_gravity(structure.gravity)?;
    let moved = |world: &World, node: usize| {
        world.position(node) - Vec2::new(structure.nodes[node].x, structure.nodes[node].y)
    };
    let loaded = Vec::from_iter(
        structure.nodes.iter().enumerate().filter(|(_, node)| node.load != [0.0; 2]),
    );
    let built = Vec::from_iter((0..structure.blocks.len()).map(|body| world.body(body).position));
    let (mut trace, mut times) = (vec![0.0], Vec::new());
    for step in 1..=(arguments.seconds / STEP).round() as u32 {
        let share = (f64::from(step) * STEP / arguments.ramp).min(1.0);
        loaded
            .iter()
            .try_for_each(|(index, node)| world.set_load(*index, Vec2::from(node.load) * share))?;
        for (body, block) in structure.blocks.iter().enumerate() {
            world.set_body_load(body, Vec2::from(block.load) * share, arguments.damping)?;
        }
        let began = Instant::now();
        world.step();
        times.push(began.elapsed().as_nanos() as u64);
        trace.extend(arguments.trace.map(|node| moved(&world, node).y));
    }
    times.sort_unstable();

    let forces = Vec::from_iter((0..world.link_count()).map(|link| world.force(link)));
    let displacements = Vec::from_iter(
        (0..world.node_count()).map(|node| moved(&world, node)).map(|by| [by.x, by.y]),
    );
    let poses = built.iter().enumerate().map(|(body, &from)| (world.body(body), from));
    let blocks = Vec::from_iter(
        poses.map(|(pose, from)| [pose.position.x - from.x, pose.position.y - from.y, pose.angle]),
    );
    let ns_per_step = times.get(times.len() / 2).copied().unwrap_or_default();
    let mut json = json!({"forces": forces, "displacements": displacements, "blocks": blocks, "ns_per_step": ns_per_step});
    let mut text = String::from("link       force (N)\n");
    forces
        .iter()
        .enumerate()
        .try_for_each(|(link, force)| writeln!(text, "{link:>4} {force:>15.1}"))?;
    text += "\nnode          dx (m)          dy (m)\n";
    displacements
        .iter()
        .enumerate()
        .try_for_each(|(node, [x, y])| writeln!(text, "{node:>4} {x:>15.6} {y:>15.6}"))?;
    if !blocks.is_empty() {
        text += "\nblock         dx (m)          dy (m)     angle (rad)\n";
        blocks.iter().zip(0..).try_for_each(|([x, y, angle], block)| {
            writeln!(text, "{block:>4} {x:>15.6} {y:>15.6} {angle:>15.6}")
        })?;
    }
    if arguments.trace.is_some() {
        text += "\nstep          dy (m)\n";
        trace.iter().enumerate().try_for_each(|(step, y)| writeln!(text, "{step:>4} {y:>15.6}"))?;
        json["trace"] = trace.into();
    }
    Ok(Output { json, text: format!("{text}\n{ns_per_step} ns a step") })
}
