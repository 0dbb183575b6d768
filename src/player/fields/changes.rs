//! Which fields an update can pass over, because nothing that they read has changed.

use std::cell::RefCell;
use std::hash::BuildHasher;
use std::sync::Arc;

use crate::ooxml::document::Span;

/// The bookmarks that SET makes share this many places after the document's pieces.
const NAME_PLACES: usize = 256;
const RECENT_READINGS: usize = 4;

#[derive(Debug, Clone)]
pub struct Changes {
    /// Counts the changes.
    now: u32,
    /// By piece: when it was typed over, or when its field took another result.
    changed_at: Vec<u32>,
    /// By field: when it was last worked out, and what it read then.
    worked_out: Vec<Option<(u32, Arc<[Span]>)>>,
    /// What the field in hand has read so far.
    reading: RefCell<Vec<Span>>,
    has_field_in_hand: bool,
}

impl Changes {
    pub fn new(pieces: usize, fields: usize) -> Self {
        let (changed_at, worked_out) = (vec![0; pieces + NAME_PLACES], vec![None; fields]);
        Self {
            now: 0,
            changed_at,
            worked_out,
            reading: RefCell::default(),
            has_field_in_hand: false,
        }
    }

    /// The place that stands for whatever SET gives this name.
    pub fn place_of(&self, name: &str) -> usize {
        self.changed_at.len() - 1 - rustc_hash::FxBuildHasher.hash_one(name) as usize % NAME_PLACES
    }

    pub fn note_change(&mut self, place: usize) {
        if self.now == u32::MAX {
            self.forget_all();
        }
        self.now += 1;
        self.changed_at[place] = self.now;
    }

    #[inline]
    pub fn note_reading(&self, span: Span) {
        if self.has_field_in_hand {
            let mut reading = self.reading.borrow_mut();
            // A field often reads one bookmark many times over.
            if !reading.iter().rev().take(RECENT_READINGS).any(|known| *known == span) {
                reading.push(span);
            }
        }
    }

    /// `None` if the field would come out as it stands. Otherwise [`Changes::end`] takes the answer.
    pub fn begin(&mut self, field: usize) -> Option<u32> {
        let is_same_since = |then: u32, span: &Span| {
            self.changed_at.get(span.clone()).unwrap_or_default().iter().all(|&at| at <= then)
        };
        if let Some((then, read)) = &self.worked_out[field]
            && read.iter().all(|span| is_same_since(*then, span))
        {
            return None;
        }
        self.reading.get_mut().clear();
        self.has_field_in_hand = true;
        Some(self.now)
    }

    /// A field that has read its own result counts as changed by that.
    pub fn end(&mut self, field: usize, begun_at: u32) {
        let read = std::mem::take(&mut self.has_field_in_hand).then(|| &self.reading.get_mut()[..]);
        match (read, &mut self.worked_out[field]) {
            (Some(read), Some((then, known))) if read[..] == known[..] => *then = begun_at,
            (read, entry) => *entry = read.map(|read| (begun_at, read.into())),
        }
    }

    pub fn forget_all(&mut self) {
        (self.now, self.has_field_in_hand) = (0, false);
        self.changed_at.fill(0);
        self.worked_out.fill(None);
    }
}
