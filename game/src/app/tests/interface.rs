use super::*;

#[test]
fn a_tooltip_names_the_key() {
    let mut player = Player::new();
    let test = player.widget("test").rect.centre();
    player.point_at(test);
    player.app.advance(1.0);
    assert!(player.drawn_texts().contains(&"Send the traffic across  [Space]".to_owned()));
}
