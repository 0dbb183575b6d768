//! What a run takes over from the results that were in its folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use rustc_hash::FxHashSet;

use super::folder::Earlier;
use super::intake::Work;
use super::owners::{self, Entrant, without_copy_number};
use super::results::{Assignment, Award, Entry, GATE_PASSED, Results, Score, TaskOutline};
use super::roster::{Pupil, Roster};
use super::rows;
use crate::base::error::Result;
use crate::base::files;
use crate::base::i18n::Message;
use crate::base::text::short_digest;
use crate::grading::{Points, Round};

/// Fills new results with the stored rows, as far as those are of the same tasks. Returns the places
/// of the works that must be marked again, because their task has changed.
pub fn carry_over(
    mut stored: Results,
    results: &mut Results,
    works: &[Work],
    earlier: &mut Earlier,
) -> Result<BTreeSet<String>> {
    let digests: FxHashSet<_> = works.iter().map(|work| work.digest.as_str()).collect();
    let is_same_file = stored.source.is_some() && stored.source == results.source;
    // A task of the same name with other data is the same one mended, or else next week's.
    let former = |task: &TaskOutline| {
        let index = stored.round.tasks.iter().position(|former| former.name == task.name)?;
        let former = &stored.round.tasks[index];
        let mut marked = stored.entries.iter().map(|entry| &entry.scores[index]);
        let is_same = former.data.is_empty()
            || former.game == task.game
                && (former.data == task.data
                    || is_same_file
                    || marked.any(|it| !it.is_unreadable() && digests.contains(it.digest())));
        (is_same && stored.round.is_play == results.round.is_play).then_some(index)
    };
    let formers: Vec<_> = results.round.tasks.iter().map(former).collect();
    let shared = formers.iter().flatten().count();
    (results.revision, results.decided) = (stored.revision, std::mem::take(&mut stored.decided));
    if shared < stored.round.tasks.len() {
        let why = if shared == 0 { "results-other-task" } else { "results-fewer-tasks" };
        earlier.set_aside = Some(Message::new(why));
    }
    if shared == 0 {
        return Ok(BTreeSet::new());
    }
    let mut outdated = BTreeSet::new();
    for entry in &mut stored.entries {
        let mut scores = std::mem::take(&mut entry.scores);
        for (task, former) in results.round.tasks.iter().zip(&formers) {
            let mut score = former.map(|it| std::mem::take(&mut scores[it])).unwrap_or_default();
            if let Some(former) = former.map(|index| &stored.round.tasks[index])
                && !former.marks_like(task)
            {
                fit(&mut score, former, task);
                outdated.extend(score.file.as_ref().map(|file| file.place.clone()));
            }
            entry.scores.push(score);
        }
        move_sums(entry, &scores, shared == stored.round.tasks.len());
    }
    // A protocol that came without the store names its files, and they may still be there.
    for file in stored.entries.iter().flat_map(Entry::files) {
        if results.original(file).is_none() && !digests.contains(file.digest.as_str()) {
            match files::read(Path::new(&file.place)) {
                Ok(bytes) if short_digest(&bytes) == file.digest => {
                    drop(results.store.put(&bytes)?)
                }
                _ if file.findings.is_some() || earlier.set_aside.is_some() => {}
                _ if stored.round.tasks.iter().all(|task| !task.data.is_empty()) => {}
                _ => earlier.set_aside = Some(Message::new("results-without-reasons")),
            }
        }
    }
    (results.entries, results.skipped) = (stored.entries, stored.skipped);
    (results.exports, results.assignments) = (stored.exports, stored.assignments);
    results.warnings = stored.warnings;
    Ok(outdated)
}

/// A typed total, mark or rank of the round counts only while the round has the same tasks. For a
/// round of one task they stand among that task's corrections.
fn move_sums(entry: &mut Entry, former_scores: &[Score], has_all_tasks: bool) {
    if !has_all_tasks {
        let comment = std::mem::take(&mut entry.overall).comment;
        match entry.scores.as_mut_slice() {
            [only] => only.corrections.add_to_comment(&comment),
            _ => entry.overall.comment = comment,
        }
    } else if former_scores.len() == 1 && entry.scores.len() > 1 {
        for score in &mut entry.scores {
            score.corrections.values.remove(super::results::MARK);
        }
    }
}

/// Carries verdicts over to today's criteria and points, for a work that cannot be played again.
fn fit(score: &mut Score, former: &TaskOutline, task: &TaskOutline) {
    if score.automatic.is_empty() {
        return;
    }
    let fitted = task.criterion_ids().map(|id| {
        let index = former.criterion_ids().position(|former| former == id);
        match index.and_then(|index| score.automatic.get(index)) {
            Some(Award::Given(Points::ZERO)) => Award::Given(Points::ZERO),
            Some(Award::Given(_)) => {
                Award::Given(task.criterion(id).map_or(GATE_PASSED, |it| it.points))
            }
            _ => Award::Pending,
        }
    });
    score.automatic = fitted.collect();
}

/// Gives one row's works to another, now and in later runs. Returns their places.
pub fn assign(results: &mut Results, from: &str, to: &str) -> Result<Vec<String>> {
    let (source, target) = (results.row(from)?, results.row(to)?);
    if source == target {
        return Ok(Vec::new());
    }
    let mut giver = results.entries[source].clone();
    let mut places = Vec::new();
    for (task, score) in giver.scores.iter_mut().enumerate() {
        let Some(file) = score.file.clone() else { continue };
        results.assignments.retain(|it| it.place != file.place);
        places.push(file.place.clone());
        results.assignments.push(Assignment {
            place: file.place,
            digest: file.digest,
            row: to.into(),
        });
        rows::replace(&mut results.entries[target].scores[task], std::mem::take(score));
    }
    if !giver.is_from_roster {
        let taker = &mut results.entries[target];
        taker.overall.absorb(std::mem::take(&mut giver.overall));
        taker.platform_id = taker.platform_id.or(giver.platform_id);
        taker.moodle_name = taker.moodle_name.take().or(giver.moodle_name.take());
    }
    results.entries[source] = giver;
    Ok(places)
}

/// Hands each file whose owner a person has named to that owner.
pub fn follow_assignments(
    entrants: &mut Vec<Entrant>,
    works: &[Work],
    results: &Results,
    round: &Round,
) {
    let mut moved = BTreeMap::<&str, Vec<_>>::new();
    for entrant in entrants.iter_mut().filter(|_| !results.assignments.is_empty()) {
        let is_unmatched = !entrant.is_listed;
        entrant.files.retain(|&(file, _)| {
            let Work { place, digest, .. } = &works[file];
            let found = results.assignments.iter().rfind(|it| {
                let (is_there, is_alike) = (it.place == *place, it.digest == *digest);
                let applies = (is_there && is_alike) || (is_unmatched && (is_there || is_alike));
                applies && results.row(&it.row).is_ok()
            });
            // A person's word outweighs the platform's on which version counts.
            found.map(|it| moved.entry(&it.row).or_default().push((file, (u64::MAX, 0)))).is_none()
        });
    }
    entrants.retain(|entrant| entrant.is_from_roster || !entrant.files.is_empty());
    for (row, files) in moved {
        let Ok(entry) = results.row(row).map(|row| &results.entries[row]) else { continue };
        let is_owner = |entrant: &Entrant| {
            let issued = entrant.issued.map(|own| &round.variants[own].id);
            entrant.pupil.label == entry.label
                || issued.is_some() && issued == entry.variant.as_ref()
        };
        match entrants.iter_mut().find(|entrant| is_owner(entrant)) {
            Some(owner) => owner.files.extend(files),
            None => entrants.push(Entrant { files, ..entrant(entry, round) }),
        }
    }
}

/// The roster that an earlier run was given.
pub fn roster(results: &Results) -> Roster {
    let listed = results.entries.iter().filter(|entry| entry.is_from_roster);
    Roster::of(listed.map(pupil).collect())
}

/// The pupil of a row, with no files.
pub fn entrant(entry: &Entry, round: &Round) -> Entrant {
    let pupil = pupil(entry);
    let issued = round.variants.iter().position(|it| Some(&it.id) == entry.variant.as_ref());
    let variants = issued.map_or_else(|| owners::Issued::of(round).to(&pupil), |own| vec![own]);
    let &Entry { is_listed, is_from_roster, platform_id, .. } = entry;
    Entrant {
        pupil,
        is_listed,
        is_from_roster,
        platform_id,
        issued,
        variants,
        ..Entrant::default()
    }
}

fn pupil(entry: &Entry) -> Pupil {
    let name = entry.person.name.as_deref().unwrap_or(without_copy_number(&entry.label).0);
    Pupil {
        name: name.to_owned(),
        label: entry.label.clone(),
        code: entry.is_coded.then(|| entry.label.clone()),
        platform_id: entry.platform_id.map(|id| id.to_string()),
        ..Pupil::default()
    }
}
