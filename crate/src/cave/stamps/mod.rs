//! Stamps a small drawing into a cave at a given place: a camp, an encounter, a site, or a thing
//! from a sheet.
//!
//! The generator's steps and a designer's floors both use these. The caller chooses the place.

pub mod camp;
pub mod camp_ground;
pub mod encounter;
pub mod site;
pub mod thing;
