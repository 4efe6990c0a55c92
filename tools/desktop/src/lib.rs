//! Plays Kubb: Throwing Wood in a window, or from a script.
