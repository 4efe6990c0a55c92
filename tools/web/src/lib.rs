//! The WebAssembly half of the web page. `site/` is the other, and `site/game.js` joins them.

#![cfg(target_arch = "wasm32")]

mod boundary;
mod game;
mod takeaway;
