//! What cannot be simulated is refused when it is given.

use skewback_physics::{Body, Error, Link, Node, Vec2, WorldBuilder};

const BAD_NUMBERS: [f64; 3] = [f64::NAN, f64::NEG_INFINITY, -1e300];

/// Three nodes of a gram: two at the origin, and the last a millimetre from it.
fn three_nodes() -> WorldBuilder {
    let mut builder = WorldBuilder::new();
    for x in [0.0, 0.0, 0.001] {
        builder.add_node(Node::new(Vec2::new(x, 0.0), 0.001)).unwrap();
    }
    builder
}

#[test]
fn parts_that_cannot_be_simulated_are_refused() {
    let mut builder = three_nodes();
    let node = Node::new(Vec2::ZERO, 0.001);
    let link = Link::new(0, 2, 1.0);
    for bad in BAD_NUMBERS {
        let far = Vec2::new(0.0, bad);
        assert!(builder.add_node(Node::new(far, 1.0)).is_err());
        assert!(builder.add_node(Node::new(Vec2::ZERO, bad)).is_err());
        assert!(builder.add_node(node.damped(bad)).is_err());
        assert!(builder.add_node(node.moving(far)).is_err());
        assert!(builder.add_link(Link::new(0, 2, bad)).is_err());
        assert!(builder.add_link(link.weighing(bad)).is_err());
        assert!(builder.add_link(link.strength(bad, 1.0)).is_err());
        assert!(builder.add_link(link.strength(1.0, bad)).is_err());
        assert!(builder.add_body(Body::new(Vec2::ZERO, 1.0, bad)).is_err());
        assert!(builder.add_ground(&[far, far]).is_err());
    }
    assert!(builder.add_node(Node::new(Vec2::ZERO, 0.0)).is_err(), "it has no mass");
    assert!(builder.add_link(Link::new(0, 1, 1.0)).is_err(), "it has no length");
    assert_eq!(builder.add_link(Link::new(0, 0, 1.0)), Err(Error::SameEnds(0)));
    assert_eq!(builder.add_link(Link::new(0, 3, 1.0)), Err(Error::NoSuchNode(3)));
    assert_eq!(builder.add_link(Link::new(0, 2, 1e14)), Err(Error::TooStiffFor(0)));
    assert_eq!(builder.add_link(link), Ok(0), "a refusal leaves nothing behind");
}

#[test]
fn orders_that_cannot_be_simulated_are_refused() {
    let mut world = three_nodes().build().unwrap();
    for bad in BAD_NUMBERS {
        assert!(world.set_gravity(bad).is_err());
        assert!(world.set_load(0, Vec2::new(0.0, bad)).is_err());
    }
    assert_eq!(world.set_load(3, Vec2::ZERO), Err(Error::NoSuchNode(3)));
    assert_eq!(world.set_drive(0, 1.0), Err(Error::NoSuchBody(0)));
}
