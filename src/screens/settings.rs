//! How the device is held and heard.

use super::Route;
use super::form::{Field, Fields, Form};
use super::labels::{on_off, sensitivity_words};
use super::menu::cycle;
use crate::throw::Sensitivity;

pub type SettingsPage = Form<SettingFields>;

pub enum SettingFields {}

impl Fields for SettingFields {
    const HEADING: &str = "SETTINGS";
    const PARENTS: &[Route] = &[Route::Clubhouse];
    const DOOR: Option<(&str, Route, &str)> =
        Some(("DEVICE CHECK", Route::DeviceCheck, "Times this Playdate, and your flick."));
    const FIELDS: &[Field] = &[
        Field {
            label: "CRANK",
            read: |profile| match profile.people.owner().habit.reversed {
                false => ("NORMAL", "Wind toward you, and flick away."),
                true => ("REVERSED", "Wind away, and flick toward you."),
            },
            turn: |profile, _| profile.people.owner_mut().habit.reversed ^= true,
        },
        Field {
            label: "SENSITIVITY",
            read: |profile| sensitivity_words(profile.people.owner().habit.sensitivity),
            turn: |profile, by| {
                cycle(&mut profile.people.owner_mut().habit.sensitivity, &Sensitivity::ALL, by)
            },
        },
        Field {
            label: "BAND AND ARC",
            read: |profile| {
                (on_off(profile.settings.band), "Show the length and the flight as you aim.")
            },
            turn: |profile, _| profile.settings.band ^= true,
        },
        Field {
            label: "SOUND",
            read: |profile| (on_off(profile.settings.sound), "Knocks, birds and onlookers."),
            turn: |profile, _| profile.settings.sound ^= true,
        },
        Field {
            label: "MUSIC",
            read: |profile| (on_off(profile.settings.music), "Fiddle tunes on menus and cards."),
            turn: |profile, _| profile.settings.music ^= true,
        },
    ];
}
