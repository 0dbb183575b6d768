//! The layouts in which learning platforms hand over a class's work.

use super::Claim;
use super::words::{Vocabulary, version_number};
use crate::base::text::fold;
use crate::classroom::intake::Upload;

const MOODLE_MARK: &str = "_assignsubmission_";
const TEAMS_SUBMITTED: [&str; 3] = ["Submitted files", "Надіслані файли", "Отправленные файлы"];
const TEAMS_WORKING: [&str; 3] = ["Working files", "Робочі файли", "Рабочие файлы"];

/// Whose a file is, if a platform has said so in its path.
pub fn claim(upload: &Upload, vocabulary: &Vocabulary) -> Option<Claim> {
    let mut names = upload.segments.iter();
    (names.find_map(|name| moodle(name)))
        .or_else(|| teams(&upload.segments))
        .or_else(|| upload.names().skip(upload.root).find_map(|name| canvas(name, vocabulary)))
}

/// `Full name_1234_assignsubmission_file`, as a folder or as the start of a file's name.
fn moodle(segment: &str) -> Option<Claim> {
    let (owner, _) = segment.split_once(MOODLE_MARK)?;
    let (name, id) = owner.rsplit_once('_')?;
    let id = id.parse().ok()?;
    Some(Claim {
        platform_id: Some(id),
        moodle_name: Some(name.to_owned()),
        ..Claim::new(format!("moodle {id} {}", fold(name)), name)
    })
}

/// `Submitted files/Name/Assignment/Version N/work.xlsx`. A working file was never handed in.
fn teams(segments: &[String]) -> Option<Claim> {
    let is_among =
        |names: [&str; 3], segment: &str| names.iter().any(|name| fold(name) == fold(segment));
    let at = segments
        .iter()
        .position(|name| is_among(TEAMS_SUBMITTED, name) || is_among(TEAMS_WORKING, name))?;
    let [_, name, folders @ .., _] = &segments[at..] else { return None };
    let number = folders.iter().rev().find_map(|folder| version_number(folder)).unwrap_or(0);
    Some(Claim {
        version: (is_among(TEAMS_SUBMITTED, &segments[at]).into(), number.into()),
        ..Claim::new(format!("teams {name}"), name)
    })
}

/// `surnamename[_LATE]_userid_attachmentid_work[-N]`
fn canvas(stem: &str, vocabulary: &Vocabulary) -> Option<Claim> {
    let mut pieces = stem.split('_').filter(|piece| !piece.eq_ignore_ascii_case("late"));
    let name = pieces.next().filter(|name| {
        name.contains(char::is_alphabetic)
            && !name.contains(' ')
            && **name == name.to_lowercase()
            && !vocabulary.is_common(name)
    })?;
    // A leading zero belongs to a date, as in `test_2025_05_Lee`.
    let mut number =
        || pieces.next().filter(|digits| !digits.starts_with('0'))?.parse::<u64>().ok();
    let (user, attachment) = (number()?, number()?);
    pieces.next()?;
    let resubmission = stem.rsplit_once('-').and_then(|(_, number)| number.parse().ok());
    Some(Claim {
        platform_id: Some(user),
        version: (resubmission.unwrap_or(0), attachment),
        ..Claim::new(format!("canvas {user} {name}"), name)
    })
}
