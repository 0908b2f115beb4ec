//! Checks content/ and compiles it into a compact binary form, so that a mistake there fails the
//! build, and the game parses no TOML and no rule when it starts.

#[allow(dead_code, unused_imports)]
#[path = "src/content/mod.rs"]
mod content;

use std::path::PathBuf;
use std::{env, fs, process};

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

    println!("cargo::rerun-if-changed={}", folder.join("sheets").display());
    for dungeon in ["vaults", "set_pieces"] {
        let json = source::sheets_as_json(&folder, dungeon)
            .unwrap_or_else(|fault| fail(&[format!("content/sheets: {fault}")]));
        fs::write(out.join(format!("{dungeon}.json")), json).expect("OUT_DIR is writable");
    }
}

fn fail(faults: &[String]) -> ! {
    for fault in faults {
        println!("cargo::error={fault}");
    }
    process::exit(1)
}
