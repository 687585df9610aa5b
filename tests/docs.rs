//! The manual's examples, as a reader would copy them.

use crate::support::{Site, repository};
use serde_json::json;

/// A fenced block that names a file after its language is written there. Each page's blocks make one mod.
#[test]
fn the_examples_load_without_a_warning() {
    let mut count = 0;
    for page in std::fs::read_dir(repository("docs")).unwrap().map(|entry| entry.unwrap().path()) {
        let (site, text) = (Site::new(), std::fs::read_to_string(&page).unwrap_or_default());
        site.write("mod/.keep", "");
        for (opening, body) in
            text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
        {
            match opening.trim().split_once(' ') {
                Some((_, "structure.toml")) => {
                    site.write("structure.toml", body);
                    site.json("analyze structure.toml", 0);
                }
                Some((_, file)) => site.write(&format!("mod/{file}"), body),
                None => {
                    assert_ne!(opening.trim(), "toml", "{page:?} has an example that names no file")
                }
            }
            count += 1;
        }
        assert_eq!(site.json("check mod", 0), json!({"errors": [], "warnings": []}), "{page:?}");
    }
    assert!(count > 8);
}
