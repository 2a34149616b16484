//! The torn map: laying its tiles, and the reasoning that mends it.

mod play;
mod reveal;
pub mod rooms;

pub use self::play::MapPlay;
pub use self::reveal::MapReveal;
