//! Rigid bodies, contacts and turf. Knows no rules and no pixels.
