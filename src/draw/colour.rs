//! A colour type and its constructors.

use derive_more::Display;

/// An opaque colour, as `0xRRGGBB`. It displays as CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("#{_0:06x}")]
pub(crate) struct Colour(pub u32);

impl Colour {
    /// A cell of a raster that is left unpainted.
    pub(crate) const CLEAR: Self = Self(0xff00_0000);

    fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// Makes a colour from channels of 0 to 255, which are rounded.
    fn from_channels(channels: [f64; 3]) -> Self {
        let [red, green, blue] = channels.map(|channel| (channel + 0.5) as u8);
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// Makes a colour from linear light intensities of 0 to 1.
    fn from_light(light: [f64; 3]) -> Self {
        Self::from_channels(light.map(|amount| match amount {
            ..=0.003_130_8 => 255.0 * 12.92 * amount,
            _ => 255.0 * (1.055 * amount.powf(1.0 / 2.4) - 0.055),
        }))
    }

    /// A colour in Björn Ottosson's Oklch, where equal steps look equal. The hue is in degrees.
    /// What a screen cannot show loses chroma, and keeps its lightness and hue.
    pub(super) fn oklch(lightness: f64, chroma: f64, hue: f64) -> Self {
        let (sine, cosine) = hue.to_radians().sin_cos();
        let light = |tenths: u8| {
            let [a, b] = [cosine, sine].map(|part| part * chroma * f64::from(tenths) / 10.0);
            let cones =
                [[0.396_338, 0.215_804], [-0.105_561, -0.063_854], [-0.089_484, -1.291_486]]
                    .map(|[by_a, by_b]| (lightness + by_a * a + by_b * b).powi(3));
            transformed(cones, CONES_TO_LIGHT)
        };
        let fits = |light: &[f64; 3]| light.iter().all(|amount| (-0.01..=1.02).contains(amount));
        Self::from_light((1..=10).rev().map(light).find(fits).unwrap_or_else(|| light(0)))
    }

    /// This colour moved `fraction` of the way to `other`.
    pub(crate) fn mix(self, other: Self, fraction: f64) -> Self {
        let from = self.channels();
        let to = other.channels();
        Self::from_channels(
            [0, 1, 2].map(|at| super::lerp(from[at].into(), to[at].into(), fraction)),
        )
    }
}

const CONES_TO_LIGHT: [[f64; 3]; 3] = [
    [4.076_742, -3.307_712, 0.230_970],
    [-1.268_438, 2.609_757, -0.341_319],
    [-0.004_196, -0.703_419, 1.707_615],
];

fn transformed(vector: [f64; 3], matrix: [[f64; 3]; 3]) -> [f64; 3] {
    matrix.map(|row| row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2])
}

/// Models of colour vision, for testing the colours that pictures use.
#[cfg(test)]
pub(super) mod sight {
    use super::{Colour, transformed};

    /// Full colour vision, then protanopia, deuteranopia and tritanopia as Machado, Oliveira and
    /// Fernandes (2009) simulate them.
    pub(crate) const KINDS: [[[f64; 3]; 3]; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];

    impl Colour {
        fn light(self) -> [f64; 3] {
            self.channels().map(|channel| match f64::from(channel) / 255.0 {
                low @ ..=0.04045 => low / 12.92,
                high => ((high + 0.055) / 1.055).powf(2.4),
            })
        }

        pub(crate) fn seen_with(self, kind: [[f64; 3]; 3]) -> Self {
            Self::from_light(transformed(self.light(), kind))
        }

        /// The contrast ratio of WCAG 2.
        pub(crate) fn contrast(self, other: Self) -> f64 {
            let [first, second] = [self, other].map(|colour| {
                let [red, green, blue] = colour.light();
                0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
            });
            first.max(second) / first.min(second)
        }

        /// Lightness, green to red, and blue to yellow. A difference of 0.02 can just be seen.
        pub(crate) fn oklab(self) -> [f64; 3] {
            let to_cones =
                [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]];
            let to_lab =
                [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
            transformed(transformed(self.light(), to_cones).map(f64::cbrt), to_lab)
        }
    }
}
