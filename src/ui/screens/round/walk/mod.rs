//! The kinds in which the knight walks: the guess, the needle and the sword.

mod pencil;
mod play;
mod reveal;
mod review;

pub use self::play::WalkPlay;
pub use self::reveal::WalkReveal;
