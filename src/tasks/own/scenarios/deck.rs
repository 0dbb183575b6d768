//! Two slide shows side by side.

use super::aspects::{Sight, holds_phrase};
use super::captions::{counterpart, unexplained};
use super::sides::{SOLUTION, Sides, Spot, Taken, WORK, no_control};
use crate::base::colour::Family;
use crate::base::error::{Error, Result};
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::ooxml::paper::{Picture, Tile};
use crate::player::Player;
use crate::player::script::Step;
use crate::player::slides::{Clicked, Point, Seen, Show};
use crate::probing::{Fault, Outcome};

const MAX_PICTURE_ROWS: usize = 14;
const MAX_PICTURE_COLUMNS: usize = 10;

#[derive(Clone)]
pub struct Decks {
    shows: [Show; 2],
    /// Why a failure from here on would prove nothing.
    doubt: Option<Message>,
}

impl Decks {
    pub fn new(solution: &Show, work: Show) -> Self {
        Self { shows: [solution.clone(), work], doubt: None }
    }

    fn click(&mut self, step: &Step, compares_refusals: bool) -> Result<Taken> {
        let before = self.shows[SOLUTION].fork();
        self.shows[SOLUTION].perform(step)?;
        let has_moved = before.slide() != self.shows[SOLUTION].slide();
        let has_shown = has_moved || looks(&before) != looks(&self.shows[SOLUTION]);
        let (own, slide) = (captions(&before), self.shows[WORK].slide());
        let caption = match *step {
            Step::ClickAt { x, y } => caption_at(&before, Point { x, y }),
            Step::Click(ref label) => Some(label.clone()),
            _ => None,
        };
        let outcome = match (caption, step) {
            (Some(caption), _) => self.press(&caption, &own, has_shown),
            (None, &Step::ClickAt { x, y }) => {
                let effect = self.shows[WORK].click(Point { x, y });
                if has_shown && before.fork().click(Point { x, y }) != effect {
                    self.doubt = Some(msg!("scenario-doubt-point", x = x.round(), y = y.round()));
                }
                let has_strayed = effect == Clicked::Advance && self.shows[WORK].slide() != slide;
                let is_wrong = compares_refusals && has_strayed && !has_shown;
                if is_wrong { Err(Fault::fail(msg!("scenario-stray-click"))) } else { Ok(()) }
            }
            _ => Ok(()),
        };
        Ok(Taken::with(outcome))
    }

    fn press(&mut self, caption: &str, own: &[(String, Point)], has_shown: bool) -> Outcome {
        let work = &mut self.shows[WORK];
        let others = captions(work);
        let clicked = match counterpart(caption, own, &others) {
            Some(&point) if work.find(caption) != Some(point) => Some(work.click(point)),
            _ => work.click_label(caption),
        };
        match clicked {
            Some(Clicked::Foreign) => Err(Fault::review(msg!("scenario-macro", caption = caption))),
            Some(_) => Ok(()),
            // A button that has done its job may be gone.
            None if !has_shown => Ok(()),
            None if work.slide().is_none() => Err(Fault::fail(msg!("scenario-show-ended"))),
            None => Err(no_control(caption, &unexplained(own, &buttons(work)))),
        }
    }
}

impl Sides for Decks {
    fn fork(&self) -> Box<dyn Sides> {
        Box::new(self.clone())
    }

    fn take(&mut self, step: &Step, compares_refusals: bool) -> Result<Taken> {
        if matches!(step, Step::Click(_) | Step::ClickAt { .. }) {
            return self.click(step, compares_refusals);
        }
        self.shows.iter_mut().try_for_each(|show| show.perform(step).map(drop))?;
        Ok(Taken::alike())
    }

    fn spots(&self, place: Option<&str>) -> Result<Vec<Spot>> {
        if let Some(place) = place {
            let cause = msg!("play-not-for-deck", step = format!("show {place}"));
            return Err(Error::new(cause).hint(msg!("scenario-phrase-hint")));
        }
        let texts = captions(&self.shows[SOLUTION]).into_iter();
        let lines = texts.flat_map(|(text, _)| text.lines().map(String::from).collect::<Vec<_>>());
        Ok(lines.filter(|line| !line.trim().is_empty()).map(Spot::Phrase).collect())
    }

    fn see(&self, side: usize, spots: &[Spot]) -> Result<Vec<Sight>> {
        let seen = self.shows[side].look();
        let texts: Vec<_> = seen.iter().map(Seen::text).collect();
        let sight = |spot: &Spot| {
            let Spot::Phrase(phrase) = spot else { return None };
            let holders = seen.iter().zip(&texts).filter(|(_, text)| holds_phrase(text, phrase));
            let (seen, _) = holders.min_by_key(|(_, text)| text.len())?;
            let tile = Tile { text: phrase.clone(), ..tile(seen) };
            // A pale grey slide is paper.
            let paper = Some(seen.backdrop.family())
                .filter(|it| *it != Family::Grey || seen.backdrop.hsl().lightness < 0.9);
            let families = paper.into_iter().chain(tile.color.and_then(Sight::family_of_ink));
            Some(Sight { families: families.collect(), number: None, tile })
        };
        Ok(spots.iter().map(|spot| sight(spot).unwrap_or_default()).collect())
    }

    /// The slide's texts, in rows as they stand.
    fn picture(&self, side: usize, _: &[Spot], marked: Option<&Spot>) -> Picture {
        let mut seen = self.shows[side].look();
        seen.retain(|seen| !seen.passages.is_empty());
        seen.order_by(|one, other| one.area.centre().y.total_cmp(&other.area.centre().y));
        let is_level =
            |one: &Seen<'_>, other: &Seen<'_>| other.area.centre().y - one.area.centre().y < 3.0;
        let is_marked =
            |text: &str| matches!(marked, Some(Spot::Phrase(it)) if holds_phrase(text, it));
        let tile = |seen: &Seen<'_>| Tile { is_marked: is_marked(&seen.text()), ..tile(seen) };
        let mut rows: Vec<_> =
            seen.chunk_by(is_level).take(MAX_PICTURE_ROWS).map(<[_]>::to_vec).collect();
        for row in &mut rows {
            row.order_by(|one, other| one.area.left.total_cmp(&other.area.left));
            row.truncate(MAX_PICTURE_COLUMNS);
        }
        let has_title = marked.is_none() && rows.len() > 1 && rows[0].len() == 1;
        let above = if has_title { rows.remove(0).iter().map(tile).collect() } else { Vec::new() };
        // The fullest row sets the columns.
        let fullest = rows.iter().max_by_key(|row| row.len()).into_iter().flatten();
        let centres: Vec<_> = fullest.map(|seen| seen.area.centre().x).collect();
        let rows = rows.iter().map(|row| {
            let (mut tiles, mut free) = (vec![Tile::default(); centres.len()], 0);
            for (number, seen) in row.iter().enumerate() {
                let distance =
                    |column: &usize| (centres[*column] - seen.area.centre().x).abs() as u32;
                let last = centres.len() - (row.len() - number);
                let column = (free..=last).min_by_key(distance).unwrap_or(last);
                (tiles[column], free) = (tile(seen), column + 1);
            }
            tiles
        });
        Picture { rows: rows.collect(), above, ..Picture::default() }
    }

    fn place(&self, _: &Spot) -> Option<String> {
        None
    }

    fn explain(&self, fault: Box<Fault>) -> Box<Fault> {
        let work = &self.shows[WORK];
        let unplayed = work.has_activex().then(|| msg!("scenario-doubt-activex"));
        fault
            .after(work.steps())
            .doubted_by(work)
            .in_doubt(self.doubt.as_ref().or(unplayed.as_ref()))
    }
}

fn tile(seen: &Seen<'_>) -> Tile {
    let color = seen.passages.first().and_then(|passage| passage.colour);
    Tile { text: seen.text(), fill: Some(seen.backdrop), color, ..Tile::default() }
}

fn looks(show: &Show) -> Vec<(usize, Tile)> {
    // What is too small to notice does not count.
    let noticed = show.look().into_iter().filter(|it| it.area.width() * it.area.height() > 2.0);
    noticed.filter(|seen| !seen.is_clear).map(|seen| (seen.index, tile(&seen))).collect()
}

/// Each text in sight with a point on it, the top one first.
fn captions(show: &Show) -> Vec<(String, Point)> {
    let seen = show.look().into_iter().rev().filter(|seen| !seen.passages.is_empty());
    seen.map(|seen| (seen.text(), seen.point)).collect()
}

/// What takes a click, but for a backdrop that only swallows stray ones. A picture has no caption.
fn buttons(show: &Show) -> Vec<(String, Point)> {
    const HALF_A_SLIDE: f64 = 5_000.0;
    let is_button =
        |it: &Seen<'_>| it.is_clickable && it.area.width() * it.area.height() < HALF_A_SLIDE;
    let caption = |it: &Seen<'_>| if it.passages.is_empty() { "…".to_owned() } else { it.text() };
    show.look().into_iter().filter(is_button).map(|it| (caption(&it), it.point)).collect()
}

/// The caption of the button under a point, if no other text in sight reads the same.
fn caption_at(show: &Show, point: Point) -> Option<String> {
    let seen = show.look();
    let top = seen.iter().rfind(|it| it.area.contains(point) && !it.passages.is_empty())?;
    let is_alone = seen.iter().filter(|other| other.text() == top.text()).count() == 1;
    (top.is_clickable && is_alone).then(|| top.text())
}
