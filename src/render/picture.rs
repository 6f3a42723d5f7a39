//! The picture of the scene: which layers there are, and in what order.

use super::palette::{Colouring, Theme};
use super::pen::Pen;
use super::pixels::Pixels;
use super::{Camera, balls, drum, overlays};
use crate::physics::{Ball, World};
use crate::plane::larger;
use crate::session::Session;
use crate::settings::{Key, Preset};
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
    /// Draws `session` on `canvas`, with a ring round the `selected` ball.
    pub fn draw(
        &mut self,
        canvas: &HtmlCanvasElement,
        camera: &Camera,
        theme: &Theme,
        session: &Session,
        selected: Option<usize>,
    ) {
        let Some(pen) = Pen::begin(canvas, [camera.side as u32; 2], theme.page) else { return };
        let (world, view) = (session.run.world(), &session.view);
        let balls = world.balls();
        let colouring = Colouring::of(session, &balls);
        let shows_forces =
            matches!((view.choice(Key::Forces), session.run.settings().preset()), ("on", _) | ("auto", Preset::Sand));
        let forces = if shows_forces { overlays::force_lines(&session.run, &balls, camera) } else { Vec::new() };
        let spoke_and_trails = || {
            drum::draw_spoke(&pen, world, camera, theme);
            if view.is_on(Key::Trails) {
                overlays::trails(&pen, session.run.traces(), &balls, colouring, camera);
            }
        };

        drum::draw_inside(&pen, world, camera, theme);
        if balls.len() > MOST_DRAWN_SINGLY {
            self.paint_crowd(world, &balls, colouring, camera, theme);
            forces.into_iter().for_each(|([from, to], width)| self.pixels.line(from, to, width as f32, theme.ink));
            // The buffer is opaque, so nothing can lie under it.
            self.show_pixels(&pen);
            spoke_and_trails();
        } else {
            spoke_and_trails();
            balls::draw(&pen, &balls, colouring, camera);
            for (ends, width) in forces {
                pen.path().line(&ends).stroke(theme.inside, width + camera.pixel_ratio).stroke(theme.ink, width);
            }
        }
        drum::draw_rim(&pen, world, camera, theme);
        overlays::guides(&pen, &session.run.report().guides, camera, theme);
        if view.is_on(Key::Arrows) {
            overlays::arrows(&pen, &balls, camera, theme);
        }
        if view.is_on(Key::CentreOfMass) {
            overlays::centre_mark(&pen, &balls, camera, theme);
        }
        if let Some(ball) = selected.and_then(|index| balls.get(index)) {
            overlays::selection(&pen, ball, camera, theme);
        }
        if let Some(hand) = world.hand() {
            overlays::spring(&pen, hand, &balls, camera, theme);
        }
    }

    /// Paints the balls into a buffer just large enough for them.
    fn paint_crowd(&mut self, world: &World, balls: &[Ball], colouring: Colouring, camera: &Camera, theme: &Theme) {
        let [mut left, mut top, mut right, mut bottom] = [f64::MAX, f64::MIN, f64::MIN, f64::MAX];
        for &Ball { x, y, radius, .. } in balls {
            (left, right) = (-larger(-left, radius - x), larger(right, x + radius));
            (bottom, top) = (-larger(-bottom, radius - y), larger(top, y + radius));
        }
        let (from, to) =
            (camera.to_pixels([left, top]).map(|c| c - 2.0), camera.to_pixels([right, bottom]).map(|c| c + 2.0));
        self.pixels.begin(from, to, &drum::corners(world, camera, drum::mid_wall(world)), theme.inside, theme.page);
        for (index, ball) in balls.iter().enumerate() {
            self.pixels.ball(
                camera.to_pixels([ball.x, ball.y]),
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
