//! What can go wrong in saving and loading. `error_messages` puts each into words.

/// Why the storage refused a read or a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Blocked,
    Full,
}

/// Why a stored value cannot be decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    /// Its header, its checksum or its contents are wrong.
    Damaged,
    /// A later release wrote it, so it must be left as it is.
    NewerVersion,
}

/// Why a slot could not read or write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Storage(StorageError),
    Decode(DecodeError),
    /// Another tab has saved since this slot did, or has removed or replaced its profile.
    Stale,
}

/// Why the list of profiles could not be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RosterError {
    Save(SaveError),
    /// The name is blank, or has more than `longest` characters.
    BadName {
        longest: usize,
    },
    NameTaken,
    NoSuchProfile,
    /// The profile to be removed is the one being played.
    ProfileInUse,
    TooManyProfiles {
        most: usize,
    },
}

impl From<StorageError> for SaveError {
    fn from(error: StorageError) -> Self {
        Self::Storage(error)
    }
}

impl From<DecodeError> for SaveError {
    fn from(error: DecodeError) -> Self {
        Self::Decode(error)
    }
}

impl From<SaveError> for RosterError {
    fn from(error: SaveError) -> Self {
        Self::Save(error)
    }
}

impl From<StorageError> for RosterError {
    fn from(error: StorageError) -> Self {
        Self::Save(error.into())
    }
}

impl From<DecodeError> for RosterError {
    fn from(error: DecodeError) -> Self {
        Self::Save(error.into())
    }
}
