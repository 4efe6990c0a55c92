//! The screens, and the ways between them.

mod card;
mod clubhouse;
mod context;
mod device_check;
mod figures;
mod form;
mod game;
mod labels;
mod lesson;
mod levels;
mod menu;
mod message;
mod name_picker;
mod observation;
mod options;
mod pass_and_play;
mod past_games;
pub mod pause;
mod practice;
mod records;
mod rule_cards;
mod saved_games;
mod settings;
mod standing;
mod steps;
mod throwing;
mod title;
mod tour;
mod window;

pub use context::{Context, Requests, Shown};
pub use message::Message;
pub use observation::Observation;

use crate::base::platform::MenuItem;
use crate::career::profile::Profile;
use crate::career::session::Session;
use crate::gfx::Canvas;

pub trait Screen {
    fn enter(cx: &mut Context, from: Route) -> Self
    where
        Self: Sized;

    /// Plays a frame, and says where to go if the player is leaving.
    fn update(&mut self, cx: &mut Context) -> Option<Route>;

    /// Whether the stage fills the screen. If not, [`Screen::draw`] does.
    fn is_on_stage(&self) -> bool {
        false
    }

    /// Whether the game on the stage is [`Context::solo`].
    fn is_solo(&self) -> bool {
        false
    }

    /// Draws the whole board. Called on arrival, and after [`Context::redraw`].
    fn draw(&self, canvas: &mut Canvas, shown: &Shown);

    /// The System Menu opened or the device locked, so whatever was held may have been let go.
    fn interrupt(&mut self) {}

    /// At most two, since the readout's switch is always there.
    fn commands(&self) -> &'static [Command] {
        &[]
    }

    fn obey(&mut self, _command: Command, _cx: &mut Context) -> Option<Route> {
        None
    }

    fn observe<'a>(&self, profile: &Profile, session: &'a Session) -> Observation<'a>;
}

/// An action in the System Menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Replay,
    Retry,
    Skip,
    Leave,
}

impl Command {
    pub const fn item(self) -> MenuItem {
        MenuItem::Action {
            title: match self {
                Self::Replay => c"replay throw",
                Self::Retry => c"start again",
                Self::Skip => c"skip this part",
                Self::Leave => c"leave pitch",
            },
        }
    }
}

/// Makes [`Route`] and [`Screens`] from one list.
macro_rules! screens {
    ($($name:ident: $screen:ty,)*) => {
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
            pub fn go(&mut self, route: Route, cx: &mut Context) {
                let from = self.route();
                cx.redraw();
                *self = match route {
                    $(Route::$name => Self::$name(<$screen>::enter(cx, from)),)*
                };
            }
        }

        impl core::ops::Deref for Screens {
            type Target = dyn Screen;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$name(screen) => screen,)*
                }
            }
        }

        impl core::ops::DerefMut for Screens {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Self::$name(screen) => screen,)*
                }
            }
        }
    };
}

screens! {
    Clubhouse: clubhouse::Clubhouse,
    DeviceCheck: device_check::DeviceCheck,
    Game: game::GameScreen,
    Lesson: lesson::Lesson,
    Levels: levels::Levels,
    Name: name_picker::OwnersName,
    Options: options::OptionsPage,
    Practice: practice::Practice,
    PassAndPlay: pass_and_play::PassAndPlay,
    PastGames: past_games::PastGames,
    Records: records::RecordsScreen,
    Rules: rule_cards::RuleBook,
    SavedGames: saved_games::SavedGames,
    Settings: settings::SettingsPage,
    Title: title::Title,
    Tour: tour::TourScreen,
}

impl Screens {
    pub const FIRST: Self = Self::Title(title::Title::new());

    /// Has the title open on RESUME.
    pub const fn offer_resume(&mut self) {
        if let Self::Title(title) = self {
            title.can_resume = true;
        }
    }
}
