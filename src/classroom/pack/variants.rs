//! A variant for every pupil. One that has been issued is kept for good.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::base::gathering::Gather;
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::base::text::fold;
use crate::base::workers;
use crate::classroom::progress::Observer;
use crate::classroom::roster::{Pupil, Roster, key};
use crate::grading::{Round, RoundTask, Task, Variant, name_key};

/// Between more pairs of names than this, no misspellings are looked for.
const MAX_COMPARISONS: usize = 10_000;
/// No 0, 1, I or O, so that an id can be read aloud and retyped.
const ID_SYMBOLS: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

/// Sets the seed that variants are drawn from. Those of another seed are superseded.
pub fn reseed(round: &mut Round, seed: Seed) {
    if round.seed.replace(seed).is_some_and(|stored| stored != seed) {
        round.superseded.append(&mut round.variants);
    }
}

/// Takes over the variants of the pack that is being replaced. They stay in use if `may_stay` and
/// they are what this round would draw. Returns whether all of that pack's data lives on.
pub fn keep_issued(round: &mut Round, earlier: &Round, may_stay: bool) -> Result<bool> {
    let attached =
        |it: &RoundTask| Vec::from_iter(it.task.attachments().into_iter().map(|it| it.bytes));
    let former = |task: &RoundTask| {
        earlier.tasks.iter().position(|former| {
            (&former.name, former.task.game()) == (&task.name, task.task.game())
                && attached(former) == attached(task)
        })
    };
    let formers: Vec<_> = round.tasks.iter().map(former).collect();
    let shared = formers.iter().flatten().count();
    if shared == 0 {
        return Ok(false);
    }
    let mut pairs = round.tasks.iter().zip(&formers);
    let is_same_data = pairs.all(|(task, former)| {
        former.is_none_or(|former| earlier.tasks[former].task.data() == task.task.data())
    });
    let may_stay = may_stay && is_same_data && earlier.seed.is_none_or(|it| Some(it) == round.seed);
    let ids: FxHashSet<_> = round.issued().map(|variant| variant.id.clone()).collect();
    let folders: FxHashSet<_> = round.variants.iter().map(|variant| key(&variant.folder)).collect();
    for (index, variant) in earlier.issued().enumerate().filter(|(_, it)| !ids.contains(&it.id)) {
        let seed = pupils_seed(round.seed.unwrap_or(Seed(0)), &key(&variant.pupil));
        let tasks = round.tasks.iter().zip(&formers).map(|(common, former)| {
            former
                .map_or_else(|| draw_task(common, seed), |former| Ok(variant.tasks[former].clone()))
        });
        let kept = Variant { tasks: tasks.collect::<Result<_>>()?, ..variant.clone() };
        let stays =
            may_stay && index < earlier.variants.len() && !folders.contains(&key(&kept.folder));
        if stays { &mut round.variants } else { &mut round.superseded }.push(kept);
    }
    Ok(is_same_data && shared == earlier.tasks.len())
}

/// Hands a variant on to its pupil's new spelling or code, and says so. `known` are the pupils
/// behind the codes that the variants have now.
pub fn follow_renames(round: &mut Round, roster: &Roster, known: &[Pupil]) -> Vec<Message> {
    let names: FxHashMap<_, _> = known.iter().map(|pupil| (pupil.key(), &pupil.name)).collect();
    let listed: FxHashSet<_> = roster.pupils.iter().map(Pupil::key).collect();
    let served: FxHashSet<_> = round.variants.iter().map(|variant| key(&variant.pupil)).collect();
    let new: Vec<_> = roster.pupils.iter().filter(|it| !served.contains(&it.key())).collect();
    let gone =
        round.variants.iter().enumerate().filter(|(_, it)| !listed.contains(&key(&it.pupil)));
    let gone = gone.map(|(at, it)| (at, names.get(&key(&it.pupil)).copied().unwrap_or(&it.pupil)));
    let gone: Vec<_> = gone.collect();
    // A list of late pupils may well have a name like that of somebody who is not in it.
    let is_whole_class = gone.len() * 2 <= served.len();
    let mut pairs = Vec::new();
    if is_whole_class && gone.len() * new.len() <= MAX_COMPARISONS {
        for &(variant, name) in &gone {
            let alike = (0..new.len()).filter(|&pupil| is_mended(name, &new[pupil].name));
            pairs.extend(alike.map(|pupil| (variant, pupil)));
        }
    } else {
        let mut bearers = FxHashMap::<_, Vec<_>>::default();
        gone.iter().for_each(|(at, name)| bearers.entry(name_key(name)).or_default().push(*at));
        for (index, pupil) in new.iter().enumerate() {
            let variants = bearers.get(&name_key(&pupil.name)).into_iter().flatten();
            // A late namesake has a code of their own.
            let is_free = |at: &&usize| {
                gone.len() <= new.len() || !names.contains_key(&key(&round.variants[**at].pupil))
            };
            pairs.extend(variants.filter(is_free).map(|&variant| (variant, index)));
        }
    }
    let (mut of_variant, mut of_pupil) = (vec![0; round.variants.len()], vec![0; new.len()]);
    for &(variant, pupil) in &pairs {
        of_variant[variant] += 1;
        of_pupil[pupil] += 1;
    }
    pairs.retain(|&(variant, pupil)| of_variant[variant] == 1 && of_pupil[pupil] == 1);
    let renamed = pairs.into_iter().map(|(variant, pupil)| {
        let (former, pupil) = (round.variants[variant].clone(), new[pupil]);
        let own = round.superseded.iter_mut().filter(|old| old.folder == former.folder);
        for variant in own.chain([&mut round.variants[variant]]) {
            (variant.pupil, variant.folder) = (pupil.label.clone(), pupil.file_name());
        }
        msg!("pack-renamed", former = former.pupil, pupil = &pupil.label)
    });
    renamed.collect()
}

/// The same words in another order, a patronymic added or dropped, or a slip in one long word.
fn is_mended(former: &str, name: &str) -> bool {
    let words = |name: &str| fold(name).split(' ').map(str::to_owned).gather::<BTreeSet<_>>();
    let (former, name) = (words(former), words(name));
    let [dropped, added] = [former.difference(&name), name.difference(&former)].map(Vec::from_iter);
    let length = |word: &str| word.chars().filter(|letter| letter.is_alphabetic()).count();
    match (&dropped[..], &added[..]) {
        ([], []) => true,
        ([], [word]) | ([word], []) => length(word) > 0 && former.len().min(name.len()) > 1,
        ([one], [other]) => {
            let allowed = (length(one).max(length(other)) / 4).min(2);
            !one.contains(char::is_numeric) && strsim::damerau_levenshtein(one, other) <= allowed
        }
        _ => false,
    }
}

/// Gives the round a variant for each pupil of the roster who has none from this seed. Whoever has
/// one keeps it, even if the roster lacks them or this release would draw another.
pub fn draw_variants(
    round: &mut Round,
    roster: &Roster,
    seed: Seed,
    observer: &dyn Observer,
) -> Result<()> {
    reseed(round, seed);
    let served: FxHashSet<_> = round.variants.iter().map(|variant| key(&variant.pupil)).collect();
    let new = roster.pupils.iter().filter(|pupil| !served.contains(&pupil.key()));
    let drawn = workers::try_map(new, |pupil| -> Result<_> {
        observer.stop_if_cancelled()?;
        let seed = pupils_seed(seed, &pupil.key());
        let tasks = round.tasks.iter().map(|common| draw_task(common, seed));
        let (id, folder) = (id(seed.derive("id")), pupil.file_name());
        Ok((
            seed,
            Variant {
                id,
                pupil: pupil.label.clone(),
                folder,
                tasks: tasks.collect::<Result<_>>()?,
            },
        ))
    })?;
    let mut taken: FxHashSet<_> = round.issued().map(|variant| variant.id.clone()).collect();
    for (seed, mut variant) in drawn {
        let data = |it: &Variant| Vec::from_iter(it.tasks.iter().map(|task| task.variant_data()));
        let is_same = |old: &Variant| {
            old.id == variant.id && old.folder == variant.folder && data(old) == data(&variant)
        };
        if let Some(revived) = round.superseded.iter().position(is_same) {
            round.superseded.remove(revived);
        } else {
            // An id that stands for other data is never used again.
            let mut ids = std::iter::once(variant.id.clone())
                .chain((2..).map(|attempt| id(seed.derive(format_args!("id/{attempt}")))));
            variant.id = ids.find(|id| taken.insert(id.clone())).unwrap_or_default();
        }
        round.variants.push(variant);
    }
    if round.variants.len() == roster.pupils.len() {
        let places: FxHashMap<_, _> = roster.pupils.iter().map(Pupil::key).zip(0..).collect();
        round.variants.order_by_key(|variant| places.get(&key(&variant.pupil)).copied());
    }
    Ok(())
}

fn pupils_seed(seed: Seed, key: &str) -> Seed {
    seed.derive(format_args!("pupil/{key}"))
}

fn draw_task(common: &RoundTask, seed: Seed) -> Result<Arc<dyn Task>> {
    let drawn = common.task.variant(seed.derive(format_args!("task/{}", common.name)));
    drawn.map_err(|error| error.at(&common.name))
}

/// `7KQ2-M9XA`
fn id(Seed(bits): Seed) -> String {
    let symbol = |index: u64| char::from(ID_SYMBOLS[(bits >> (5 * index) & 31) as usize]);
    (0..4).map(symbol).chain(['-']).chain((4..8).map(symbol)).collect()
}
