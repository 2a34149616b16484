//! One screen that shows a kind of puzzle, before it is first dealt to a player.

use super::map::rooms;
use crate::dungeon::{Dungeon, Hp, Position, Step};
use crate::game::origin::Origin;
use crate::game::progress::{Change, Progress};
use crate::game::puzzle::Kind;
use crate::game::round::{OpenRound, Round};
use crate::solve::map::TornMap;
use crate::solve::min_hp;
use crate::text::commands::Named;
use crate::text::{Text, keys, kinds};
use crate::ui::context::Context;
use crate::ui::keys::Binding;
use crate::ui::link;
use crate::ui::screen::{Destination, Next, Screen};
use crate::view::{Board, Highlight, Ink, Layout, Panel, Room, View};

/// In this corridor, the potion comes just in time.
const EXAMPLE: [[i32; 4]; 1] = [[0, 5, -7, -2]];
const POTION: Position = Position::new(0, 1);
const DEMON: Position = Position::new(0, 2);

pub struct Introduction {
    pub open: OpenRound,
}

/// Only a dealt puzzle is introduced: the campaign has its own words, and a chosen kind needs none.
pub fn is_due(round: &Round, progress: &Progress) -> bool {
    let is_dealt =
        matches!(round.origin(), Origin::Rated(_) | Origin::Expedition(_) | Origin::Daily { .. });
    let has_an_example = matches!(round.kind(), Kind::Sword | Kind::Swap | Kind::Map);
    is_dealt && has_an_example && !progress.has_met(round.kind())
}

fn board(
    title: Text,
    dungeon: Dungeon,
    change: impl Fn(Room, Position) -> Room + 'static,
) -> Board<'static> {
    let size = dungeon.size();
    let mut board =
        Board::new(size, Position::START, move |at| change(Room::at_rest(&dungeon, at), at));
    board.title = title;
    board
}

/// The example as it is set, and as it is solved.
fn example(kind: Kind) -> Option<[Board<'static>; 2]> {
    let dungeon = Dungeon::from_rows(EXAMPLE).ok()?;
    let before = board(kinds::he_needs(min_hp(&dungeon)), dungeon.clone(), |room, _| room);
    Some(match kind {
        Kind::Sword => {
            let title =
                kinds::after_slaying(dungeon.room(DEMON), min_hp(&dungeon.with_room(DEMON, 0)));
            let slain = |room: Room, at| {
                if at == DEMON { room.struck(Ink::Best).highlighted(Highlight::Best) } else { room }
            };
            [before, board(title, dungeon, slain)]
        }
        Kind::Swap => {
            let swapped = dungeon.with_swap([POTION, DEMON]);
            let moved = |room: Room, at| {
                if [POTION, DEMON].contains(&at) {
                    room.highlighted(Highlight::Source)
                } else {
                    room
                }
            };
            [before, board(kinds::after_swapping(min_hp(&swapped)), swapped, moved)]
        }
        _ => {
            let map = TornMap::new(dungeon, vec![DEMON], vec![DEMON, DEMON.after(Step::Right)]);
            [torn(&map, None), torn(&map, Some(map.dungeon.room(DEMON)))]
        }
    })
}

fn torn(map: &TornMap, tile: Option<Hp>) -> Board<'static> {
    let (need, onward) = (map.table.need(DEMON), map.table.need(DEMON.after(Step::Right)));
    let own = map.clone();
    let room = move |at| rooms::room(&own, at, tile);
    let mut board = rooms::board(map, Position::START, room);
    board.title = if tile.is_some() { kinds::the_tile(need, onward) } else { kinds::WHICH_TILE };
    board
}

impl Screen for Introduction {
    /// The only command is to go on.
    type Command = ();

    fn link(&self) -> Result<String, Text> {
        link::to_round(self.open.round.origin())
    }

    fn help(&self) -> Text {
        kinds::about(self.open.round.kind())
    }

    fn keys(&self, _: &Context) -> Vec<Binding<()>> {
        vec![Binding::named(Named::GoOn, ()), Binding::back(keys::BACK)]
    }

    fn act(&mut self, (): (), context: &mut Context) -> Next<()> {
        context.record([Change::Met(self.open.round.kind())]);
        Next::Replace(Destination::Round(Box::new(self.open.clone())))
    }

    fn view<'a>(&'a self, _: &'a Context) -> View<'a> {
        let kind = self.open.round.kind();
        let Some([set, solved]) = example(kind) else { return View::default() };
        View {
            title: kinds::new_kind(kind),
            layout: Layout::Lesson,
            twin: Some(set),
            board: Some(solved),
            caption: Panel::saying(kinds::about(kind), Ink::Plain),
            ..View::default()
        }
    }
}
