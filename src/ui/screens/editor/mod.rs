//! Building a dungeon, with its table and the shortcuts' answers following each key.

mod document;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use ratatui::layout::Rect;

use self::document::Document;
use super::pen::Pen;
use crate::dungeon::builtin::Builtin;
use crate::dungeon::{Dungeon, Hp, InvalidDungeon, Position, Step};
use crate::game::draft::Draft;
use crate::game::round::Series;
use crate::lesson::Chapter;
use crate::solve::Shortcut;
use crate::source::Source;
use crate::store::drafts::{Shelf, Unsaved};
use crate::text::{Text, editor, harmless, keys, names, problems};
use crate::ui::canvas::{Canvas, row, split_bottom};
use crate::ui::context::Context;
use crate::ui::keys::{Action, Binding};
use crate::ui::screen::{Destination, Next, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::board::{Board, Notes, Trail};
use crate::ui::widgets::field::Field;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::stage::Stage;

pub struct Editor {
    pen: Pen,
    document: Document,
    /// What each shortcut answers. It is worked out on each change, not on each frame.
    answers: [Hp; 3],
    is_unsaved: bool,
    /// The name being typed, while saving.
    naming: Option<Field>,
    /// Back or quit: what the user was doing when asked about saving.
    leaving: Option<Action>,
    offered: Option<(Shelf, Unsaved)>,
}

impl Editor {
    pub fn new(dungeon: Option<Rc<Dungeon>>, file: Option<PathBuf>) -> Self {
        let dungeon = dungeon.unwrap_or_else(|| Rc::new(Builtin::Leetcode.dungeon()));
        let (pen, document) = (
            Pen::new(Draft::new(Rc::clone(&dungeon)), Position::START),
            Document::new(dungeon, file),
        );
        let mut editor = Self {
            pen,
            document,
            answers: [0; 3],
            is_unsaved: false,
            naming: None,
            leaving: None,
            offered: None,
        };
        editor.analyse();
        editor
    }

    fn dungeon(&self) -> &Rc<Dungeon> {
        self.pen.draft.dungeon()
    }

    fn analyse(&mut self) {
        self.answers = Shortcut::ALL.map(|shortcut| shortcut.answer(self.dungeon()));
        self.is_unsaved = self.document.note_change(self.pen.draft.dungeon());
    }

    fn replace(&mut self, dungeon: Result<Rc<Dungeon>, InvalidDungeon>, context: &mut Context) {
        match dungeon {
            Ok(dungeon) => self.pen.replace(dungeon),
            Err(InvalidDungeon::Empty) => context.notices.push(editor::LAST_LINE),
            Err(_) => context.notices.push(problems::too_many_rooms()),
        }
    }

    fn edit(&mut self, action: Action, context: &mut Context) {
        let (cursor, revision) = (self.pen.cursor, self.pen.draft.revision());
        match (action, self.offered.take()) {
            (Action::RestoreDraft, Some((shelf, unsaved))) => {
                self.document.adopt(shelf, unsaved.file);
                // A fresh history: undoing must not lead back to some other file's dungeon.
                self.pen = Pen::new(Draft::new(Rc::new(unsaved.dungeon)), Position::START);
                return self.analyse();
            }
            (Action::DeleteDraft, Some((shelf, _))) => shelf.clear(),
            (Action::AddLine(step), _) => {
                self.replace(
                    self.dungeon().with_line(step, cursor.along(step) + 1).map(Rc::new),
                    context,
                );
                self.pen.act(Action::Room(cursor.after(step)));
            }
            (Action::RemoveLine(step), _) => self.replace(
                self.dungeon().without_line(step, cursor.along(step)).map(Rc::new),
                context,
            ),
            _ => self.pen.act(action),
        }
        if self.pen.draft.revision() != revision {
            self.analyse();
        }
    }

    fn start_naming(&mut self) -> Next {
        self.naming = Some(Field::new(
            &self.document.file().unwrap_or(Path::new("dungeon.json")).to_string_lossy(),
        ));
        Next::Stay
    }

    fn save(&mut self, may_overwrite: bool, context: &mut Context) -> Next {
        let typed = self.naming.as_ref().map(|field| crate::source::typed_path(field.text()));
        let Some(path) = typed.or(self.document.file().map(PathBuf::from)) else {
            return self.start_naming();
        };
        if let Some(question) = self.document.objection_to(&path).filter(|_| !may_overwrite) {
            let options =
                [(Action::SaveAs, editor::OTHER_NAME), (Action::Overwrite, editor::REPLACE)];
            return Next::Ask(
                question,
                options.map(|(action, label)| Binding::option(action, label)).into(),
            );
        }
        if let Err(error) = self.document.save(self.pen.draft.dungeon(), &path) {
            context.notices.push(problems::cannot_write(&path, &error));
            return Next::Stay;
        }
        context.notices.push(editor::saved(&path));
        (self.naming, self.is_unsaved) = (None, false);
        self.leave()
    }

    fn leave(&mut self) -> Next {
        match self.leaving.take() {
            Some(Action::Quit) => Next::Quit,
            Some(_) => Next::Back,
            None => Next::Stay,
        }
    }

    fn panel(&self) -> Panel {
        let (mut panel, min_hp) = (Panel::default(), self.pen.draft.solution().min_hp());
        panel
            .say(names::minimum(min_hp), Ink::Strong)
            .gap()
            .figure(min_hp, Ink::Best)
            .say(editor::SHORTCUTS_SAY, Ink::Dim);
        for (shortcut, answer) in Shortcut::ALL.into_iter().zip(self.answers) {
            let verdict = if answer > min_hp {
                (editor::FOOLED, Ink::Source)
            } else {
                (editor::RIGHT, Ink::Dim)
            };
            panel.spans([
                (names::shortcut(shortcut).padded(14), Ink::Plain),
                (Text::same(format!("{answer:>4} ")), Ink::Strong),
                verdict,
            ]);
        }
        panel.paragraph(editor::CRIB, Ink::Dim);
        panel
    }
}

impl Screen for Editor {
    fn heading(&self, _: &Context) -> (Text, Text) {
        let name = self
            .document
            .file()
            .and_then(Path::file_name)
            .map(|name| Text::same(harmless(name.display())));
        (
            editor::title(name.unwrap_or(editor::UNTITLED)),
            if self.is_unsaved { editor::UNSAVED } else { Text::default() },
        )
    }

    fn help(&self) -> Text {
        editor::HELP
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        if self.naming.is_some() {
            return [Binding::enter(keys::SAVE), Binding::escape(keys::CANCEL)]
                .into_iter()
                .chain(Field::keys())
                .collect();
        }
        let (mut keys, lesser) = self.pen.keys();
        keys.extend([
            Binding::letter('s', Action::Save, keys::SAVE),
            Binding::letter('p', Action::Play, keys::PLAY),
            Binding::letter('t', Action::Lesson, keys::LESSON),
            Binding::letter('S', Action::SaveAs, keys::SAVE_AS).quiet(),
            Binding::letter('r', Action::AddLine(Step::Down), keys::ADD_ROW).quiet(),
            Binding::letter('c', Action::AddLine(Step::Right), keys::ADD_COLUMN).quiet(),
            Binding::letter('R', Action::RemoveLine(Step::Down), keys::REMOVE_ROW).quiet(),
            Binding::letter('C', Action::RemoveLine(Step::Right), keys::REMOVE_COLUMN).quiet(),
            Binding::enter(keys::NEXT_ROOM).quiet(),
            Binding::escape(keys::BACK),
        ]);
        keys.extend(lesser);
        keys
    }

    fn greet(&mut self, context: &mut Context) -> Next {
        self.offered = context.store.folder().and_then(Shelf::abandoned);
        let Some((_, unsaved)) = &self.offered else { return Next::Stay };
        let options = vec![
            Binding::option(Action::RestoreDraft, editor::RESTORE),
            Binding::dismiss(editor::LATER),
            Binding::option(Action::DeleteDraft, editor::DELETE_DRAFT),
        ];
        Next::Ask(editor::draft_found(unsaved.dungeon.size(), unsaved.file.as_deref()), options)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match (action, &mut self.naming) {
            (Action::Back, Some(_)) => (self.naming, self.leaving) = (None, None),
            (Action::Confirm, Some(_)) | (Action::Overwrite, _) => {
                return self.save(action == Action::Overwrite, context);
            }
            (Action::Save, _) => {
                self.leaving = None;
                return self.save(false, context);
            }
            (Action::SaveAndLeave, _) => return self.save(false, context),
            (Action::Back | Action::Quit, _) if self.is_unsaved => {
                self.leaving = Some(action);
                let save = Binding::option(Action::SaveAndLeave, editor::SAVE_FIRST);
                return Next::Ask(
                    editor::LEAVING,
                    vec![
                        save,
                        Binding::option(Action::Discard, editor::DISCARD),
                        Binding::dismiss(editor::KEEP_EDITING),
                    ],
                );
            }
            (Action::Discard, _) => {
                self.document.forget_draft();
                self.is_unsaved = false;
                return self.leave();
            }
            (Action::Back, _) => {
                self.document.forget_draft();
                return Next::Back;
            }
            (_, Some(field)) => {
                field.edit(action);
            }
            (Action::SaveAs, None) => {
                self.leaving = None;
                return self.start_naming();
            }
            (Action::Play, None) => {
                return Next::Open(Destination::Round(Series::Trial(Rc::clone(self.dungeon()))));
            }
            (Action::Lesson, None) => {
                return Next::Open(Destination::lesson(self.dungeon(), Chapter::Rules));
            }
            (Action::Confirm, None) => {
                let (cursor, size) = (self.pen.cursor, self.dungeon().size());
                self.pen.act(Action::Room(
                    size.positions()
                        .nth(cursor.row * size.cols + cursor.col + 1)
                        .unwrap_or(Position::START),
                ));
            }
            _ => self.edit(action, context),
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Next {
        if let Some(field) = &mut self.naming {
            field.insert(text.trim());
            return Next::Stay;
        }
        match Source::offered(text, context.headers) {
            Ok(source) => {
                context.notices.extend(source.notices_for_first());
                self.pen.replace(source.first());
                self.analyse();
            }
            Err(problem) => context.notices.push(problem),
        }
        Next::Stay
    }

    fn rest(&mut self, context: &mut Context) {
        let unsaved = self.is_unsaved.then(|| self.pen.draft.dungeon().as_ref());
        if let Err(error) = self.document.keep_draft(unsaved, context.store.folder()) {
            context.notify(editor::draft_not_kept(&error));
        }
    }

    fn has_unsaved_work(&self) -> bool {
        self.is_unsaved
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (area, prompt) = split_bottom(area, if self.naming.is_some() { 2 } else { 0 });
        let tile = |at| self.pen.tile(at);
        let trails = vec![(&self.pen.draft.solution().route, Trail::Best)];
        let board = Board {
            trails,
            notes: Notes::Small,
            ..Board::new(self.dungeon().size(), self.pen.cursor, &tile)
        };
        Stage { panel: self.panel(), legend: Pen::legend(), ..Stage::default() }
            .draw(canvas, area, &board);
        if let Some(field) = &self.naming {
            canvas.put(row(prompt, 0), &canvas.say(&editor::SAVE_AS), canvas.ink(Ink::Strong));
            field.draw(canvas, row(prompt, 1), true);
        }
    }
}
