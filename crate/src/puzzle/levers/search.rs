//! Plays a lever hall: once as well as it can be played, and twice as a player who does not plan.

use super::{HallGrille, LeverHall, Mark};

/// A set of the eight settings of the three marks. Bit n stands for the setting whose bits are n.
type Settings = u8;

/// For each room, the settings with which the player can be in it.
type Places = [Settings; LeverHall::MOST_ROOMS];

const EVERY_SETTING: Settings = u8::MAX;
const AT_FIRST: Settings = 1;

/// The settings in which `mark` has been pulled, and how far each lies from its unpulled twin.
fn pulled_settings(mark: Mark) -> (Settings, u32) {
    match mark {
        Mark::OfLock | Mark::First => (0b1010_1010, 1),
        Mark::Second => (0b1100_1100, 2),
        Mark::Third => (0b1111_0000, 4),
    }
}

fn after_pulling(mark: Mark, settings: Settings) -> Settings {
    let (pulled, apart) = pulled_settings(mark);
    (settings & pulled) >> apart | (settings & !pulled) << apart
}

impl HallGrille {
    fn open_in(self) -> Settings {
        let (pulled, _) = pulled_settings(self.mark);
        if self.open_at_first { !pulled } else { pulled }
    }
}

impl LeverHall {
    /// The fewest pulls from the entrance, or `None` if some room and setting would strand a player
    /// who blinked there. Every move can be taken back, so one search from the goal finds both.
    pub(super) fn par_if_safe(&self) -> Option<u32> {
        let mut places = Places::default();
        places[self.goal] = EVERY_SETTING;
        let mut par = None;
        for pulls in 0.. {
            self.walk_everywhere(&mut places);
            par = par.or((places[self.entrance] & AT_FIRST != 0).then_some(pulls));
            let before = places;
            for room in self.rooms_with_levers() {
                places[room] |= after_pulling(self.levers[room], places[room]);
            }
            if places == before {
                break;
            }
        }
        par.filter(|_| places[..self.levers.len()].iter().all(|&room| room == EVERY_SETTING))
    }

    fn walk_everywhere(&self, places: &mut Places) {
        loop {
            let before = *places;
            for grille in &self.grilles {
                let [near, far] = grille.rooms;
                let passing = (places[near] | places[far]) & grille.open_in();
                places[near] |= passing;
                places[far] |= passing;
            }
            if *places == before {
                return;
            }
        }
    }

    /// The rooms that can be walked to from `room` in one `setting`, nearest first.
    fn in_reach(&self, room: usize, setting: Settings) -> Vec<usize> {
        let (mut rooms, mut done) = (vec![room], 0);
        while let Some(&here) = rooms.get(done) {
            done += 1;
            for grille in self.grilles.iter().filter(|grille| grille.open_in() & setting != 0) {
                let [near, far] = grille.rooms;
                for (from, to) in [(near, far), (far, near)] {
                    if from == here && !rooms.contains(&to) {
                        rooms.push(to);
                    }
                }
            }
        }
        rooms
    }

    /// Whether the goal can be reached, in any order, without pulling some one lever a second time.
    pub(super) fn yields_to_each_lever_once(&self) -> bool {
        let (mut states, mut done) = (vec![(self.entrance, AT_FIRST, 0u16)], 0);
        while let Some(&(room, setting, used)) = states.get(done) {
            done += 1;
            let rooms = self.in_reach(room, setting);
            if rooms.contains(&self.goal) {
                return true;
            }
            for room in rooms.into_iter().filter(|room| used >> room & 1 == 0) {
                let next = (room, after_pulling(self.levers[room], setting), used | 1 << room);
                if !states.contains(&next) {
                    states.push(next);
                }
            }
        }
        false
    }

    /// Whether the goal is reached within `most_pulls` by pulling the nearest lever that is new, or
    /// else the one in reach that has been left longest.
    pub(super) fn yields_to_wandering(&self, most_pulls: u32) -> bool {
        let (mut room, mut setting) = (self.entrance, AT_FIRST);
        let mut pulled_at = [0; Self::MOST_ROOMS];
        (1..=most_pulls).any(|pull| {
            let rooms = self.in_reach(room, setting).into_iter();
            room = rooms.min_by_key(|&other| pulled_at[other]).unwrap_or(room);
            (pulled_at[room], setting) = (pull, after_pulling(self.levers[room], setting));
            self.in_reach(room, setting).contains(&self.goal)
        })
    }
}
