//! The shelves in view, with a woodcut for each prize that is earned and a shadow for the rest.

use crate::art::{PRIZE_TAGS, SMALL_PRIZES};
use crate::career::collection::{Collection, PRIZES, Prize};
use crate::gfx::{Canvas, Pixel, Rect, SCREEN, Step, Tone, centre_of};
use crate::layout::collection::{
    MORE_ABOVE, MORE_BELOW, PER_SHELF, PLACE, PLACE_PITCH, PLANK, SHELVES_SHOWN,
};
use crate::world::livery::Trim;

/// The frames of [`PRIZE_TAGS`] after the three plain ones.
const IN_USE: usize = 3;
const NEW: usize = 6;
const SOLID: [u32; 2] = [!0; 2];
/// The shifts that give a woodcut a white edge of two pixels.
const HALO: [(i32, i32); 8] =
    [(-2, -1), (-1, -2), (1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1)];
const HATCHED: [u32; 2] = [!0, 0];

#[inline(never)]
pub fn draw(canvas: &mut Canvas, collection: &Collection, top_shelf: usize, selected: usize) {
    for shelf in 0..SHELVES_SHOWN as i32 {
        canvas.fill(PLANK.translate(Step::new(0, shelf * PLACE_PITCH.y)), Tone::Black);
    }
    let (first, in_view) = (top_shelf * PER_SHELF, SHELVES_SHOWN * PER_SHELF);
    // The one that is picked out goes last, since its ground laps over its neighbours.
    let others = (first..PRIZES.len()).take(in_view).filter(|&place| place != selected);
    for place in others.chain([selected]) {
        let prize = &PRIZES[place];
        let (column, shelf) = ((place % PER_SHELF) as i32, ((place - first) / PER_SHELF) as i32);
        let area = PLACE.translate(Step::new(column * PLACE_PITCH.x, shelf * PLACE_PITCH.y));
        draw_prize(canvas, area, prize, collection.has(prize), place == selected);
        if let Some(tag) = tag(collection, prize) {
            let on_plank = Pixel::new(centre_of(area).x, area.max.y + PLANK.height() / 2);
            canvas.sprite(&PRIZE_TAGS[tag], on_plank);
        }
    }
    let has_more_below = first + in_view < PRIZES.len();
    for (has_more, tip, way) in [(first > 0, MORE_ABOVE, -1), (has_more_below, MORE_BELOW, 1)] {
        for x in [tip.x, SCREEN.width() - 1 - tip.x].into_iter().filter(|_| has_more) {
            canvas.arrowhead(Pixel::new(x, tip.y), Step::new(0, way), 7, Tone::White);
        }
    }
}

fn draw_prize(canvas: &mut Canvas, area: Rect, prize: &Prize, is_earned: bool, is_selected: bool) {
    let woodcut = &SMALL_PRIZES[usize::from(prize.id)];
    let at = Pixel::new(centre_of(area).x, area.max.y - i32::from(woodcut.height) / 2);
    if is_selected {
        canvas.fill(area.inflate(2, 0), Tone::Black);
    }
    match (is_earned, is_selected) {
        (false, false) => canvas.silhouette(woodcut, at, HATCHED, Tone::Black),
        (false, true) => canvas.silhouette(woodcut, at, HATCHED, Tone::White),
        (true, false) => canvas.sprite(woodcut, at),
        (true, true) => {
            for edge in HALO {
                canvas.silhouette(woodcut, at + Step::from(edge), SOLID, Tone::White);
            }
            canvas.sprite(woodcut, at);
        }
    }
}

fn tag(collection: &Collection, prize: &Prize) -> Option<usize> {
    if collection.unseen.contains(prize) {
        return Some(NEW);
    }
    let part = match prize.trim? {
        Trim::Batons(_) => 0,
        Trim::King(_) => 1,
        Trim::Pennant(_) => 2,
    };
    Some(if collection.uses(prize) { IN_USE + part } else { part })
}
