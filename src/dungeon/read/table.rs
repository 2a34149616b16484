//! Reading tables: one row a line, under titles, labels or a judge's `rows cols`.

use std::mem::discriminant;

use super::lines::{self, Heading, Line};
use super::sizes::{self, Piece, Run};
use super::{Cause, Fault, Headers, MAX_DUNGEONS, MAX_TITLES, Notice, Reading, build, quote};
use crate::dungeon::{Dungeon, MAX_ROOMS, Position, Size};

/// A count, and then a header and rows for each dungeon.
const MOST_RUNS: usize = 1 + 2 * MAX_DUNGEONS;

pub fn read(text: &str, headers: Headers) -> Result<Reading, Fault<'_>> {
    let mut reading = Reading::default();
    let mut section = Section::default();
    let mut after_blank = false;
    for line in lines::split(text) {
        let start = section.rooms.len();
        match lines::classify(line, &mut section.rooms)? {
            Line::Blank => after_blank = true,
            // Markdown rules off its first row, and a box every row. Any other rule may part two
            // tables.
            Line::Rule => {
                after_blank |= section.runs.last().is_some_and(|run| run.has_adjacent_rows)
            }
            Line::Comment => {}
            Line::Row { indent } => {
                section.add_row(line, start, indent, after_blank)?;
                after_blank = false;
            }
            Line::Heading(heading) => {
                if let Some(last) = section.runs.last() {
                    if !heading.can_follow_rows(last.cols) {
                        return Err(heading.fault);
                    }
                    // Words in the middle of a plain table may stand where a row was lost.
                    let is_expected =
                        after_blank || !section.headings.is_empty() || heading.text.contains(':');
                    section.finish(headers, &mut reading)?;
                    section = Section::default();
                    if !is_expected {
                        section.interruption = Some(heading.fault);
                    }
                }
                if section.headings.len() == MAX_TITLES {
                    return Err(Cause::TooManyTitles.at(heading.text));
                }
                section.headings.push(heading);
            }
        }
        if section.is_surely_ragged() {
            break;
        }
    }
    if reading.dungeons.is_empty()
        && section.runs.is_empty()
        && let Some(heading) = section.headings.iter().find(|heading| heading.has_numbers())
    {
        return Err(heading.fault);
    }
    section.finish(headers, &mut reading)?;
    Ok(reading)
}

/// Headings and the rows below them.
#[derive(Default)]
struct Section<'a> {
    headings: Vec<Heading<'a>>,
    /// The fault of a heading that cut into a table. It is reported only if more rows follow.
    interruption: Option<Fault<'a>>,
    rooms: Vec<i32>,
    runs: Vec<Run<'a>>,
}

impl<'a> Section<'a> {
    fn add_row(
        &mut self,
        line: &'a str,
        start: usize,
        indent: usize,
        after_blank: bool,
    ) -> Result<(), Fault<'a>> {
        let cols = self.rooms.len() - start;
        match self.runs.last_mut() {
            Some(run) if run.cols == cols && run.indent != indent => {
                return Err(Cause::EmptyCell.at(line));
            }
            Some(run) if run.cols == cols => {
                run.rows += 1;
                run.has_blank |= after_blank;
                run.has_adjacent_rows |= !after_blank;
                // Two columns may hide further sizes, and so several dungeons.
                if run.rows * cols > MAX_ROOMS + 2 {
                    return Err(Cause::TooManyRooms.at(line));
                }
            }
            _ => self.runs.push(Run {
                first_line: line,
                rows: 1,
                cols,
                indent,
                after_blank,
                has_blank: false,
                has_adjacent_rows: false,
            }),
        }
        if self.runs.len() > MOST_RUNS {
            return Err(Cause::TooManyDungeons.at(line));
        }
        match self.interruption {
            Some(fault) if !self.holds_answers() => Err(fault),
            _ => Ok(()),
        }
    }

    /// The widths differ, and neither a size nor a blank line can account for it, so reading on is
    /// wasted.
    fn is_surely_ragged(&self) -> bool {
        let [first, second, _, ..] = &self.runs[..] else { return false };
        first.cols != 2 && second.cols != 2 && !second.after_blank
    }

    fn holds_answers(&self) -> bool {
        let Some(heading) = self.headings.last() else { return false };
        let is_one_column = self.runs.iter().take(2).all(|run| run.cols == 1);
        is_one_column && !heading.has_numbers() && heading.announces_answers
    }

    fn finish(self, headers: Headers, reading: &mut Reading) -> Result<(), Fault<'a>> {
        let (Some(first), Some(last)) = (self.runs.first(), self.runs.last()) else {
            return Ok(());
        };
        if self.holds_answers() && !reading.dungeons.is_empty() {
            return Ok(());
        }
        for heading in &self.headings {
            if let Some(promised) = heading.size() {
                if promised != Size::new(last.rows, last.cols) {
                    return Err(Cause::SizeMismatch { promised }.at(heading.text));
                }
            } else if !heading.is_title_for(last.cols) {
                return Err(heading.fault);
            } else if heading.is_doubtful_for(last.cols) {
                add_notice(reading, Notice::SkippedTitle(quote(heading.text.trim())));
            }
        }
        let first_number = first.first_line.trim_start_matches([' ', '\t', '"']);
        if headers == Headers::Detect && first_number.starts_with(|c: char| c.is_ascii_digit()) {
            let is_one_width = self.runs.len() == 1;
            let stands_out = !is_one_width && first.rows == 1 && !first.first_line.ends_with(',');
            match sizes::find(&self.runs, &self.rooms) {
                Ok(sized) => return self.finish_sized(&sized, reading),
                Err(Some(mismatch)) if stands_out => return Err(mismatch),
                Err(Some(_)) if is_one_width && first.rows > 1 && self.rooms[1] == 2 => {
                    add_notice(reading, Notice::HeaderReadAsRooms)
                }
                Err(_) => {}
            }
        }
        let is_signed = first.first_line.trim_start().starts_with('+');
        let may_have_labels = headers == Headers::Detect && !is_signed;
        self.finish_unsized(may_have_labels, reading)
    }

    fn finish_sized(self, pieces: &[Piece<'a>], reading: &mut Reading) -> Result<(), Fault<'a>> {
        if self.runs.len() == 1 {
            add_notice(reading, Notice::HeaderWon(pieces[0].size));
        }
        // The runs may take as much memory as the dungeons are about to.
        drop(self.runs);
        split_into_dungeons(self.rooms, pieces, &mut reading.dungeons)
    }

    /// One dungeon, or several of different widths with blank lines between them.
    fn finish_unsized(
        mut self,
        may_have_labels: bool,
        reading: &mut Reading,
    ) -> Result<(), Fault<'a>> {
        let first = &self.runs[0];
        let stand_apart = self.runs.iter().all(|run| run.rows > 1 && run.has_adjacent_rows)
            && self.runs[1..].iter().all(|run| run.after_blank);
        if !stand_apart && let Some(odd) = self.runs.get(1) {
            if first.indent + first.cols == odd.indent + odd.cols {
                let shorter = if first.indent > odd.indent { first } else { odd };
                return Err(Cause::EmptyCell.at(shorter.first_line));
            }
            let row = first.rows + 1;
            let cause = Cause::Ragged { row, found: odd.cols, expected: first.cols };
            return Err(cause.at(odd.first_line));
        }
        let mut pieces = Vec::new();
        let mut start = 0;
        for run in &self.runs {
            let size = Size::new(run.rows, run.cols);
            pieces.push(Piece { first_line: run.first_line, start, size });
            start += size.rooms();
        }
        let earlier = reading.dungeons.len();
        split_into_dungeons(std::mem::take(&mut self.rooms), &pieces, &mut reading.dungeons)?;
        for (index, run) in self.runs.iter().enumerate() {
            let dungeon = &reading.dungeons[earlier + index];
            let size = dungeon.size();
            if may_have_labels && let Some(notice) = self.check_for_labels(dungeon, run)? {
                add_notice(reading, notice);
            }
            if run.has_blank && run.has_adjacent_rows {
                add_notice(reading, Notice::JoinedAcrossBlankLines(size));
            }
        }
        Ok(())
    }

    /// Data frames and spreadsheets number their rows and columns, and those numbers are not rooms.
    fn check_for_labels(
        &self,
        dungeon: &Dungeon,
        run: &Run<'a>,
    ) -> Result<Option<Notice>, Fault<'a>> {
        let Size { rows, cols } = dungeon.size();
        let first = dungeon.room(Position::START);
        if rows < 2 || cols < 2 || !(0..=1).contains(&first) {
            return Ok(None);
        }
        let counts_up = |length, place: fn(usize) -> Position| {
            (0..length).all(|n| dungeon.room(place(n)) == first + n as i64)
        };
        let numbered_rows = counts_up(rows, |row| Position::new(row, 0));
        let numbered_cols = cols > 2 && counts_up(cols, |col| Position::new(0, col));
        let is_labels = |heading: &Heading| heading.cells + 1 >= cols && !heading.has_numbers();
        let has_row_labels = numbered_rows && self.headings.last().is_some_and(is_labels);
        let has_col_labels =
            numbered_cols && first == 0 && run.first_line.contains([',', ';', '|']);
        if has_row_labels || has_col_labels {
            return Err(Cause::NumberedLabels.at(run.first_line));
        }
        if numbered_cols || (numbered_rows && rows > 2) {
            return Ok(Some(Notice::CountingReadAsRooms));
        }
        Ok(None)
    }
}

/// Shares the rooms out into dungeons. Going from the back frees the list as it is copied.
fn split_into_dungeons<'a>(
    mut rooms: Vec<i32>,
    pieces: &[Piece<'a>],
    dungeons: &mut Vec<Dungeon>,
) -> Result<(), Fault<'a>> {
    let earlier = dungeons.len();
    if let Some(extra) = pieces.get(MAX_DUNGEONS - earlier) {
        return Err(Cause::TooManyDungeons.at(extra.first_line));
    }
    let [first, others @ ..] = pieces else { return Ok(()) };
    for piece in others.iter().rev() {
        rooms.truncate(piece.start + piece.size.rooms());
        dungeons.push(build(rooms.split_off(piece.start), piece.size.cols, piece.first_line)?);
        if rooms.capacity() - rooms.len() > MAX_ROOMS {
            rooms.shrink_to_fit();
        }
    }
    // A single dungeon may be huge, so the first keeps the list instead of a copy.
    rooms.truncate(first.start + first.size.rooms());
    rooms.drain(..first.start);
    dungeons.push(build(rooms, first.size.cols, first.first_line)?);
    dungeons[earlier..].reverse();
    Ok(())
}

/// A file of many dungeons gets each kind of notice once.
fn add_notice(reading: &mut Reading, notice: Notice) {
    let is_alike = |given| discriminant(given) == discriminant(&notice);
    if !reading.notices.iter().any(is_alike) {
        reading.notices.push(notice);
    }
}
