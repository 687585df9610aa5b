//! A long list costs what is on show, and behaves as if all of it were there.

use crate::harness::{FixedWidth, Harness};
use crate::scrolling::list_of;
use skewback_paint::{Font, MeasureText, Point};
use skewback_ui::{Event, View};
use std::sync::Arc;

/// Every other row has a second line, and so is 40 high rather than 20.
const UNEVEN: &str = r#"
    [panel.list]
    anchor = "top-left"
    width = 200
    height = 100
    each = "player.tracks"
    scroll = [
      { id = "track", button = "$item.name", action = "pick:{item.id}" },
      { id = "liked", label = "Liked", visible = "item.liked" },
    ]
"#;

#[derive(Default)]
struct CountingFonts {
    measured: usize,
}

impl MeasureText for CountingFonts {
    fn measure(&mut self, text: &Arc<str>, font: Font, width: Option<f32>) -> Point {
        self.measured += 1;
        FixedWidth.measure(text, font, width)
    }
}

/// How many texts an update measures after an event.
fn work_after(app: &mut Harness, event: Event) -> usize {
    let mut fonts = CountingFonts::default();
    app.ui.handle(&event, &app.player, &mut fonts, &mut app.clipboard);
    let theme = app.interface.theme(app.theme, app.biome);
    let view = View::new(app.size, theme, app.interface.catalog("en").1, 0.0);
    app.ui.update(view, &app.player, &mut fonts);
    fonts.measured
}

fn pointer_move() -> Event {
    Event::PointerMoved(Point::new(60.0, 70.0))
}

fn built_rows(app: &Harness) -> usize {
    // Less the window and the list.
    app.ui.access_tree("", 1.0, &app.player).nodes.len() - 2
}

#[test]
fn ten_times_the_rows_take_no_more_work() {
    let work = |rows| {
        let mut app = list_of(rows);
        let scrolling = work_after(&mut app, Event::Wheel(-400.0));
        (scrolling, work_after(&mut app, pointer_move()), built_rows(&app))
    };
    assert_eq!(work(1000), work(100));
    // Five are in sight, a sixth may be in part, and three lie on either side.
    assert_eq!(work(100).2, 12);
}

#[test]
fn a_list_that_grows_taller_is_filled_at_once() {
    let mut app = Harness::new(
        "[panel.list]\nanchor = 'top-left'\neach = 'player.tracks'\n\
         scroll = [{ id = 'track', label = '$item.name' }]",
    );
    app.size.y = 100.0;
    app.change(|player| player.track_count = 1000);
    app.size.y = 2000.0;
    app.update();
    assert_eq!(app.rect("track[t99]").max.y, 2000.0);
}

#[test]
fn the_keyboard_goes_through_every_row() {
    for key in ["Tab", "Down"] {
        let mut app = list_of(60);
        app.press("Tab");
        for row in 1..60 {
            app.press(key);
            assert_eq!(app.focus(), Some(format!("track[t{row}]")));
        }
        for row in (0..59).rev() {
            app.press("Up");
            assert_eq!(app.focus(), Some(format!("track[t{row}]")));
        }
    }
}

#[test]
fn rows_of_unlike_heights_come_to_rest_and_can_all_be_reached() {
    let mut app = Harness::new(UNEVEN);
    app.change(|player| player.track_count = 100);
    app.move_to(50.0, 50.0);
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..250 {
        let shown = app.visible();
        assert!(shown.iter().skip(1).any(|widget| widget.rect.min.y <= 0.0), "a gap above");
        assert!(shown.iter().skip(1).any(|widget| widget.rect.max.y >= 100.0), "a gap below");
        app.update();
        assert_eq!(app.visible(), shown);
        seen.extend(shown.into_iter().map(|widget| widget.id));
        app.send(Event::Wheel(-15.0));
    }
    assert_eq!(seen.iter().filter(|id| id.starts_with("track[")).count(), 100);
}

#[test]
fn the_keyboard_goes_through_rows_of_unlike_heights() {
    let mut app = Harness::new(UNEVEN);
    app.change(|player| player.track_count = 60);
    app.press("Tab");
    for row in 1..60 {
        app.press("Down");
        assert_eq!(app.focus(), Some(format!("track[t{row}]")));
    }
}

#[test]
fn a_long_unbroken_label_leaves_its_neighbours_in_the_window() {
    for width in ["width = 480", ""] {
        let text = format!(
            "[window.slots]\nopen = true\n{width}\n\
             column = [{{ id = 'list', scroll = [{{ id = 'slot', row = ['load', 'delete'] }}] }}]\n\
             [panel]\nload = {{ button = '$player.title', action = 'play', grow = 1 }}\n\
             delete = {{ button = 'X', action = 'stop' }}"
        );
        let mut app = Harness::new(text.leak());
        app.change(|player| player.title = "w".repeat(200));
        assert!(app.rect("delete").max.x <= app.rect("slots").max.x, "{width}");
        assert_eq!(app.click("delete"), ["stop"]);
    }
}
