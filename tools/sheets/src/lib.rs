//! The files of drawn dungeons, for the command line and the designer alike.
//!
//! It does not depend on the core: a sheet is an ordered tree here, so that fields which this
//! version has never heard of pass through.

pub mod batch;
mod drawing;
pub mod encoding;
mod fields;
pub mod limits;
pub mod problem;
pub mod reference;
pub mod registry;
pub mod sheet;
pub mod sheet_file;
pub mod syntax;
pub mod tree;

#[cfg(target_arch = "wasm32")]
mod api;

// These modules use the disk, so the designer's wasm leaves them out.
#[cfg(not(target_arch = "wasm32"))]
pub mod books;
#[cfg(not(target_arch = "wasm32"))]
mod checksums;
#[cfg(not(target_arch = "wasm32"))]
pub mod convert;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
#[cfg(not(target_arch = "wasm32"))]
pub mod manifest;
#[cfg(not(target_arch = "wasm32"))]
pub mod output_file;
#[cfg(not(target_arch = "wasm32"))]
pub mod repo;
