//! How time and counted work grow, with each job at one and at ten times the size.

use crate::scenes::{GRAVITY, Scene};
use crate::timing::seconds;
use skewback_physics::{Body, Error, Polygon, Vec2, World, WorldBuilder};

const STEPS: u64 = 600;
const BRICKS_IN_A_ROW: usize = 50;

pub(crate) fn report() {
    println!(
        "\n{:<28}{:>8}{:>10}{:>16}{:>8}",
        "10 s of", "parts", "seconds", "ns for a unit", "MB"
    );
    for side in [17, 51] {
        let lattice = Scene::slab(side, side).damped(0.5);
        report_scene("a braced lattice", &lattice);
        report_scene("the same, one link dangling", &lattice.with_dangling_link());
    }
    for links in [2000, 20_000] {
        report_scene("links at random", &Scene::tangle(links / 4, links));
    }
    for count in [100, 1000] {
        report_run("a wall of bricks", count, &bricks(count, Vec2::new(1.0, 0.5)));
    }
    for count in [200, 2000] {
        report_run("bricks inside one another", count, &bricks(count, Vec2::new(0.001, 0.001)));
    }
}

/// Bricks of 1 m by 0.5 m in rows on the ground, with `pitch` from each to its neighbours.
fn bricks(count: usize, pitch: Vec2) -> WorldBuilder {
    let outline = Polygon::around([[0.0, 0.0], [1.0, 0.0], [1.0, 0.5], [0.0, 0.5]].map(Vec2::from));
    let mut builder = WorldBuilder::new();
    builder.add_ground(&[Vec2::new(-100.0, 0.0), Vec2::new(100.0, 0.0)]).unwrap();
    for index in 0..count {
        let column = (index % BRICKS_IN_A_ROW) as f64;
        let row = (index / BRICKS_IN_A_ROW) as f64;
        let placed = outline.moved(Vec2::new(column * pitch.x, row * pitch.y));
        builder.add_body(Body::block(&placed, 2000.0, 0.6)).unwrap();
    }
    builder
}

fn report_scene(name: &str, scene: &Scene) {
    report_run(name, scene.links.len(), &scene.builder());
}

/// The time includes building the world, and so is that of the refusal if there is one.
fn report_run(name: &str, parts: usize, builder: &WorldBuilder) {
    let mut result = None;
    let time = seconds(|| result = Some(run_within_limits(builder)));
    print!("{name:<28}{parts:>8}{time:>10.2}");
    match result.unwrap() {
        Ok(world) => {
            let megabytes = world.snapshot_bytes() as f64 / 1e6;
            println!("{:>16.2}{megabytes:>8.1}", time * 1e9 / world.work() as f64);
        }
        Err(error) => println!("  {error}"),
    }
}

fn run_within_limits(builder: &WorldBuilder) -> Result<World, Error> {
    let mut world = builder.build()?;
    world.set_gravity(GRAVITY)?;
    world.limit_work(STEPS)?;
    for _ in 0..STEPS {
        world.step();
    }
    match world.overrun() {
        Some(error) => Err(error.clone()),
        None => Ok(world),
    }
}
