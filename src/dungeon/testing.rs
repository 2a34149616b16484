//! Dungeons and routes for tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Dungeon, Route, Size, Step};

/// `dungeon("1 -2; 3 4")`
pub fn dungeon(rows: &str) -> Dungeon {
    let row =
        |row: &str| row.split_whitespace().map(|room| room.parse().unwrap()).collect::<Vec<i32>>();
    Dungeon::from_rows(rows.split(';').map(row)).unwrap()
}

/// `route("RRD")`
pub fn route(steps: &str) -> Route {
    steps.chars().map(|step| if step == 'R' { Step::Right } else { Step::Down }).collect()
}

/// Every route from the start to the princess.
pub fn all_routes(size: Size) -> Vec<Route> {
    let steps = size.rows + size.cols - 2;
    let mut routes = Vec::new();
    // Each bit of `downs` is one step.
    for downs in 0..1u32 << steps {
        if downs.count_ones() as usize == size.rows - 1 {
            let step = |n| if (downs >> n) & 1 == 1 { Step::Down } else { Step::Right };
            routes.push((0..steps).map(step).collect());
        }
    }
    routes
}

/// Any shape up to `side` by `side`. Small rooms make ties; large ones test the limits.
pub fn any_dungeon(side: usize) -> impl Strategy<Value = Dungeon> {
    let strongest = prop::sample::select(&[3, 9, 1_000_000][..]);
    (1..=side, 1..=side, strongest).prop_flat_map(|(rows, cols, strongest)| {
        let rooms = prop::collection::vec(-strongest..=strongest * 2 / 3, rows * cols);
        rooms.prop_map(move |rooms| Dungeon::from_rooms(rooms, cols).unwrap())
    })
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(174),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
