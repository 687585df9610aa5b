//! Offset, scale and rotation, numbers that are bound, and graphs of them.

use crate::harness::{Harness, NOTHING, rect};
use skewback_paint::{Item, Point};
use skewback_ui::Event;

fn click_at(app: &mut Harness, x: f32, y: f32) -> Vec<String> {
    app.move_to(x, y);
    app.send(Event::PointerDown);
    app.send(Event::PointerUp)
}

#[test]
fn a_widget_is_clicked_where_it_is_seen() {
    let mut app = Harness::new(
        "[panel.a]
         anchor = 'top-left'
         offset-x = 100
         offset-y = 200
         rotation = 90
         scale = 2
         row = [{ id = 'b', button = '', width = 100, height = 20, action = 'pick:b' }]",
    );
    let seen = app.rect("b");
    assert!((seen.min - Point::new(130.0, 110.0)).length() < 0.01, "{seen:?}");
    assert!((seen.size() - Point::new(40.0, 200.0)).length() < 0.01, "{seen:?}");
    assert_eq!(click_at(&mut app, 150.0, 120.0), ["pick:b"]);
    assert_eq!(click_at(&mut app, 105.0, 210.0), NOTHING);
}

#[test]
fn a_turned_widget_is_painted_again_only_when_it_changes() {
    let mut app = Harness::new(
        "panel.a = { anchor = 'center', label = '$player.title', rotation = '$player.volume + 1' }",
    );
    let picture = |app: &Harness| match app.draw().items() {
        [Item::Overlay { picture, .. }] => picture.clone(),
        other => panic!("{other:?}"),
    };
    let first = picture(&app);
    app.change(|player| player.volume += 30.0);
    assert!(std::sync::Arc::ptr_eq(&first, &picture(&app)));
    app.change(|player| player.title = "Another".into());
    assert_ne!(first, picture(&app));
}

#[test]
fn a_widget_enters_and_then_follows_a_value_that_never_rests() {
    let mut app = Harness::new(
        "panel.a = { anchor = 'top-left', label = 'A', transition = 1, offset-x = '$player.volume', \
         enter.offset-y = 100 }",
    );
    assert_eq!(app.rect("a").min.y, 100.0);
    app.wait(0.5);
    assert_eq!(app.rect("a").min.y, 25.0);
    for frame in 0..100 {
        app.player.volume = 300.0 + f64::from(frame % 2);
        app.wait(0.1);
    }
    assert!((app.rect("a").min.x - 300.5).abs() < 1.0);
}

#[test]
fn sizes_and_ranges_follow_their_bindings() {
    let mut app = Harness::new(
        "panel.a = { anchor = 'top-left', bar = 10, max = '$player.volume', \
         width = '$player.volume * 5', height = '$8 + 4 * sin(30)', accent = '#0f0' }",
    );
    app.change(|player| player.volume = 40.0);
    assert_eq!(app.rect("a"), rect(0.0, 0.0, 200.0, 10.0));
    assert_eq!(app.filled_with("#0f0"), [rect(0.0, 0.0, 50.0, 10.0)]);
    app.change(|player| player.volume = -1e300);
    assert_eq!(app.rect("a").size().x, 0.0);
}

#[test]
fn the_graph_of_a_number_shows_when_it_changed_and_then_comes_to_rest() {
    let mut app = Harness::new(
        "panel.a = { anchor = 'top-left', graph = 'player.volume', seconds = 10, width = 600, \
         height = 100, accent = '#0f0' }",
    );
    app.change(|player| player.volume = 0.0);
    app.wait(20.0);
    assert_eq!(app.ui.next_change(), None);
    app.change(|player| player.volume = 70.0);
    app.wait(2.5);
    let step = app.filled_with("#0f0").into_iter().find(|line| line.size().y > 90.0).unwrap();
    assert!((step.centre().x - 450.0).abs() < 10.0, "{step:?}");
    assert!(app.ui.next_change().is_some());
    app.wait(8.0);
    assert_eq!(app.ui.next_change(), None);
}
