//! Whatever is slow about a large bridge is done by a job, while the window goes on answering.

use crate::features::common::ModeName;
use crate::features::sharing::ReplayFile;
use crate::services::Services;
use crate::testing::{HeldJobs, Player, services};
use std::rc::Rc;

const MEMBERS: usize = 1200;

/// In the sandbox with a large bridge built, and no job runs until it is told to.
fn builder() -> (Player, Rc<HeldJobs>) {
    let jobs = Rc::new(HeldJobs::default());
    let content = Player::new().context().content.clone();
    let mut player = Player::as_installed(content, Services { jobs: jobs.clone(), ..services() });
    player.act("level:sandbox");
    let members: Vec<String> = (0..MEMBERS).map(|x| format!("wood:{x},5:{x},6")).collect();
    player.app.act(&format!("load:{}", members.join(" ")));
    (player, jobs)
}

#[test]
fn a_test_starts_once_its_world_is_built_and_escape_answers_meanwhile() {
    let (mut player, jobs) = builder();
    player.keys("Space Escape");
    assert_eq!(player.mode(), ModeName::Build);
    assert!(player.sees("pause-resume"));
    jobs.run_all();
    player.advance(0.0);
    assert_eq!(player.mode(), ModeName::Run);
}

#[test]
fn a_world_that_was_built_for_another_bridge_or_level_is_never_run() {
    for change in ["wood:0:1,1", "stop", "level:first-step", "title:on"] {
        let (mut player, jobs) = builder();
        player.act(&format!("run {change}"));
        jobs.run_all();
        player.advance(0.0);
        assert!(player.context().crossing().is_none(), "{change}");
    }
}

#[test]
fn a_replay_is_built_by_a_job_both_to_be_watched_and_to_be_taken() {
    let (mut player, jobs) = builder();
    let cx = player.context();
    player.write("large.toml", &ReplayFile::write_so_far(cx.level, cx.session));
    let watch = format!("clear watch:{}", player.path("large.toml").display());

    player.act(&watch);
    player.advance_frames(5, 0.1);
    assert_eq!(player.number("design.members"), 0.0);
    jobs.run_all();
    player.advance_frames(2, 0.1);
    assert!(player.context().crossing().is_some());

    player.act(&format!("stop {watch} take-design"));
    assert_eq!(player.mode(), ModeName::Replay);
    jobs.run_all();
    player.advance(0.0);
    assert_eq!(player.mode(), ModeName::Build);
    assert_eq!(player.context().session.design().members().count(), MEMBERS);
}

#[test]
fn a_large_paste_is_outlined_as_far_as_it_is_in_sight_and_then_laid_whole() {
    let (mut player, _) = builder();
    let cost = player.number("design.cost");
    player.act("select-all copy clear");
    let bare = player.draw().tiles().len();
    player.act("tool:paste");
    player.tap(2.0, 2.0);
    assert_eq!(player.number("design.members"), MEMBERS as f64);
    player.act("undo");
    assert_eq!(player.number("ghost.cost"), cost);
    assert!(player.draw().tiles().len() < bare + MEMBERS / 4);
}
