//! Finding this run's pupils among the rows of the earlier results. A row that nobody claims stays.

use rustc_hash::{FxHashMap, FxHashSet};

use super::choice::Choice;
use super::intake::Work;
use super::owners::{Entrant, register_order, without_copy_number};
use super::results::{Entry, Score};
use super::roster::key;
use crate::base::chance::Seed;
use crate::base::sorting::Sortable;
use crate::grading::name_key;

/// One of this run's pupils, with the file that counts for each task.
pub struct Arrival<'a> {
    pub entrant: &'a Entrant,
    pub choices: &'a [Option<Choice>],
    /// The id of the variant that was issued to them.
    pub variant: Option<String>,
}

/// A row of the new results, with the index of its arrival if it has one.
pub type Row = (Entry, Option<usize>);

/// What a pupil is recognised by from one run to the next.
struct Traits<'a> {
    label: &'a str,
    name: String,
    /// Its label, or for a file with a usual name those of its folders.
    aliases: Vec<String>,
    is_from_roster: bool,
    platform_id: Option<u64>,
    variant: Option<&'a str>,
    /// The place and the digest of each work.
    files: Vec<(&'a str, &'a str)>,
}

type Signs = fn(&Traits) -> Vec<String>;

/// From the surest to the weakest. Namesakes may swap labels when a late one arrives, and a roster
/// may rename everybody. Content alone is no evidence, since a copy has the same. The flag tells
/// whether the sign can join two different labels that both come from a roster.
const EVIDENCE: [(Signs, bool); 9] = [
    (|it| it.variant.iter().map(|&id| id.to_owned()).collect(), true),
    (|it| it.platform_id.iter().map(|id| format!("{id} {}", it.name)).collect(), true),
    (|it| it.files.iter().map(|file| format!("{file:?} {}", it.name)).collect(), true),
    (|it| it.is_from_roster.then(|| key(it.label)).into_iter().collect(), true),
    (|it| it.files.iter().map(|(place, _)| format!("{place} {}", it.name)).collect(), false),
    (|it| it.files.iter().map(|(_, digest)| format!("{digest} {}", it.name)).collect(), false),
    (|it| it.files.iter().map(|file| format!("{file:?}")).collect(), true),
    (|it| it.aliases.clone(), false),
    (|it| it.files.iter().map(|(place, _)| (*place).to_owned()).collect(), false),
];

pub struct Merge<'a> {
    pub arrivals: &'a [Arrival<'a>],
    pub works: &'a [Work],
    pub tasks: usize,
    /// Whether a place lies under this run's paths, and yet holds no file now.
    pub is_gone: &'a dyn Fn(&str) -> bool,
}

impl Merge<'_> {
    /// The rows in the protocol's order. Those of the arrivals are yet to be marked.
    pub fn rows(&self, mut earlier: Vec<Entry>) -> Vec<Row> {
        let matched = self.match_up(&earlier);
        let moved = self.take_moved_works(&mut earlier, &matched);
        // A roster that has most of the earlier one's pupils replaces it. Any other adds to it.
        let is_listed = |row: usize| earlier[row].is_from_roster;
        let listed_again = (self.arrivals.iter().zip(&matched))
            .filter(|(arrival, row)| arrival.entrant.is_from_roster && row.is_some_and(is_listed));
        let listed_before = earlier.iter().filter(|entry| entry.is_from_roster).count();
        let is_new_roster = listed_again.count() * 2 >= listed_before;

        let count = earlier.len();
        let mut earlier: Vec<_> = earlier.into_iter().map(Some).collect();
        let mut rows = Vec::new();
        for (index, (row, moved)) in matched.into_iter().zip(moved).enumerate() {
            let mut entry = row.and_then(|row| earlier[row].take()).unwrap_or_else(|| Entry {
                scores: vec![Score::default(); self.tasks],
                ..Entry::default()
            });
            moved.into_iter().for_each(|(task, score)| replace(&mut entry.scores[task], score));
            let position = match row {
                _ if is_new_roster && self.arrivals[index].entrant.is_from_roster => index,
                Some(row) => self.arrivals.len() + row,
                None => self.arrivals.len() + count + index,
            };
            rows.push((position, (entry, Some(index))));
        }
        let left = earlier.into_iter().enumerate().filter_map(|(row, entry)| {
            let is_expected = |entry: &Entry| entry.is_from_roster && !is_new_roster;
            let entry =
                entry.filter(|it| !it.has_no_work() || it.is_corrected() || is_expected(it));
            Some((self.arrivals.len() + row, (entry?, None)))
        });
        rows.extend(left);
        self.describe(rows.iter_mut().map(|(_, row)| row).collect());
        rows.order_by_key(|(position, (entry, _))| {
            let (name, number) = without_copy_number(&entry.label);
            let by_name = (!entry.is_from_roster).then(|| (register_order(name), number));
            (by_name, *position)
        });
        rows.into_iter().map(|(_, row)| row).collect()
    }

    /// The earlier row of each arrival.
    fn match_up(&self, earlier: &[Entry]) -> Vec<Option<usize>> {
        let known: Vec<_> = earlier.iter().map(Traits::of_row).collect();
        let arrived: Vec<_> = self.arrivals.iter().map(|it| self.traits(it)).collect();
        let (mut matched, mut is_taken) = (vec![None; arrived.len()], vec![false; known.len()]);
        let mut pair_by = |signs: Signs, may_pair: &dyn Fn(usize, &Traits) -> bool| {
            let mut bearers = FxHashMap::<String, Vec<usize>>::default();
            for row in (0..known.len()).filter(|&row| !is_taken[row]) {
                for sign in signs(&known[row]) {
                    bearers.entry(sign).or_default().push(row);
                }
            }
            for (traits, matched) in arrived.iter().zip(&mut matched).filter(|it| it.1.is_none()) {
                let signs = signs(traits);
                let mut rows = signs.iter().filter_map(|sign| bearers.get(sign)).flatten().copied();
                *matched = rows.find(|&row| !is_taken[row] && may_pair(row, traits));
                matched.iter().for_each(|&row| is_taken[row] = true);
            }
        };
        for (signs, joins_listed) in EVIDENCE {
            pair_by(signs, &|row, traits| {
                let row = &known[row];
                // Two accounts on a platform are two people, unless a roster says otherwise.
                let is_other_account =
                    row.platform_id.zip(traits.platform_id).is_some_and(|ids| ids.0 != ids.1);
                if row.is_from_roster && traits.is_from_roster {
                    joins_listed || (row.aliases == traits.aliases && !is_other_account)
                } else {
                    !is_other_account
                }
            });
        }
        // A file that was renamed so that it shows, or shows better, whose it is.
        pair_by(|it| it.files.iter().map(|file| file.1.to_owned()).collect(), &|row, traits| {
            let mut words = known[row].name.split(' ');
            known[row].files.iter().all(|(place, _)| (self.is_gone)(place))
                && (!earlier[row].is_listed
                    || words.all(|word| traits.name.split(' ').any(|own| own == word)))
        });
        matched
    }

    /// A work that now has another owner takes its corrections along.
    fn take_moved_works(
        &self,
        earlier: &mut [Entry],
        matched: &[Option<usize>],
    ) -> Vec<Vec<(usize, Score)>> {
        let mut holders = FxHashMap::default();
        for (row, entry) in earlier.iter().enumerate() {
            for (task, score) in entry.scores.iter().enumerate() {
                let Some(file) = &score.file else { continue };
                holders.insert((task, file.place.clone(), file.digest.clone()), row);
                // Only one that was unmatched is followed to another name, since a copy is alike.
                if !entry.is_listed && (self.is_gone)(&file.place) {
                    holders.insert((task, String::new(), file.digest.clone()), row);
                }
            }
        }
        let moved = self.arrivals.iter().zip(matched).map(|(arrival, &own)| {
            let chosen = arrival.choices.iter().enumerate().filter_map(|(task, choice)| {
                let Work { place, digest, .. } = &self.works[choice.as_ref()?.file];
                let mut take = |place: &str| holders.remove(&(task, place.into(), digest.clone()));
                let row = take(place).or_else(|| take("")).filter(|&row| Some(row) != own)?;
                Some((task, std::mem::take(&mut earlier[row].scores[task])))
            });
            chosen.collect()
        });
        moved.collect()
    }

    /// Gives each arrival's row what this run knows of its pupil, a free label and an id.
    fn describe(&self, rows: Vec<&mut Row>) {
        let mut ids: FxHashSet<_> = rows.iter().map(|(entry, _)| entry.id.clone()).collect();
        let mut wishes = Vec::new();
        for (entry, arrival) in rows {
            let arrival = arrival.map(|index| &self.arrivals[index]);
            let former = entry.label.clone();
            arrival.iter().for_each(|arrival| update(entry, arrival));
            // A roster's label comes first, and then that of a row which this run does not touch.
            let turn = arrival.map_or(1, |it| if it.entrant.is_from_roster { 0 } else { 2 });
            wishes.push((turn, former, entry));
        }
        wishes.order_by_key(|(turn, ..)| *turn);
        let mut labels = FxHashSet::default();
        for (_, former, entry) in wishes {
            let name = without_copy_number(&entry.label).0;
            let numbered = (2..).map(|number| format!("{name} ({number})"));
            let mut wanted = [entry.label.clone(), former].into_iter().chain(numbered);
            let label = wanted.find(|label| !label.is_empty() && labels.insert(key(label)));
            entry.label = label.unwrap_or_default();
            if entry.id.is_empty() {
                let mut drawn = (0..).map(|attempt| row_id(&entry.label, attempt));
                entry.id = drawn.find(|id| ids.insert(id.clone())).unwrap_or_default();
            }
        }
    }

    fn traits<'a>(&'a self, arrival: &'a Arrival) -> Traits<'a> {
        let Entrant { pupil, is_from_roster, is_nameless, platform_id, .. } = arrival.entrant;
        let chosen = arrival.choices.iter().flatten().map(|choice| &self.works[choice.file]);
        let folders = |work: &Work| {
            work.upload.names().rev().skip(1).take(2).map(name_key).collect::<Vec<_>>()
        };
        Traits {
            label: &pupil.label,
            aliases: match is_nameless {
                true => chosen.clone().flat_map(folders).collect(),
                false => vec![name_key(&pupil.label)],
            },
            name: name_key(without_copy_number(&pupil.label).0),
            is_from_roster: *is_from_roster,
            platform_id: *platform_id,
            variant: arrival.variant.as_deref(),
            files: chosen.map(|work| (work.place.as_str(), work.digest.as_str())).collect(),
        }
    }
}

impl<'a> Traits<'a> {
    fn of_row(entry: &'a Entry) -> Self {
        Self {
            label: &entry.label,
            aliases: vec![name_key(&entry.label)],
            name: name_key(without_copy_number(&entry.label).0),
            is_from_roster: entry.is_from_roster,
            platform_id: entry.platform_id,
            variant: entry.variant.as_deref(),
            files: entry.files().map(|file| (file.place.as_str(), file.digest.as_str())).collect(),
        }
    }
}

/// Puts a work in the place of another. The corrections of both are kept.
pub fn replace(own: &mut Score, moved: Score) {
    let former = std::mem::replace(own, moved);
    own.corrections.absorb(former.corrections);
}

fn update(entry: &mut Entry, Arrival { entrant, variant, .. }: &Arrival) {
    let name = |label: &str| name_key(without_copy_number(label).0);
    // One file shows less of whose it is than a roster or the whole class's folder did.
    let is_better_known = entrant.is_from_roster
        || entry.label.is_empty()
        || !entry.is_from_roster
            && name(&entry.label).split(' ').all(|word| name(&entrant.pupil.label).contains(word));
    if is_better_known {
        entry.label.clone_from(&entrant.pupil.label);
        entry.is_coded = entrant.pupil.code.is_some();
        (entry.is_listed, entry.is_from_roster) = (entrant.is_listed, entrant.is_from_roster);
        entry.variant = variant.clone();
        entry.person = entrant.pupil.person().or(std::mem::take(&mut entry.person));
    }
    if is_better_known && (!entrant.files.is_empty() || entry.has_no_work()) {
        entry.notes.clone_from(&entrant.notes);
    }
    entry.platform_id = entrant.platform_id.or(entry.platform_id);
    entry.moodle_name = entrant.moodle_name.clone().or(entry.moodle_name.take());
}

/// It starts with letters that no spreadsheet takes for a number, a date or a cell.
pub fn row_id(label: &str, attempt: usize) -> String {
    format!("ID-{:08X}", Seed(attempt as u64).derive(key(label)).0 >> 32)
}
