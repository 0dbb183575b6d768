//! A variant for every pupil.

use rayon::prelude::*;

use crate::base::chance::Seed;
use crate::base::error::Result;
use crate::classroom::progress::Observer;
use crate::classroom::roster::{self, Pupil, Roster};
use crate::grading::{Round, Variant};

/// No 0, 1, I or O, so that an id can be read aloud and retyped.
const ID_SYMBOLS: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

/// Gives the round a variant for each pupil of the roster. One who already has a variant from
/// this seed keeps it, even if this release would draw another.
pub fn draw_variants(
    round: &mut Round,
    roster: &Roster,
    seed: Seed,
    observer: &dyn Observer,
) -> Result<()> {
    let mut earlier = std::mem::take(&mut round.variants);
    earlier.retain(|_| round.seed.is_none_or(|stored| stored == seed));
    let variants = roster.pupils.par_iter().map(|pupil| {
        observer.stop_if_cancelled()?;
        let key = pupil.key();
        let kept = earlier.iter().find(|variant| roster::key(&variant.pupil) == key);
        kept.cloned().map_or_else(|| draw(round, pupil, seed), Ok)
    });
    round.variants = variants.collect::<Vec<_>>().into_iter().collect::<Result<_>>()?;
    round.seed = Some(seed);
    Ok(())
}

fn draw(round: &Round, pupil: &Pupil, seed: Seed) -> Result<Variant> {
    let seed = seed.derive(format_args!("pupil/{}", pupil.key()));
    let tasks = round.tasks.iter().map(|common| {
        let drawn = common.task.variant(seed.derive(format_args!("task/{}", common.name)));
        drawn.map_err(|error| error.at(&common.name))
    });
    Ok(Variant {
        id: id(seed.derive("id")),
        pupil: pupil.label.clone(),
        folder: pupil.file_name(),
        tasks: tasks.collect::<Result<_>>()?,
    })
}

/// `7KQ2-M9XA`
fn id(Seed(bits): Seed) -> String {
    let symbol = |index: u64| char::from(ID_SYMBOLS[(bits >> (5 * index) & 31) as usize]);
    (0..4).map(symbol).chain(['-']).chain((4..8).map(symbol)).collect()
}
