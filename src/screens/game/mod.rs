//! A match: the throw cycle, and the cards between its throws. The rules say what comes next.

mod best_thrower;
mod call_picture;
mod childs_cards;
mod contest;
mod hand_off;
mod match_point;
mod rating_plate;
mod resigning;
mod result_card;
mod throwers;
mod toss;
mod turn_card;

use super::goals;
use super::lull::Lull;
use super::menu::Row;
use super::rule_cards::Rule;
use super::{AppScreen, Observation, Request, Route};
use crate::audio::Soundscape;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::time::Millis;
use crate::career::profile::Profile;
use crate::career::session::{Purpose, Session};
use crate::gfx::{Canvas, Font, Pixel};
use crate::hud::Key;
use crate::layout::collection::NOTICE_ON_CARD;
use crate::physics::Conditions;
use crate::play::{Arena, Beat, Contest, Cycle, Happening, MenuAction, Tick};
use crate::rules::{Phase, Team};
use crate::stage::FrameKind;
use crate::world::ground::Ground;
use crate::world::pitch::Side;
use contest::MatchContest;
use hand_off::{HandOff, turn_key};
use resigning::Resigning;
use result_card::{Fortune, Sequel};
use throwers::ThrowersPage;
use toss::TossPicks;

/// A press this soon after a throw was meant to skip it, and not to answer what follows.
const DEAF_AFTER_THROW: Millis = 270;
/// Long enough to read a goal that has been met.
const GOAL_SHOWN_FOR: Millis = 2600;

enum MatchPage {
    Pitch,
    /// The pitch, with a banner over it for this much longer.
    MatchPoint(Millis),
    /// The same, with a goal that has just been met.
    GoalMet(Millis),
    HandOff(HandOff),
    Resigning(Resigning),
    Teaching(Rule),
    TossPicks(TossPicks),
    Winner(Lull),
    Throwers(ThrowersPage),
}

pub struct GameScreen {
    page: MatchPage,
    cycle: Cycle,
    ground: Ground,
    /// The player has asked to leave, which waits until a throw in the air has counted.
    leaving: bool,
    /// The same, for resigning.
    resigning: bool,
    /// The game has a winner.
    is_over: bool,
    /// The last turn in which match point was called.
    called: Option<(Side, u16)>,
}

impl GameScreen {
    /// Takes the session up from wherever it stands.
    pub fn enter(
        tick: &mut Tick,
        _: Route,
        profile: &mut Profile,
        session: &mut Session,
        arena: &mut Arena,
    ) -> Self {
        let mut screen = Self {
            page: MatchPage::HandOff(HandOff::OPENING),
            cycle: Cycle::new(),
            ground: session.ground(),
            leaving: false,
            resigning: false,
            is_over: false,
            called: None,
        };
        session.follow_names(&profile.people);
        let (in_flight, contest) = (session.in_flight, &mut MatchContest { profile, session });
        screen.proceed(tick, arena, contest);
        // A throw that was saved in the air is thrown again, and has the same outcome.
        if let Some(throw) = in_flight {
            screen.page = MatchPage::Pitch;
            screen.cycle.cut_in(tick, arena, contest);
            screen.cycle.throw(tick, arena, contest, &throw);
        }
        screen
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        session: &mut Session,
        arena: &mut Arena,
    ) -> Option<Request> {
        let contest = &mut MatchContest { profile, session };
        self.leaving |= tick.action == Some(MenuAction::Leave);
        if self.leaving && !self.cycle.is_in_flight() {
            return Some(way_out(contest.session));
        }
        self.resigning |= tick.action == Some(MenuAction::Resign);
        if self.resigning && !self.cycle.is_in_flight() {
            self.resigning = false;
            if contest.session.game().winner().is_none() {
                self.page = MatchPage::Resigning(Resigning::ASKED);
                tick.redraw();
                tick.frame_kind(FrameKind::Change);
                return None;
            }
        }
        let (mut pushed, can_replay) = (tick.input.pushed, self.cycle.has_thrown());
        let sequel = match &mut self.page {
            MatchPage::Winner(lull) => {
                result_card::chosen(lull.presses(tick), contest.session, can_replay)
            }
            MatchPage::HandOff(card) => {
                pushed = card.update(tick, contest.session);
                pushed.has(Button::B).then_some(Sequel::Replay)
            }
            _ => None,
        };
        let wants_replay = sequel == Some(Sequel::Replay);
        if (wants_replay || tick.action == Some(MenuAction::Replay)) && can_replay {
            self.page = MatchPage::Pitch;
            self.cycle.replay(arena, contest);
            return None;
        }
        match &mut self.page {
            MatchPage::Pitch => {
                self.play(tick, arena, contest);
                return None;
            }
            MatchPage::MatchPoint(left) | MatchPage::GoalMet(left) => {
                *left = left.saturating_sub(tick.elapsed);
                if *left == 0 || pushed.any() {
                    self.proceed(tick, arena, contest);
                }
                return None;
            }
            MatchPage::TossPicks(picks) => picks.update(tick, contest.session).then_some(())?,
            MatchPage::Resigning(question) => {
                question.update(tick, contest.profile, contest.session).then_some(())?;
                note_result(tick, contest.session);
                self.proceed(tick, arena, contest);
                return None;
            }
            MatchPage::Throwers(page) => {
                page.update(tick).then(|| self.page = MatchPage::Winner(Lull::AWAITED));
                return None;
            }
            MatchPage::Winner(_) if sequel? == Sequel::Throwers => {
                self.page = MatchPage::Throwers(ThrowersPage::of(contest.session));
                tick.sound(Sound::MenuMove);
                tick.redraw();
                return None;
            }
            MatchPage::Winner(_) if sequel? == Sequel::NextGame => {
                tick.sound(Sound::MenuConfirm);
                return Some(Request::NextGame);
            }
            MatchPage::Winner(_) => {
                tick.sound(Sound::MenuConfirm);
                let again = sequel == Some(Sequel::Rematch);
                if let Some(rival) = result_card::beaten_rival(contest.session).filter(|_| again) {
                    contest.profile.tour.set_parting_due(rival, true);
                }
                return Some(if again { Request::Rematch } else { way_out(contest.session) });
            }
            _ if !pushed.has(Button::A) => return None,
            MatchPage::HandOff(card) => card.accept(contest.session),
            MatchPage::Teaching(rule) => rule.mark_taught(contest.profile),
        }
        tick.sound(Sound::MenuConfirm);
        self.proceed(tick, arena, contest);
        None
    }

    /// Judges a throw in the air if it ends the game. Any other is saved, and is thrown again.
    pub fn land_deciding_throw(
        &mut self,
        profile: &mut Profile,
        session: &mut Session,
        arena: &mut Arena,
    ) {
        let Some(throw) = self.cycle.throw_in_air() else { return };
        arena.simulation.finish();
        let mut game = session.game().clone();
        _ = game.judge(arena.simulation.outcome(), throw.legality());
        if game.winner().is_some() {
            self.cycle.land_now(arena, &mut MatchContest { profile, session });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, session: &Session) {
        let can_replay = self.cycle.has_thrown();
        match &self.page {
            MatchPage::Pitch | MatchPage::MatchPoint(_) | MatchPage::GoalMet(_) => {}
            MatchPage::HandOff(card) => turn_card::draw(canvas, font, session, *card, can_replay),
            MatchPage::Resigning(question) => question.draw(canvas, font, session),
            MatchPage::Throwers(page) => page.draw(canvas, font, session),
            MatchPage::Teaching(rule) => rule.draw(canvas, font, &[(Key::A, "PLAY")]),
            MatchPage::TossPicks(picks) => picks.draw(canvas, font, session),
            MatchPage::Winner(_) => result_card::draw(canvas, font, session, can_replay),
        }
    }

    pub fn observe<'a>(&self, session: &'a Session) -> Observation<'a> {
        let seen = match &self.page {
            MatchPage::Pitch => Observation::of(&self.cycle),
            MatchPage::MatchPoint(_) => Observation::at("match point"),
            MatchPage::GoalMet(_) => Observation::at("goal met"),
            MatchPage::HandOff(card) => {
                let called = session.seat(session.needed().unwrap_or(session.thrower()));
                let step = if card.opens_turn { "hand-off" } else { "hand-over" };
                Observation::at(step).on(Row::action(&called.name))
            }
            MatchPage::Resigning(question) => question.observe(session),
            MatchPage::Throwers(_) => Observation::at("throwers"),
            MatchPage::Teaching(_) => Observation::at("rule"),
            MatchPage::TossPicks(_) => Observation::at("toss choice"),
            MatchPage::Winner(_) => {
                Observation::at("winner").on(Row::action(result_card::first_offer(session)))
            }
        };
        let conditions = Conditions { surface: session.setup.surface, wind: session.wind };
        Observation { game: Some(session.game()), conditions, ..seen }
    }

    #[inline(never)]
    fn play(&mut self, tick: &mut Tick, arena: &mut Arena, contest: &mut MatchContest) {
        if self.leaving || self.resigning {
            self.cycle.hurry_flight();
        }
        let beat = self.cycle.update(tick, arena, contest);
        match beat {
            None => {}
            Some(Beat::Swung(_)) => {
                let thrower = contest.session.seat_mut(contest.session.thrower());
                thrower.into_iter().for_each(|seat| seat.was_docked = Some(tick.input.docked));
            }
            Some(Beat::Judged(judged)) => {
                let thrower = contest.session.last_thrower.unwrap_or(contest.session.thrower());
                let other = contest.session.benches[thrower.team.other() as usize].seats().first();
                let thrower = contest.session.seat(thrower);
                judged.keep_if_best(
                    tick,
                    arena,
                    contest.profile,
                    thrower.person(),
                    other.map(|seat| seat.occupant),
                );
                note_result(tick, contest.session);
                self.is_over = contest.session.game().winner().is_some();
                if contest.session.goals_to_tell.contains(&true) {
                    tick.earned();
                }
                contest.session.landing = self.cycle.landing;
            }
            Some(Beat::Told { replayed: false }) if contest.session.game().winner().is_some() => {
                tick.ignore_presses_for(DEAF_AFTER_THROW);
                self.cycle.replay_unasked(arena, contest);
            }
            Some(Beat::Told { .. } | Beat::Ready) => self.proceed(tick, arena, contest),
        }
    }

    /// Puts up a goal that has been met and not yet told, and says whether there was one.
    fn tell_goal(&mut self, tick: &mut Tick, arena: &mut Arena, session: &mut Session) -> bool {
        let place = session.goals_to_tell.iter().position(|&is_new| is_new);
        let Some((rival, place)) = session.purpose.host().zip(place) else { return false };
        session.goals_to_tell[place] = false;
        self.page = MatchPage::GoalMet(GOAL_SHOWN_FOR);
        arena.stage.clear();
        arena.stage.values.goal = Some(goals::call(rival, place));
        tick.sound(Sound::Medal);
        tick.frame_kind(FrameKind::Change);
        tick.ignore_presses_for(DEAF_AFTER_THROW);
        true
    }

    /// Takes up whatever the rules want next.
    #[inline(never)]
    fn proceed(&mut self, tick: &mut Tick, arena: &mut Arena, contest: &mut MatchContest) {
        let (session, was_on_stage) = (&mut *contest.session, self.is_on_stage());
        if was_on_stage && self.tell_goal(tick, arena, session) {
            arena.stage.values.rail = Some(contest.rail(arena.stage.side));
            return;
        }
        if session.series.game_mut().next_turn().is_ok() {
            session.landing = None;
        }
        session.shift_wind();
        self.is_over = session.game().winner().is_some();
        self.cycle.landing = session.landing;
        tick.redraw();
        tick.frame_kind(FrameKind::Change);

        let (throws, key) = (session.game().piece_to_throw().is_some(), turn_key(session));
        let card =
            HandOff::due(tick, session, was_on_stage).filter(|_| session.in_flight.is_none());
        let changes_hands = throws && session.briefed != Some(key);
        let call = match_point::banner(&session.series)
            .filter(|_| self.called != Some(key) && session.in_flight.is_none());
        let pitch = if call.is_some() {
            MatchPage::MatchPoint(match_point::SHOWN_FOR)
        } else {
            MatchPage::Pitch
        };
        self.page = match session.game().phase() {
            _ if let Some(card) = card => MatchPage::HandOff(card),
            _ if throws && session.needed().is_none() => {
                (session.briefed, session.is_resting) = (Some(key), true);
                pitch
            }
            _ if let Some(rule) = Rule::to_teach(session, contest.profile) => {
                MatchPage::Teaching(rule)
            }
            Phase::ChooseAfterToss { .. } => MatchPage::TossPicks(TossPicks::begin(session)),
            Phase::Over { .. } => {
                tick.sound(Fortune::of(session).sting());
                self.page =
                    MatchPage::Winner(if was_on_stage { Lull::AWAITED } else { Lull::OVER });
                return;
            }
            _ => pitch,
        };
        match self.page {
            MatchPage::MatchPoint(_) => {
                self.called = Some(key);
                self.cycle.cut_in(tick, arena, contest);
                self.cycle.hold_up(match_point::SHOWN_FOR);
                arena.stage.clear();
                arena.stage.values.banner = call;
                tick.sound(Sound::MatchPoint);
                tick.ignore_presses_for(DEAF_AFTER_THROW);
            }
            MatchPage::Pitch if was_on_stage && !changes_hands => {
                self.cycle.proceed(tick, arena, contest);
            }
            MatchPage::Pitch => self.cycle.cut_in(tick, arena, contest),
            _ => {}
        }
        if was_on_stage && !(throws && self.is_on_stage()) {
            tick.ignore_presses_for(DEAF_AFTER_THROW);
        }
    }
}

impl AppScreen for GameScreen {
    fn room_for_notice(&self) -> Option<Pixel> {
        matches!(self.page, MatchPage::Winner(_)).then_some(NOTICE_ON_CARD)
    }

    fn is_on_stage(&self) -> bool {
        matches!(self.page, MatchPage::Pitch | MatchPage::MatchPoint(_) | MatchPage::GoalMet(_))
    }

    fn soundscape(&self) -> Option<Soundscape> {
        Some(Soundscape::Card(self.ground))
    }

    fn menu_actions(&self) -> &'static [MenuAction] {
        use MenuAction::{Leave, Replay, Resign};
        let between_throws = match self.page {
            MatchPage::Pitch => self.cycle.aiming().is_some(),
            MatchPage::HandOff(_) | MatchPage::Winner(_) => true,
            _ => false,
        };
        let can_resign = !self.is_over && !matches!(self.page, MatchPage::Resigning(_));
        match (self.cycle.has_thrown() && between_throws, can_resign) {
            (true, true) => &[Replay, Leave, Resign],
            (true, false) => &[Replay, Leave],
            (false, true) => &[Leave, Resign],
            (false, false) => &[Leave],
        }
    }
}

/// Has a game that has just ended saved and logged.
fn note_result(tick: &mut Tick, Session { series, .. }: &Session) {
    if series.game().winner().is_some() {
        let score = Team::BOTH.map(|team| series.wins(team));
        tick.earned();
        tick.note(Happening::GameResult { score, is_final: series.winner().is_some() });
    }
}

/// A finished match against a rival leads back to the tour or the season, and any other to the
/// title.
fn way_out(session: &Session) -> Request {
    Request::Go(match (session.purpose, session.series.winner()) {
        (Purpose::Tour(_) | Purpose::Return(_), Some(_)) => Route::Tour,
        (Purpose::Season(..), Some(_)) => Route::Season,
        (Purpose::KnockOut(_), Some(_)) => Route::KnockOut,
        _ => Route::Title,
    })
}
