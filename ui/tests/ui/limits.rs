//! Each stated limit, at its value and one past it.

use crate::harness::{Harness, try_load};
use skewback_files::{Report, Severity};

const UI: &str = "ui/mod.toml";

fn errors(path: &'static str, text: String) -> Vec<String> {
    let mut report = Report::default();
    try_load(&[], &[(path, text.leak())], &mut report);
    report.of(Severity::Error).map(|error| error.message.clone()).collect()
}

/// Checks that the file made for `limit` loads, and that the one for the next number does not.
#[track_caller]
fn assert_limit(limit: usize, path: &'static str, message: &str, file: impl Fn(usize) -> String) {
    assert_eq!(errors(path, file(limit)), [""; 0]);
    let errors = errors(path, file(limit + 1));
    assert!(errors.iter().any(|error| error.contains(message)), "{errors:?}");
}

#[test]
fn a_widget_may_lie_within_32_others() {
    assert_limit(32, UI, "widgets nest more than 32 deep", |depth| {
        let mut text = "[panel]\nw0 = { anchor = 'top', column = ['w1'] }\n".to_owned();
        for level in 1..depth {
            text += &format!("w{level} = {{ column = ['w{}'] }}\n", level + 1);
        }
        text + &format!("w{depth} = {{ label = 'Deep' }}")
    });
}

#[test]
fn components_may_nest_16_deep() {
    for body in ["component = 'NEXT'", "column = [{ id = 'inner', component = 'NEXT' }]"] {
        assert_limit(16, UI, "components nest more than 16 deep", |depth| {
            let mut text = "[panel.top]\nanchor = 'top'\ncomponent = 'c1'\n".to_owned();
            for level in 1..depth {
                let body = body.replace("NEXT", &format!("c{}", level + 1));
                text += &format!("[component.c{level}]\n{body}\n");
            }
            text + &format!("[component.c{depth}]\nlabel = 'Deep'")
        });
    }
}

#[test]
fn fluent_may_nest_32_deep() {
    assert_limit(32, "text/en.ftl", "nested more than 32 deep", |depth| {
        format!("deep = {}1{}\n", "{ ".repeat(depth), " }".repeat(depth))
    });
}

#[test]
fn there_may_be_5000_widgets_and_a_change_to_one_is_not_another() {
    assert_limit(5000, UI, "there are more than 5000 widgets", |count| {
        let children: String =
            (1..count).map(|number| format!("{{ id = 'w{number}', label = '' }},\n")).collect();
        let panel = format!("[panel.all]\nanchor = 'top'\ncolumn = [\n{children}]\n");
        if count == 5000 { panel + "[widget.w1]\nwidth = 10" } else { panel }
    });
}

#[test]
fn no_more_than_20000_widgets_are_on_show() {
    let mut app = Harness::new(
        "[panel.all]\nanchor = 'top'\neach = 'player.tracks'\ncolumn = [{ id = 'a', label = '' }]",
    );
    // The panel is one of them, and the tree has one more node for the window.
    for (rows, widgets) in [(19_998, 19_999), (19_999, 20_000), (20_000, 20_000)] {
        app.change(|player| player.track_count = rows);
        assert_eq!(app.ui.access_tree("", 1.0, &app.player).nodes.len() - 1, widgets);
    }
}

#[test]
fn a_binding_may_have_200_parts() {
    assert_limit(200, UI, "a binding may have at most 200 parts", |parts| {
        let binding = "not ".repeat(parts - 1) + "player.playing";
        format!("[panel.note]\nanchor = 'top'\nlabel = 'Note'\nvisible = '{binding}'")
    });
}

#[test]
fn a_parameter_may_have_4096_bytes() {
    assert_limit(4096, UI, "a parameter may be at most 4096 bytes long", |bytes| {
        let words = "A ".to_owned() + &"a".repeat(bytes - 2);
        format!(
            "[component.note]\nparams = {{ words = '' }}\nlabel = '{{words}}'\n\
             [panel.note]\nanchor = 'top'\ncomponent = 'note'\nwith = {{ words = '{words}' }}"
        )
    });
}

#[test]
fn an_svg_path_may_have_20000_bytes() {
    assert_limit(20_000, UI, "it is longer than 20000", |bytes| {
        format!("[icon.long]\npath = 'M0 0H24{}V24Z'", " ".repeat(bytes - 11))
    });
}
