//! Building, as a player meets it.

mod forecast;
mod free_joints;
mod given_joints;
mod machines;
mod moving;
mod settings;

use crate::testing::Player;

/// The members in sorted order, as `load` would give them.
fn written(player: &Player) -> String {
    let listed = player.context().session.design().listed().into_iter();
    let mut members: Vec<String> =
        listed.map(|(material, [a, b])| format!("{material}:{a}:{b}")).collect();
    members.sort();
    members.join(" ")
}
