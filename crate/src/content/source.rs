//! Reads the TOML files, and reports each fault with its file and line.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::de::DeserializeOwned;

use super::Content;
use super::check::{self, Fault};

/// A file whose name ends like this holds the test scenes of the entries beside it. It is no part
/// of their table, so it never reaches the game.
pub const SCENES_SUFFIX: &str = ".scenes.toml";

/// One table's text: its file, or all the files of its folder end to end.
pub struct SourceFile {
    table: &'static str,
    text: String,
    /// Each file's name, and where in `text` it starts.
    files: Vec<(String, usize)>,
}

macro_rules! tables {
    ($($table:ident),* $(,)?) => {
        pub const TABLES: &[&str] = &[$(stringify!($table)),*];

        fn parse_all(sources: &[SourceFile]) -> Result<Content, String> {
            Ok(Content { $($table: source(sources, stringify!($table)).parse()?),* })
        }
    };
}

tables![
    artifacts,
    attacks,
    camps,
    caves,
    climate,
    companions,
    curses,
    destinations,
    elements,
    emblems,
    encounters,
    feats,
    fixtures,
    geology,
    house,
    hues,
    items,
    monsters,
    moves,
    networks,
    origins,
    ornaments,
    parts,
    people,
    properties,
    props,
    puzzles,
    readables,
    recipes,
    statuses,
    structures,
    tercos,
    themes,
    traps,
    tuning,
    vows,
    waystations,
    words,
];

/// A table is a folder of TOML files if there is one of its name, and otherwise a single file.
pub fn path_of(content: &Path, table: &str) -> PathBuf {
    let folder = content.join(table);
    if folder.is_dir() { folder } else { folder.with_extension("toml") }
}

pub fn read(content: &Path) -> Result<Vec<SourceFile>, String> {
    let read = |&table| {
        SourceFile::read(content, table).map_err(|error| format!("content/{table}: {error}"))
    };
    TABLES.iter().map(read).collect()
}

/// Parses and checks the tables. The error lists every mistake with its file and line.
pub fn load(sources: &[SourceFile]) -> Result<Content, Vec<String>> {
    let content = parse_all(sources).map_err(|fault| vec![fault])?;
    let faults: Vec<String> = check::all(&content)
        .iter()
        .map(|fault| source(sources, fault.table).locate(fault))
        .collect();
    if faults.is_empty() { Ok(content) } else { Err(faults) }
}

/// Every key of the tables, at any depth, but those of the sentences. The ids are among them.
pub fn names(sources: &[SourceFile]) -> BTreeSet<String> {
    let with_ids = sources.iter().filter(|source| source.table != "words");
    let mut unread: Vec<toml::Table> = with_ids.filter_map(|source| source.parse().ok()).collect();
    let mut names = BTreeSet::new();
    while let Some(table) = unread.pop() {
        for (name, value) in table {
            names.insert(name);
            if let toml::Value::Table(inner) = value {
                unread.push(inner);
            }
        }
    }
    names
}

/// Returns the sheets of one dungeon as JSON. Their manifests and notes are left out,
/// because the game does not read them.
pub fn sheets_as_json(content: &Path, dungeon: &str) -> Result<String, Box<dyn Error>> {
    let folder = content.join(if dungeon == "set_pieces" { "sheets/set-pieces" } else { "sheets" });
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

/// The folder that tests read instead of the built-in content, so that an edit to it can be tried
/// without compiling.
#[cfg(all(test, not(target_arch = "wasm32")))]
pub fn folder_under_test() -> Option<PathBuf> {
    std::env::var_os("HOLLOWPACK_CONTENT").map(PathBuf::from)
}

fn source<'a>(sources: &'a [SourceFile], table: &str) -> &'a SourceFile {
    sources.iter().find(|source| source.table == table).expect("every table has been read")
}

impl SourceFile {
    fn read(content: &Path, table: &'static str) -> io::Result<Self> {
        let table_path = path_of(content, table);
        let mut paths = vec![table_path.clone()];
        if table_path.is_dir() {
            paths = fs::read_dir(table_path)?
                .map(|entry| Ok(entry?.path()))
                .collect::<io::Result<_>>()?;
            paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
            paths.retain(|path| !path.to_string_lossy().ends_with(SCENES_SUFFIX));
            paths.sort();
        }
        let mut source = Self { table, text: String::new(), files: vec![] };
        for path in paths {
            let name = path.strip_prefix(content).unwrap_or(&path).display().to_string();
            source.files.push((name, source.text.len()));
            source.text += fs::read_to_string(path)?.trim_start_matches('\u{feff}');
            source.text.push('\n');
        }
        Ok(source)
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T, String> {
        toml::from_str(&self.text).map_err(|error| {
            let span = error.span().unwrap_or(0..0);
            // The other use may be in another file, so the line alone would not say which id it is.
            let message = match error.message() {
                "duplicate key" => format!("`{}` is used twice", &self.text[span.clone()]),
                other => other.to_owned(),
            };
            self.with_location(span.start, &message)
        })
    }

    /// Gives a fault the line where its text first appears in its entry, or else the entry's
    /// heading.
    fn locate(&self, fault: &Fault) -> String {
        let entry = self.text.find(&format!("[{}]", fault.entry)).unwrap_or(0);
        let offset = self.text[entry..].find(&fault.faulty_text).unwrap_or(0);
        self.with_location(entry + offset, &fault.message)
    }

    /// Puts the file and line of `offset` in front of `message`.
    fn with_location(&self, offset: usize, message: &str) -> String {
        let file = self.files.iter().rfind(|(_, start)| *start <= offset);
        let (name, start) = file.map_or((self.table, 0), |(name, start)| (name, *start));
        let line = self.text[start..offset].matches('\n').count() + 1;
        format!("content/{name}:{line}: {}", message.replace('\n', " "))
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    /// The faults found once `old` is replaced by `new` in one file, and the line of the change.
    fn faults_after(file: &str, old: &str, new: &str) -> (Vec<String>, usize) {
        let mut sources = read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../content")).unwrap();
        let source = sources.iter_mut().find(|source| file.starts_with(source.table)).unwrap();
        let start =
            source.files.iter().find(|(name, _)| *name == format!("{file}.toml")).unwrap().1;
        let change = start + source.text[start..].find(old).expect(old);
        let line = source.text[start..change].matches('\n').count() + 1;
        source.text.replace_range(change..change + old.len(), new);
        (load(&sources).unwrap_err(), line)
    }

    #[test]
    fn the_embedded_content_is_what_the_files_say() {
        let sources = read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../content")).unwrap();
        assert!(load(&sources).unwrap() == *Content::builtin());
        assert!(names(&sources).contains("cave_rat"));
    }

    #[test]
    fn a_dialogue_node_that_cannot_be_reached_or_left_is_refused() {
        let first = |old, new| faults_after("people/travellers", old, new).0.join("\n");
        assert!(first(r#", to = "way""#, "").contains("nothing leads to `way`"));
        assert!(
            first(r#""Not this time.","#, r#""Not this time.", if = "depth 9","#)
                .contains("no sure way out of `job`")
        );
    }

    #[test]
    fn each_kind_of_mistake_is_reported_with_its_file_and_line() {
        for (table, old, new, says) in [
            ("monsters/drip_halls", "threat = 1", "thret = 1", "unknown field `thret`"),
            ("monsters/drip_halls", r#"["nip"]"#, r#"["nibble"]"#, "attacks has no `nibble`"),
            ("monsters/drip_halls", "depths = [1, ", "depths = [99, ", "99 is above"),
            ("monsters/drip_halls", "tint = \"#", "tint = \"red", "not a #rrggbb colour"),
            (
                "artifacts/breakage",
                "when item_breaks",
                "when it_breaks",
                "unknown word `it_breaks`",
            ),
            ("artifacts/footwork", "self furious", "self furius", "statuses has no `furius`"),
            ("artifacts/breakage", "take {2} damage", "take 4 damage", "quote it from the rule"),
            ("artifacts/breakage", "take {2} damage", "take {9} damage", "no number for {9}"),
            ("attacks/rime_vaults", "{defender}", "{victim}", "{victim} is not a slot"),
            ("artifacts/shoving", "[cracked_bell]", "[thorn_ring]", "`thorn_ring` is used twice"),
            ("encounters/drip_halls", "\"cave_rat\"", "\"yeti\"", "does not live at"),
            ("encounters/drip_halls", "\"hardtack\"", "\"flint\"", "no food or draught"),
            ("encounters/drip_halls", "'.O.1.O.'", "'.O.1.q.'", "`q` is no terrain"),
            ("items/weapons", "uses = 24", "uses = 0", "nonzero"),
            ("recipes", "\"haft\"", "\"handle\"", "parts has no `handle`"),
            (
                "properties",
                "throws the pick back",
                "flakes into leaves like glass",
                "two properties",
            ),
            ("tercos", "'.X.'", "'.Z.'", "not in a terco's legend"),
            ("artifacts/breakage", "curse = \"rust", "curse = \"dust", "curses has no `dust`"),
            ("artifacts/breakage", "deed = \"kills", "deed = \"waits", "unknown variant `waits`"),
            (
                "curses",
                "when gate_opens do alarm 14",
                "when gate_opens do hurt self 14",
                "a curse may not hurt",
            ),
            ("structures/stores", "'X', '@'", "'Xq', '@'", "no piece `q`"),
            ("people/locals", "to = \"hirelings", "to = \"hired", "nodes has no `hired`"),
            (
                "people/locals",
                "rules = [\"when used do give 1 cave_cheese\"], once = \"innkeepers_cheese\"",
                "rules = [\"when used do give 1 cave_cheese\"]",
                "needs `once`",
            ),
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
