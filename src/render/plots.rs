//! The lab's plots: the energy ledger over time, and the distribution of speeds.

use super::palette::{Colour, Theme};
use super::pen::{FONT, Pen};
use crate::physics::FRAME_RATE;
use crate::quantities::{Group, OF_SCENE};
use crate::run::Run;
use crate::run::traces::SPEED_BINS;
use crate::{text, words};
use glam::{DVec2, dvec2};
use web_sys::HtmlCanvasElement;

/// Speeds are plotted out to this many times their root mean square.
const SPEED_SPAN: f64 = 3.0;

/// A plot is laid out this many units high and scaled to its canvas, so its labels grow with the page's type.
const HEIGHT: f64 = 152.0;

/// Room for the labels: left, top, right and bottom.
const MARGINS: [f64; 4] = [46.0, 22.0, 14.0, 34.0];

/// A range that ends on round numbers.
struct Axis {
    from: f64,
    to: f64,
    tick: f64,
}

impl Axis {
    fn covering(least: f64, most: f64) -> Self {
        let span = if most - least > 1e-9 { most - least } else { 1.0 };
        let mut ticks =
            (-10..16).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * libm::pow(10.0, f64::from(power))));
        let tick = ticks.find(|tick| span / tick <= 4.5).unwrap_or(span);
        let from = (least / tick).floor() * tick;
        Self { from, to: (((least + span) / tick - 1e-9).ceil() * tick), tick }
    }

    /// Each tick's value and label.
    fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let (scale, suffix) = [(1e9, "G"), (1e6, "M"), (1e3, "k"), (1e-3, ""), (1e-6, "µ")]
            .into_iter()
            .find(|&(scale, _)| self.tick >= 0.99 * scale)
            .map_or((1e-9, "n"), |(scale, suffix)| (if suffix.is_empty() { 1.0 } else { scale }, suffix));
        let decimals = [1.0, 0.1, 0.01].into_iter().filter(|unit| self.tick / scale < 0.99 * unit).count();
        let values = (0..=((self.to - self.from) / self.tick + 0.5) as u32)
            .map(|index| self.from + f64::from(index) * self.tick);
        values.map(move |value| {
            (
                value,
                if value.abs() < self.tick / 2.0 { "0".into() } else { text::fixed(value / scale, decimals) + suffix },
            )
        })
    }
}

/// A canvas with its axes drawn.
struct Plot {
    pen: Pen,
    size: [f64; 2],
    axes: [Axis; 2],
}

impl Plot {
    fn begin(
        canvas: &HtmlCanvasElement,
        pixel_ratio: f64,
        theme: &Theme,
        axes: [Axis; 2],
        titles: [&str; 2],
    ) -> Option<Self> {
        let pixels =
            [canvas.client_width(), canvas.client_height()].map(|side| (f64::from(side) * pixel_ratio).round());
        let pen = Pen::begin(canvas, pixels.map(|side| side as u32), theme.inside)?;
        let scale = pixels[1] / HEIGHT;
        let size @ [width, height] = [pixels[0] / scale, HEIGHT];
        pen.in_frame(DVec2::ZERO, scale, 0.0);
        pen.0.set_font(&format!("11px {FONT}"));
        let plot = Self { pen, size, axes };
        let (pen, [across, up]) = (&plot.pen, &plot.axes);
        for (value, label) in up.ticks() {
            let ends = [across.from, across.to].map(|x| plot.at([x, value]));
            pen.path().line(&ends).stroke(theme.faint, if label == "0" { 1.5 } else { 0.6 });
            pen.text(&label, ends[0] + dvec2(-6.0, 4.0), "right", theme.quiet);
        }
        for (value, label) in across.ticks() {
            pen.text(&label, plot.at([value, up.from]) + dvec2(0.0, 15.0), "center", theme.quiet);
        }
        pen.text(titles[0], dvec2((width + MARGINS[0] - MARGINS[2]) / 2.0, height - 4.0), "center", theme.quiet);
        pen.text(titles[1], dvec2(0.0, 11.0), "left", theme.quiet);
        Some(plot)
    }

    fn at(&self, point: [f64; 2]) -> DVec2 {
        let [x, y] = [0, 1].map(|k| (point[k] - self.axes[k].from) / (self.axes[k].to - self.axes[k].from));
        let [left, top, right, bottom] = MARGINS;
        dvec2(left + x * (self.size[0] - left - right), top + (1.0 - y) * (self.size[1] - top - bottom))
    }

    fn curve(&self, points: &mut dyn Iterator<Item = [f64; 2]>, colour: Colour) {
        self.pen.path().line(&points.map(|point| self.at(point)).collect::<Vec<_>>()).stroke(colour, 1.4);
    }
}

/// Plots a `group` of the ledger from frame 0 to the present. The last is a sum, and is drawn in ink.
pub fn ledger(canvas: &HtmlCanvasElement, pixel_ratio: f64, theme: &Theme, run: &Run, group: Group) {
    let traces = run.traces();
    let samples = &traces.samples[..traces.samples.len().min((run.world().frame() / traces.stride) as usize + 1)];
    let columns: Vec<usize> = (0..OF_SCENE.len()).filter(|&column| OF_SCENE[column].group == group).collect();
    let values = samples.iter().flat_map(|sample| columns.iter().map(|&column| sample[column]));
    let (least, most) = values.fold((0.0_f64, 0.0_f64), |(least, most), value| (least.min(value), most.max(value)));
    let axes = [Axis::covering(0.0, run.world().time().max(4.0)), Axis::covering(least, most)];
    let Some(plot) = Plot::begin(canvas, pixel_ratio, theme, axes, words::picture::ENERGY_AXES) else { return };
    for (index, &column) in columns.iter().enumerate().rev() {
        let mut points =
            (0..).zip(samples).map(|(k, sample)| [(k * traces.stride) as f64 / FRAME_RATE, sample[column]]);
        plot.curve(&mut points, if index + 1 == columns.len() { theme.ink } else { theme.series[index] });
    }
}

/// Plots the distribution of speeds, with the Maxwell–Boltzmann curve of the same rms speed.
pub fn speeds(canvas: &HtmlCanvasElement, pixel_ratio: f64, theme: &Theme, run: &Run) {
    let traces = run.traces();
    let rms = traces.rms_speed().max(1e-6);
    let bin = SPEED_SPAN * rms / SPEED_BINS as f64;
    let shares = traces.speed_shares(bin);
    let tallest = shares.iter().fold(0.9 / rms, |most, share| most.max(share / bin));
    let axes = [Axis::covering(0.0, SPEED_SPAN * rms), Axis::covering(0.0, tallest)];
    let Some(plot) = Plot::begin(canvas, pixel_ratio, theme, axes, words::picture::SPEED_AXES) else {
        return;
    };
    plot.pen.path();
    for (index, share) in shares.iter().enumerate() {
        let (left, right, top) = ((index as f64 + 0.06) * bin, (index as f64 + 0.94) * bin, share / bin);
        plot.pen.polygon(&[[left, 0.0], [left, top], [right, top], [right, 0.0]].map(|corner| plot.at(corner)));
    }
    plot.pen.fill(theme.series[0]);
    let relative = (0..=60).map(|k| f64::from(k) * SPEED_SPAN / 60.0);
    plot.curve(&mut relative.map(|u| [u * rms, 2.0 * u / rms * libm::exp(-u * u)]), theme.ink);
}
