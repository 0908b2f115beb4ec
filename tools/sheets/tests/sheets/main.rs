//! Tests of the crate, as the commands and the designer use it.

mod batches;
mod books;
mod drawings;
mod files;
mod manifest;
mod overwriting;
mod refresh;
mod refs;
mod round_trips;
mod scratch;
