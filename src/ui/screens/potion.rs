//! Placing the potion, and seeing what each place would have done.

use ratatui::layout::Rect;

use super::hints::Hinted;
use super::rounds;
use crate::game::hint::Hints;
use crate::game::potion::{Potion, SPOTS, Spot, poured};
use crate::game::round::Round;
use crate::game::score::Score;
use crate::solve::Solution;
use crate::text::{Text, keys, names, play, reveal};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::{Action, Binding};
use crate::ui::screen::{Next, Screen};
use crate::ui::theme::{Ground, Ink};
use crate::ui::widgets::board::{Board, Notes, Tile, Trail};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

const LABELS: [&str; SPOTS] = ["A", "B", "C", "D", "E"];

pub struct Placing {
    round: Round,
    potion: Potion,
    without: Solution,
    selected: usize,
    hints: Hinted,
    placed: Option<Placed>,
}

struct Placed {
    spot: Spot,
    score: Score,
    /// With the potion in the selected room, which can still be moved to compare.
    solution: Solution,
}

impl Placing {
    pub fn new(round: Round, potion: Potion) -> Self {
        // The room nearest the start is often right, so it is not the one offered.
        let selected = potion.spots.len() - 1;
        Self {
            without: Solution::new(&round.dungeon),
            round,
            potion,
            selected,
            hints: Hinted::default(),
            placed: None,
        }
    }

    fn spot(&self) -> Spot {
        self.potion.spots[self.selected]
    }

    fn labelled_spots(&self) -> impl Iterator<Item = (&Spot, &'static str)> {
        self.potion.spots.iter().zip(LABELS)
    }

    fn solve(&self) -> Solution {
        Solution::new(&poured(&self.round.dungeon, self.potion.strength, self.spot().at))
    }

    fn select(&mut self, index: usize) {
        self.selected = index;
        if let Some(placed) = self.placed.take() {
            self.placed = Some(Placed { solution: self.solve(), ..placed });
        }
    }

    fn place(&mut self, context: &mut Context) {
        let score = self.potion.score(self.spot(), self.without.min_hp(), self.hints.taken);
        context.finish(&self.round, score);
        self.placed = Some(Placed { spot: self.spot(), score, solution: self.solve() });
    }

    fn panel(&self) -> Panel {
        let mut panel = Panel::default();
        if let Some(Placed { spot, score, .. }) = self.placed {
            let verdict = match score.waste {
                Some(0) => (reveal::BEST_PLACE, Ink::Heal),
                Some(_) => (reveal::IT_HELPED, Ink::Strong),
                None => (reveal::WASTED, Ink::Harm),
            };
            let stars = if self.round.scored { names::stars(score.stars()) } else { String::new() };
            panel.spans([verdict, (Text::same(format!("  {stars}")), Ink::Best)]);
            panel
                .say(
                    reveal::potion_outcome(self.without.min_hp(), spot.min_hp, self.potion.best()),
                    Ink::Plain,
                )
                .gap();
        } else {
            panel
                .say(play::potion_task(self.potion.strength, self.without.min_hp()), Ink::Plain)
                .gap();
        }
        for (index, (spot, label)) in self.labelled_spots().enumerate() {
            let outcome = self.placed.as_ref().map(|_| spot.min_hp);
            let is_best = outcome == Some(self.potion.best());
            let ink = if index == self.selected {
                Ink::Yours
            } else if is_best {
                Ink::Best
            } else {
                Ink::Plain
            };
            let pointer = Text::same(if index == self.selected { "► " } else { "  " });
            panel.spans([
                (pointer, ink),
                (play::spot(label, spot.at, outcome), ink),
                (Text::same(if is_best { " ★" } else { "" }), Ink::Best),
            ]);
        }
        if let Some(placed) = &self.placed {
            let is_on_route = |spot: &Spot| self.without.on_a_best_route[spot.at];
            panel.paragraph(
                placed
                    .score
                    .waste
                    .is_none()
                    .then(|| reveal::potion_wasted(is_on_route(&placed.spot))),
                Ink::Plain,
            );
            let best = self.labelled_spots().find(|(spot, _)| spot.min_hp == self.potion.best());
            panel.paragraph(
                best.map(|(spot, label)| reveal::potion_reason(label, !is_on_route(spot))),
                Ink::Plain,
            );
        }
        panel
    }
}

impl Screen for Placing {
    fn heading(&self, context: &Context) -> (Text, Text) {
        rounds::heading(&self.round, self.hints.taken, context)
    }

    fn help(&self) -> Text {
        play::POTION_RULES
    }

    fn keys(&self, context: &Context) -> Vec<Binding> {
        if self.placed.is_some() {
            let keys = [rounds::next_key(&self.round, context), Binding::all_arrows(keys::COMPARE)];
            return keys
                .into_iter()
                .chain(rounds::again_key(&self.round))
                .chain(rounds::onward_keys())
                .collect();
        }
        let mut keys = vec![Binding::all_arrows(keys::CHOOSE), Binding::enter(keys::PLACE)];
        // There is no walk here, so no hint about its next step.
        if self.hints.taken < Hints::NeedsNearPrincess {
            keys.push(Binding::letter('i', Action::Hint, keys::HINT));
        }
        keys.push(Binding::escape(keys::BACK));
        for ((index, (spot, label)), letter) in self.labelled_spots().enumerate().zip('a'..) {
            keys.push(
                Binding::letter(letter, Action::Choose(index), play::spot(label, spot.at, None))
                    .quiet(),
            );
        }
        keys
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Up | Action::Down | Action::Left | Action::Right => {
                self.select(action.stepped(self.selected, self.potion.spots.len()))
            }
            Action::Choose(index) => self.select(index),
            Action::Room(at) if at != self.spot().at => {
                self.select(
                    self.potion
                        .spots
                        .iter()
                        .position(|spot| spot.at == at)
                        .unwrap_or(self.selected),
                );
            }
            Action::Confirm | Action::Room(_) if self.placed.is_none() => self.place(context),
            Action::Hint => return self.hints.offer(&self.round),
            Action::TakeHint => self.hints.take_next(&self.round.dungeon),
            _ => return rounds::onward(action, &self.round),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let (dungeon, focus) = (&self.round.dungeon, self.spot().at);
        let tile = |at| {
            let mut tile = Tile::at_rest(dungeon, at).focused_if(at == focus);
            if let Some((_, label)) = self.labelled_spots().find(|(spot, _)| spot.at == at) {
                (tile.mark, tile.ground) =
                    (Some((label, Ink::Strong)), tile.ground.or(Some(Ground::Source)));
            }
            let Some(placed) = &self.placed else { return self.hints.decorate(tile, dungeon, at) };
            tile.room =
                tile.room.map(|room| if at == focus { room + self.potion.strength } else { room });
            tile.needing(placed.solution.table.need(at))
        };
        let mut board = Board { notes: Notes::Small, ..Board::new(dungeon.size(), focus, &tile) };
        let mut stage = Stage {
            panel: self.panel(),
            legend: self.hints.legend(),
            caption: rounds::before(&self.round),
            ..Stage::default()
        };
        if let Some(placed) = &self.placed {
            board.trails.push((&placed.solution.route, Trail::Best));
            stage.legend = vec![
                ("≥", Ink::Strong, names::NEEDED),
                Trail::Best.legend(reveal::BEST_WITH_POTION),
            ];
            stage.caption = rounds::after(&self.round, context);
        }
        stage.draw(canvas, area, &board);
    }
}
