//! A number being typed.

use std::fmt;

use crate::dungeon::Hp;
use crate::ui::keys::Action;

/// Enough for the largest minimum that a dungeon can have.
const MOST_DIGITS: usize = 13;

#[derive(Clone, Debug, Default)]
pub struct Number {
    negative: bool,
    digits: String,
}

impl Number {
    pub const LARGEST: Hp = Hp::pow(10, MOST_DIGITS as u32) - 1;

    /// Returns whether the action was one that edits a number.
    pub fn edit(&mut self, action: Action) -> bool {
        match action {
            Action::Digit(digit) if self.digits == "0" => self.digits = digit.to_string(),
            Action::Digit(digit) if self.digits.len() < MOST_DIGITS => {
                self.digits.push(char::from(b'0' + digit))
            }
            Action::Digit(_) => {}
            Action::Minus => self.negative = !self.negative,
            Action::Erase => self.negative &= self.digits.pop().is_some(),
            _ => return false,
        }
        true
    }

    pub fn is_empty(&self) -> bool {
        !self.negative && self.digits.is_empty()
    }

    pub fn value(&self) -> Option<Hp> {
        self.to_string().parse().ok()
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.negative { "-" } else { "" }, self.digits)
    }
}
