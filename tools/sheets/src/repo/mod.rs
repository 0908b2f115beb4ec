//! Answers refs by looking in a source tree. Each part of it is read once, when first asked for.

mod declarations;
mod work_list;

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use self::declarations::Language;
use self::work_list::WorkList;
use crate::problem::{InputError, Problem, quoted};
use crate::reference::{Answer, Ref};
use crate::registry::{self, Registry};
use crate::{disk, encoding};

const MODELS: &str = "assets/models";

/// Maps each name to the first place where it is found.
type Places = BTreeMap<String, String>;

pub struct Repo {
    root: PathBuf,
    registry: Option<Registry>,
    classes: OnceCell<Places>,
    models: OnceCell<Places>,
    work_list: OnceCell<WorkList>,
    unreadable: RefCell<BTreeMap<PathBuf, Problem>>,
}

impl Repo {
    /// The nearest folder at or above `start` that has a registry.
    pub fn around(start: &Path) -> Option<PathBuf> {
        let start = start.canonicalize().ok()?;
        start
            .ancestors()
            .find(|folder| folder.join(registry::PATH).is_file())
            .map(Path::to_path_buf)
    }

    pub fn open(root: &Path) -> Result<Self, Problem> {
        let path = root.join(registry::PATH);
        let canonical = root.canonicalize().map_err(|error| disk::failure(root, "read", &error))?;
        if !canonical.is_dir() {
            return Err(InputError::without_line("a repo must be a folder").in_file(root.display()));
        }
        let read = || Registry::read(&path.display().to_string(), &disk::read(&path)?);
        Ok(Self {
            root: canonical,
            registry: path.exists().then(read).transpose()?,
            classes: OnceCell::new(),
            models: OnceCell::new(),
            work_list: OnceCell::new(),
            unreadable: RefCell::default(),
        })
    }

    pub fn answer(&self, reference: &Ref) -> Answer {
        match reference {
            Ref::Listed { kind, id } => match &self.registry {
                Some(registry) => registry.answer(kind, id),
                None => Answer::Invalid(format!("the repo has no {}", registry::PATH)),
            },
            Ref::Model(stem) => self.model(stem),
            Ref::Class(name) => match self.classes.get_or_init(|| self.find_classes()).get(name) {
                Some(place) => Answer::Holds(format!("{place} declares {name}")),
                None => Answer::Missing(format!("no source file declares {}", quoted(name))),
            },
            Ref::In { path, text } => self.text_in_file(path, text),
            Ref::WorkItem(id) => self.work_list.get_or_init(|| WorkList::read(self)).answer(id),
        }
    }

    /// The files that the answers so far have needed, but that could not be read in full.
    pub fn unreadable(&self) -> Vec<Problem> {
        self.unreadable.borrow().values().cloned().collect()
    }

    fn model(&self, stem: &str) -> Answer {
        if let Some(answer) = self.registry.as_ref().and_then(|registry| registry.sprite(stem)) {
            return answer;
        }
        match self.models.get_or_init(|| self.find_models()).get(stem) {
            Some(place) => Answer::Holds(format!("found {place}")),
            None => Answer::Missing(format!(
                "no sprite {}, and no {stem}.glb in {MODELS}",
                quoted(stem)
            )),
        }
    }

    fn text_in_file(&self, path: &str, text: &str) -> Answer {
        let Ok(file) = self.root.join(path).canonicalize() else {
            return Answer::Missing(format!("there is no file {}", quoted(path)));
        };
        if !file.starts_with(&self.root) {
            return Answer::Invalid(format!("{path} is a link that leads out of the repo"));
        }
        let Some(source) = self.text_of(&file) else {
            return Answer::Invalid(format!("{path} is not a file that can be read"));
        };
        if let Some(at) = source.find(text) {
            return Answer::Holds(format!(
                "{path}:{} has {}",
                encoding::line_at(&source, at),
                quoted(text)
            ));
        }
        if let Some(problem) = self.unreadable.borrow().get(&file) {
            return Answer::Missing(format!("{} cannot be sought in {problem}", quoted(text)));
        }
        let hint = if source.contains(text.trim()) { " with those spaces around it" } else { "" };
        Answer::Missing(format!("{path} does not have {}{hint}", quoted(text)))
    }

    fn find_models(&self) -> Places {
        let mut models = Places::new();
        // Models are large, and often kept out of git.
        for file in files(WalkBuilder::new(self.root.join(MODELS)).standard_filters(false)) {
            if let (Some(stem), Some(ending)) = (file.file_stem(), file.extension())
                && ending.eq_ignore_ascii_case("glb")
            {
                models.entry(stem.to_string_lossy().into()).or_insert_with(|| self.relative(&file));
            }
        }
        models
    }

    fn find_classes(&self) -> Places {
        let mut walk = WalkBuilder::new(&self.root);
        // Only the tree's own ignore files count, so that every machine gives the same answer.
        walk.standard_filters(false).hidden(true).git_ignore(true).require_git(false);
        walk.filter_entry(|entry| {
            entry.file_name() != "node_modules"
                && (entry.depth(), entry.file_name()) != (1, "target".as_ref())
        });
        let mut classes = Places::new();
        for file in files(&mut walk) {
            let Some(language) = Language::of(&file) else { continue };
            for (name, line) in language.declared(&self.text_of(&file).unwrap_or_default()) {
                classes
                    .entry(name.into())
                    .or_insert_with(|| format!("{}:{line}", self.relative(&file)));
            }
        }
        classes
    }

    /// A damaged line is reported, but does not hide the rest of a file that is only being searched.
    fn text_of(&self, file: &Path) -> Option<String> {
        let name = self.relative(file);
        let (text, problem) = match file.is_file().then(|| fs::read(file))? {
            Ok(bytes) => {
                let (text, error) = encoding::decode_lossily(&bytes);
                (Some(text), error.map(|error| error.in_file(name)))
            }
            Err(error) => (None, Some(disk::failure(name.as_ref(), "read", &error))),
        };
        self.unreadable.borrow_mut().extend(problem.map(|problem| (file.into(), problem)));
        text
    }

    fn relative(&self, file: &Path) -> String {
        file.strip_prefix(&self.root).unwrap_or(file).display().to_string()
    }
}

fn files(walk: &mut WalkBuilder) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = walk.sort_by_file_name(Ord::cmp).build().flatten();
    entries.map(ignore::DirEntry::into_path).filter(|path| path.is_file())
}
