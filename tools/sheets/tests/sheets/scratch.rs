//! A temporary folder for one test, and shared assertions.

use std::fs;
use std::path::{Path, PathBuf};

use hollowpack_sheets::manifest::{self, Report, Request};
use serde_json::Value;

pub struct Scratch(pub PathBuf);

impl Scratch {
    /// Makes a folder named after the running test, which is the name of its thread.
    pub fn new() -> Self {
        let name = std::thread::current().name().unwrap().replace("::", "-");
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::remove_dir_all(&path).ok();
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub fn with_repo() -> Self {
        let scratch = Self::new();
        let registry = r#"{"monster": ["cave_rat"], "guardian": ["rot_king"], "sprite": ["bat"]}"#;
        scratch.put("repo/content/registry.json", registry);
        scratch
    }

    pub fn put(&self, path: &str, bytes: impl AsRef<[u8]>) -> &Self {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    pub fn text(&self, path: &str) -> String {
        fs::read_to_string(self.0.join(path)).unwrap()
    }

    pub fn json(&self, path: &str) -> Value {
        serde_json::from_str(&self.text(path)).unwrap()
    }

    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.0.join(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Makes a request that checks the sheets in `in` against the tree in `repo`.
    pub fn request(&self) -> Request {
        Request {
            sheets: Some(self.0.join("in")),
            repo: Some(self.0.join("repo")),
            today: "2026-02-03".into(),
            ..Request::default()
        }
    }

    pub fn run(&self) -> Report {
        manifest::run(&self.request()).unwrap()
    }
}

pub fn lines<T: ToString>(items: &[T]) -> String {
    items.iter().map(|item| item.to_string() + "\n").collect()
}

#[track_caller]
pub fn assert_says(text: impl ToString, expected: &str) {
    let text = text.to_string();
    assert!(text.contains(expected), "{expected:?} is not in:\n{text}");
}

pub fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}
