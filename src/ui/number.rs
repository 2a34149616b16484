//! A number being typed.

use std::fmt;

use super::frame::Buttons;
use super::input::Key;
use super::keys::Binding;
use crate::dungeon::Hp;
use crate::game::moves::LARGEST_GUESS;
use crate::text::{Text, keys};
use crate::view::block::Block;

const MOST_DIGITS: usize = LARGEST_GUESS.ilog10() as usize + 1;

#[derive(Clone, Debug, Default)]
pub struct Number {
    negative: bool,
    digits: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keystroke {
    Digit(u8),
    Minus,
    Erase,
}

impl Number {
    pub fn edit(&mut self, keystroke: Keystroke) {
        match keystroke {
            Keystroke::Digit(digit) if self.digits == "0" => self.digits = digit.to_string(),
            Keystroke::Digit(_) if self.digits.len() == MOST_DIGITS => {}
            Keystroke::Digit(digit) => self.digits += &digit.to_string(),
            Keystroke::Minus => self.negative = !self.negative,
            Keystroke::Erase if self.digits.is_empty() => self.negative = false,
            Keystroke::Erase => self.digits.truncate(self.digits.len() - 1),
        }
    }

    pub fn is_empty(&self) -> bool {
        !self.negative && self.digits.is_empty()
    }

    pub fn block(&self, label: Text) -> Block {
        Block::Number { label, number: self.to_string(), is_offered: false }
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

impl Keystroke {
    pub fn digit_keys<C: Copy>(command: impl Fn(Self) -> C, label: Text) -> Binding<C> {
        Binding::digits(|digit| command(Self::Digit(digit)), label).with(Buttons::NumberPad)
    }

    pub fn minus_key<C: Copy>(command: impl Fn(Self) -> C) -> Binding<C> {
        Binding::letter('-', command(Self::Minus), keys::SIGN).quiet().with(Buttons::NumberPad)
    }

    pub fn erase_key<C: Copy>(command: impl Fn(Self) -> C) -> Binding<C> {
        Binding::key(Key::Backspace, command(Self::Erase), keys::ERASE)
            .quiet()
            .with(Buttons::NumberPad)
    }
}
