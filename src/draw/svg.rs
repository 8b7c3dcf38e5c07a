//! A scene as an SVG document.

use std::fmt::{self, Write};

use derive_more::Display;

use super::{Anchor, Colour, FONT_FAMILY, Ink, Label, Point, Rect, Scene, Segment, Shape};

/// A length to two decimals, without trailing zeros.
#[derive(Display)]
#[display("{}", (_0 * 100.0).round() / 100.0 + 0.0)]
struct Short(f64);

/// A point as `x,y`.
#[derive(Display)]
#[display("{},{}", Short(_0.0), Short(_0.1))]
struct Pair(Point);

impl Scene {
    pub(crate) fn to_svg(&self) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg).expect("a String takes any write");
        svg
    }

    fn write_svg(&self, out: &mut String) -> fmt::Result {
        let width = Short(self.surface.width);
        let height = Short(self.surface.height);
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="{FONT_FAMILY}" stroke-linecap="round" stroke-linejoin="round">"#
        )?;
        writeln!(
            out,
            r#"<rect width="{width}" height="{height}" fill="{}"/>"#,
            self.palette.background
        )?;
        self.layers
            .iter()
            .try_for_each(|layer| write_group(out, layer.ink, layer.shapes.iter()))?;
        self.labels.iter().try_for_each(|label| write_label(out, label))?;
        writeln!(out, "</svg>")
    }
}

fn write_group<'a>(
    out: &mut String,
    ink: Ink,
    mut shapes: impl Iterator<Item = &'a Shape>,
) -> fmt::Result {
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
    if ink.opacity < 1.0 {
        write!(out, r#" fill-opacity="{0}" stroke-opacity="{0}""#, Short(ink.opacity))?;
    }
    writeln!(out, ">")?;
    shapes.try_for_each(|shape| write_shape(out, shape))?;
    writeln!(out, "</g>")
}

fn write_shape(out: &mut String, shape: &Shape) -> fmt::Result {
    let mut through = |element: &str, points: &[Point]| {
        let points: Vec<_> = points.iter().map(|&point| Pair(point).to_string()).collect();
        writeln!(out, r#"<{element} points="{}"/>"#, points.join(" "))
    };
    match *shape {
        Shape::Polygon(ref points) => through("polygon", points),
        Shape::Line(ref points) => through("polyline", points),
        Shape::Raster(frame, columns, ref colours) => write_raster(out, frame, columns, colours),
        Shape::Path(ref segments) => {
            out.push_str(r#"<path d=""#);
            segments.iter().try_for_each(|segment| match *segment {
                Segment::Move(to) => write!(out, "M{}", Pair(to)),
                Segment::Line(to) => write!(out, "L{}", Pair(to)),
                Segment::Curve([first, second, to]) => {
                    write!(out, "C{} {} {}", Pair(first), Pair(second), Pair(to))
                }
            })?;
            writeln!(out, r#""/>"#)
        }
        Shape::Stamp(at, ref stamp) => {
            writeln!(out, r#"<g transform="translate({})">"#, Pair(at))?;
            for parts in stamp.parts.chunk_by(|one, next| one.0 == next.0) {
                write_group(out, parts[0].0, parts.iter().map(|part| &part.1))?;
            }
            writeln!(out, "</g>")
        }
        Shape::Labels(ref labels) => labels.iter().try_for_each(|label| write_label(out, label)),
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

/// Each colour is one path. Cells that follow each other in a row are one stroke of it, which takes
/// a fifth of the bytes of a rectangle.
fn write_raster(out: &mut String, frame: Rect, columns: usize, colours: &[Colour]) -> fmt::Result {
    let [x, y] = [frame.x, frame.y].map(Short);
    let across = frame.width / columns as f64;
    let down = frame.height / (colours.len() / columns) as f64;
    writeln!(
        out,
        r#"<g transform="translate({x} {y}) scale({across} {down}) translate(0 .5)" stroke-width="1" stroke-linecap="butt" shape-rendering="crispEdges">"#
    )?;
    let mut paths: Vec<(Colour, String)> = Vec::new();
    for (y, row) in colours.chunks(columns).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            let index = paths.iter().position(|path| path.0 == run[0]).unwrap_or_else(|| {
                paths.push((run[0], String::new()));
                paths.len() - 1
            });
            write!(paths[index].1, "M{x} {y}h{}", run.len())?;
            x += run.len();
        }
    }
    for (colour, path) in paths.into_iter().filter(|path| path.0 != Colour::CLEAR) {
        writeln!(out, r#"<path stroke="{colour}" d="{path}"/>"#)?;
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
    out.push('>');
    for sign in label.text.chars() {
        match sign {
            '&' => out.push_str("&amp;"),
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '\t' | '\n' | '\r' => out.push(' '),
            // XML forbids these characters, even when they are escaped.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => out.push(char::REPLACEMENT_CHARACTER),
            _ => out.push(sign),
        }
    }
    writeln!(out, "</text>")
}

#[cfg(test)]
mod tests {
    use crate::draw::{Label, Point, Scene, Surface};

    #[test]
    fn any_text_stays_text() {
        let mut scene = Scene::new(Surface::plain(90.0, 20.0));
        let text = "<b>&]]>\n\0\u{1b}\u{fffe}\u{ffff}目标";
        scene.label(Label::new(text, Point(0.0, 0.0), 12.0, scene.palette.text));
        assert!(scene.to_svg().contains(">&lt;b&gt;&amp;]]&gt; ����目标</text>"));
    }
}
