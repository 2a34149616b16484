//! A board part of the way through its animations.

use std::borrow::Cow;

use crate::cells::canvas::Canvas;
use crate::dungeon::{Position, Route};
use crate::view::{Board, Figure, Room, Track};

pub struct AnimationFrame<'a> {
    /// Each track, as far as it has been drawn.
    pub tracks: Vec<Track<'a>>,
    /// Rooms that are fewer steps than this from the start have no notes yet.
    swept_to: usize,
    /// The whole of a route that the knight is still on, and the room that he has got to.
    walk: Option<(&'a Route, Position)>,
    is_settled: bool,
}

impl<'a> AnimationFrame<'a> {
    pub fn now(canvas: &mut Canvas, board: &'a Board) -> Self {
        let sweep = canvas.progress(board.sweep);
        let whole_way = board.size.rows + board.size.cols - 2;
        let swept_to = whole_way - (sweep * whole_way as f64) as usize;
        let mut frame = Self { tracks: Vec::new(), swept_to, walk: None, is_settled: sweep >= 1.0 };
        for track in &board.tracks {
            let progress = canvas.progress(track.animation);
            let mut route = Cow::Borrowed(&*track.route);
            if progress < 1.0 {
                route = Cow::Owned(route.share(progress));
                frame.is_settled = false;
                if track.carries_the_knight {
                    frame.walk = Some((&track.route, route.end()));
                }
            }
            // A route that draws itself waits for the notes that it follows.
            if track.animation.is_none() || sweep >= 1.0 {
                frame.tracks.push(Track { route, meaning: track.meaning.clone(), ..*track });
            }
        }
        frame
    }

    pub fn room<'r>(&self, settled: &'r Room, at: Position) -> Cow<'r, Room> {
        if self.is_settled {
            return Cow::Borrowed(settled);
        }
        let mut room = settled.clone();
        if at.steps_from_start() < self.swept_to {
            room.note = None;
            room.mark = None;
            room.highlight = None;
        }
        let is_reached = || self.tracks.iter().any(|track| track.visits(at));
        if room.figure == Some(Figure::Failure) && !is_reached() {
            room.figure = None;
        }
        match self.walk {
            Some((_, knight)) if at == knight => room.figure = Some(Figure::Knight),
            Some((route, knight)) if at > knight && route.visits(at) => {
                room.is_spent = false;
                room.figure = if at == route.end() { Some(Figure::Princess) } else { None };
            }
            _ => {}
        }
        Cow::Owned(room)
    }
}
