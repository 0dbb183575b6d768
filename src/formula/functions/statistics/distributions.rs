//! Probability distributions, under their names before and since Excel 2010.

use libm::{erf, erfc, lgamma, tgamma};

use super::continuous::{Family, first_where};
use super::special::{self, Tails, ln_power};
use crate::formula::call::Call;
use crate::formula::functions::Class::{OneCell, Single};
use crate::formula::functions::Function;
use crate::formula::functions::domain::{Result, require};
use crate::formula::functions::maths::integers::binomial;
use crate::formula::operand::Outcome;

pub static FUNCTIONS: &[Function] = &[
    taking(4, "NORM.DIST", |call| normal(call)?.at(call.number(0)?, call.truth(3)?)),
    taking(4, "NORMDIST", |call| normal(call)?.at(call.number(0)?, call.truth(3)?)),
    taking(2, "NORM.S.DIST", |call| STANDARD_NORMAL.at(call.number(0)?, call.truth(1)?)),
    taking(1, "NORMSDIST", |call| STANDARD_NORMAL.at(call.number(0)?, true)),
    taking(1, "PHI", |call| STANDARD_NORMAL.at(call.number(0)?, false)),
    taking(1, "GAUSS", |call| Ok((Family::Normal.tails(call.number(0)?).below - 0.5).into())),
    taking(3, "NORM.INV", |call| Ok(normal(call)?.inverse(below(call)?).into())),
    taking(3, "NORMINV", |call| Ok(normal(call)?.inverse(below(call)?).into())),
    taking(1, "NORM.S.INV", |call| Ok(STANDARD_NORMAL.inverse(below(call)?).into())),
    taking(1, "NORMSINV", |call| Ok(STANDARD_NORMAL.inverse(below(call)?).into())),
    taking(4, "LOGNORM.DIST", |call| lognormal(call, call.truth(3)?)),
    taking(3, "LOGNORMDIST", |call| lognormal(call, true)),
    taking(3, "LOGNORM.INV", |call| Ok(normal(call)?.inverse(below(call)?)?.exp().into())),
    taking(3, "LOGINV", |call| Ok(normal(call)?.inverse(below(call)?)?.exp().into())),
    taking(3, "T.DIST", |call| student(call)?.at(call.number(0)?, call.truth(2)?)),
    taking(2, "T.DIST.RT", |call| Ok(student(call)?.above(call.number(0)?).into())),
    taking(2, "T.DIST.2T", |call| student_tails(call, 2)),
    taking(3, "TDIST", |call| student_tails(call, call.integer(2)?)),
    taking(2, "T.INV", |call| Ok(student(call)?.inverse(below(call)?).into())),
    taking(2, "T.INV.2T", student_bound),
    taking(2, "TINV", student_bound),
    taking(3, "CHISQ.DIST", |call| chi_squared(call)?.at(call.number(0)?, call.truth(2)?)),
    taking(2, "CHISQ.DIST.RT", |call| Ok(chi_squared(call)?.above(call.number(0)?).into())),
    taking(2, "CHIDIST", |call| Ok(chi_squared(call)?.above(call.number(0)?).into())),
    taking(2, "CHISQ.INV", |call| Ok(chi_squared(call)?.inverse(below(call)?).into())),
    taking(2, "CHISQ.INV.RT", |call| Ok(chi_squared(call)?.inverse(above(call)?).into())),
    taking(2, "CHIINV", |call| Ok(chi_squared(call)?.inverse(above(call)?).into())),
    taking(4, "F.DIST", |call| fisher(call)?.at(call.number(0)?, call.truth(3)?)),
    taking(3, "F.DIST.RT", |call| Ok(fisher(call)?.above(call.number(0)?).into())),
    taking(3, "FDIST", |call| Ok(fisher(call)?.above(call.number(0)?).into())),
    taking(3, "F.INV", |call| Ok(fisher(call)?.inverse(below(call)?).into())),
    taking(3, "F.INV.RT", |call| Ok(fisher(call)?.inverse(above(call)?).into())),
    taking(3, "FINV", |call| Ok(fisher(call)?.inverse(above(call)?).into())),
    taking(4, "GAMMA.DIST", |call| gamma(call)?.at(call.number(0)?, call.truth(3)?)),
    taking(4, "GAMMADIST", |call| gamma(call)?.at(call.number(0)?, call.truth(3)?)),
    taking(3, "GAMMA.INV", |call| Ok(gamma(call)?.inverse(below(call)?).into())),
    taking(3, "GAMMAINV", |call| Ok(gamma(call)?.inverse(below(call)?).into())),
    taking(3, "EXPON.DIST", exponential),
    taking(3, "EXPONDIST", exponential),
    taking(4, "WEIBULL.DIST", weibull),
    taking(4, "WEIBULL", weibull),
    Function::new("BETA.DIST", 4..=6, &[Single], |call| {
        beta(call, 4)?.at(call.number(0)?, call.truth(3)?)
    }),
    Function::new("BETADIST", 3..=5, &[Single], |call| beta(call, 3)?.at(call.number(0)?, true)),
    Function::new("BETA.INV", 3..=5, &[Single], beta_inverse),
    Function::new("BETAINV", 3..=5, &[Single], beta_inverse),
    taking(4, "BINOM.DIST", binomial_distribution),
    taking(4, "BINOMDIST", binomial_distribution),
    Function::new("BINOM.DIST.RANGE", 3..=4, &[Single], binomial_range),
    taking(3, "BINOM.INV", binomial_inverse),
    taking(3, "CRITBINOM", binomial_inverse),
    taking(4, "NEGBINOM.DIST", negative_binomial),
    taking(3, "NEGBINOMDIST", negative_binomial),
    taking(3, "POISSON.DIST", poisson),
    taking(3, "POISSON", poisson),
    taking(5, "HYPGEOM.DIST", hypergeometric),
    taking(4, "HYPGEOMDIST", hypergeometric),
    taking(1, "GAMMA", |call| Ok(tgamma(call.number(0)?).into())),
    taking(1, "GAMMALN", |call| Ok(lgamma(positive(call, 0)?).into())),
    taking(1, "GAMMALN.PRECISE", |call| Ok(lgamma(positive(call, 0)?).into())),
    Function::new("ERF", 1..=2, &[OneCell], error_function),
    Function::new("ERF.PRECISE", 1..=1, &[OneCell], error_function),
    Function::new("ERFC", 1..=1, &[OneCell], |call| Ok(erfc(call.toolpak_number(0)?).into())),
    Function::new("ERFC.PRECISE", 1..=1, &[OneCell], |call| {
        Ok(erfc(call.toolpak_number(0)?).into())
    }),
];

const fn taking(arity: usize, name: &'static str, body: fn(&Call) -> Outcome) -> Function {
    Function::new(name, arity..=arity, &[Single], body)
}

/// A family that is stretched and moved.
struct Distribution {
    family: Family,
    origin: f64,
    scale: f64,
}

const STANDARD_NORMAL: Distribution = Distribution::scaled(Family::Normal, 1.0);

impl Distribution {
    const fn scaled(family: Family, scale: f64) -> Self {
        Self { family, origin: 0.0, scale }
    }

    fn is_unbounded_below(&self) -> bool {
        matches!(self.family, Family::Normal | Family::Student { .. })
    }

    fn standardised(&self, x: f64) -> Result<f64> {
        let x = (x - self.origin) / self.scale;
        require(x >= 0.0 || self.is_unbounded_below())?;
        require(x <= 1.0 || !matches!(self.family, Family::Beta { .. })).map(|()| x)
    }

    fn at(&self, x: f64, is_cumulative: bool) -> Outcome {
        let x = self.standardised(x)?;
        Ok(if is_cumulative {
            self.family.tails(x).below
        } else {
            self.family.density(x) / self.scale
        }
        .into())
    }

    fn above(&self, x: f64) -> Result<f64> {
        Ok(self.family.tails(self.standardised(x)?).above)
    }

    fn inverse(&self, tails: Tails) -> Result<f64> {
        require(tails.above > 0.0 && (tails.below > 0.0 || !self.is_unbounded_below()))?;
        Ok(self.origin + self.scale * self.family.quantile(tails))
    }
}

fn positive(call: &Call, index: usize) -> Result<f64> {
    let number = call.number(index)?;
    require(number > 0.0).map(|()| number)
}

fn count(call: &Call, index: usize) -> Result<f64> {
    let number = call.number(index)?;
    require(number >= 0.0).map(|()| number.trunc())
}

fn freedom(call: &Call, index: usize) -> Result<f64> {
    let degrees = count(call, index)?;
    require((1.0..=1e10).contains(&degrees)).map(|()| degrees)
}

fn chance(call: &Call, index: usize) -> Result<f64> {
    let chance = call.number(index)?;
    require((0.0..=1.0).contains(&chance)).map(|()| chance)
}

/// The first argument as the chance of falling below the point that is sought.
fn below(call: &Call) -> Result<Tails> {
    // The search takes some thousands of operations.
    call.spend(1000)?;
    chance(call, 0).map(Tails::from_below)
}

fn above(call: &Call) -> Result<Tails> {
    below(call).map(Tails::swapped)
}

fn normal(call: &Call) -> Result<Distribution> {
    Ok(Distribution { family: Family::Normal, origin: call.number(1)?, scale: positive(call, 2)? })
}

fn student(call: &Call) -> Result<Distribution> {
    Ok(Distribution::scaled(Family::Student { freedom: freedom(call, 1)? }, 1.0))
}

fn chi_squared(call: &Call) -> Result<Distribution> {
    Ok(Distribution::scaled(Family::ChiSquared { freedom: freedom(call, 1)? }, 1.0))
}

fn fisher(call: &Call) -> Result<Distribution> {
    Ok(Distribution::scaled(
        Family::Fisher { top: freedom(call, 1)?, bottom: freedom(call, 2)? },
        1.0,
    ))
}

fn gamma(call: &Call) -> Result<Distribution> {
    Ok(Distribution::scaled(Family::Gamma { shape: positive(call, 1)? }, positive(call, 2)?))
}

/// The ends of the interval are the argument at `ends` and the next one.
fn beta(call: &Call, ends: usize) -> Result<Distribution> {
    let family = Family::Beta { a: positive(call, 1)?, b: positive(call, 2)? };
    let (origin, end) = (call.number(ends)?, call.number_or(ends + 1, 1.0)?);
    require(origin < end).map(|()| Distribution { family, origin, scale: end - origin })
}

fn beta_inverse(call: &Call) -> Outcome {
    positive(call, 0)?;
    Ok(beta(call, 3)?.inverse(below(call)?).into())
}

fn lognormal(call: &Call, is_cumulative: bool) -> Outcome {
    let (x, normal) = (positive(call, 0)?, normal(call)?);
    let score = normal.standardised(x.ln())?;
    let density = Family::Normal.density(score) / (normal.scale * x);
    Ok(if is_cumulative { Family::Normal.tails(score).below } else { density }.into())
}

fn student_tails(call: &Call, tails: i64) -> Outcome {
    let x = call.number(0)?;
    require(x >= 0.0 && (1..=2).contains(&tails))?;
    Ok((student(call)?.above(x)? * tails as f64).into())
}

fn student_bound(call: &Call) -> Outcome {
    Ok(student(call)?.inverse(Tails::from_below(above(call)?.above / 2.0).swapped()).into())
}

fn exponential(call: &Call) -> Outcome {
    let distribution =
        Distribution::scaled(Family::Weibull { shape: 1.0 }, positive(call, 1)?.recip());
    distribution.at(call.number(0)?, call.truth(2)?)
}

fn weibull(call: &Call) -> Outcome {
    let distribution =
        Distribution::scaled(Family::Weibull { shape: positive(call, 1)? }, positive(call, 2)?);
    distribution.at(call.number(0)?, call.truth(3)?)
}

fn ln_choose(total: f64, chosen: f64) -> f64 {
    const MAX_EXACT: f64 = 1000.0;
    if total <= MAX_EXACT {
        return binomial(total, chosen).ln();
    }
    lgamma(total + 1.0) - lgamma(chosen + 1.0) - lgamma(total - chosen + 1.0)
}

/// Independent trials with one chance of success.
struct Trials {
    count: f64,
    chance: f64,
}

impl Trials {
    fn read(call: &Call, index: usize) -> Result<Self> {
        Ok(Self { count: count(call, index)?, chance: chance(call, index + 1)? })
    }

    fn exactly(&self, successes: f64) -> f64 {
        let one_way =
            ln_power(self.chance, successes) + ln_power(1.0 - self.chance, self.count - successes);
        (ln_choose(self.count, successes) + one_way).exp()
    }

    fn at_most(&self, successes: f64) -> f64 {
        if successes >= self.count {
            return 1.0;
        }
        special::beta(successes + 1.0, self.count - successes, self.chance, 1.0 - self.chance).above
    }
}

fn binomial_distribution(call: &Call) -> Outcome {
    let (successes, trials) = (count(call, 0)?, Trials::read(call, 1)?);
    require(successes <= trials.count)?;
    Ok(if call.truth(3)? { trials.at_most(successes) } else { trials.exactly(successes) }.into())
}

fn binomial_range(call: &Call) -> Outcome {
    let (trials, least) = (Trials::read(call, 0)?, count(call, 2)?);
    let most = call.number_or(3, least)?.trunc();
    require(least <= most && most <= trials.count)?;
    sum_between(call, least, most, |successes| trials.exactly(successes))
}

fn sum_between(call: &Call, first: f64, last: f64, term: impl Fn(f64) -> f64) -> Outcome {
    call.spend(((last - first) * 100.0) as u64)?;
    Ok((first as u64..=last as u64).map(|index| term(index as f64)).sum::<f64>().into())
}

fn binomial_inverse(call: &Call) -> Outcome {
    let (trials, level) = (Trials::read(call, 0)?, chance(call, 2)?);
    require([trials.chance, level].iter().all(|&chance| chance > 0.0 && chance < 1.0))?;
    let is_reached = |successes| trials.at_most(successes as f64) >= level * (1.0 - 1e-14);
    Ok((first_where(trials.count as u64, is_reached) as f64).into())
}

fn negative_binomial(call: &Call) -> Outcome {
    let (failures, successes, chance) = (count(call, 0)?, count(call, 1)?, chance(call, 2)?);
    require(successes >= 1.0 && chance > 0.0 && chance < 1.0)?;
    if call.truth(3)? {
        return Ok(special::beta(successes, failures + 1.0, chance, 1.0 - chance).below.into());
    }
    let before_last = Trials { count: failures + successes - 1.0, chance };
    Ok((before_last.exactly(successes - 1.0) * chance).into())
}

fn poisson(call: &Call) -> Outcome {
    let (shape, mean) = (count(call, 0)? + 1.0, call.number(1)?);
    require(mean >= 0.0)?;
    let family = Family::Gamma { shape };
    Ok(if call.truth(2)? { family.tails(mean).above } else { family.density(mean) }.into())
}

fn hypergeometric(call: &Call) -> Outcome {
    let (hits, drawn, marked, total) =
        (count(call, 0)?, count(call, 1)?, count(call, 2)?, count(call, 3)?);
    require(drawn <= total && marked <= total)?;
    let least = (drawn + marked - total).max(if call.truth(4)? { 0.0 } else { hits });
    sum_between(call, least, hits.min(drawn).min(marked), |hits| {
        (ln_choose(marked, hits) + ln_choose(total - marked, drawn - hits)
            - ln_choose(total, drawn))
        .exp()
    })
}

fn error_function(call: &Call) -> Outcome {
    let first = erf(call.toolpak_number(0)?);
    Ok(if call.has(1) { erf(call.toolpak_number(1)?) - first } else { first }.into())
}
