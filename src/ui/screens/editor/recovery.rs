//! Offering the drafts that earlier editors left unsaved.

use std::rc::Rc;

use super::{Command, Editor, Mode};
use crate::host::document::Document;
use crate::host::drafts::AbandonedDraft;
use crate::text::editor;
use crate::ui::context::Context;
use crate::ui::keys::Binding;
use crate::ui::screen::Next;

impl Editor {
    pub(super) fn offer_draft(
        &mut self,
        abandoned: Option<AbandonedDraft>,
        context: &mut Context,
    ) -> Next<Command> {
        self.mode = Mode::Editing;
        let Some(abandoned) = abandoned else { return Next::Stay };
        let question = editor::draft_found(abandoned.dungeon.size(), abandoned.file.as_deref());
        let has_an_older = abandoned.next_older(context.host.as_mut()).is_some();
        self.mode = Mode::Offering(abandoned);
        let mut answers = vec![Binding::option(Command::RestoreDraft, editor::RESTORE)];
        if has_an_older {
            answers.push(Binding::option(Command::OfferOlderDraft, editor::OLDER_DRAFT));
        }
        answers.push(Binding::dismiss(editor::LATER));
        answers.push(Binding::option(Command::DeleteDraft, editor::DELETE_DRAFT).risky());
        Next::Ask(question, answers)
    }

    pub(super) fn offer_older_draft(&mut self, context: &mut Context) -> Next<Command> {
        let older = self.take_offer().and_then(|draft| draft.next_older(context.host.as_mut()));
        self.offer_draft(older, context)
    }

    pub(super) fn restore_draft(&mut self) {
        let Some(AbandonedDraft { slot, dungeon, file }) = self.take_offer() else { return };
        // The editor begins afresh, so that undoing cannot lead back to another file's dungeon.
        let document = Document::restored(slot, file);
        *self = Self::with_document(Rc::new(dungeon), document, Mode::Editing);
    }

    pub(super) fn delete_draft(&mut self, context: &mut Context) {
        if let Some(abandoned) = self.take_offer() {
            abandoned.slot.clear(context.host.as_mut());
        }
    }

    fn take_offer(&mut self) -> Option<AbandonedDraft> {
        match std::mem::replace(&mut self.mode, Mode::Editing) {
            Mode::Offering(abandoned) => Some(abandoned),
            _ => None,
        }
    }
}
