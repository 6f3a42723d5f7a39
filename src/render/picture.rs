//! The picture of the scene: which layers there are, and in what order.

use super::balls::Balls;
use super::beside::Beside;
use super::camera::Camera;
use super::marks::{CROWD, Marks};
use super::overlays::{self, Arrows};
use super::pen::{Pen, new_canvas};
use super::pixels::Pixels;
use super::sheet::Sheet;
use super::theme::Theme;
use super::{connectors, drum, force_arrows, rulers};
use crate::session::Snapshot;
use crate::settings::Tab;
use glam::DVec2;
use wasm_bindgen::Clamped;
use web_sys::{HtmlCanvasElement, ImageData};

/// Up to this many balls can have their masses written beside them.
const MOST_WEIGHED: usize = 10;

/// Draws scenes. A picture does not depend on those before it, so a canvas that was resized or lost
/// needs only another call.
#[derive(Default)]
pub struct Painter {
    pixels: Pixels,
    carrier: Option<HtmlCanvasElement>,
    balls: Balls,
}

impl Painter {
    /// Draws `snapshot` on `canvas`, in a light or dark `theme` unless its background decides that.
    pub fn draw(&mut self, canvas: &HtmlCanvasElement, camera: &Camera, theme: &Theme, snapshot: &Snapshot) {
        let Some(pen) = &Pen::sized(canvas, [camera.side as u32; 2]) else { return };
        let sheet = &Sheet { pen, camera, theme: &theme.on(&snapshot.view.background) };
        let (world, view, marks) = (snapshot.world(), snapshot.view, &Marks::of(snapshot));
        let trails = || {
            if view.trails || view.long_trails || view.chosen_trail {
                overlays::earlier_trails(sheet, snapshot, marks);
                overlays::trails(sheet, snapshot, marks);
            }
        };
        // Where balls could hide the grid or the trails altogether, those are drawn on top.
        let is_crowd = snapshot.balls().len() > CROWD;
        let are_balls_in_the_way = is_crowd || view.zoom > 1.0;

        if sheet.theme.is_clear() {
            pen.0.clear_rect(0.0, 0.0, camera.side, camera.side);
            drum::draw_wall_edges(sheet, world);
        } else {
            pen.flood(camera.side, sheet.theme.page);
            drum::draw_inside(sheet, world);
        }
        if view.grid && !are_balls_in_the_way {
            rulers::grid(sheet);
        }
        drum::draw_spoke(sheet, world);
        if !is_crowd {
            trails();
        }
        connectors::draw(sheet, world, snapshot.balls());
        self.paint_bodies(sheet, snapshot, marks);
        drum::trimming_obstacles(sheet, world, || _ = self.show_pixels(pen));
        self.balls.draw_blocks(sheet, world, snapshot.balls(), marks);
        self.balls.write_labels(pen, snapshot.balls(), marks, camera);
        connectors::draw_stickiness(sheet, world, snapshot.balls());
        if view.grid && are_balls_in_the_way {
            rulers::grid(sheet);
        }
        if is_crowd {
            trails();
        }
        drum::draw_rim(sheet, world, !snapshot.is_drum_still());
        let balls = snapshot.balls();
        let beside = &mut Beside::new(sheet, if is_crowd { &[] } else { balls });
        draw_rulers(sheet, beside, snapshot);
        draw_overlays(sheet, snapshot, marks);
        connectors::keep_clear(beside, camera, world, balls);
        if view.force_arrows && sheet.has_notes() && !snapshot.has_secrets() {
            force_arrows::draw(sheet, beside, snapshot);
        }
        // Labels are the longer, and so the harder to place.
        self.balls.write_labels_beside(beside, balls, marks);
        let masses_matter = marks.differ_in_density() || view.momentum || view.shows_lab();
        if balls.len() <= MOST_WEIGHED && masses_matter && !snapshot.has_secrets() {
            beside.masses(balls);
        }
    }

    /// Paints the obstacles, the balls and the forces between them into a buffer just large enough.
    fn paint_bodies(&mut self, sheet: &Sheet, snapshot: &Snapshot, marks: &Marks) {
        let (Sheet { camera, theme, .. }, balls, pixels) = (sheet, snapshot.balls(), &mut self.pixels);
        let [lasting, gates] = [false, true].map(|of_gates| drum::obstacle_lines(snapshot.world(), camera, of_gates));
        let obstacles = [&lasting[..], &gates].concat();
        let has_forces = snapshot.shows_forces() && !balls.is_empty();
        let forces = if has_forces { overlays::force_lines(snapshot, camera) } else { Vec::new() };

        let (mut from, mut to) = (DVec2::splat(camera.side), DVec2::ZERO);
        let mut include = |centre: DVec2, radius: f64| {
            let reach = radius + 5.0 * camera.thin();
            (from, to) = (from.min(centre - reach), to.max(centre + reach));
        };
        for ball in balls {
            include(camera.to_pixels(ball.position()), ball.radius * camera.scale);
        }
        for &([from, to], width) in &obstacles {
            include(from, width / 2.0);
            include(to, width / 2.0);
        }
        pixels.begin(from.max(DVec2::ZERO), to.min(DVec2::splat(camera.side)));

        let draw_lines = |pixels: &mut Pixels, lines: &[([DVec2; 2], f64)], edge: f64, colour| {
            for &([from, to], width) in lines {
                if camera.sees(from, from.distance(to) + width + edge) {
                    pixels.line(from, to, (width + edge) as f32, colour);
                }
            }
        };
        if theme.is_clear() {
            draw_lines(pixels, &obstacles, 2.0 * camera.thin(), theme.inside);
        }
        draw_lines(pixels, &gates, 0.0, theme.accent);
        draw_lines(pixels, &lasting, 0.0, theme.wall);
        self.balls.paint(pixels, balls, marks, sheet);
        if balls.len() <= CROWD {
            draw_lines(pixels, &forces, camera.pixel_ratio, theme.inside);
        }
        draw_lines(pixels, &forces, 0.0, theme.ink);
    }

    /// Lays the buffer over the picture. `putImageData` cannot blend, so it goes by way of a second canvas.
    fn show_pixels(&mut self, pen: &Pen) -> Option<()> {
        let (pixels, carrier) = (&self.pixels, self.carrier.get_or_insert_with(new_canvas));
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.bytes()), pixels.width as u32).ok()?;
        // Its size goes in steps, so that it is seldom made anew.
        let size = [pixels.width.next_multiple_of(128) as u32, pixels.height.next_multiple_of(128) as u32];
        Pen::sized(carrier, size)?.0.put_image_data(&image, 0.0, 0.0).ok()?;
        let (width, height, [x, y]) = (pixels.width as f64, pixels.height as f64, pixels.origin);
        pen.0
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                carrier,
                0.0,
                0.0,
                width,
                height,
                x.into(),
                y.into(),
                width,
                height,
            )
            .ok()
    }
}

/// What the picture is measured by. The plain page has none of it but an experiment's guide lines.
fn draw_rulers(sheet: &Sheet, beside: &mut Beside, snapshot: &Snapshot) {
    let view = snapshot.view;
    for guide in &snapshot.report().guides {
        if view.theory || !guide.is_theory {
            rulers::guide(sheet, beside, guide);
        }
    }
    if !sheet.has_notes() {
        return;
    }
    if view.shows(Tab::Measure) && snapshot.world().conditions().gravity > 0.0 {
        rulers::floor(sheet, snapshot.floor());
    }
    if view.grid {
        rulers::grid_labels(sheet);
    }
    if snapshot.shows_a_panel() || view.grid || view.zoom > 1.0 {
        rulers::scale_bar(sheet, if view.grid { 1.3 } else { 0.0 });
    }
}

/// What is said about the balls.
fn draw_overlays(sheet: &Sheet, snapshot: &Snapshot, marks: &Marks) {
    let (view, balls) = (snapshot.view, snapshot.balls());
    if balls.is_empty() {
        return;
    }
    // The editor draws velocity arrows of its own, which can be dragged. An arrow's scale could give a secret away.
    let shows_velocity = view.arrows && !snapshot.is_editing() && !snapshot.has_secrets();
    if view.momentum && !snapshot.has_secrets() {
        overlays::arrows(sheet, snapshot, marks, Arrows::Momentum, if shows_velocity { 1.0 } else { 0.0 });
    }
    if shows_velocity {
        overlays::arrows(sheet, snapshot, marks, Arrows::Velocity, 0.0);
    }
    if view.centre_of_mass {
        overlays::centre_mark(sheet, balls);
    }
    // The editor has a choice of its own.
    if let Some((_, ball)) = snapshot.selected_ball().filter(|_| !snapshot.is_editing()) {
        overlays::selection(sheet, ball);
    }
    if let Some(hand) = snapshot.world().hand() {
        overlays::spring(sheet, hand, &balls[hand.ball]);
    }
}
