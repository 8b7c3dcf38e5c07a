//! A scene as an SVG document.

use std::fmt::{self, Write};

use super::{Anchor, Colour, FONT_FAMILY, Ink, Label, Point, Rect, Scene, Shape};

/// A length to two decimals, without trailing zeros.
struct Short(f64);

impl fmt::Display for Short {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 100.0).round() / 100.0 + 0.0).fmt(out)
    }
}

impl Scene {
    pub(crate) fn to_svg(&self) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg).expect("a String takes any write");
        svg
    }

    fn write_svg(&self, out: &mut String) -> fmt::Result {
        let (width, height) = (Short(self.paper.width), Short(self.paper.height));
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="{FONT_FAMILY}" stroke-linecap="round" stroke-linejoin="round">"#
        )?;
        writeln!(
            out,
            r#"<rect width="{width}" height="{height}" fill="{}"/>"#,
            self.palette.background
        )?;
        for layer in &self.layers {
            open_group(out, layer.ink)?;
            layer.shapes.iter().try_for_each(|shape| write_shape(out, shape))?;
            writeln!(out, "</g>")?;
        }
        self.labels.iter().try_for_each(|label| write_label(out, label))?;
        writeln!(out, "</svg>")
    }
}

fn open_group(out: &mut String, ink: Ink) -> fmt::Result {
    match ink.fill {
        Some(colour) => write!(out, r#"<g fill="{colour}""#)?,
        None => write!(out, r#"<g fill="none""#)?,
    }
    if let Some(colour) = ink.stroke {
        write!(out, r#" stroke="{colour}" stroke-width="{}""#, Short(ink.width))?;
    }
    if let Some([dash, gap]) = ink.dashes().map(|lengths| lengths.map(Short)) {
        write!(out, r#" stroke-dasharray="{dash} {gap}""#)?;
    }
    writeln!(out, ">")
}

fn write_shape(out: &mut String, shape: &Shape) -> fmt::Result {
    let mut through = |element: &str, points: &[Point]| {
        let points: Vec<_> =
            points.iter().map(|point| format!("{},{}", Short(point.0), Short(point.1))).collect();
        writeln!(out, r#"<{element} points="{}"/>"#, points.join(" "))
    };
    match *shape {
        Shape::Polygon(ref points) => through("polygon", points),
        Shape::Line(ref points) => through("polyline", points),
        Shape::Raster(frame, columns, ref colours) => write_raster(out, frame, columns, colours),
        Shape::Rect(Rect { x, y, width, height }, radius) => {
            let [x, y, width, height] = [x, y, width, height].map(Short);
            write!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}""#)?;
            // Smoothing would leave seams between cells that touch.
            if radius > 0.0 {
                writeln!(out, r#" rx="{}"/>"#, Short(radius))
            } else {
                writeln!(out, r#" shape-rendering="crispEdges"/>"#)
            }
        }
        Shape::Ellipse(Point(x, y), across, up) => {
            let [x, y, across, up] = [x, y, across, up].map(Short);
            writeln!(out, r#"<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{up}"/>"#)
        }
    }
}

/// Cells of one colour that follow each other in a row are one rectangle.
fn write_raster(out: &mut String, frame: Rect, columns: usize, colours: &[Colour]) -> fmt::Result {
    let [x, y] = [frame.x, frame.y].map(Short);
    let (across, down) =
        (frame.width / columns as f64, frame.height / (colours.len() / columns) as f64);
    writeln!(
        out,
        r#"<g transform="translate({x} {y}) scale({across} {down})" shape-rendering="crispEdges">"#
    )?;
    for (y, row) in colours.chunks(columns).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            let (width, colour) = (run.len(), run[0]);
            writeln!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="1" fill="{colour}"/>"#)?;
            x += width;
        }
    }
    writeln!(out, "</g>")
}

fn write_label(out: &mut String, label: &Label) -> fmt::Result {
    let Label { at: Point(x, y), size, colour, anchor, weight, .. } = *label;
    let [x, baseline, y, size] = [x, y + label.baseline_drop(), y, size].map(Short);
    write!(
        out,
        r#"<text x="{x}" y="{baseline}" font-size="{size}" font-weight="{weight}" fill="{colour}""#
    )?;
    match anchor {
        Anchor::Start => {}
        Anchor::Middle => write!(out, r#" text-anchor="middle""#)?,
        Anchor::End => write!(out, r#" text-anchor="end""#)?,
        Anchor::Foot => write!(out, r#" transform="rotate(-90 {x} {y})""#)?,
    }
    writeln!(out, ">{}</text>", label.text.replace('&', "&amp;").replace('<', "&lt;"))
}
