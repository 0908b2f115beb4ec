//! Gates, and the things that open them.

use super::{Deed, Event, Refusal, State, What, Who};
use crate::cave::Region;
use crate::content::rule::Trigger;
use crate::grid::Pos;

impl State {
    /// Whether the player, standing on `from`, could open `what` by walking into it.
    pub fn can_open(&self, what: &What, from: Pos) -> bool {
        match *what {
            What::Gate { lock, open: false } => self.player.keys.contains(&lock),
            What::Shortcut { opens_from, open: false } => opens_from == from,
            What::Bars { open: false, .. } => self.player.bone_key,
            What::FortGate { open } => !open,
            _ => false,
        }
    }

    /// `None` if nothing is shut at `at`.
    pub fn plan_open(&self, at: Pos) -> Option<Result<Deed, Refusal>> {
        let what = self.section.things_at(at).find(|what| what.is_shut())?;
        let opens = self.can_open(what, self.here());
        Some(opens.then_some(Deed::Open(at)).ok_or_else(|| Refusal::Shut(what.clone())))
    }

    pub fn open_by_hand(&mut self, at: Pos) {
        let Some(what) = self.section.things_at(at).find(|what| what.is_shut()).cloned() else {
            return;
        };
        match what {
            What::Gate { lock, .. } => self.player.keys.retain(|&key| key != lock),
            What::Bars { .. } => self.player.bone_key = false,
            What::FortGate { .. } => self.make_noise(at, self.content.camps.gate_noise),
            _ => {}
        }
        self.open(what);
    }

    /// Works the switch, valve or brazier underfoot.
    pub fn work_opener(&mut self) {
        let at = self.here();
        let found = self.section.things.iter_mut().find_map(|thing| match &mut thing.what {
            What::Opener { lock, worked } if thing.at == at && !*worked => {
                *worked = true;
                Some(*lock)
            }
            _ => None,
        });
        let Some(lock) = found else { return };
        let unworked = What::Opener { lock, worked: false };
        let left = self.section.things.iter().filter(|thing| thing.what == unworked).count();
        self.emit(Event::Worked { at, what: unworked, left });
        if left == 0 {
            self.open(What::Gate { lock, open: false });
        }
    }

    /// Opens every tile of one gate, and puts it on the map if it is out of sight.
    fn open(&mut self, shut: What) {
        let mut tiles = vec![];
        for thing in self.section.things.iter_mut().filter(|thing| thing.what == shut) {
            if let What::Gate { open, .. }
            | What::Shortcut { open, .. }
            | What::Bars { open, .. }
            | What::FortGate { open } = &mut thing.what
            {
                *open = true;
                tiles.push(thing.at);
            }
        }
        match shut {
            What::Gate { lock, .. } => self.section.opened.push(Region::Lock(lock)),
            What::Bars { alcove, .. } => self.section.opened.push(Region::Alcove(alcove)),
            _ => {}
        }
        let distant = !tiles.iter().any(|&at| self.section.known.sees(at));
        self.chart(&tiles.iter().flat_map(|at| at.disc(1)).collect::<Vec<_>>());
        let is_lock = matches!(shut, What::Gate { .. });
        self.emit(Event::Opened { what: shut, tiles, distant });
        self.look();
        if is_lock {
            self.fire(Trigger::GateOpens, Who::Player, None);
        }
    }
}
