//! What outlasts a change of content.

use crate::harness::Harness;
use crate::scrolling::{LIST, list_of};
use skewback_ui::Event;

#[test]
fn focus_and_scrolling_stay_with_their_ids() {
    let mut app = list_of(10);
    app.press("Tab");
    app.press("Tab");
    app.send(Event::Wheel(-15.0));
    app.reload(format!("{LIST}\nmargin = [0, 0, 0, 30]").leak());
    assert_eq!(app.focus().as_deref(), Some("track[t1]"));
    assert_eq!(app.rect("track[t1]").min.x, 30.0);
    assert_eq!(app.rect("track[t1]").min.y, 5.0);
}

#[test]
fn the_focus_is_dropped_with_its_widget() {
    let mut app = Harness::new(r#"panel.old = { anchor = "top", button = "Old" }"#);
    app.press("Tab");
    app.reload(r#"panel.new = { anchor = "top", button = "New" }"#);
    assert_eq!(app.texts(), ["New"]);
    assert_eq!(app.focus(), None);
}

#[test]
fn state_is_kept_unless_its_starting_value_was_edited() {
    let mut app = Harness::new("state = { kept = 1, edited = 1 }");
    app.act("set:kept:5");
    app.act("set:edited:5");
    app.reload(
        r#"
        state = { kept = 1, edited = 2 }
        panel.both = { anchor = "top", label = "{state.kept} {state.edited}" }
        "#,
    );
    assert_eq!(app.texts(), ["5 2"]);
}

#[test]
fn windows_stay_as_they_are_unless_open_was_edited() {
    let mut app = Harness::new(
        r#"
        [window]
        opened = { title = "Opened" }
        closed = { title = "Closed", open = true }
        edited = { title = "Edited" }
        "#,
    );
    app.act("open:opened");
    app.act("close:closed");
    app.reload(
        r#"
        [window]
        opened = { title = "Opened" }
        closed = { title = "Closed", open = true }
        edited = { title = "Edited", open = true }
        "#,
    );
    assert_eq!(app.texts(), ["Opened", "Edited"]);
}
