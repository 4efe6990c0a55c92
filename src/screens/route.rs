//! The table of screens, and what each is handed.

use super::*;
use crate::base::platform::{Event, Platform};
use crate::gfx::{Canvas, Font};
use crate::play::Tick;

/// Keeps one screen's locals off the stack while another is entered or drawn, or the stage is.
#[inline(never)]
fn in_own_frame(work: impl FnOnce()) {
    work();
}

/// Makes [`Route`] and [`Screens`]. `enter` and `update` are handed what a screen `reads`, then
/// what it `changes`, then the platform if it needs the `disk`. `draw` and `observe` are handed
/// what it `shows`.
macro_rules! screens {
    ($(
        $name:ident($screen:ty)
        $(reads($($read:ident),*))? $(changes($($changed:ident),*))? $(uses($disk:ident))?
        $(shows($($shown:ident),*))?;
    )*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Route {
            $($name,)*
        }

        /// The one screen that is up. There is no heap to box the larger ones on.
        #[allow(clippy::large_enum_variant)]
        pub enum Screens {
            $($name($screen),)*
        }

        impl Screens {
            /// The name of every route, for a test that must reach them all.
            pub const NAMES: &[&str] = &[$(stringify!($name),)*];

            pub const fn route(&self) -> Route {
                match self {
                    $(Self::$name(_) => Route::$name,)*
                }
            }

            #[inline(never)]
            pub fn go(
                &mut self,
                route: Route,
                tick: &mut Tick,
                store: &mut Store,
                platform: &mut dyn Platform,
            ) {
                let from = self.route();
                tick.redraw();
                match route {$(
                    Route::$name => in_own_frame(|| {
                        $(let $disk = platform;)?
                        *self = Self::$name(<$screen>::enter(
                            tick, from, $($(&store.$read,)*)? $($(&mut store.$changed,)*)? $($disk)?
                        ));
                    }),
                )*}
            }

            pub fn update(
                &mut self,
                tick: &mut Tick,
                store: &mut Store,
                platform: &mut dyn Platform,
            ) -> Option<Request> {
                match self {$(
                    Self::$name(screen) => {
                        $(let $disk = platform;)?
                        screen.update(
                            tick, $($(&store.$read,)*)? $($(&mut store.$changed,)*)? $($disk)?
                        )
                    }
                )*}
            }

            pub fn draw(&self, canvas: &mut Canvas, font: &Font, store: &Store) {
                match self {
                    $(Self::$name(screen) => {
                        in_own_frame(|| screen.draw(canvas, font, $($(&store.$shown),*)?))
                    })*
                }
            }

            pub fn observe<'a>(&self, store: &'a Store) -> Observation<'a> {
                match self {
                    $(Self::$name(screen) => screen.observe($($(&store.$shown),*)?),)*
                }
            }
        }

        impl core::ops::Deref for Screens {
            type Target = dyn AppScreen;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$name(screen) => screen,)*
                }
            }
        }
    };
}

screens! {
    BestThrows(best_throws::BestThrowsScreen) changes(profile, arena) shows(profile);
    Cabinet(cabinet::Cabinet) changes(profile) shows(profile);
    Clubhouse(clubhouse::Clubhouse) shows(profile);
    Daily(daily::DailyScreen) changes(profile, lawn, arena) shows(profile, lawn);
    DeviceCheck(device_check::DeviceCheck) reads(profile) changes(saves, solo, arena) uses(disk);
    Endless(endless::EndlessScreen) changes(profile, saves, lawn, arena) shows(profile, lawn);
    Game(game::GameScreen) changes(profile, session, arena) shows(session);
    KnockOut(knock_out::KnockOutScreen) changes(profile, saves, session) shows(profile);
    Lesson(lesson::Lesson) changes(profile, solo, arena) shows(profile, solo);
    Levels(levels::Levels) changes(profile) shows(profile);
    Options(options::OptionsPage) changes(profile) shows(profile);
    Party(party::PartyScreen) changes(profile, saves, lawn, arena) shows(profile, lawn, arena);
    PassAndPlay(pass_and_play::PassAndPlay) changes(profile, saves) shows(profile);
    PastGames(past_games::PastGames) changes(saves) uses(disk) shows(saves);
    People(people::PeopleScreen) changes(profile, saves) shows(profile);
    Practice(practice::Practice) changes(profile, solo, arena) shows(profile, solo);
    Records(records::RecordsScreen) shows(profile);
    Rules(rule_cards::RuleBook);
    SavedGames(saved_games::SavedGames) changes(saves) shows(saves);
    Season(season::SeasonScreen) changes(profile, saves) shows(profile);
    Settings(settings::SettingsPage) changes(profile) shows(profile);
    Title(title::Title) reads(profile, saves) shows(profile);
    Tricks(tricks::TrickShots) changes(profile, puzzle, arena) shows(profile, puzzle, arena);
    Tour(tour::TourScreen) reads(session) changes(profile, saves) shows(profile);
    Versus(versus::Versus) shows(profile);
}

impl Screens {
    pub const FIRST: Self = Self::Title(title::Title::new());

    /// Counts what a throw in the air is bound to earn.
    #[inline(never)]
    pub fn count_throw_in_air(&mut self, store: &mut Store, event: Event) {
        let Store { profile, session, saves, solo, puzzle, arena, .. } = store;
        match self {
            Self::Game(game) if event == Event::Terminate => {
                game.land_deciding_throw(profile, session, arena)
            }
            // A drill is not resumed, and only a pause is sure to be followed by another event.
            Self::Practice(practice) => {
                practice.count_ahead(profile, solo, arena, event != Event::Pause)
            }
            Self::DeviceCheck(check) => check.keep_swing(&mut saves.check_file),
            Self::Tricks(tricks) => tricks.count_ahead(profile, puzzle, arena),
            _ => {}
        }
    }

    /// Adds RESUME to the title's menu, as its first row.
    pub const fn offer_resume(&mut self) {
        if let Self::Title(title) = self {
            title.can_resume = true;
        }
    }
}
