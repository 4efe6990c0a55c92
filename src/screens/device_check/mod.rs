//! Measures what no model can: real frame times and a real crank. See docs/device-check.md.

mod flicks;
mod throws;

use super::card::Card;
use super::{Command, Context, Route, Screen, Shown};
use crate::art::{HANDOFF, WINNER};
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::text;
use crate::career::profile::Profile;
use crate::career::session::Session;
use crate::gfx::Canvas;
use crate::hud::{Key, Pips, Rail};
use crate::save::Date;
use crate::screens::Observation;
use crate::world::pieces::Kind;
use flicks::{FLICKS, Flicks};
use throws::{THROWS, Timed};

/// There is no heap to box the larger steps on.
#[allow(clippy::large_enum_variant)]
pub enum DeviceCheck {
    Offered,
    Throwing(Timed),
    Flicking(Flicks),
    Done { written: bool },
}

impl DeviceCheck {
    #[inline(never)]
    fn begin(&mut self, cx: &mut Context) {
        let (date, file) = (Date(cx.platform.date()), &mut cx.saves.check_file);
        let (grip, system) = (cx.profile.settings.grip, cx.preferences);
        file.clear();
        file.add(format_args!(
            "Kubb {} device check, {date}\nUpside down: {}. Crank reversed: {}. Sensitivity: {:?}.\n\
             Angles are in hundredths of a degree.\n\n",
            env!("CARGO_PKG_VERSION"),
            system.upside_down,
            grip.reverse,
            grip.sensitivity,
        ));
        cx.platform.stop(Sound::TitleTune);
        *self = Self::Throwing(Timed::begin(cx, 0));
    }

    fn show_rail(&self, cx: &mut Context) {
        let (done, total, count) = match self {
            Self::Throwing(timed) => (timed.number, THROWS.len(), "HANDS OFF"),
            Self::Flicking(flicks) => (flicks.made, FLICKS, "YOUR FLICKS"),
            _ => return,
        };
        let pips = Pips { kind: Kind::Baton, thrown: done as u8, total: total as u8 };
        cx.stage.values.rail = Some(Rail {
            pennant: 0,
            wind: None,
            name: text!("DEVICE CHECK"),
            pips,
            count: text!("{count}"),
        });
    }
}

impl Screen for DeviceCheck {
    fn enter(_: &mut Context, _: Route) -> Self {
        Self::Offered
    }

    fn update(&mut self, cx: &mut Context) -> Option<Route> {
        let pushed = cx.input.pushed;
        match self {
            Self::Offered if pushed.has(Button::A) => self.begin(cx),
            Self::Offered | Self::Done { .. } => {
                let leaves = pushed.has(Button::A) || pushed.has(Button::B);
                return leaves.then(|| cx.sound(Sound::MenuBack)).and(Some(Route::Settings));
            }
            Self::Throwing(timed) => {
                if timed.update(cx) {
                    *self = match timed.number + 1 {
                        next if next < THROWS.len() => Self::Throwing(Timed::begin(cx, next)),
                        _ => Self::Flicking(Flicks::begin(cx)),
                    };
                }
            }
            Self::Flicking(flicks) => {
                if flicks.update(cx) {
                    *self = Self::Done { written: cx.saves.check_file.write(cx.platform).is_ok() };
                    cx.redraw();
                }
            }
        }
        self.show_rail(cx);
        None
    }

    fn is_on_stage(&self) -> bool {
        matches!(self, Self::Throwing(_) | Self::Flicking(_))
    }

    fn draw(&self, canvas: &mut Canvas, shown: &Shown) {
        let ended = |board, name, lines| Card {
            board,
            kicker: "DEVICE CHECK",
            name,
            lines,
            hints: &[(Key::A, "DONE")],
        };
        match self {
            Self::Done { written: true } => ended(
                &WINNER,
                "THANKS",
                &["Please send us the file", "device-check.txt", "from the data folder."],
            ),
            Self::Done { written: false } => {
                ended(&HANDOFF, "NOT SAVED", &["The disk may be full."])
            }
            _ => Card {
                board: &HANDOFF,
                kicker: "DEVICE",
                name: "CHECK",
                lines: &["Watch three throws.", "Then flick five times.", "It takes a minute."],
                hints: &[(Key::A, "START"), (Key::B, "BACK")],
            },
        }
        .draw(canvas, shown.font);
    }

    fn interrupt(&mut self) {
        match self {
            Self::Throwing(timed) => timed.last_frame_at = None,
            Self::Flicking(flicks) => flicks.aiming.arm.cancel(),
            _ => {}
        }
    }

    fn commands(&self) -> &'static [Command] {
        if self.is_on_stage() { &[Command::Leave] } else { &[] }
    }

    fn obey(&mut self, _: Command, _: &mut Context) -> Option<Route> {
        Some(Route::Settings)
    }

    fn observe<'a>(&self, _: &Profile, _: &'a Session) -> Observation<'a> {
        match self {
            Self::Offered => Observation::at("device check"),
            Self::Throwing(_) => Observation::at("check throws"),
            Self::Flicking(flicks) => {
                Observation { aim: Some(flicks.aim()), ..Observation::at("check flicks") }
            }
            Self::Done { .. } => Observation::at("check done"),
        }
    }
}
