//! Practice: the list of drills, a run of one, and its result.

mod list;
mod result;

use super::menu::{Choice, Menu};
use super::throwing::{Beat, Solo};
use super::{Command, Context, Route, Screen, Shown};
use crate::base::math;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::{Offset, Spot};
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::profile::Profile;
use crate::career::session::Session;
use crate::challenge::{Challenge, Day, Goal, Next, RoundEnd, Run};
use crate::gfx::Canvas;
use crate::screens::Observation;
use crate::stage::FrameKind;
use crate::throw::{Difficulty, Stance};
use crate::world::pieces::Piece;
use crate::world::pitch;

/// Frames at 30 fps.
const BONUS_TIME: u8 = 45;
/// A tip stands close to the farthest kubbs, so it does not stay.
const TIP_TIME: u8 = 90;
/// A press this soon on the result was meant to skip the last throw.
const DEAF_FRAMES: u8 = 12;
/// A round opens with the aim this near its first kubb, so that only the fine aim is left.
const OPENING_AIM: Offset = Offset::new(-0.15, 0.0);

#[derive(Clone, Copy)]
enum PracticePage {
    List,
    Pitch,
    Result { earlier_best: Option<u8>, deaf_frames: u8 },
}

pub struct Practice {
    page: PracticePage,
    menu: Menu,
    /// On the list, the run whose set-up is shown.
    run: Run,
    solo: Solo,
    /// Shown as the player begins to aim the next throw.
    tip: Option<Sentence>,
    frames_aiming: u8,
}

impl Practice {
    /// Arranges the drill that the bar is on.
    fn set_up(&mut self, cx: &mut Context) {
        let day = Day::of(cx.platform.date());
        self.run = Run::start(&Challenge::ALL[self.menu.selected], day, cx.solo);
    }

    fn open_list(&mut self, cx: &mut Context) {
        self.page = PracticePage::List;
        self.set_up(cx);
        cx.redraw();
    }

    #[inline(never)]
    fn start(&mut self, cx: &mut Context) {
        cx.platform.stop(Sound::TitleTune);
        self.set_up(cx);
        let (drill, setup) = (self.run.challenge(), cx.profile.setup);
        // Medals mean the same for everyone, so the options reach the open pitch alone.
        self.solo = match drill.surface(self.run.day()) {
            Some(surface) => Solo::new(surface, Difficulty::Normal),
            None => Solo::new(setup.surface, setup.difficulty),
        };
        (self.page, self.frames_aiming) = (PracticePage::Pitch, 0);
        self.open_round(cx);
        self.tip = Some(text!("{}", drill.brief[0]));
    }

    fn open_round(&mut self, cx: &mut Context) {
        let spots = cx.solo.targets().iter().filter_map(|piece| cx.solo.layout()[piece]);
        let nearest = spots.map(|pose| pose.spot()).min_by(|a, b| a.y.total_cmp(&b.y));
        let stance = &mut self.solo.stances.batons;
        stance.aim = match nearest {
            Some(king) if cx.solo.targets().contains(Piece::KING) => king,
            Some(Spot { x, y, .. }) => Spot::new(x, y) + OPENING_AIM * x.signum(),
            None => Stance::FOR_BATONS.aim,
        };
        self.solo.head_start = -self.run.step_back();
        self.solo.begin(cx);
        self.show_rail(cx);
    }

    fn show_rail(&self, cx: &mut Context) {
        let score = self.run.score();
        let count: Words = match (self.run.round(), self.run.felled_and_thrown()) {
            ((_, None), (felled, thrown)) => text!("{felled} DOWN IN {thrown}"),
            ((_, Some(1)), _) => text!("SCORE {score}"),
            ((round, Some(rounds)), _) => text!("{round}/{rounds} · SCORE {score}"),
        };
        Solo::show_rail(cx, self.run.challenge().name, Some(count));
    }

    #[inline(never)]
    fn play(&mut self, cx: &mut Context) {
        let (drill, before) = (self.run.challenge(), self.run.score());
        match (self.solo.update(cx, Some(&mut self.run)), self.run.round_end()) {
            (None, _) => {}
            (Some(Beat::Judged(_)), _) => {
                let score = self.run.score();
                let medal = drill.medal(score).filter(|&medal| Some(medal) > drill.medal(before));
                self.tip = medal.map(|medal| match result::next_medal(drill, score) {
                    Some(next) => text!("{}! {next}", medal.name()),
                    None => text!("{}!", medal.name()),
                });
                if drill.goal == Goal::ThrowIn && cx.solo.kubbs().thrown == 1 {
                    let buttons = if cx.input.docked { "left or right" } else { "A or B" };
                    self.tip = Some(text!("Hold {buttons} in the swing to cut."));
                }
                self.show_rail(cx);
            }
            (Some(Beat::Told), Some(RoundEnd::Cleared { bonus })) if bonus > 0 => {
                let sentence: Sentence = text!("+{bonus} for batons to spare.");
                self.solo.announce(cx, "CLEARED", &sentence, BONUS_TIME);
            }
            (Some(_), None) => {
                self.solo.proceed(cx);
                self.show_rail(cx);
            }
            (Some(_), Some(_)) => self.end_round(cx),
        }
    }

    fn show_tip(&mut self, cx: &mut Context) {
        let aiming = self.is_on_stage() && self.solo.aiming().is_some();
        self.frames_aiming = if aiming { self.frames_aiming.saturating_add(1) } else { 0 };
        match &self.tip {
            Some(tip) if (1..TIP_TIME).contains(&self.frames_aiming) => {
                cx.stage.values.say(&[], tip)
            }
            _ => cx.stage.values.tip = None,
        }
    }

    fn round_tip(&self, cx: &Context) -> Option<Sentence> {
        let decimetres = math::round((pitch::CENTRE_LINE + self.run.step_back()) * 10.0);
        let challenge = self.run.challenge();
        match challenge.rounds() {
            None => (cx.solo.kubbs().total > 0).then(|| text!("{}", challenge.brief[1])),
            Some(_) if challenge.steps_back() => {
                Some(text!("From {}.{} metres.", decimetres / 10, decimetres % 10))
            }
            Some(_) => Some(text!("Round {}.", self.run.round().0)),
        }
    }

    fn end_round(&mut self, cx: &mut Context) {
        let (drill, day, score) = (self.run.challenge(), self.run.day(), self.run.score());
        if self.run.next_round(cx.solo) == Next::Round {
            self.tip = self.tip.take().or_else(|| self.round_tip(cx));
            return self.open_round(cx);
        }
        let earlier_best = cx.profile.bests.of(drill, day);
        cx.profile.bests.note(drill, day, score);
        cx.sound(if drill.medal(score).is_some() { Sound::Medal } else { Sound::StandBack });
        self.page = PracticePage::Result { earlier_best, deaf_frames: DEAF_FRAMES };
        cx.redraw();
        cx.frame_kind(FrameKind::Change);
    }

    fn choose(&mut self, cx: &mut Context) -> Option<Route> {
        let choice = self.menu.update(cx, Challenge::ALL.len());
        if &Challenge::ALL[self.menu.selected] != self.run.challenge() {
            self.set_up(cx);
        }
        match choice? {
            Choice::Confirm => {
                cx.sound(Sound::MenuConfirm);
                self.start(cx);
            }
            Choice::Back => {
                cx.sound(Sound::MenuBack);
                return Some(Route::Title);
            }
            Choice::Adjust(_) => {}
        }
        None
    }
}

impl Screen for Practice {
    fn enter(cx: &mut Context, _: Route) -> Self {
        let setup = cx.profile.setup;
        Self {
            page: PracticePage::List,
            menu: Menu::at(0),
            run: Run::start(&Challenge::ALL[0], Day::of(cx.platform.date()), cx.solo),
            solo: Solo::new(setup.surface, setup.difficulty),
            tip: None,
            frames_aiming: 0,
        }
    }

    fn update(&mut self, cx: &mut Context) -> Option<Route> {
        match &mut self.page {
            PracticePage::List => return self.choose(cx),
            PracticePage::Pitch => self.play(cx),
            PracticePage::Result { deaf_frames: frames @ 1.., .. } => *frames -= 1,
            PracticePage::Result { .. } if cx.input.pushed.has(Button::A) => {
                cx.sound(Sound::MenuConfirm);
                self.start(cx);
            }
            PracticePage::Result { .. } if cx.input.pushed.has(Button::B) => {
                cx.sound(Sound::MenuBack);
                self.open_list(cx);
            }
            PracticePage::Result { .. } => {}
        }
        self.show_tip(cx);
        None
    }

    fn is_on_stage(&self) -> bool {
        matches!(self.page, PracticePage::Pitch)
    }

    fn is_solo(&self) -> bool {
        self.is_on_stage()
    }

    fn draw(&self, canvas: &mut Canvas, shown: &Shown) {
        match self.page {
            PracticePage::Result { earlier_best, .. } => {
                result::draw(canvas, shown, &self.run, earlier_best)
            }
            _ => list::draw(canvas, shown, &self.menu, self.run.day()),
        }
    }

    fn interrupt(&mut self) {
        self.solo.interrupt();
    }

    fn commands(&self) -> &'static [Command] {
        match self.page {
            PracticePage::List => &[],
            PracticePage::Pitch if !self.run.challenge().has_medals() && self.solo.can_replay() => {
                &[Command::Replay, Command::Leave]
            }
            PracticePage::Pitch if !self.run.challenge().has_medals() => &[Command::Leave],
            _ => &[Command::Retry, Command::Leave],
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> Option<Route> {
        match command {
            Command::Replay => self.solo.replay(cx),
            Command::Retry => self.start(cx),
            _ => self.open_list(cx),
        }
        None
    }

    fn observe<'a>(&self, profile: &Profile, _: &'a Session) -> Observation<'a> {
        let drill = self.run.challenge();
        let (seen, score) = match self.page {
            PracticePage::List => {
                (Observation::at(list::HEADING), profile.bests.of(drill, self.run.day()))
            }
            PracticePage::Pitch => (self.solo.observe(), Some(self.run.score())),
            PracticePage::Result { .. } => {
                (Observation::at("drill result"), Some(self.run.score()))
            }
        };
        let score = score.map_or(Words::new(), |score| text!("{score}"));
        Observation { row: Some((text!("{}", drill.name), score)), ..seen }
    }
}
