//! The colours of everything but the balls, on any background.

use crate::validation::colour;

/// A colour as 0xRRGGBB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

const BLACK: Colour = Colour(0);
const WHITE: Colour = Colour(0xffffff);

/// Colours differ plainly if one of their channels does by this much, out of 255.
const LEAST_DIFFERENCE: f32 = 64.0;

impl Colour {
    /// As CSS writes it.
    pub fn css(self) -> String {
        format!("#{:06x}", self.0)
    }

    /// Red, green and blue, each from 0 to 255.
    pub fn channels(self) -> [f32; 3] {
        [(self.0 >> 16) as u8 as f32, (self.0 >> 8) as u8 as f32, self.0 as u8 as f32]
    }

    /// The colour `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let weight = (share * 256.0) as u32;
        let blend = |mask: u32| (((self.0 & mask) * (256 - weight) + (other.0 & mask) * weight) >> 8) & mask;
        Self(blend(0xff00ff) | blend(0x00ff00))
    }

    /// The relative luminance of WCAG 2, plus its 0.05 for stray light. A contrast is a ratio of two of these.
    fn brightness(self) -> f64 {
        let mut sum = 0.05;
        for (byte, weight) in [0.0722, 0.7152, 0.2126].iter().enumerate() {
            sum += weight
                * match f64::from((self.0 >> (8 * byte)) as u8) / 255.0 {
                    dim @ ..0.04045 => dim / 12.92,
                    bright => libm::exp(2.4 * libm::log((bright + 0.055) / 1.055)),
                };
        }
        sum
    }

    /// Whether white stands out from it more than black does.
    pub fn is_dark(self) -> bool {
        1.05 / self.brightness() > self.brightness() / 0.05
    }

    /// Whether a ball of this colour would be hard to see on a `ground`. Hue tells them apart as well as brightness does.
    pub fn is_like(self, ground: Self) -> bool {
        self.channels().iter().zip(ground.channels()).all(|(own, other)| (own - other).abs() < LEAST_DIFFERENCE)
    }

    /// This colour, made lighter or darker until it has the `contrast` with `ground`. Any ground allows 4.5.
    pub fn against(self, ground: Self, contrast: f64) -> Self {
        let (extreme, sign) = if ground.is_dark() { (WHITE, 1.0) } else { (BLACK, -1.0) };
        let needed = ground.brightness() * if ground.is_dark() { contrast } else { 1.0 / contrast };
        let mut steps = (0..16).map(|step| self.mix(extreme, f64::from(step) / 16.0));
        steps.find(|colour| sign * (colour.brightness() - needed) >= 0.0).unwrap_or(extreme)
    }
}

/// The colours of a picture. In `LIGHT` and `DARK`, `page` equals `--page` in the style sheet.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)] // each colour is named for what it paints
pub struct Theme {
    /// Whether the ink is light, on a dark page.
    pub is_dark: bool,
    /// How much the page hides of what is behind it, from 0 to 255. Unless it hides all, the canvas has no
    /// background, and lines get an edge of the colour `inside`, so that they show on any host.
    pub opacity: u8,
    pub page: Colour,
    pub inside: Colour,
    pub wall: Colour,
    pub faint: Colour,
    pub quiet: Colour,
    pub ink: Colour,
    pub accent: Colour,
    /// For the graph's lines that are of no one ball.
    pub series: [Colour; 5],
}

/// For a light page.
pub const LIGHT: Theme = Theme {
    is_dark: false,
    opacity: 255,
    page: Colour(0xf4f1ea),
    inside: Colour(0xfffdf9),
    wall: Colour(0x2b3040),
    faint: Colour(0xd6d1c4),
    quiet: Colour(0x5f6270),
    ink: Colour(0x1c1f2a),
    accent: Colour(0xd9480f),
    series: [Colour(0xd9480f), Colour(0x9c36b5), Colour(0x1c6fd1), Colour(0x20853a), Colour(0x1c1f2a)],
};

/// For a dark page.
pub const DARK: Theme = Theme {
    is_dark: true,
    opacity: 255,
    page: Colour(0x0f1118),
    inside: Colour(0x1a1e2b),
    wall: Colour(0xaab2c8),
    faint: Colour(0x303548),
    quiet: Colour(0x9ba2b6),
    ink: Colour(0xeceef5),
    accent: Colour(0xff9147),
    series: [Colour(0xff9147), Colour(0xda8bf5), Colour(0x62b0ff), Colour(0x62d384), Colour(0xeceef5)],
};

impl Theme {
    /// This theme with the setting `background`. A colour that is mostly opaque chooses light or dark ink itself.
    pub fn on(&self, background: &str) -> Self {
        let rgba = colour::rgba(background);
        #[cfg(target_arch = "wasm32")]
        let rgba = rgba.or_else(|| super::browser_colour::rgba(background));
        let Some(rgba) = rgba else { return *self };
        let (page, opacity) = (Colour(rgba >> 8), rgba as u8);
        if opacity < 128 {
            // With the ink for a wall, no host's colour is near both the wall's and its edge's.
            return Self { page, opacity, wall: self.ink, ..*self };
        }
        // The inside lies farther from the ink than the page does, so what shows on the page shows on it too.
        let (usual, inside) =
            if page.is_dark() { (DARK, page.mix(BLACK, 0.25)) } else { (LIGHT, page.mix(WHITE, 0.45)) };
        let ink = usual.ink.against(page, 7.0);
        Self {
            opacity,
            page,
            inside,
            ink,
            wall: usual.wall.against(page, 4.5),
            faint: page.mix(ink, 0.2),
            quiet: page.mix(ink, 0.6).against(page, 4.5),
            accent: usual.accent.against(page, 3.0),
            ..usual
        }
    }

    /// The outline that a ball of a `colour` needs to be seen in the drum, if it needs one. What is behind a clear
    /// canvas may be of that very colour.
    pub fn outline(&self, colour: Colour) -> Option<Colour> {
        (self.is_clear() || colour.is_like(self.inside) || colour.is_like(self.page))
            .then(|| colour.against(colour, 3.0))
    }

    /// Whether what is behind the canvas shows through it.
    pub fn is_clear(&self) -> bool {
        self.opacity < 255
    }

    /// The page's colour with its opacity, as CSS writes it.
    pub fn page_css(&self) -> String {
        format!("#{:08x}", self.page.0 << 8 | u32::from(self.opacity))
    }
}
