//! The fixed throws, and what their frames cost.

use crate::base::math;
use crate::base::platform::Buttons;
use crate::base::space::{Degrees, Offset, Spot};
use crate::physics::{Cut, Loft};
use crate::screens::Context;
use crate::screens::throwing::{Aiming, Flight};
use crate::throw::{self, Difficulty, FULL_WIND, Lineup, Pace, Stance, Swing, Tempo, Throw};
use crate::view::Scene;
use crate::world::pieces::{KUBBS, Kind, Layout, Piece, PieceSet, Pose};
use crate::world::pitch::{self, Side};

pub struct Fixed {
    name: &'static str,
    piece: Piece,
    /// How many kubbs stand, in rows of three behind `target`.
    kubbs: usize,
    target: Spot,
}

const GROUP: Spot = Spot::new(1.2, 4.5);
const KUBB_SPACING: f32 = 0.11;
/// At 30 frames a second, with a millisecond for the clock's rounding.
const LATE_MS: u32 = 35;

pub const THROWS: [Fixed; 3] = [
    Fixed { name: "8 metres", piece: Piece::baton(0), kubbs: 1, target: Spot::new(1.0, 8.0) },
    Fixed { name: "drill", piece: Piece::kubb(KUBBS - 1), kubbs: 5, target: GROUP },
    Fixed { name: "blast", piece: Piece::baton(0), kubbs: KUBBS, target: GROUP },
];

impl Fixed {
    /// Stands the wood, and cuts to the aim view.
    #[inline(never)]
    pub fn set_up(&self, cx: &mut Context) -> (Aiming, Stance) {
        cx.stage.scene = Scene::EMPTY;
        let layout: &mut Layout = &mut cx.stage.scene.layout;
        layout[Piece::KING] = Some(Pose::standing(Kind::King, pitch::CENTRE, 0.0));
        let targets: PieceSet = Piece::kubbs().take(self.kubbs).collect();
        for kubb in targets.iter() {
            let (across, back) = ([0.0, -1.0, 1.0][kubb.index() % 3], (kubb.index() / 3) as f32);
            let spot = self.target + Offset::new(across, back) * KUBB_SPACING;
            layout[kubb] = Some(Pose::standing(Kind::Kubb, spot, 0.0));
        }
        let stance = Stance { loft: Loft::Low, ..Stance::aimed_at(self.target) };
        let lineup = Lineup { side: Side::A, piece: self.piece, line: 0.0, targets };
        let aiming = Aiming::begin(cx, lineup, &stance);
        aiming.cut(cx);
        (aiming, stance)
    }
}

pub struct Timed {
    pub number: usize,
    flight: Flight,
    /// `None` after a pause, which is no slow frame.
    pub last_frame_at: Option<u32>,
    frames: u32,
    late_frames: u32,
    work_ms: u32,
    worst_work_ms: u32,
    worst_period_ms: u32,
    /// Of a crank that nobody is turning.
    tremor: Degrees,
}

impl Timed {
    #[inline(never)]
    pub fn begin(cx: &mut Context, number: usize) -> Self {
        let fixed = &THROWS[number];
        let (aiming, stance) = fixed.set_up(cx);
        let (aim, kind) = (stance.aim(&aiming.lineup), fixed.piece.kind());
        let wind_back = throw::band(&aim, kind).middle() * FULL_WIND;
        let swing =
            Swing { wind_back, pace: Pace::Tapped { late: 0.0 }, tilt: 0.0, cut: Cut::Right };
        let throw = Throw::new(&aim, kind, &swing, &mut Tempo::new(), Difficulty::Normal);
        Self {
            number,
            flight: Flight::begin(cx, fixed.piece, &throw, fixed.target, Offset::zero()),
            last_frame_at: None,
            frames: 0,
            late_frames: 0,
            work_ms: 0,
            worst_work_ms: 0,
            worst_period_ms: 0,
            tremor: 0.0,
        }
    }

    /// Plays a frame, and says whether the throw is over and written down.
    #[inline(never)]
    pub fn update(&mut self, cx: &mut Context) -> bool {
        if let Some(before) = self.last_frame_at.replace(cx.now) {
            let period = cx.now.wrapping_sub(before);
            self.frames += 1;
            self.late_frames += u32::from(period > LATE_MS);
            self.worst_period_ms = self.worst_period_ms.max(period);
            self.work_ms = self.work_ms.saturating_add(cx.last_work_ms);
            self.worst_work_ms = self.worst_work_ms.max(cx.last_work_ms);
            self.tremor = self.tremor.max(cx.input.crank_change.abs());
        }
        // Every device must play the same frames, so no press skips any.
        cx.input.pushed = Buttons::default();
        let landed = self.flight.update(cx, &|_, outcome| {
            Piece::all().filter(|&piece| outcome.levelled[piece].is_some()).collect()
        });
        cx.stage.values.cut = None;
        if landed.is_some() {
            self.write_down(cx);
        }
        landed.is_some()
    }

    fn write_down(&self, cx: &mut Context) {
        let Self { frames, late_frames, work_ms, worst_work_ms, worst_period_ms, .. } = *self;
        let (Fixed { name, piece, .. }, outcome) = (&THROWS[self.number], cx.simulation.outcome());
        let felled = Piece::all().filter(|&piece| outcome.levelled[piece].is_some()).count();
        let rest = outcome.rest[*piece].map_or(Spot::zero(), |pose| pose.spot()) * 1000.0;
        let [x, y, tremor] = [rest.x, rest.y, self.tremor * 100.0].map(math::round);
        cx.saves.check_file.add(format_args!(
            "Throw \"{name}\": {felled} felled, at rest at {x} {y} mm\n  \
             {frames} frames, {late_frames} late, longest {worst_period_ms} ms\n  \
             work {work_ms} ms in all, {worst_work_ms} ms at most; crank tremor {tremor}\n",
        ));
    }
}
