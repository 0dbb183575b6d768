//! Proposes a task from what the solution adds to the starter: what to mark, and what to vary.

mod data;
mod formats;
mod formulas;
mod inputs;
mod objects;

use super::mapping::Mapping;
use super::opened::Opened;
use super::plan::{Cells, Check, CheckKind, MAX_CELLS};
use super::properties::Setting;
use super::{Pair, fixes_the_data, open_solution, wording};
use crate::base::address::Place;
use crate::base::error::{Error, Result};
use crate::base::i18n::{Lang, Message};
use crate::tasks::own::{Example, Origin, Proposal, Proposed};

/// The two files, and the criteria found so far.
struct Difference<'a> {
    pair: &'a Pair,
    solution: &'a Opened,
    starter: &'a Opened,
    /// From the solution to the starter.
    mapping: Mapping<'a>,
    origin: Origin,
    /// Each with whether it is incidental.
    checks: Vec<(Check, bool)>,
    for_a_person: Vec<Proposed>,
    notes: Vec<Message>,
}

pub fn propose(example: &Example) -> Result<Proposal> {
    let (solution, lang) = open_in_its_locale(example)?;
    let count = solution.all_places().count() as u64;
    if count > 2 * MAX_CELLS {
        let cause = msg!(
            "learn-too-large",
            count = count,
            what = msg!("learn-cells"),
            limit = 2 * MAX_CELLS
        );
        return Err(Error::new(cause).hint(msg!("learn-too-large-hint")));
    }
    let pair = Pair::new(
        solution.with_series_as_data(),
        example.starter.as_ref().unwrap_or(&example.solution),
        lang,
    )?;
    let (solution, starter) = (&pair.solution, &pair.starter);
    let mapping = Mapping::new(solution, &pair.regions, starter, &|_| true);
    let (checks, for_a_person, notes) = Default::default();
    let mut found = Difference {
        pair: &pair,
        solution,
        starter,
        mapping,
        origin: example.origin,
        checks,
        for_a_person,
        notes,
    };

    let copies = data::copies(&found);
    let uses = inputs::Uses::of(solution);
    data::entered(&mut found, &uses.single);
    formulas::propose(&mut found, &copies);
    objects::rules(&mut found);
    data::rearranged(&mut found);
    objects::pivots_and_charts(&mut found);
    if example.origin == Origin::Stripped {
        found.notes.push(what_is_given(solution));
    } else {
        objects::tables_and_names(&mut found);
        formats::of_cells(&mut found);
        formats::of_sheets(&mut found);
    }
    if found
        .checks
        .iter()
        .any(|(check, _)| fixes_the_data(&check.kind) || check.demands.vary.is_some())
    {
        found.notes.push(msg!("learn-note-same-data"));
    }

    let is_fixed = |place: Place| copies.iter().any(|cells| cells.contains(place));
    let inputs = inputs::propose(solution, &uses, is_fixed)
        .into_iter()
        .map(|input| input.to_table(solution));
    let mut settings = toml::Table::new();
    settings.extend((lang != example.lang).then(|| ("locale".to_owned(), lang.code().into())));
    settings.insert("input".into(), inputs.collect::<Vec<_>>().into());
    let checks: Vec<_> = found.checks.iter().map(|(check, _)| check).collect();
    let titles = wording::titles(&pair, &checks);
    let judged = found.checks.iter().zip(titles).map(|((check, is_incidental), title)| Proposed {
        title,
        requirement: wording::requirement(&pair, check),
        definition: Some(check.to_table(solution, starter)),
        is_incidental: *is_incidental,
    });
    Ok(Proposal {
        settings,
        criteria: judged.chain(found.for_a_person).collect(),
        notes: found.notes,
    })
}

/// A Ukrainian task calculates as Ukrainian Excel does, unless its formulas were written for another.
fn open_in_its_locale(example: &Example) -> Result<(Opened, Lang)> {
    let errors = |opened: &Opened| {
        opened.all_places().filter(|it| opened.value(*it).checked().is_err()).count()
    };
    let own = open_solution(&example.solution, example.lang)?;
    if example.lang == Lang::En || errors(&own) == 0 {
        return Ok((own, example.lang));
    }
    let english = open_solution(&example.solution, Lang::En)?;
    Ok(if errors(&english) < errors(&own) { (english, Lang::En) } else { (own, example.lang) })
}

/// What stays in a starter that was made from the solution.
fn what_is_given(solution: &Opened) -> Message {
    let workbook = solution.player.workbook();
    let any = |has: &dyn Fn(usize) -> bool| solution.sheets().any(has);
    let is_helper = |it: Place| {
        solution.has_formula(it)
            && solution.player.is_hidden(it)
            && !super::starter::is_to_be_written(solution, it)
    };
    let things = [
        (true, "learn-given-data"),
        (true, "learn-given-order"),
        (true, "learn-given-formats"),
        (any(&|sheet| !workbook.sheets[sheet].tables.is_empty()), "learn-given-tables"),
        (workbook.names.iter().any(|it| !it.name.starts_with("_xl")), "learn-given-names"),
        (
            any(&|sheet| solution.setups[sheet].extras.iter().any(|it| it.1 > 0)),
            "learn-given-extras",
        ),
        (solution.all_places().any(is_helper), "learn-given-helpers"),
    ];
    let settings = [Setting::Freeze, Setting::Protection, Setting::Landscape, Setting::PrintArea];
    let has_settings = any(&|sheet| settings.iter().any(|it| it.of(solution, sheet).is_some()));
    let things = things.into_iter().chain([(has_settings, "learn-given-settings")]);
    let named = things.filter(|(is_there, _)| *is_there).map(|(_, id)| Message::new(id));
    msg!("learn-note-given", things = Message::joined(named, ", "))
}

impl Difference<'_> {
    fn add(&mut self, cells: Cells, kind: CheckKind, is_incidental: bool) {
        if !cells.ranges.is_empty() {
            self.checks.push((Check::new(cells, kind), is_incidental));
        }
    }

    fn leave_to_a_person(&mut self, title: Message, requirement: Message, is_incidental: bool) {
        self.for_a_person.push(Proposed { title, requirement, definition: None, is_incidental });
    }

    /// The starter's cell for one of the solution's, if something stands in it.
    fn in_starter(&self, place: Place) -> Option<Place> {
        let is_used =
            |it: &Place| self.starter.has_formula(*it) || !self.starter.value(*it).is_empty();
        self.mapping.home(place).filter(is_used)
    }
}
