//! The `hollowpack` command.

fn main() {}
