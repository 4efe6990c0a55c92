//! The files of the .pdx, for hosts that have no bundle on disk and for the packer.

/// Each file's path in the bundle and its bytes, sorted by path. Code and `pdxinfo` are not here.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/bundle.rs"));
