//! Building a dungeon, with its table and the shortcuts' answers following each key.

mod recovery;
mod saving;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use super::room_editor::{RoomEdit, RoomEditor};
use crate::dungeon::builtin::Builtin;
use crate::dungeon::{Dungeon, InvalidDungeon, Position, Step};
use crate::game::origin::Origin;
use crate::host::document::Document;
use crate::host::drafts::AbandonedDraft;
use crate::host::source::Source;
use crate::lesson::Chapter;
use crate::solve::Shortcut;
use crate::text::commands::Named;
use crate::text::{Text, editor, harmless, keys, names, problems};
use crate::ui::context::Context;
use crate::ui::field::{Edit, Field};
use crate::ui::input::Key;
use crate::ui::keys::{Binding, Exit};
use crate::ui::link;
use crate::ui::motion::Motion;
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::screens::room_editor::{Analysis, EditedDungeon, Line};
use crate::view::block::{Block, TextTable};
use crate::view::{Ink, Layout, Panel, Target, View};

const RESHAPING: [(Named, Command); 4] = [
    (Named::AddRow, Command::AddLine(Step::Down)),
    (Named::AddColumn, Command::AddLine(Step::Right)),
    (Named::RemoveRow, Command::RemoveLine(Step::Down)),
    (Named::RemoveColumn, Command::RemoveLine(Step::Right)),
];

pub struct Editor {
    rooms: RoomEditor,
    document: Document,
    mode: Mode,
    is_unsaved: bool,
    /// The name of a file that the user has handed over.
    file_to_open: String,
}

enum Mode {
    /// The editor has not yet looked for a draft that was left behind.
    Opening,
    Offering(AbandonedDraft),
    Editing,
    Naming {
        name: Field,
        then: AfterSaving,
    },
}

/// Where the user was going when asked about saving, if anywhere.
type AfterSaving = Option<Exit>;

#[derive(Clone, Copy)]
pub enum Command {
    Edit(RoomEdit),
    NextRoom,
    AddLine(Step),
    RemoveLine(Step),
    Play,
    Teach,
    Save(AfterSaving),
    SaveAs(AfterSaving),
    Overwrite(AfterSaving),
    ConfirmTheSave(AfterSaving),
    Discard(Exit),
    OpenTheFile,
    EditName(Edit),
    CancelNaming,
    RestoreDraft,
    OfferOlderDraft,
    DeleteDraft,
    Solve,
}

impl Editor {
    pub fn new(dungeon: Option<Rc<Dungeon>>, file: Option<PathBuf>) -> Self {
        let dungeon = dungeon.unwrap_or_else(|| Rc::new(Builtin::Leetcode.dungeon()));
        let document = Document::new(Rc::clone(&dungeon), file);
        Self::with_document(dungeon, document, Mode::Opening)
    }

    fn with_document(dungeon: Rc<Dungeon>, document: Document, mode: Mode) -> Self {
        let rooms = RoomEditor::new(EditedDungeon::new(dungeon), Position::START);
        let mut editor =
            Self { rooms, document, mode, is_unsaved: false, file_to_open: String::new() };
        editor.note_change();
        editor
    }

    fn dungeon(&self) -> &Rc<Dungeon> {
        self.rooms.edited.dungeon()
    }

    fn note_change(&mut self) {
        self.is_unsaved = self.document.note_change(self.rooms.edited.dungeon());
    }

    fn edit(&mut self, edit: RoomEdit) {
        self.mode = Mode::Editing;
        if self.rooms.act(edit) {
            self.note_change();
        }
    }

    fn go_to_next_room(&mut self) {
        let size = self.dungeon().size();
        let cursor = self.rooms.cursor;
        let candidates = [cursor.after(Step::Right), Position::new(cursor.row + 1, 0)];
        let next = candidates.into_iter().find(|&at| size.contains(at));
        self.edit(RoomEdit::Move(Motion::To(next.unwrap_or(Position::START))));
    }

    /// Adds a row below the cursor or a column to its right, and moves into it.
    fn add_line(&mut self, step: Step, context: &mut Context) {
        let cursor = self.rooms.cursor;
        let line = Line { step, index: cursor.along(step) + 1 };
        let outcome = self.rooms.reshape(|edited| edited.add_line(line));
        self.after_reshaping(outcome, context);
        self.edit(RoomEdit::Move(Motion::To(cursor.after(step))));
    }

    fn remove_line(&mut self, step: Step, context: &mut Context) {
        let line = Line { step, index: self.rooms.cursor.along(step) };
        let outcome = self.rooms.reshape(|edited| edited.remove_line(line));
        self.after_reshaping(outcome, context);
    }

    fn after_reshaping(&mut self, outcome: Result<(), InvalidDungeon>, context: &mut Context) {
        match outcome {
            Ok(()) => self.note_change(),
            Err(InvalidDungeon::Empty) => context.notify(editor::LAST_LINE),
            Err(_) => context.notify(problems::too_many_rooms()),
        }
    }

    /// Returns the file that the dungeon came from, if any.
    fn replace_the_dungeon(&mut self, words: &str, context: &mut Context) -> Option<PathBuf> {
        let source = match Source::offered(words, context.headers, context.host.as_mut()) {
            Ok(source) => source,
            Err(problem) => {
                context.notify(problem);
                return None;
            }
        };
        context.notices.extend(source.notices_for_first());
        self.rooms.reshape(|edited| edited.replace(source.first()));
        self.note_change();
        source.file()
    }

    fn open_the_file(&mut self, context: &mut Context) {
        let name = std::mem::take(&mut self.file_to_open);
        if let Some(file) = self.replace_the_dungeon(&name, context) {
            // Undoing must not lead back to another file's dungeon.
            let edited = EditedDungeon::new(Rc::clone(self.dungeon()));
            self.rooms = RoomEditor::new(edited, Position::START);
            self.document.switch_to(Rc::clone(self.dungeon()), file);
            self.note_change();
        }
    }

    fn panel(&self) -> Panel {
        let mut reminders = vec![Named::Raise, Named::Lower];
        reminders.extend(RESHAPING.map(|(name, _)| name));

        let mut panel = Panel::default();
        if let Mode::Naming { name, .. } = &self.mode {
            panel.say(editor::SAVE_AS, Ink::Strong).add(name.one_line_block()).gap();
            reminders.clear();
        }
        if let Some(analysis) = self.rooms.edited.analysis() {
            add_answers(&mut panel, analysis);
        } else {
            panel.say(editor::SOLVING, Ink::Dim);
        }
        panel.gap().add(Block::Reminders(reminders));
        panel
    }
}

fn add_answers(panel: &mut Panel, analysis: &Analysis) {
    let min_hp = analysis.table.min_hp();
    let mut answers = TextTable::default();
    for (shortcut, answer) in Shortcut::ALL.into_iter().zip(analysis.answers) {
        let is_fooled = answer > min_hp;
        let verdict =
            if is_fooled { (editor::FOOLED, Ink::Source) } else { (editor::RIGHT, Ink::Dim) };
        let name = (names::shortcut(shortcut), Ink::Plain);
        answers.row([name, (Text::same(answer), Ink::Strong), verdict]);
    }
    panel.say(names::minimum(min_hp), Ink::Strong).paragraph(editor::SHORTCUTS_SAY, Ink::Dim);
    panel.add(Block::Table(answers));
}

impl Screen for Editor {
    type Command = Command;

    fn link(&self) -> Result<String, Text> {
        link::to_dungeon(self.dungeon())
    }

    fn help(&self) -> Text {
        editor::HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding<Command>> {
        if let Mode::Naming { then, .. } = self.mode {
            let mut table = vec![
                Binding::key(Key::Enter, Command::Save(then), keys::SAVE),
                Binding::key(Key::Esc, Command::CancelNaming, keys::CANCEL),
            ];
            table.extend(Field::keys(Command::EditName));
            return table;
        }
        let mut table = self.rooms.main_keys(Command::Edit);
        table.extend([
            Binding::letter('s', Command::Save(None), keys::SAVE),
            Binding::letter('p', Command::Play, keys::PLAY),
            Binding::letter('t', Command::Teach, keys::LESSON),
            Binding::letter('S', Command::SaveAs(None), keys::SAVE_AS).quiet(),
        ]);
        table.extend(RESHAPING.map(|(name, command)| Binding::named(name, command).quiet()));
        table.extend([
            Binding::key(Key::Enter, Command::NextRoom, keys::NEXT_ROOM).quiet(),
            Binding::back(keys::BACK),
        ]);
        table.extend(self.rooms.lesser_keys(Command::Edit));
        table
    }

    fn click(&self, target: Target) -> Option<Command> {
        match (target, &self.mode) {
            (_, Mode::Naming { .. }) => None,
            (Target::Room(at), _) => Some(Command::Edit(RoomEdit::Move(Motion::To(at)))),
            _ => None,
        }
    }

    fn appear(&mut self, context: &mut Context) -> Next<Command> {
        let Mode::Opening = self.mode else { return Next::Stay };
        let newest = AbandonedDraft::newest(context.host.as_mut());
        self.offer_draft(newest, context)
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Next<Command> {
        self.rooms.last_key = context.now;
        if !matches!(command, Command::Edit(_) | Command::Solve) {
            self.rooms.finish_the_number();
        }
        match command {
            Command::Edit(edit) => self.edit(edit),
            Command::NextRoom => self.go_to_next_room(),
            Command::AddLine(step) => self.add_line(step, context),
            Command::RemoveLine(step) => self.remove_line(step, context),
            Command::Play => {
                return Next::Open(Destination::Play(Origin::Trial(Rc::clone(self.dungeon()))));
            }
            Command::Teach => {
                return Next::Open(Destination::lesson(self.dungeon(), Chapter::Rules));
            }
            Command::Save(then) => return self.save(then, context),
            Command::SaveAs(then) => self.ask_for_a_name(then),
            Command::Overwrite(then) => return self.overwrite(then, context),
            Command::ConfirmTheSave(then) => return self.confirm_the_save(then, context),
            Command::OpenTheFile => self.open_the_file(context),
            Command::Discard(exit) => {
                self.is_unsaved = false;
                return Next::Leave(exit);
            }
            Command::EditName(edit) => {
                if let Mode::Naming { name, .. } = &mut self.mode {
                    name.edit(edit);
                }
            }
            Command::CancelNaming => self.mode = Mode::Editing,
            Command::RestoreDraft => self.restore_draft(),
            Command::OfferOlderDraft => return self.offer_older_draft(context),
            Command::DeleteDraft => self.delete_draft(context),
            Command::Solve => self.rooms.edited.resume_solving(),
        }
        Next::Stay
    }

    fn leave(&mut self, exit: Exit, _: &mut Context) -> Next<Command> {
        if !self.is_unsaved {
            return Next::Leave(exit);
        }
        self.ask_about_saving(exit)
    }

    fn open_file(&mut self, name: &str, context: &mut Context) -> Next<Command> {
        self.file_to_open = name.into();
        if !self.is_unsaved {
            return self.act(Command::OpenTheFile, context);
        }
        let open = Binding::option(Command::OpenTheFile, editor::OPEN_ANYWAY).risky();
        Next::Ask(editor::LEAVING, vec![Binding::dismiss(editor::KEEP_EDITING), open])
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Next<Command> {
        if let Mode::Naming { name, .. } = &mut self.mode {
            name.insert(text.trim_matches(['\r', '\n']));
        } else {
            self.replace_the_dungeon(text, context);
        }
        Next::Stay
    }

    fn alarm(&self) -> Option<(Duration, Command)> {
        Some((self.rooms.solve_at()?, Command::Solve))
    }

    fn retype(&mut self, text: &str, _: &mut Context) {
        if let Mode::Naming { name, .. } = &mut self.mode {
            *name = Field::new(text);
        }
    }

    fn autosave(&mut self, context: &mut Context) {
        let dungeon = self.rooms.edited.dungeon();
        let unsaved = if self.is_unsaved { Some(dungeon.as_ref()) } else { None };
        if let Err(error) = self.document.keep_draft(unsaved, context.host.as_mut()) {
            context.notify(editor::draft_not_kept(&error));
        }
    }

    fn view<'a>(&'a self, _: &'a Context) -> View<'a> {
        let name = match self.document.file().and_then(Path::file_name) {
            Some(name) => Text::same(harmless(name.display())),
            None => editor::UNTITLED,
        };
        View {
            title: editor::title(name),
            status: if self.is_unsaved { editor::UNSAVED } else { Text::default() },
            layout: Layout::Puzzle,
            board: Some(self.rooms.board()),
            panel: self.panel(),
            ..View::default()
        }
    }
}
