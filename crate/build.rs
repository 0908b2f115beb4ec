//! Checks content/ and compiles it into a compact binary form, so that a mistake there fails the
//! build, and the game parses no TOML and no rule when it starts.

#[allow(dead_code, unused_imports)]
#[path = "src/content/mod.rs"]
mod content;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io, process};

use content::source;

fn main() {
    // The path is relative, because clones that share a build cache also share this program.
    let folder = PathBuf::from("../content");
    println!("cargo::rustc-cfg=content_built");

    for table in source::TABLES {
        println!("cargo::rerun-if-changed={}", source::path_of(&folder, table).display());
    }

    let sources = source::read(&folder).unwrap_or_else(|fault| fail(&[fault]));
    let content = source::load(&sources).unwrap_or_else(|faults| fail(&faults));
    let out = PathBuf::from(env::var("OUT_DIR").expect("cargo sets OUT_DIR"));
    let compiled = postcard::to_allocvec(&content).expect("every list has a known length");
    fs::write(out.join("content.bin"), compiled).expect("OUT_DIR is writable");
    let names = Vec::from_iter(source::names(&sources));
    fs::write(out.join("names.rs"), format!("&{names:?}")).expect("OUT_DIR is writable");

    let sheets = folder.join("sheets");
    println!("cargo::rerun-if-changed={}", sheets.display());
    for (dungeon, folder) in [("vaults", sheets.clone()), ("set_pieces", sheets.join("set-pieces"))]
    {
        let json = sheets_as_json(&folder, dungeon)
            .unwrap_or_else(|fault| fail(&[format!("content/sheets: {fault}")]));
        fs::write(out.join(format!("{dungeon}.json")), json).expect("OUT_DIR is writable");
    }
}

/// Returns the sheets of one dungeon as JSON. Their manifests and notes are left out,
/// because the game does not read them.
fn sheets_as_json(folder: &Path, dungeon: &str) -> Result<String, Box<dyn Error>> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    paths.sort();
    let mut sheets = vec![];
    for path in paths {
        let mut sheet: toml::Table = toml::from_str(&fs::read_to_string(&path)?)
            .map_err(|error| format!("{}: {}", path.display(), error.message()))?;
        if sheet.get("dungeon").and_then(toml::Value::as_str) == Some(dungeon) {
            sheet.retain(|field, _| !["manifest", "draftNote"].contains(&field));
            sheets.push(sheet);
        }
    }
    Ok(serde_json::to_string(&sheets)?)
}

fn fail(faults: &[String]) -> ! {
    for fault in faults {
        println!("cargo::error={fault}");
    }
    process::exit(1)
}
