//! The end of the campaign.

use std::convert::Infallible;
use std::time::Duration;

use ratatui::layout::Rect;

use crate::game::campaign;
use crate::game::puzzle::Puzzle;
use crate::game::score::MOST_STARS;
use crate::text::{Text, keys, menus};
use crate::ui::canvas::{Canvas, centred, split_bottom};
use crate::ui::context::Context;
use crate::ui::frame::Heading;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::screen::{Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::board::{Board, Tile, Trail};
use crate::ui::widgets::panel::Panel;

const WALK_MILLIS: u64 = 2000;

pub struct Ending {
    opened: Duration,
}

impl Ending {
    pub fn new(now: Duration) -> Self {
        Self { opened: now }
    }

    /// The last level's best route, walked once more.
    fn draw_the_walk(&self, canvas: &mut Canvas, area: Rect) {
        let Some(keep) = campaign::levels().last() else { return };
        let Some(Puzzle::Sword(sword)) = keep.puzzle() else { return };
        let plan = sword.plan(&keep.dungeon);
        let walked = plan.route.share(canvas.progress(self.opened, WALK_MILLIS));
        let tile = |at| {
            let tile = Tile::after(&keep.dungeon, at, &walked, 1);
            if walked.visits(at) && plan.slain.contains(&at) {
                tile.struck(Ink::Best)
            } else {
                tile
            }
        };
        let mut board = Board::preview(keep.dungeon.size(), &tile);
        board.add(&walked, Trail::Best);
        board.draw(canvas, area);
    }
}

impl Screen for Ending {
    /// There is nothing to do here but leave.
    type Command = Infallible;

    fn heading(&self, context: &Context) -> Heading {
        Heading { title: menus::THE_END, status: menus::campaign_stars(context.progress()) }
    }

    fn help(&self) -> Text {
        menus::CAMPAIGN_HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Infallible>> {
        vec![Binding::back(keys::BACK).or(Key::Enter)]
    }

    fn act(&mut self, command: Infallible, _: &mut Context) -> Next<Infallible> {
        match command {}
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let progress = context.progress();
        let (won, all) = progress.campaign_stars();
        let perfect = progress.first_sight.values().filter(|&&stars| stars == MOST_STARS).count();
        let mut words = Panel::default();
        words.say(menus::ENDING, Ink::Plain).gap();
        let stars = format!("{} ", canvas.say(&menus::campaign_stars(progress)));
        words.bar(stars, won as f64 / all as f64, None, Ink::Best);
        words.spans([(menus::at_first_sight(perfect), Ink::Best)]);
        words.aside(menus::WHAT_NEXT, Ink::Dim);
        let page = centred(area, 76, 36);
        let (above, below) = split_bottom(page, words.height(canvas, page));
        if above.height >= 10 {
            self.draw_the_walk(canvas, split_bottom(above, 1).0);
        }
        words.draw(canvas, below);
    }
}
