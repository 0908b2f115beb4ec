//! Drawing the Artifacts of an offer.

use super::Artifacts;
use crate::content::{Artifact, Content, Id};
use crate::dice::Dice;

impl Artifacts {
    /// Draws `count` Artifacts, which the player has then met. The first suits those that are held,
    /// and with `promises_a_rare` the last is rare.
    pub fn draw(
        &mut self,
        content: &Content,
        mut dice: Dice,
        count: usize,
        promises_a_rare: bool,
    ) -> Vec<Id> {
        let mut drawn: Vec<Id> = vec![];
        for place in 0..count {
            let odds =
                |one: &Artifact| if one.rare { 1 } else { content.tuning.artifacts.rare_odds };
            let preference = |one: &Artifact| match place {
                _ if promises_a_rare && place + 1 == count => i32::from(one.rare),
                0 => odds(one) * self.shared_themes(content, one),
                _ => odds(one),
            };
            let deck = || {
                content.artifacts.iter().filter(|(id, _)| !self.holds(id) && !drawn.contains(id))
            };
            let unmet = || deck().filter(|(id, _)| !self.met.contains(*id));
            // Only the endless depths use up the deck, and there the old cards come round again.
            let card = (dice.weighted(unmet(), |(_, one)| preference(one)))
                .or_else(|| dice.weighted(unmet(), |(_, one)| odds(one)))
                .or_else(|| dice.weighted(deck(), |(_, one)| odds(one)));
            drawn.extend(card.map(|(id, _)| id.clone()));
        }
        self.met.extend(drawn.iter().cloned());
        drawn
    }

    /// How many times one of the themes of `artifact` is found among the Artifacts held.
    pub fn shared_themes(&self, content: &Content, artifact: &Artifact) -> i32 {
        let themes = self.held.iter().flat_map(|held| &content.artifacts[&held.id].themes);
        themes.filter(|theme| artifact.themes.contains(theme)).count() as i32
    }
}
