//! Reading tables: one row a line, under titles, labels or a judge's `rows cols`.

use super::lines::{self, Heading, Line};
use super::sizes::{self, Run};
use super::{Fault, Headers, Notice, Problem, Reading, build, quote};
use crate::dungeon::{Dungeon, MAX_ROOMS, Position, Size};

/// Text with more lines than this above its first row is not a dungeon with a title.
const MOST_HEADINGS: usize = 1000;

pub fn read(text: &str, headers: Headers) -> Result<Reading, Fault<'_>> {
    let mut reading = Reading::default();
    let mut section = Section::default();
    let mut after_blank = false;
    for line in lines::split(text) {
        let start = section.rooms.len();
        match lines::classify(line, &mut section.rooms)? {
            Line::Blank => after_blank = true,
            // Markdown rules off its first row, and a box every row. Any other rule may part two tables.
            Line::Rule => {
                after_blank |= section.runs.last().is_some_and(|run| run.has_adjacent_rows)
            }
            Line::Comment => {}
            Line::Row { indent } => {
                section.add_row(line, start, indent, std::mem::take(&mut after_blank))?
            }
            Line::Heading(heading) => {
                if let Some(last) = section.runs.last() {
                    if !heading.can_follow_rows(last.cols) {
                        return Err(heading.flaw);
                    }
                    // Words in the middle of a plain table may stand where a row was lost.
                    let is_expected =
                        after_blank || !section.headings.is_empty() || heading.text.contains(':');
                    let interruption = (!is_expected).then_some(heading.flaw);
                    std::mem::replace(&mut section, Section { interruption, ..Section::default() })
                        .finish(headers, &mut reading)?;
                }
                if section.headings.len() == MOST_HEADINGS {
                    return Err(section.headings[0].flaw);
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
        return Err(heading.flaw);
    }
    section.finish(headers, &mut reading)?;
    Ok(reading)
}

/// Headings and the rows below them.
#[derive(Default)]
struct Section<'a> {
    headings: Vec<Heading<'a>>,
    /// The first heading cut into a table, which is only right if no rows follow.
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
                return Err(Problem::EmptyCell.at(line));
            }
            Some(run) if run.cols == cols => {
                run.rows += 1;
                run.has_blank |= after_blank;
                run.has_adjacent_rows |= !after_blank;
                // Two columns may hide further sizes, and so several dungeons.
                if run.rows * cols > MAX_ROOMS + 2 {
                    return Err(Problem::TooManyRooms.at(line));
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
        self.interruption
            .map_or(Ok(()), |flaw| if self.holds_answers() { Ok(()) } else { Err(flaw) })
    }

    /// The widths differ, and neither a size nor a blank line can account for it, so reading on is wasted.
    fn is_surely_ragged(&self) -> bool {
        matches!(&self.runs[..], [first, second, _, ..] if first.cols != 2 && second.cols != 2 && !second.after_blank)
    }

    fn holds_answers(&self) -> bool {
        self.runs.iter().take(2).all(|run| run.cols == 1)
            && self
                .headings
                .last()
                .is_some_and(|heading| !heading.has_numbers() && heading.announces_answers())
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
                    return Err(Problem::SizeMismatch { promised }.at(heading.text));
                }
            } else if !heading.is_title_for(last.cols) {
                return Err(heading.flaw);
            } else if heading.is_doubtful_for(last.cols) {
                note(reading, Notice::SkippedTitle(quote(heading.text.trim())));
            }
        }
        let unsigned = first
            .first_line
            .trim_start_matches([' ', '\t', '"'])
            .starts_with(|c: char| c.is_ascii_digit());
        let may_have_header = headers == Headers::Detect && unsigned;
        match may_have_header.then(|| sizes::find(&self.runs, &self.rooms)) {
            Some(Ok(sized)) => return self.cut(&sized, reading),
            Some(Err(Some(mismatch)))
                if self.runs.len() > 1 && first.rows == 1 && !first.first_line.ends_with(',') =>
            {
                return Err(mismatch);
            }
            Some(Err(Some(_))) if self.runs.len() == 1 && first.rows > 1 && self.rooms[1] == 2 => {
                note(reading, Notice::HeaderReadAsRooms)
            }
            _ => {}
        }
        let is_signed = first.first_line.trim_start().starts_with('+');
        self.finish_unsized(headers == Headers::Detect && !is_signed, reading)
    }

    fn cut(mut self, sized: &[(usize, Size)], reading: &mut Reading) -> Result<(), Fault<'a>> {
        let line = self.runs[0].first_line;
        if self.runs.len() == 1 {
            note(reading, Notice::HeaderWon(sized[0].1));
        }
        if let [(start, size)] = *sized {
            // A single dungeon may be huge, so it keeps the list instead of a copy.
            self.rooms.drain(..start);
            reading.dungeons.push(build(self.rooms, size.cols, line)?);
            return Ok(());
        }
        for &(start, size) in sized {
            reading.dungeons.push(build(
                self.rooms[start..start + size.rooms()].to_vec(),
                size.cols,
                line,
            )?);
        }
        Ok(())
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
        if let Some(odd) = self.runs.get(1).filter(|_| !stand_apart) {
            if first.indent + first.cols == odd.indent + odd.cols {
                return Err(Problem::EmptyCell.at(if first.indent > odd.indent {
                    first
                } else {
                    odd
                }
                .first_line));
            }
            return Err(Problem::Ragged {
                row: first.rows + 1,
                found: odd.cols,
                expected: first.cols,
            }
            .at(odd.first_line));
        }
        let mut start = 0;
        for run in &self.runs {
            let end = start + run.rows * run.cols;
            let rooms = if self.runs.len() == 1 {
                std::mem::take(&mut self.rooms)
            } else {
                self.rooms[start..end].to_vec()
            };
            let dungeon = build(rooms, run.cols, run.first_line)?;
            if may_have_labels {
                self.check_for_labels(&dungeon, run, reading)?;
            }
            if run.has_blank && run.has_adjacent_rows {
                note(reading, Notice::JoinedAcrossBlankLines(dungeon.size()));
            }
            reading.dungeons.push(dungeon);
            start = end;
        }
        Ok(())
    }

    /// Data frames and spreadsheets number their rows and columns, and those numbers are not rooms.
    fn check_for_labels(
        &self,
        dungeon: &Dungeon,
        run: &Run<'a>,
        reading: &mut Reading,
    ) -> Result<(), Fault<'a>> {
        let (Size { rows, cols }, first) = (dungeon.size(), dungeon.room(Position::START));
        if rows < 2 || cols < 2 || !(0..=1).contains(&first) {
            return Ok(());
        }
        let counts_up = |length, place: fn(usize) -> Position| {
            (0..length).all(|n| dungeon.room(place(n)) == first + n as i64)
        };
        let numbered_rows = counts_up(rows, |row| Position::new(row, 0));
        let numbered_cols = cols > 2 && counts_up(cols, |col| Position::new(0, col));
        let under_labels = self
            .headings
            .last()
            .is_some_and(|labels| labels.cells + 1 >= cols && !labels.has_numbers());
        if (numbered_rows && under_labels)
            || (numbered_cols && first == 0 && run.first_line.contains([',', ';', '|']))
        {
            return Err(Problem::NumberedLabels.at(run.first_line));
        }
        if numbered_cols || (numbered_rows && rows > 2) {
            note(reading, Notice::CountingReadAsRooms);
        }
        Ok(())
    }
}

/// A file of many dungeons gets each kind of notice once.
fn note(reading: &mut Reading, notice: Notice) {
    if reading
        .notices
        .iter()
        .all(|given| std::mem::discriminant(given) != std::mem::discriminant(&notice))
    {
        reading.notices.push(notice);
    }
}
