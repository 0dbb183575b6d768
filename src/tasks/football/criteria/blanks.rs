//! A step that was left blank, though later formulas read its cells. Its result is typed in, as a
//! jury would type it, so that the later steps can be judged.

use super::entries::Inputs;
use super::survey::Survey;
use super::words;
use crate::base::address::Place;
use crate::base::gathering::Gather;
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::base::text::mentions;
use crate::player::sheet::SheetPlayer;
use crate::probing::sheet::{
    Line, enter_all, formula_places, shifted, shown, value, visible_places,
};
use crate::tasks::football::rules::TEAMS;

/// How far from the names a column of places may stand.
const MAX_ASIDE: i64 = 12;
/// A sheet with fewer formulas holds no step that waits for its teams.
const MIN_WAITING_FORMULAS: usize = 12;

type Entries = Vec<(Place, String)>;

/// The earliest blank step, with its first cell and the workbook after its result has been typed
/// in. `has_failed` tells which steps to look at.
pub fn filled(
    survey: &Survey,
    has_failed: impl Fn(&str) -> bool,
) -> Option<(&'static str, Place, SheetPlayer)> {
    let blanks = Blanks { survey, inputs: Inputs::new(&survey.opened) };
    let steps: [(_, &dyn Fn() -> Option<Entries>); 4] = [
        ("ranking", &|| blanks.places()),
        ("pots", &|| {
            Some(blanks.dealt(blanks.labelled(words::pot_named)?, |pot, row| 4 * pot + row))
        }),
        ("draw", &|| {
            Some(blanks.dealt(blanks.labelled(group_index)?, |group, pot| 4 * pot + group))
        }),
        ("calendar", &|| {
            Some(blanks.dealt(blanks.on_group_sheets()?, |group, pot| 4 * pot + group))
        }),
    ];
    let mut failed = steps.into_iter().filter(|(step, _)| has_failed(step));
    let (step, entries) = failed.find_map(|(step, find)| Some((step, find()?)))?;
    let (first, mut game) = (entries.first()?.0, survey.opened.clone());
    enter_all(&mut game, entries);
    Some((step, first, game))
}

/// A doubt, if some sheet has many formulas and no team. They may be right, and wait for teams that
/// we could not type in.
pub fn waiting_sheet(survey: &Survey, game: &SheetPlayer) -> Option<Message> {
    let sheet = game.visible_sheets().find(|&sheet| {
        let formulas = formula_places(game).filter(|place| place.sheet == sheet);
        formulas.count() >= MIN_WAITING_FORMULAS && survey.list.slots(game, sheet).is_empty()
    })?;
    Some(msg!("football-sheet-waits", sheet = survey.sheet_name(sheet)))
}

/// Tells the groups apart, whichever alphabet letters them.
fn group_index(label: &str) -> Option<usize> {
    words::group_named(label).filter(|_| mentions(label, words::GROUP)).map(|it| it as usize)
}

struct Blanks<'a> {
    survey: &'a Survey,
    inputs: Inputs<'a>,
}

impl Blanks<'_> {
    fn is_awaited(&self, line: Line) -> bool {
        let game = &self.survey.opened;
        let is_blank = |it| game.book().formula(it).is_none() && value(game, it).is_empty();
        line.places().all(is_blank) && line.places().any(|place| self.inputs.holds(place))
    }

    fn places(&self) -> Option<Entries> {
        let (list, game) = (&self.survey.list, &self.survey.opened);
        let mut beside =
            (1..=MAX_ASIDE).flat_map(|it| [it, -it]).filter_map(|it| list.line.beside(it));
        let places = beside
            .find(|line| words::may_name_place(&line.heading(game)) && self.is_awaited(*line))?;
        Some(places.places().zip(list.ranking_in(game).map(|place| place.to_string())).collect())
    }

    /// Four blank lines of one sheet, each under its label or after it, in the labels' order.
    fn labelled(&self, index: impl Fn(&str) -> Option<usize>) -> Option<Vec<Line>> {
        let game = &self.survey.opened;
        let ways = [(1, 0, false), (0, 1, true), (2, 0, false), (1, 1, false), (0, 1, false)];
        game.visible_sheets().find_map(|sheet| {
            let labels = visible_places(game, sheet);
            let labels =
                labels.filter_map(|place| Some((index(&shown(game, place))?, place))).distinct();
            ways.into_iter().find_map(|(rows, columns, is_across)| {
                let lines = labels.iter().filter_map(|&(index, label)| {
                    let first = shifted(label, rows, columns)?;
                    Some((index, Line { is_across, step: 1, first, length: 4 }))
                });
                let mut lines: Vec<_> = lines.filter(|(_, line)| self.is_awaited(*line)).collect();
                lines.dedup_by_key(|(index, _)| *index);
                let cells = lines.iter().flat_map(|(_, line)| line.places()).distinct();
                (lines.len() == 4 && cells.len() == TEAMS)
                    .then(|| lines.into_iter().map(|(_, line)| line).collect())
            })
        })
    }

    /// The blank column of teams on each group's own sheet.
    fn on_group_sheets(&self) -> Option<Vec<Line>> {
        let game = &self.survey.opened;
        let sheets = game.visible_sheets();
        let sheets =
            sheets.filter(|&sheet| words::group_named(self.survey.sheet_name(sheet)).is_some());
        let lines = sheets.filter_map(|sheet| {
            let headings = visible_places(game, sheet);
            let headings = headings.filter(|place| mentions(&shown(game, *place), words::TEAM));
            let firsts = headings.flat_map(|place| [1, 2].map(|rows| shifted(place, rows, 0)));
            let mut lines =
                firsts.flatten().map(|first| Line { is_across: false, step: 1, first, length: 4 });
            lines.find(|line| self.is_awaited(*line))
        });
        Some(lines.collect::<Vec<_>>()).filter(|lines| lines.len() == 4)
    }

    /// `rank` gives the team for each cell of each line, counted from the strongest.
    fn dealt(&self, lines: Vec<Line>, rank: fn(usize, usize) -> usize) -> Entries {
        let list = &self.survey.list;
        let mut ranked: Vec<_> =
            list.ranking_in(&self.survey.opened).into_iter().zip(&list.names).collect();
        ranked.order();
        let cells = lines.into_iter().enumerate().flat_map(|(part, line)| {
            line.places().enumerate().map(move |(seat, place)| (place, rank(part, seat)))
        });
        cells.map(|(place, rank)| (place, ranked[rank].1.clone())).collect()
    }
}
