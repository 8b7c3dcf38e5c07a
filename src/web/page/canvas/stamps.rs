//! Paints a stamp once, and then copies its pixels.

use std::cell::RefCell;

use web_sys::{ImageBitmap, OffscreenCanvas};

use super::{Context, Thrown, context_of, paint_shape, prepare, set_ink};
use crate::draw::{Point, Rect, Stamp, Surface};

/// The cache has room for every stack height, on the stage and in an export at once.
const STAMPS_KEPT: usize = 64;
/// Its stamps cover the surface at most this often, which is enough for one grid to fade into another.
const SURFACES_KEPT: f64 = 3.5;

/// A stamp as it is painted at one size of device pixel.
struct CachedStamp {
    stamp: Stamp,
    pixel: f64,
    image: Option<ImageBitmap>,
}

thread_local! {
    /// The cached stamps, with the one that was used last at the end.
    static STAMPS: RefCell<Vec<CachedStamp>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn forget() {
    STAMPS.take();
}

pub(super) fn paint(
    context: &Context,
    surface: &Surface,
    at: Point,
    stamp: &Stamp,
    opacity: f64,
) -> Thrown<()> {
    let pixel = surface.pixel;
    let Rect { x, y, width, height } = stamp.bounds;
    let [left, top] = [x, y].map(|edge| (edge / pixel).floor());
    let [columns, rows] = [width, height].map(|length| (length / pixel).max(0.0) as u32 + 2);
    let paint_parts = |context: &Context| {
        stamp.parts.chunk_by(|one, next| one.0 == next.0).try_for_each(|parts| {
            set_ink(context, parts[0].0)?;
            parts.iter().try_for_each(|(ink, shape)| paint_shape(context, surface, *ink, shape))
        })
    };
    let found = STAMPS.with_borrow_mut(|cache| {
        let is_same = |cached: &CachedStamp| cached.pixel == pixel && cached.stamp == *stamp;
        cache.iter().rposition(is_same).map(|index| cache.remove(index))
    });
    // A zoom shows each size only once, so an image is made on the second use, or to be faded.
    let needs_image = found.is_some() || opacity < 1.0;
    let mut cached =
        found.unwrap_or_else(|| CachedStamp { stamp: stamp.clone(), pixel, image: None });
    if needs_image && cached.image.is_none() {
        let canvas = OffscreenCanvas::new(columns, rows)?;
        let offscreen = context_of(&canvas)?;
        prepare(&offscreen, pixel, Point(-left, -top))?;
        paint_parts(&offscreen)?;
        cached.image = Some(canvas.transfer_to_image_bitmap()?);
    }
    let [x, y] = [at.0, at.1].map(|length| (length / pixel).round());
    if let Some(image) = &cached.image {
        context.draw_image_with_image_bitmap_and_dw_and_dh(
            image,
            (x + left) * pixel,
            (y + top) * pixel,
            f64::from(columns) * pixel,
            f64::from(rows) * pixel,
        )?;
    } else {
        context.save();
        context.translate(x * pixel, y * pixel)?;
        paint_parts(context)?;
        context.restore();
    }
    STAMPS.with_borrow_mut(|cache| keep(cache, cached, surface));
    Ok(())
}

fn keep(cache: &mut Vec<CachedStamp>, latest: CachedStamp, surface: &Surface) {
    cache.push(latest);
    let area = |cached: &CachedStamp| cached.stamp.bounds.width * cached.stamp.bounds.height;
    let room = SURFACES_KEPT * surface.width * surface.height;
    while cache.len() > STAMPS_KEPT || cache.iter().map(area).sum::<f64>() > room {
        cache.remove(0).image.inspect(ImageBitmap::close);
    }
}
