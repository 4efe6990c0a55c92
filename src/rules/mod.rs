//! Tournament kubb. Knows no physics and no pixels.
