//! Each question has one right option, found here by another way.

use super::claims::Run;
use crate::dungeon::testing::all_routes;
use crate::dungeon::{Dungeon, Grid, Hp, Position, Route, Size, Step};
use crate::lesson::quiz::questions::{Asks, Order, Question, questions};
use crate::solve::{Table, cost_so_far};
use crate::text::Lang;
use crate::text::lesson::questions::explanation;

/// Whether no entry is read before it is written.
fn works(order: Order, size: Size) -> bool {
    let place = |index: usize, descends| if descends { -(index as Hp) } else { index as Hp };
    let mut rooms: Vec<Position> = size.positions().collect();
    rooms.sort_by_key(|at| {
        let (row, col) = (place(at.row, order.rows_descend), place(at.col, order.cols_descend));
        if order.rows_are_outer { (row, col) } else { (col, row) }
    });
    let mut is_written = Grid::filled(size, false);
    rooms.into_iter().all(|at| {
        is_written[at] = true;
        Step::BOTH.iter().map(|&step| at.after(step)).all(|it| !size.contains(it) || is_written[it])
    })
}

fn in_the_end(dungeon: &Dungeon, way: &Route) -> Hp {
    let mut routes = all_routes(dungeon.size());
    routes.retain(|route| route.rooms().starts_with(way.rooms()));
    routes.iter().map(|route| cost_so_far(dungeon, route)).min().unwrap()
}

fn right_options(question: &Question) -> [bool; 3] {
    let scene = &question.scenes[0];
    let dungeon = &scene.solved.dungeon;
    match question.asks {
        Asks::Arrival { ways, .. } => {
            let [above, left] = [&scene.best_route, &scene.other_route]
                .map(|it| in_the_end(dungeon, it.as_ref().unwrap()));
            assert_eq!(ways.map(|way| way.final_cost), [Some(above), Some(left)]);
            [above < left, left < above, above == left]
        }
        Asks::Border { cells, spoiled, truth } => {
            let table = Table::new(dungeon);
            assert!(truth == table.need(spoiled.at) && spoiled.value() != truth);
            cells.map(|(at, value)| value != table.need(at))
        }
        Asks::Order { size, orders } => orders.map(|order| works(order, size)),
        Asks::Calls { savings, .. } => {
            let [plain, memo] =
                [false, true].map(|it| Run::new(dungeon, Position::START, it).calls.len());
            savings.map(|saved| saved == (plain - memo) as u64)
        }
    }
}

#[test]
fn each_question_has_one_right_option_which_is_not_always_in_one_place() {
    let mut places = [[0; 3]; 4];
    for seed in 0..150 {
        let all = questions(seed);
        assert_eq!(all.len(), 4);
        for (question, places) in all.iter().zip(&mut places) {
            assert_eq!(right_options(question), [0, 1, 2].map(|option| option == question.right));
            places[question.right] += 1;
        }
    }
    assert!(places.iter().all(|places| places.iter().all(|&count| count < 95)), "{places:?}");
}

#[test]
fn the_total_of_calls_with_a_memo_includes_the_first_in_both_languages() {
    let size = Size::new(3, 4);
    let said = explanation(Asks::Calls { size, plain: 34, with_a_memo: 18, savings: [16, 22, 18] });
    assert!(said.get(Lang::En).contains("the first makes 18"));
    assert!(said.get(Lang::Zh).contains("共 18 次"), "{}", said.get(Lang::Zh));
}
