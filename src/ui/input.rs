//! What a front end tells the screens.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::view::Target;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    Key(Key),
    /// A click or a tap on something in the view, or on a row of the dialog.
    Choose(Target),
    /// A click or a tap on one of the frame's controls, by its number.
    Control(usize),
    /// A click or a tap beside the dialog.
    CloseDialog,
    WheelUp,
    WheelDown,
    Paste(String),
    /// The whole text of the field, from a front end that does its own editing.
    Retype(String),
    /// The name under which the host has a file that the user has just handed it.
    File(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, Serialize, Deserialize)]
pub(crate) enum Key {
    Char(char),
    /// A lower-case letter, with Ctrl held.
    Control(char),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
}
