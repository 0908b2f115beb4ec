//! Checks content/ and embeds it as JSON, so that a mistake there fails the build and the wasm
//! needs no TOML parser.

#[allow(dead_code, unused_imports)]
#[path = "src/content/mod.rs"]
mod content;

use std::path::{Path, PathBuf};
use std::{env, fs, process};

use content::source;

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../content");
    println!("cargo::rustc-cfg=content_built");

    for table in source::TABLES {
        println!("cargo::rerun-if-changed={}", source::place_of(&folder, table).display());
    }

    let sources = source::read(&folder).unwrap_or_else(|fault| fail(&[fault]));
    let json = source::compile(&sources).unwrap_or_else(|faults| fail(&faults));
    let out = PathBuf::from(env::var("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("content.json"), json).expect("OUT_DIR is writable");
}

fn fail(faults: &[String]) -> ! {
    for fault in faults {
        println!("cargo::error={fault}");
    }
    process::exit(1)
}
