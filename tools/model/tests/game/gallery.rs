//! The pinned pictures in docs/gallery.

use std::sync::LazyLock;

use anyhow::Result;
use kubb_model::gallery::Gallery;
use kubb_model::{monkey, project_path, target_path};

pub static GALLERY: LazyLock<Gallery> =
    LazyLock::new(|| Gallery::draw().unwrap_or_else(|error| panic!("{error:#}")));

#[test]
fn every_picture_is_as_pinned() -> Result<()> {
    let faults = GALLERY.compare(&project_path("docs/gallery"), &target_path("differences"))?;
    assert!(faults.is_empty(), "if these are meant, run `cargo xtask gallery`: {faults:#?}");
    Ok(())
}

#[test]
fn every_screen_and_step_has_a_picture() {
    let missed =
        [monkey::screens_missed(&GALLERY.subjects), monkey::steps_missed(&GALLERY.subjects)];
    assert_eq!(missed.concat(), [""; 0], "take a shot of each in tools/model/src/recordings");
}
