//! The fonts, boards and sheets that `build.rs` compiles from `assets/`.
