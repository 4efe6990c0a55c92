//! The device's executable: the library's `eventHandler`, laid out by `link.ld`.
#![no_std]
#![no_main]

use kubb as _;

// Cargo links again only when a source file changes, so make the script one.
const _: &str = include_str!("link.ld");
