//! Encodes and decodes stored values. Each is one line: `KIND VERSION CHECKSUM JSON`.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::error::DecodeError;
use super::migration;
use crate::game::Run;

/// A kind of stored value, and the version of it that this release writes.
#[derive(Clone, Copy)]
pub(super) struct Format {
    kind: &'static str,
    version: u32,
}

const RUN: Format = Format { kind: "hollowpack-run", version: 4 };
pub(super) const PROFILE: Format = Format { kind: "hollowpack-profile", version: 1 };
pub(super) const HISTORY: Format = Format { kind: "hollowpack-history", version: 2 };
pub(super) const ROSTER: Format = Format { kind: "hollowpack-roster", version: 1 };

impl Format {
    pub(super) fn encode(self, value: &impl Serialize) -> String {
        let json = serde_json::to_string(value).expect("saved types have only string keys");
        format!("{} {} {:08x} {json}", self.kind, self.version, crc32fast::hash(json.as_bytes()))
    }

    /// Decodes a kind of which every release has written the same version.
    pub(super) fn decode<T: DeserializeOwned>(self, text: &str) -> Result<T, DecodeError> {
        self.decode_migrating(text, &[])
    }

    /// Each of `migrations` brings the JSON up by one version, and the last to the present one.
    fn decode_migrating<T: DeserializeOwned>(
        self,
        text: &str,
        migrations: &[fn(&mut Value)],
    ) -> Result<T, DecodeError> {
        let (version, mut json) = self.open(text)?;
        let behind = (self.version - version) as usize;
        let first = migrations.len().checked_sub(behind).ok_or(DecodeError::Damaged)?;
        migrations[first..].iter().for_each(|migrate| migrate(&mut json));
        // Reading a borrowed `Value` takes less code than reading one that must be dropped bit by bit.
        T::deserialize(&json).map_err(|_| DecodeError::Damaged)
    }

    /// Checks the kind and the checksum, and returns the version and the JSON.
    fn open(self, text: &str) -> Result<(u32, Value), DecodeError> {
        let mut parts = text.trim_start_matches('\u{feff}').trim().splitn(4, ' ');
        let mut part = || parts.next().ok_or(DecodeError::Damaged);
        let (kind, version) = (part()?, part()?.parse::<u32>().map_err(|_| DecodeError::Damaged)?);
        if kind == self.kind && version > self.version {
            return Err(DecodeError::NewerVersion);
        }
        let (checksum, json) = (u32::from_str_radix(part()?, 16), part()?);
        if kind != self.kind || checksum != Ok(crc32fast::hash(json.as_bytes())) {
            return Err(DecodeError::Damaged);
        }
        Ok((version, serde_json::from_str(json).map_err(|_| DecodeError::Damaged)?))
    }
}

/// Encodes a run. Equal runs give equal strings.
pub fn save_run(run: &Run) -> String {
    RUN.encode(run)
}

/// Decodes a run of any version, and checks every id, index and tile in it.
pub fn load_run(text: &str) -> Result<Run, DecodeError> {
    let migrations = [migration::run_1_to_2, migration::run_2_to_3, migration::run_3_to_4];
    let run: Run = RUN.decode_migrating(text, &migrations)?;
    if run.is_valid() { Ok(run) } else { Err(DecodeError::Damaged) }
}

/// The CRC-32 of a run's save, for telling whether two machines played it alike.
pub fn digest(run: &Run) -> u32 {
    crc32fast::hash(save_run(run).as_bytes())
}
