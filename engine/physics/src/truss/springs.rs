//! Links with a damper or a preload.
//!
//! BDF2 gives the rate of a link's length l as (l' − l − Δl/3) / τ. So over a substep a damper c is
//! a second spring, of stiffness r = c / τ, at rest at l + Δl/3. Beside the true spring k, whose
//! free length is L₀, the two make one link:
//!
//!   stiffness = k + r        rest length = (k L₀ + r (l + Δl/3)) / (k + r)
//!
//! The damper is then as implicit as the rest, and costs the solve nothing.

use super::links::Links;
use super::nodes::Nodes;

#[derive(Clone, Debug)]
struct Spring {
    link_slot: usize,
    built_length: f64,
    /// Metres by which its preload stretches it.
    prestretch: f64,
    /// r / (k + r)
    damper_share: f64,
    /// Its true length a substep ago.
    last_length: f64,
}

/// Every such link of a truss.
#[derive(Clone, Debug)]
pub(super) struct Springs {
    springs: Vec<Spring>,
    /// The share of each preload that acts.
    pub(super) preloading: f64,
}

impl Springs {
    pub(super) fn new(links: &Links) -> Self {
        let mut springs = Vec::new();
        for link_slot in (0..links.count()).filter(|&slot| links.link(slot).is_sprung()) {
            let link = links.link(link_slot);
            let length = links.rest_length(link_slot);
            springs.push(Spring {
                link_slot,
                built_length: length,
                prestretch: link.preload / link.ea * length,
                damper_share: 1.0 - link.ea / length / link.stiffness(length),
                last_length: length,
            });
        }
        Self { springs, preloading: 1.0 }
    }

    pub(super) fn count(&self) -> usize {
        self.springs.len()
    }

    /// Sets each rest length for the coming substep.
    pub(super) fn advance(&mut self, links: &mut Links, nodes: &Nodes) {
        for spring in &mut self.springs {
            let length = nodes.distance(links.ends(spring.link_slot));
            let undamped = length + (length - spring.last_length) / 3.0;
            spring.last_length = length;
            let free = spring.built_length - self.preloading * spring.prestretch;
            links.set_rest_length(spring.link_slot, free + (undamped - free) * spring.damper_share);
        }
    }
}
