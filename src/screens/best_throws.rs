//! Each person's best throws: a list beside the place where each was thrown, and their replays.

use super::menu::{self, Choice, Menu, Row};
use super::{AppScreen, Observation, Request, Route, card, window};
use crate::art::fonts::READING;
use crate::audio::Soundscape;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::{Magnitude, Offset, Spot, Vector};
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::best_throws::{BestThrow, FROM_DRILLS, FROM_MATCHES, Merit};
use crate::career::people::{Person, PersonId};
use crate::career::profile::Profile;
use crate::career::seat::Occupant;
use crate::gfx::{Align, Canvas, Font, Pen, Rect, Step, Tone, rect};
use crate::hud::{Hint, Key};
use crate::layout::collection::{
    DRILL_THROWS_DROP, NO_THROWS_LINE, THROW_CAPTION, THROW_KUBB, THROW_LENGTH, THROW_ROW,
    THROW_ROW_PITCH,
};
use crate::play::{Arena, Rerun, RerunEnd, Tick};
use crate::save::Date;
use crate::stage::FrameKind;
use crate::view::{Camera, Scene};
use crate::world::ground::Ground;
use crate::world::pieces::{Kind, Piece, Pose};

const HEADING: &str = "BEST THROWS";
/// The window looks at the target from this far along the throw's line, this far right and this high.
const EYE: (f32, f32, f32) = (3.0, 0.5, 0.55);
const WINDOW_WIDTH: f32 = 0.9;

pub struct BestThrowsScreen {
    person: PersonId,
    menu: Menu,
    /// How many throws the person has.
    rows: usize,
    rerun: Option<Rerun>,
}

impl AppScreen for BestThrowsScreen {
    fn is_on_stage(&self) -> bool {
        self.rerun.as_ref().is_some_and(Rerun::is_showing)
    }

    fn soundscape(&self) -> Option<Soundscape> {
        Some(Soundscape::Clubhouse)
    }
}

/// Everyone who has a throw to show.
fn throwers(profile: &Profile) -> impl Iterator<Item = PersonId> + Clone {
    profile.people.iter().map(Person::id).filter(|&id| profile.best_throws.has_any(id))
}

impl BestThrowsScreen {
    pub fn enter(_: &mut Tick, _: Route, profile: &mut Profile, _: &mut Arena) -> Self {
        Self::of(throwers(profile).next().unwrap_or(PersonId::OWNER), profile)
    }

    fn of(person: PersonId, profile: &Profile) -> Self {
        Self { person, menu: Menu::at(0), rows: profile.best_throws.of(person).len(), rerun: None }
    }

    /// Whose livery the stage shows.
    pub const fn person(&self) -> PersonId {
        self.person
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        arena: &mut Arena,
    ) -> Option<Request> {
        if self.rerun.is_some() {
            self.watch(tick, profile, arena);
            return None;
        }
        match self.menu.update(tick, self.rows)? {
            Choice::Back => {
                tick.sound(Sound::MenuBack);
                return Some(Request::Go(Route::Clubhouse));
            }
            Choice::Confirm => {
                let throw = self.selected(profile).filter(|throw| !throw.is_outdated)?;
                tick.sound(Sound::MenuConfirm);
                self.rerun =
                    Some(Rerun::begin(throw, profile.people.at(self.person).name(), arena));
            }
            Choice::Adjust(by) => {
                let (now, count) = (self.person, throwers(profile).count());
                let place = throwers(profile).position(|id| id == now).filter(|_| count > 1)?;
                let next = (place as i32 + i32::from(by)).rem_euclid(count as i32);
                *self = Self::of(throwers(profile).nth(next as usize)?, profile);
                tick.sound(Sound::MenuMove);
            }
        }
        None
    }

    fn watch(&mut self, tick: &mut Tick, profile: &mut Profile, arena: &mut Arena) {
        let Some(rerun) = &mut self.rerun else { return };
        let place = profile.best_throws.of(self.person)[self.menu.selected];
        let throw = profile.best_throws.at_mut(place);
        let is_called_off = !rerun.is_showing() && tick.input.pushed.has(Button::B);
        let end = rerun.update(tick, arena, throw, profile.people.at(self.person).habit.reversed);
        if end == Some(RerunEnd::Outdated) {
            throw.is_outdated = true;
            tick.sound(Sound::StandBack);
        }
        if end.is_some() || is_called_off {
            self.rerun = None;
            tick.redraw();
            tick.frame_kind(FrameKind::Menu);
        }
    }

    fn selected<'a>(&self, profile: &'a Profile) -> Option<&'a BestThrow> {
        let throws = &profile.best_throws;
        throws.of(self.person).get(self.menu.selected).map(|&place| throws.at(place))
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        let selected = self.selected(profile);
        let hints: heapless::Vec<Hint, 3> = [
            selected.filter(|throw| !throw.is_outdated).map(|_| (Key::A, "REPLAY")),
            throwers(profile).nth(1).map(|_| (Key::Pad, "PEOPLE")),
            Some((Key::B, "BACK")),
        ]
        .into_iter()
        .flatten()
        .collect();
        menu::draw_backdrop(canvas, font, HEADING, &hints);
        self.draw_window(canvas, selected, profile);
        let Some(throw) = selected else {
            let pen = Pen::new(&READING, Tone::Black, Align::Centre);
            card::draw_lines(
                canvas,
                &["Fell a kubb, and", "the throw is kept."],
                NO_THROWS_LINE,
                pen,
            );
            return menu::draw_help(canvas, "Most kubbs count first, and then length.");
        };
        self.draw_list(canvas, font, profile);
        menu::draw_help(canvas, &story(throw, profile));
    }

    #[inline(never)]
    fn draw_window(&self, canvas: &mut Canvas, throw: Option<&BestThrow>, profile: &Profile) {
        let mut scene = Scene::EMPTY;
        scene.livery = profile.collection.livery();
        let (mut target, mut heading) = (Spot::new(0.0, 6.5), Offset::new(0.0, 1.0));
        if let Some(throw) = throw {
            throw.lay_out(&mut scene.layout);
            scene.ground = throw.provenance.ground;
            (target, heading) =
                (throw.target, (throw.target - throw.delivery.from).unit_or(heading));
        } else {
            scene.ground = Ground::HomeLawn;
            scene.layout[Piece::kubb(0)] = Some(Pose::standing(Kind::Kubb, target, 0.0));
        }
        let eye = Offset::new(heading.y, -heading.x) * EYE.1 - heading * EYE.0;
        let straight = window::looking_at(target, Vector::new(0.0, -EYE.0, EYE.2), WINDOW_WIDTH);
        scene.camera = Camera { eye: (target + eye).extend(EYE.2), ..straight };
        window::draw(canvas, &scene);
    }

    #[inline(never)]
    fn draw_list(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        let throws = profile.best_throws.of(self.person);
        let throws = throws.iter().map(|&place| profile.best_throws.at(place)).enumerate();
        let parts = [
            (profile.people.at(self.person).name(), false, FROM_MATCHES, 0),
            ("IN DRILLS", true, FROM_DRILLS, DRILL_THROWS_DROP),
        ];
        let shown = if self.person == PersonId::OWNER { parts.len() } else { 1 };
        for &(caption, is_drill, places, top) in &parts[..shown] {
            let area = THROW_CAPTION.translate(Step::new(0, top));
            let words = canvas.label(caption, area, Pen::new(font, Tone::Black, Align::Left));
            let rule = area.max.x - words.max.x - 6;
            canvas.fill(rect(words.max.x + 6, area.min.y + 6, rule, 2), Tone::Black);
            let mut rows =
                throws.clone().filter(|(_, it)| it.provenance.against.is_none() == is_drill);
            for line in 0..places as i32 {
                let area = THROW_ROW.translate(Step::new(0, top + line * THROW_ROW_PITCH));
                match rows.next() {
                    Some((row, it)) => draw_row(canvas, area, it.merit, row == self.menu.selected),
                    None => draw_empty_row(canvas, area),
                }
            }
        }
    }

    pub fn observe<'a>(&self, profile: &Profile) -> Observation<'a> {
        let seen = Observation::at(if self.is_on_stage() { "best throw" } else { HEADING });
        let Some(throw) = self.selected(profile).filter(|_| !self.is_on_stage()) else {
            return seen;
        };
        let label: Words =
            text!("{} {}", profile.people.at(self.person).name(), self.menu.selected + 1);
        let merit: Words = text!("{} AT {}", throw.merit.kubbs, length(throw.merit));
        seen.on(Row::setting(&label, if throw.is_outdated { "OUTDATED" } else { &merit }))
    }
}

fn length(Merit { decimetres, .. }: Merit) -> Words {
    text!("{}.{} m", decimetres / 10, decimetres % 10)
}

/// A kubb for each that fell, and the length.
fn draw_row(canvas: &mut Canvas, area: Rect, merit: Merit, is_selected: bool) {
    let (tone, origin) = (menu::draw_bar(canvas, area, is_selected), area.min.to_vector());
    let (kubbs, room) = (i32::from(merit.kubbs), THROW_LENGTH.min.x - THROW_KUBB.min.x);
    let pitch = (room / kubbs.max(1)).min(THROW_KUBB.width() + 4);
    for number in 0..kubbs {
        let kubb = THROW_KUBB.translate(origin + Step::new(number * pitch, 0));
        canvas.fill(kubb, tone);
        canvas.fill(rect(kubb.min.x + 1, kubb.min.y + 1, 5, 1), tone.contrast());
        canvas.fill(rect(kubb.min.x + 1, kubb.min.y + 3, 3, kubb.height() - 4), tone.contrast());
    }
    let pen = Pen::new(&READING, tone, Align::Right);
    canvas.label(&length(merit), THROW_LENGTH.translate(origin), pen);
}

fn draw_empty_row(canvas: &mut Canvas, area: Rect) {
    for x in (THROW_KUBB.min.x..THROW_LENGTH.max.x).step_by(6) {
        canvas.fill(rect(area.min.x + x, area.center().y, 2, 1), Tone::Black);
    }
}

fn story(throw: &BestThrow, profile: &Profile) -> Sentence {
    if throw.is_outdated {
        return text!("An older version threw this. No replay.");
    }
    let date = Date(throw.provenance.date);
    let against = match throw.provenance.against {
        None => return text!("In a drill, {date}."),
        Some(Occupant::Person(id)) => profile.people.get(id).map_or("a friend", Person::name),
        Some(computer) => computer.character().map_or("", |character| character.short_name),
    };
    text!("Against {against}, {date}.")
}
