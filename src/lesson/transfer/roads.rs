//! The map of one-way roads that two of the problems share.

pub const A: usize = 0;
pub const B: usize = 1;
pub const C: usize = 2;
pub const D: usize = 3;
pub const E: usize = 4;
pub const TOWNS: [&str; 5] = ["A", "B", "C", "D", "E"];

/// Where each town is drawn: from the left, and from the top, in the height of a letter.
pub const PLACES: [(usize, usize); 5] = [(1, 4), (7, 1), (7, 7), (13, 4), (20, 4)];

/// Where each road starts, and where it ends.
pub const ROADS: [(usize, usize); 6] = [(A, B), (B, D), (A, D), (A, C), (C, D), (D, E)];

/// Something for each of the [`ROADS`].
pub type Signs<T> = [T; 6];

/// Where each road out of a town leads, with its sign.
pub fn out_of<T: Copy>(town: usize, signs: Signs<T>) -> impl Iterator<Item = (usize, T)> {
    let roads = ROADS.into_iter().zip(signs);
    roads.filter_map(move |((from, to), sign)| if from == town { Some((to, sign)) } else { None })
}

/// Where each road into a town comes from, with its sign.
pub fn into<T: Copy>(town: usize, signs: Signs<T>) -> impl Iterator<Item = (usize, T)> {
    let roads = ROADS.into_iter().zip(signs);
    roads.filter_map(move |((from, to), sign)| if to == town { Some((from, sign)) } else { None })
}
