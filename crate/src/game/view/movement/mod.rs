//! Steps, pushes and flight. They add nothing to the snapshot, and are only narrated.

pub mod narration;
