//! The program is killed between any two changes to storage.

use super::*;

/// The storage that each possible interruption would leave, and last that of the whole save.
fn interrupted_while_storing(action: &Action) -> Vec<Memory> {
    let mut outcomes = vec![];
    for changes in 0.. {
        let (memory, mut slot, mut run) = two_turns_in();
        run.step(action).unwrap();
        memory.changes_left.set(Some(changes));
        let is_whole = slot.store(&mut run, 1).is_ok();
        memory.changes_left.set(None);
        outcomes.push(memory);
        if is_whole {
            break;
        }
    }
    outcomes
}

#[test]
fn an_interruption_loses_at_most_the_action_being_saved() {
    let mut turns: Vec<_> =
        interrupted_while_storing(&Action::Wait).iter().map(resumed_turn).collect();
    turns.dedup();

    assert_eq!(turns, [Some((2, false)), Some((3, false))]);
}

#[test]
fn a_death_that_is_cut_short_has_not_happened_or_is_recorded_once() {
    let mut fates = vec![];
    for memory in interrupted_while_storing(&Action::Abandon) {
        let mut slot = memory.slot();
        if let Some(Resumed { mut run, .. }) = slot.resume().unwrap() {
            slot.store(&mut run, 0).unwrap();
        }
        let deaths = slot.profile().records.deaths;
        fates.push((resumed_turn(&memory), slot.history().unwrap().len(), deaths));
    }
    fates.dedup();

    assert_eq!(fates, [(Some((2, false)), 0, 0), (None, 1, 1)]);
}
