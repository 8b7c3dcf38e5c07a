//! Places labels so that none touches another or is cut off by the surface's edge.

use super::{Anchor, Label, Rect, Scene, signed};

/// The size of an exponent, as a share of its base's.
const EXPONENT: f64 = 0.72;

impl Label {
    /// Smaller type than this cannot be read.
    pub(super) const SMALLEST: f64 = 10.0;

    /// The width of `text` in font sizes, measured for the widest bold font that may replace ours.
    pub(super) fn ems(text: &str) -> f64 {
        let width = |sign| match sign {
            '\u{2009}' => 0.2,
            ' ' | '.' | ',' | ':' | 'i' | 'j' | 'l' => 0.4,
            'm' | 'w' | 'M' | 'W' | '%' | '@' => 1.1,
            '0'..='9' | '?' => 0.7,
            'a'..='z' => 0.72,
            '!'..='~' | '−' | '×' | 'φ' => 0.85,
            _ => 1.1,
        };
        text.chars().map(width).sum()
    }

    /// The width of a power in font sizes.
    pub(super) fn power_ems(base: &str, exponent: i64) -> f64 {
        Self::ems(base) + EXPONENT * Self::ems(&signed(exponent))
    }

    pub(super) fn bounds(&self) -> Rect {
        let length = Self::ems(&self.text) * self.size;
        let centred = Rect::around(self.at, length, self.size);
        match self.anchor {
            Anchor::Start => centred.moved(length / 2.0, 0.0),
            Anchor::Middle => centred,
            Anchor::End => centred.moved(-length / 2.0, 0.0),
            Anchor::Foot => Rect::around(self.at.moved(0.0, -length / 2.0), self.size, length),
        }
    }

    /// Shrinks this label to fit `width`, unless it would become unreadable. It is for numbers,
    /// which must never be shortened.
    pub(super) fn shrunk(self, width: f64) -> Option<Self> {
        let size = (width / Self::ems(&self.text)).floor().min(self.size);
        (size >= Self::SMALLEST).then_some(Self { size, ..self })
    }

    /// Shrinks this label to fit `width` as far as it stays readable, and then shortens its text.
    pub(super) fn fitted(mut self, width: f64) -> Self {
        self.size = (width / Self::ems(&self.text)).floor().max(Self::SMALLEST).min(self.size);
        if self.bounds().width > width {
            let mut room = width / self.size - Self::ems("…");
            let fits = |sign: &char| {
                room -= Self::ems(sign.encode_utf8(&mut [0; 4]));
                room >= 0.0
            };
            self.text = self.text.chars().take_while(fits).chain(['…']).collect();
        }
        self
    }
}

impl Scene {
    /// Keeps later labels off `area`. Labels are drawn over all shapes, so a moving shape must
    /// reserve its area first.
    pub(super) fn reserve(&mut self, area: Rect) {
        self.taken.push(area);
    }

    /// Reserves `area` if all of it is on the surface and free.
    fn claim(&mut self, area: Rect) -> bool {
        let is_free = Rect::new(0.0, 0.0, self.surface.width, self.surface.height).contains(area)
            && !self.taken.iter().any(|taken| taken.overlaps(area));
        if is_free {
            self.reserve(area);
        }
        is_free
    }

    /// Writes `label` if there is room for all of it, and returns whether there was.
    pub(super) fn label_if_free(&mut self, label: Label) -> bool {
        let is_free = self.claim(label.bounds());
        if is_free {
            self.label(label);
        }
        is_free
    }

    /// Does the same with a number, which is first shrunk to fit `width`.
    pub(super) fn number_if_free(&mut self, label: Label, width: f64) -> bool {
        label.shrunk(width).is_some_and(|label| self.label_if_free(label))
    }

    /// Writes `base` to the power `exponent`, centred on its point, whole or not at all.
    pub(super) fn power(&mut self, base: Label, exponent: i64) {
        let Label { at, size, colour, .. } = base;
        let width = Label::power_ems(&base.text, exponent) * size;
        if !self.claim(Rect::around(at, width, 1.3 * size)) {
            return;
        }
        let joint = at.moved(Label::ems(&base.text) * size - width / 2.0, 0.04 * size);
        let raised = joint.moved(0.0, -0.32 * size);
        let exponent = Label::new(signed(exponent), raised, EXPONENT * size, colour);
        self.label(Label { at: joint, ..base }.bold().anchored(Anchor::End));
        self.label(exponent.bold().anchored(Anchor::Start));
    }
}
