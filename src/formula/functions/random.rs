//! Random numbers.
//!
//! A number is a hash of the seed, the recalculation, the cell and the call. So it does not depend
//! on the order of evaluation, and holding chance is only a matter of not counting a recalculation.

use super::Class::{OneCell, Single};
use super::Function;
use super::arrays::dimension;
use crate::formula::CellError;
use crate::formula::call::Call;
use crate::formula::operand::Outcome;

pub static FUNCTIONS: &[Function] = &[
    Function::new("RAND", 0..=0, &[], |call| Ok(draw(call).into())).volatile(),
    Function::new("RANDBETWEEN", 2..=2, &[OneCell], between).volatile(),
    Function::new("RANDARRAY", 0..=5, &[Single], array).volatile(),
];

/// The output function of SplitMix64.
fn mix(state: u64, input: u64) -> u64 {
    let mut bits = (state ^ input).wrapping_add(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

/// A number from 0 up to, but not including, 1.
fn draw(call: &Call) -> f64 {
    let (context, site) = (call.context, call.site as usize);
    let draws = &mut context.notes().draws;
    if draws.len() <= site {
        draws.resize(site + 1, 0);
    }
    draws[site] += 1;
    let (dice, at) = (context.book.dice, context.at());
    let occasion = [dice.seed, dice.throw, context.progress.sweep.into()];
    let caller =
        [at.sheet as u64, at.cell.row.into(), at.cell.column.into(), site as u64, draws[site]];
    let bits = occasion.into_iter().chain(caller).fold(0, mix);
    (bits >> 11) as f64 / (1_u64 << 53) as f64
}

fn whole_between(call: &Call, least: f64, most: f64) -> f64 {
    least + (draw(call) * (most - least + 1.0)).floor()
}

fn between(call: &Call) -> Outcome {
    let (least, most) = (call.number(0)?, call.number(1)?);
    if least > most {
        return Err(CellError::Num);
    }
    Ok(whole_between(call, least.ceil(), most.floor().max(least.ceil())).into())
}

fn array(call: &Call) -> Outcome {
    let (height, width) = (dimension(call, 0)?, dimension(call, 1)?);
    let (least, most, is_whole) =
        (call.number_or(2, 0.0)?, call.number_or(3, 1.0)?, call.truth(4)?);
    if least > most || (is_whole && (least.fract() != 0.0 || most.fract() != 0.0)) {
        return Err(CellError::Value);
    }
    call.array(height, width, |_, _| match is_whole {
        true => whole_between(call, least, most).into(),
        false => (least + draw(call) * (most - least)).into(),
    })
}
