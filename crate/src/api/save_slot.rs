//! A save slot over the browser's localStorage.

use crate::profile::Day;
use crate::save::Roster;
use wasm_bindgen::prelude::*;

use super::JsRun;
use super::boundary::{from_js, text, to_js};
use crate::save::{Backup, Slot, Storage, StorageFault};

#[derive(Clone)]
struct LocalStorage;

impl LocalStorage {
    fn open(&self) -> Result<web_sys::Storage, StorageFault> {
        web_sys::window()
            .and_then(|window| window.local_storage().ok()?)
            .ok_or(StorageFault::Blocked)
    }
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageFault> {
        self.open()?.get_item(key).map_err(|_| StorageFault::Blocked)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageFault> {
        self.open()?.set_item(key, value).map_err(|_| StorageFault::Full)
    }

    fn remove(&self, key: &str) -> Result<(), StorageFault> {
        self.open()?.remove_item(key).map_err(|_| StorageFault::Blocked)
    }
}

/// The current profile and its run, in localStorage under keys that start with `name`.
#[wasm_bindgen]
pub struct SaveSlot {
    roster: Roster<LocalStorage>,
    slot: Slot<LocalStorage>,
    held: Option<u32>,
    fell_back: bool,
    /// The clock, in whole seconds, at the last `store`.
    stored_at: u64,
}

/// A longer pause between two saves is time away from the game.
const LONGEST_THOUGHT: u64 = 60;

fn clock() -> u64 {
    js_sys::Date::now() as u64 / 1_000
}

#[wasm_bindgen]
impl SaveSlot {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Result<Self, JsValue> {
        let roster = Roster::new(LocalStorage, &text(&name)?);
        Ok(Self { slot: roster.open(), roster, held: None, fell_back: false, stored_at: clock() })
    }

    /// The stored run, if there is one. It is dead only if its last `store` was cut short.
    pub fn resume(&mut self) -> Result<Option<JsRun>, JsValue> {
        let resumed = self.slot.resume()?;
        self.fell_back = resumed.as_ref().is_some_and(|resumed| resumed.fell_back);
        let run = resumed.map(|resumed| JsRun::from(resumed.run));
        self.held = run.as_ref().map(|run| run.serial);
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
        let before = std::mem::replace(&mut self.stored_at, clock());
        self.slot.today = Day::of_unix_time(self.stored_at);
        if self.held == Some(run.serial) {
            let seconds = self.stored_at.saturating_sub(before).min(LONGEST_THOUGHT);
            return Ok(self.slot.store(&mut run.run, seconds as u32)?);
        }
        self.slot.begin(&mut run.run)?;
        self.held = Some(run.serial);
        Ok(())
    }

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
        self.slot.today = Day::of_unix_time(clock());
        to_js(
            &serde_json::json!({ "seed": self.slot.today.seed(), "tried": self.slot.has_tried_the_daily() }),
        )
    }

    #[wasm_bindgen(unchecked_return_type = "ProfileView[]")]
    pub fn profiles(&self) -> Result<JsValue, JsValue> {
        to_js(&self.roster.profiles()?)
    }

    /// Moves this slot to that profile, which is made if the name is new. Call `resume` next.
    pub fn select_profile(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Result<(), JsValue> {
        self.roster.select(&text(&name)?)?;
        (self.slot, self.held) = (self.roster.open(), None);
        Ok(())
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

    pub fn rename_profile(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] old: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Result<(), JsValue> {
        Ok(self.roster.rename(&text(&old)?, &text(&name)?)?)
    }

    /// Erases another profile, with its run and its history.
    pub fn remove_profile(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Result<(), JsValue> {
        Ok(self.roster.remove(&text(&name)?)?)
    }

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
        Ok(self.slot.set_setting(&text(&name)?, &text(&value)?)?)
    }
}
