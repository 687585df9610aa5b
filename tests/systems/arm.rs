//! The build for 64-bit ARM Linux, under qemu.

use std::process::Command;

#[test]
#[ignore = "needs qemu, and the build that SKEWBACK_ARM names"]
fn every_replay_and_a_search_come_out_the_same() {
    crate::play::assert_same_results(|| {
        let mut command = Command::new("qemu-aarch64");
        command.arg(std::env::var("SKEWBACK_ARM").unwrap());
        command
    });
}
