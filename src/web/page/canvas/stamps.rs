//! Paints a repeated shape once, and then copies its pixels.

use std::cell::RefCell;

use wasm_bindgen::JsCast;
use web_sys::{ImageBitmap, OffscreenCanvas};

use super::{Context, Thrown, paint_shape, prepare, set_ink};
use crate::draw::{Layer, Point, Rect, Shape, Stamp};

/// A layer with fewer shapes than this is painted directly.
const FEWEST_TO_STAMP: usize = 12;
/// The cache has room for every stack height or tile style, on the stage and in an export at once.
const STAMPS_KEPT: usize = 64;

/// A stamp as it is painted at one size of device pixel.
struct CachedStamp {
    stamp: Stamp,
    pixel: f64,
    /// The image is made on the second use, since a zoom shows each size only once.
    image: Option<ImageBitmap>,
}

thread_local! {
    /// The cached stamps, with the oldest first.
    static STAMPS: RefCell<Vec<CachedStamp>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn forget() {
    STAMPS.take();
}

/// Returns a position and a stamp that can replace `shape`, if it is one of many round shapes such
/// as a grid's tiles.
pub(super) fn stamp_for(layer: &Layer, shape: &Shape, pixel: f64) -> Option<(Point, Stamp)> {
    let ink = layer.ink;
    if layer.shapes.len() < FEWEST_TO_STAMP || ink.opacity < 1.0 || ink.stroke.is_some() {
        return None;
    }
    // Sizes that no eye can tell apart share a stamp.
    let rounded = |length: f64| (8.0 * length / pixel).round() * pixel / 8.0;
    let (at, bounds, shape) = match *shape {
        Shape::Rect(Rect { x, y, width, height }, radius) if radius > 0.0 => {
            let bounds = Rect::new(0.0, 0.0, rounded(width), rounded(height));
            (Point(x, y), bounds, Shape::Rect(bounds, rounded(radius)))
        }
        Shape::Ellipse(centre, across, up) => {
            let origin = Point(0.0, 0.0);
            let across = rounded(across);
            let up = rounded(up);
            (
                centre,
                Rect::around(origin, 2.0 * across, 2.0 * up),
                Shape::Ellipse(origin, across, up),
            )
        }
        _ => return None,
    };
    Some((at, Stamp { bounds, parts: vec![(ink, shape)] }))
}

pub(super) fn paint(context: &Context, pixel: f64, at: Point, stamp: &Stamp) -> Thrown<()> {
    let Rect { x, y, width, height } = stamp.bounds;
    let [left, top] = [x, y].map(|edge| (edge / pixel).floor());
    let [columns, rows] = [width, height].map(|length| (length / pixel).max(0.0) as u32 + 2);
    let paint_parts = |context: &Context| {
        stamp.parts.iter().try_for_each(|(ink, shape)| {
            set_ink(context, *ink)?;
            paint_shape(context, pixel, *ink, shape)
        })
    };
    let image = STAMPS.with_borrow_mut(|cache| -> Thrown<_> {
        let is_same = |cached: &&mut CachedStamp| cached.pixel == pixel && cached.stamp == *stamp;
        let Some(cached) = cache.iter_mut().rfind(is_same) else {
            if cache.len() == STAMPS_KEPT {
                cache.remove(0).image.inspect(ImageBitmap::close);
            }
            cache.push(CachedStamp { stamp: stamp.clone(), pixel, image: None });
            return Ok(None);
        };
        // Without offscreen canvases, a browser paints the parts every time.
        if cached.image.is_none()
            && let Ok(image) = OffscreenCanvas::new(columns, rows)
            && let Some(offscreen) = image.get_context("2d")?
        {
            prepare(offscreen.unchecked_ref(), pixel, Point(-left, -top))?;
            paint_parts(offscreen.unchecked_ref())?;
            cached.image = Some(image.transfer_to_image_bitmap()?);
        }
        Ok(cached.image.clone())
    })?;
    let [x, y] = [at.0, at.1].map(|length| (length / pixel).round());
    match image {
        Some(image) => context.draw_image_with_image_bitmap_and_dw_and_dh(
            &image,
            (x + left) * pixel,
            (y + top) * pixel,
            f64::from(columns) * pixel,
            f64::from(rows) * pixel,
        ),
        None => {
            context.save();
            context.translate(x * pixel, y * pixel)?;
            paint_parts(context)?;
            context.restore();
            Ok(())
        }
    }
}
