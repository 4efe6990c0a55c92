//! The throwing arm: it takes each frame's input, and gives a throw.

use super::aim::{Aim, Band, band};
use super::button::{ButtonArm, DOCKED_BEAT};
use super::crank::{CrankArm, CrankTurn};
use super::habit::Habit;
use super::release::{Deviation, Difficulty, Throw};
use super::slack::Stillness;
use super::sway::Sway;
use super::swing::{ArmStage, Attempted, Dud, FULL_WIND, FineMillis, LEAST_WIND, held_cut};
use super::wrong_way::{Doubt, Recoil, WrongWay};
use crate::base::platform::Input;
use crate::base::space::{Degrees, Spot};
use crate::base::time::Millis;
use crate::physics::Cut;
use crate::world::pieces::Kind;

/// A longer gap between frames is a jump of the clock.
const LONGEST_FRAME: Millis = 250;
/// A gap that spoils the timing of a forward swing.
const LONGEST_SWING_FRAME: Millis = 100;
/// A larger reading is a fault of the sensor, or has wrapped round.
const LARGEST_TURN: Degrees = 150.0;
/// How long a dud stays on show, unless the arm is wound to the band first.
const DUD_TIME: Millis = 3000;
const RATCHET_TOOTH: Degrees = 12.0;
/// However new the thrower, this share of an error of length counts, so that the band is learnt.
const LEAST_LENGTH_STRICTNESS: f32 = 0.4;
/// A child's band is this many times as wide, and an error of wind-back shrinks by as much.
const CHILDS_BANDS: f32 = 3.0;

/// The throw that is being tried.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    pub aim: Aim,
    pub kind: Kind,
    pub difficulty: Difficulty,
}

impl Attempt {
    /// At the default difficulty.
    pub const fn plain(aim: Aim, kind: Kind) -> Self {
        Self { aim, kind, difficulty: Difficulty::Normal }
    }

    pub fn band(&self) -> Band {
        let usual = band(&self.aim, self.kind);
        if self.difficulty.is_childs() { usual.widened(CHILDS_BANDS) } else { usual }
    }
}

/// A moment of the swing that has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArmCue {
    Ratchet,
    EnteredBand,
    /// The sway has reached one side, half a pass before the middle.
    SwayTurned,
    SwayCentred,
    Dud(Dud),
}

#[derive(Clone, Copy, Debug)]
pub struct Arm {
    crank: CrankArm,
    button: ButtonArm,
    wrong_way: WrongWay,
    recoil: Option<Recoil>,
    docked: bool,
    /// `None` when the next reading is not to be trusted.
    last_frame: Option<Millis>,
    /// `Some` while the crank is still turning from before this throw began.
    carried: Option<Stillness>,
    sway: Option<Sway>,
    heading_for: Option<Spot>,
    /// The last dud, and how long ago it was.
    dud: Option<(Dud, Millis)>,
    cue: Option<ArmCue>,
    gain: f32,
    /// Any swing of a wound arm throws, none is tilted, and every kubb is cut.
    is_forgiving: bool,
}

impl Default for Arm {
    fn default() -> Self {
        Self::new()
    }
}

impl Arm {
    pub const fn new() -> Self {
        Self {
            crank: CrankArm::RESTING,
            button: ButtonArm::Resting,
            wrong_way: WrongWay::NEW,
            recoil: None,
            docked: false,
            last_frame: None,
            carried: None,
            sway: None,
            heading_for: None,
            dud: None,
            cue: None,
            gain: 1.0,
            is_forgiving: false,
        }
    }

    /// For a throw that begins while the crank is turning: nothing winds it until the crank stops.
    pub const fn after_turning() -> Self {
        Self { carried: Some(Stillness::NEW), ..Self::new() }
    }

    /// Has the next frame's reading count, which a new arm's would not.
    pub const fn begin_at(&mut self, now: Millis, docked: bool) {
        (self.last_frame, self.docked) = (Some(now), docked);
    }

    /// Call once a frame while a throw is allowed. Gives the throw in the frame of the release, and
    /// keeps `habit` up to date.
    pub fn update(
        &mut self,
        input: &Input,
        now: Millis,
        attempt: &Attempt,
        habit: &mut Habit,
    ) -> Option<Throw> {
        let (band, before) = (attempt.band(), (self.sway, self.wind_back()));
        (self.cue, self.gain) = (None, habit.gain());
        let elapsed = self.time_frame(input, now);
        self.is_forgiving = attempt.difficulty.is_childs();
        let ending = match elapsed {
            _ if self.docked => self.button.update(input, elapsed.unwrap_or(0), self.is_forgiving),
            Some(elapsed) => {
                let degrees = input.crank_change * self.gain;
                self.turn(CrankTurn { degrees, elapsed }, input, band, habit)
            }
            None => None,
        };

        let age = if self.docked { self.button.sway_age() } else { self.crank.sway_age() };
        self.sway = age.map(|age| self.sway_at(age, habit));
        self.heading_for = (self.stage() != ArmStage::Resting).then(|| {
            self.deviation(attempt, habit, self.wind_back(), self.sway).applied_to(&attempt.aim)
        });
        self.age_dud(elapsed.unwrap_or(0), band);
        self.cue = self.cue.or_else(|| self.cue_since(before, band));

        let swing = ending?.map_err(|dud| self.tell(dud)).ok()?;
        let sway = Some(self.sway_at(swing.beat, habit));
        let deviation = self.deviation(attempt, habit, swing.wind_back, sway);
        let deviation =
            Deviation { tilt: if self.is_forgiving { 0.0 } else { swing.tilt }, ..deviation };
        habit.remember(swing.beat, self.docked);
        self.recoil =
            (!self.docked && !habit.is_settled()).then(|| self.wrong_way.recoil(habit.doubt));
        (self.wrong_way, self.dud, habit.doubt) = (WrongWay::NEW, None, Doubt::NONE);
        let power = (swing.wind_back / FULL_WIND).min(1.0);
        // Cut kubbs gather in a tighter group.
        let cut = if self.is_forgiving { Cut::Right } else { swing.cut };
        Some(Throw { power, ..Throw::new(&attempt.aim, attempt.kind, cut, deviation) })
    }

    /// Lets the arm down and discards the next crank reading. Call it on a pause, lock or resume;
    /// docking and jumps of the clock need no call.
    pub fn cancel(&mut self) {
        if self.wind_back() >= LEAST_WIND {
            self.tell(Dud::Interrupted);
        }
        self.crank = CrankArm::RESTING;
        self.button = ButtonArm::Resting;
        (self.last_frame, self.sway, self.heading_for) = (None, None, None);
    }

    /// After a newcomer's cranked throw: what is to follow the crank through the flight.
    pub const fn recoil(&self) -> Option<Recoil> {
        self.recoil
    }

    pub fn stage(&self) -> ArmStage {
        if self.docked { self.button.stage() } else { self.crank.stage() }
    }

    /// Where to draw the arm: 0 at rest, up to 180 back, and down to -180 in a follow-through.
    pub fn angle(&self) -> Degrees {
        if self.docked { self.button.angle() } else { self.crank.angle() }
    }

    /// 1 at [`FULL_WIND`]. It holds still through the forward swing.
    pub fn power(&self) -> f32 {
        self.wind_back() / FULL_WIND
    }

    /// Degrees of wind-back for one degree of the crank, for a host that has no real one.
    pub const fn gain(&self) -> f32 {
        self.gain
    }

    /// From -1 at the far left to 1 at the far right, while the arm sways.
    pub fn sway(&self) -> Option<f32> {
        self.sway.map(Sway::side)
    }

    /// Where the piece would go in still air if it were thrown now. `None` at rest.
    pub const fn heading_for(&self) -> Option<Spot> {
        self.heading_for
    }

    /// Why the last motion threw nothing, while that is on show.
    pub fn dud(&self) -> Option<Dud> {
        self.dud.map(|(dud, _)| dud)
    }

    /// Docked: whether A, if let go now, has been down too briefly to be meant for the arm.
    pub fn is_tapped(&self) -> bool {
        self.button.is_tapped()
    }

    /// What this frame should sound like.
    pub const fn cue(&self) -> Option<ArmCue> {
        self.cue
    }

    fn wind_back(&self) -> Degrees {
        if self.docked { self.button.wind_back() } else { self.crank.wind_back() }
    }

    /// The time since the last frame. A frame that cannot be believed cancels the swing.
    fn time_frame(&mut self, input: &Input, now: Millis) -> Option<Millis> {
        let swinging = self.stage() == ArmStage::Swinging;
        let longest = if swinging { LONGEST_SWING_FRAME } else { LONGEST_FRAME };
        let believable =
            input.docked == self.docked && (self.docked || input.crank_change.abs() < LARGEST_TURN);
        let elapsed = (self.last_frame.map(|last| now.wrapping_sub(last)))
            .filter(|&elapsed| believable && elapsed <= longest);
        if elapsed.is_none() {
            self.cancel();
        }
        (self.docked, self.last_frame) = (input.docked, Some(now));
        elapsed
    }

    fn turn(
        &mut self,
        turn: CrankTurn,
        input: &Input,
        band: Band,
        habit: &mut Habit,
    ) -> Option<Attempted> {
        if let Some(mut stillness) = self.carried {
            stillness.follow(turn.degrees, turn.elapsed);
            self.carried = Some(stillness).filter(|stillness| !stillness.has_stopped());
            self.crank.idle(turn);
            return (self.crank.angle().abs() > FULL_WIND / 2.0).then_some(Err(Dud::StillTurning));
        }
        let was_winding_again = self.wrong_way.is_winding_again(habit.doubt);
        let in_band = band.contains(self.power());
        match self.wrong_way.update(turn, self.power(), in_band, &mut habit.doubt) {
            Some(Dud::Reversed) => {
                habit.reversed = !habit.reversed;
                (self.crank, self.wrong_way) = (CrankArm::RESTING, WrongWay::NEW);
                return Some(Err(Dud::Reversed));
            }
            // An arm that has come to rest in the band was most likely wound there on purpose.
            Some(dud) if !in_band => self.tell(dud),
            _ => {}
        }
        let ending = self.crank.update(turn, held_cut(input), band, self.is_forgiving)?;
        let winding_again =
            self.wrong_way.is_winding_again(habit.doubt) || was_winding_again && turn.degrees > 0.0;
        Some(if winding_again { Err(Dud::WrongWay) } else { ending })
    }

    fn sway_at(&self, age: FineMillis, habit: &Habit) -> Sway {
        Sway { age, beat: if self.docked { DOCKED_BEAT as f32 } else { habit.beat() } }
    }

    fn deviation(
        &self,
        attempt: &Attempt,
        habit: &Habit,
        wind_back: Degrees,
        sway: Option<Sway>,
    ) -> Deviation {
        let side = sway.map_or(0.0, Sway::side);
        let mut wind_back = wind_back.min(FULL_WIND);
        if attempt.difficulty.is_childs() {
            let middle = attempt.band().middle() * FULL_WIND;
            wind_back = middle + (wind_back - middle) / CHILDS_BANDS;
        }
        let full = Deviation::of(&attempt.aim, attempt.kind, wind_back, side);
        let level = attempt.difficulty.strictness(attempt.kind, attempt.aim.distance());
        let newness = habit.strictness(self.docked);
        Deviation {
            wide: full.wide * level * newness,
            long: full.long * level * newness.max(LEAST_LENGTH_STRICTNESS),
            late: sway.is_some_and(Sway::is_late),
            ..full
        }
    }

    fn tell(&mut self, dud: Dud) {
        if self.dud() != Some(dud) || dud != Dud::StillTurning {
            self.cue = Some(ArmCue::Dud(dud));
        }
        self.dud = Some((dud, 0));
    }

    fn age_dud(&mut self, elapsed: Millis, band: Band) {
        let ready = self.stage() == ArmStage::Winding && band.contains(self.power());
        let aged = self.dud.map(|(dud, age)| (dud, age + elapsed));
        self.dud = aged.filter(|&(_, age)| age < DUD_TIME && !ready);
    }

    fn cue_since(&self, (sway, wind_back): (Option<Sway>, Degrees), band: Band) -> Option<ArmCue> {
        if let Some((then, now)) = sway.zip(self.sway) {
            // Half a frame ahead, so that a tick falls in the frame nearest its moment.
            let lead = (now.age - then.age) / 2.0;
            let count = |sway: Sway| Sway { age: sway.age + lead, ..sway }.half_passes();
            if count(now) != count(then) {
                let centred = count(now) % 2 == 0;
                return Some(if centred { ArmCue::SwayCentred } else { ArmCue::SwayTurned });
            }
        }
        let tooth = |wind_back: Degrees| (wind_back / RATCHET_TOOTH) as i32;
        if band.contains(self.power()) && !band.contains(wind_back / FULL_WIND) {
            Some(ArmCue::EnteredBand)
        } else {
            (tooth(self.wind_back()) > tooth(wind_back)).then_some(ArmCue::Ratchet)
        }
    }
}
