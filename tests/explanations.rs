//! Every failure is explained, whether or not anything broke.

use crate::support::{Site, number, replaced, source, text, warren};

#[test]
fn a_strut_buckles_at_eulers_load_and_a_short_one_is_crushed() {
    for (length, cause, limit) in
        [(4.0, "buckling", std::f64::consts::PI.powi(2) * 9.2e4 / 16.0), (2.0, "compression", 90e3)]
    {
        let site = Site::new();
        site.write("post.toml", format!(
            "name = 'A'\nbudget = 999\nmaterials = ['wood']\nduration = 20\nground = [[0, 0], [1, 0]]\nanchors = [[0, 0], [-3, {length}]]\n\
             loads = [{{ place = [0, {length}], force = [0, -1e5], seconds = 20 }}]"
        ));
        let result = site.script("post.toml", &format!("wood:1:0,{length}|wood:0:0,{length}"));
        let first = &result["first_break"];
        assert!(
            first["cause"] == cause
                && first["member"] == 1
                && (number(&first["limit"]) - limit).abs() < 1.0,
            "{result}"
        );
        assert!((number(&first["step"]) / 1200.0 * 1e5 / limit - 1.0).abs() < 0.02, "{result}");
    }
}

#[test]
fn a_failure_with_no_break_names_its_flaw_and_its_place() {
    let site = Site::new();
    site.write(
        "soft.toml",
        replaced(&source("content/levels/short-span.toml"), "sag-limit = 0.6", "sag-limit = 0.2"),
    );
    site.write(
        "free.toml",
        replaced(&source("content/levels/first-timber.toml"), "budget =", "budget = 9999 #"),
    );
    let without = |missing: &str| {
        Vec::from_iter(warren(6, |_| false).into_iter().filter(|action| action != missing))
            .join("|")
    };
    let cases = [
        ("short-span", String::new(), "gap", 0.0..=0.0),
        ("free.toml", "road:0:2,0|wood:2,0:1,1|wood:0:1,1".into(), "gap", 2.0..=2.0),
        ("short-span", without("beam:1:8"), "folded", 1.0..=4.0),
        ("short-span", warren(6, |ends| ends == [9, 10]).join("|"), "slack", 6.0..=6.0),
        ("soft.toml", without(""), "soft", 6.0..=6.0),
        ("the-leap", String::new(), "jump", 0.0..=0.0),
        ("keystone", String::new(), "hinged", 0.0..=10.0),
    ];
    let steep = ("steep.toml", String::new(), "steep", 0.0..=2.0);
    site.write("steep.toml", "name = 'A'\nbudget = 0\nmaterials = []\nground = [[0, 0], [9, 0]]\nanchors = [[0, 0], [2, 2], [9, 0]]\n\
         members = [{ material = 'road', joints = [0, 1, 2] }]\ntraffic = [{ vehicle = 'car', start = [-3, 0], goal = 12 }]");
    for (level, actions, kind, place) in cases.into_iter().chain([steep]) {
        let result = site.script(level, &actions);
        assert!(
            result["flaw"]["kind"] == kind && place.contains(&number(&result["flaw"]["x"])),
            "{kind}: {result}"
        );
        assert!(!text(&result["message"]).contains("flaw-"), "{result}");
    }
}
