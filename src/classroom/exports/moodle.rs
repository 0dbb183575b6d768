//! Moodle's grading worksheet and its archive of feedback files.

use std::collections::BTreeSet;
use std::io::Write;
use std::ops::Range;

use csv_core::ReadFieldResult;
use encoding_rs::{Encoding, UTF_8};
use rustc_hash::{FxHashMap, FxHashSet};
use zip::write::SimpleFileOptions;

use crate::base::error::{Error, Result};
use crate::base::gathering::Gather;
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::base::text::fold;
use crate::classroom::output::Staged;
use crate::classroom::owners::{is_collective, without_copy_number};
use crate::classroom::report::Pages;
use crate::classroom::results::{Entry, Results};
use crate::grading::name_key;
use crate::input::{self, InputFile};

const IDENTIFIER: &[&str] = &["Identifier", "Ідентифікатор", "Идентификатор"];
const FULL_NAME: &[&str] = &["Full name", "Повне ім'я", "Прізвище та ім'я", "Полное имя"];
const GRADE: &[&str] = &["Grade", "Оцінка", "Оценка"];
const MAXIMUM: &[&str] = &["Maximum grade", "Максимальна оцінка", "Максимальная оценка"];
const GROUP: &[&str] = &["Group", "Група", "Группа"];
/// What stands for the name in the download of an assignment that is marked blind.
const UNNAMED: &[&str] = &["Participant", "Учасник", "Участник"];
const SCHOOL_SCALE: f64 = 12.0;

/// The teacher's download. Only its grade cells change.
pub struct Worksheet {
    text: String,
    encoding: &'static Encoding,
    rows: Vec<Participant>,
    by_id: FxHashMap<u64, usize>,
    /// The rows of each name, and of each group's name.
    by_name: FxHashMap<String, Vec<usize>>,
    by_group: FxHashMap<String, Vec<usize>>,
}

struct Participant {
    id: u64,
    name: String,
    group: String,
    maximum: String,
    /// Where the grade's cell is in the text.
    grade: Range<usize>,
}

impl Worksheet {
    pub fn read(file: &InputFile) -> Result<Self> {
        let encoding = Encoding::for_bom(&file.bytes).map_or_else(|| file.encoding(), |bom| bom.0);
        let text = encoding.decode_without_bom_handling(&file.bytes).0.into_owned();
        let delimiter = input::delimiter_of(&file.text()?).unwrap_or(b',');
        let mut records = records(&text, delimiter).into_iter();
        let cell = |span: &Range<usize>| {
            text[span.clone()].trim_matches(['"', ' ', '\u{FEFF}']).replace("\"\"", "\"")
        };
        let headed = records.find_map(|header| {
            let column = |names: &[&str]| {
                let is_named = |span| names.iter().any(|name| fold(name) == fold(&cell(span)));
                header.iter().position(is_named)
            };
            Some((column(IDENTIFIER)?, column(GRADE)?, [FULL_NAME, GROUP, MAXIMUM].map(column)))
        });
        let (id, grade, [name, group, maximum]) = headed.ok_or_else(|| {
            Error::new(msg!("moodle-no-columns"))
                .hint(msg!("moodle-no-columns-hint"))
                .at(&file.name)
        })?;
        let rows = records.filter_map(|record| {
            let optional = |column: Option<usize>| {
                column.and_then(|column| record.get(column)).map(cell).unwrap_or_default()
            };
            Some(Participant {
                id: optional(Some(id))
                    .trim_start_matches(|letter: char| !letter.is_ascii_digit())
                    .parse()
                    .ok()?,
                name: optional(name),
                group: optional(group),
                maximum: optional(maximum),
                grade: record.get(grade)?.clone(),
            })
        });
        let rows: Vec<_> = rows.collect();
        let index = |name: fn(&Participant) -> &str| {
            let mut index = FxHashMap::<_, Vec<_>>::default();
            for (at, row) in rows.iter().enumerate().filter(|(_, row)| !name(row).is_empty()) {
                index.entry(name_key(name(row))).or_default().push(at);
            }
            index
        };
        let (by_name, by_group) = (index(|row| &row.name), index(|row| &row.group));
        let by_id = rows.iter().enumerate().map(|(at, row)| (row.id, at)).collect();
        Ok(Self { text, encoding: encoding.output_encoding(), rows, by_id, by_name, by_group })
    }

    /// A provisional mark is left out, since Moodle would show it to the pupil as final.
    pub fn filled(&self, results: &Results, warnings: &mut Vec<Message>) -> Vec<u8> {
        let most = results.round.max_points().value();
        let mut grades = Vec::new();
        let (mut provisional, mut unknown, mut unscaled) = (Vec::new(), Vec::new(), Vec::new());
        for entry in results
            .entries
            .iter()
            .filter(|entry| entry.standing.mark.is_some() || !entry.has_no_work())
        {
            let rows = self.rows_of(entry);
            match entry.standing.mark.filter(|_| !entry.standing.is_provisional) {
                _ if rows.is_empty() => unknown.push(entry.label.as_str()),
                None => provisional.push(entry.label.as_str()),
                Some(mark) => {
                    for row in rows {
                        match row.grade_text(entry.standing.points.value(), most, mark) {
                            Some(grade) => grades.push((row.grade.clone(), grade)),
                            None => unscaled.push(entry.label.as_str()),
                        }
                    }
                }
            }
        }
        for (names, why) in [
            (provisional, msg!("moodle-no-grade-provisional")),
            (unknown, msg!("moodle-no-grade-unlisted")),
            (unscaled, msg!("moodle-no-grade-unscaled")),
        ] {
            if !names.is_empty() {
                warnings.push(why.with("names", names.join(", ")));
            }
        }
        grades.order_by_key(|(span, _)| span.start);
        grades.dedup_by_key(|(span, _)| span.start);
        let mut text = self.text.clone();
        grades.into_iter().rev().for_each(|(span, grade)| text.replace_range(span, &grade));
        if self.encoding == UTF_8 {
            text.into_bytes()
        } else {
            self.encoding.encode(&text).0.into_owned()
        }
    }

    /// A group's number may equal any participant's, so a number counts only with its name. A
    /// group's work is that of each member. Work from elsewhere goes by a name that one row has.
    fn rows_of(&self, entry: &Entry) -> Vec<&Participant> {
        let rows = |found: Option<&Vec<usize>>| {
            found.into_iter().flatten().map(|&at| &self.rows[at]).collect()
        };
        let Some(sender) = &entry.moodle_name else {
            let (name, namesake) = without_copy_number(entry.joined_name().unwrap_or(&entry.label));
            return rows(
                self.by_name.get(&name_key(name)).filter(|it| it.len() == 1 && namesake == 0),
            );
        };
        let numbered =
            entry.platform_id.and_then(|id| self.by_id.get(&id)).map(|&at| &self.rows[at]);
        let is_own = |row: &&Participant| match row.name.is_empty() || is_unnamed(sender) {
            true => is_person(entry, sender) && !self.by_group.contains_key(&name_key(sender)),
            false => is_same_name(&row.name, sender),
        };
        numbered
            .filter(is_own)
            .map_or_else(|| rows(self.by_group.get(&name_key(sender))), |row| vec![row])
    }
}

/// One of the two may lack a patronymic, and a CP866 archive has `_` for some letters.
fn is_same_name(one: &str, other: &str) -> bool {
    let letters = |name: &str| {
        let words = name
            .split(' ')
            .map(|word| fold(&word.replace(['_', '?', 'і', 'І', 'ґ', 'Ґ', 'i', 'I'], "")));
        words.filter(|word| !word.is_empty()).gather::<BTreeSet<_>>()
    };
    let (own, others) = (letters(one), letters(other));
    name_key(one) == name_key(other)
        || own == others
        || own.len().min(others.len()) > 1 && (own.is_subset(&others) || others.is_subset(&own))
}

fn is_unnamed(sender: &str) -> bool {
    UNNAMED.iter().any(|word| fold(word) == fold(sender))
}

/// Whether a download's folder is a participant's, as far as that shows without the worksheet.
fn is_person(entry: &Entry, sender: &str) -> bool {
    let is_full_name = fold(sender).contains(' ') && !is_collective(sender);
    is_unnamed(sender) || is_full_name && entry.is_listed
}

impl Participant {
    /// An assignment out of 12 gets the school mark, and any other its share of the points. Out of
    /// an unknown maximum, any number could be a wrong grade.
    fn grade_text(&self, points: f64, most: f64, mark: u8) -> Option<String> {
        let grade = match input::number(&self.maximum).filter(|&maximum| maximum > 0.0)? {
            SCHOOL_SCALE => f64::from(mark),
            maximum if most > 0.0 => (points.min(most) / most * maximum * 100.0).round() / 100.0,
            _ => points,
        };
        Some(match grade.to_string() {
            text if self.maximum.contains(',') && text.contains('.') => {
                format!("\"{}\"", text.replace('.', ","))
            }
            text => text,
        })
    }
}

/// Where each cell of each record is, quotes included.
fn records(text: &str, delimiter: u8) -> Vec<Vec<Range<usize>>> {
    let mut reader = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
    let (mut records, mut record) = (Vec::new(), Vec::new());
    let mut unquoted = vec![0; text.len() + 1];
    let (mut start, mut at) = (0, 0);
    loop {
        let (found, read, _) = reader.read_field(&text.as_bytes()[at..], &mut unquoted);
        at += read;
        match found {
            ReadFieldResult::End => return records,
            ReadFieldResult::Field { record_end } => {
                // What was read ends with the delimiter or the line break, except at the very end.
                let end = at - read.min(1);
                record.push(end - text[start..end].trim_start_matches(['\r', '\n']).len()..end);
                start = at;
                records.extend(record_end.then(|| std::mem::take(&mut record)));
            }
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
        }
    }
}

/// The folders of the feedback archive that get this pupil's page. Moodle splits a folder's name at
/// each `_` and takes the second piece for the number. Versions before 4.1 need the last `_`.
pub fn folders(entry: &Entry, worksheet: Option<&Worksheet>) -> Vec<String> {
    let folder = |name: &str, id: u64| {
        let name = name.replace(|it: char| matches!(it, '_' | '/' | '\\') || it.is_control(), " ");
        let name = if entry.is_coded && entry.joined_name().is_none() { "" } else { name.trim() };
        format!("{}_{id}_assignsubmission_file_", if name.is_empty() { UNNAMED[0] } else { name })
    };
    if let Some(worksheet) = worksheet {
        return worksheet.rows_of(entry).iter().map(|row| folder(&row.name, row.id)).collect();
    }
    let sender = entry.moodle_name.as_ref().filter(|sender| is_person(entry, sender));
    sender.zip(entry.platform_id).map(|(name, id)| folder(name, id)).into_iter().collect()
}

pub fn write_feedback(
    recipients: &[(&Entry, Vec<String>)],
    results: &Results,
    pages: &Pages,
    file: &mut Staged,
) -> Result<()> {
    let failed = |cause: &dyn std::error::Error| {
        Error::new(msg!("moodle-feedback-unwritable", detail = cause.to_string()))
    };
    let options = SimpleFileOptions::DEFAULT
        .compression_method(zip::CompressionMethod::Deflated)
        .system(zip::System::Dos);
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let mut written = FxHashSet::default();
    for (entry, folders) in recipients {
        for folder in folders.iter().filter(|folder| written.insert(*folder)) {
            zip.start_file(format!("{folder}/feedback.html"), options).map_err(|it| failed(&it))?;
            zip.write_all(pages.feedback(entry, results)?.as_bytes()).map_err(|it| failed(&it))?;
        }
    }
    file.put(zip.finish().map_err(|cause| failed(&cause))?.into_inner())
}
