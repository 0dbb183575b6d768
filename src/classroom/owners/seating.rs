//! Giving each sender a place in the roster, on the surest evidence first.

use rustc_hash::FxHashMap;

use super::matching::Register;
use super::words::Vocabulary;
use super::{Entrant, Sender};
use crate::base::gathering::Gather;
use crate::classroom::intake::{Fitness, Work};
use crate::classroom::roster::{Pupil, Roster, key};
use crate::grading::{Round, name_key};

struct Seats<'a> {
    entrants: Vec<Entrant>,
    works: &'a [Work],
    /// The seats whose each variant may be, by its id.
    holders: FxHashMap<String, Vec<usize>>,
}

pub fn seat(
    mut senders: Vec<Sender>,
    works: &[Work],
    pupils: &[Pupil],
    register: &Register,
    vocabulary: &Vocabulary,
    round: &Round,
) -> Vec<Entrant> {
    let issued = Issued::of(round);
    let listed = pupils.iter().map(|pupil| Entrant {
        pupil: pupil.clone(),
        is_listed: true,
        is_from_roster: true,
        issued: issued.own(pupil),
        variants: issued.to(pupil),
        ..Entrant::default()
    });
    let mut seats = Seats { entrants: listed.collect(), works, holders: FxHashMap::default() };
    let mut by_folder = FxHashMap::<&str, Vec<usize>>::default();
    for (seat, entrant) in seats.entrants.iter().enumerate() {
        for &own in &entrant.variants {
            by_folder.entry(&round.variants[own].folder).or_default().push(seat);
        }
    }
    let holders = round
        .issued()
        .filter_map(|it| Some((it.id.to_uppercase(), by_folder.get(&*it.folder)?.clone())));
    seats.holders = holders.collect();
    senders.retain(|sender| !seats.by_name(sender, register));
    senders.retain(|sender| !seats.by_variant(sender, vocabulary));
    let guesses: Vec<_> = senders.iter().map(|sender| seats.free_namesakes(sender)).collect();
    for (sender, namesakes) in senders.iter().zip(guesses) {
        if !seats.by_order(sender, &namesakes) {
            seats.add(sender, pupils.is_empty(), vocabulary);
        }
    }
    let mut entrants = seats.entrants;
    let labelled = Roster::of(entrants.iter().map(|entrant| entrant.pupil.clone()).collect());
    entrants.iter_mut().zip(labelled.pupils).for_each(|(entrant, pupil)| entrant.pupil = pupil);
    entrants
}

/// The round's variants by their pupils.
pub struct Issued {
    by_folder: FxHashMap<String, usize>,
    /// Whatever the name's case, apostrophes and word order.
    by_name: FxHashMap<String, Vec<usize>>,
}

impl Issued {
    pub fn of(round: &Round) -> Self {
        let mut issued = Self { by_folder: FxHashMap::default(), by_name: FxHashMap::default() };
        for (index, variant) in round.variants.iter().enumerate() {
            issued.by_folder.entry(key(&variant.folder)).or_insert(index);
            issued.by_name.entry(name_key(&variant.pupil)).or_default().push(index);
        }
        issued
    }

    /// The variants that may be this pupil's.
    pub fn to(&self, pupil: &Pupil) -> Vec<usize> {
        let named = || self.by_name.get(&name_key(&pupil.name)).cloned().unwrap_or_default();
        self.own(pupil).map_or_else(named, |own| vec![own])
    }

    fn own(&self, pupil: &Pupil) -> Option<usize> {
        self.by_folder.get(&key(&pupil.file_name())).copied()
    }
}

impl Seats<'_> {
    fn by_name(&mut self, sender: &Sender, register: &Register) -> bool {
        let claim = &sender.claim;
        let pupil = |seat: usize| &self.entrants[seat].pupil;
        let id = claim.platform_id.map(|id| id.to_string());
        let seat = match sender.candidates[..] {
            [only] => Some(only),
            _ => (sender.candidates.iter().copied())
                .find(|&seat| id.is_some() && pupil(seat).platform_id == id)
                .or(register
                    .exactly(&claim.name)
                    .filter(|&seat| pupil(seat).label != pupil(seat).name)),
        };
        // Two accounts on a platform are two people, even if the roster has one of that name.
        let seat = seat.filter(|&seat| self.is_same_account(seat, sender));
        seat.map(|seat| self.give(seat, sender)).is_some()
    }

    fn by_variant(&mut self, sender: &Sender, vocabulary: &Vocabulary) -> bool {
        let ids = sender.files.iter().filter_map(|&(file, _)| self.works[file].variant.as_deref());
        let holders = ids.filter_map(|id| self.holders.get(&id.trim().to_uppercase())).flatten();
        // Somebody with a name of their own does not become a classmate by copying their file.
        let is_nameless = sender.candidates.is_empty()
            && sender.claim.platform_id.is_none()
            && !vocabulary.is_full_name(&sender.claim.name);
        let is_theirs = |&seat: &usize| {
            (is_nameless || sender.candidates.contains(&seat)) && self.is_free(seat, sender)
        };
        let seat = holders.copied().filter(is_theirs).min();
        seat.map(|seat| self.give(seat, sender)).is_some()
    }

    /// Empty unless all whom the name fits bear one name: a shared surname is not guessed at.
    fn free_namesakes(&self, sender: &Sender) -> Vec<usize> {
        let name = |seat: usize| key(&self.entrants[seat].pupil.name);
        let are_namesakes = sender.candidates.windows(2).all(|pair| name(pair[0]) == name(pair[1]));
        sender
            .candidates
            .iter()
            .copied()
            .filter(|&seat| are_namesakes && self.is_free(seat, sender))
            .collect()
    }

    fn by_order(&mut self, sender: &Sender, namesakes: &[usize]) -> bool {
        let Some(&seat) = namesakes.iter().find(|&&seat| self.is_free(seat, sender)) else {
            return false;
        };
        self.give(seat, sender);
        if namesakes.len() > 1 {
            let variants = namesakes.iter().flat_map(|&seat| self.entrants[seat].variants.clone());
            self.entrants[seat].variants = variants.distinct();
            self.entrants[seat].notes = vec![msg!("check-namesakes")];
        }
        true
    }

    fn add(&mut self, sender: &Sender, is_listed: bool, vocabulary: &Vocabulary) {
        let fitting: Vec<_> = sender
            .candidates
            .iter()
            .map(|&seat| self.entrants[seat].pupil.label.as_str())
            .collect();
        let note = match fitting[..] {
            [] => msg!("check-unlisted"),
            _ => msg!("check-unlisted-like", names = fitting.join(", ")),
        };
        self.entrants.push(Entrant {
            pupil: Pupil { name: sender.claim.name.clone(), ..Pupil::default() },
            is_listed,
            is_nameless: vocabulary.telling(&sender.claim.name).is_empty(),
            notes: if is_listed { Vec::new() } else { vec![note] },
            ..Entrant::default()
        });
        self.give(self.entrants.len() - 1, sender);
    }

    fn give(&mut self, seat: usize, sender: &Sender) {
        let entrant = &mut self.entrants[seat];
        entrant.files.extend(&sender.files);
        entrant.platform_id = entrant.platform_id.or(sender.claim.platform_id);
        entrant.moodle_name = entrant.moodle_name.take().or(sender.claim.moodle_name.clone());
    }

    fn is_same_account(&self, seat: usize, sender: &Sender) -> bool {
        self.entrants[seat]
            .platform_id
            .zip(sender.claim.platform_id)
            .is_none_or(|(one, other)| one == other)
    }

    /// Whether the sender's files would displace none that the pupil has.
    fn is_free(&self, seat: usize, sender: &Sender) -> bool {
        let likely = |&(file, _): &(usize, _)| {
            Some(&self.works[file]).filter(|work| work.fitness > Fitness::Stray)
        };
        let overlaps = |own: &Work| {
            sender
                .files
                .iter()
                .filter_map(likely)
                .any(|sent| sent.tasks.iter().any(|task| own.tasks.contains(task)))
        };
        self.is_same_account(seat, sender)
            && !self.entrants[seat].files.iter().filter_map(likely).any(overlaps)
    }
}
