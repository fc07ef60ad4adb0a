//! Imports point down the table in docs/architecture.md, and never up or sideways.

use std::path::{Path, PathBuf};

/// The modules of `src/`, the top layer first.
const LAYERS: [&[&str]; 8] = [
    &["catalog"],
    &["cli", "tui"],
    &["present"],
    &["course"],
    &["session"],
    &["problems", "games"],
    &["search", "adversarial", "local", "csp"],
    &[
        "notation", "budget", "cpu", "files", "grid", "language", "random", "text",
    ],
];

/// Progress reports carry an f, and `Cost` is public as `search::Cost`.
const EXCEPTIONS: [(&str, &str); 1] = [("budget", "search")];

fn layer_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

/// The modules that a file names after `crate::`, outside its tests.
fn imports(source: &str) -> impl Iterator<Item = &str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let paths = code.split("crate::").skip(1);
    paths.map(|path| {
        path.split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
            .unwrap()
    })
}

fn may_import(module: &str, imported: &str) -> bool {
    let is_bottom = |name| layer_of(name) == Some(LAYERS.len() - 1);
    module == imported
        || layer_of(imported) > layer_of(module)
        || (is_bottom(module) && is_bottom(imported))
        || EXCEPTIONS.contains(&(module, imported))
}

#[test]
fn no_module_imports_from_its_own_layer_or_above() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut faults = Vec::new();
    for file in rust_files(&root) {
        let name = file.strip_prefix(&root).unwrap().to_str().unwrap();
        let module = name.split(['/', '.']).next().unwrap();
        // Tests may run a domain through every layer.
        if name.contains("tests") || ["lib", "main", "fuzz", "nim"].contains(&module) {
            continue;
        }
        assert!(layer_of(module).is_some(), "{module} is in no layer");
        let source = std::fs::read_to_string(&file).unwrap();
        for imported in imports(&source) {
            if !may_import(module, imported) {
                faults.push(format!("{name} imports {imported}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
