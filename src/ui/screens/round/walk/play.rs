//! Guessing, and then walking.

use std::borrow::Cow;
use std::time::Duration;

use super::pencil::PencilLine;
use crate::dungeon::{Hp, Position, Step};
use crate::game::attempt::Attempt;
use crate::game::moves::Move;
use crate::game::progress::Progress;
use crate::game::puzzle::{Kind, Puzzle};
use crate::game::round::{Round, Scoring};
use crate::text::commands::Named;
use crate::text::{Text, keys, play as words, sword};
use crate::ui::input::Key;
use crate::ui::keys::{Binding, key_for};
use crate::ui::motion::Motion;
use crate::ui::number::{Keystroke, Number};
use crate::ui::screens::round::play::{self, Command::Make, Command::Own, Playing};
use crate::ui::screens::round::working;
use crate::view::block::{Bar, Block};
use crate::view::{Animation, Board, Ink, Panel, Room, Target, Track, Trail};

/// A taller dungeon keeps no line for notes until there are some, and so shows more rows.
const MOST_ROWS_WITH_SPARE_LINES: usize = 7;
const ROOMS_LOGGED: usize = 6;
/// The rules stay on the screen until so many rounds have been won.
const WINS_TO_LEARN_THE_RULES: u32 = 3;
const BAR_MILLIS: u64 = 250;

pub struct WalkPlay {
    shows_the_rules: bool,
    typed: Number,
    /// The knight's HP before the last move, if he had set out, and when that move was made.
    last_move: Option<(Option<Hp>, Duration)>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Type(Keystroke),
    SetOut,
    Strike,
}

type Keys = Vec<Binding<play::Command<Command>>>;

impl WalkPlay {
    pub fn new(progress: &Progress) -> Self {
        let shows_the_rules = progress.records.won < WINS_TO_LEARN_THE_RULES;
        Self { shows_the_rules, typed: Number::default(), last_move: None }
    }

    /// The first room's note is the guess, until another is typed.
    fn offered_guess(&self, round: &Round) -> Option<Hp> {
        if self.typed.is_empty() { round.scratch().notes.get(Position::START) } else { None }
    }

    fn set_out(&self, round: &Round) -> Result<Move, Text> {
        let hp = self.offered_guess(round).or(self.typed.value()).ok_or(words::HOW_TO_GUESS)?;
        if hp < 1 { Err(words::AT_LEAST_ONE) } else { Ok(Move::SetOut(hp)) }
    }

    fn guessing_panel(&self, round: &Round) -> Panel {
        let offered = self.offered_guess(round);
        let question = match working::swords(round) {
            0 => words::QUESTION,
            swords => sword::question(swords),
        };
        let number = offered.map_or(self.typed.to_string(), |note| note.to_string());
        let advice = if offered.is_some() { words::GUESS_FROM_NOTES } else { words::HOW_TO_GUESS };

        let mut panel = Panel::saying(question, Ink::Strong);
        panel.gap();
        panel.add(Block::Number {
            label: words::YOUR_GUESS,
            number,
            is_offered: offered.is_some(),
        });
        panel.say(advice, Ink::Dim);
        if let Some(pencil_line) = PencilLine::of(round) {
            pencil_line.describe(&mut panel);
        } else if self.shows_the_rules {
            panel.optional(words::BRIEF_RULES, Ink::Plain);
        }
        panel
    }

    fn walking_panel(&self, round: &Round, attempt: &Attempt) -> Panel {
        let hp = round.puzzle().hp(round.dungeon()).unwrap_or(attempt.start_hp);
        let hps = attempt.hps(round.as_it_stands());
        let most = hps.iter().copied().fold(attempt.start_hp, Hp::max);
        let share = |hp: Hp| hp as f64 / most as f64;
        let mut bar = Bar::new(share(hp), if hp * 4 <= most { Ink::Harm } else { Ink::Heal });
        bar.moves_from = self.last_move.map(|(before, time)| {
            (share(before.unwrap_or(attempt.start_hp)), Animation::new(time, BAR_MILLIS))
        });
        let task = if round.is_on_the_minimum() { words::needle } else { words::started_with };

        let mut panel = Panel::of(Block::Line(vec![(words::hp(hp), Ink::Strong)]));
        panel.add(Block::Bar(bar)).paragraph(task(attempt.start_hp), Ink::Plain);
        if round.kind() == Kind::Needle && matches!(round.scoring(), Scoring::Scored) {
            panel.say(words::TURNING_BACK_COSTS, Ink::Dim);
        }
        if let Some(carried) = round.puzzle().sword() {
            panel.say(sword::in_hand(carried.in_hand()), Ink::Best);
        }
        log_the_last_rooms(panel.gap(), round, attempt, &hps);
        if can_follow_the_pencil(round, attempt) {
            panel.optional(words::HOW_TO_FOLLOW, Ink::Pencil);
        }
        panel
    }
}

fn log_the_last_rooms(panel: &mut Panel, round: &Round, attempt: &Attempt, hps: &[Hp]) {
    let log = attempt.route.rooms().iter().zip(hps);
    for (&at, &after) in log.skip(hps.len().saturating_sub(ROOMS_LOGGED)) {
        let room = round.as_it_stands().room(at);
        let bright = if room < 0 { Ink::Harm } else { Ink::Heal };
        let ink = if at == attempt.route.end() { bright } else { Ink::Dim };
        match round.puzzle().sword() {
            Some(_) if after < 1 => panel.paragraph(sword::at_bay(room), Ink::Harm),
            Some(carried) if carried.struck.contains(&at) => {
                panel.say(sword::slain(round.dungeon().room(at), after), ink)
            }
            _ => panel.say(words::what_room_did(room, after), ink),
        };
    }
}

fn strike(round: &Round) -> Result<Move, Text> {
    let at = round.current_room();
    match round.puzzle().sword() {
        Some(sword) if sword.can_strike(round.dungeon(), at) => Ok(Move::Strike(at)),
        Some(sword) if sword.in_hand() == 0 => Err(sword::NO_SWORD),
        _ => Err(sword::NO_DEMON),
    }
}

fn has_a_sword(round: &Round) -> bool {
    round.puzzle().sword().is_some()
}

fn can_follow_the_pencil(round: &Round, attempt: &Attempt) -> bool {
    !round.scratch().pencil.steps_from(attempt.route.end()).is_empty()
}

fn guessing_keys(round: &Round) -> Keys {
    let pencil = &round.scratch().pencil;
    let draw =
        |motion: Motion| Make(Move::PencilTo(motion.apply(pencil.tip(), round.dungeon().size())));
    let typing = |keystroke| Own(Command::Type(keystroke));
    let turn =
        if pencil.is_backwards { keys::PENCIL_FORWARDS } else { Named::DrawBackwards.label() };
    let mut table = vec![
        Keystroke::digit_keys(typing, keys::GUESS).quiet(),
        Binding::named(Named::SetOut, Own(Command::SetOut)),
    ];
    if has_a_sword(round) {
        table.push(Binding::named(Named::MarkDemon, Own(Command::Strike)).or(Key::Char(' ')));
    }
    table.extend([
        play::notes_key(round),
        Motion::arrow_keys(draw, keys::PENCIL),
        Binding::key(key_for(Named::DrawBackwards), Make(Move::TurnPencil), turn).quiet(),
        play::sums_key(round),
        Keystroke::erase_key(typing),
    ]);
    if working::swords(round) > 0 {
        table.push(play::table_key());
    }
    table.extend(Motion::far_keys(draw));
    table
}

fn walking_keys(round: &Round, attempt: &Attempt) -> Keys {
    let step = |step| Make(Move::Step(step));
    let steps = [(Key::Down, step(Step::Down)), (Key::Right, step(Step::Right))];
    let buttons = [(Key::Down, keys::WALK_DOWN), (Key::Right, keys::WALK_RIGHT)];
    let mut table = vec![Binding::each(steps, keys::WALK).with_buttons(buttons)];
    if has_a_sword(round) {
        table.push(Binding::named(Named::Strike, Own(Command::Strike)).or(Key::Char(' ')));
    }
    if can_follow_the_pencil(round, attempt) {
        table.push(Binding::named(Named::FollowPencil, Make(Move::FollowPencil)).for_keys_only());
    }
    table.extend([Binding::undo(Make(Move::StepBack)), play::notes_key(round)]);
    table
}

impl Playing for WalkPlay {
    type Puzzle = Puzzle;
    type Command = Command;

    fn own_puzzle(puzzle: &Puzzle) -> Option<&Puzzle> {
        Some(puzzle)
    }

    fn help(&self, round: &Round) -> Text {
        if has_a_sword(round) {
            sword::RULES
        } else if round.kind() == Kind::Needle {
            words::NEEDLE_RULES
        } else {
            words::RULES
        }
    }

    fn keys(&self, round: &Round, puzzle: &Puzzle) -> Keys {
        match puzzle.attempt() {
            Some(attempt) => walking_keys(round, attempt),
            None => guessing_keys(round),
        }
    }

    fn click(
        &self,
        target: Target,
        round: &Round,
        puzzle: &Puzzle,
    ) -> Option<play::Command<Command>> {
        let Target::Room(at) = target else { return None };
        if at == round.current_room() && has_a_sword(round) {
            return Some(Own(Command::Strike));
        }
        let Some(attempt) = puzzle.attempt() else { return Some(Make(Move::PencilTo(at))) };
        let step = Step::BOTH.into_iter().find(|&step| attempt.route.end().after(step) == at)?;
        Some(Make(Move::Step(step)))
    }

    fn act(&mut self, command: Command, round: &Round, _: &Puzzle) -> Result<Option<Move>, Text> {
        match command {
            Command::Type(Keystroke::Erase) if self.typed.is_empty() => {
                return Ok(round.scratch().pencil.before_the_tip().map(Move::PencilTo));
            }
            Command::Type(keystroke) => self.typed.edit(keystroke),
            Command::SetOut => return self.set_out(round).map(Some),
            Command::Strike => return strike(round).map(Some),
        }
        Ok(None)
    }

    /// The knight walks a whole pencilled route at once, unless a sword has yet to be planned for.
    fn follow_up(&self, made: Move, round: &Round) -> Option<Move> {
        let Move::SetOut(hp) = made else { return None };
        let drawn = round.scratch().pencil.steps_from(Position::START).len();
        let is_whole = drawn == round.dungeon().princess().steps_from_start();
        let is_planned =
            round.puzzle().sword().is_none_or(|sword| sword.struck.len() == sword.swords);
        let has_set_out = round.puzzle().guess() == Some(hp);
        if is_whole && is_planned && has_set_out { Some(Move::FollowPencil) } else { None }
    }

    fn before_a_move(&mut self, round: &Round, now: Duration) {
        self.last_move = Some((round.puzzle().hp(round.dungeon()), now));
    }

    fn board<'a>(&'a self, round: &'a Round, puzzle: &'a Puzzle) -> Board<'a> {
        let dungeon = round.dungeon();
        let pencil_line = PencilLine::of(round);
        let walked = puzzle.attempt().map(|attempt| &attempt.route);
        let hinted = round.hinted_route().map(|route| Track::new(Cow::Owned(route), Trail::Best));
        let tracks =
            [walked.map(Track::yours), pencil_line.as_ref().map(PencilLine::track), hinted];
        let knight = walked.zip(round.puzzle().hp(round.dungeon()));
        let room = move |at| match (knight, &pencil_line) {
            (Some((route, hp)), _) => {
                working::decorate(Room::after(dungeon, at, route, hp), round, at)
                    .focused_if(at == route.end())
            }
            (None, Some(pencil_line)) => {
                pencil_line.decorate(working::decorate(Room::at_rest(dungeon, at), round, at), at)
            }
            (None, None) => working::decorate(Room::at_rest(dungeon, at), round, at),
        };
        let mut board = Board::new(dungeon.size(), round.current_room(), room);
        let keeps_lines =
            board.size.rows <= MOST_ROWS_WITH_SPARE_LINES || working::has_begun(round);
        board.note_lines = if keeps_lines { working::note_lines(round) } else { 0 };
        board.is_traced = true;
        board.with(tracks.into_iter().flatten())
    }

    fn panel(&self, round: &Round, puzzle: &Puzzle) -> Panel {
        match puzzle.attempt() {
            Some(attempt) => self.walking_panel(round, attempt),
            None => self.guessing_panel(round),
        }
    }
}
