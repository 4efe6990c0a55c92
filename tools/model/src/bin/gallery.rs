//! Redraws the pictures in the docs from the real game, which pins them.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use kubb_model::gallery::{Gallery, film};
use kubb_model::{Recording, project_path};

/// Saves every shot of every script, a page that shows them, and a film of a throw.
#[derive(Parser)]
struct GalleryArguments {
    /// Where to write. It is `docs/gallery` if not given.
    #[arg(long)]
    into: Option<PathBuf>,
    /// The script to film, without `.play`.
    #[arg(long, default_value = "first-throw", value_parser = |name: &str| Recording::named(name))]
    film: &'static Recording,
}

fn main() -> Result<()> {
    let arguments = GalleryArguments::parse();
    let gallery = Gallery::draw()?;
    let folder = arguments.into.clone().unwrap_or_else(|| project_path("docs/gallery"));
    gallery.save(&folder)?;
    // Another folder may hold pictures that are not ours.
    if arguments.into.is_none() {
        gallery.strays(&folder)?.iter().try_for_each(|file| fs::remove_file(folder.join(file)))?;
    }
    film(&arguments.film.script()?, &folder.join("throw.gif"))
}
