//! Targets that stand behind other wood or a fixture, and the dotted outline that shows them through it.

use super::{Lens, vantage};
use crate::base::space::Vector;
use crate::gfx::{Canvas, Rect, ScreenVector, Tone, nearest_pixel, rect};
use crate::world::pieces::{Layout, Piece, PieceSet, Pose};

/// A target is hidden once one piece covers this many tenths of it.
const HIDDEN_TENTHS: i32 = 6;
/// Every third pixel of an outline is left out.
const DASH: i32 = 3;

/// Of a standing piece.
fn outline(lens: &Lens, layout: &Layout, piece: Piece) -> Option<Rect> {
    let (pose, Vector { y: half_width, z: half_height, .. }) =
        (layout[piece].as_ref()?, layout.half_size(piece));
    let floor = if layout.yard.is_pitch() { 0.0 } else { pose.centre.z - half_height };
    let (foot, scale) = lens.place(pose.spot().extend(floor))?;
    let top = lens.project(pose.spot().extend(floor + 2.0 * half_height))?;
    let aside = ScreenVector::new(half_width, half_width / 2.0) * scale;
    (pose.long_axis().z.abs() > 0.8)
        .then(|| Rect::new(nearest_pixel(top - aside), nearest_pixel(foot + aside)))
}

#[inline(never)]
pub fn hidden_targets(lens: &Lens, layout: &Layout, targets: PieceSet) -> PieceSet {
    let seen = |(piece, pose): (Piece, &Pose)| {
        Some((piece, outline(lens, layout, piece)?, lens.depth(pose.spot().extend(0.0))))
    };
    let standing: heapless::Vec<_, 12> = layout.placed().filter_map(seen).take(12).collect();
    let hidden = standing.iter().filter(|(piece, area, depth)| {
        let covered = |cover: &Rect| cover.intersection(area).map_or(0, |both| both.area());
        let mut nearer = standing.iter().filter(|(.., other)| other < depth);
        let is_walled_off =
            |pose: Pose| vantage::is_hidden(layout.yard, lens.camera.eye, pose.centre);
        targets.contains(*piece)
            && (nearer.any(|(_, cover, _)| 10 * covered(cover) >= HIDDEN_TENTHS * area.area())
                || layout[*piece].is_some_and(is_walled_off))
    });
    hidden.map(|&(piece, ..)| piece).collect()
}

#[inline(never)]
pub(super) fn draw(canvas: &mut Canvas, lens: &Lens, layout: &Layout, hidden: PieceSet) {
    for area in hidden.iter().filter_map(|piece| outline(lens, layout, piece)) {
        canvas.fill(area, Tone::White);
        canvas.frame(area, 1, Tone::Black);
        for y in (area.min.y + DASH - 1..area.max.y - 1).step_by(DASH as usize) {
            canvas.fill(rect(area.min.x, y, area.width(), 1), Tone::White);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::space::Spot;
    use crate::view::framing;
    use crate::world::pieces::Kind;
    use crate::world::pitch::{CENTRE, Side};

    #[test]
    fn a_kubb_just_behind_the_king_is_hidden_and_one_beside_him_is_not() {
        let (mut layout, [behind, beside]) = (Layout::EMPTY, [0, 1].map(Piece::kubb));
        layout[Piece::KING] = Some(Pose::standing(Kind::King, CENTRE, 0.0));
        layout[behind] = Some(Pose::standing(Kind::Kubb, Spot::new(0.0, 4.2), 0.0));
        layout[beside] = Some(Pose::standing(Kind::Kubb, Spot::new(0.2, 4.2), 0.0));
        let targets = [behind, beside].into_iter().collect();
        let lens = framing::aim(Side::A, Spot::zero(), &layout, targets, CENTRE).lens();
        assert_eq!(hidden_targets(&lens, &layout, targets), [behind].into_iter().collect());
    }
}
