//! `Math`. The functions are libm's and not the host's, so a run is the same everywhere.

use candybar_jvm::Result;

use crate::natives::{Cx, natives};

natives! {
    "java/lang/Math" {
        "sin(D)D" => sin,
        "cos(D)D" => cos,
        "tan(D)D" => tan,
        "asin(D)D" => asin,
        "acos(D)D" => acos,
        "atan(D)D" => atan,
        "atan2(DD)D" => atan2,
        "sqrt(D)D" => sqrt,
        "ceil(D)D" => ceil,
        "floor(D)D" => floor,
        "abs(D)D" => fabs,
        "abs(F)F" => fabsf,
        "max(DD)D" => max,
    }
}

macro_rules! from_libm {
    ($float:ty: $($name:ident),*) => {$(
        fn $name(_: &mut Cx, value: $float) -> Result<$float> {
            Ok(libm::$name(value))
        }
    )*};
}

from_libm!(f64: sin, cos, tan, asin, acos, atan, sqrt, ceil, floor, fabs);
from_libm!(f32: fabsf);

fn atan2(_: &mut Cx, y: f64, x: f64) -> Result<f64> {
    Ok(libm::atan2(y, x))
}

/// Unlike `f64::max`, this lets NaN win and ranks 0.0 above -0.0.
fn max(_: &mut Cx, a: f64, b: f64) -> Result<f64> {
    Ok(if a.is_nan() || b.is_nan() { f64::NAN } else { std::cmp::max_by(a, b, f64::total_cmp) })
}
