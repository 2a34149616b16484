//! A judge's headers: `rows cols` above each dungeon, and perhaps their count above all.

use super::{Fault, Problem};
use crate::dungeon::Size;

/// Consecutive rows of one width.
pub struct Run<'a> {
    pub first_line: &'a str,
    pub rows: usize,
    pub cols: usize,
    pub indent: usize,
    /// A blank line comes before it, and one lies within it.
    pub after_blank: bool,
    pub has_blank: bool,
    pub has_adjacent_rows: bool,
}

/// Reads the rows as `[count] (rows cols, the rows)…`, giving where each dungeon's rooms start.
/// The error is `None` if it does not even start like that.
pub fn find<'a>(runs: &[Run<'a>], rooms: &[i32]) -> Result<Vec<(usize, Size)>, Option<Fault<'a>>> {
    // One number above a square is its side.
    if let [side, square] = runs
        && side.rows * side.cols == 1
        && square.rows == square.cols
        && rooms[0] as usize == square.rows
    {
        return Ok(vec![(1, Size::new(square.rows, square.cols))]);
    }
    let mut rows = runs.iter().flat_map(|run| std::iter::repeat_n(run, run.rows)).peekable();
    let count = rows.next_if(|run| run.cols == 1);
    let (mut at, mut sized, mut mismatch) = (usize::from(count.is_some()), Vec::new(), None);
    while let Some(header) = rows.next() {
        let side = |n: usize| {
            rooms.get(at + n).and_then(|&side| usize::try_from(side).ok()).filter(|&side| side > 0)
        };
        let size =
            side(0).zip(side(1)).map(|(rows, cols)| Size::new(rows, cols)).ok_or(mismatch)?;
        let may_be_flat = size.rows > 1 && size.cols > 1;
        let is_inline = may_be_flat
            && header.cols - 1 == size.rooms() + 1
            && rooms.len() == at + header.cols
            && at == 0;
        if header.cols != 2 && !is_inline {
            return Err(mismatch);
        }
        mismatch = Some(Problem::SizeMismatch { promised: size }.at(header.first_line));
        let is_flat =
            is_inline || rows.next_if(|run| may_be_flat && run.cols == size.rooms()).is_some();
        if !is_flat && !(0..size.rows).all(|_| rows.next().is_some_and(|run| run.cols == size.cols))
        {
            return Err(mismatch);
        }
        sized.push((at + 2, size));
        at += 2 + size.rooms();
    }
    let promised = usize::try_from(rooms[0]).unwrap_or(0);
    match count {
        _ if sized.is_empty() => Err(None),
        Some(count) if promised != sized.len() => {
            Err(Some(Problem::CountMismatch { promised, found: sized.len() }.at(count.first_line)))
        }
        _ => Ok(sized),
    }
}
