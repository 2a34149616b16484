//! Opening a pasted grid, a code, a file or a built-in dungeon, with a preview of what was read.

use std::time::Duration;

use strum::VariantArray;

use crate::dungeon::builtin::Builtin;
use crate::dungeon::read::read;
use crate::game::puzzle::Kind;
use crate::host::source::{self, Source};
use crate::lesson::{Chapter, Course};
use crate::text::{Text, harmless, keys, menus, names, page};
use crate::ui::context::{Context, FrontEnd};
use crate::ui::field::{Edit, Field};
use crate::ui::input::Key;
use crate::ui::keys::Binding;
use crate::ui::motion::Arrow;
use crate::ui::screen::{Destination, Next, Screen, StepChoice};
use crate::view::block::{Block, Menu, MenuEntry};
use crate::view::{Board, Ink, Layout, Panel, Target, View};

/// A longer text than this is read again only when the typing pauses.
const MOST_BYTES_READ_AT_ONCE: usize = 100_000;
const PAUSE: Duration = Duration::from_millis(400);

pub struct Load {
    field: Field,
    /// Names that `Source` can find, each with a few words about it.
    listed: Vec<(String, Text)>,
    focus: Focus,
    preview: Preview,
    /// What Enter does with a dungeon in the field.
    purpose: Purpose,
}

enum Preview {
    Nothing,
    /// The field will be read at this time.
    Due(Duration),
    Read(Source),
    Refused(Text),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Field,
    Listed(usize),
}

#[derive(Clone, Copy)]
pub enum Command {
    Edit(Edit),
    Move(Arrow),
    Focus(Focus),
    Read,
    Open(Purpose),
}

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Purpose {
    Play,
    Teach,
    Change,
}

impl Purpose {
    fn label(self) -> Text {
        match self {
            Self::Play => menus::PLAY,
            Self::Teach => menus::LESSON,
            Self::Change => menus::EDIT,
        }
    }
}

impl Load {
    pub fn new(text: &str, context: &mut Context) -> Self {
        let mut listed = Vec::new();
        for builtin in Builtin::ALL {
            listed.push((builtin.name().to_owned(), names::builtin(builtin)));
        }
        for name in source::nearby_files(context.host.as_mut()) {
            listed.push((name, Text::default()));
        }
        let mut load = Self {
            field: Field::default(),
            listed,
            focus: Focus::Field,
            preview: Preview::Nothing,
            purpose: Purpose::Play,
        };
        load.paste(text, context);
        load
    }

    fn focus_on(&mut self, focus: Focus, context: &mut Context) {
        self.focus = focus;
        self.purpose = Purpose::Play;
        let words = match focus {
            Focus::Field => self.field.text(),
            Focus::Listed(index) => &self.listed[index].0,
        };
        if words.trim().is_empty() {
            self.preview = Preview::Nothing;
            return;
        }
        self.preview = match Source::offered(words, context.headers, context.host.as_mut()) {
            Ok(source) => Preview::Read(source),
            Err(problem) => Preview::Refused(problem),
        };
    }

    fn edit(&mut self, edit: Edit, context: &mut Context) {
        let has_changed = self.field.edit(edit);
        let is_due = matches!(self.preview, Preview::Due(_));
        if has_changed || is_due || self.focus != Focus::Field {
            self.read_the_field(context);
        }
    }

    fn read_the_field(&mut self, context: &mut Context) {
        if self.field.text().len() <= MOST_BYTES_READ_AT_ONCE {
            return self.focus_on(Focus::Field, context);
        }
        self.focus = Focus::Field;
        self.preview = Preview::Due(context.now + PAUSE);
    }

    /// Once the field holds a dungeon, the list says what can be done with it.
    fn lists_purposes(&self) -> bool {
        self.focus == Focus::Field && matches!(self.preview, Preview::Read(_))
    }

    /// An arrow moves through the lines of the field first, and then through the list.
    fn move_up_or_down(&mut self, arrow: Arrow, context: &mut Context) {
        if self.focus == Focus::Field && self.field.change_line(arrow) {
            return;
        }
        if self.lists_purposes() {
            self.purpose = arrow.cycle(self.purpose, Purpose::VARIANTS);
        } else {
            self.focus_on(self.focus_after(arrow), context);
        }
    }

    /// The field is the entry before the first.
    fn focus_after(&self, arrow: Arrow) -> Focus {
        let entry = match self.focus {
            Focus::Field => 0,
            Focus::Listed(index) => index + 1,
        };
        match arrow.step(entry, self.listed.len() + 1) {
            0 => Focus::Field,
            entry => Focus::Listed(entry - 1),
        }
    }

    /// Puts the cursor on what is wrong with a pasted grid, ready to be mended.
    fn go_to_error(&mut self, context: &Context) {
        if let Preview::Refused(_) = self.preview
            && source::is_a_grid(self.field.text())
            && let Err(error) = read(self.field.text().as_bytes(), context.headers)
            && let Some(place) = error.place
        {
            self.field.go_to(place.line, place.column);
        }
    }

    fn open(&mut self, purpose: Purpose, context: &mut Context) -> Next<Command> {
        if let Preview::Due(_) = self.preview {
            self.focus_on(self.focus, context);
        }
        let Preview::Read(source) = &self.preview else { return Next::Stay };
        Next::Open(match purpose {
            Purpose::Play => Destination::Play(source.origin(Kind::Guess)),
            Purpose::Teach => {
                let course =
                    Box::new(Course { code: source.code(), ..Course::on(&source.first()) });
                Destination::Lesson { course, chapter: Chapter::Rules, step: StepChoice::FIRST }
            }
            Purpose::Change => {
                Destination::Editor { dungeon: Some(source.first()), file: source.file() }
            }
        })
    }

    /// The field, and what was made of the text in it.
    fn prompt(&self, front_end: FrontEnd) -> Panel {
        let prompt = match front_end {
            FrontEnd::Terminal => menus::LOAD_PROMPT,
            FrontEnd::Page => page::LOAD_PROMPT,
        };
        let mut panel = Panel::saying(prompt, Ink::Strong);
        panel.add(self.field.many_lines_block(self.focus == Focus::Field));
        match &self.preview {
            Preview::Read(source) => {
                panel.say(menus::preview(source.first().size(), source.dungeons.len()), Ink::Heal);
                for notice in &source.notices {
                    panel.say(notice.clone(), Ink::Best);
                }
            }
            Preview::Refused(problem) => {
                panel.say(problem.clone(), Ink::Harm);
            }
            Preview::Due(_) => {
                panel.say(menus::READING, Ink::Dim);
            }
            Preview::Nothing => {}
        }
        panel
    }

    fn list(&self) -> Menu {
        if self.lists_purposes() {
            let entry = |purpose: &Purpose| MenuEntry::new(purpose.label(), Text::default());
            let selected = Purpose::VARIANTS.iter().position(|&purpose| purpose == self.purpose);
            return Menu { entries: Purpose::VARIANTS.iter().map(entry).collect(), selected };
        }
        let entry = |(name, about): &(String, Text)| {
            MenuEntry::new(Text::same(harmless(name)), about.clone())
        };
        let selected = match self.focus {
            Focus::Field => None,
            Focus::Listed(index) => Some(index),
        };
        Menu { entries: self.listed.iter().map(entry).collect(), selected }
    }
}

impl Screen for Load {
    type Command = Command;

    fn help(&self) -> Text {
        menus::LOAD_HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        let up_down = Arrow::keys(&Arrow::UP_DOWN, Command::Move, keys::CHOOSE).without_letters();
        let mut table = vec![up_down, Binding::back(keys::BACK)];
        if let Preview::Read(_) | Preview::Due(_) = self.preview {
            table.insert(0, Binding::key(Key::Enter, Command::Open(self.purpose), keys::OPEN));
            table.push(Binding::option(Command::Open(Purpose::Teach), keys::LESSON));
            table.push(Binding::option(Command::Open(Purpose::Change), keys::EDIT));
        }
        table.extend(Field::keys(Command::Edit));
        table
    }

    /// The first click on a name previews it, and a second plays it.
    fn click(&self, target: Target) -> Option<Command> {
        match target {
            Target::Entry(index) if self.lists_purposes() => {
                Purpose::VARIANTS.get(index).copied().map(Command::Open)
            }
            Target::Entry(index) if self.focus == Focus::Listed(index) => {
                Some(Command::Open(Purpose::Play))
            }
            Target::Entry(index) if index < self.listed.len() => {
                Some(Command::Focus(Focus::Listed(index)))
            }
            Target::Field => Some(Command::Focus(Focus::Field)),
            _ => None,
        }
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        match command {
            Command::Open(purpose) => return self.open(purpose, context),
            Command::Focus(focus) => self.focus_on(focus, context),
            Command::Move(arrow) => self.move_up_or_down(arrow, context),
            Command::Edit(edit) => self.edit(edit, context),
            Command::Read => self.focus_on(self.focus, context),
        }
        Next::Stay
    }

    fn alarm(&self) -> Option<(Duration, Command)> {
        let Preview::Due(time) = self.preview else { return None };
        Some((time, Command::Read))
    }

    fn open_file(&mut self, name: &str, _: &mut Context) -> Next<Command> {
        Next::Replace(Destination::Load(name.into()))
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Next<Command> {
        self.field.insert(text);
        self.focus_on(Focus::Field, context);
        self.go_to_error(context);
        Next::Stay
    }

    fn retype(&mut self, text: &str, context: &mut Context) {
        self.field = Field::new(text);
        self.read_the_field(context);
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a> {
        let board = match &self.preview {
            Preview::Read(source) => {
                Some(Board::preview(&source.dungeons[0], source.blanks.clone()))
            }
            _ => None,
        };
        View {
            title: menus::LOAD_TITLE,
            layout: Layout::Load,
            board,
            panel: Panel::of(Block::Menu(self.list())),
            caption: self.prompt(context.front_end),
            ..View::default()
        }
    }
}
