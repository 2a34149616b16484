//! Saving to a file: asking for its name, and asking before anything would be lost.

use std::path::{Path, PathBuf};

use super::{AfterSaving, Command, Editor, Mode};
use crate::host::file_layout::FileLayout;
use crate::host::source::typed_path;
use crate::text::{editor, page, problems};
use crate::ui::context::{Context, FrontEnd, Tool};
use crate::ui::field::Field;
use crate::ui::keys::{Action, Binding, Exit};
use crate::ui::screen::Next;

impl Editor {
    pub(super) fn ask_about_saving(&mut self, exit: Exit) -> Next<Command> {
        // The answer to this question replaces the answer to any earlier one.
        if let Mode::Naming { then, .. } = &mut self.mode {
            *then = None;
        }
        let answers = vec![
            Binding::option(Command::Save(Some(exit)), editor::SAVE_FIRST),
            Binding::option(Command::Discard(exit), editor::DISCARD).risky(),
            Binding::dismiss(editor::KEEP_EDITING),
        ];
        Next::Ask(editor::LEAVING, answers)
    }

    /// A name that is half typed is kept.
    pub(super) fn ask_for_a_name(&mut self, then: AfterSaving) {
        let suggestion = self.document.file().unwrap_or(Path::new("dungeon.json"));
        let name = match &mut self.mode {
            Mode::Naming { name, .. } => std::mem::take(name),
            _ => Field::new(&suggestion.to_string_lossy()),
        };
        self.mode = Mode::Naming { name, then };
    }

    fn path_to_save_to(&self, context: &mut Context) -> Option<PathBuf> {
        match &self.mode {
            Mode::Naming { name, .. } => Some(typed_path(name.text(), context.host.as_mut())),
            _ => self.document.file().map(PathBuf::from),
        }
    }

    pub(super) fn save(&mut self, then: AfterSaving, context: &mut Context) -> Next<Command> {
        let Some(path) = self.path_to_save_to(context) else {
            self.ask_for_a_name(then);
            return Next::Stay;
        };
        if path.file_name().is_none() {
            context.notify(editor::NO_NAME);
            return Next::Stay;
        }
        let objection = match self.document.check(&path, context.headers, context.host.as_mut()) {
            Ok(layout) => return self.write(&path, layout, then, context),
            Err(objection) => objection,
        };
        let answers = vec![
            Binding::option(Command::SaveAs(then), editor::OTHER_NAME),
            Binding::option(Command::Overwrite(then), editor::REPLACE).risky(),
        ];
        Next::Ask(objection, answers)
    }

    pub(super) fn overwrite(&mut self, then: AfterSaving, context: &mut Context) -> Next<Command> {
        let Some(path) = self.path_to_save_to(context) else { return Next::Stay };
        self.write(&path, FileLayout::for_name(&path), then, context)
    }

    fn write(
        &mut self,
        path: &Path,
        layout: FileLayout,
        then: AfterSaving,
        context: &mut Context,
    ) -> Next<Command> {
        let dungeon = self.rooms.edited.dungeon();
        if let Err(error) = self.document.save(dungeon, path, layout, context.host.as_mut()) {
            context.notify(problems::cannot_write(path, &error));
            return Next::Stay;
        }
        self.mode = Mode::Editing;
        if context.front_end == FrontEnd::Terminal {
            context.notify(editor::saved(path));
            return self.confirm_the_save(then, context);
        }
        // A page is never told whether a download has happened.
        self.note_change();
        let answers = vec![
            Binding::shared_option(Action::Tool(Tool::ShowTheText), page::SHOW_THE_TEXT),
            Binding::option(Command::ConfirmTheSave(then), page::IT_ARRIVED),
        ];
        Next::Ask(page::download_asked_for(&path.to_string_lossy()), answers)
    }

    pub(super) fn confirm_the_save(
        &mut self,
        then: AfterSaving,
        context: &mut Context,
    ) -> Next<Command> {
        self.document.confirm(context.host.as_mut());
        self.is_unsaved = false;
        match then {
            Some(exit) => Next::Leave(exit),
            None => Next::Stay,
        }
    }
}
