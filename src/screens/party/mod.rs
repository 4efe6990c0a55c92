//! The party game. The party itself says what comes next, so it resumes anywhere.

mod cards;
mod guests;
mod pitch;
mod quips;
mod table;

use super::hand_over::Passing;
use super::menu::Row;
use super::roll_call::{Resolve, RollCall, Unfinished};
use super::{AppScreen, Observation, Request, Route, tricks};
use crate::audio::Soundscape;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::text;
use crate::career::party::{GuestNumber, PartyStep};
use crate::career::profile::{Gathering, Profile};
use crate::challenge::puzzle::Try;
use crate::challenge::stunt::StuntKind;
use crate::gfx::{Canvas, Font};
use crate::play::{Arena, MenuAction, Tick};
use crate::save::Saves;
use crate::stage::FrameKind;
use crate::world::ground::Ground;
use pitch::GoPitch;
use table::Reckoning;

const LEAVE: Request = Request::Go(Route::PassAndPlay);

enum PartyPage {
    Guests(RollCall),
    Unfinished(Unfinished),
    Briefing,
    Pass(GuestNumber),
    Pitch,
    Table(Reckoning),
    Winner(GuestNumber),
    Honours,
}

pub struct PartyScreen {
    page: PartyPage,
    passing: Passing,
    pitch: GoPitch,
    /// Leaving waits until a throw in the air has counted.
    is_leaving: bool,
    is_docked: bool,
}

impl PartyScreen {
    /// From the title it has been resumed, and asks nothing.
    pub fn enter(
        tick: &mut Tick,
        from: Route,
        profile: &mut Profile,
        _: &mut Saves,
        lawn: &mut Try,
        arena: &mut Arena,
    ) -> Self {
        let (page, pitch) = (PartyPage::Unfinished(Unfinished::NEW), GoPitch::new());
        let mut screen = Self {
            page,
            passing: Passing::SETTLED,
            pitch,
            is_leaving: false,
            is_docked: tick.input.docked,
        };
        guests::prepare(profile);
        let is_decided = matches!(profile.party.step(), None | Some(PartyStep::Won(_)));
        if from == Route::Title || is_decided {
            screen.proceed(tick, profile, lawn, arena);
        }
        screen
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        saves: &mut Saves,
        lawn: &mut Try,
        arena: &mut Arena,
    ) -> Option<Request> {
        self.is_leaving |= tick.action == Some(MenuAction::Leave);
        if self.is_leaving && !self.pitch.cycle.is_in_flight() {
            return Some(Request::Go(Route::Title));
        }
        let was_docked = core::mem::replace(&mut self.is_docked, tick.input.docked);
        if was_docked != self.is_docked && matches!(self.page, PartyPage::Pass(_)) {
            tick.redraw();
        }
        let pressed = self.passing.press(tick);
        match &mut self.page {
            PartyPage::Guests(roll) => {
                if !guests::update(roll, tick, profile, saves)? {
                    return Some(LEAVE);
                }
                profile.party.start(&profile.people, tick.seed());
            }
            PartyPage::Unfinished(question) => match question.update(tick)? {
                Resolve::CarryOn => {}
                Resolve::StartAfresh => profile.party.end(),
                Resolve::Back => return Some(LEAVE),
            },
            PartyPage::Pitch => {
                if self.is_leaving {
                    self.pitch.cycle.hurry_flight();
                }
                self.pitch.update(tick, profile, lawn, arena).then_some(())?;
                self.passing = Passing::BEGUN;
            }
            PartyPage::Honours if pressed.has(Button::B) => {
                tick.sound(Sound::MenuBack);
                profile.party.end();
                return Some(Request::Go(Route::Title));
            }
            _ => {
                self.turn_card(pressed.has(Button::A), tick, profile, lawn, arena);
                return None;
            }
        }
        self.proceed(tick, profile, lawn, arena);
        None
    }

    #[inline(never)]
    fn turn_card(
        &mut self,
        is_taken: bool,
        tick: &mut Tick,
        profile: &mut Profile,
        lawn: &mut Try,
        arena: &mut Arena,
    ) {
        let party = &mut profile.party;
        let is_told = match &mut self.page {
            PartyPage::Table(reckoning) => reckoning.update(tick, party, is_taken),
            _ => true,
        };
        if !(is_taken && is_told) {
            return;
        }
        tick.sound(Sound::MenuConfirm);
        tick.redraw();
        self.passing = Passing::BEGUN;
        match self.page {
            PartyPage::Pass(number) => {
                self.page = PartyPage::Pitch;
                self.pitch.begin(number, tick, profile, lawn, arena);
                return;
            }
            PartyPage::Winner(_) => return self.page = PartyPage::Honours,
            PartyPage::Honours => party.end(),
            _ => party.move_on(),
        }
        self.proceed(tick, profile, lawn, arena);
    }

    /// Takes up whatever the party wants next.
    #[inline(never)]
    fn proceed(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        lawn: &mut Try,
        arena: &mut Arena,
    ) {
        let party = &profile.party;
        if party.is_under_way() {
            profile.latest = Some(Gathering::Party);
        }
        self.page = match party.step() {
            None => PartyPage::Guests(RollCall::new(guests::HEADINGS)),
            Some(PartyStep::Briefing) => {
                party.stunt().lay_out(lawn);
                tricks::pose(&mut arena.stage.scene, lawn);
                if matches!(party.stunt().kind(), StuntKind::Ransom | StuntKind::Toss) {
                    tick.sound(Sound::MatchPoint);
                }
                PartyPage::Briefing
            }
            Some(PartyStep::Go(number)) => PartyPage::Pass(number),
            Some(PartyStep::Table) => PartyPage::Table(Reckoning::BEGUN),
            Some(PartyStep::Won(number)) => {
                tick.sound(Sound::Win);
                tick.sound(Sound::Cheer);
                PartyPage::Winner(number)
            }
        };
        tick.redraw();
        tick.frame_kind(FrameKind::Change);
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        font: &Font,
        profile: &Profile,
        lawn: &Try,
        arena: &Arena,
    ) {
        let party = &profile.party;
        match &self.page {
            PartyPage::Guests(roll) => guests::draw(roll, canvas, font, profile),
            PartyPage::Unfinished(question) => {
                question.draw(canvas, font, guests::HEADING);
                guests::draw_present(canvas, font, party);
            }
            PartyPage::Briefing => {
                tricks::draw_picture(canvas, &arena.stage.scene);
                cards::draw_briefing(canvas, font, party, lawn);
            }
            PartyPage::Pass(number) => {
                cards::draw_pass(canvas, font, profile, *number, self.is_docked)
            }
            PartyPage::Pitch => {}
            PartyPage::Table(reckoning) => reckoning.draw(canvas, font, party),
            PartyPage::Winner(number) => cards::draw_winner(canvas, font, party, *number),
            PartyPage::Honours => table::draw_honours(canvas, font, party),
        }
    }

    /// In play the row is the guest that the page is about, or the leader, and their points.
    pub fn observe<'a>(&self, profile: &Profile, lawn: &'a Try, _: &Arena) -> Observation<'a> {
        let party = &profile.party;
        let leader = party.standings(party.rounds()).order().next().unwrap_or(0);
        let (seen, number) = match &self.page {
            PartyPage::Guests(roll) => return guests::observe(roll, profile),
            PartyPage::Unfinished(question) => return question.observe("party unfinished"),
            PartyPage::Briefing => (Observation::at("party round"), leader),
            PartyPage::Pass(number) => (Observation::at("party pass"), *number),
            PartyPage::Pitch => (Observation::of_try(&self.pitch.cycle, lawn), self.pitch.guest()),
            PartyPage::Table(_) => (Observation::at("party table"), leader),
            PartyPage::Winner(number) => (Observation::at("party winner"), *number),
            PartyPage::Honours => (Observation::at("party honours"), leader),
        };
        let guest = &party.guests()[number];
        let value = Some(text!("{}", guest.total(party.rounds())));
        seen.on(Row { value, ..Row::action(&guest.member.name) })
    }
}

impl AppScreen for PartyScreen {
    fn is_on_stage(&self) -> bool {
        matches!(self.page, PartyPage::Pitch)
    }

    fn soundscape(&self) -> Option<Soundscape> {
        Some(match self.page {
            PartyPage::Guests(_) | PartyPage::Unfinished(_) => Soundscape::Title,
            _ => Soundscape::Card(Ground::Orchard),
        })
    }

    fn menu_actions(&self) -> &'static [MenuAction] {
        match self.page {
            PartyPage::Guests(_) | PartyPage::Unfinished(_) => &[],
            _ => &[MenuAction::Leave],
        }
    }
}
