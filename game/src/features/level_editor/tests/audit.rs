use crate::features::common::ModeName;
use crate::testing::Player;

#[test]
fn the_audit_offers_a_par_and_is_forgotten_when_the_level_changes() {
    let mut player = Player::on("first-timber");
    player.act("site:edit");
    player.click("audit-start");
    player.settle();
    let par = player.number("audit.par");
    assert!((632.0..750.0).contains(&par));
    player.click("audit-par");
    player.settle();
    assert_eq!(player.number("level.par"), par);

    player.act("site-set:par:300 site-set:budget:400");
    assert_eq!(player.number("audit.par"), 0.0);
    player.act("site-audit:start");
    player.click("audit-budget");
    player.settle();
    assert!(player.number("level.budget") > par);
}

#[test]
fn a_bypass_is_watched_and_the_editor_comes_back() {
    let mut player = Player::on("first-timber");
    player.act("site:edit site-set:sag-limit:9 site-set:traffic/0/mass:100 site-audit:start");
    player.click("audit-bypass[0]");
    player.settle();
    assert_eq!(player.mode(), ModeName::Replay);
    player.play_out(0.5);
    assert!(player.flag("result.won") && !player.flag("best.exists"));
    player.act("stop");
    assert_eq!(player.mode(), ModeName::LevelEditor);

    player.act("site-bypass:0");
    player.act("take-design site:play run");
    player.play_out(0.5);
    assert!(player.flag("best.helped"));
}
