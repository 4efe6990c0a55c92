//! SVG boards: one unit to the pixel, black and white, no smoothing.

use crate::bitmap::{Bitmap, LONGEST_SIDE, Shade};
use anyhow::{Context, Result, bail, ensure};
use resvg::{tiny_skia, usvg};

pub(super) fn render(text: &str) -> Result<Bitmap> {
    let parsing = usvg::roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = usvg::roxmltree::Document::parse_with_options(text, parsing)
        .context("not a readable SVG")?;
    // The renderer would leave these out without a word.
    for node in document.descendants() {
        if let tag @ ("text" | "image") = node.tag_name().name() {
            let line = document.text_pos_at(node.range().start).row;
            bail!("line {line}: <{tag}> is not drawn: convert it to paths");
        }
    }
    let options =
        usvg::Options { shape_rendering: usvg::ShapeRendering::CrispEdges, ..Default::default() };
    let tree = usvg::Tree::from_xmltree(&document, &options).context("not a readable SVG")?;
    check_group(tree.root())?;

    let size = tree.size().to_int_size();
    let (width, height) = (size.width() as usize, size.height() as usize);
    ensure!(
        width.max(height) <= LONGEST_SIDE,
        "wrong size: {width} x {height} has a side over {LONGEST_SIDE}"
    );
    let mut canvas = tiny_skia::Pixmap::new(size.width(), size.height()).context("empty")?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut canvas.as_mut());
    let pixels = canvas.pixels();
    // A shape may ask for smoothing itself; half coverage decides its edge.
    Ok(Bitmap::from_fn(width, height, |x, y| match pixels[y * width + x] {
        pixel if pixel.alpha() < 128 => Shade::Clear,
        pixel if pixel.red() > pixel.alpha() / 2 => Shade::White,
        _ => Shade::Black,
    }))
}

fn check_group(group: &usvg::Group) -> Result<()> {
    ensure!(
        group.opacity() == usvg::Opacity::ONE && group.filters().is_empty(),
        "stray grey: group {:?} has opacity or a filter",
        group.id()
    );
    for node in group.children() {
        match node {
            usvg::Node::Group(inner) => check_group(inner)?,
            usvg::Node::Path(path) => {
                let fill = path.fill().map(|fill| (fill.paint(), fill.opacity()));
                let stroke = path.stroke().map(|stroke| (stroke.paint(), stroke.opacity()));
                for (paint, opacity) in fill.into_iter().chain(stroke) {
                    let at = path.abs_bounding_box();
                    check_paint(paint, opacity).with_context(|| {
                        format!("the shape at x {:.0}, y {:.0}", at.x(), at.y())
                    })?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn check_paint(paint: &usvg::Paint, opacity: usvg::Opacity) -> Result<()> {
    match paint {
        usvg::Paint::Color(colour) => {
            Shade::of([colour.red, colour.green, colour.blue, opacity.to_u8()]).map(drop)
        }
        usvg::Paint::Pattern(pattern) => check_group(pattern.root()),
        _ => bail!("stray grey: a gradient"),
    }
}
