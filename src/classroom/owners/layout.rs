//! Whose files are, judged by how they lie in folders. In doubt two files are two pupils, since
//! a spare row does less harm than a work that is never marked.

use super::words::{Vocabulary, is_number, without_copy_number};
use super::{Claim, Claims};
use crate::base::gathering::{Gather, grouped};
use crate::classroom::intake::{Fitness, Work};

/// More files than this for one task are not one pupil's versions.
const MAX_VERSIONS: usize = 6;

/// Where a folder stands, which tells how likely it is to be one pupil's.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    /// The one folder that the teacher named.
    Named,
    /// The only thing in its parent.
    Alone,
    AmongOthers,
}

pub struct Layout<'a> {
    pub works: &'a [Work],
    pub vocabulary: &'a Vocabulary,
    pub is_round: bool,
}

impl Layout<'_> {
    pub fn claims(&self, files: Vec<usize>) -> Claims {
        let mut claims = Claims::new();
        let (named, inside): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|&file| self.works[file].upload.is_named());
        self.claim_named(&named, &mut claims);
        let roots = grouped(inside, |&file| {
            let upload = &self.works[file].upload;
            &upload.segments[..=upload.root]
        });
        for files in &roots {
            let position = match roots.len() + named.len() {
                1 if files.iter().all(|&file| self.works[file].upload.root_is_archive) => {
                    Position::Alone
                }
                1 => Position::Named,
                _ => Position::AmongOthers,
            };
            self.claim_folder(files, self.works[files[0]].upload.root, position, &mut claims);
        }
        claims
    }

    /// `a/sudoku.xlsx` and `b/sudoku.xlsx` are known by their folders.
    fn claim_named(&self, files: &[usize], claims: &mut Claims) {
        let folder = |file: usize| self.works[file].upload.names().nth_back(1).unwrap_or_default();
        for alike in grouped(files.to_vec(), |&file| self.works[file].upload.stem()) {
            let stem = self.works[alike[0]].upload.stem();
            let is_shared = alike.iter().any(|&file| folder(file) != folder(alike[0]));
            for file in alike {
                let is_nameless = self.vocabulary.telling(stem).is_empty();
                let is_by_folder = (is_nameless && self.is_round)
                    || self.vocabulary.proper_words(stem) == 0
                        && !self.vocabulary.is_impersonal(folder(file))
                        && (is_shared
                            || (is_nameless && self.vocabulary.is_full_name(folder(file))));
                let depth = self.works[file].upload.root;
                let claim = if is_by_folder {
                    Claim {
                        is_loose: true,
                        ..Claim::new(format!("file {}", folder(file)), folder(file))
                    }
                } else {
                    self.loose(file, depth)
                };
                claims.insert(file, claim);
            }
        }
    }

    fn claim_folder(&self, files: &[usize], depth: usize, position: Position, claims: &mut Claims) {
        let segment = |file: usize, depth: usize| self.works[file].upload.segments[depth].as_str();
        if self.is_one_pupil(files, depth, position) {
            let name = segment(files[0], depth);
            let claim = Claim::new(format!("folder {}{name}", self.scope(files[0], depth)), name);
            claims.extend(files.iter().map(|&file| (file, claim.clone())));
            return;
        }
        let (loose, nested): (Vec<_>, Vec<_>) =
            files.iter().partition(|&&file| self.works[file].upload.segments.len() == depth + 2);
        claims.extend(loose.iter().map(|&file| (file, self.loose(file, depth + 1))));
        let folders = grouped(nested, |&file| segment(file, depth + 1));
        let is_alone = folders.len() == 1
            && loose.iter().all(|&file| self.works[file].fitness == Fitness::Stray);
        for files in &folders {
            let position = if is_alone { Position::Alone } else { Position::AmongOthers };
            self.claim_folder(files, depth + 1, position, claims);
        }
    }

    fn is_one_pupil(&self, files: &[usize], depth: usize, position: Position) -> bool {
        let vocabulary = self.vocabulary;
        let name = &self.works[files[0]].upload.segments[depth];

        let own_words = vocabulary.telling(name);
        // The first name below this folder that says something new, with what it says.
        let signature = |file: usize| {
            self.works[file].upload.names().skip(depth + 1).find_map(|name| {
                let mut words = vocabulary.telling(name);
                words.retain(|word| !own_words.contains(word));
                (!words.is_empty()).then(|| (words, vocabulary.is_full_name(name)))
            })
        };
        let likely =
            files.iter().copied().filter(|&file| self.works[file].fitness >= Fitness::Unreadable);
        let by_task = grouped(likely.collect(), |&file| &self.works[file].tasks);
        let signatures: Vec<_> = by_task
            .iter()
            .map(|files| files.iter().filter_map(|&file| signature(file)).distinct())
            .collect();
        let most = |test: fn(&(Vec<String>, bool)) -> bool| {
            signatures
                .iter()
                .map(|set| set.iter().filter(|signature| test(signature)).count())
                .max()
                .unwrap_or(0)
        };
        let (distinct, people) = (most(|_| true), most(|signature| signature.1));
        let lettered = most(|(words, _)| !words.iter().all(|word| is_number(word)));
        let versions = by_task.iter().map(Vec::len).max().unwrap_or(0);
        let is_proper = vocabulary.proper_words(name) > 0;
        let is_flat = files.iter().all(|&file| self.works[file].upload.segments.len() == depth + 2);
        if self.is_round && is_flat && by_task.len() > 1 && versions == 1 && distinct == 0 {
            // One file for each task, named after nothing else.
            return true;
        }
        if vocabulary.is_impersonal(name) {
            return false;
        }
        if vocabulary.is_full_name(name) {
            return people < 2
                && distinct <= MAX_VERSIONS
                && (position != Position::Named || versions < 2);
        }
        let is_wrapper = files.iter().all(|&file| {
            let below = &self.works[file].upload.segments[depth + 1..];
            below.len() > 1 && !vocabulary.is_impersonal(&below[0])
        });
        match position {
            _ if people > 0 => false,
            Position::Named => false,
            Position::Alone => versions <= 1 && !is_wrapper,
            Position::AmongOthers => {
                versions <= MAX_VERSIONS && (distinct <= 1 || (is_proper && lettered <= 1))
            }
        }
    }

    /// A file that lies among other pupils' files.
    fn loose(&self, file: usize, depth: usize) -> Claim {
        let (stem, scope) = (self.works[file].upload.stem(), self.scope(file, depth));
        match stem.split_once(" - ") {
            // Google Classroom: `Name - title(1)`.
            Some((name, _)) if self.vocabulary.is_full_name(name) => Claim {
                copy_number: without_copy_number(stem).1,
                ..Claim::new(format!("titled {scope}{name}"), name.trim())
            },
            _ => {
                let name = if self.is_round {
                    self.vocabulary.without_task(stem)
                } else {
                    stem.to_owned()
                };
                Claim { is_loose: true, ..Claim::new(format!("file {scope}{name}"), &name) }
            }
        }
    }

    /// The classes' folders above a name, which keep namesakes apart. A task's folder does not.
    fn scope(&self, file: usize, depth: usize) -> String {
        let upload = &self.works[file].upload;
        let above = upload.segments.get(upload.root..depth).unwrap_or_default().iter();
        let is_task = |name: &&String| self.is_round && self.vocabulary.telling(name).is_empty();
        above.filter(|name| !is_task(name)).map(|name| format!("{name}/")).collect()
    }
}
