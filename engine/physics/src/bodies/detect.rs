//! Finds what each wheel and skid touches, or may touch within the substep.

use super::contact::Contact;
use super::{Bodies, Rigid};
use crate::truss::Truss;
use crate::{STEP, SUBSTEP, Vec2};

/// The speed allowed for roadway coming to meet a body.
const ROADWAY_SPEED: f64 = 20.0;
/// A second surface counts only where it meets the first at more than about 25°, as in a corner.
const CORNER_COSINE: f64 = 0.9;

#[derive(Clone, Copy, Debug)]
pub(super) enum Surface {
    Ground([Vec2; 2]),
    /// By the slots of its nodes.
    Roadway([u32; 2]),
}

impl Surface {
    fn ends(self, truss: &Truss) -> [Vec2; 2] {
        match self {
            Self::Ground(ends) => ends,
            Self::Roadway(slots) => slots.map(|slot| truss.slot_position(slot)),
        }
    }
}

#[derive(Clone, Copy)]
struct Touch {
    surface: Surface,
    share: f64,
    point: Vec2,
    distance: f64,
}

impl Bodies {
    /// Lists, once a step, the surfaces that each body could reach in it.
    pub(crate) fn find_nearby(&mut self, truss: &Truss) {
        for rigid in &mut self.rigids {
            let (centre, reach) = (rigid.pose.position, rigid.extent + (rigid.top_speed() + ROADWAY_SPEED) * STEP);
            let ground = self.ground.iter().map(|&edge| Surface::Ground(edge));
            rigid.nearby.clear();
            rigid.nearby.extend(ground.chain(truss.roadway().map(Surface::Roadway)).filter(|surface| {
                let [start, end] = surface.ends(truss);
                let beside = start.x.min(end.x) <= centre.x + reach && start.x.max(end.x) >= centre.x - reach;
                beside && centre.distance_to_segment(start, end) <= reach
            }));
        }
    }

    /// A feeler takes its nearest surface alone, so that a seam between two members is not felt twice.
    pub(super) fn find_contacts(&mut self, truss: &Truss) {
        self.contacts.clear();
        self.deck.forget_nodes();
        for (body, rigid) in self.rigids.iter().enumerate() {
            let turn = Vec2::from_angle(rigid.pose.angle);
            let margin = (rigid.top_speed() + ROADWAY_SPEED / 4.0) * SUBSTEP;
            for (index, feeler) in rigid.feelers.iter().enumerate() {
                let hub = rigid.pose.position + feeler.shape.hub.rotated(turn);
                let touches = || touches(rigid, truss, hub, feeler.shape.radius + margin, feeler.rolls);
                let normal = |touch: &Touch| (hub - touch.point) * (1.0 / touch.distance);
                let Some(first) = nearest(touches()) else { continue };
                let second = nearest(touches().filter(|other| {
                    let stands_proud = (other.point - first.point).dot(normal(&first)) > 0.01;
                    stands_proud && normal(other).dot(normal(&first)) < CORNER_COSINE
                }));
                for touch in [Some(first), second].into_iter().flatten() {
                    let mut supports = [None; 2];
                    if let Surface::Roadway(slots) = touch.surface {
                        for (end, share) in [1.0 - touch.share, touch.share].into_iter().enumerate() {
                            supports[end] = truss.is_free(slots[end]).then(|| (self.deck.port(slots[end]), share));
                        }
                    }
                    let (arm, gap) = (touch.point - rigid.pose.position, touch.distance - feeler.shape.radius);
                    self.contacts.push(Contact::new(body, index, arm, normal(&touch), gap, supports));
                }
            }
        }
    }
}

fn touches(rigid: &Rigid, truss: &Truss, hub: Vec2, reach: f64, rolls: bool) -> impl Iterator<Item = Touch> {
    let felt = rigid.nearby.iter().filter(move |surface| rolls || matches!(surface, Surface::Ground(_)));
    felt.filter_map(move |&surface| {
        let [start, end] = surface.ends(truss);
        if start.x.min(end.x) > hub.x + reach || start.x.max(end.x) < hub.x - reach {
            return None;
        }
        let share = hub.nearest_share(start, end);
        let point = start.lerp(end, share);
        let distance = (hub - point).length();
        (distance > 1e-9 && distance < reach).then_some(Touch { surface, share, point, distance })
    })
}

fn nearest(touches: impl Iterator<Item = Touch>) -> Option<Touch> {
    touches.min_by(|a, b| a.distance.total_cmp(&b.distance))
}
