//! The torn map: laying its tiles, and the reasoning that mends it.

mod laying;
mod reasoning;
mod rooms;

pub use self::laying::Laying;
pub use self::reasoning::Reasoning;
