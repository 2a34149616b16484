//! A judge's headers: `rows cols` above each dungeon, and perhaps their count above all.

use super::{Cause, Fault, MAX_DUNGEONS};
use crate::dungeon::Size;

/// Consecutive rows of one width.
pub struct Run<'a> {
    pub first_line: &'a str,
    pub rows: usize,
    pub cols: usize,
    pub indent: usize,
    pub after_blank: bool,
    /// A blank line lies between two of the rows.
    pub has_blank: bool,
    /// Two of the rows have no blank line between them.
    pub has_adjacent_rows: bool,
}

/// One dungeon's share of a table's rooms.
pub struct Piece<'a> {
    pub first_line: &'a str,
    pub start: usize,
    pub size: Size,
}

/// Reads the rows as `[count] (rows cols, the rows)…`, and stops once there are too many dungeons.
/// The error is `None` if the table does not even start with a header.
pub fn find<'a>(runs: &[Run<'a>], rooms: &[i32]) -> Result<Vec<Piece<'a>>, Option<Fault<'a>>> {
    // One number above a square is its side.
    if let [side, square] = runs
        && side.rows * side.cols == 1
        && square.rows == square.cols
        && rooms[0] as usize == square.rows
    {
        let size = Size::new(square.rows, square.cols);
        return Ok(vec![Piece { first_line: side.first_line, start: 1, size }]);
    }
    let mut rows = runs.iter().flat_map(|run| std::iter::repeat_n(run, run.rows)).peekable();
    let count = rows.next_if(|run| run.cols == 1);
    let mut at = if count.is_some() { 1 } else { 0 };
    let mut pieces = Vec::new();
    // Whatever goes wrong is blamed on the latest header.
    let mut mismatch = None;
    while let Some(header) = rows.next() {
        let size = size_at(rooms, at).ok_or(mismatch)?;
        // A flat dungeon has all its rooms on one line: the header's own, or the next.
        let may_be_flat = size.rows > 1 && size.cols > 1;
        let is_on_the_headers_line = may_be_flat
            && header.cols == size.rooms().saturating_add(2)
            && rooms.len() == at + header.cols
            && at == 0;
        if header.cols != 2 && !is_on_the_headers_line {
            return Err(mismatch);
        }
        mismatch = Some(Cause::SizeMismatch { promised: size }.at(header.first_line));
        let is_flat = is_on_the_headers_line
            || rows.next_if(|run| may_be_flat && run.cols == size.rooms()).is_some();
        let has_its_rows =
            is_flat || (0..size.rows).all(|_| rows.next().is_some_and(|run| run.cols == size.cols));
        if !has_its_rows {
            return Err(mismatch);
        }
        pieces.push(Piece { first_line: header.first_line, start: at + 2, size });
        if pieces.len() > MAX_DUNGEONS {
            return Ok(pieces);
        }
        at += 2 + size.rooms();
    }
    if pieces.is_empty() {
        return Err(None);
    }
    let promised = usize::try_from(rooms[0]).unwrap_or(0);
    if let Some(count) = count
        && promised != pieces.len()
    {
        let cause = Cause::CountMismatch { promised, found: pieces.len() };
        return Err(Some(cause.at(count.first_line)));
    }
    Ok(pieces)
}

fn size_at(rooms: &[i32], at: usize) -> Option<Size> {
    match *rooms.get(at..at + 2)? {
        [rows, cols] if rows > 0 && cols > 0 => Some(Size::new(rows as usize, cols as usize)),
        _ => None,
    }
}
