//! Pitches the camps in the side branches that reserved ground for them.

use crate::cave::model::Cave;
use crate::cave::spec::Spec;
use crate::cave::stamps::camp;
use crate::cave::stamps::camp_ground::CampGround;

/// Returns whether it added any camp.
pub fn add(cave: &mut Cave, spec: &Spec) -> bool {
    let mut has_added = false;
    for branch in 0..cave.layout.branches.len() as u8 {
        if let Some((id, ground)) = spec.camp_in(branch).zip(CampGround::reserved_in(cave, branch))
        {
            camp::stamp(cave, spec, id, ground);
            has_added = true;
        }
    }
    if has_added {
        cave.write_signs(spec.content);
    }
    has_added
}
