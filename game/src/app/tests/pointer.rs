//! The pointer's buttons do what content says.

use super::*;

fn drag_with(player: &mut Player, button: Button, from: usize, to: usize) {
    player.point_at(player.joint(from));
    player.app.input(Input::Down(button));
    player.point_at(player.joint(to));
    player.app.input(Input::Up(button));
}

#[test]
fn a_mod_can_swap_the_buttons_and_the_rescue_key_puts_them_back() {
    let mut player = Player::new();
    player.save("pointer/mine.toml", "left = ['pan']\nright = ['tool']");
    drag_with(&mut player, Button::Right, 0, 1);
    assert_eq!(player.members(), [[0, 1]]);

    let target = player.joint(2);
    drag_with(&mut player, Button::Left, 1, 2);
    assert_eq!(player.members(), [[0, 1]]);
    assert!((player.joint(1) - target).length() < 0.01, "the scene did not follow the hand");

    player.keys("F10");
    drag_with(&mut player, Button::Left, 1, 2);
    assert_eq!(player.members(), [[0, 1], [1, 2]]);
}

#[test]
fn a_slip_in_a_pointer_file_is_located() {
    let mut player = Player::new();
    for (text, hint) in [("\nright = ['pam']", "`pan`"), ("\nreplaced-by = ['Tabb']", "`tab`")] {
        player.save("pointer/mine.toml", text);
        let errors = player.app.state()["content_errors"].clone();
        assert_eq!(errors[0]["line"], 2);
        assert!(errors[0]["message"].as_str().unwrap().contains(hint), "{errors}");
    }
}
