//! The knight's HP along two routes, over the line of death. Every renderer draws these points.

use super::Animation;
use super::sign::{self, Trail};
use crate::dungeon::Hp;
use crate::game::trace::Trace;
use crate::text::{Ink, Text, reveal};

/// The share of the height that lies below the line of death.
pub const DEATH: f64 = 0.25;
/// The height of 1 HP, which must be seen to be above that line.
const ALIVE: f64 = 0.3;
/// A route is shown whole up to this length. A longer one is cut some way after what matters.
const STEPS_ALWAYS_SHOWN: usize = 24;
const MOST_POINTS: usize = 100;

/// From the left and from the bottom, each from 0 to 1.
pub type Point = (f64, f64);

#[derive(Clone)]
pub struct Curve {
    pub title: Text,
    /// The last line lies on top.
    pub lines: Vec<(Trail, Vec<Point>)>,
    /// The numbers at the left, each with its height.
    pub axis: Vec<(f64, Hp)>,
    /// Where the best route touches 1, and where the other goes under.
    pub marks: Vec<(Point, String, Ink)>,
    /// How far from the left a replay has got.
    pub cursor: Option<f64>,
    pub animation: Option<Animation>,
}

/// Turns steps and HP into points.
struct Scale {
    steps: usize,
    start: Hp,
    lowest: Hp,
    highest: Hp,
}

impl Curve {
    /// `replayed` is the number of steps that a replay has taken.
    pub fn new(best: &Trace, yours: Option<&Trace>, replayed: Option<usize>) -> Self {
        let traces = || yours.into_iter().chain([best]);
        let what_matters = traces().filter_map(Trace::crisis).chain(replayed).max().unwrap_or(0);
        let all_steps = best.route.step_count();
        let steps = (what_matters * 3 / 2).max(STEPS_ALWAYS_SHOWN).min(all_steps);
        let shown = || traces().flat_map(|trace| trace.hps.iter().copied().take(steps + 1));
        let start = best.start_hp;
        let highest = shown().fold(start, Hp::max);
        let scale = Scale { steps, start, lowest: shown().fold(0, Hp::min), highest };

        let mut lines = Vec::new();
        if let Some(yours) = yours {
            lines.push((Trail::Yours, scale.line(yours)));
        }
        lines.push((Trail::Best, scale.line(best)));
        let touch = best.crisis().map_or((0.0, ALIVE), |step| scale.point(step, 1));
        let mut marks = vec![(touch, "1".into(), Ink::Best)];
        if let Some(yours) = yours
            && let Some(step) = yours.death()
        {
            let hp = yours.hps[step];
            marks.push((scale.point(step, hp), format!("{} {hp}", sign::FAILS.glyph), Ink::Harm));
        }
        let mut axis = vec![(scale.height(0), 0), (scale.height(start), start)];
        // The highest HP is labelled only where its label would be clear of the starting HP's.
        if scale.height(start) < 0.8 && highest > start {
            axis.push((1.0, highest));
        }
        let cut_after = if steps < all_steps { Some(steps) } else { None };
        let your_start = yours.map_or(start, |trace| trace.start_hp);
        Self {
            title: reveal::curve_title(start, your_start, cut_after),
            lines,
            axis,
            marks,
            cursor: replayed.map(|step| scale.point(step, 0).0),
            animation: None,
        }
    }
}

impl Scale {
    /// A line begins before the first room. Where several steps share a point, the lowest is shown.
    fn line(&self, trace: &Trace) -> Vec<Point> {
        let hps: Vec<(usize, Hp)> =
            trace.hps.iter().copied().enumerate().take(self.steps + 1).collect();
        let mut points = vec![(0.0, self.height(trace.start_hp))];
        for stretch in hps.chunks(hps.len().div_ceil(MOST_POINTS)) {
            if let Some(&(step, hp)) = stretch.iter().min_by_key(|(_, hp)| hp) {
                points.push(self.point(step, hp));
            }
        }
        points
    }

    fn point(&self, step: usize, hp: Hp) -> Point {
        ((step + 1) as f64 / (self.steps + 1) as f64, self.height(hp))
    }

    /// The further HP is from 0, the more it is squeezed. So a huge potion flattens nothing.
    fn height(&self, hp: Hp) -> f64 {
        let squeezed = |distance: Hp| distance as f64 / (distance + 3 * self.start) as f64;
        if hp < 1 {
            return DEATH * (0.7 - 0.6 * squeezed(-hp) / squeezed((-self.lowest).max(1)));
        }
        ALIVE + (1.0 - ALIVE) * squeezed(hp - 1) / squeezed((self.highest - 1).max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::Route;
    use crate::dungeon::testing::dungeon;
    use crate::solve::Solution;

    fn curve(rooms: &str) -> Curve {
        let dungeon = dungeon(rooms);
        Curve::new(&Trace::best(&dungeon, &Solution::new(&dungeon), &Route::default()), None, None)
    }

    #[test]
    fn a_huge_potion_leaves_the_fall_to_1_in_sight() {
        let heights: Vec<f64> = curve("-6 1000000 -5").lines[0].1.iter().map(|it| it.1).collect();
        assert!(heights[0] > 0.45 && heights[1] == ALIVE && heights[2] == 1.0, "{heights:?}");
    }

    #[test]
    fn a_long_route_keeps_its_lowest_point() {
        let curve = curve(&format!("{}-900 900 {}", "1 ".repeat(333), "1 ".repeat(65)));
        let (_, points) = &curve.lines[0];
        assert!(points.len() <= MOST_POINTS + 1 && points.contains(&curve.marks[0].0));
    }
}
