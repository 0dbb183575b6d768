//! Comparing texts word by word.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::base::text::fold;
use crate::ooxml::formatted::{Content, Item, Part, Source, Story};

/// One typo is forgiven in so many words that a pupil has typed.
const WORDS_PER_TYPO: usize = 20;

/// Where each word or sign stands. Punctuation is neither.
pub fn spans(text: &str) -> Vec<Range<usize>> {
    let (mut spans, mut is_in_word) = (Vec::<Range<usize>>::new(), false);
    for (start, letter) in text.char_indices() {
        let (end, is_letter) = (start + letter.len_utf8(), letter.is_alphanumeric());
        let is_silent = || {
            letter.is_whitespace()
                || letter.is_ascii_punctuation()
                || matches!(letter, '«' | '»' | '\u{AD}' | '\u{FEFF}' | '\u{2000}'..='\u{2027}')
        };
        match spans.last_mut() {
            Some(last) if is_letter && is_in_word => last.end = end,
            _ if is_letter || !is_silent() => spans.push(start..end),
            _ => {}
        }
        is_in_word = is_letter;
    }
    spans
}

pub fn words(text: &str) -> Vec<String> {
    let word = |span: Range<usize>| match fold(&text[span.clone()]) {
        folded if folded.is_empty() => text[span].to_owned(),
        folded => folded,
    };
    spans(text).into_iter().map(word).collect()
}

/// Without the results of fields.
pub fn typed(item: &Item) -> String {
    let runs =
        item.runs.iter().map(|run| if run.source == Source::Field { " " } else { &run.text });
    if item.runs.is_empty() { item.text.clone() } else { runs.collect() }
}

pub fn has_same_words(wanted: &Item, found: &Item, forgives_typos: bool) -> bool {
    if wanted.text == found.text || words(&wanted.text).concat() == words(&found.text).concat() {
        return true;
    }
    let (own, others) = (words(&typed(wanted)), words(&found.text));
    if wanted.runs.iter().any(|run| run.source == Source::Field) {
        let mut others = others.iter();
        return own.iter().all(|word| others.any(|other| other == word));
    }
    let is_typo = |(one, other): &(&String, &String)| {
        one.chars().filter(|it| it.is_alphabetic()).count() > 3
            && one.len() < 100
            && strsim::osa_distance(one, other) == 1
    };
    let slips: Vec<_> = own.iter().zip(&others).filter(|(one, other)| one != other).collect();
    let are_typos = slips.len() <= 1 + own.len() / WORDS_PER_TYPO && slips.iter().all(is_typo);
    forgives_typos && own.len() == others.len() && are_typos
}

/// To the letter, but for the spaces and the marks that AutoCorrect chooses.
pub fn has_same_spelling(wanted: &Item, found: &Item) -> bool {
    let letters = |item: &Item| -> String {
        let plain = |letter| match letter {
            '«' | '»' | '“' | '”' | '„' => '"',
            '’' | '‘' | 'ʼ' => '\'',
            '–' | '—' => '-',
            other => other,
        };
        typed(item).chars().filter(|letter| !letter.is_whitespace()).map(plain).collect()
    };
    letters(wanted) == letters(found)
}

/// How many entries two lists share at their starts, and then at their ends.
pub fn common_ends<T: PartialEq>(one: &[T], other: &[T]) -> (usize, usize) {
    let start = one.iter().zip(other).take_while(|(one, other)| one == other).count();
    let backwards = one[start..].iter().rev().zip(other[start..].iter().rev());
    (start, backwards.take_while(|(one, other)| one == other).count())
}

/// Where two texts differ, with a word or two round it.
pub fn excerpts(one: &str, other: &str) -> [String; 2] {
    let texts = [one, other].map(|text| text.split_whitespace().collect::<Vec<_>>());
    let (start, end) = common_ends(&texts[0], &texts[1]);
    let (start, end) = (start.saturating_sub(2), end.saturating_sub(2));
    let dots = |cut: usize| if cut > 0 { "…" } else { "" };
    texts.map(|it| format!("{}{}{}", dots(start), it[start..it.len() - end].join(" "), dots(end)))
}

/// The share of the words inside one item that are inside the other.
pub fn shared(wanted: &Content, holder: usize, found: &Content, other: usize) -> f64 {
    let inside = |content: &Content, holder| -> FxHashSet<String> {
        content.inside(holder).flat_map(|index| words(&content[index].text)).collect()
    };
    let (own, others) = (inside(wanted, holder), inside(found, other));
    if own.is_empty() { 1.0 } else { own.intersection(&others).count() as f64 / own.len() as f64 }
}

/// Each two words that follow one another in a story, across paragraphs too. By these a text is
/// found again after its paragraphs were split, joined or put into a table.
pub struct Sequences {
    /// How often each comes.
    pairs: FxHashMap<u64, usize>,
    /// The words before and after each paragraph.
    neighbours: Vec<[String; 2]>,
}

impl Sequences {
    pub fn of(content: &Content) -> Self {
        let mut known = Self {
            pairs: FxHashMap::default(),
            neighbours: vec![Default::default(); content.items.len()],
        };
        let paragraphs: Vec<_> = content.all(Part::Paragraph).collect();
        for run in paragraphs.chunk_by(|&one, &next| content[one].story == content[next].story) {
            let (story, mut last, mut previous) = (content[run[0]].story, String::new(), None);
            for &index in run {
                let words = words(&content[index].text);
                let Some(first) = words.first() else { continue };
                known.neighbours[index][0] = last.clone();
                if let Some(previous) = previous.replace(index) {
                    known.neighbours[previous][1] = first.clone();
                }
                for word in words {
                    *known.pairs.entry(pair(story, &last, &word)).or_default() += 1;
                    last = word;
                }
            }
            *known.pairs.entry(pair(story, &last, "")).or_default() += 1;
        }
        known
    }

    /// Whether a story here has the words of another file's paragraph as often as that file has.
    pub fn has_as_often(&self, story: Story, other: &Sequences, paragraph: &Item) -> bool {
        words(&paragraph.text).windows(2).all(|two| {
            let count =
                |known: &Self, story| known.pairs.get(&pair(story, &two[0], &two[1])).copied();
            count(self, story) >= count(other, paragraph.story)
        })
    }

    /// Whether a story here holds a paragraph of another file, joined to one of its neighbours.
    pub fn holds(&self, story: Story, other: (&Content, &Sequences), paragraph: usize) -> bool {
        let words = words(&other.0[paragraph].text);
        let has = |one: &str, next: &str| self.pairs.contains_key(&pair(story, one, next));
        let [before, after] = &other.1.neighbours[paragraph];
        let Some((first, last)) = words.first().zip(words.last()) else { return true };
        words.windows(2).all(|two| has(&two[0], &two[1]))
            && (words.len() > 5 || has(before, first) || has(last, after))
    }
}

fn pair(story: Story, one: &str, next: &str) -> u64 {
    FxBuildHasher.hash_one((story, one, next))
}
