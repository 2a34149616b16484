//! What is said of swords and swaps.

use proptest::prelude::*;

use super::claims::cheapest;
use crate::dungeon::testing::{any_dungeon, seeded};
use crate::dungeon::{Dungeon, Hp, Position};
use crate::game::moves::Move;
use crate::game::puzzle::sword::Sword;
use crate::game::score::Accuracy;
use crate::solve::swap::{Reply, exchanges};
use crate::solve::{Table, cost_so_far};

fn minimum(dungeon: &Dungeon) -> Hp {
    cheapest(dungeon, |_| true).unwrap()
}

/// The least that he needs from the door of `at` on, if he may slay one room that `may_slay`.
fn with_a_sword(dungeon: &Dungeon, at: Position, may_slay: impl Fn(Position) -> bool) -> Hp {
    let rest = Dungeon::from_rows(dungeon.rows().skip(at.row).map(|row| &row[at.col..])).unwrap();
    let outcomes =
        rest.demons().filter(|&it| may_slay(it)).map(|it| minimum(&rest.with_room(it, 0)));
    outcomes.fold(minimum(&rest), Hp::min)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_said_of_a_sword_is_true(dungeon in any_dungeon(4)) {
        let mut sword = Sword::new(&dungeon, 1);
        let best = with_a_sword(&dungeon, Position::START, |_| true);
        for at in dungeon.size().positions() {
            let options = sword.tables.options(&dungeon, at, 1);
            prop_assert_eq!(options.fighting, with_a_sword(&dungeon, at, |it| it != Position::START));
            prop_assert_eq!(options.slaying, with_a_sword(&dungeon.with_room(at, 0), at, |_| false));
        }
        if let Some((room, needed)) = sword.temptation(&dungeon) {
            let at = dungeon.demons().min_by_key(|&at| dungeon.room(at)).unwrap();
            prop_assert_eq!((room, needed), (dungeon.room(at), minimum(&dungeon.with_room(at, 0))));
            prop_assert!(needed > best);
        }
        // Whoever follows the hints wins on the minimum.
        let route = sword.tables.plan(&dungeon, 1).route;
        let strikes = sword.victims.clone().into_iter().map(Move::Strike);
        for chosen in strikes.chain([Move::SetOut(best)]).chain(route.steps().map(Move::Step)) {
            sword.play(&dungeon, chosen);
        }
        let score = sword.score();
        prop_assert_eq!(score.unwrap().accuracy, Accuracy::Perfect);
    }

    #[test]
    fn what_is_said_of_a_swap_is_true(dungeon in any_dungeon(4)) {
        let old = Table::new(&dungeon).best_route();
        for exchange in exchanges(&dungeon) {
            let swapped = dungeon.with_swap(exchange.rooms);
            let (reply, route) = Reply::to(exchange, &dungeon);
            prop_assert_eq!(exchange.min_hp, minimum(&swapped));
            prop_assert_eq!(cost_so_far(&swapped, &route), exchange.min_hp);
            prop_assert_eq!(reply.is_new, route != old);
            let passed = exchange.rooms.iter().filter(|&&at| route.visits(at)).count();
            prop_assert_eq!(reply.worse.iter().chain(&reply.better).count(), passed);
        }
    }
}
