//! The tables that divide the sixteen teams into four parts: the pots and the groups.
//!
//! A table of groups read sideways is a table of pots, so only labels tell the two apart.

use std::collections::{BTreeMap, BTreeSet};

use super::list::{Team, TeamList};
use super::survey::Survey;
use super::words;
use crate::base::address::{Place, Range};
use crate::base::gathering::{Gather, grouped};
use crate::base::sorting::Sortable;
use crate::base::text::mentions;
use crate::formula::Value;
use crate::player::sheet::SheetPlayer;
use crate::probing::sheet::{Line, shifted, shown, value};
use crate::tasks::football::rules::TEAMS;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Pots,
    Groups,
}

#[derive(Debug, Clone)]
pub struct Division {
    pub lines: [Line; 4],
    /// Each line is a part, unless each team has its part written this far to its side.
    pub tags: Option<i64>,
    /// What the labels call it.
    pub kind: Option<Kind>,
}

/// The cells of each part, with the teams in them.
#[derive(Debug, Clone, PartialEq)]
pub struct Parts(pub Vec<Vec<(Place, Option<Team>)>>);

impl Parts {
    pub fn sets(&self) -> Vec<BTreeSet<Team>> {
        self.0.iter().map(|part| part.iter().filter_map(|(_, team)| *team).gather()).collect()
    }

    pub fn team_count(&self) -> usize {
        self.sets().into_iter().flatten().distinct().len()
    }

    /// Four parts of four, with no team twice.
    pub fn is_whole(&self) -> bool {
        self.team_count() == TEAMS && self.0.iter().all(|part| part.len() == 4)
    }
}

impl Division {
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        self.lines.into_iter().flat_map(Line::places)
    }

    pub fn tag_of(&self, place: Place) -> Option<Place> {
        self.lines[0].moved(place, 0, self.tags?)
    }

    /// What of the table is on the sheet of this cell.
    pub fn area_round(&self, place: Place) -> Range {
        let places = self.places().flat_map(|it| [Some(it), self.tag_of(it)]).flatten();
        let here = places.filter(|it| it.sheet == place.sheet);
        here.fold(place.cell.into(), |area: Range, it| area.hull(it.cell.into()))
    }

    pub fn read(&self, game: &SheetPlayer, list: &TeamList) -> Parts {
        let held = |place: Place| (place, list.team_at(game, place));
        if self.tags.is_none() {
            return Parts(
                self.lines.iter().map(|line| line.places().map(held).collect()).collect(),
            );
        }
        let mut parts = BTreeMap::<_, Vec<_>>::new();
        for place in self.places() {
            let text = self.tag_of(place).map(|tag| shown(game, tag)).unwrap_or_default();
            let tag =
                self.kind.and_then(|kind| kind.label(&text)).or_else(|| words::small_number(&text));
            parts.entry(tag).or_default().push(if tag.is_some() {
                held(place)
            } else {
                (place, None)
            });
        }
        Parts(parts.into_values().collect())
    }

    /// One unbroken column of sixteen is a list, unless labels divide it.
    pub fn is_plain_list(&self) -> bool {
        let whole = Line { length: TEAMS as u32, ..self.lines[0] };
        self.tags.is_none() && self.places().eq(whole.places())
    }

    /// Every division seen in any of the states, in the order of the sheets.
    pub fn all(survey: &Survey, states: &[&SheetPlayer]) -> Vec<Self> {
        let mut found = Vec::new();
        for sheet in survey.opened.visible_sheets() {
            let slots = states.iter().flat_map(|game| survey.list.slots(game, sheet));
            let slots = with_errors(&survey.opened, slots.map(|(place, _)| place).gather());
            let mut labelled = Vec::new();
            for lines in arrangements(&Line::all_in(&slots, 4)) {
                let plain = Self { lines, tags: None, kind: None };
                // Four columns of one group's sheet hold the same teams over and over.
                if states.iter().all(|game| plain.read(game, &survey.list).team_count() < TEAMS / 2)
                {
                    continue;
                }
                found.extend(plain.tagged(states, &slots));
                if plain.places().ne(survey.list.line.places()) {
                    labelled.push(plain.labelled(states, &slots));
                }
            }
            // Three labels are a table with a slip in one, unless they are part of a table with four.
            let is_rivalled =
                |kind| labelled.iter().any(|(it, labels)| it.kind == kind && *labels == 4);
            let tables =
                labelled.iter().filter(|(it, labels)| *labels != 3 || !is_rivalled(it.kind));
            found.extend(tables.map(|(division, _)| division.clone()));
        }
        found
    }

    /// With the number of different labels on its lines.
    fn labelled(mut self, states: &[&SheetPlayer], slots: &BTreeSet<Place>) -> (Self, usize) {
        for kind in [Kind::Groups, Kind::Pots] {
            let labels = self.lines.map(|line| label_of(line, kind, states, slots));
            let different = labels.iter().flatten().distinct().len();
            if different >= 3 {
                if kind == Kind::Pots && different == 4 {
                    self.lines.order_by_key(|line| label_of(*line, kind, states, slots));
                }
                return (Self { kind: Some(kind), ..self }, different);
            }
        }
        (self, 0)
    }

    fn tagged(&self, states: &[&SheetPlayer], slots: &BTreeSet<Place>) -> Vec<Self> {
        let line = self.lines[0];
        let is_clear =
            |aside: &i64| line.beside(*aside).is_some_and(|it| !slots.contains(&it.first));
        let offsets =
            (1..=8).take_while(is_clear).chain((1..=3).map(|it| -it).take_while(is_clear));
        let kind_at = |aside: i64, game: &SheetPlayer| {
            let tags = self.places().filter_map(|place| line.moved(place, 0, aside));
            let tags: Vec<_> =
                tags.filter(|it| !game.is_hidden(*it)).map(|it| shown(game, it)).collect();
            let heading = line.beside(aside)?.heading(game);
            [Kind::Groups, Kind::Pots].into_iter().find(|kind| {
                let is_headed = mentions(&heading, kind.words()) && kind.label(&heading).is_none();
                let is_tag = |text: &&String| {
                    kind.label(text).is_some() || (is_headed && words::small_number(text).is_some())
                };
                // A few may be errors, and a column of anything else is given up early.
                tags.len() == TEAMS && tags.iter().filter(|it| !is_tag(it)).nth(4).is_none()
            })
        };
        let sampled = || states.first().into_iter().chain(states.last());
        let kinds =
            offsets.filter_map(|aside| Some((aside, sampled().find_map(|it| kind_at(aside, it))?)));
        kinds.map(|(aside, kind)| Self { tags: Some(aside), kind: Some(kind), ..*self }).collect()
    }
}

impl Kind {
    fn words(self) -> &'static [&'static str] {
        match self {
            Kind::Pots => words::POT,
            Kind::Groups => words::GROUP,
        }
    }

    /// A number by which the parts sort.
    fn label(self, text: &str) -> Option<usize> {
        match self {
            _ if !text.contains(char::is_alphabetic) => None,
            Kind::Pots => words::pot_named(text).map(|pot| pot + 1),
            Kind::Groups => words::group_named(text).map(|letter| letter as usize),
        }
    }
}

/// An error in the midst of teams, or at their edge, is a team that a formula failed to find.
fn with_errors(game: &SheetPlayer, mut slots: BTreeSet<Place>) -> BTreeSet<Place> {
    let around = |place: &Place| {
        [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(rows, columns)| shifted(*place, rows, columns))
    };
    let is_error = |place: &Place| matches!(value(game, *place), Value::Error(_));
    let is_among_teams = |place: &Place| {
        let [right, below, left, above] =
            around(place).map(|it| it.is_some_and(|it| slots.contains(&it)));
        above || below || (left && right)
    };
    let errors: Vec<_> =
        slots.iter().flat_map(around).flatten().filter(is_error).filter(is_among_teams).collect();
    slots.extend(errors);
    slots
}

/// A label stands before its line or a little to the side, and does not change with the draw.
fn label_of(
    line: Line,
    kind: Kind,
    states: &[&SheetPlayer],
    slots: &BTreeSet<Place>,
) -> Option<usize> {
    let (game, others) = states.split_first()?;
    let from = |aside: i64, start: i64| {
        let before = (start..=3).filter_map(move |back| line.moved(line.first, -back, aside));
        before.take_while(|place| !slots.contains(place))
    };
    let nearby = from(0, 1).chain(from(-1, 0)).chain(from(-2, 0)).chain(from(1, 1));
    nearby.into_iter().find_map(|place| {
        let text = shown(game, place);
        kind.label(&text).filter(|_| others.iter().all(|other| shown(other, place) == text))
    })
}

/// Four lines of one shape: side by side, one after another, or two by two.
fn arrangements(lines: &[Line]) -> Vec<[Line; 4]> {
    let abreast = grouped(lines.to_vec(), |it| (it.is_across, it.step, it.position().0));
    let file_of = |it: &Line| (it.is_across, it.step, it.position().1);
    let in_file = grouped(lines.to_vec(), file_of);
    let mut found = Vec::new();
    for row in abreast.iter().chain(&in_file) {
        // Each part may have a second column of names, such as its shuffled copy.
        for stride in 1..=3 {
            let windows = row.windows(3 * stride + 1);
            found.extend(windows.map(|it| [it[0], it[stride], it[2 * stride], it[3 * stride]]));
        }
    }
    let next_in_file = |line: Line| {
        let file =
            &in_file[in_file.binary_search_by_key(&file_of(&line), |it| file_of(&it[0])).ok()?];
        file.iter().copied().find(|other| other.first > line.first)
    };
    for pair in abreast.iter().flat_map(|row| row.windows(2)) {
        let below = next_in_file(pair[0]).zip(next_in_file(pair[1]));
        let below = below.filter(|(one, other)| one.position().0 == other.position().0);
        found.extend(below.map(|(one, other)| [pair[0], pair[1], one, other]));
    }
    found
}
