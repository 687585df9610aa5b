//! Lists `content/` and `shaders/`, so that the game can embed them.

use std::path::{Path, PathBuf};

fn main() -> std::io::Result<()> {
    let variable = |name| PathBuf::from(std::env::var_os(name).unwrap_or_default());
    let root = variable("CARGO_MANIFEST_DIR");
    let mut folders = entries(&root.join("content"))?;
    folders.retain(|path| path.is_dir());
    folders.push(root.join("shaders"));

    let mut list = String::new();
    for folder in folders {
        for file in entries(&folder)? {
            let [kind, name] =
                [&folder, &file].map(|path| path.file_name().unwrap_or_default().to_string_lossy());
            if !name.starts_with('.')
                && [".toml", ".ftl", ".wgsl", ".actions"].iter().any(|end| name.ends_with(end))
            {
                // The root is left for the compiler to fill in, since this list may outlive a move of the sources.
                let path = Path::new("/").join(file.strip_prefix(&root).unwrap_or(&file));
                let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
                list += &format!("({:?}, {text}),\n", format!("{kind}/{name}"));
            }
        }
    }
    println!("cargo::rerun-if-changed=content\ncargo::rerun-if-changed=shaders");
    std::fs::write(variable("OUT_DIR").join("embedded.rs"), format!("&[\n{list}]"))
}

fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = std::fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
