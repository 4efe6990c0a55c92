//! Runs the shipped ARM binary against a strict stand-in for the Playdate API.
