//! A class's marks, with the jury's corrections. The protocol's formulas say the same as the
//! methods here.

use serde::{Deserialize, Serialize};

use super::copies::Fingerprint;
pub use super::corrections::{Appeal, Corrections, Hold, MARK, RANK, TOTAL};
use super::exports::Exports;
pub use super::outline::{Outline, TaskOutline};
use super::roster::Person;
use super::spool::{Spool, Ticket};
use super::store::Store;
use crate::base::i18n::{Lang, Message};
use crate::base::sorting::Sortable;
use crate::grading::{Points, Progress};

/// What the `no-macros` gate holds when it is passed. Failed, it holds zero.
pub const GATE_PASSED: Points = Points::whole(1);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    pub round: Outline,
    pub lang: Lang,
    pub entries: Vec<Entry>,
    /// The files of the latest run that were not marked, each with the reason.
    pub skipped: Vec<(String, Message)>,
    #[serde(skip)]
    pub warnings: Vec<Message>,
    pub(super) exports: Exports,
    /// The files whose owner a person has named.
    pub(super) assignments: Vec<Assignment>,
    /// A digest of the task file's path and seed, by which a mended task is known again.
    pub(super) source: Option<String>,
    /// Rises whenever decisions change, so that an older copy of the protocol is known as such.
    pub(super) revision: u64,
    /// A digest of the decisions at that revision.
    pub(super) decided: String,
    #[serde(skip)]
    pub(super) store: Store,
    #[serde(skip)]
    pub(super) spool: Option<Spool>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Assignment {
    pub place: String,
    pub digest: String,
    pub row: String,
}

/// One pupil.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    /// The row's identity, which no sorting or renaming changes.
    pub id: String,
    /// The name or the code. Unique in the class.
    pub label: String,
    pub is_coded: bool,
    /// Empty for a participant with a code, until the names are joined on.
    pub person: Person,
    /// False only where there is a roster, and it does not have them.
    pub is_listed: bool,
    pub(super) is_from_roster: bool,
    pub platform_id: Option<u64>,
    /// The name under which Moodle handed their work over.
    pub(super) moodle_name: Option<String>,
    /// The id of the variant that was issued to them.
    pub(super) variant: Option<String>,
    /// For the jury alone, since they may name other pupils.
    pub notes: Vec<Message>,
    /// One for each task of the round.
    pub scores: Vec<Score>,
    /// What the jury typed on a round's sheet of totals.
    pub overall: Corrections,
    #[serde(skip)]
    pub standing: Standing,
}

/// One pupil's result in one task.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    pub file: Option<MarkedFile>,
    /// The checker's own, in the order of the criteria's ids. Empty where there is no work.
    pub automatic: Vec<Award>,
    pub corrections: Corrections,
    /// The file's own notes, and those from comparing it with the others.
    pub notes: Vec<Message>,
    /// Likewise. [`Score::holds`] gives those that are in force.
    pub(super) holds: Vec<Hold>,
    /// Whether a typed total or mark has made the undecided criteria moot.
    #[serde(skip)]
    pub(super) is_settled: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct MarkedFile {
    pub path: String,
    /// The path from the root of the disk.
    pub(super) place: String,
    /// Of the bytes as handed in, and the name of their copy in the store.
    pub digest: String,
    /// The id of the variant that it was marked against.
    pub variant: Option<String>,
    pub error: Option<Message>,
    pub progress: Option<Progress>,
    /// Among how many of the pupil's files it was chosen.
    pub(super) versions: usize,
    pub(super) is_guess: bool,
    pub(super) notes: Vec<Message>,
    /// Why its failures were left to the jury.
    pub(super) doubts: Vec<Message>,
    pub(super) holds: Vec<Hold>,
    pub(super) fingerprint: Fingerprint,
    /// Names in the store.
    pub(super) findings: Option<String>,
    pub(super) converted: Option<String>,
    /// Only for a file that this run has marked.
    #[serde(skip)]
    pub(super) json: Option<Ticket>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Award {
    NoWork,
    Pending,
    #[serde(untagged)]
    Given(Points),
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Standing {
    pub points: Points,
    pub pending_points: Points,
    pub rank: Option<usize>,
    /// `None` while nothing of the pupil's has been marked.
    pub mark: Option<u8>,
    pub is_provisional: bool,
}

impl Results {
    /// Works out every total, mark and rank. Equal totals share a rank, and the next is skipped.
    pub(super) fn add_up(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.add_up(&self.round));
        let mut totals: Vec<_> = self.entries.iter().map(|entry| entry.standing.points).collect();
        totals.order();
        for entry in &mut self.entries {
            let typed = entry.final_corrections().values.get(RANK).map(|it| it.value() as usize);
            let standing = &mut entry.standing;
            let ahead = totals.len() - totals.partition_point(|&total| total <= standing.points);
            standing.rank = typed.or(standing.rank.map(|_| ahead + 1));
        }
    }
}

impl Score {
    /// What counts, in the order of the criteria's ids.
    pub fn awards(&self, task: &TaskOutline) -> Vec<Award> {
        let award = |(index, id)| match self.corrections.values.get(id) {
            Some(&points) => Award::Given(points),
            None => self.automatic.get(index).copied().unwrap_or(Award::NoWork),
        };
        let mut awards: Vec<_> = task.criterion_ids().enumerate().map(award).collect();
        // Whoever has marked a whole unreadable file has seen whether it holds macros.
        if self.is_unreadable()
            && awards[0] == Award::Pending
            && !awards[1..].contains(&Award::Pending)
        {
            awards[0] = Award::Given(GATE_PASSED);
        }
        awards
    }

    pub fn is_unreadable(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.error.is_some())
    }

    pub fn is_barred(&self, task: &TaskOutline) -> bool {
        self.awards(task)[0] == Award::Given(Points::ZERO)
    }

    pub fn points(&self, task: &TaskOutline) -> Points {
        let typed = self.corrections.values.get(TOTAL).copied();
        typed.unwrap_or_else(|| self.counted(task).filter_map(|(award, _)| award.points()).sum())
    }

    pub fn pending_points(&self, task: &TaskOutline) -> Points {
        let is_pending = |(award, _): &(Award, _)| *award == Award::Pending && !self.is_settled;
        self.counted(task).filter(is_pending).map(|(_, most)| most).sum()
    }

    /// Whether a criterion waits for a person.
    pub fn is_undecided(&self, task: &TaskOutline) -> bool {
        !self.is_settled && !self.is_barred(task) && self.awards(task).contains(&Award::Pending)
    }

    pub fn is_provisional(&self, task: &TaskOutline) -> bool {
        self.is_undecided(task) || !self.holds(task).is_empty()
    }

    /// Whether anything has been decided. A work that is all for review has no mark, not the lowest.
    pub fn is_marked(&self, task: &TaskOutline) -> bool {
        self.is_barred(task)
            || self.corrections.values.contains_key(TOTAL)
            || self.counted(task).any(|(award, _)| award.points().is_some())
    }

    /// What keeps the mark provisional, besides undecided criteria.
    pub fn holds(&self, task: &TaskOutline) -> Vec<Hold> {
        let corrections = &self.corrections;
        let digest = self.digest();
        let mut holds = self.holds.clone();
        // What a person has cleared in one file is not cleared in the next.
        holds.iter_mut().flat_map(|hold| &mut hold.key).for_each(|key| *key += digest);
        let has_points = corrections.values.keys().any(|id| id != RANK);
        if has_points && self.file.is_some() && corrections.digest != digest {
            holds.push(Hold::new(format!("changed {digest}"), msg!("check-changed")));
        }
        let criteria = task.criteria.iter().map(|it| (it.id.as_str(), it.title.clone(), it.points));
        let total = (TOTAL, msg!("check-total"), task.max_points());
        if has_points {
            holds.extend(criteria.chain([total]).filter_map(|cell| misfit(corrections, cell)));
        }
        holds.retain(|hold| hold.key.as_ref().is_none_or(|key| !corrections.cleared.contains(key)));
        holds
    }

    /// The notes that hold nothing up. A doubt is no news once the jury has decided.
    pub fn remarks(&self, task: &TaskOutline) -> Vec<Message> {
        let doubts = self.file.iter().flat_map(|file| &file.doubts);
        let doubts = doubts.filter(|_| self.is_undecided(task));
        let doubts = doubts.map(|doubt| msg!("check-doubt", doubt = doubt.clone()));
        self.notes.iter().cloned().chain(doubts).collect()
    }

    pub(super) fn digest(&self) -> &str {
        self.file.as_ref().map_or("", |file| &file.digest)
    }

    fn counted<'a>(
        &self,
        task: &'a TaskOutline,
    ) -> impl Iterator<Item = (Award, Points)> + use<'a> {
        let is_barred = self.is_barred(task);
        let most = task.criteria.iter().map(|criterion| criterion.points);
        self.awards(task).into_iter().skip(1).zip(most).filter(move |_| !is_barred)
    }
}

/// A correction that is above its maximum, or was given out of another.
fn misfit(corrections: &Corrections, (id, title, most): (&str, Message, Points)) -> Option<Hold> {
    let points = *corrections.values.get(id)?;
    if points > most {
        let note = msg!("check-above-most", criterion = title, most = worded(most));
        return Some(Hold { key: None, note });
    }
    let former = *corrections.out_of.get(id).filter(|&&former| former != most)?;
    let note = msg!("check-rescaled", criterion = title, points = worded(points));
    let note = note.with("former", worded(former)).with("most", worded(most));
    Some(Hold::new(format!("rescaled {id} {most}"), note))
}

impl Award {
    pub fn points(self) -> Option<Points> {
        match self {
            Award::Given(points) => Some(points),
            Award::NoWork | Award::Pending => None,
        }
    }
}

impl Entry {
    /// The label, with the name beside a code once the names are joined on.
    pub fn caption(&self) -> String {
        match self.joined_name() {
            Some(name) => format!("{name} ({})", self.label),
            None => self.label.clone(),
        }
    }

    pub fn joined_name(&self) -> Option<&str> {
        self.person.name.as_deref().filter(|_| self.is_coded)
    }

    pub fn has_no_work(&self) -> bool {
        self.scores.iter().all(|score| score.file.is_none() && score.automatic.is_empty())
    }

    /// What stands in the way of a final mark, if anything does.
    pub fn status(&self) -> Option<Message> {
        if self.standing.is_provisional {
            return Some(msg!("check-provisional"));
        }
        (self.has_no_work() && self.standing.mark.is_none()).then(|| msg!("check-no-work"))
    }

    /// The holds on a round's own total.
    pub fn overall_holds(&self, round: &Outline) -> Vec<Hold> {
        let hold = misfit(&self.overall, (TOTAL, msg!("check-total"), round.max_points()));
        let is_in_force =
            |hold: &Hold| hold.key.as_ref().is_none_or(|key| !self.overall.cleared.contains(key));
        hold.into_iter().filter(is_in_force).collect()
    }

    /// The pupil's notes and those on each of their works, which in a round name the task.
    pub fn all_notes(&self, round: &Outline, lang: Lang) -> Vec<String> {
        let on_works = self.scores.iter().zip(&round.tasks).flat_map(|(score, task)| {
            let held = score.holds(task).into_iter().map(|hold| hold.note);
            held.chain(score.remarks(task)).map(move |note| match round.tasks.len() {
                1 => note.text(lang),
                _ => format!("{}: {}", task.title.text(lang), note.text(lang)),
            })
        });
        let held = self.overall_holds(round).into_iter().map(|hold| hold.note);
        held.chain(self.notes.clone()).map(|note| note.text(lang)).chain(on_works).collect()
    }

    /// The corrections on the sheet that holds the mark.
    pub fn final_corrections(&self) -> &Corrections {
        match self.scores.as_slice() {
            [only] => &only.corrections,
            _ => &self.overall,
        }
    }

    pub fn all_corrections(&self) -> impl Iterator<Item = &Corrections> {
        self.scores.iter().map(|score| &score.corrections).chain([&self.overall])
    }

    pub(super) fn is_corrected(&self) -> bool {
        self.all_corrections().any(|corrections| !corrections.is_empty())
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &MarkedFile> {
        self.scores.iter().filter_map(|score| score.file.as_ref())
    }

    /// Works out everything but the rank.
    fn add_up(&mut self, round: &Outline) {
        let [total, mark] =
            [TOTAL, MARK].map(|id| self.final_corrections().values.get(id).copied());
        for score in &mut self.scores {
            score.is_settled =
                total.or(mark).is_some() || score.corrections.values.contains_key(TOTAL);
        }
        let scores = || self.scores.iter().zip(&round.tasks);
        let points = total.unwrap_or_else(|| scores().map(|(it, task)| it.points(task)).sum());
        let is_marked = total.is_some() || scores().any(|(score, task)| score.is_marked(task));
        let earned = is_marked.then(|| round.scale.mark(points, round.max_points()));
        self.standing = Standing {
            points,
            pending_points: scores().map(|(score, task)| score.pending_points(task)).sum(),
            rank: is_marked.then_some(1),
            mark: mark.map(|mark| mark.value() as u8).or(earned),
            is_provisional: scores().any(|(score, task)| score.is_provisional(task))
                || !self.overall_holds(round).is_empty(),
        };
    }
}

/// With the language's decimal mark.
pub fn shown(points: Points, lang: Lang) -> String {
    match lang {
        Lang::Uk => points.to_string().replace('.', ","),
        Lang::En => points.to_string(),
    }
}

/// As [`shown`], for a message.
pub fn worded(points: Points) -> Message {
    Message::Translated { uk: shown(points, Lang::Uk), en: shown(points, Lang::En) }
}
