//! Finds out whether a run's starting Artifact has done anything. One that only changes a number
//! makes no event, so each action is also played without it, and the two outcomes are compared.

use hollowpack::content::Id;
use hollowpack::game::{Action, GameEvent, Run};

pub fn makes_a_difference(run: &Run, artifact: &Id, action: &Action) -> bool {
    // These name an Artifact by its index, which changes when the starting one is removed.
    if matches!(action, Action::Pick { .. } | Action::ChooseArtifact { .. }) {
        return false;
    }
    let Some(without) = run.without(artifact) else { return false };
    let uses_index = matches!(action, Action::BreakArtifact { .. } | Action::Invoke { .. });
    let with = outcome(run.clone(), action);
    let is_its_own = |event: &GameEvent| matches!(event, GameEvent::ArtifactFired { id, .. } if **id == **artifact);
    with.as_ref().is_some_and(|(events, _)| events.iter().any(is_its_own))
        || !uses_index && with != outcome(without, action)
}

/// Plays `action`, and returns its events with the results that no event reports: stamina, wear,
/// when blows land and what is lit.
fn outcome(mut run: Run, action: &Action) -> Option<(Vec<GameEvent>, impl PartialEq + use<>)> {
    let events = run.step(action).ok()?;
    let view = run.snapshot();
    let wear: Vec<_> = view.player.worn().map(|item| item.wear).collect();
    let delays: Vec<_> = view.marks.iter().map(|mark| mark.turns).collect();
    Some((events, (view.player.stamina, wear, delays, view.map.visible)))
}

#[cfg(test)]
mod tests {
    use hollowpack::content::Content;
    use hollowpack::dice::Seed;

    use super::*;

    fn matters_on_a_walk(artifact: &str) -> bool {
        let content = Content::builtin();
        let id = content.artifacts.keys().find(|id| &***id == artifact).unwrap();
        let mut run = Run::new(Seed::new("trial").unwrap(), 1).unwrap();
        run.grant(id);
        (0..15).any(|_| {
            let matters = makes_a_difference(&run, id, &Action::Explore);
            _ = run.step(&Action::Explore);
            matters
        })
    }

    #[test]
    fn a_changed_number_counts_only_once_it_matters() {
        assert!(matters_on_a_walk("miners_wick"));
        assert!(!matters_on_a_walk("glass_knuckle"));
        assert!(!matters_on_a_walk("thorn_ring"));
    }
}
