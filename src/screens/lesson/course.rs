//! The lesson on the pitch: its chapters in turn, with a sentence of coaching at every moment.

use super::advice;
use super::chapters::{Chapter, Progress};
use crate::base::space::Metres;
use crate::base::time::Millis;
use crate::career::profile::Profile;
use crate::hud::{BigGauge, CrankPrompt, Gauge, Notice};
use crate::play::{Aiming, Arena, Beat, Contest, Cycle, Judged, Tick};
use crate::rules::{Game, Phase};
use crate::screens::solo::{Counting, Solo, SoloTerms};
use crate::throw::{self, ArmStage, Stances};
use crate::world::pieces::Piece;
use crate::world::pitch::{Side, Surface};

const READING_TIME: Millis = 2200;
/// A shorter walk is only a slip of the thumb.
const A_WALK: Metres = 0.3;

pub struct Course {
    pub chapter: Chapter,
    pub cycle: Cycle,
    terms: SoloTerms,
    progress: Progress,
    /// What is still to be said of the last throw, and then of the chapter.
    remark: Option<&'static str>,
    closing: Option<(&'static str, &'static str)>,
    /// The chapter is over once all is said.
    passed: bool,
    resting_for: Millis,
}

impl Course {
    pub fn at(chapter: Chapter) -> Self {
        Self {
            chapter,
            cycle: Cycle::new(),
            terms: SoloTerms::new(Surface::Grass, chapter.difficulty()),
            progress: Progress::default(),
            remark: None,
            closing: None,
            passed: false,
            resting_for: 0,
        }
    }

    /// Sets up the chapter's pieces, and begins the aim.
    #[inline(never)]
    pub fn arrange(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        game: &mut Game,
        arena: &mut Arena,
    ) {
        self.chapter.round().arrange(game);
        let stance = self.chapter.stance();
        self.terms.stances = Stances { batons: stance, kubbs: stance };
        self.terms.venue.head_start = self.chapter.head_start();
        let (cycle, mut solo) = self.split(profile, game);
        cycle.landing = None;
        cycle.cut_in(tick, arena, &mut solo);
        self.coach(tick, profile, game, arena);
    }

    /// Plays a frame, and says whether the chapter has been passed.
    #[inline(never)]
    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        game: &mut Game,
        arena: &mut Arena,
    ) -> bool {
        let (cycle, mut solo) = self.split(profile, game);
        match cycle.update(tick, arena, &mut solo) {
            None | Some(Beat::Swung(_)) => {}
            Some(Beat::Judged(judged)) => {
                arena.stage.values.rail = Some(solo.rail(Side::A));
                self.note(tick, game, &judged);
            }
            Some(Beat::Told { .. } | Beat::Ready) => {
                if !self.speak(tick, arena) {
                    if self.passed {
                        return true;
                    }
                    self.carry_on(tick, profile, game, arena);
                }
            }
        }
        self.coach(tick, profile, game, arena);
        false
    }

    fn split<'a>(
        &'a mut self,
        profile: &'a mut Profile,
        game: &'a mut Game,
    ) -> (&'a mut Cycle, Solo<'a>) {
        let count = Counting::Parts("LESSON", self.chapter as usize + 1, Chapter::ALL.len());
        (
            &mut self.cycle,
            Solo::of_owner(profile, game, &mut self.terms, self.chapter.name(), count),
        )
    }

    fn note(&mut self, tick: &Tick, game: &Game, judged: &Judged) {
        let progress = &mut self.progress;
        progress.batons = progress.batons.saturating_add(judged.lie.is_none().into());
        progress.hit |= Piece::kubbs().any(|kubb| judged.felled.contains(kubb));
        self.remark = advice::after(self.chapter, judged, tick.input.docked);
        self.closing = self.chapter.closing(progress, game);
        self.passed = self.closing.is_some();
    }

    /// Says the next thing that there is to say, if there is one.
    fn speak(&mut self, tick: &mut Tick, arena: &mut Arena) -> bool {
        if let Some(remark) = self.remark.take() {
            arena.stage.values.say(&[], remark);
            self.cycle.pause(tick, READING_TIME);
        } else if let Some((headline, sentence)) = self.closing.take() {
            self.cycle.announce(tick, arena, Notice::saying(headline, sentence), READING_TIME);
        } else {
            return false;
        }
        true
    }

    fn carry_on(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        game: &mut Game,
        arena: &mut Arena,
    ) {
        if matches!(game.phase(), Phase::TurnOver | Phase::Over { .. }) {
            return self.arrange(tick, profile, game, arena);
        }
        let (cycle, mut solo) = self.split(profile, game);
        cycle.proceed(tick, arena, &mut solo);
    }

    /// Says what to do next, and in the first chapter shows it large.
    #[inline(never)]
    fn coach(&mut self, tick: &Tick, profile: &Profile, game: &Game, arena: &mut Arena) {
        self.show_crank(tick, profile, arena);
        let Some(aiming) = self.cycle.aiming().filter(|aiming| !aiming.is_settled()) else {
            return;
        };
        let Aiming { arm, lineup, aim, .. } = aiming;
        let (stage, lineup, aim) = (arm.stage(), *lineup, *aim);
        let (stance, opening) = (&self.terms.stances.batons, self.chapter.stance());
        self.progress.walked |= (stance.across - opening.across).abs() > A_WALK;
        self.progress.lofted |= stance.loft != opening.loft;
        self.progress.looked |= stance.close_look;

        // The lesson speaks of the band, so it shows even if the settings hide it.
        let (band, docked) = (throw::band(&aim, lineup.piece.kind()), tick.input.docked);
        let gauge = Gauge::new(arm.angle(), Some((band.low, band.high)));
        let before_swing = match stage {
            ArmStage::Resting => advice::aiming(self.chapter, &self.progress, game, &lineup, &aim),
            _ => None,
        };
        let (keys, sentence) = (aiming.advice().map(|sentence| (&[][..], sentence)))
            .or(before_swing)
            .unwrap_or(advice::swinging(self.chapter, arm, band, docked));
        let values = &mut arena.stage.values;
        values.say(keys, sentence);
        values.gauge = Some(gauge);
        values.big_gauge = (self.chapter == Chapter::Flick).then_some(BigGauge(gauge));
    }

    /// The first chapter acts the motion out beside the gauge.
    fn show_crank(&mut self, tick: &Tick, profile: &Profile, arena: &mut Arena) {
        let Some(aiming) = self.cycle.aiming().filter(|_| self.chapter == Chapter::Flick) else {
            return;
        };
        let resting = aiming.arm.stage() == ArmStage::Resting;
        self.resting_for = if resting { self.resting_for.wrapping_add(tick.elapsed) } else { 0 };
        // The picture cranks the usual way.
        let shows = resting && !tick.input.docked && !profile.people.owner().habit.reversed;
        arena.stage.values.crank_prompt = shows
            .then(|| CrankPrompt::beside_big_gauge(self.resting_for, tick.preferences.upside_down));
    }
}
