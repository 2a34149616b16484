//! Glickman's Glicko formula, for one game against an opponent whose rating is certain.

use serde::{Deserialize, Serialize};

/// A lead of this many points gives odds of ten to one.
const SCALE: f64 = 400.0;
const FIRST_POINTS: i32 = 1000;
const FIRST_DEVIATION: i32 = 350;
/// One bad round should not make a newcomer give up.
const LARGEST_CHANGE: f64 = 100.0;
/// Without a floor, the rating would stop following a player who gets better.
pub const LEAST_DEVIATION: i32 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub points: i32,
    /// How uncertain the points are. The more uncertain, the further one round moves them.
    pub deviation: i32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: FIRST_POINTS, deviation: FIRST_DEVIATION }
    }
}

impl Rating {
    /// `result` is 1 for a win, 0.5 for a draw and 0 for a loss.
    pub fn after(self, opponent: i32, result: f64) -> Self {
        let q = std::f64::consts::LN_10 / SCALE;
        let lead = f64::from(self.points) - f64::from(opponent);
        let expected = 1.0 / (1.0 + (-q * lead).exp());
        let known = f64::from(self.deviation.clamp(LEAST_DEVIATION, FIRST_DEVIATION)).powi(-2);
        let learnt = q * q * expected * (1.0 - expected);
        let variance = 1.0 / (known + learnt);
        let change = (q * variance * (result - expected)).clamp(-LARGEST_CHANGE, LARGEST_CHANGE);
        Self {
            points: self.points.saturating_add(change.round() as i32),
            deviation: (variance.sqrt().round() as i32).max(LEAST_DEVIATION),
        }
    }
}
