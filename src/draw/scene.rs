//! A picture as plain shapes and labels, which the canvas and SVG both draw.

use super::{Colour, Palette, Theme, lerp};

pub(crate) const FONT_FAMILY: &str = "Inter, system-ui, 'Segoe UI', Helvetica, Arial, sans-serif";

/// What a picture is drawn on. Lengths are in layout units: CSS pixels at the page's normal size.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
pub(crate) struct Surface {
    pub width: f64,
    pub height: f64,
    /// The size of a device pixel.
    pub pixel: f64,
    pub theme: Theme,
}

impl Surface {
    /// A light surface with one pixel for each unit.
    pub(crate) const fn plain(width: f64, height: f64) -> Self {
        Self { width, height, pixel: 1.0, theme: Theme::Light }
    }

    /// The nearest edge between device pixels.
    pub(crate) fn snap(&self, length: f64) -> f64 {
        (length / self.pixel).round() * self.pixel
    }
}

/// A place on a timeline: `fraction` of the way from one position to a later one, or at rest.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
pub(crate) struct Motion {
    pub from: u64,
    pub to: u64,
    pub fraction: f64,
}

impl Motion {
    pub(crate) fn at_rest(position: u64) -> Self {
        Self { from: position, to: position, fraction: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
pub(crate) struct Point(pub f64, pub f64);

impl Point {
    pub(crate) fn towards(self, other: Self, fraction: f64) -> Self {
        Self(lerp(self.0, other.0, fraction), lerp(self.1, other.1, fraction))
    }

    pub(crate) fn moved(self, right: f64, down: f64) -> Self {
        Self(self.0 + right, self.1 + down)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub(crate) fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }

    pub(crate) fn centre(self) -> Point {
        Point(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub(crate) fn inset(self, by: f64) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    pub(crate) fn around(centre: Point, width: f64, height: f64) -> Self {
        Self::new(centre.0 - width / 2.0, centre.1 - height / 2.0, width, height)
    }

    pub(crate) fn moved(self, right: f64, down: f64) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    pub(crate) fn right(self) -> f64 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> f64 {
        self.y + self.height
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        (self.x < other.right() && other.x < self.right())
            && (self.y < other.bottom() && other.y < self.bottom())
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        (self.x <= other.x && other.right() <= self.right())
            && (self.y <= other.y && other.bottom() <= self.bottom())
    }

    /// The part of this rectangle that lies inside `other`.
    pub(crate) fn within(self, other: Self) -> Self {
        let [x, y] = [self.x.max(other.x), self.y.max(other.y)];
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    pub(crate) fn rounded(self, radius: f64) -> Shape {
        Shape::Rect(self, radius.min(self.width / 2.0).min(self.height / 2.0).max(0.0))
    }

    pub(crate) fn sharp(self) -> Shape {
        Shape::Rect(self, 0.0)
    }
}

/// A part of a path, which goes on from where the last part ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic curve: its two handles and its end.
    Curve([Point; 3]),
}

/// A picture that is drawn many times, or in many frames. The canvas paints it once, and then copies the pixels.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stamp {
    /// A rectangle that contains all of the parts, with their outlines.
    pub bounds: Rect,
    pub parts: Vec<(Ink, Shape)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// A rectangle and the radius of its corners.
    Rect(Rect, f64),
    /// An ellipse, given by its centre and its two radii.
    Ellipse(Point, f64, f64),
    Polygon(Vec<Point>),
    Line(Vec<Point>),
    /// A rectangle of equal cells, with the number of columns and each cell's colour, row by row.
    /// It ignores its ink, and a canvas paints it as one scaled image.
    Raster(Rect, usize, Vec<Colour>),
    Path(Vec<Segment>),
    /// A stamp and the position of its origin. It uses its own inks, and its layer's opacity.
    Stamp(Point, Stamp),
    /// The labels inside a stamp.
    Labels(Vec<Label>),
}

impl Shape {
    pub(crate) fn circle(centre: Point, radius: f64) -> Self {
        Self::Ellipse(centre, radius, radius)
    }

    fn shift(&mut self, Point(right, down): Point) {
        let shift = |point: &mut Point| *point = point.moved(right, down);
        match self {
            Self::Rect(rect, _) | Self::Raster(rect, ..) => *rect = rect.moved(right, down),
            Self::Ellipse(point, ..) | Self::Stamp(point, _) => shift(point),
            Self::Polygon(points) | Self::Line(points) => points.iter_mut().for_each(shift),
            Self::Labels(labels) => labels.iter_mut().for_each(|label| shift(&mut label.at)),
            Self::Path(segments) => segments.iter_mut().for_each(|segment| match segment {
                Segment::Move(point) | Segment::Line(point) => shift(point),
                Segment::Curve(points) => points.iter_mut().for_each(shift),
            }),
        }
    }
}

/// How shapes are filled and outlined.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ink {
    pub fill: Option<Colour>,
    pub stroke: Option<Colour>,
    pub width: f64,
    pub dashed: bool,
    pub opacity: f64,
}

impl Ink {
    const NONE: Self = Self { fill: None, stroke: None, width: 0.0, dashed: false, opacity: 1.0 };

    pub(crate) fn fill(colour: Colour) -> Self {
        Self { fill: Some(colour), ..Self::NONE }
    }

    pub(crate) fn stroke(colour: Colour, width: f64) -> Self {
        Self::NONE.outlined(colour, width)
    }

    pub(crate) fn outlined(self, colour: Colour, width: f64) -> Self {
        Self { stroke: Some(colour), width, ..self }
    }

    pub(crate) fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    pub(crate) fn faded(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }

    /// The lengths of a dash and of a gap, if the outline is dashed.
    pub(crate) fn dashes(&self) -> Option<[f64; 2]> {
        self.dashed.then_some([2.0 * self.width, 2.5 * self.width])
    }
}

/// Which part of a label stands on its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
    /// The start of a label that reads upwards.
    Foot,
}

/// Numbers and symbols, or words that the page has passed in, since it translates them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Label {
    pub text: String,
    /// The anchor point, which lies half way up the digits.
    pub at: Point,
    pub size: f64,
    pub colour: Colour,
    pub anchor: Anchor,
    pub weight: u16,
}

impl Label {
    /// A generous width of one digit, as a share of the font size.
    pub(crate) const DIGIT_WIDTH: f64 = 0.64;

    pub(crate) fn new(text: impl Into<String>, at: Point, size: f64, colour: Colour) -> Self {
        Self { text: text.into(), at, size, colour, anchor: Anchor::Middle, weight: 400 }
    }

    pub(crate) fn bold(self) -> Self {
        Self { weight: 700, ..self }
    }

    pub(crate) fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// How far below `at` the baseline lies. Renderers disagree about every other alignment.
    pub(crate) fn baseline_drop(&self) -> f64 {
        0.36 * self.size
    }
}

/// Shapes that are drawn together, because changing the ink costs more than a shape does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layer {
    level: u16,
    pub ink: Ink,
    pub shapes: Vec<Shape>,
}

impl Layer {
    /// Adds a shape. A plain rectangle that continues the last one is merged with it, which saves
    /// thousands of shapes on a large grid.
    fn push(&mut self, shape: Shape) {
        if let (Some(Shape::Rect(last, 0.0)), Shape::Rect(next, 0.0)) =
            (self.shapes.last_mut(), &shape)
            && self.ink.stroke.is_none()
            && (last.y, last.height) == (next.y, next.height)
            && (last.x + last.width - next.x).abs() < 1e-6
        {
            last.width += next.width;
        } else {
            self.shapes.push(shape);
        }
    }
}

/// Layers from the bottom up, and labels over them.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub surface: Surface,
    pub palette: &'static Palette,
    pub layers: Vec<Layer>,
    pub labels: Vec<Label>,
    /// The areas where [`Self::label_if_free`] may not write.
    pub(super) taken: Vec<Rect>,
}

impl Scene {
    pub(crate) fn new(surface: Surface) -> Self {
        let palette = surface.theme.palette();
        Self { surface, palette, layers: Vec::new(), labels: Vec::new(), taken: Vec::new() }
    }

    /// This scene as a stamp, which is opaque within `bounds`.
    pub(crate) fn into_stamp(self, bounds: Rect) -> Stamp {
        let mut parts = vec![(Ink::fill(self.palette.background), bounds.sharp())];
        for Layer { ink, shapes, .. } in self.layers {
            parts.extend(shapes.into_iter().map(|shape| (ink, shape)));
        }
        parts.push((Ink::NONE, Shape::Labels(self.labels)));
        Stamp { bounds, parts }
    }

    /// A shape covers those of a lower `level`. Within a level, inks keep the order of first use.
    pub(crate) fn add(&mut self, level: u16, ink: Ink, shape: Shape) {
        let end = self.layers.partition_point(|layer| layer.level <= level);
        let mut same_level =
            self.layers[..end].iter_mut().rev().take_while(|layer| layer.level == level);
        match same_level.find(|layer| layer.ink == ink) {
            Some(layer) => layer.push(shape),
            None => self.layers.insert(end, Layer { level, ink, shapes: vec![shape] }),
        }
    }

    pub(crate) fn label(&mut self, label: Label) {
        self.labels.push(label);
    }

    pub(crate) fn stamp(&mut self, level: u16, at: Point, stamp: Stamp) {
        self.faded_stamp(level, at, stamp, 1.0);
    }

    /// Stamps stand on whole device pixels, so that their copies stay sharp.
    pub(crate) fn faded_stamp(&mut self, level: u16, at: Point, stamp: Stamp, opacity: f64) {
        let at = Point(self.surface.snap(at.0), self.surface.snap(at.1));
        if opacity > 0.0 {
            self.add(level, Ink::NONE.faded(opacity), Shape::Stamp(at, stamp));
        }
    }

    /// Adds all of `other`, with its top left corner at `offset`. It is not clipped to its surface.
    pub(crate) fn place(&mut self, other: Self, offset: Point) {
        let Point(right, down) = offset;
        for Layer { level, ink, shapes } in other.layers {
            for mut shape in shapes {
                shape.shift(offset);
                self.add(level, ink, shape);
            }
        }
        for label in other.labels {
            self.label(Label { at: label.at.moved(right, down), ..label });
        }
        self.taken.extend(other.taken.into_iter().map(|area| area.moved(right, down)));
    }
}
