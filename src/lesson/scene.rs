//! What one step of the lesson shows.

use std::cell::{LazyCell, OnceCell};
use std::rc::Rc;

use super::calls::CallNode;
use super::code::{CodePart, Listing};
use super::say::{Recap, Say};
use super::transfer::Problem;
use crate::dungeon::builtin::Builtin;
use crate::dungeon::{Dungeon, Hp, Position, Route, Size, Step};
use crate::solve::forward::{Arrival, Arrivals, Keep};
use crate::solve::search::Probe;
use crate::solve::{INFINITY, Solution, Working};

type Solver = Box<dyn FnOnce() -> Solution>;

/// A dungeon, solved when that is first needed, and cheap to clone.
#[derive(Clone)]
pub struct SolvedDungeon {
    pub dungeon: Rc<Dungeon>,
    pub solution: Rc<LazyCell<Solution, Solver>>,
    cheapest: Rc<OnceCell<Arrivals>>,
    richest: Rc<OnceCell<Arrivals>>,
}

#[derive(Clone)]
pub struct Scene {
    pub solved: SolvedDungeon,
    pub say: Say,
    /// The number written in each room, and what those numbers are.
    pub values: Rc<dyn Fn(Position) -> Option<Hp>>,
    pub meaning: Option<Meaning>,
    /// The room under discussion. While it has no value it shows a question mark, if `asks`.
    pub focus: Option<Position>,
    pub asks: bool,
    pub sources: Vec<Position>,
    pub shows_the_winner: When,
    /// Whether the numbers are those of a knight who has used his sword, or never had one.
    pub is_unarmed: bool,
    pub best_route: Option<Route>,
    pub other_route: Option<Route>,
    pub shades_ties: bool,
    /// Where he stands, and his HP there.
    pub knight: Option<(Position, Hp)>,
    pub has_border: bool,
    /// Without a board, the aside has the whole screen.
    pub has_board: bool,
    /// This room and those after it in reading order are proved.
    pub proved_from: Option<Position>,
    pub slain: Option<Position>,
    /// A listing, and the parts that are running.
    pub code: Option<(Listing, &'static [CodePart])>,
    pub aside: Aside,
    /// Another table, which stands to the left of this one.
    pub twin: Option<Rc<Scene>>,
    pub unfolding: Option<Unfolding>,
}

/// When the arrow from the source that wins is drawn bold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum When {
    /// Once the room in focus has its number.
    OnceWritten,
    AtOnce,
    Never,
}

/// What appears bit by bit, where there is motion.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unfolding {
    Table,
    Route,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    HpAfter,
    MostHp,
    Total,
    CostSoFar,
    Need,
    UnclampedNeed,
    BestTotal,
    TimesCalled,
    OrderOfReturn,
    NeedWithASword,
}

/// What stands beside the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Aside {
    Nothing,
    Rules,
    Health {
        start: Hp,
    },
    Meanings,
    RouteCounts,
    CallCounts {
        has_memo: bool,
    },
    /// Two ways into one room, and what each costs in the end once that is known.
    Arrivals {
        kept: Way,
        lost: Way,
    },
    /// Two ways into one room, before anyone has chosen between them.
    Rivals([Way; 2]),
    /// Two ways into one room with their totals, the richer first, and what the rest adds.
    Totals {
        ways: [(Step, Hp); 2],
        rest: Option<Hp>,
    },
    Tree(Vec<CallNode>),
    /// His HP on the best route and on this one, from the minimum.
    Curve(Route),
    Sum(Working),
    Recipe {
        as_far_as: Recap,
        /// Whether the class has seen the table for the highest total.
        has_the_contrast: bool,
    },
    /// The outline of the proof.
    Proof,
    Problem(Rc<Problem>),
    /// How many parts of the recurrence have been derived.
    Recurrence(usize),
    /// The rolling array. Entries before `stale` still hold the row below.
    Array {
        entries: Vec<Hp>,
        stale: usize,
    },
    /// A binary search of 1 to `high`.
    Probes {
        high: Hp,
        made: Vec<Probe>,
        asked: Option<Hp>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    pub step: Step,
    pub arrival: Arrival,
    pub final_cost: Option<Hp>,
}

impl SolvedDungeon {
    pub fn new(dungeon: Rc<Dungeon>) -> Self {
        let unsolved = Rc::clone(&dungeon);
        let solve: Solver = Box::new(move || Solution::new(&unsolved));
        let solution = Rc::new(LazyCell::new(solve));
        Self { dungeon, solution, cheapest: Rc::default(), richest: Rc::default() }
    }

    /// A table filled from the start. Each table is kept, because several chapters use it.
    pub fn arrivals(&self, keep: Keep) -> &Arrivals {
        let kept = match keep {
            Keep::Cheapest => &self.cheapest,
            Keep::Richest => &self.richest,
        };
        kept.get_or_init(|| Arrivals::new(&self.dungeon, keep))
    }

    pub fn builtin(builtin: Builtin) -> Self {
        Self::new(Rc::new(builtin.dungeon()))
    }

    /// The bare dungeon, and something said about it.
    pub fn scene(&self, say: Say) -> Scene {
        Scene {
            solved: self.clone(),
            say,
            values: Rc::new(|_| None),
            meaning: None,
            focus: None,
            asks: false,
            sources: Vec::new(),
            shows_the_winner: When::OnceWritten,
            is_unarmed: false,
            best_route: None,
            other_route: None,
            shades_ties: false,
            knight: None,
            has_border: false,
            has_board: true,
            proved_from: None,
            slain: None,
            code: None,
            aside: Aside::Nothing,
            twin: None,
            unfolding: None,
        }
    }

    pub fn working(&self, at: Position) -> Working {
        self.solution.table.working(&self.dungeon, at)
    }

    /// The room that is filled after `filled` others.
    pub(super) fn nth_filled(&self, filled: usize) -> Position {
        let Size { rows, cols } = self.dungeon.size();
        Position::new(rows - 1 - filled / cols, cols - 1 - filled % cols)
    }
}

impl Scene {
    /// The room to keep in view.
    pub fn centre(&self) -> Position {
        match (self.focus, &self.best_route) {
            (Some(focus), _) => focus,
            (None, Some(route)) => route.end(),
            (None, None) => Position::START,
        }
    }

    /// Whether the route in `best_route` is the dungeon's best, as far as it goes. In a comparison
    /// it may be only one of two.
    pub fn shows_a_best_route(&self) -> bool {
        let is_a_comparison =
            matches!(self.aside, Aside::Arrivals { .. } | Aside::Rivals(_) | Aside::Totals { .. });
        let is_best = |route: &Route| self.solved.solution.route.rooms().starts_with(route.rooms());
        !is_a_comparison && self.best_route.as_ref().is_some_and(is_best)
    }

    /// The source that the focus takes its entry from. A question does not give it away.
    pub fn winner(&self) -> Option<Position> {
        let focus = self.focus?;
        match self.shows_the_winner {
            When::Never => return None,
            When::OnceWritten if (self.values)(focus).is_none() => return None,
            When::OnceWritten | When::AtOnce => {}
        }
        let keep = match self.meaning? {
            Meaning::CostSoFar => Keep::Cheapest,
            Meaning::BestTotal => Keep::Richest,
            // On a tie he goes right, as the best route does.
            _ => {
                let need = |at: Position| (self.values)(at).unwrap_or(INFINITY);
                return self.sources.iter().copied().min_by_key(|&at| (need(at), at));
            }
        };
        let way_in = self.solved.arrivals(keep).last_step(&self.solved.dungeon, focus)?;
        focus.before(way_in)
    }

    pub fn is_proved(&self, at: Position) -> bool {
        self.proved_from.is_some_and(|first| at >= first)
    }

    /// Whether a room is shaded as being on another best route.
    pub fn is_a_tie(&self, at: Position) -> bool {
        let solution = &self.solved.solution;
        self.shades_ties && solution.on_a_best_route[at] && !solution.route.visits(at)
    }

    /// Writes a number in each room for which `values` gives one.
    pub(super) fn values(
        self,
        meaning: Meaning,
        values: impl Fn(Position) -> Option<Hp> + 'static,
    ) -> Self {
        Self { values: Rc::new(values), meaning: Some(meaning), ..self }
    }

    /// The true table, wherever `shown` says. The border comes with it if the scene has one.
    pub fn needs(self, shown: impl Fn(Position) -> bool + 'static) -> Self {
        let SolvedDungeon { dungeon, solution, .. } = self.solved.clone();
        self.values(Meaning::Need, move |at| {
            let is_border = !dungeon.size().contains(at);
            if is_border || shown(at) { Some(solution.table.need(at)) } else { None }
        })
    }

    /// The table of starting HP that is filled from the start, wherever `shown` says.
    pub(super) fn costs(self, shown: impl Fn(Position) -> bool + 'static) -> Self {
        let solved = self.solved.clone();
        self.values(Meaning::CostSoFar, move |at| {
            if shown(at) { Some(solved.arrivals(Keep::Cheapest).kept(at).cost) } else { None }
        })
    }

    /// The table of highest totals, wherever `shown` says.
    pub(super) fn best_totals(self, shown: impl Fn(Position) -> bool + 'static) -> Self {
        let solved = self.solved.clone();
        self.values(Meaning::BestTotal, move |at| {
            if shown(at) { Some(solved.arrivals(Keep::Richest).kept(at).total) } else { None }
        })
    }

    /// Writes `start` plus the running total in each room of `route`.
    pub(super) fn running(self, meaning: Meaning, start: Hp, route: &Route) -> Self {
        let totals: Vec<Hp> = route.totals(&self.solved.dungeon).collect();
        let route = route.clone();
        self.values(meaning, move |at| {
            if route.visits(at) { Some(start + totals[at.steps_from_start()]) } else { None }
        })
    }

    pub(super) fn focus(self, at: Position) -> Self {
        Self { focus: Some(at), ..self }
    }

    /// Puts the focus on `at`, with a question mark while it has no value.
    pub(super) fn asking(self, at: Position) -> Self {
        Self { asks: true, ..self.focus(at) }
    }

    /// Asks about `at`, and highlights the two entries that it is computed from.
    pub fn lighting(self, at: Position) -> Self {
        Self { sources: Step::BOTH.map(|step| at.after(step)).into(), ..self.asking(at) }
    }

    /// Puts the focus on `at`, and highlights the rooms above it and to its left.
    pub(super) fn lighting_forwards(self, at: Position) -> Self {
        let sources = Step::BOTH.iter().filter_map(|&step| at.before(step)).collect();
        Self { sources, ..self.focus(at) }
    }

    pub(super) fn showing_the_winner(self, when: When) -> Self {
        Self { shows_the_winner: when, ..self }
    }

    pub(super) fn next_to(self, twin: Self) -> Self {
        Self { twin: Some(Rc::new(twin)), ..self }
    }

    pub(super) fn best(self, route: Route) -> Self {
        Self { best_route: Some(route), ..self }
    }

    pub(super) fn other(self, route: Route) -> Self {
        Self { other_route: Some(route), ..self }
    }

    pub fn bordered(self) -> Self {
        Self { has_border: true, ..self }
    }

    /// Shows a listing, with the lines of `parts` highlighted.
    pub(super) fn coded(self, listing: Listing, parts: &'static [CodePart]) -> Self {
        Self { code: Some((listing, parts)), ..self }
    }

    pub(super) fn beside(self, aside: Aside) -> Self {
        Self { aside, ..self }
    }
}
