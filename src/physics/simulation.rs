//! One throw, from the release until everything is at rest, run ahead of the picture.

use super::breaking::{BREAKING_SPEED, Smash};
use super::clock::{self, STEP, TIME_LIMIT, Ticks};
use super::impact::{Impact, Impacts};
use super::launch::Launch;
use super::passing;
use super::track::{KEY_INTERVAL, Track};
use super::trial::Trial;
use super::turf::Conditions;
use super::world::World;
use crate::base::space::{Metres, Point, Seconds};
use crate::world::pieces::{Kind, Layout, Outcome, PIECES, Piece, PieceSet, Pose};
use crate::world::props::PropKind;
use crate::world::route::{Against, ThrowRoute, Waypoint};
use crate::world::yard::{FixtureSet, MOST_FIXTURES, MOST_PROPS, Yard};

/// The effort to spend in one frame. A unit is about a microsecond on the modelled Rev A.
pub const FRAME_EFFORT: u32 = 7000;

/// The sine of 5 degrees.
const LEVEL: f32 = 0.087_156;
/// A piece stands while its long axis is nearer upright than level.
const STANDING: f32 = core::f32::consts::FRAC_1_SQRT_2;
/// Above this height there is seldom anything to meet.
const OPEN_AIR: Metres = 0.6;
/// An impulse this large, in newton seconds, bends a path enough to need a keyframe.
const KINK: f32 = 0.04;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Finished,
    Trial,
    Running,
}

/// Nearly 200 KB: keep it in a `static` or a `Box`, and reuse it.
pub struct Simulation {
    stage: Task,
    time: Ticks,
    thrown: Piece,
    launch: Launch,
    conditions: Conditions,
    /// The kubbs and king that stood at the release and have not yet been level.
    standing: PieceSet,
    /// Those of them whose +z end was down.
    inverted: PieceSet,
    /// The pieces that were awake in the last step.
    moving: PieceSet,
    landing: Option<Impact>,
    world: World,
    trial: Trial,
    released: Layout,
    outcome: Outcome,
    impacts: Impacts,
    smashes: heapless::Vec<Smash, { MOST_FIXTURES + MOST_PROPS }>,
    tracks: [Track; PIECES],
}

impl Default for Simulation {
    fn default() -> Self {
        Self::new()
    }
}

impl Simulation {
    /// Finished, with nothing on the pitch.
    pub const fn new() -> Self {
        Self {
            stage: Task::Finished,
            time: 0,
            thrown: Piece::kubb(0),
            launch: Launch::NONE,
            conditions: Conditions::CALM,
            standing: PieceSet::EMPTY,
            inverted: PieceSet::EMPTY,
            moving: PieceSet::EMPTY,
            landing: None,
            world: World::new(),
            trial: Trial::new(),
            released: Layout::EMPTY,
            outcome: Outcome::NOTHING,
            impacts: Impacts::new(),
            smashes: heapless::Vec::new(),
            tracks: [const { Track::new() }; PIECES],
        }
    }

    /// Begins a throw of `piece`, which leaves any place it has in `layout`.
    pub fn start(
        &mut self,
        layout: &Layout,
        piece: Piece,
        launch: &Launch,
        conditions: Conditions,
    ) {
        (self.thrown, self.launch, self.conditions) = (piece, *launch, conditions);
        (self.stage, self.time, self.landing) = (Task::Trial, 0, None);
        (self.standing, self.inverted) = (PieceSet::EMPTY, PieceSet::EMPTY);
        self.released.clone_from(layout);
        self.released[piece] = Some(launch.pose);
        self.outcome.rest.clone_from(&self.released);
        self.outcome.touched = PieceSet::EMPTY;
        (self.outcome.route, self.outcome.struck) = (ThrowRoute::EMPTY, FixtureSet::EMPTY);
        self.impacts.clear();
        self.smashes.clear();
        for piece in Piece::all() {
            self.outcome.levelled[piece] = None;
            self.tracks[piece.index()].clear();
        }
        for (piece, pose) in layout.placed().filter(|&(other, _)| other != piece) {
            let rise = pose.long_axis().z;
            if piece.kind() != Kind::Baton && rise.abs() > STANDING {
                self.standing.insert(piece);
            }
            if rise < 0.0 {
                self.inverted.insert(piece);
            }
        }
        self.trial.take_up(&mut self.world, layout, piece, conditions);
    }

    /// Spends some effort on what a throw of `piece` will need first, whatever its launch. That
    /// changes nothing in its result, and the last throw can still be replayed.
    pub(crate) fn prepare(
        &mut self,
        layout: &Layout,
        piece: Piece,
        conditions: Conditions,
        mut effort: u32,
    ) {
        if self.is_finished() {
            self.trial.take_up(&mut self.world, layout, piece, conditions);
            while effort > 0 && self.trial.slipped.is_none() {
                effort = effort.saturating_sub(self.trial.step(&mut self.world));
            }
        }
    }

    /// Takes a step, and more while another like the last would fit in `effort`. How the work is
    /// sliced changes nothing in the result.
    pub fn advance(&mut self, mut effort: u32) {
        let mut last = 0;
        while effort > last && !self.is_finished() {
            last = self.step();
            effort = effort.saturating_sub(last);
        }
    }

    pub fn finish(&mut self) {
        while !self.is_finished() {
            self.step();
        }
    }

    pub fn is_finished(&self) -> bool {
        self.stage == Task::Finished
    }

    /// How far the poses are known; once finished, the length of the throw.
    pub fn recorded(&self) -> Seconds {
        clock::seconds(match self.stage {
            Task::Trial => 0,
            Task::Running => self.time.saturating_sub(1) / KEY_INTERVAL * KEY_INTERVAL,
            Task::Finished => self.time,
        })
    }

    /// Where a piece is at a time since the release, held within what is recorded.
    pub fn pose(&self, piece: Piece, at: Seconds) -> Option<Pose> {
        if self.is_finished() && at >= self.recorded() {
            return self.outcome.rest[piece];
        }
        self.tracks[piece.index()].pose(at.min(self.recorded())).or(self.released[piece])
    }

    pub fn layout_at(&self, at: Seconds, layout: &mut Layout) {
        (layout.yard, layout.broken) = (self.yard(), self.released.broken);
        for smash in self.smashes.iter().filter(|smash| smash.time <= at) {
            layout.broken.add(smash.breakage());
        }
        for piece in Piece::all() {
            layout[piece] = self.pose(piece, at);
        }
    }

    /// The knocks worth a sound, in order of time.
    pub fn impacts(&self) -> &[Impact] {
        self.impacts.all()
    }

    /// The thrown piece's first touch of anything but glass that gave way.
    pub fn landing(&self) -> Option<Impact> {
        self.landing
    }

    /// What has broken, in order of time.
    pub fn smashes(&self) -> &[Smash] {
        &self.smashes
    }

    /// It numbers the fixtures that [`Against::Fixture`] names.
    pub fn yard(&self) -> &'static Yard {
        self.released.yard
    }

    /// The pitch as the piece left the hand.
    pub(crate) const fn released(&self) -> &Layout {
        &self.released
    }

    pub(crate) const fn conditions(&self) -> Conditions {
        self.conditions
    }

    pub fn thrown(&self) -> Piece {
        self.thrown
    }

    /// The poses in `rest` are valid once finished. All else is kept up to date.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// The kinetic and potential energy, in joules, as far as the throw has run. It is 0 until
    /// anything is recorded.
    pub fn energy(&self) -> f32 {
        if self.stage == Task::Trial { 0.0 } else { self.world.energy_of(self.world.present) }
    }

    /// Returns the effort spent.
    fn step(&mut self) -> u32 {
        if self.stage == Task::Trial {
            let Some(slipped) = self.trial.slipped else { return self.trial.step(&mut self.world) };
            self.release(slipped);
        }
        let longest = self.longest_step();
        let step = self.world.detect(longest - self.time % longest);
        let in_yard = !self.yard().is_pitch();
        if in_yard {
            self.break_glass(step);
        }
        let passes = self.world.accelerate(step);
        let effort = self.world.effort(passes);
        self.observe();
        let from = self.world.motions[self.thrown].centre;
        self.world.travel(step);
        if in_yard && self.world.awake.contains(self.thrown) {
            let to = self.world.motions[self.thrown].centre;
            passing::note(&mut self.outcome.route, self.released.yard, from, to);
        }
        self.time += step;
        self.note_levelled();
        if self.world.awake.is_empty() || self.time >= TIME_LIMIT {
            self.conclude();
        }
        effort
    }

    /// Steps are longer in the open air, which needs less care and would delay the picture.
    fn longest_step(&self) -> Ticks {
        let is_flying = self.landing.is_none()
            && self.moving.len() == 1
            && self.world.motions[self.thrown].centre.z > OPEN_AIR;
        if is_flying { KEY_INTERVAL } else { STEP }
    }

    /// Puts back what the trial moved, wakes what slipped and lets the throw go.
    #[inline(never)]
    fn release(&mut self, slipped: PieceSet) {
        self.world.reset(&self.released, self.conditions);
        self.world.awake = slipped;
        self.world.set_moving(self.thrown, self.launch.velocity, self.launch.spin);
        (self.stage, self.time, self.moving) = (Task::Running, 0, PieceSet::EMPTY);
    }

    /// Records the knocks of this step, and the poses from which it starts.
    #[inline(never)]
    fn observe(&mut self) {
        let awake = self.world.awake;
        let mut keyed = awake.without(self.moving).union(self.moving.without(awake));
        if self.time.is_multiple_of(KEY_INTERVAL) {
            keyed = keyed.union(awake);
        }
        self.moving = awake;
        for knock in 0..self.world.knocks.len() {
            let contact = &self.world.contacts[usize::from(self.world.knocks[knock])];
            let impact = Impact::at(contact, clock::seconds(self.time), self.thrown);
            if contact.press > KINK {
                keyed.insert(impact.piece);
                if let Against::Piece(other) = impact.against {
                    keyed.insert(other);
                }
            }
            if impact.piece == self.thrown {
                self.landing.get_or_insert(impact);
                self.outcome.route.reach(Waypoint::Touch(impact.against));
                if let Against::Piece(other) = impact.against {
                    self.outcome.touched.insert(other);
                }
            }
            if Impacts::is_audible(contact) {
                self.impacts.note(impact);
            }
            if let Against::Fixture(number) = impact.against {
                self.outcome.struck.insert(number);
            }
            if impact.speed > BREAKING_SPEED {
                self.break_if_pot(impact.piece, impact.point);
                if let Against::Piece(other) = impact.against {
                    self.break_if_pot(other, impact.point);
                }
            }
        }
        for piece in keyed.iter() {
            self.tracks[piece.index()].record(self.time, &self.world.pose(piece));
        }
    }

    fn note_levelled(&mut self) {
        for piece in self.standing.intersection(self.moving).iter() {
            let rise = self.world.motions[piece].axis.z;
            if (if self.inverted.contains(piece) { -rise } else { rise }) < LEVEL {
                self.standing.remove(piece);
                self.outcome.levelled[piece] = Some(clock::seconds(self.time));
                self.break_if_pot(piece, self.world.motions[piece].centre);
            }
        }
    }

    #[inline(never)]
    fn break_glass(&mut self, step: Ticks) {
        while let Some((piece, pane, point)) = self.world.break_glass(clock::seconds(step)) {
            self.outcome.struck.insert(pane);
            if piece == self.thrown {
                self.outcome.route.reach(Waypoint::Touch(Against::Fixture(pane)));
            }
            self.smash(Against::Fixture(pane), point);
        }
    }

    fn break_if_pot(&mut self, piece: Piece, point: Point) {
        let is_pot = self.yard().prop(piece) == Some(PropKind::Pot);
        if is_pot && !self.outcome.rest.broken.has_piece(piece) {
            self.smash(Against::Piece(piece), point);
        }
    }

    #[inline(never)]
    fn smash(&mut self, what: Against, point: Point) {
        let smash = Smash { time: clock::seconds(self.time), what, point };
        self.outcome.rest.broken.add(smash.breakage());
        let _has_room = self.smashes.push(smash);
    }

    #[inline(never)]
    fn conclude(&mut self) {
        self.stage = Task::Finished;
        for piece in self.world.present.iter() {
            let pose = self.world.pose(piece);
            if self.moving.contains(piece) {
                self.tracks[piece.index()].record(self.time, &pose);
            }
            self.outcome.rest[piece] = Some(pose);
        }
    }
}
