//! The end of the campaign.

use std::borrow::Cow;
use std::convert::Infallible;
use std::time::Duration;

use crate::game::campaign;
use crate::game::score::MOST_STARS;
use crate::text::{Text, keys, menus};
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::screen::{Next, Screen};
use crate::view::{Animation, Board, Ink, Layout, Panel, Room, Track, Trail, View};

const WALK_MILLIS: u64 = 2000;

pub struct Ending {
    opened: Duration,
}

impl Ending {
    pub fn new(now: Duration) -> Self {
        Self { opened: now }
    }

    /// The last level's best route, walked once more.
    fn last_walk(&self) -> Option<Board<'static>> {
        let level = campaign::levels().last()?;
        let plan = level.puzzle()?.sword()?.plan(&level.dungeon);
        let track = Track::new(Cow::Owned(plan.route.clone()), Trail::Best);
        let walked = move |_, at| {
            let room = Room::after(&level.dungeon, at, &plan.route, 1);
            if plan.slain.contains(&at) { room.struck(Ink::Best) } else { room }
        };
        let board = Board::preview(&level.dungeon, Vec::new()).changed(walked);
        Some(board.with([track.walked(Animation::new(self.opened, WALK_MILLIS))]))
    }
}

impl Screen for Ending {
    /// There is nothing to do here but leave.
    type Command = Infallible;

    fn help(&self) -> Text {
        menus::CAMPAIGN_HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Infallible>> {
        vec![Binding::back(keys::BACK).or(Key::Enter)]
    }

    fn act(&mut self, command: Infallible, _: &mut Context) -> Next<Infallible> {
        match command {}
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        let progress = context.progress();
        let perfect = progress.first_sight.values().filter(|&&stars| stars == MOST_STARS).count();
        let mut panel = Panel::saying(menus::ENDING, Ink::Plain);
        panel.paragraph(menus::at_first_sight(perfect), Ink::Best);
        panel.optional(menus::WHAT_NEXT, Ink::Dim);
        View {
            title: menus::THE_END,
            status: menus::campaign_stars(progress),
            layout: Layout::Ending,
            board: self.last_walk(),
            panel,
            ..View::default()
        }
    }
}
