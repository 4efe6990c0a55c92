//! The real game, played by model players.

mod arm;
mod collection;
mod daily;
mod device_check;
mod drama;
mod endless;
mod gallery;
mod lesson;
mod modes;
mod monkey;
mod party;
mod people;
mod picture;
mod practice;
mod puzzle_files;
mod rivals;
mod saves;
mod scripts;
mod settings;
mod sound;
mod star_goals;
mod teams;
mod throwing;
mod tricks;
