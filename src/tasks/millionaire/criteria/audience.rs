//! Reading the audience's vote from a native chart, or from numbers beside letters.

use std::collections::BTreeSet;

use super::super::rules::CHOICES;
use super::lifelines::Hint;
use super::moment::Moment;
use super::view::{Line, ShowState, View};
use super::words::{labelled, lone_letter};
use crate::base::gathering::Gather;
use crate::base::sorting::Sortable;
use crate::input::number;
use crate::player::slides::{Chart, Rect, ShapeKind};
use crate::probing::Outcome;
use crate::probing::numerals::percentages;
use crate::probing::slides::places::{Bars, along, bars_among, is_row, pair_by_place};

/// Shares that were rounded to a decimal place may miss 100 by so much.
const ROUNDING: f64 = 0.25;
/// What people repeat to type a bar.
const BAR_SIGNS: [char; 8] = ['█', '■', '▇', '▮', '▓', '▬', '|', '#'];
/// More shapes than a panel with labels needs may be bars built of bricks.
const MAX_LABEL_SHAPES: usize = 12;

/// A share of the vote, with the answer that it is for where its own words say so.
struct Share {
    choice: Option<usize>,
    percent: f64,
    area: Rect,
}

impl Moment<'_> {
    pub fn polls(&self, state: &ShowState) -> Option<Hint> {
        let verdict =
            state.views().filter_map(|view| self.poll(state, view)).min_by_key(Result::is_err)?;
        Some(Hint { verdict, state: state.clone() })
    }

    fn poll(&self, state: &ShowState, view: &View) -> Option<Outcome> {
        let before = &self.state.view.screen;
        let news = self.news(view);
        let charted = self.charted(view);
        let shapes =
            view.screen.figures_since(before).filter(|figure| figure.fill.is_some()).count();
        let has_bars = !charted.is_empty()
            || shapes >= 2
            || news.iter().any(|line| line.text.contains(BAR_SIGNS));
        let shares = if charted.is_empty() { self.written(&news) } else { charted };
        let labels = self.labels(view, &news);
        if shares.len() < 2 && shares.iter().all(|share| share.percent != 100.0) {
            let is_unnumbered =
                has_bars && news.iter().filter(|line| line.meaning.letter.is_some()).count() >= 2;
            return is_unnumbered
                .then(|| Err(self.review(state, msg!("millionaire-votes-unread"))));
        }
        let Some(votes) = self.votes(&shares, &labels) else {
            return Some(Err(self.review(state, msg!("millionaire-votes-unread"))));
        };
        let (total, right) = (votes.iter().sum::<f64>(), votes[self.question().right]);
        let removed =
            (0..CHOICES).find(|choice| votes[*choice] > 0.0 && !self.offered.contains(choice));
        let fault = match removed {
            _ if (total - 100.0).abs() > ROUNDING => {
                msg!("millionaire-votes-total", total = total.round())
            }
            _ if right <= 50.0 => msg!("millionaire-votes-right", percent = right),
            Some(choice) => {
                msg!("millionaire-names-removed", answer = self.question().answers[choice].as_str())
            }
            None => return Some(self.draws_bars(state, view, &votes)),
        };
        Some(Err(self.fail(state, fault)))
    }

    /// A native bar chart, a picture, or shapes or rows of signs that differ in length.
    fn draws_bars(&self, state: &ShowState, view: &View, votes: &[f64]) -> Outcome {
        let before = &self.state.view.screen;
        if let Some(chart) = self.chart(view) {
            let fault = || self.fail(state, msg!("millionaire-other-chart"));
            return if chart.has_bars { Ok(()) } else { Err(fault()) };
        }
        let signs = |line: &&Line| line.text.matches(BAR_SIGNS).count();
        let typed: BTreeSet<_> = self.news(view).iter().map(signs).filter(|&it| it > 0).gather();
        let painted = view
            .screen
            .figures_since(before)
            .filter(|figure| figure.fill.is_some() || figure.outline.is_some());
        let areas: Vec<Rect> = painted.map(|figure| figure.area).collect();
        let wanted = votes.iter().filter(|&&percent| percent > 0.0).count();
        let bars = bars_among(&areas, wanted);
        let is_drawn = bars == Bars::Unequal || (bars == Bars::Equal && wanted == 1);
        let is_unclear =
            areas.len() > MAX_LABEL_SHAPES || (areas.len() >= wanted.max(3) && bars == Bars::None);
        match () {
            () if is_drawn || typed.len() >= wanted.min(2) => Ok(()),
            () if view.screen.has_picture_since(before) => Ok(()),
            () if is_unclear => Err(self.review(state, msg!("millionaire-bars-unread"))),
            () => Err(self.fail(state, msg!("millionaire-no-bars"))),
        }
    }

    fn chart<'v>(&'v self, view: &'v View) -> Option<&'v Chart> {
        view.screen.figures_since(&self.state.view.screen).find_map(|figure| match &figure.kind {
            ShapeKind::Chart(chart) => Some(chart),
            _ => None,
        })
    }

    fn charted(&self, view: &View) -> Vec<Share> {
        let series = self.chart(view).map_or(&[][..], |chart| &chart.series);
        // Each answer is a category of one series, or a series of its own.
        let points: Vec<(&str, f64)> = match series {
            [only] => only.points.iter().map(|(name, value)| (name.as_str(), *value)).collect(),
            _ => series
                .iter()
                .map(|one| (one.name.as_str(), one.points.iter().map(|point| point.1).sum()))
                .collect(),
        };
        let scale = if points.iter().map(|point| point.1).sum::<f64>() < 1.5 { 100.0 } else { 1.0 };
        let shares = points.iter().zip(0..).map(|(&(name, value), place)| Share {
            choice: self.meant(name),
            percent: value * scale,
            area: Rect::new(f64::from(place), 0.0, 0.0, 0.0),
        });
        shares.collect()
    }

    /// Numbers with a percent sign or, if there are none, without.
    fn written(&self, news: &[&Line]) -> Vec<Share> {
        let signed = news.iter().flat_map(|line| {
            let shares = percentages(&line.text).into_iter();
            shares.map(|(words, percent)| Share {
                choice: self.meant(&words),
                percent,
                area: line.area,
            })
        });
        let bare = news.iter().filter_map(|line| {
            let (label, digits) = labelled(&line.text)
                .map_or((None, line.text.as_str()), |(l, rest)| (Some(l), rest));
            let percent = number(digits).filter(|percent| (0.0..=100.0).contains(percent))?;
            Some(Share {
                choice: label.and_then(|label| self.current.choice_lettered(label)),
                percent,
                area: line.area,
            })
        });
        Some(signed.collect::<Vec<_>>())
            .filter(|shares| !shares.is_empty())
            .unwrap_or_else(|| bare.collect())
    }

    /// The one answer that a label names.
    fn meant(&self, label: &str) -> Option<usize> {
        let letter = lone_letter(label).and_then(|letter| self.current.choice_lettered(letter));
        letter.or_else(|| match self.named_in(label)[..] {
            [only] => Some(only),
            _ => None,
        })
    }

    /// The chart's own labels, or else the answers, where the numbers stand on them.
    fn labels(&self, view: &View, news: &[&Line]) -> Vec<(usize, Rect)> {
        let unsigned = news.iter().filter(|line| !line.text.contains('%'));
        let lettered = unsigned.clone().filter(|line| line.meaning.letter.is_some());
        let worded = unsigned.filter(|line| !line.meaning.answers.is_empty());
        let place = |line: &&Line| Some((self.meant(&line.text)?, line.area));
        let answers = self.answers(view);
        let kinds: [Vec<_>; 3] = [
            lettered.filter_map(place).collect(),
            worded.filter_map(place).collect(),
            (0..CHOICES)
                .filter_map(|choice| Some((choice, answers[choice].as_ref()?.frame)))
                .collect(),
        ];
        kinds.into_iter().find(|labels| labels.len() >= 2).unwrap_or_default()
    }

    fn votes(&self, shares: &[Share], labels: &[(usize, Rect)]) -> Option<[f64; CHOICES]> {
        let mut pairs: Vec<_> =
            shares.iter().filter_map(|share| Some((share.choice?, share.percent))).collect();
        if pairs.len() < shares.len().min(2) {
            let placed: Vec<_> = shares.iter().map(|share| (share.percent, share.area)).collect();
            pairs = pair_by_place(&placed, labels).or_else(|| self.by_order(shares))?;
        }
        let mut votes = [0.0; CHOICES];
        pairs.into_iter().for_each(|(choice, percent)| votes[choice] = percent);
        Some(votes)
    }

    /// With no labels, the numbers go in the order of the answers.
    fn by_order(&self, shares: &[Share]) -> Option<Vec<(usize, f64)>> {
        let mut order = self.current.in_order();
        order.retain(|choice| shares.len() == CHOICES || self.offered.contains(choice));
        let mut sorted: Vec<_> = shares.iter().collect();
        let columns = is_row(shares.iter().map(|share| share.area));
        sorted
            .order_by(|one, other| along(one.area, columns).total_cmp(&along(other.area, columns)));
        (order.len() == shares.len())
            .then(|| order.into_iter().zip(sorted.iter().map(|share| share.percent)).collect())
    }
}
