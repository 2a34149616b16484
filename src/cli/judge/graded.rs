//! One student's program in a class: its score once the teacher has had a say, and its feedback.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::classroom::grades::Grade;
use crate::classroom::judge::best::Best;
use crate::classroom::judge::cases::Group;
use crate::classroom::judge::explain::Explainer;
use crate::classroom::judge::folder::Submission;
use crate::classroom::judge::languages::Language;
use crate::classroom::review::{Entry, Review};
use crate::export::feedback::{self, Block, Heading};
use crate::homework::rubric::Points;
use crate::text::{Lang, Text, classroom, harmless, judge as words, judge_doubts};

/// So much of the work is enough to tell whether it was handed in again.
const MOST_BYTES_COMPARED: u64 = 1 << 20;

pub struct Graded<'a> {
    work: &'a Submission,
    best: &'a Best,
    explainer: &'a Explainer<'a>,
    /// The teacher's points, if there are any. The error is why the program is held.
    decision: Result<Option<Points>, Text>,
}

impl<'a> Graded<'a> {
    pub fn new(
        work: &'a Submission,
        best: &'a Best,
        explainer: &'a Explainer,
        review: &mut Review,
        lang: Lang,
    ) -> Self {
        let Best { file, judgement } = best;
        let points = explainer.scoring.score(judgement);
        let evidence = || feedback::text(&explainer.in_full(judgement));
        let doubt = match points {
            None => Some(evidence()),
            Some(Points::ZERO) => Some(judge_doubts::NO_POINTS.and(evidence())),
            Some(_) => work.doubt.clone(),
        };
        let source = Language::read(file).map(|(_, source)| source.text).unwrap_or_default();
        let entry = Entry {
            student: &work.student,
            part: "program",
            owner: &name_of(&work.path),
            contents: &contents(work),
            answer: format!("{}\n{source}", name_of(file)),
            expected: judgement.fault().map(|fault| fault.expected.to_string()).unwrap_or_default(),
            max: explainer.scoring.max(),
            points,
            doubt,
        };
        Self { work, best, explainer, decision: review.settle(entry, lang) }
    }

    pub fn grade(&self) -> Grade {
        let Best { file, judgement } = self.best;
        let mut details = vec![judgement.name().to_owned()];
        for group in Group::ALL {
            let points = self.explainer.scoring.won_in(group, judgement);
            details.push(if judgement.has_a_score() { points.to_string() } else { String::new() });
        }
        details.push(file.to_string_lossy().into());
        let mut review = Vec::new();
        if self.decision.is_err() {
            review.push(self.explainer.summary(judgement));
            review.extend(self.work.doubt.clone());
        }
        if self.work.is_marked_late() {
            review.push(judge_doubts::LATE);
        }
        let names: Vec<&str> =
            judgement.diagnoses().iter().filter_map(|mistake| mistake.name()).collect();
        Grade {
            student: self.work.student.clone(),
            score: self.score(),
            mistake: names.join(" and "),
            feedback: self.about_the_teacher().unwrap_or_else(|| self.explainer.summary(judgement)),
            details,
            review,
        }
    }

    pub fn page(&self, lang: Lang) -> String {
        let Best { file, judgement } = self.best;
        let max = self.explainer.scoring.max();
        let mut heading = Heading {
            student: harmless(self.work.student.label()),
            file: harmless(name_of(file)),
            score: self.score().map(|score| format!("{score}/{max}")).unwrap_or_default(),
            groups: Vec::new(),
        };
        let Some(sentence) = self.about_the_teacher() else {
            heading.groups = self.explainer.groups(judgement);
            return feedback::page(&heading, &self.explainer.in_full(judgement), lang);
        };
        let mut blocks = vec![Block::Sentence(sentence)];
        blocks.extend(self.explainer.evidence(judgement));
        feedback::page(&heading, &blocks, lang)
    }

    fn score(&self) -> Option<Points> {
        match self.decision {
            Ok(None) => self.explainer.scoring.score(&self.best.judgement),
            Ok(decided) => decided,
            Err(_) => None,
        }
    }

    /// Why a program was held is for the teacher alone. This is all that its student is told.
    fn about_the_teacher(&self) -> Option<Text> {
        match self.decision {
            Ok(None) => None,
            Ok(Some(points)) => Some(words::teachers_points(points, self.explainer.scoring.max())),
            Err(_) => Some(classroom::NOT_MARKED_YET),
        }
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn contents(work: &Submission) -> Vec<u8> {
    let mut bytes = Vec::new();
    // The programs come first, so that a large report beside them cannot hide a change.
    let mut files: Vec<&PathBuf> = work.files.iter().collect();
    files.sort_by_key(|file| Language::of(file).is_none());
    for file in files.into_iter().flat_map(File::open) {
        let room_left = MOST_BYTES_COMPARED.saturating_sub(bytes.len() as u64);
        file.take(room_left).read_to_end(&mut bytes).ok();
    }
    bytes
}
