//! What can be done at any point of the lesson: change chapter, change language, or leave.

use crate::lesson::{Chapter, Course};
use crate::text::{keys, lesson, menus};
use crate::ui::context::Context;
use crate::ui::frame::Buttons;
use crate::ui::input::Key;
use crate::ui::keys::{Action, Binding, Exit};
use crate::ui::screen::Next;
use crate::view::{View, bilingual};

#[derive(Clone, Copy)]
pub enum Anywhere {
    SwitchLanguage,
    BothLanguages,
    Leave,
}

/// The chapters are the first rows of the Tab menu.
pub fn chapters<C: Copy>(course: &Course, open: fn(Chapter) -> C) -> Vec<Binding<C>> {
    let row = |chapter| Binding::option(open(chapter), lesson::chapter(chapter, course));
    course.chapters().into_iter().map(row).collect()
}

pub fn previous_key<C: Copy>(command: C) -> Binding<C> {
    let key = Binding::key(Key::PageUp, command, keys::PREVIOUS_STEP);
    key.with_buttons([(Key::PageUp, keys::PREVIOUS)])
}

impl Anywhere {
    /// Both languages are on `Z` and not on `b`, which clickers send to blank the screen.
    pub fn keys<C: Copy>(
        own: fn(Self) -> C,
        to_the_quiz: Option<C>,
        context: &Context,
    ) -> [Binding<C>; 4] {
        let escape = match to_the_quiz {
            Some(command) => Binding::key(Key::Esc, command, keys::BACK_TO_THE_QUIZ),
            None => Binding::back(keys::LEAVE_LESSON).quiet(),
        };
        [
            Binding::letter(
                'z',
                own(Self::SwitchLanguage),
                menus::other_language(context.look.ascii),
            ),
            Binding::letter('Z', own(Self::BothLanguages), keys::BILINGUAL).quiet(),
            escape.with(Buttons::Back),
            Binding::shared(Key::Tab, Action::Menu, keys::CHAPTERS),
        ]
    }

    pub fn act<C: Copy>(self, context: &mut Context) -> Next<C> {
        match self {
            Self::SwitchLanguage => context.look.lang = context.look.lang.other(),
            Self::BothLanguages => context.look.is_bilingual = !context.look.is_bilingual,
            Self::Leave => return Next::Leave(Exit::Back),
        }
        Next::Stay
    }

    /// Many clickers send Esc, and any of their keys closes this question again.
    pub fn ask_before_leaving<C: Copy>(exit: Exit, own: fn(Self) -> C) -> Next<C> {
        if exit == Exit::Quit {
            return Next::Leave(exit);
        }
        let leave = Binding::option(own(Self::Leave), lesson::GO);
        Next::Ask(lesson::LEAVE, vec![Binding::dismiss(lesson::STAY), leave])
    }
}

/// The view, in both languages if the class has asked for that.
pub fn for_the_class<'a>(view: View<'a>, context: &Context) -> View<'a> {
    if !context.look.is_bilingual {
        return view;
    }
    bilingual::view(view, context.look.lang.other())
}
