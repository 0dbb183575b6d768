//! Opening a work beside the solution, in every way that could do it justice.

use std::collections::BTreeSet;

use super::deck::Decks;
use super::document::Documents;
use super::layout::Layout;
use super::play::{Move, Scenario};
use super::sheet::Workbooks;
use super::sides::Sides;
use crate::base::address::Place;
use crate::base::error::Result;
use crate::base::gathering::Gather;
use crate::base::i18n::{Lang, Message};
use crate::base::text::{fold, has_word};
use crate::formula::Locale;
use crate::ooxml::{Kind, Package};
use crate::player::fields::FieldPlayer;
use crate::player::script::Step;
use crate::player::sheet::{SheetPlayer, plain_text};
use crate::player::slides::Show;
use crate::player::{self, AnyPlayer};
use crate::probing::sheet::{value, visible_places};
use crate::probing::{self, Findings, Outcome};

/// No more of a work's inputs are put back as the solution has them.
const MAX_INPUTS: usize = 300;

pub enum Solution {
    Workbook {
        solution: Box<SheetPlayer>,
        starter: Box<SheetPlayer>,
        locale: Locale,
    },
    Deck(Box<Show>),
    /// Its player cannot be shared between threads, so each work opens it anew.
    Document(Package),
}

impl Solution {
    pub fn open(solution: &Package, starter: &Package, lang: Lang) -> Result<Self> {
        Ok(match solution.kind()? {
            Kind::Workbook => {
                let locale = Locale::of(lang);
                let mut solution = Box::new(SheetPlayer::open_in(solution, locale)?);
                solution.lift_total_limit();
                let starter = SheetPlayer::open_in(starter, locale)?.into();
                Self::Workbook { solution, starter, locale }
            }
            Kind::Deck => Self::Deck(Show::open(solution)?.into()),
            Kind::Document => Self::Document(solution.clone()),
        })
    }

    pub fn beside_itself(&self) -> Result<Box<dyn Sides>> {
        Ok(match self {
            Self::Workbook { solution, .. } => {
                Box::new(Workbooks::new(solution, (**solution).clone(), Layout::same(solution)))
            }
            Self::Deck(show) => Box::new(Decks::new(show, (**show).clone())),
            Self::Document(solution) => {
                let player = FieldPlayer::open(solution)?;
                Box::new(Documents::all(&player, &player).remove(0))
            }
        })
    }

    /// Whether the solution plays otherwise when its random numbers are others.
    pub fn depends_on_chance(&self, scenario: &Scenario) -> bool {
        const THROWS: u64 = 3;
        let Self::Workbook { solution, .. } = self else { return false };
        let thrown = |seed| {
            let mut player = (**solution).clone();
            player.seed_chance(seed);
            player.reopen();
            player
        };
        let beside = |seed| Workbooks::new(&thrown(0), thrown(seed), Layout::same(solution));
        (1..=THROWS).any(|seed| !scenario.holds(&beside(seed)))
    }

    pub fn judge(&self, scenarios: &[&Scenario], work: &Package) -> Result<Vec<Outcome>> {
        let each = |ways: &[Way], doubt: Option<Message>| -> Findings {
            let outcomes = scenarios
                .iter()
                .map(|it| best(it, ways).map_err(|fault| fault.in_doubt(doubt.as_ref())));
            outcomes.enumerate().map(|(index, outcome)| (index.to_string(), outcome)).collect()
        };
        let findings = match self {
            Self::Workbook { solution, starter, locale } => {
                let inputs = inputs(solution, starter, scenarios);
                probing::sheet::judge_each_way(&SheetPlayer::open_in(work, *locale)?, |work| {
                    let (plain, moved) = Layout::both(solution, starter, &work);
                    let doubt = moved.as_ref().map(|_| msg!("scenario-doubt-moved"));
                    let mut ways: Vec<Way> = Vec::new();
                    for layout in [plain].into_iter().chain(moved) {
                        let saved = Workbooks::new(solution, work.clone(), layout);
                        ways.extend(saved.reset(&inputs).map(|it| Box::new(it) as Way));
                        ways.push(Box::new(saved));
                    }
                    Ok(each(&ways, doubt))
                })?
            }
            Self::Deck(solution) => probing::slides::judge_each_way(&Show::open(work)?, |work| {
                each(&[Box::new(Decks::new(solution, work))], None)
            }),
            Self::Document(solution) => {
                let work = FieldPlayer::open(work)?;
                let ways = Documents::all(&FieldPlayer::open(solution)?, &work);
                let has_others = ways.len() > 1 && work.tables().next().is_some();
                let ways: Vec<_> = ways.into_iter().map(|it| Box::new(it) as Way).collect();
                each(&ways, has_others.then(|| msg!("scenario-doubt-tables")))
            }
        };
        Ok(findings.into_iter().map(|(_, outcome)| outcome).collect())
    }
}

/// One way to set a work beside the solution.
type Way = Box<dyn Sides>;

/// A pass in any way, or else what the first way finds.
fn best(scenario: &Scenario, ways: &[Way]) -> Outcome {
    match ways.split_first() {
        Some((first, rest)) if !rest.iter().any(|way| scenario.holds(&**way)) => {
            scenario.judge(&**first)
        }
        _ => Ok(()),
    }
}

/// The numbers that the starter gives, and the cells that any scenario types into.
fn inputs(solution: &SheetPlayer, starter: &SheetPlayer, scenarios: &[&Scenario]) -> Vec<Place> {
    let typed = scenarios.iter().flat_map(|it| it.plays.iter().flatten()).filter_map(|it| {
        let Move::Act(Step::Type { place, .. }) = it else { return None };
        solution.find(place).ok().map(|(sheet, area)| Place::new(sheet, area.first))
    });
    let given = solution.visible_sheets().flat_map(|sheet| visible_places(solution, sheet));
    let given = given.filter(|&place| {
        let own = value(solution, place);
        place.sheet < starter.workbook().sheets.len()
            && own.as_number().is_some()
            && own == value(starter, place)
    });
    let mut inputs = Vec::new();
    for place in typed.chain(given).filter(|it| solution.book().formula(*it).is_none()) {
        if inputs.len() < MAX_INPUTS && !inputs.contains(&place) {
            inputs.push(place);
        }
    }
    inputs
}

/// Whether a work shows at least a third of the words that the starter shows.
pub fn shares_words(starter: &Package, work: &Package) -> bool {
    let words = |package: &Package| {
        let text = match player::open(package).ok()? {
            AnyPlayer::Workbook(it) => {
                let places = it.visible_sheets().flat_map(|sheet| visible_places(&it, sheet));
                places.map(|place| plain_text(&value(&it, place)) + " ").collect()
            }
            AnyPlayer::Deck(it) => it.written_texts().map(|text| text + " ").collect(),
            AnyPlayer::Document(it) => it.page_text(),
        };
        Some(
            fold(&text)
                .split(' ')
                .filter(|it| has_word(it))
                .map(String::from)
                .gather::<BTreeSet<_>>(),
        )
    };
    let both = words(starter).zip(words(work));
    both.is_some_and(|(given, own)| 3 * given.intersection(&own).count() >= given.len())
}
