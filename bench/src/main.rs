//! The solver's benchmark. `docs/performance.md` has the method.
//!
//! `cargo bench --manifest-path bench/Cargo.toml [-- --alone]`

mod breaks;
mod comparison;
mod crossings;
mod engines;
mod growth;
#[path = "../../engine/physics/tests/solver/scenes.rs"]
mod scenes;
mod timing;

fn main() {
    let alone = std::env::args().any(|argument| argument == "--alone");
    comparison::report(alone);
    breaks::report();
    crossings::report();
    growth::report();
}
