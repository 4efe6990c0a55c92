//! The chapters and their puzzles, which `build.rs` compiles from `assets/puzzles/`.

include!(concat!(env!("OUT_DIR"), "/puzzles.rs"));
