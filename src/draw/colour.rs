//! A colour type and its constructors.

use color::{LinearSrgb, Oklch, OpaqueColor, Rgba8};
use derive_more::Display;

/// An opaque colour, as `0xRRGGBB`. It displays as CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("#{_0:06x}")]
pub(crate) struct Colour(pub u32);

impl Colour {
    /// A cell of a raster that is left unpainted.
    pub(crate) const CLEAR: Self = Self(0xff00_0000);

    fn from_light(light: OpaqueColor<LinearSrgb>) -> Self {
        let Rgba8 { r, g, b, .. } = light.to_rgba8();
        Self(u32::from_be_bytes([0, r, g, b]))
    }

    /// A colour in Björn Ottosson's Oklch, where equal steps look equal. The hue is in degrees.
    /// What a screen cannot show loses chroma, and keeps its lightness and hue.
    pub(super) fn oklch(lightness: f64, chroma: f64, hue: f64) -> Self {
        let light = |tenths: u8| {
            let parts = [lightness, chroma * f64::from(tenths) / 10.0, hue];
            OpaqueColor::<Oklch>::new(parts.map(|part| part as f32)).convert::<LinearSrgb>()
        };
        let fits = |amount: &f32| (-0.01..=1.02).contains(amount);
        let shown = (1..=10).rev().map(light).find(|light| light.components.iter().all(fits));
        Self::from_light(shown.unwrap_or_else(|| light(0)))
    }

    /// This colour moved `fraction` of the way to `other`.
    pub(crate) fn mix(self, other: Self, fraction: f64) -> Self {
        let [from, to] = [self, other].map(|colour| colour.0.to_be_bytes().map(f64::from));
        let channel = |at| (super::lerp(from[at], to[at], fraction) + 0.5) as u8;
        Self(u32::from_be_bytes(std::array::from_fn(channel)))
    }
}

/// Models of colour vision, for testing the colours that pictures use.
#[cfg(test)]
pub(super) mod sight {
    use super::*;

    /// Full colour vision, then protanopia, deuteranopia and tritanopia as Machado, Oliveira and
    /// Fernandes (2009) simulate them.
    pub(crate) const KINDS: [[[f32; 3]; 3]; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];

    impl Colour {
        fn light(self) -> OpaqueColor<LinearSrgb> {
            let [_, red, green, blue] = self.0.to_be_bytes();
            OpaqueColor::from_rgb8(red, green, blue).convert()
        }

        pub(crate) fn seen_with(self, kind: [[f32; 3]; 3]) -> Self {
            let mixed = |r, g, b| kind.map(|row| row[0] * r + row[1] * g + row[2] * b);
            Self::from_light(self.light().map(mixed))
        }

        /// The contrast ratio of WCAG 2.
        pub(crate) fn contrast(self, other: Self) -> f32 {
            let [first, second] = [self, other].map(|it| it.light().relative_luminance() + 0.05);
            first.max(second) / first.min(second)
        }

        /// Lightness, chroma and hue. A difference of 0.02 in lightness can just be seen.
        pub(crate) fn in_oklch(self) -> [f32; 3] {
            self.light().convert::<Oklch>().components
        }
    }
}
