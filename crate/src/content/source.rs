//! Reads the TOML files, and reports each fault with its file and line.

use serde::de::DeserializeOwned;

use super::Content;
use super::check::{self, Fault};

pub struct SourceFile {
    pub table: &'static str,
    pub text: String,
}

macro_rules! tables {
    ($($table:ident),* $(,)?) => {
        /// The files in content/, without `.toml`.
        pub const TABLES: &[&str] = &[$(stringify!($table)),*];

        fn read_all(files: &[SourceFile]) -> Result<Content, String> {
            Ok(Content { $($table: file(files, stringify!($table)).read()?),* })
        }
    };
}

tables![
    artifacts, attacks, caves, emblems, fixtures, hues, items, monsters, moves, networks, statuses,
    traps, tuning, words,
];

/// All the tables as one JSON object, or what is wrong with them.
pub fn compile(files: &[SourceFile]) -> Result<String, Vec<String>> {
    let content = read_all(files).map_err(|fault| vec![fault])?;
    let faults: Vec<String> =
        check::all(&content).iter().map(|fault| file(files, fault.table).locate(fault)).collect();
    if !faults.is_empty() {
        return Err(faults);
    }
    let tables: Result<toml::Table, String> =
        files.iter().map(|file| Ok((file.table.to_owned(), file.read()?))).collect();
    Ok(serde_json::json!(tables.map_err(|fault| vec![fault])?).to_string())
}

fn file<'a>(files: &'a [SourceFile], table: &str) -> &'a SourceFile {
    files.iter().find(|file| file.table == table).expect("every table has a file")
}

impl SourceFile {
    fn read<T: DeserializeOwned>(&self) -> Result<T, String> {
        toml::from_str(&self.text)
            .map_err(|error| self.at(error.span().map_or(0, |span| span.start), error.message()))
    }

    /// Points at the culprit's first mention within the entry, or else at the entry's heading.
    fn locate(&self, fault: &Fault) -> String {
        let entry = self.text.find(&format!("[{}]", fault.entry)).unwrap_or(0);
        let culprit = self.text[entry..].find(&fault.culprit).unwrap_or(0);
        self.at(entry + culprit, &fault.message)
    }

    fn at(&self, offset: usize, message: &str) -> String {
        let line = self.text[..offset].matches('\n').count() + 1;
        format!("content/{}.toml:{line}: {}", self.table, message.replace('\n', " "))
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    /// The faults found once `old` is replaced by `new` in one table, and the line of the change.
    fn faults_after(table: &str, old: &str, new: &str) -> (Vec<String>, usize) {
        let mut line = 0;
        let files: Vec<_> = TABLES
            .iter()
            .map(|&name| {
                let path = format!("{}/../content/{name}.toml", env!("CARGO_MANIFEST_DIR"));
                let mut text = std::fs::read_to_string(path).unwrap();
                if name == table {
                    line = text[..text.find(old).expect(old)].matches('\n').count() + 1;
                    text = text.replacen(old, new, 1);
                }
                SourceFile { table: name, text }
            })
            .collect();
        (compile(&files).unwrap_err(), line)
    }

    #[test]
    fn each_kind_of_mistake_is_reported_with_its_file_and_line() {
        for (table, old, new, says) in [
            ("monsters", "threat = 1", "thret = 1", "unknown field `thret`"),
            ("monsters", r#"["nip"]"#, r#"["nibble"]"#, "attacks.toml has no `nibble`"),
            ("monsters", "depths = [1, ", "depths = [99, ", "99 is above"),
            ("monsters", "tint = \"#", "tint = \"red", "not a #rrggbb colour"),
            ("artifacts", "when item_breaks", "when it_breaks", "unknown word `it_breaks`"),
            ("artifacts", "self poised", "self posed", "statuses.toml has no `posed`"),
            ("artifacts", "take {2} damage", "take 4 damage", "quote it from the rule"),
            ("artifacts", "take {2} damage", "take {9} damage", "no number for {9}"),
            ("attacks", "{defender}", "{victim}", "{victim} is not a slot"),
            ("items", "uses = 24", "uses = 0", "nonzero"),
        ] {
            let (faults, line) = faults_after(table, old, new);
            let place = format!("content/{table}.toml:{line}: ");
            assert!(
                faults.iter().any(|fault| fault.starts_with(&place) && fault.contains(says)),
                "wanted {place}{says}, got {faults:?}"
            );
        }
    }
}
