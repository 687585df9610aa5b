//! The manual's examples, as a reader would copy them.

use crate::support::{TestDir, repository};
use serde_json::json;

/// A fenced block of a page.
struct CodeBlock<'a> {
    /// What follows the opening fence: a language, and perhaps a file's name.
    info: &'a str,
    body: &'a str,
}

fn code_blocks(page: &str) -> Vec<CodeBlock<'_>> {
    let mut blocks = Vec::new();
    for fenced in page.split("```").skip(1).step_by(2) {
        if let Some((info, body)) = fenced.split_once('\n') {
            blocks.push(CodeBlock { info: info.trim(), body });
        }
    }
    blocks
}

/// A block that names a file after its language is written there. Each page's blocks make one mod.
#[test]
fn the_examples_load_without_a_warning() {
    let mut block_count = 0;
    for entry in std::fs::read_dir(repository("docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            continue;
        }
        let page = std::fs::read_to_string(&path).unwrap_or_default();
        let dir = TestDir::new();
        dir.write("mod/.keep", "");
        for CodeBlock { info, body } in code_blocks(&page) {
            match info.split_once(' ') {
                Some((_, "structure.toml")) => {
                    dir.write("structure.toml", body);
                    dir.json("analyze structure.toml", 0);
                }
                Some((_, file)) => dir.write(&format!("mod/{file}"), body),
                None => assert_ne!(info, "toml", "{path:?} has an example that names no file"),
            }
            block_count += 1;
        }
        assert_eq!(dir.json("check mod", 0)["warnings"], json!([]), "{path:?}");
    }
    assert!(block_count > 8, "only {block_count} examples were found");
}
