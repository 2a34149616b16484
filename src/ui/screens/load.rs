//! Opening a pasted grid, a code, a file or a built-in dungeon, with a preview of what was read.

use ratatui::layout::Rect;

use crate::dungeon::Position;
use crate::dungeon::builtin::Builtin;
use crate::dungeon::read::read;
use crate::lesson::Chapter;
use crate::source::{self, Source};
use crate::text::{Text, harmless, keys, menus, names};
use crate::ui::canvas::{Canvas, centred, row, split_bottom};
use crate::ui::context::Context;
use crate::ui::keys::{Action, Binding};
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::board::{Board, Tile};
use crate::ui::widgets::field::Field;
use crate::ui::widgets::menu::{self, Entry};
use crate::ui::widgets::panel::Panel;

const LIST_WIDTH: u16 = 32;

pub struct Load {
    field: Field,
    /// Names that `Source` can find, each with a few words about it.
    listed: Vec<(String, Text)>,
    /// `None` while the field is in use.
    selected: Option<usize>,
    preview: Option<Result<Source, Text>>,
}

impl Load {
    pub fn new(text: &str, context: &Context) -> Self {
        let builtins =
            Builtin::ALL.map(|builtin| (builtin.name().to_owned(), names::builtin(builtin)));
        let files = source::nearby_files().into_iter().map(|name| (name, Text::default()));
        let mut load = Self {
            field: Field::new(text),
            listed: builtins.into_iter().chain(files).collect(),
            selected: None,
            preview: None,
        };
        load.refresh(context);
        load.go_to_error(context);
        load
    }

    fn refresh(&mut self, context: &Context) {
        let words = self.selected.map_or(self.field.text(), |index| &self.listed[index].0);
        self.preview = (!words.trim().is_empty()).then(|| Source::offered(words, context.headers));
    }

    /// Puts the cursor on what is wrong with a pasted grid, ready to be mended.
    fn go_to_error(&mut self, context: &Context) {
        let error = matches!(self.preview, Some(Err(_)))
            .then(|| read(self.field.text().as_bytes(), context.headers).err());
        if let Some(place) = error
            .flatten()
            .and_then(|error| error.place)
            .filter(|_| source::is_a_grid(self.field.text()))
        {
            self.field.go_to(place.line, place.column);
        }
    }

    fn open(&self, action: Action, context: &Context) -> Next {
        let Some(Ok(source)) = &self.preview else { return Next::Stay };
        Next::Open(match action {
            Action::Lesson => Destination::lesson(&source.first(), Chapter::Rules),
            Action::Edit => {
                Destination::Editor { dungeon: Some(source.first()), file: source.file() }
            }
            _ => Destination::Round(source.series(context.kind)),
        })
    }
}

impl Screen for Load {
    fn heading(&self, _: &Context) -> (Text, Text) {
        (menus::LOAD_TITLE, Text::default())
    }

    fn help(&self) -> Text {
        menus::LOAD_HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let mut keys = vec![
            Binding::arrows(&[Action::Up, Action::Down], keys::CHOOSE),
            Binding::escape(keys::BACK),
        ];
        if let Some(Ok(_)) = self.preview {
            keys.insert(0, Binding::enter(keys::PLAY));
            keys.extend([
                Binding::option(Action::Lesson, keys::LESSON),
                Binding::option(Action::Edit, keys::EDIT),
            ]);
        }
        keys.push(Binding::option(Action::Clear, keys::CLEAR));
        keys.extend(Field::keys());
        keys
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let before = self.selected;
        match action {
            Action::Back => return Next::Back,
            Action::Confirm | Action::Lesson | Action::Edit => return self.open(action, context),
            Action::Choose(index) if before == Some(index) => return self.open(action, context),
            Action::Choose(index) => {
                self.selected = Some(index).filter(|&index| index < self.listed.len())
            }
            Action::Up | Action::Down if before.is_none() && self.field.change_line(action) => {
                return Next::Stay;
            }
            // The field is the entry before the first.
            Action::Up | Action::Down => {
                self.selected = action
                    .stepped(before.map_or(0, |index| index + 1), self.listed.len() + 1)
                    .checked_sub(1)
            }
            Action::Room(_) => return Next::Stay,
            _ if !self.field.edit(action) && before.is_none() => return Next::Stay,
            _ => self.selected = None,
        }
        self.refresh(context);
        Next::Stay
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Next {
        self.field.insert(text);
        self.selected = None;
        self.refresh(context);
        self.go_to_error(context);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let page = centred(area, 110, (area.height - 1).min(36));
        let page = Rect { y: page.y + 1, ..page };
        let field_rows = (page.height / 5).max(1);
        canvas.put(row(page, 0), &canvas.say(&menus::LOAD_PROMPT), canvas.ink(Ink::Strong));
        let field = Rect { y: page.y + 1, height: field_rows, ..page };
        self.field.draw(canvas, field, self.selected.is_none());
        canvas.on_click(field, Action::Choose(self.listed.len()));

        let (_, rest) = split_bottom(page, page.height.saturating_sub(field_rows + 1));
        let (status, below) = split_bottom(rest, rest.height.saturating_sub(3));
        let mut words = Panel::default();
        match &self.preview {
            Some(Ok(source)) => {
                words.say(menus::preview(source.first().size(), source.dungeons.len()), Ink::Heal);
                for notice in &source.notices {
                    words.say(notice.clone(), Ink::Best);
                }
                if below.width > 2 * LIST_WIDTH {
                    let (dungeon, left) = (source.first(), LIST_WIDTH + 2);
                    let tile = |at| Tile::at_rest(&dungeon, at);
                    Board::new(dungeon.size(), Position::START, &tile).draw(
                        canvas,
                        Rect { x: below.x + left, width: below.width - left, ..below },
                    );
                }
            }
            Some(Err(problem)) => {
                words.say(problem.clone(), Ink::Harm);
            }
            None => {}
        }
        words.draw(canvas, status);
        let entries: Vec<Entry> = self
            .listed
            .iter()
            .map(|(name, about)| Entry::new(Text::same(harmless(name)), about.clone()))
            .collect();
        menu::draw(canvas, Rect { width: LIST_WIDTH, ..below }, &entries, self.selected);
    }
}
