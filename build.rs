//! Compiles each catalogue in `locales/` into the program, so that none is read at start-up.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let mut files = Vec::new();
    for entry in std::fs::read_dir("locales")? {
        files.push(entry?.path());
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "po"));
    files.sort();

    let mut modules = String::new();
    let mut list = String::new();
    for file in files {
        let code = file.file_stem().unwrap_or_default().display();
        let compiled = out.join(format!("{code}.rs"));
        include_po::generate_rs_from_po(&file, &compiled)?;
        writeln!(modules, "#[path = {compiled:?}] mod {code};")?;
        write!(list, "(\"{code}\", &{code}::Translator),")?;
    }
    let source = format!("{modules} pub const ALL: &[(&str, &dyn tr::Translator)] = &[{list}];");
    Ok(std::fs::write(out.join("catalogues.rs"), source)?)
}
