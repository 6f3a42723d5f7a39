//! The one unit of ours that is not SI.

/// One turn a minute, in rad/s.
pub const RPM: f64 = std::f64::consts::TAU / 60.0;
