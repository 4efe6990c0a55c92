//! The rules, through their public API: eighty tricky cases, the options, sheets, whole games.

mod batons;
mod invariants;
mod king;
mod opening;
mod options;
mod placing;
mod raising;
mod sheet_forms;
mod sheet_positions;
mod sheets;
mod table;
mod throwing_in;
mod whole_games;
