//! What a save slot asks when one run takes the place of another.

use super::{Action, Run, STORY_LENGTH, Words};
use crate::profile::{Day, PastRun};

impl Run {
    /// The history's entry for this run if it is played no further.
    pub(crate) fn entry_when_replaced(&self, day: Day) -> Option<PastRun> {
        self.history_entry(day).or_else(|| {
            let mut ended = self.clone();
            ended.step(&Action::Abandon).ok()?;
            let cause = self.content().say("history.replaced", &[]);
            let (story, mut entry) = (self.story.clone(), ended.history_entry(day)?);
            entry.keepsake.as_mut()?.story = story;
            Some(PastRun { cause, ..entry })
        })
    }

    /// Whether these are one descent, saved at the same moment or at two. A run has no id, since the
    /// same seed and actions must give the same save, so this compares what each remembers.
    pub(crate) fn is_same_descent(&self, other: &Self) -> bool {
        let (earlier, later) =
            if self.state.turn <= other.state.turn { (self, other) } else { (other, self) };
        let logs_agree = earlier.log.last().is_none_or(|last| {
            later.log.contains(last) || later.log.first().is_some_and(|old| old.turn >= last.turn)
        });
        self.state.seed == other.state.seed
            && self.state.vows == other.state.vows
            && self.state.origin == other.state.origin
            && self.state.route.short == other.state.route.short
            && self.state.player.gentle == other.state.player.gentle
            && self.is_practice() == other.is_practice()
            && stories_agree(&self.story, &other.story)
            && logs_agree
    }

    /// Whether `entry` was made of this descent, at an earlier or a later moment.
    pub(crate) fn is_descent_of(&self, entry: &PastRun) -> bool {
        !self.is_practice()
            && entry.seed == self.seed()
            && entry.vows.iter().eq(&self.state.vows)
            && entry.gentle == self.state.player.gentle
            && entry.short == self.state.route.short
            && *entry.origin.as_ref().unwrap_or(&self.content().tuning.player.origin)
                == self.state.origin
            && entry.keepsake.as_ref().is_some_and(|kept| stories_agree(&self.story, &kept.story))
    }

    /// Whether no turn has passed in it.
    pub(crate) fn is_untouched(&self) -> bool {
        self.state.turn == 0
    }
}

/// One story goes on from the other. A full one may have lost its first lines.
fn stories_agree(one: &[String], other: &[String]) -> bool {
    let goes_on = |earlier: &[String], later: &[String]| {
        let most_lost = if later.len() < STORY_LENGTH { 0 } else { earlier.len() };
        (0..=most_lost)
            .any(|lost| (lost == 0 || lost < earlier.len()) && later.starts_with(&earlier[lost..]))
    };
    goes_on(one, other) || goes_on(other, one)
}
