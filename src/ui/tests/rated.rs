//! Rated play.

use super::*;
use crate::ui::screen::Group;

impl Player {
    fn solve_the_rated_round(&mut self) -> &mut Self {
        let new_puzzle =
            Origin::Rated(self.on_disk().ladder.dealt().unwrap().clone()).set_up().unwrap();
        self.pass_any_introduction()
            .sees_everything()
            .solve(&new_puzzle.dungeon, &new_puzzle.puzzle)
            .sees_everything()
    }
}

#[test]
fn a_climb_fits_in_both_languages_and_shows_in_the_stats() {
    for &lang in Lang::VARIANTS {
        let mut player =
            Player::new(Some(Destination::Menu(Group::MorePuzzles))).looking(plain(lang));
        for _ in 0..25 {
            let before = player.on_disk().ladder.points();
            player.press("Enter").solve_the_rated_round();
            let after = player.on_disk().ladder.points();
            assert!(after > before);
            player.sees(&format!("{:+}", after - before));
        }
        let rating = player.on_disk().ladder.points().to_string();
        let mut player = player.restart(Some(Destination::Stats)).looking(plain(lang));
        player.sees(&rating).sees_everything();
    }
}

#[test]
fn leaving_a_begun_round_lowers_the_rating_until_it_is_finished() {
    let mut player = Player::new(Some(Destination::Menu(Group::MorePuzzles)));
    player.press("Enter i Enter");
    let ladder = player.on_disk().ladder;
    assert!(ladder.points() < 1000);
    let mut player = player.restart(Some(Destination::Menu(Group::MorePuzzles)));
    player
        .sees(&ladder.points().to_string())
        .reads("counts as a loss")
        .sees_everything()
        .press("Enter");
    assert_eq!(player.on_disk().ladder.dealt(), ladder.dealt());
}
