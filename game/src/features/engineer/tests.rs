use crate::features::common::ModeName;
use crate::services::Services;
use crate::testing::{HeldJobs, Player, assert_contains, built_in_content, edited_text, services};
use skewback_rules::{Action, Design, Session};
use std::rc::Rc;

/// A Warren truss on `first-timber` with a spare post over it. It costs 688.
const WASTEFUL: &str = "road:0:1 mirror:4 wood:0:1,1.5 wood:1,1.5:2,0 wood:2,0:3,1.5 wood:3,1.5:4,0 \
    wood:1,1.5:7,1.5 mirror:off wood:3,1.5:4,3 wood:4,3:5,1.5";

fn test(player: &mut Player) {
    player.act("run");
    player.play_out(0.5);
    player.settle();
}

/// Has the level's mark be that of the wasteful truss.
fn lower_the_bar(player: &mut Player) {
    player.act(WASTEFUL);
    let cx = player.context();
    let members = Action::Load(cx.session.design().listed());
    let study = format!(
        "fingerprint = '{}'\nrules = 2\ndesigns = [{{ form = 'warren', members = '{members}' }}]",
        cx.level.fingerprint()
    );
    player.save("studies/first-timber.toml", &study);
    player.act("clear");
}

#[test]
fn every_level_comes_with_designs_that_win_it() {
    let content = built_in_content();
    for level in
        content.levels.iter().filter(|level| !level.sandbox && !level.rules.materials.is_empty())
    {
        let study = content.studies.get(&level.id).filter(|study| study.holds_on(level));
        let study =
            study.unwrap_or_else(|| panic!("run `game/engineer/make-studies {}`", level.id));
        assert!(!study.designs.is_empty(), "{}", level.id);
        for studied in study.designs.iter().chain(&study.sound) {
            let design = Design::overspending(&level.rules, &studied.members);
            let mut session = Session::starting_from(level.rules.clone(), design);
            session.act(&skewback_engineer::FULL_PEDAL).ok();
            session.act(&Action::Run).unwrap();
            while session.is_running() {
                session.step();
            }
            assert!(session.last_outcome().unwrap().is_win(), "{} {:?}", level.id, studied.form);
        }
    }
}

#[test]
fn hints_go_from_a_sentence_to_ghosts_to_a_bridge_that_wins() {
    let mut player = Player::on("long-legs");
    player.keys("I");
    player.settle();
    player.click("engineer-next");
    player.settle();
    assert_contains(&player.text("engineer-sentence"), "would use: Road");
    assert_eq!(player.number("engineer.ghosts"), 0.0);

    player.click("engineer-next");
    player.settle();
    let ghosts = player.number("engineer.ghosts");
    assert_eq!(player.number("design.members"), 0.0);
    player.click("engineer-place");
    player.settle();
    assert_eq!((player.number("design.members"), player.number("engineer.ghosts")), (ghosts, 0.0));
    player.click("engineer-members");
    player.settle();
    assert_eq!(player.number("engineer.ghosts"), 4.0);

    player.click("engineer-next");
    player.settle();
    player.click("engineer-next");
    test(&mut player);
    assert!(player.flag("result.won") && player.sees("result-helped"));
    assert_eq!(player.number("result.stars"), 3.0);
    assert!(!player.flag("best.medal"));

    player.game().save_all();
    let mut player = player.restart();
    player.act("level:long-legs");
    player.app.act("load-slot:before the hint");
    assert_eq!(player.number("design.members"), ghosts);
}

#[test]
fn help_is_not_washed_off_by_a_restart_a_code_or_a_nudge() {
    let mut player = Player::on("first-timber");
    lower_the_bar(&mut player);
    player.act("engineer-hint:bridge engineer-hint:place copy-code clear engineer-hint:off");
    let code = player.clipboard();
    player.game().save_all();

    let mut player = player.restart();
    player.set_clipboard(&code);
    player.act("level:first-timber paste-code erase:4,3 move:1,1.5:1.1,1.4");
    test(&mut player);
    assert!(player.number("result.cost") < player.number("engineer.mark"));
    assert!(
        player.flag("result.helped") && player.flag("best.helped") && !player.flag("best.medal")
    );

    player.act("save-replay board:refresh open:board");
    player.advance(0.0);
    player.act("board:refresh");
    assert!(player.widgets().iter().any(|widget| widget.id.starts_with("board-helped")));
}

#[test]
fn a_different_idea_after_help_still_earns_the_medal_and_keeps_it() {
    let mut player = Player::on("first-timber");
    lower_the_bar(&mut player);
    player.act("engineer-hint:bridge engineer-hint:off");
    player.act("road:0:1 mirror:4 wood:0:1,-1.5 wood:1,-1.5:2,0 wood:2,0:3,-1.5 wood:3,-1.5:4,0 wood:1,-1.5:7,-1.5");
    test(&mut player);
    assert!(player.sees("result-medal") && !player.sees("result-helped"));
    player.game().save_all();
    let mut player = player.restart();
    player.act("level:first-timber open:levels");
    assert!(player.sees("level-medal[first-timber]"));
}

#[test]
fn meeting_the_mark_is_not_beating_it() {
    let mut player = Player::on("first-timber");
    lower_the_bar(&mut player);
    player.act("undo");
    test(&mut player);
    assert_eq!(player.number("result.cost"), player.number("engineer.mark"));
    assert!(!player.flag("result.helped") && !player.flag("best.medal"));
}

#[test]
fn trimming_takes_the_spare_members_and_leaves_the_first_win_unmarked() {
    let mut player = Player::on("first-timber");
    player.act(WASTEFUL);
    player.act("trim:start");
    assert_contains(&player.notice(), "just crossed");
    test(&mut player);
    let before = player.number("design.cost");
    player.click("result-trim");
    player.settle();
    assert_eq!(player.mode(), ModeName::Build);
    assert_eq!(player.text("cut-what[1]"), "Wood can go");
    assert_eq!(player.text("cut-why[1]"), "It carries next to nothing.");
    assert_eq!(player.number("design.cost"), before);

    player.click("trim-apply");
    test(&mut player);
    // The post's two members are √3.25 m long, at 18 a metre.
    assert!(player.number("result.cost") <= before - 64.0);
    assert!(player.flag("result.won") && player.flag("result.helped"));
    assert!(!player.sees("trim"));
}

#[test]
fn its_designs_are_watched_only_after_a_win_and_leave_the_players_own_alone() {
    let mut player = Player::on("first-timber");
    let form = player.context().content.studies["first-timber"].designs[0].form.id();
    player.act(&format!("engineer-watch:{form}"));
    assert_eq!(player.mode(), ModeName::Build);

    player.act(WASTEFUL);
    test(&mut player);
    let cost = player.number("best.cost");
    assert_contains(&player.text("result-comparison"), "The Engineer (computer)");
    player.click("result-designs");
    player.settle();
    player.click(&format!("design-watch[{form}]"));
    player.settle();
    assert_eq!(player.text("watching-player"), "The Engineer (computer)");
    player.play_out(0.5);
    assert!(player.flag("replay.identical") && !player.flag("result.medal"));
    assert_eq!(player.number("result.cost"), player.number("engineer.mark"));

    player.act("stop");
    test(&mut player);
    assert_eq!((player.number("best.cost"), player.number("result.cost")), (cost, cost));
    assert!(!player.flag("result.helped") && !player.flag("best.helped"));
}

#[test]
fn a_changed_level_loses_its_mark_until_it_is_studied_again() {
    let mut player = Player::on("one-triangle");
    let mark = player.number("engineer.mark");
    player.act("engineer-hint:bridge");
    player.save(
        "levels/one-triangle.toml",
        &edited_text("levels/one-triangle.toml", "budget =", "budget = 900 #"),
    );
    assert_eq!((player.number("engineer.mark"), player.number("engineer.ghosts")), (0.0, 0.0));
    player.act("engineer:study");
    assert_eq!(player.number("engineer.mark"), mark);
}

#[test]
fn a_study_waits_in_the_background_and_can_be_stopped() {
    let jobs = Rc::new(HeldJobs::default());
    let mut content = built_in_content();
    content.studies = Rc::default();
    let mut player =
        Player::as_installed(Rc::new(content), Services { jobs: jobs.clone(), ..services() });
    player.act("set:hint-of:short-span engineer-hint:bridge beam:0:1");
    assert_eq!(player.value("engineer.state").to_string(), "working");
    assert!(player.next_change().is_some());
    player.click("engineer-hint-working.stop");
    jobs.run_all();
    player.settle();
    assert_eq!(player.value("engineer.state").to_string(), "idle");
    assert_eq!((player.number("engineer.ghosts"), player.number("design.members")), (0.0, 1.0));
}

#[test]
fn a_faulty_study_is_named_by_its_line() {
    let mut player = Player::new();
    player.save(
        "studies/short-span.toml",
        "fingerprint = ''\nrules = 2\ndesigns = [{ form = 'waren', members = 'load:' }]",
    );
    let fault = player.report().of(skewback_files::Severity::Error).next().unwrap().clone();
    assert_eq!(fault.line, 3);
    assert_contains(&fault.message, "did you mean `warren`");
}

#[test]
fn later_help_does_not_unsay_earlier_help_nor_stain_what_came_before() {
    let mut player = Player::on("first-timber");
    lower_the_bar(&mut player);
    player.act("undo save-slot:mine");
    test(&mut player);
    player.act("trim:start trim:apply save-slot:trimmed clear");
    player.act(&WASTEFUL.replace(",1.5", ",-1.5").replace(",3", ",-3"));
    test(&mut player);
    player.act("trim:start");
    assert!(player.sees("trim-apply"));
    for (slot, is_helped) in [("trimmed", true), ("mine", false)] {
        player.act(&format!("load-slot:{slot}"));
        test(&mut player);
        assert_eq!((player.flag("result.won"), player.flag("result.helped")), (true, is_helped));
    }
    assert!(!player.flag("best.medal"));
}

#[test]
fn help_on_a_copy_of_a_level_counts_on_the_level() {
    let mut player = Player::on("one-triangle");
    player.act("site:edit site-set:budget:999 site:play engineer-hint:bridge engineer-hint:place copy-code");
    player.act("level:one-triangle paste-code");
    test(&mut player);
    assert!(
        player.flag("result.won") && player.flag("result.helped") && !player.flag("best.medal")
    );
}

#[test]
fn ghosts_with_no_room_are_left_as_ghosts() {
    let mut player = Player::on("first-timber");
    player.act("road:0:1.5,0 engineer-hint:members engineer-hint:place");
    assert_eq!(player.number("design.set-aside"), 0.0);
    assert!(player.number("engineer.ghosts") > 0.0 && player.number("design.members") > 1.0);
    assert_contains(&player.notice(), "no room");
}

#[test]
fn the_keyboard_alone_goes_through_every_hint() {
    let mut player = Player::on("first-timber");
    player.keys("I");
    player.settle();
    player.move_focus_to("engineer-next", "Tab");
    for _ in 0..4 {
        player.keys("Enter");
        player.settle();
    }
    test(&mut player);
    assert!(player.flag("result.won"));
}
