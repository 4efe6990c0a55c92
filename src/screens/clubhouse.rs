//! The page of learning, keeping and setting.

use super::menu::{self, Choice, Menu, Row};
use super::{AppScreen, Observation, Request, Route, window};
use crate::audio::Soundscape;
use crate::base::sound::Sound;
use crate::base::space::{Spot, Vector};
use crate::career::profile::Profile;
use crate::gfx::{Canvas, Font, Pixel};
use crate::hud::Key;
use crate::layout::collection::NOTICE_IN_WINDOW;
use crate::play::Tick;
use crate::view::Scene;
use crate::world::pieces::{Kind, Piece, Pose};
use crate::world::pitch::Surface;

const HEADING: &str = "CLUBHOUSE";

/// A label, where it leads, and a sentence about that.
const DOORS: &[(&str, Route, &str)] = &[
    ("LESSON", Route::Lesson, "Learn to throw, in six short parts."),
    ("PRACTICE", Route::Practice, "An open pitch, and drills for medals."),
    ("RULES", Route::Rules, "The game and the controls, in pictures."),
    ("COLLECTION", Route::Cabinet, "The prizes that your feats have earned."),
    ("BEST THROWS", Route::BestThrows, "Everyone's finest, to wind back and forth."),
    ("SAVED GAMES", Route::SavedGames, "Take up a game that you left."),
    ("RECORDS", Route::Records, "Your throwing, beside real players'."),
    ("PAST GAMES", Route::PastGames, "The score sheet of every finished game."),
    ("PEOPLE", Route::People, "Your name, and everyone who plays here."),
    ("SETTINGS", Route::Settings, "The crank, the band and the sound."),
];

pub struct Clubhouse(Menu);

fn row(index: usize) -> Row {
    Row::action(DOORS[index].0)
}

/// The wood, put down after a game.
fn lay_out_the_set(scene: &mut Scene, surface: Surface) {
    let at = |x, y: f32| Spot::new(x, 6.5 + y);
    scene.ground = crate::world::ground::Ground::for_friendly(surface);
    scene.camera = window::looking_at(at(0.0, 0.0), Vector::new(0.35, -3.0, 0.5), 0.9);
    scene.layout[Piece::KING] = Some(Pose::standing(Kind::King, at(-0.02, 0.0), 0.0));
    scene.layout[Piece::kubb(0)] = Some(Pose::standing(Kind::Kubb, at(-0.3, 0.15), 0.1));
    scene.layout[Piece::kubb(1)] = Some(Pose::standing(Kind::Kubb, at(0.26, 0.35), 0.0));
    scene.layout[Piece::kubb(2)] = Some(Pose::lying(Kind::Kubb, at(0.3, -0.25), 0.4));
    scene.layout[Piece::baton(0)] = Some(Pose::lying(Kind::Baton, at(-0.15, -0.35), 2.9));
}

impl AppScreen for Clubhouse {
    fn room_for_notice(&self) -> Option<Pixel> {
        Some(NOTICE_IN_WINDOW)
    }

    fn soundscape(&self) -> Option<Soundscape> {
        Some(Soundscape::Clubhouse)
    }
}

impl Clubhouse {
    pub fn enter(_: &mut Tick, from: Route) -> Self {
        Self(Menu::at(DOORS.iter().position(|door| door.1 == from).unwrap_or(0)))
    }

    pub fn update(&mut self, tick: &mut Tick) -> Option<Request> {
        let (sound, route) = match self.0.update(tick, DOORS.len())? {
            Choice::Confirm => (Sound::MenuConfirm, DOORS[self.0.selected].1),
            Choice::Back => (Sound::MenuBack, Route::Title),
            Choice::Adjust(_) => return None,
        };
        tick.sound(sound);
        Some(Request::Go(route))
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        menu::draw_backdrop(canvas, font, HEADING, &[(Key::A, "OPEN"), (Key::B, "BACK")]);
        let mut scene = Scene::EMPTY;
        lay_out_the_set(&mut scene, profile.setup.surface);
        scene.livery = profile.collection.livery();
        self.0.draw_beside(canvas, &scene, DOORS.len(), &row, DOORS[self.0.selected].2);
    }

    pub fn observe<'a>(&self, _: &Profile) -> Observation<'a> {
        Observation::at(HEADING).on(row(self.0.selected))
    }
}
