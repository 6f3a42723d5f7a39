//! How the light from the upper left falls on a ball. Places are in pixels from its centre, y down.

use super::blend::{Blender, Rgb, square};
use std::hint::black_box;
use wide::f32x4;

/// Balls of a smaller radius than this, in pixels, are flat discs.
pub const SHADED_FROM: f32 = 2.5;

/// A plain ball, which only grows darker away from the light.
pub struct Matt {
    light: f32x4,
    falloff: f32x4,
}

impl Matt {
    pub fn new(radius: f32) -> Self {
        let falloff = if radius < SHADED_FROM { 0.0 } else { 0.2 / (radius * radius) };
        Self { light: f32x4::splat(0.35 * radius), falloff: f32x4::splat(falloff) }
    }

    #[inline(always)]
    pub fn on(&self, colour: Rgb, x: f32x4, y: f32x4, blender: &Blender) -> Rgb {
        let lit = blender.one - square(x + self.light, y + self.light) * self.falloff;
        colour.times(blender.weight(lit.fast_max(blender.zero)))
    }
}

/// On a unit ball the light falls off along a family of circles that grows from the glint, at t = 0, to one round the
/// whole ball, at t = 1. With q measured from the glint, circle t has |q − t·drift| = t·growth: a quadratic in t.
const GLINT: [f32; 2] = [-0.42, -0.52];
const DRIFT: [f32; 2] = [0.3, 0.36];
const GROWTH: f32 = 1.22;

/// How much white and how much shadow there is: the greatest of some ramps, each a t at which it is 0, and a slope.
const WHITE_RAMPS: [[f32; 2]; 3] = [[0.232, -3.78], [0.367, -1.875], [0.5, -0.625]];
const SHADOW_RAMPS: [[f32; 2]; 2] = [[0.5, 0.6], [0.635, 1.55]];

/// White, the grey of the shadow, and how much more blue that has.
const TINTS: [f32; 3] = [254.0, 10.0, 30.0];

/// A glossy ball.
pub struct Gloss {
    glint: [f32x4; 2],
    /// The coefficients of t = √(b² + a q²) − b, where b is `drift` · q.
    drift: [f32x4; 2],
    a: f32x4,
    white_ramps: [[f32x4; 2]; 3],
    shadow_ramps: [[f32x4; 2]; 2],
    tints: [f32x4; 3],
}

impl Gloss {
    pub fn new(radius: f32) -> Self {
        let a = 1.0 / (GROWTH * GROWTH - DRIFT[0] * DRIFT[0] - DRIFT[1] * DRIFT[1]);
        black_box(Self {
            glint: GLINT.map(|it| f32x4::splat(it * radius)),
            drift: DRIFT.map(|it| f32x4::splat(it * a / radius)),
            a: f32x4::splat(a / (radius * radius)),
            white_ramps: WHITE_RAMPS.map(|ramp| ramp.map(f32x4::splat)),
            shadow_ramps: SHADOW_RAMPS.map(|ramp| ramp.map(f32x4::splat)),
            tints: TINTS.map(f32x4::splat),
        })
    }

    #[inline(always)]
    pub fn on(&self, colour: Rgb, x: f32x4, y: f32x4, blender: &Blender) -> Rgb {
        let (x, y) = (x - self.glint[0], y - self.glint[1]);
        let b = x * self.drift[0] + y * self.drift[1];
        let t = (b * b + self.a * square(x, y)).sqrt() - b;
        let ramp = |[zero, slope]: [f32x4; 2]| (t - zero) * slope;
        let ([first, second, third], [near, far], [white, grey, blue]) =
            (self.white_ramps, self.shadow_ramps, self.tints);
        let glint = blender.share(ramp(first).fast_max(ramp(second)).fast_max(ramp(third)));
        let shade = blender.share(ramp(near).fast_max(ramp(far)));
        // The glint ends where the shadow begins.
        let added = glint * white + shade * grey;
        colour
            .times(blender.weight(blender.one - glint - shade))
            .plus(blender.rounded(added), blender.rounded(added + shade * blue))
    }
}
