//! A quick share of `cargo xtask monkey`.

use std::collections::BTreeSet;

use anyhow::Result;
use kubb_model::monkey;
use kubb_script::DataFolder;

use crate::gallery::GALLERY;

#[test]
fn the_monkey_reaches_every_screen_breaks_none_and_finds_none_without_a_picture() -> Result<()> {
    let mut seen = BTreeSet::new();
    for seed in 0..8 {
        seen.extend(monkey::outing(&DataFolder::in_memory(), seed, 10_000, seed == 2)?.seen);
    }
    // Which doors a monkey opens is luck, so those that browse go on until all are open.
    for seed in (12..100).step_by(8) {
        if !monkey::screens_missed(&seen).is_empty() {
            seen.extend(monkey::outing(&DataFolder::in_memory(), seed, 10_000, false)?.seen);
        }
    }
    assert_eq!(monkey::screens_missed(&seen), [""; 0]);
    let unpinned: Vec<_> = seen.difference(&GALLERY.subjects).collect();
    assert!(unpinned.is_empty(), "no recording takes a shot of {unpinned:?}");
    Ok(())
}
