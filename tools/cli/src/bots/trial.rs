//! Whether an Artifact on trial has done anything. One that only changes a number makes no event, so
//! each action is also played without it, and the two outcomes are compared.

use hollowpack::content::Id;
use hollowpack::game::{Action, GameEvent, Run};

pub fn makes_a_difference(run: &Run, artifact: &Id, action: &Action) -> bool {
    // These name an Artifact by its place, which the one on trial shifts.
    if matches!(action, Action::ChooseArtifact { .. }) {
        return false;
    }
    let Some(without) = run.without(artifact) else { return false };
    let by_place = matches!(action, Action::BreakArtifact { .. } | Action::Invoke { .. });
    let with = outcome(run.clone(), action);
    let is_its_own = |event: &GameEvent| matches!(event, GameEvent::ArtifactFired { id, .. } if **id == **artifact);
    with.as_ref().is_some_and(|(events, _)| events.iter().any(is_its_own))
        || !by_place && with != outcome(without, action)
}

/// The events, and what no event tells of: stamina, wear, when blows land and what is lit.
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

    fn tells_on_a_walk(artifact: &str) -> bool {
        let content = Content::builtin();
        let id = content.artifacts.keys().find(|id| &***id == artifact).unwrap();
        let mut run = Run::under_vows(Seed::new("trial").unwrap(), 1, &[]).unwrap();
        run.grant(id);
        (0..15).any(|_| {
            let tells = makes_a_difference(&run, id, &Action::Explore);
            _ = run.step(&Action::Explore);
            tells
        })
    }

    #[test]
    fn a_changed_number_counts_only_once_it_matters() {
        assert!(tells_on_a_walk("miners_wick"));
        assert!(!tells_on_a_walk("glass_knuckle"));
        assert!(!tells_on_a_walk("thorn_ring"));
    }
}
