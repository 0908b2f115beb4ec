//! A bot that picks any listed action.

use hollowpack::dice::{Dice, Seed};
use hollowpack::game::Action;

use super::{Bot, Screen};

pub struct Random(Dice);

impl Random {
    pub fn new(seed: &Seed) -> Self {
        Self(seed.dice("random bot", 0))
    }
}

impl Bot for Random {
    fn choose(&mut self, screen: &Screen) -> Action {
        self.0.pick(&screen.view.actions).map_or(Action::Wait, |choice| choice.action.clone())
    }
}
