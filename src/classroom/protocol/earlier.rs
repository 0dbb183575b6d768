//! The protocol of an earlier run: whose its corrections are now, and replacing it safely.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use super::read::{Protocol, read};
use super::record::Record;
use super::{BACKUPS, FILE, id};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::i18n::Message;
use crate::classroom::choice::Choice;
use crate::classroom::intake::Work;
use crate::classroom::owners::{Entrant, without_copy_number};
use crate::classroom::results::{Award, Entry, Score, TOTAL, criterion_ids};
use crate::classroom::roster::{Pupil, key};
use crate::finishing;
use crate::grading::{Round, RoundTask, name_key};

pub struct Earlier {
    folder: PathBuf,
    /// The file as it was when this run began.
    bytes: Option<Vec<u8>>,
    pupils: Vec<EarlierPupil>,
    is_worth_keeping: bool,
    warnings: Vec<Message>,
}

/// One pupil's rows on all the sheets. The automatic points are in the order of today's criteria.
#[derive(Debug, Clone)]
pub struct EarlierPupil(Vec<Record>);

/// What a pupil is recognised by from one run to the next.
struct Traits<'a> {
    label: &'a str,
    platform_id: Option<u64>,
    /// The path and the digest of each work.
    files: Vec<(&'a str, &'a str)>,
}

/// From the surest to the weakest. Namesakes may swap labels when a late one arrives, and a roster
/// may rename everybody. Content alone is no evidence, since a copy has the same.
const EVIDENCE: [fn(&Traits) -> Vec<String>; 4] = [
    |pupil| pupil.platform_id.iter().map(|id| format!("{id} {}", pupil.name())).collect(),
    |pupil| pupil.files.iter().map(|(_, digest)| format!("{digest} {}", pupil.name())).collect(),
    |pupil| vec![key(pupil.label)],
    |pupil| pupil.files.iter().map(|(path, _)| (*path).to_owned()).collect(),
];

impl Traits<'_> {
    fn name(&self) -> String {
        name_key(without_copy_number(self.label).0)
    }
}

impl Earlier {
    /// With `force`, a protocol that cannot be merged is set aside among the backups.
    pub fn read(folder: &Path, round: &Round, force: bool) -> Result<Self> {
        if folder.is_file() {
            return Err(Error::new(msg!("path-is-file"))
                .hint(msg!("check-path-is-file-hint"))
                .in_file(folder));
        }
        let path = folder.join(FILE);
        let bytes = path.exists().then(|| files::read(&path)).transpose()?;
        let mut earlier = Self {
            folder: folder.to_owned(),
            bytes: None,
            pupils: Vec::new(),
            is_worth_keeping: false,
            warnings: Vec::new(),
        };
        if let Some(bytes) = &bytes {
            earlier.is_worth_keeping = !finishing::is_untouched(bytes);
            match read(bytes).and_then(|protocol| earlier.take_in(protocol, round)) {
                Ok(()) => {}
                Err(_) if force => {
                    earlier.is_worth_keeping = true;
                    earlier.warnings.push(msg!("protocol-not-merged"));
                }
                Err(error) => {
                    return Err(error.or_hint(msg!("protocol-unreadable-hint")).in_file(&path));
                }
            }
        }
        if [format!("~${FILE}"), format!(".~lock.{FILE}#")]
            .iter()
            .any(|lock| folder.join(lock).exists())
        {
            earlier.warnings.push(msg!("protocol-open"));
        }
        if path.with_extension("ods").exists() {
            earlier.warnings.push(msg!("protocol-ods"));
        }
        Ok(Self { bytes, ..earlier })
    }

    fn take_in(
        &mut self,
        Protocol { head, records, stray }: Protocol,
        round: &Round,
    ) -> Result<()> {
        let mut pupils = BTreeMap::<usize, Vec<Record>>::new();
        for mut record in records {
            let task = round.tasks.iter().find(|task| task.name == record.task);
            let has_sheet = task.is_some() || (record.task == id::ROUND && round.tasks.len() > 1);
            if !has_sheet && !record.corrections.is_empty() {
                return Err(Error::new(msg!("protocol-other-task", task = &record.task)));
            }
            self.is_worth_keeping |= !has_sheet;
            let former = head.criteria.get(&record.task).map_or(&[][..], Vec::as_slice);
            if let Some(task) = task.filter(|_| !record.automatic.is_empty()) {
                let points =
                    |id| *record.automatic.get(former.iter().position(|former| former == id)?)?;
                record.automatic = criterion_ids(task).map(points).collect();
            }
            pupils.entry(record.number).or_default().extend(has_sheet.then_some(record));
        }
        self.pupils = pupils.into_values().map(EarlierPupil).collect();
        self.pupils.retain(|pupil| pupil.is_corrected() || !pupil.traits().files.is_empty());
        self.warnings.extend(stray.map(|place| msg!("protocol-stray", place = place)));
        Ok(())
    }

    /// Each entrant's earlier rows, and the corrected rows of pupils who are not in this run.
    pub fn match_up(
        &mut self,
        entrants: &[Entrant],
        choices: &[Vec<Option<Choice>>],
        works: &[Work],
        warnings: &mut Vec<Message>,
    ) -> (Vec<Option<EarlierPupil>>, Vec<EarlierPupil>) {
        let mut left: Vec<_> = std::mem::take(&mut self.pupils).into_iter().map(Some).collect();
        let mut matched = vec![None; entrants.len()];
        for evidence in EVIDENCE {
            let mut bearers = BTreeMap::<String, Vec<usize>>::new();
            for (index, pupil) in left.iter().enumerate() {
                for sign in pupil
                    .iter()
                    .flat_map(|pupil| evidence(&pupil.traits()))
                    .filter(|sign| !sign.is_empty())
                {
                    bearers.entry(sign).or_default().push(index);
                }
            }
            for ((entrant, choices), matched) in entrants
                .iter()
                .zip(choices)
                .zip(&mut matched)
                .filter(|(_, matched)| matched.is_none())
            {
                let files = choices.iter().flatten().map(|choice| &works[choice.file]);
                let files =
                    files.map(|work| (work.upload.path.as_str(), work.digest.as_str())).collect();
                let signs = evidence(&Traits {
                    label: &entrant.pupil.label,
                    platform_id: entrant.platform_id,
                    files,
                });
                *matched = signs
                    .iter()
                    .filter_map(|sign| bearers.get(sign))
                    .flatten()
                    .find_map(|&index| left[index].take());
            }
        }
        let (corrected, dropped): (Vec<_>, Vec<_>) =
            left.into_iter().flatten().partition(EarlierPupil::is_corrected);
        let has_lost_work = |(pupil, choices): (&Option<EarlierPupil>, &Vec<Option<Choice>>)| {
            pupil.as_ref().is_some_and(|pupil| !pupil.is_corrected())
                && choices.iter().all(Option::is_none)
        };
        let gone =
            dropped.len() + matched.iter().zip(choices).filter(|&pair| has_lost_work(pair)).count();
        if gone > 0 {
            self.is_worth_keeping = true;
            warnings.push(msg!("protocol-pupils-gone", count = gone));
        }
        warnings.append(&mut self.warnings);
        (matched, corrected)
    }

    /// Backs the earlier protocol up if it holds anything of its own, and writes the new one.
    pub fn replace(&self, protocol: &[u8]) -> Result<()> {
        let path = self.folder.join(FILE);
        if path.exists().then(|| files::read(&path)).transpose()? != self.bytes {
            return Err(Error::new(msg!("protocol-saved-meanwhile"))
                .hint(msg!("protocol-saved-meanwhile-hint"))
                .in_file(&path));
        }
        if let Some(bytes) = self.bytes.as_ref().filter(|_| self.is_worth_keeping) {
            let names = (1..)
                .map(|number| self.folder.join(BACKUPS).join(format!("protocol-{number:03}.xlsx")));
            let backup = { names }.find(|backup| !backup.exists()).unwrap_or_default();
            files::write(&backup, bytes)?;
            // On the disk before its original goes, in case the power fails.
            let synced =
                File::options().append(true).open(&backup).and_then(|file| file.sync_all());
            synced.map_err(|error| Error::io(&backup, &error))?;
        }
        files::write(&path, protocol)
    }
}

impl EarlierPupil {
    /// A row for somebody who has corrections but no file, under a label that is still free.
    pub fn as_entrant(&self, entries: &[Entry]) -> Entrant {
        let Traits { label: name, platform_id, .. } = self.traits();
        let mut labels = std::iter::once(name.to_owned())
            .chain((2..).map(|number| format!("{name} ({number})")));
        let label =
            labels.find(|label| entries.iter().all(|entry| key(&entry.label) != key(label)));
        let pupil =
            Pupil { name: name.to_owned(), label: label.unwrap_or_default(), ..Pupil::default() };
        Entrant { pupil, platform_id, is_listed: true, ..Entrant::default() }
    }

    pub fn restore(self, entry: &mut Entry, round: &Round) {
        for record in self.0 {
            match round.tasks.iter().position(|task| task.name == record.task) {
                Some(index) => restore(&mut entry.scores[index], record, &round.tasks[index]),
                None => entry.overall = record.corrections,
            }
        }
        for (score, task) in entry.scores.iter_mut().zip(&round.tasks) {
            if let Some(total) =
                entry.overall.values.remove(&format!("{}{}", id::TASK_TOTAL, task.name))
            {
                score.corrections.values.insert(TOTAL.to_owned(), total);
                score.corrections.digest =
                    score.file.as_ref().map(|file| file.digest.clone()).unwrap_or_default();
            }
        }
    }

    fn is_corrected(&self) -> bool {
        self.0.iter().any(|record| !record.corrections.is_empty())
    }

    fn traits(&self) -> Traits<'_> {
        let with_work = self.0.iter().filter(|record| !record.path.is_empty());
        Traits {
            label: self.0.first().map_or("", |record| &record.label),
            platform_id: self.0.first().and_then(|record| record.platform_id),
            files: with_work.map(|record| (record.path.as_str(), record.digest.as_str())).collect(),
        }
    }
}

fn restore(score: &mut Score, Record { automatic, corrections, .. }: Record, task: &RoundTask) {
    match &score.file {
        _ if corrections.is_empty() => return,
        Some(file) if !corrections.values.is_empty() && file.digest != corrections.digest => {
            score.notes.push(msg!("check-changed"));
        }
        None if !automatic.is_empty() => {
            score.automatic = automatic
                .into_iter()
                .map(|points| points.map_or(Award::Pending, Award::Given))
                .collect();
            score.notes.push(msg!("check-carried"));
        }
        _ => {}
    }
    for criterion in &task.scheme.criteria {
        if corrections.values.get(&criterion.id).is_some_and(|&points| points > criterion.points) {
            score.notes.push(msg!("check-above-most", criterion = criterion.title.clone()));
        }
    }
    score.corrections = corrections;
}
