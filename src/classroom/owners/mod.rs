//! Working out whose each file is.

mod layout;
mod matching;
mod platforms;
mod seating;
mod words;

use std::collections::BTreeMap;

use layout::Layout;
use matching::Register;
pub use seating::Issued;
use words::Vocabulary;
pub use words::{is_collective, lateness, register_order, without_copy_number};

use super::intake::{self, Fitness, Work};
use super::roster::{Pupil, Roster};
use crate::base::gathering::grouped;
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::grading::Round;

/// A row of the protocol: a pupil of the roster, or whoever else handed something in.
#[derive(Debug, Clone, Default)]
pub struct Entrant {
    pub pupil: Pupil,
    /// False only where there is a roster, and it does not have them.
    pub is_listed: bool,
    pub is_from_roster: bool,
    /// Whether their label is only a file's usual name, such as `work`.
    pub is_nameless: bool,
    /// The indices of their works, each with the platform's number for its version.
    pub files: Vec<(usize, Version)>,
    pub platform_id: Option<u64>,
    /// The name under which Moodle handed their work over.
    pub moodle_name: Option<String>,
    /// The round's variant that was drawn for them.
    pub issued: Option<usize>,
    /// The round's variants that may be theirs: one, or several among namesakes.
    pub variants: Vec<usize>,
    pub notes: Vec<Message>,
}

pub type Version = (u64, u64);

/// What a file's path says about its owner.
#[derive(Debug, Clone, Default)]
struct Claim {
    /// Equal for the files of one sender.
    key: String,
    name: String,
    platform_id: Option<u64>,
    moodle_name: Option<String>,
    version: Version,
    /// The `(1)` of a second version or of a namesake.
    copy_number: u32,
    /// Whether the name is merely the file's own.
    is_loose: bool,
}

type Claims = BTreeMap<usize, Claim>;

/// Files that came from one person, who is yet to be found in the roster.
struct Sender {
    claim: Claim,
    files: Vec<(usize, Version)>,
    /// The pupils of the roster whom the name fits.
    candidates: Vec<usize>,
}

impl Claim {
    fn new(key: String, name: &str) -> Self {
        Self { key, name: name.to_owned(), ..Self::default() }
    }
}

/// The roster's pupils in its order, and then everybody else by name. Unless `shows_names`, a code
/// takes the place of its owner's name in the works' paths.
pub fn entrants(
    works: &mut [Work],
    roster: &Roster,
    round: &Round,
    shows_names: bool,
) -> Vec<Entrant> {
    let vocabulary = Vocabulary::of(round);
    let register = Register::new(&roster.pupils, &vocabulary);
    let mut claims = Claims::new();
    let mut by_hand = Vec::new();
    for (file, work) in works.iter().enumerate() {
        match platforms::claim(&work.upload, &vocabulary) {
            Some(claim) => drop(claims.insert(file, claim)),
            None => by_hand.push(file),
        }
    }
    let layout = Layout { works, vocabulary: &vocabulary, is_round: round.tasks.len() > 1 };
    for (file, claim) in layout.claims(by_hand) {
        claims.insert(file, by_roster(&works[file], claim, &register, &vocabulary));
    }
    let mut senders = senders(works, &claims, &register);
    senders.retain(|sender| has_handed_in(sender, works, &vocabulary));
    senders.order_by_key(|Sender { claim, .. }| {
        (register_order(&claim.name), claim.platform_id, claim.copy_number)
    });
    let entrants = seating::seat(senders, works, &roster.pupils, &register, &vocabulary, round);
    if !shows_names && roster.pupils.iter().any(Pupil::has_hidden_name) {
        works.iter_mut().for_each(|work| hide_names(work, &register));
    }
    entrants
}

fn hide_names(work: &mut Work, register: &Register) {
    let hidden = work.upload.path.split_inclusive(['/', '\\']).map(|segment| {
        let name = segment.trim_end_matches(['/', '\\']);
        let stem = intake::split_extension(name).0;
        register.code_for(stem).map_or(segment.to_owned(), |code| code + &segment[stem.len()..])
    });
    work.upload.path = hidden.collect();
    work.place = intake::place(std::path::Path::new(&work.upload.path));
}

/// A roster's name along the path says more than the layout does. The outermost counts, since a
/// pupil's folder may hold a file named after somebody else.
fn by_roster(work: &Work, claim: Claim, register: &Register, vocabulary: &Vocabulary) -> Claim {
    let upload = &work.upload;
    let names: Vec<_> = upload.names().collect();
    let is_nameless = vocabulary.telling(upload.stem()).is_empty();
    let outside = upload.root.checked_sub(upload.is_named().into()).filter(|_| is_nameless);
    let mut depths = (upload.root + 1..names.len()).chain(outside);
    let is_known = |name: &str| !register.candidates(name).is_empty();
    let is_claimed = is_known(&claim.name);
    match depths.find(|&depth| is_known(names[depth])) {
        Some(depth)
            if !is_claimed && (claim.is_loose || !vocabulary.is_full_name(&claim.name))
                || (claim.is_loose && depth + 1 < names.len() && depth > upload.root) =>
        {
            Claim::new(format!("roster {}", names[..=depth].join("/")), names[depth])
        }
        _ => claim,
    }
}

fn senders(works: &[Work], claims: &Claims, register: &Register) -> Vec<Sender> {
    let mut senders = Vec::new();
    for files in grouped(claims.keys().copied().collect(), |file| &claims[file].key) {
        let claim = &claims[&files[0]];
        let candidates = register.candidates(&claim.name);
        // Loose files for one task are never one person's versions unless a roster says so.
        let place = |file: usize| {
            let is_rival = |other: usize| {
                let is_likely =
                    |work: &Work| work.fitness >= Fitness::Unreadable || work.upload.is_named();
                other < file
                    && is_likely(&works[file])
                    && is_likely(&works[other])
                    && works[other].tasks == works[file].tasks
            };
            let rivals = if claim.is_loose {
                files.iter().filter(|&&other| is_rival(other)).count()
            } else {
                0
            };
            (rivals, if candidates.len() > 1 { claims[&file].copy_number } else { 0 })
        };
        senders.extend(grouped(files.clone(), |&file| place(file)).into_iter().map(|files| {
            Sender {
                claim: claims[&files[0]].clone(),
                files: files.iter().map(|&file| (file, claims[&file].version)).collect(),
                candidates: candidates.clone(),
            }
        }));
    }
    senders
}

/// A read-me among the works is nobody's, but a pupil who sent only a note should be told so.
fn has_handed_in(sender: &Sender, works: &[Work], vocabulary: &Vocabulary) -> bool {
    let mut files = sender.files.iter().map(|&(file, _)| &works[file]);
    files.any(|work| work.fitness > Fitness::Stray || work.upload.is_named())
        || sender.claim.platform_id.is_some()
        || (!sender.claim.is_loose
            && (!sender.candidates.is_empty() || vocabulary.is_full_name(&sender.claim.name)))
}
