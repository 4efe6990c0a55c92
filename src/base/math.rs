//! Single-precision functions that give the same bits on every host.
//!
//! docs/architecture.md says why most of them are our own.

use core::f32::consts::{FRAC_PI_2, PI, TAU};

#[cfg(not(all(target_arch = "arm", target_os = "none")))]
pub fn sqrt(value: f32) -> f32 {
    libm::sqrtf(value)
}

/// The FPU's square root. It gives the same bits as `libm::sqrtf`, in 53 fewer instructions.
#[cfg(all(target_arch = "arm", target_os = "none"))]
#[allow(unsafe_code)]
pub fn sqrt(mut value: f32) -> f32 {
    // SAFETY: the instruction reads and writes one register, and every Playdate has the FPU.
    unsafe {
        core::arch::asm!("vsqrt.f32 {0}, {0}", inout(sreg) value, options(pure, nomem, nostack));
    }
    value
}

/// The nearest whole number, halves away from zero.
pub const fn round(value: f32) -> i32 {
    (value + 0.5f32.copysign(value)) as i32
}

pub fn floor(value: f32) -> i32 {
    let whole = value as i32;
    whole.saturating_sub(i32::from(whole as f32 > value))
}

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Eases from 0 to 1 as `share` does, level at both ends.
pub fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Good to a thousandth, which is enough to draw with.
pub fn rough_sin_cos(radians: f32) -> (f32, f32) {
    let (sin, cos) = micromath::F32(radians).sin_cos();
    (sin.0, cos.0)
}

pub const fn sin_cos(radians: f32) -> (f32, f32) {
    let quarters = round(radians * (4.0 / TAU));
    let x = radians - quarters as f32 * FRAC_PI_2;
    let xx = x * x;
    let sin = x * (1.0 - xx * (1.0 / 6.0 - xx * (1.0 / 120.0 - xx * (1.0 / 5040.0))));
    let cos = 1.0 - xx * (0.5 - xx * (1.0 / 24.0 - xx * (1.0 / 720.0 - xx * (1.0 / 40320.0))));
    match quarters & 3 {
        0 => (sin, cos),
        1 => (cos, -sin),
        2 => (-sin, -cos),
        _ => (-cos, sin),
    }
}

/// The angle of (x, y) in radians; 0 at the origin.
pub fn atan2(y: f32, x: f32) -> f32 {
    let (small, large) = (x.abs().min(y.abs()), x.abs().max(y.abs()));
    if large == 0.0 {
        return 0.0;
    }
    // Halving the angle brings the series to single precision in six terms.
    let slope = small / large;
    let t = slope / (1.0 + sqrt(1.0 + slope * slope));
    let tt = t * t;
    let tail = 1.0 / 7.0 - tt * (1.0 / 9.0 - tt * (1.0 / 11.0));
    let octant = 2.0 * t * (1.0 - tt * (1.0 / 3.0 - tt * (0.2 - tt * tail)));
    let quadrant = if y.abs() > x.abs() { FRAC_PI_2 - octant } else { octant };
    (if x < 0.0 { PI - quadrant } else { quadrant }).copysign(y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trigonometry_is_close_to_the_standard_library() {
        for step in -2000..2000 {
            let angle = step as f32 * 0.005;
            let (sin, cos) = sin_cos(angle);
            assert!((sin - angle.sin()).abs() < 2e-6 && (cos - angle.cos()).abs() < 2e-6);
            assert!((atan2(sin, cos) - sin.atan2(cos)).abs() < 3e-6);
        }
        assert_eq!(atan2(0.0, 0.0), 0.0);
    }

    #[test]
    fn rounding_handles_both_signs() {
        assert_eq!([-1.5, -0.4, 0.5, 2.0].map(round), [-2, 0, 1, 2]);
        assert_eq!([-1.5, -1.0, 0.5, 2.0].map(floor), [-2, -1, 0, 2]);
    }
}
