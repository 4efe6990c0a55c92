//! Keeping a best throw, and showing it again: the physics first, and then the replay.

use super::replay::{Leaving, Replay};
use super::{Arena, Judged, Tick};
use crate::base::text;
use crate::career::best_throws::{BestThrow, Provenance};
use crate::career::people::PersonId;
use crate::career::profile::Profile;
use crate::career::seat::Occupant;
use crate::hud::{Pips, Rail};
use crate::physics::FRAME_EFFORT;
use crate::stage::FrameKind;
use crate::world::pieces::Kind;
use crate::world::pitch::{self, Side};

impl Judged {
    /// Offers the throw to a person's best, and says whether it was kept. Call it in the frame of
    /// the verdict, while the arena still holds the throw.
    pub fn keep_if_best(
        &self,
        tick: &Tick,
        Arena { stage, simulation }: &Arena,
        profile: &mut Profile,
        person: PersonId,
        against: Option<Occupant>,
    ) -> bool {
        let (ground, advantage_line) = (stage.scene.ground, stage.scene.advantage_line);
        let provenance = Provenance { person, against, ground, advantage_line, date: tick.date };
        profile.people.get(person).is_some()
            && profile.best_throws.offer(&provenance, &self.throw.delivery, self.felled, simulation)
    }
}

/// `None` until the physics has finished.
pub struct Rerun(Option<Replay>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RerunEnd {
    Watched,
    /// Nothing was shown, since it no longer ends as it did.
    Outdated,
}

impl Rerun {
    #[inline(never)]
    pub fn begin(
        throw: &BestThrow,
        thrower: &str,
        Arena { stage, simulation }: &mut Arena,
    ) -> Self {
        throw.throw_again(&mut stage.scene.layout, simulation);
        stage.scene.ground = throw.provenance.ground;
        stage.scene.advantage_line = throw.provenance.advantage_line;
        stage.side = if throw.delivery.from.y < pitch::CENTRE_LINE { Side::A } else { Side::B };
        stage.ambience.wind = simulation.conditions().wind;
        stage.cast.dismiss_people();
        stage.traces.clear();
        let (name, count) = (text!("{thrower}"), text!("BEST THROW"));
        let pips = Pips { kind: Kind::Baton, thrown: 0, total: 0 };
        stage.values.rail = Some(Rail { pennant: 0, name, pips, score: None, count, wind: None });
        Self(None)
    }

    pub const fn is_showing(&self) -> bool {
        self.0.is_some()
    }

    #[inline(never)]
    pub fn update(
        &mut self,
        tick: &mut Tick,
        arena: &mut Arena,
        throw: &BestThrow,
        cranks_reversed: bool,
    ) -> Option<RerunEnd> {
        if !arena.simulation.is_finished() {
            // Nothing is drawn meanwhile, so the physics has the drawing's share of the frame too.
            arena.simulation.advance(FRAME_EFFORT * 3 / 2);
            tick.frame_kind(FrameKind::Thinking);
            return None;
        }
        if self.0.is_none() && throw.ended_as(arena.simulation.outcome()) {
            self.0 = Replay::begin(arena, Leaving::ByB).map(Replay::rewound);
        }
        let Some(replay) = &mut self.0 else { return Some(RerunEnd::Outdated) };
        replay.update(tick, arena, cranks_reversed).then_some(RerunEnd::Watched)
    }
}
