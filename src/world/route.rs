//! What a thrown piece met on its way, in order.

use super::pieces::Piece;

/// Later ones are dropped.
const MOST_WAYPOINTS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Against {
    Piece(Piece),
    /// By its number in the yard.
    Fixture(u8),
    Ground,
}

/// Fixtures are named by their numbers in the yard. A piece passes one when its middle crosses the
/// fixture's long middle line, either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waypoint {
    Touch(Against),
    /// Between the posts of a gate or a pane, or under a table or anything raised.
    Through(u8),
    Over(u8),
}

/// Each waypoint is listed once, for the first time that it was reached.
#[derive(Clone, Debug, PartialEq)]
pub struct ThrowRoute(heapless::Vec<Waypoint, MOST_WAYPOINTS>);

impl ThrowRoute {
    pub const EMPTY: Self = Self(heapless::Vec::new());

    pub fn iter(&self) -> impl Iterator<Item = Waypoint> + Clone {
        self.0.iter().copied()
    }

    pub fn has(&self, waypoint: Waypoint) -> bool {
        self.0.contains(&waypoint)
    }

    /// Whether `first` was reached, and `second` was not reached earlier.
    pub fn before(&self, first: Waypoint, second: Waypoint) -> bool {
        self.iter().find(|&it| it == first || it == second) == Some(first)
    }

    #[inline(never)]
    pub fn reach(&mut self, waypoint: Waypoint) {
        if !self.has(waypoint) {
            let _has_room = self.0.push(waypoint);
        }
    }
}
