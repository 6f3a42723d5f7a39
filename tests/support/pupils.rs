//! A pupil who does a worksheet.

use super::trials::finish;
use heptagon::classroom::Work;
use heptagon::export::Trial;
use heptagon::scene::worksheet::Pupil;
use heptagon::scene::{Scene, link};

/// The work of the pupil with this `name`, who has been sent a link to a `scene`, and records a row for each of some
/// `values` of its first control.
pub fn work_of(scene: &Scene, name: &str, values: &[f64]) -> Work {
    let mut work = Work::new(&super::open_link(&link::write(scene).unwrap()).scene, name).unwrap();
    for &value in values {
        let mut controls = work.scene.control_values();
        controls[0].1 = value.into();
        work.record(&controls, &finish(Trial::new(work.procedure(&controls).unwrap()).unwrap()));
    }
    work
}

/// Their first secret.
pub fn secret_of(scene: &Scene, name: &str) -> f64 {
    Pupil::named(name).secrets(scene.worksheet.as_ref().unwrap())[0].1.number().unwrap()
}
