//! Exports a save slot and its roster to JavaScript as one class.

use wasm_bindgen::prelude::*;

use super::JsRun;
use super::convert::{from_js, text, to_js};
use super::web_storage::WebStorage;
use crate::profile::Day;
use crate::save::{Backup, Origin, Roster, Slot};

/// The current profile and its run, in localStorage under keys that start with `name`.
#[wasm_bindgen]
pub struct SaveSlot {
    roster: Roster<WebStorage>,
    slot: Slot<WebStorage>,
    /// The serial of the run that is stored in the slot.
    stored_serial: Option<u32>,
    fell_back: bool,
    /// The clock, in whole seconds, at the last `store`.
    stored_at: u64,
}

/// The most seconds of play that the gap between two saves counts for. The rest is time away from
/// the game.
const LONGEST_PAUSE: u64 = 60;

fn unix_seconds() -> u64 {
    js_sys::Date::now() as u64 / 1_000
}

#[wasm_bindgen]
impl SaveSlot {
    /// Opens the current profile. It saves in `storage` if that is given, and otherwise in
    /// localStorage.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "SlotStorage")] storage: JsValue,
    ) -> Result<Self, JsValue> {
        let roster = Roster::new(WebStorage::new(storage)?, &text(&name)?);
        Ok(Self {
            slot: roster.open(),
            roster,
            stored_serial: None,
            fell_back: false,
            stored_at: unix_seconds(),
        })
    }

    /// The stored run, if there is one. It is dead only if its last `store` was cut short.
    pub fn resume(&mut self) -> Result<Option<JsRun>, JsValue> {
        let resumed = self.slot.resume()?;
        self.fell_back = resumed.as_ref().is_some_and(|resumed| resumed.fell_back);
        let run = resumed.map(|resumed| JsRun::new(resumed.run, Origin::Loaded));
        self.stored_serial = run.as_ref().map(|run| run.serial);
        Ok(run)
    }

    /// Whether `resume` found the latest save damaged, and gave the one before.
    #[wasm_bindgen(getter)]
    pub fn fell_back(&self) -> bool {
        self.fell_back
    }

    /// Whether a damaged profile or history has been set aside since this was last asked.
    pub fn found_damage(&self) -> bool {
        self.slot.found_damage()
    }

    /// What the current profile's keys start with.
    #[wasm_bindgen(getter)]
    pub fn prefix(&self) -> String {
        self.slot.name().to_owned()
    }

    /// Saves `run` in place of the last, and gives it this slot's profile.
    pub fn store(&mut self, run: &mut JsRun) -> Result<(), JsValue> {
        let before = std::mem::replace(&mut self.stored_at, unix_seconds());
        self.slot.today = Day::of_unix_time(self.stored_at);
        let mut seconds = self.stored_at.saturating_sub(before).min(LONGEST_PAUSE);
        if self.stored_serial != Some(run.serial) {
            self.roster.check_listed(&self.slot)?;
            // A run that is stored a second time is not a new one.
            let origin = std::mem::replace(&mut run.origin, Origin::Loaded);
            self.slot.start(&run.run, origin).inspect_err(|_| run.origin = origin)?;
            (self.stored_serial, seconds) = (Some(run.serial), 0);
        }
        Ok(self.slot.store(&mut run.run, seconds as u32)?)
    }

    /// Keeps what has been written in `run`'s profile, and gives it this slot's. The run is not stored.
    pub fn share_profile(&mut self, run: &mut JsRun) -> Result<(), JsValue> {
        self.roster.check_listed(&self.slot)?;
        Ok(self.slot.share_profile(&mut run.run)?)
    }

    /// The totals of the profile's full descents. The `character` query has those of its short ones.
    #[wasm_bindgen(unchecked_return_type = "Records")]
    pub fn records(&self) -> Result<JsValue, JsValue> {
        to_js(&self.slot.profile().records)
    }

    /// The profile's finished runs, the latest first.
    #[wasm_bindgen(unchecked_return_type = "PastRunView[]")]
    pub fn history(&self) -> Result<JsValue, JsValue> {
        to_js(&self.slot.history()?)
    }

    /// Today's seed, by the UTC date. The first run that is stored with it is the try that counts.
    #[wasm_bindgen(unchecked_return_type = "{ seed: string; tried: boolean }")]
    pub fn daily(&mut self) -> Result<JsValue, JsValue> {
        self.slot.today = Day::of_unix_time(unix_seconds());
        to_js(
            &serde_json::json!({ "seed": self.slot.today.seed(), "tried": self.slot.has_tried_the_daily() }),
        )
    }

    /// The device's profiles. The `current` one is this slot's, whatever another tab has chosen.
    #[wasm_bindgen(unchecked_return_type = "ProfileView[]")]
    pub fn profiles(&self) -> Result<JsValue, JsValue> {
        to_js(&self.roster.profiles(&self.slot)?)
    }

    /// Moves this slot to that profile, which is made if the name is new. Call `resume` next.
    pub fn select_profile(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Result<(), JsValue> {
        self.roster.select(&text(&name)?)?;
        (self.slot, self.stored_serial) = (self.roster.open(), None);
        Ok(())
    }

    /// Moves this slot back to the profile that had that `prefix`, if it is still there. It does
    /// not change which profile the device opens next.
    pub fn reopen(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] prefix: JsValue,
    ) -> Result<(), JsValue> {
        if let Some(slot) = self.roster.reopen(&text(&prefix)?) {
            (self.slot, self.stored_serial) = (slot, None);
        }
        Ok(())
    }

    /// Makes an empty profile. A name that is taken is refused.
    pub fn add_profile(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Result<(), JsValue> {
        Ok(self.roster.add(&text(&name)?)?)
    }

    /// The current profile and its history. Whoever holds the run adds that.
    #[wasm_bindgen(unchecked_return_type = "Backup")]
    pub fn backup(&self) -> Result<JsValue, JsValue> {
        to_js(&self.slot.backup()?)
    }

    /// Checks a backup and gives its records, storing nothing.
    #[wasm_bindgen(unchecked_return_type = "Records")]
    pub fn inspect(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Backup")] backup: JsValue,
    ) -> Result<JsValue, JsValue> {
        to_js(&from_js::<Backup>(&backup)?.check()?)
    }

    /// Adds a backup as a new profile.
    pub fn restore(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Backup")] backup: JsValue,
    ) -> Result<(), JsValue> {
        Ok(self.roster.restore(&text(&name)?, &from_js(&backup)?)?)
    }

    /// Whether a profile of that name exists, and what `import_profile` would call another.
    #[wasm_bindgen(unchecked_return_type = "Vacancy")]
    pub fn vacancy(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Result<JsValue, JsValue> {
        to_js(&self.roster.vacancy(&text(&name)?)?)
    }

    /// Adds a backup beside the profile of its name, or in its place. Gives the name to select next.
    pub fn import_profile(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Backup")] backup: JsValue,
        #[wasm_bindgen(unchecked_param_type = "boolean")] replace: JsValue,
    ) -> Result<String, JsValue> {
        Ok(self.roster.import(&text(&name)?, &from_js(&backup)?, from_js(&replace)?)?)
    }

    pub fn rename_profile(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] old: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Result<(), JsValue> {
        Ok(self.roster.rename(&text(&old)?, &text(&name)?)?)
    }

    /// Erases another profile, with its run and its history. The slot's own cannot be removed.
    pub fn remove_profile(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Result<(), JsValue> {
        Ok(self.roster.remove(&text(&name)?, &self.slot)?)
    }

    /// The string that `set_setting` has kept in the profile under that name, if any.
    pub fn setting(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Result<Option<String>, JsValue> {
        Ok(self.slot.profile().settings.get(&text(&name)?).cloned())
    }

    pub fn set_setting(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] value: JsValue,
    ) -> Result<(), JsValue> {
        self.roster.check_listed(&self.slot)?;
        Ok(self.slot.set_setting(&text(&name)?, &text(&value)?)?)
    }
}
