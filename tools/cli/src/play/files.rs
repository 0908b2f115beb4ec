//! A save slot's keys, as files in one folder.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::{env, fs};

use hollowpack::save::{Storage, StorageFault};

#[derive(Clone)]
pub struct Folder(pub PathBuf);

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
        fs::create_dir_all(&path).map_err(|error| {
            io::Error::other(format!("cannot save in {}: {error}", path.display()))
        })?;
        Ok(Self(path))
    }

    fn path(&self, key: &str) -> PathBuf {
        self.0.join(key.replace(':', "."))
    }
}

fn fault(error: io::Error) -> StorageFault {
    if error.kind() == ErrorKind::StorageFull { StorageFault::Full } else { StorageFault::Blocked }
}

impl Storage for Folder {
    fn get(&self, key: &str) -> Result<Option<String>, StorageFault> {
        match fs::read(self.path(key)) {
            Ok(bytes) => Ok(Some(decoded(&bytes))),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(fault(error)),
        }
    }

    /// By way of a second file, so that being killed never leaves half of one.
    fn set(&self, key: &str, value: &str) -> Result<(), StorageFault> {
        let draft = self.path(&format!("{key}:{}:draft", std::process::id()));
        fs::write(&draft, value).and_then(|()| fs::rename(&draft, self.path(key))).map_err(fault)
    }

    fn remove(&self, key: &str) -> Result<(), StorageFault> {
        fs::remove_file(self.path(key)).or_else(|error| {
            if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(fault(error)) }
        })
    }
}

/// An editor may have saved it again as UTF-16.
fn decoded(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
