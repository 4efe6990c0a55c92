//! Reads input scripts and plays them on any host of Kubb.
