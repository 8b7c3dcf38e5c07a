//! Paints a scene on a canvas.

mod stamps;

use std::cell::RefCell;
use std::f64::consts::{FRAC_PI_2, TAU};

use js_sys::Array;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, ImageData, OffscreenCanvas};

use super::Thrown;
use crate::draw::{
    Anchor, Colour, FONT_FAMILY, Ink, Label, Point, Rect, Scene, Segment, Shape, Surface,
};

thread_local! {
    /// The last raster's canvas and cells. A raster that stays the same is painted only once.
    static RASTER: RefCell<Option<(OffscreenCanvas, Vec<Colour>)>> = const { RefCell::new(None) };
}

/// Drops the images kept from earlier frames, which a graphics reset leaves blank.
#[wasm_bindgen(js_name = forgetImages)]
pub fn forget_images() {
    RASTER.take();
    stamps::forget();
}

/// Fills a canvas that has one pixel for each of the surface's device pixels. Without a canvas, it
/// returns the scene as SVG.
pub(super) fn output(scene: &Scene, context: Option<Context>) -> Thrown<Option<String>> {
    let Some(context) = &context else { return Ok(Some(scene.to_svg())) };
    let Scene { surface, palette, layers, labels, .. } = scene;
    prepare(context, surface.pixel, Point(0.0, 0.0))?;
    context.set_fill_style_str(&palette.background.to_string());
    context.fill_rect(0.0, 0.0, surface.width + 1.0, surface.height + 1.0);
    for layer in layers {
        set_ink(context, layer.ink)?;
        for shape in &layer.shapes {
            paint_shape(context, surface, layer.ink, shape)?;
        }
    }
    context.set_global_alpha(1.0);
    paint_labels(context, labels)?;
    Ok(None)
}

/// An offscreen canvas's context has all the methods that are used here, so one type serves both.
fn context_of(canvas: &OffscreenCanvas) -> Thrown<Context> {
    Ok(JsValue::from(canvas.get_context("2d")?).unchecked_into())
}

/// Sets the line style and the transform. `origin` is in device pixels.
fn prepare(context: &Context, pixel: f64, origin: Point) -> Thrown<()> {
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_image_smoothing_enabled(false);
    context.set_transform(1.0 / pixel, 0.0, 0.0, 1.0 / pixel, origin.0, origin.1)
}

fn set_ink(context: &Context, ink: Ink) -> Thrown<()> {
    context.set_global_alpha(ink.opacity);
    if let Some(colour) = ink.fill {
        context.set_fill_style_str(&colour.to_string());
    }
    if let Some(colour) = ink.stroke {
        context.set_stroke_style_str(&colour.to_string());
        context.set_line_width(ink.width);
        context.set_line_dash(
            &ink.dashes().into_iter().flatten().map(JsValue::from).collect::<Array>(),
        )?;
    }
    Ok(())
}

/// Each shape is a path of its own, because browsers rasterize one path of thousands slowly.
fn paint_shape(context: &Context, surface: &Surface, ink: Ink, shape: &Shape) -> Thrown<()> {
    if let (&Shape::Rect(Rect { x, y, width, height }, 0.0), None) = (shape, ink.stroke) {
        context.fill_rect(x, y, width, height);
        return Ok(());
    }
    context.begin_path();
    match *shape {
        Shape::Raster(frame, columns, ref colours) => {
            return paint_raster(context, frame, columns as u32, colours);
        }
        Shape::Rect(Rect { x, y, width, height }, radius) => {
            context.round_rect_with_f64(x, y, width, height, radius)?;
        }
        Shape::Ellipse(Point(x, y), across, up) => {
            context.ellipse(x, y, across.max(0.0), up.max(0.0), 0.0, 0.0, TAU)?;
        }
        Shape::Line(ref points) | Shape::Polygon(ref points) => {
            points.iter().for_each(|point| context.line_to(point.0, point.1));
        }
        Shape::Path(ref segments) => segments.iter().for_each(|segment| match *segment {
            Segment::Move(Point(x, y)) => context.move_to(x, y),
            Segment::Line(Point(x, y)) => context.line_to(x, y),
            Segment::Curve([first, second, Point(x, y)]) => {
                context.bezier_curve_to(first.0, first.1, second.0, second.1, x, y);
            }
        }),
        Shape::Stamp(at, ref stamp) => {
            return stamps::paint(context, surface, at, stamp, ink.opacity);
        }
        Shape::Labels(ref labels) => return paint_labels(context, labels),
    }
    if matches!(shape, Shape::Polygon(_)) {
        context.close_path();
    }
    if ink.fill.is_some() {
        context.fill();
    }
    if ink.stroke.is_some() {
        context.stroke();
    }
    Ok(())
}

fn paint_raster(context: &Context, frame: Rect, columns: u32, colours: &[Colour]) -> Thrown<()> {
    // Pixels can only be scaled on their way from one canvas to another.
    let rows = colours.len() as u32 / columns;
    let kept = RASTER.take().filter(|(old, _)| (old.width(), old.height()) == (columns, rows));
    let (image, mut painted) = match kept {
        Some(kept) => kept,
        None => (OffscreenCanvas::new(columns, rows)?, Vec::new()),
    };
    if painted != colours {
        let rgba = |&cell: &Colour| if cell == Colour::CLEAR { 0 } else { cell.0 << 8 | 0xff };
        let bytes = Vec::from_iter(colours.iter().map(|cell| rgba(cell).to_be_bytes()));
        let pixels = ImageData::new_with_u8_clamped_array(Clamped(bytes.as_flattened()), columns)?;
        context_of(&image)?.put_image_data(&pixels, 0.0, 0.0)?;
        colours.clone_into(&mut painted);
    }
    RASTER.set(Some((image.clone(), painted)));
    let Rect { x, y, width, height } = frame;
    context.draw_image_with_offscreen_canvas_and_dw_and_dh(&image, x, y, width, height)
}

fn paint_labels(context: &Context, labels: &[Label]) -> Thrown<()> {
    // Setting a font is slow, so labels in the same style are painted together.
    let style =
        |label: &Label| (label.size.to_bits(), label.weight, label.colour.0, label.anchor as u8);
    let mut waiting: Vec<&Label> = labels.iter().collect();
    while let Some(&first) = waiting.first() {
        let Label { size, weight, colour, anchor, .. } = *first;
        context.set_font(&format!("{weight} {size:.1}px {FONT_FAMILY}"));
        context.set_fill_style_str(&colour.to_string());
        context.set_text_align(match anchor {
            Anchor::Start | Anchor::Foot => "left",
            Anchor::Middle => "center",
            Anchor::End => "right",
        });
        for label in waiting.extract_if(.., |label| style(label) == style(first)) {
            let Point(x, y) = label.at;
            if anchor == Anchor::Foot {
                context.save();
                context.rotate(-FRAC_PI_2)?;
                context.fill_text(&label.text, -y, x + label.baseline_drop())?;
                context.restore();
            } else {
                context.fill_text(&label.text, x, y + label.baseline_drop())?;
            }
        }
    }
    Ok(())
}
