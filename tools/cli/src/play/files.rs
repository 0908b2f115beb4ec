//! A save slot's keys, as files in one folder.

use std::cell::RefCell;
use std::env;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::rc::Rc;

use hollowpack::game::GameError;
use hollowpack::save::{SaveError, Storage, StorageError};

/// Every key, and so every file of ours, begins with this.
pub const BASE: &str = "hollowpack";
const TEMP_SUFFIX: &str = ".draft";

#[derive(Clone)]
pub struct Folder {
    path: PathBuf,
    /// The core passes on only a code, so the system's message for the last failure is kept here.
    failure: Rc<RefCell<String>>,
}

impl Folder {
    pub fn open(chosen: Option<PathBuf>) -> io::Result<Self> {
        let usual = || {
            env::var_os("XDG_DATA_HOME")
                .filter(|path| !path.is_empty())
                .map(PathBuf::from)
                .or_else(|| Some(env::home_dir()?.join(".local/share")))
        };
        let path = chosen.or_else(|| Some(usual()?.join("hollowpack"))).ok_or_else(|| {
            io::Error::other("there is no home folder to save in: name one with --data")
        })?;
        let folder = Self { path, failure: Rc::default() };
        fs::create_dir_all(&folder.path).map_err(|error| folder.unusable(&error))?;
        folder.remove_temp_files()?;
        Ok(folder)
    }

    /// Keeps every other terminal out of the folder until the result is dropped. A save reads and
    /// writes several files, and must not be interleaved with another.
    pub fn lock(&self) -> io::Result<File> {
        let file = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(self.file_for(&format!("{BASE}:lock")));
        file.and_then(|file| file.lock().map(|()| file)).map_err(|error| self.unusable(&error))
    }

    pub fn file_for(&self, key: &str) -> PathBuf {
        self.path.join(key.replace(':', "."))
    }

    /// The core's sentences about storage are written for a browser, so these take their place.
    pub fn explain(&self, error: SaveError) -> io::Error {
        let (folder, failure) = (self.path.display(), self.failure.borrow());
        io::Error::other(match error {
            SaveError::Storage(StorageError::Full) => {
                format!("there is no room left to save in {folder}")
            }
            SaveError::Storage(StorageError::Blocked) => {
                format!("cannot use the saves in {folder}: {failure}")
            }
            SaveError::Stale => format!("another terminal is saving this profile in {folder}"),
            SaveError::Decode(_) => GameError::from(error).message,
        })
    }

    /// Temporary files are written only under the lock, so any that is here was left by a killed
    /// process.
    fn remove_temp_files(&self) -> io::Result<()> {
        let _lock = self.lock()?;
        for entry in fs::read_dir(&self.path).map_err(|error| self.unusable(&error))?.flatten() {
            let name = entry.file_name();
            let name = name.to_string_lossy();
            if name.starts_with(&format!("{BASE}.")) && name.ends_with(TEMP_SUFFIX) {
                fs::remove_file(entry.path()).map_err(|error| self.unusable(&error))?;
            }
        }
        Ok(())
    }

    fn unusable(&self, error: &io::Error) -> io::Error {
        io::Error::other(format!("cannot save in {}: {error}", self.path.display()))
    }

    fn fault(&self, key: &str, error: &io::Error) -> StorageError {
        self.failure.replace(format!("{}: {error}", key.replace(':', ".")));
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StorageError::Full,
            _ => StorageError::Blocked,
        }
    }
}

impl Storage for Folder {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        match fs::read(self.file_for(key)) {
            // An editor may have saved it again as UTF-16. Its checksum finds any other damage.
            Ok(bytes) => Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned())),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(self.fault(key, &error)),
        }
    }

    /// Writes a temporary file and renames it, so that being killed never leaves half a file. The
    /// temporary file is removed if the write fails.
    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        let write = || {
            let mut draft = tempfile::Builder::new()
                .prefix(&format!("{BASE}."))
                .suffix(TEMP_SUFFIX)
                .make_in(&self.path, |path| File::create_new(path))?;
            draft.as_file_mut().write_all(value.as_bytes())?;
            Ok(draft.into_temp_path().persist(self.file_for(key))?)
        };
        write().map_err(|error: io::Error| self.fault(key, &error))
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        match fs::remove_file(self.file_for(key)) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(self.fault(key, &error)),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_storage_error_names_the_folder_and_no_browser() {
        let folder = Folder { path: "my saves".into(), failure: Rc::default() };
        for error in [StorageError::Full.into(), StorageError::Blocked.into(), SaveError::Stale] {
            let sentence = folder.explain(error).to_string();
            assert!(sentence.contains("my saves"), "{sentence}");
            assert!(!["browser", "tab", "device"].iter().any(|word| sentence.contains(word)));
        }
    }
}
