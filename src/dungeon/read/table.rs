//! Reading tables: one row a line, under titles, labels or a judge's `rows cols`.

use super::lines::{self, Heading, Line};
use super::{Fault, Headers, Notice, Problem, Reading, build, quote};
use crate::dungeon::{Dungeon, MAX_ROOMS, Position, Size};

/// Only the last few headings are checked against the rows below, so a long preamble costs no memory.
const HEADINGS_KEPT: usize = 16;

pub fn read(text: &str, headers: Headers) -> Result<Reading, Fault<'_>> {
    let mut reading = Reading::default();
    let mut section = Section::default();
    let mut after_blank = false;
    for line in lines::split(text) {
        let start = section.rooms.len();
        match lines::classify(line, &mut section.rooms)? {
            Line::Blank => after_blank = true,
            // Markdown rules off its first row, and a box every row. Any other rule may part two tables.
            Line::Rule => after_blank |= section.runs.last().is_some_and(|run| run.has_adjacent_rows),
            Line::Comment => {}
            Line::Row { indent } => section.add_row(line, start, indent, std::mem::take(&mut after_blank))?,
            Line::Heading(heading) => {
                if let Some(last) = section.runs.last() {
                    if !heading.can_follow_rows(last.cols) {
                        return Err(heading.flaw);
                    }
                    // Words in the middle of a plain table may stand where a row was lost.
                    let is_expected = after_blank || !section.headings.is_empty() || heading.text.contains(':');
                    let interruption = (!is_expected).then_some(heading.flaw);
                    std::mem::replace(&mut section, Section { interruption, ..Section::default() })
                        .finish(headers, &mut reading)?;
                }
                if section.headings.len() == HEADINGS_KEPT {
                    section.headings.remove(0);
                }
                section.headings.push(heading);
            }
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

/// Consecutive rows of one width.
struct Run<'a> {
    first_line: &'a str,
    rows: usize,
    cols: usize,
    indent: usize,
    /// A blank line comes before it, and one lies within it.
    after_blank: bool,
    has_blank: bool,
    has_adjacent_rows: bool,
}

impl<'a> Section<'a> {
    fn add_row(&mut self, line: &'a str, start: usize, indent: usize, after_blank: bool) -> Result<(), Fault<'a>> {
        let cols = self.rooms.len() - start;
        match self.runs.last_mut() {
            Some(run) if run.cols == cols && run.indent != indent => return Err(Problem::EmptyCell.at(line)),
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
        self.interruption.map_or(Ok(()), |flaw| if self.holds_answers() { Ok(()) } else { Err(flaw) })
    }

    fn holds_answers(&self) -> bool {
        self.runs.iter().take(2).all(|run| run.cols == 1)
            && self.headings.last().is_some_and(|heading| !heading.has_numbers() && heading.announces_answers())
    }

    fn finish(self, headers: Headers, reading: &mut Reading) -> Result<(), Fault<'a>> {
        let (Some(first), Some(last)) = (self.runs.first(), self.runs.last()) else { return Ok(()) };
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
            } else if heading.cells == last.cols
                && (heading.has_numbers() || last.cols == 1)
                && !heading.text.contains(':')
            {
                note(reading, Notice::SkippedTitle(quote(heading.text.trim())));
            }
        }
        let unsigned = first.first_line.trim_start_matches([' ', '\t', '"']).starts_with(|c: char| c.is_ascii_digit());
        let may_have_header = headers == Headers::Detect && unsigned;
        match may_have_header.then(|| self.sized_dungeons()) {
            Some(Ok(sized)) => return self.cut(&sized, reading),
            // One number above a square is its side.
            Some(Err(_))
                if self.runs.len() == 2
                    && first.rows * first.cols == 1
                    && last.rows == last.cols
                    && self.rooms[0] as usize == last.rows =>
            {
                let size = Size::new(last.rows, last.cols);
                return self.cut(&[(1, size)], reading);
            }
            Some(Err(Some(mismatch))) if self.runs.len() > 1 && first.rows == 1 && !first.first_line.ends_with(',') => {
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

    /// Reads the rows as `[count] (rows cols, the rows)…`, giving where each dungeon's rooms start.
    /// The error is `None` if it does not even start like that.
    fn sized_dungeons(&self) -> Result<Vec<(usize, Size)>, Option<Fault<'a>>> {
        let mut rows = self.runs.iter().flat_map(|run| std::iter::repeat_n(run, run.rows)).peekable();
        let count = rows.next_if(|run| run.cols == 1);
        let (mut at, mut sized, mut mismatch) = (usize::from(count.is_some()), Vec::new(), None);
        while let Some(header) = rows.next() {
            let side =
                |n: usize| self.rooms.get(at + n).and_then(|&side| usize::try_from(side).ok()).filter(|&side| side > 0);
            let size = side(0).zip(side(1)).map(|(rows, cols)| Size::new(rows, cols)).ok_or(mismatch)?;
            let may_be_flat = size.rows > 1 && size.cols > 1;
            let is_inline =
                may_be_flat && header.cols - 1 == size.rooms() + 1 && self.rooms.len() == at + header.cols && at == 0;
            if header.cols != 2 && !is_inline {
                return Err(mismatch);
            }
            mismatch = Some(Problem::SizeMismatch { promised: size }.at(header.first_line));
            let is_flat = is_inline || rows.next_if(|run| may_be_flat && run.cols == size.rooms()).is_some();
            if !is_flat && !(0..size.rows).all(|_| rows.next().is_some_and(|run| run.cols == size.cols)) {
                return Err(mismatch);
            }
            sized.push((at + 2, size));
            at += 2 + size.rooms();
        }
        let promised = usize::try_from(self.rooms[0]).unwrap_or(0);
        match count {
            _ if sized.is_empty() => Err(None),
            Some(count) if promised != sized.len() => {
                Err(Some(Problem::CountMismatch { promised, found: sized.len() }.at(count.first_line)))
            }
            _ => Ok(sized),
        }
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
            reading.dungeons.push(build(self.rooms[start..start + size.rooms()].to_vec(), size.cols, line)?);
        }
        Ok(())
    }

    /// One dungeon, or several of different widths with blank lines between them.
    fn finish_unsized(mut self, may_have_labels: bool, reading: &mut Reading) -> Result<(), Fault<'a>> {
        let first = &self.runs[0];
        let stand_apart = self.runs.iter().all(|run| run.rows > 1 && run.has_adjacent_rows)
            && self.runs[1..].iter().all(|run| run.after_blank);
        if let Some(odd) = self.runs.get(1).filter(|_| !stand_apart) {
            return Err(
                Problem::Ragged { row: first.rows + 1, found: odd.cols, expected: first.cols }.at(odd.first_line)
            );
        }
        let mut start = 0;
        for run in &self.runs {
            let end = start + run.rows * run.cols;
            let rooms =
                if self.runs.len() == 1 { std::mem::take(&mut self.rooms) } else { self.rooms[start..end].to_vec() };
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
    fn check_for_labels(&self, dungeon: &Dungeon, run: &Run<'a>, reading: &mut Reading) -> Result<(), Fault<'a>> {
        let (Size { rows, cols }, first) = (dungeon.size(), dungeon.room(Position::START));
        if rows < 2 || cols < 2 || !(0..=1).contains(&first) {
            return Ok(());
        }
        let counts_up =
            |length, place: fn(usize) -> Position| (0..length).all(|n| dungeon.room(place(n)) == first + n as i64);
        let numbered_rows = counts_up(rows, |row| Position::new(row, 0));
        let numbered_cols = cols > 2 && counts_up(cols, |col| Position::new(0, col));
        let under_labels = self.headings.last().is_some_and(|labels| labels.cells + 1 >= cols && !labels.has_numbers());
        if (numbered_rows && under_labels) || (numbered_cols && first == 0 && run.first_line.contains([',', ';', '|']))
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
    if reading.notices.iter().all(|given| std::mem::discriminant(given) != std::mem::discriminant(&notice)) {
        reading.notices.push(notice);
    }
}
