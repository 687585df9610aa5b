//! Lists `content/` and `shaders/`, so that the game can embed them. For Windows it adds the icon.

use std::io;
use std::path::{Path, PathBuf};

const EMBEDDED_ENDINGS: [&str; 5] = [".toml", ".ftl", ".wgsl", ".actions", ".svg"];

fn main() -> io::Result<()> {
    let root = path_from_env("CARGO_MANIFEST_DIR");
    let mut folders = sorted_entries(&root.join("content"))?;
    folders.retain(|path| path.is_dir());
    folders.push(root.join("shaders"));

    let mut list = String::new();
    for folder in folders {
        for file in sorted_entries(&folder)? {
            if is_embedded(&file) {
                list += &list_entry(&root, &folder, &file);
            }
        }
    }
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        add_icon();
    }
    println!("cargo::rerun-if-changed=content");
    println!("cargo::rerun-if-changed=shaders");
    std::fs::write(path_from_env("OUT_DIR").join("embedded.rs"), format!("&[\n{list}]"))
}

/// It needs the resource compiler of the Windows SDK or of MinGW. The game builds without.
fn add_icon() {
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon("game/desktop/skewback.ico").set("FileDescription", "Skewback");
    if let Err(error) = resource.set("ProductName", "Skewback").compile() {
        println!("cargo::warning=the program has no icon: {error}");
    }
}

fn is_embedded(file: &Path) -> bool {
    let name = file_name(file);
    !name.starts_with('.') && EMBEDDED_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// A line of Rust that pairs a name such as `levels/a.toml` with the text of that file.
fn list_entry(root: &Path, folder: &Path, file: &Path) -> String {
    let name = format!("{}/{}", file_name(folder), file_name(file));
    // The compiler fills in the root, since this list may outlive a move of the sources.
    let path = Path::new("/").join(file.strip_prefix(root).unwrap_or(file));
    let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
    format!("({name:?}, {text}),\n")
}

fn path_from_env(variable: &str) -> PathBuf {
    PathBuf::from(std::env::var_os(variable).unwrap_or_default())
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}
