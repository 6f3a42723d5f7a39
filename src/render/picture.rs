//! The picture of the scene: which layers there are, and in what order.

use super::camera::Camera;
use super::palette::{Colouring, Theme};
use super::pen::Pen;
use super::pixels::Pixels;
use super::{balls, drum, overlays};
use crate::physics::{Ball, World};
use crate::session::Snapshot;
use glam::DVec2;
use wasm_bindgen::Clamped;
use web_sys::{HtmlCanvasElement, ImageData};

/// More balls than this go through the pixel buffer, without numbers.
const MOST_DRAWN_SINGLY: usize = 300;

/// Draws scenes. It keeps nothing from one picture to the next but a buffer, so a canvas that was
/// resized or lost needs only another call.
#[derive(Default)]
pub struct Painter {
    pixels: Pixels,
}

impl Painter {
    /// Draws `snapshot` on `canvas`.
    pub fn draw(&mut self, canvas: &HtmlCanvasElement, camera: &Camera, theme: &Theme, snapshot: &Snapshot) {
        let Some(pen) = Pen::begin(canvas, [camera.side as u32; 2], theme.page) else { return };
        let (world, view, balls) = (snapshot.world(), snapshot.view, snapshot.balls());
        let colouring = Colouring::of(snapshot);
        let forces = if snapshot.shows_forces() && !balls.is_empty() {
            overlays::force_lines(snapshot.run, balls, camera)
        } else {
            Vec::new()
        };
        let spoke_and_trails = || {
            drum::draw_spoke(&pen, world, camera, theme);
            if view.trails {
                overlays::trails(&pen, snapshot.run, balls, colouring, camera);
            }
        };

        drum::draw_inside(&pen, world, camera, theme);
        if balls.len() > MOST_DRAWN_SINGLY {
            self.paint_crowd(world, balls, colouring, camera, theme);
            forces.into_iter().for_each(|([from, to], width)| self.pixels.line(from, to, width as f32, theme.ink));
            // The buffer is opaque, so nothing can lie under it.
            self.show_pixels(&pen);
            spoke_and_trails();
        } else {
            spoke_and_trails();
            balls::draw(&pen, balls, colouring, camera);
            for (ends, width) in forces {
                pen.path().line(&ends).stroke(theme.inside, width + camera.pixel_ratio).stroke(theme.ink, width);
            }
        }
        drum::draw_obstacles(&pen, world, camera, theme);
        drum::draw_rim(&pen, world, camera, theme);
        overlays::guides(&pen, &snapshot.run.report().guides, camera, theme);
        if view.arrows {
            overlays::arrows(&pen, balls, camera, theme);
        }
        if view.centre_of_mass && !balls.is_empty() {
            overlays::centre_mark(&pen, balls, camera, theme);
        }
        if let Some((_, ball)) = snapshot.selected_ball() {
            overlays::selection(&pen, ball, camera, theme);
        }
        if let Some(hand) = world.hand() {
            overlays::spring(&pen, hand, balls, camera, theme);
        }
    }

    /// Paints the balls into a buffer just large enough for them.
    fn paint_crowd(&mut self, world: &World, balls: &[Ball], colouring: Colouring, camera: &Camera, theme: &Theme) {
        let (mut from, mut to) = (DVec2::MAX, DVec2::MIN);
        for ball in balls {
            let (centre, reach) = (camera.to_pixels(ball.position()), ball.radius * camera.scale + 2.0);
            (from, to) = (from.min(centre - reach), to.max(centre + reach));
        }
        let on_canvas = |corner: DVec2| corner.max(DVec2::ZERO).min(DVec2::splat(camera.side));
        self.pixels.begin(on_canvas(from), on_canvas(to), &drum::outline(world, camera), theme.inside, theme.page);
        for (index, ball) in balls.iter().enumerate() {
            self.pixels.ball(
                camera.to_pixels(ball.position()),
                (ball.radius * camera.scale) as f32,
                colouring.colour(index, ball),
            );
        }
    }

    fn show_pixels(&self, pen: &Pen) {
        if let Ok(image) = ImageData::new_with_u8_clamped_array(Clamped(self.pixels.bytes()), self.pixels.width as u32)
        {
            let _ = pen.0.put_image_data(&image, self.pixels.origin[0].into(), self.pixels.origin[1].into());
        }
    }
}
