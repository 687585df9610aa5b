//! What has happened that is worth a sound or an effect.

use skewback_physics::Vec2;

/// Something for the player to hear or see. A `size` is about 1 for a vehicle.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GameEvent {
    /// A widget was pressed.
    Pressed,
    /// Content has asked for the sound with this id.
    Played(String),
    /// Members were added, the last of them `length` metres long.
    Placed {
        length: f64,
        joints: Vec<Vec2>,
    },
    Erased,
    /// The rules refused an action.
    Refused,
    /// A test began.
    Started,
    /// Mortar has no material.
    Broke {
        material: Option<String>,
        place: Vec2,
    },
    Splashed {
        place: Vec2,
        size: f32,
    },
    Landed {
        place: Vec2,
        size: f32,
    },
    /// A boat, by its index among the level's, is about to reach the bridge.
    Hailed {
        boat: usize,
    },
    /// One of the level's own events, by its index, has happened.
    Cued {
        event: usize,
    },
    Won,
    Lost,
}
