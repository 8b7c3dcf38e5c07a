//! Paints the parts of a scene that stay the same from frame to frame once, and then copies them.

use std::cell::RefCell;

use wasm_bindgen::JsCast;
use web_sys::{ImageBitmap, OffscreenCanvas};

use super::{Context, Thrown, paint_backdrop, paint_labels, prepare};
use crate::draw::{Label, Layer, Point, Scene, Surface};

/// Fewer labels than this are quicker to paint than a whole surface is to copy.
const FEWEST_TO_KEEP: usize = 100;

/// What the last frame painted.
struct Kept<Item> {
    items: Vec<Item>,
    surface: Surface,
    /// The image is made on the second use, since a zoom or a fade shows each picture only once.
    image: Option<ImageBitmap>,
}

thread_local! {
    static BACKDROP: RefCell<Option<Kept<Layer>>> = const { RefCell::new(None) };
    static LABELS: RefCell<Option<Kept<Label>>> = const { RefCell::new(None) };
}

pub(super) fn forget() {
    BACKDROP.take();
    LABELS.take();
}

/// Paints the background and the `still` layers on it.
pub(super) fn backdrop(scene: &Scene, still: &[Layer], context: &Context) -> Thrown<()> {
    let paint = |context: &Context| paint_backdrop(scene, still, context);
    if still.is_empty() {
        return paint(context);
    }
    BACKDROP.with_borrow_mut(|kept| copy_or_paint(kept, still, scene.surface, context, paint))
}

/// Paints the labels. Those in the plain colour are taken to be still, as a fading one has another.
pub(super) fn labels(scene: &Scene, context: &Context) -> Thrown<()> {
    let is_plain = |label: &&Label| label.colour == scene.palette.text;
    if scene.moving_level == 0 || scene.labels.iter().filter(is_plain).count() < FEWEST_TO_KEEP {
        return paint_labels(context, &scene.labels);
    }
    let still = Vec::from_iter(scene.labels.iter().filter(is_plain).cloned());
    let paint = |context: &Context| paint_labels(context, &still);
    LABELS.with_borrow_mut(|kept| copy_or_paint(kept, &still, scene.surface, context, paint))?;
    let others = Vec::from_iter(scene.labels.iter().filter(|label| !is_plain(label)).cloned());
    paint_labels(context, &others)
}

fn copy_or_paint<Item: Clone + PartialEq>(
    kept: &mut Option<Kept<Item>>,
    items: &[Item],
    surface: Surface,
    context: &Context,
    paint: impl Fn(&Context) -> Thrown<()>,
) -> Thrown<()> {
    let Some(same) = kept.as_mut().filter(|old| old.surface == surface && old.items == items)
    else {
        let old = kept.replace(Kept { items: items.to_vec(), surface, image: None });
        old.and_then(|old| old.image).inspect(ImageBitmap::close);
        return paint(context);
    };
    let Surface { width, height, pixel, .. } = surface;
    let [columns, rows] = [width, height].map(|length| (length / pixel).ceil());
    if same.image.is_none() {
        let canvas = OffscreenCanvas::new(columns as u32, rows as u32)?;
        if let Some(offscreen) = canvas.get_context("2d")? {
            prepare(offscreen.unchecked_ref(), pixel, Point(0.0, 0.0))?;
            paint(offscreen.unchecked_ref())?;
            same.image = Some(canvas.transfer_to_image_bitmap()?);
        }
    }
    let Some(image) = &same.image else { return paint(context) };
    context.set_image_smoothing_enabled(false);
    context.draw_image_with_image_bitmap_and_dw_and_dh(
        image,
        0.0,
        0.0,
        columns * pixel,
        rows * pixel,
    )
}
