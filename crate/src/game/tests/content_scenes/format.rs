//! Reads the `.scenes.toml` files into scenes, and splits each scene's script into steps.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use super::CONTENT;
use super::entry::{Kind, TABLES, id_in};
use crate::content::Id;
use crate::content::source::SCENES_SUFFIX;

/// One `[[id]]` table, with the place where it was written.
pub struct Scene {
    pub file: String,
    pub line: usize,
    pub kind: Kind,
    pub entry: Id,
    pub setup: Setup,
    pub steps: Vec<Step>,
}

/// The fields of a scene as they are written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub shows: String,
    #[serde(default = "small_room")]
    pub map: String,
    #[serde(default)]
    pub legend: BTreeMap<char, String>,
    #[serde(default)]
    pub carrying: Vec<Id>,
    pub level: Option<usize>,
    pub beside: Option<Id>,
    pub partner: Option<Id>,
    #[serde(default)]
    pub boon: bool,
    steps: Spanned<String>,
}

/// One line of a script, with the rows that are indented under it.
pub struct Step {
    pub line: usize,
    pub text: String,
    pub picture: Vec<String>,
}

fn small_room() -> String {
    "...\n.@.\n...".into()
}

pub fn read_folder(content: &Path) -> Result<Vec<Scene>, String> {
    let mut scenes = vec![];
    for path in scene_files(content) {
        let name = path.strip_prefix(content).unwrap_or(&path).display().to_string();
        let text = fs::read_to_string(&path).map_err(|error| format!("content/{name}: {error}"))?;
        scenes.extend(parse(&name, text.trim_start_matches('\u{feff}'))?);
    }
    Ok(scenes)
}

fn scene_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = vec![];
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files.extend(scene_files(&path));
        } else if path.to_string_lossy().ends_with(SCENES_SUFFIX) {
            files.push(path);
        }
    }
    files.sort();
    files
}

/// `name` is the file's path within content/. Its first part says which kind of entry it is about.
pub fn parse(name: &str, text: &str) -> Result<Vec<Scene>, String> {
    let file = format!("content/{name}");
    let line_at = |offset: usize| text[..offset].matches('\n').count() + 1;
    let table = name.split(['/', '\\', '.']).next().unwrap_or(name);
    let Some(&(kind, _)) = TABLES.iter().find(|(_, known)| *known == table) else {
        return Err(format!("{file}: only {} have scenes", TABLES.map(|one| one.1).join(", ")));
    };
    let tables: BTreeMap<Id, Vec<Spanned<Setup>>> = toml::from_str(text).map_err(|error| {
        let line = line_at(error.span().map_or(0, |span| span.start));
        format!("{file}:{line}: {}", error.message())
    })?;

    let mut scenes = vec![];
    for (entry, setups) in tables {
        for setup in setups {
            let (line, setup) = (line_at(setup.span().start), setup.into_inner());
            // TOML drops a line break that comes straight after the opening quotes.
            let quoted = &text[setup.steps.span()];
            let starts_below = quoted.trim_start_matches(['\'', '"']).starts_with(['\n', '\r']);
            let first_line = line_at(setup.steps.span().start) + usize::from(starts_below);
            let steps = split_steps(setup.steps.get_ref(), first_line);
            let scene =
                Scene { file: file.clone(), line, kind, entry: entry.clone(), setup, steps };
            scene.check_fields().map_err(|fault| scene.failure(&fault))?;
            scenes.push(scene);
        }
    }
    scenes.sort_by_key(|scene| scene.line);
    Ok(scenes)
}

pub fn split_steps(script: &str, first_line: usize) -> Vec<Step> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let lines = (first_line..).zip(script.lines()).filter(|(_, text)| !text.trim().is_empty());
    let margin = lines.clone().next().map_or(0, |(_, text)| indent(text));
    let mut steps: Vec<Step> = vec![];
    for (line, text) in lines {
        match steps.last_mut() {
            Some(step) if indent(text) > margin => step.picture.push(text.trim().into()),
            _ if text.trim().starts_with('#') => {}
            _ => steps.push(Step { line, text: text.trim().into(), picture: vec![] }),
        }
    }
    steps
}

impl Scene {
    /// Whether it is about an Artifact's last gasp.
    pub fn breaks_its_entry(&self) -> bool {
        self.steps.iter().any(|step| step.text.strip_prefix("break ") == Some(&self.entry))
    }

    /// A message about the scene as a whole.
    pub fn failure(&self, fault: &str) -> String {
        format!("{}:{}: {}: {}\n  {fault}", self.file, self.line, self.entry, self.setup.shows)
    }

    pub fn failure_at(&self, step: &Step, fault: &str) -> String {
        let (file, entry, shows) = (&self.file, &self.entry, &self.setup.shows);
        format!("{file}:{}: {entry}: {shows}\n  at `{}`: {fault}", step.line, step.text)
    }

    fn check_fields(&self) -> Result<(), String> {
        let Setup { level, beside, partner, carrying, .. } = &self.setup;
        if !self.kind.ids().contains(&&self.entry) {
            return Err(format!("no {:?} has the id `{}`", self.kind, self.entry).to_lowercase());
        }
        for item in carrying {
            id_in(&CONTENT.items, "item", item)?;
        }
        match partner {
            Some(partner) if self.kind == Kind::Artifact => {
                id_in(&CONTENT.artifacts, "Artifact", partner)?;
            }
            Some(_) => return Err("only an Artifact has a `partner`".into()),
            None => {}
        }
        if self.kind != Kind::Structure {
            return match (level, beside) {
                (None, None) => Ok(()),
                _ => Err("only a structure has a `level` or a `beside`".into()),
            };
        }
        let structure = &CONTENT.structures[&self.entry];
        let levels = structure.levels.len();
        if !level.is_some_and(|level| (1..=levels).contains(&level)) {
            return Err(format!("it needs a `level` from 1 to {levels}"));
        }
        match beside {
            Some(other) if structure.beside.as_ref().is_none_or(|it| it.structure != *other) => {
                Err(format!("it gains nothing beside `{other}`"))
            }
            _ => Ok(()),
        }
    }
}
