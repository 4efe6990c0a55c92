//! Compiles the art and sound of Kubb, and writes the Playdate's file formats.
