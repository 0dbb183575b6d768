//! The text of a document as it now stands, and the update of its fields from top to bottom.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use ecow::EcoString;
use rustc_hash::FxHashMap;

use super::changes::Changes;
use super::code::{Code, Part, Word};
use super::formula::{self, Surroundings};
use super::switches;
use crate::base::address::{Cell, Range};
use crate::base::error::Result;
use crate::base::gathering::Gather;
use crate::ooxml::document::{Document, Piece, Span};

/// A field that copies itself twice would otherwise double at every update.
const MAX_RESULT_CHARS: usize = 4096;
/// The pieces and bytes that one update may read. Our own Fifteen reads about 20,000.
const MAX_WORK: usize = 2_000_000;
/// Fields whose results do not depend on anything that a player does.
const CONSTANT: &str = "AUTHOR CREATEDATE DATE EQ FILENAME HYPERLINK INCLUDEPICTURE NUMPAGES PAGE \
    PAGEREF SAVEDATE SHAPE SYMBOL TIME TITLE TOC USERNAME XE";
/// Fields that we cannot evaluate, and that are not the name of a bookmark.
const UNSUPPORTED: &str = "ASK AUTOTEXT AUTOTEXTLIST CONTROL DATABASE DOCPROPERTY DOCVARIABLE EMBED \
    FILLIN GOTOBUTTON INCLUDETEXT LINK LISTNUM MERGEFIELD SEQ STYLEREF";

/// A document with its codes parsed. Copies of a [`State`] share it.
#[derive(Debug)]
pub struct Program {
    pub document: Arc<Document>,
    pub codes: Vec<Code>,
    /// By lower-case name.
    pub bookmarks: FxHashMap<String, Span>,
}

#[derive(Debug, Clone)]
pub struct State {
    pub program: Arc<Program>,
    /// Each field's result, once it has been updated.
    results: Vec<Option<EcoString>>,
    /// What was typed, by the piece where it starts, with the end of what it replaced.
    typed: FxHashMap<usize, (EcoString, usize)>,
    /// By piece. It saves most of the looking up.
    is_typed: Vec<bool>,
    /// The bookmarks that SET has made, by lower-case name.
    variables: FxHashMap<EcoString, EcoString>,
    /// The fields and switches that updates have met and left as they were.
    pub unsupported: BTreeSet<String>,
    work: std::cell::Cell<usize>,
    changes: Changes,
}

impl State {
    pub fn new(document: Arc<Document>) -> Self {
        let codes = document.fields.iter().map(|field| Code::of(field, &document)).collect();
        let mut bookmarks = FxHashMap::default();
        for (name, span) in &document.bookmarks {
            bookmarks.entry(name.to_lowercase()).or_insert_with(|| span.clone());
        }
        Self {
            changes: Changes::new(document.pieces.len(), document.fields.len()),
            results: vec![None; document.fields.len()],
            typed: FxHashMap::default(),
            is_typed: vec![false; document.pieces.len()],
            program: Arc::new(Program { document, codes, bookmarks }),
            variables: FxHashMap::default(),
            unsupported: BTreeSet::new(),
            work: 0.into(),
        }
    }

    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.text(0..self.program.document.pieces.len()).hash(&mut hasher);
        self.variables.iter().distinct().hash(&mut hasher);
        hasher.finish()
    }

    pub fn type_over(&mut self, span: Span, text: &str) {
        self.changes.note_change(span.start);
        self.is_typed[span.start] = true;
        self.typed.insert(span.start, (text.into(), span.end));
    }

    #[inline]
    fn typed_at(&self, position: usize) -> Option<&(EcoString, usize)> {
        if self.is_typed[position] { self.typed.get(&position) } else { None }
    }

    pub fn end_of(&self, position: usize) -> usize {
        let Document { pieces, fields, .. } = &*self.program.document;
        match (&pieces[position], self.typed_at(position)) {
            (_, Some((_, end))) => *end,
            (&Piece::Field(index), _) => fields[index].result.end,
            _ => position + 1,
        }
    }

    /// What a field reads: hidden text too.
    pub fn text(&self, span: Span) -> String {
        self.read(span, false).as_str().to_owned()
    }

    pub fn visible_text(&self, span: Span) -> String {
        self.read(span, true).as_str().to_owned()
    }

    fn read(&self, span: Span, only_visible: bool) -> EcoString {
        let mut text = EcoString::new();
        self.read_into(&mut text, span, only_visible);
        text
    }

    fn read_into(&self, text: &mut EcoString, span: Span, only_visible: bool) {
        let Program { document, codes, .. } = &*self.program;
        let (start, mut position) = (text.len(), span.start);
        while position < span.end {
            let (piece, typed) = (&document.pieces[position], self.typed_at(position));
            position += 1;
            match (piece, typed) {
                (_, Some((typed, end))) => {
                    text.push_str(typed);
                    position = *end;
                }
                (Piece::Text { text: more, is_visible }, _) if *is_visible || !only_visible => {
                    text.push_str(more);
                }
                (Piece::Text { .. }, _) => {}
                (Piece::Break, _) => text.push('\n'),
                (&Piece::Field(index), _) => {
                    let (field, code) = (&document.fields[index], &codes[index]);
                    position = field.result.end;
                    match (&self.results[index], code.keyword.as_str()) {
                        (_, "SET") => {}
                        (Some(_), _) | (_, "MACROBUTTON") if only_visible && !field.is_visible => {}
                        (_, "MACROBUTTON") => text.push_str(&self.button_face(index)),
                        (Some(result), _) => text.push_str(result),
                        (None, _) => self.read_into(text, field.result.clone(), only_visible),
                    }
                }
            }
        }
        self.work.set(self.work.get().saturating_add(span.len() + text.len() - start));
        self.changes.note_reading(span);
    }

    /// What a MACROBUTTON field shows: its code after the macro's name.
    pub fn button_face(&self, field: usize) -> String {
        let code = self.text(self.program.document.fields[field].code.clone());
        code.split_whitespace().skip(2).collect::<Vec<_>>().join(" ")
    }

    /// Select All, then Update Field.
    pub fn update(&mut self) -> Result<()> {
        let program = Arc::clone(&self.program);
        let Document { pieces, fields, .. } = &*program.document;
        self.work.set(0);
        let mut position = 0;
        while let Some(piece) = pieces.get(position) {
            position = match (piece, self.typed_at(position)) {
                (_, Some((_, end))) => *end,
                (&Piece::Field(field), _) => {
                    if let Some(begun_at) = self.changes.begin(field) {
                        self.update_field(&program, field);
                        self.changes.end(field, begun_at);
                    }
                    // A field that we leave as it is may have others in its result.
                    let result = &fields[field].result;
                    if self.results[field].is_some() { result.end } else { result.start }
                }
                _ => position + 1,
            };
        }
        if self.is_exhausted() {
            self.changes.forget_all();
            return Err(msg!("document-too-much-work").into());
        }
        Ok(())
    }

    fn is_exhausted(&self) -> bool {
        self.work.get() > MAX_WORK
    }

    fn update_field(&mut self, program: &Program, index: usize) -> EcoString {
        let (field, code) = (&program.document.fields[index], &program.codes[index]);
        if self.is_exhausted() {
            return EcoString::new();
        }
        self.work.set(self.work.get() + 1);
        let computed = if field.is_frozen { None } else { self.compute(code, field.home) };
        let Some(mut result) = computed else {
            return self.read(field.code.start - 1..field.result.end, false);
        };
        if result.len() > MAX_RESULT_CHARS
            && let Some((end, _)) = result.char_indices().nth(MAX_RESULT_CHARS)
        {
            result.truncate(end);
        }
        if self.results[index].as_ref() != Some(&result) {
            self.results[index] = Some(result.clone());
            self.changes.note_change(field.code.start - 1);
        }
        result
    }

    /// `None` leaves the stored result.
    fn compute(&mut self, code: &Code, home: Option<(usize, Cell)>) -> Option<EcoString> {
        let is_among = |list: &str| list.split(' ').any(|keyword| keyword == code.keyword);
        let mut value = None;
        let text = match (code.keyword.as_str(), &code.arguments[..]) {
            ("=", [expression]) => {
                let outcome = match expression.bare() {
                    Some(text) => {
                        self.work.set(self.work.get() + text.len());
                        code.recording.evaluate(text, &Place { state: self, home })
                    }
                    None => {
                        formula::evaluate(&self.expand(expression), &Place { state: self, home })
                    }
                };
                match outcome {
                    Ok(number) => switches::plain(*value.insert(number)),
                    Err(failure) => return Some(failure.to_string().into()),
                }
            }
            ("SET", [name, rest @ ..]) => {
                let name = self.expand(name).to_lowercase();
                let text = rest.first().map(|word| self.expand(word)).unwrap_or_default();
                let text: EcoString =
                    self.format(code, text, None).chars().take(MAX_RESULT_CHARS).collect();
                // It counts as reading the name, because another SET may have written over it.
                let place = self.changes.place_of(&name);
                self.changes.note_reading(place..place + 1);
                if self.variables.get(&name).is_none_or(|old| *old != text) {
                    self.variables.insert(name, text);
                    self.changes.note_change(place);
                }
                return Some(EcoString::new());
            }
            ("IF", [left, sign, right, branches @ ..]) => {
                // Only the branch that is taken is updated, so a SET in the other does nothing.
                let taken = usize::from(!self.compare([left, sign, right], home)?);
                branches.get(taken).map(|word| self.expand(word)).unwrap_or_default()
            }
            ("COMPARE", [left, sign, right, ..]) => {
                if self.compare([left, sign, right], home)? { "1" } else { "0" }.into()
            }
            ("QUOTE", words) => words.iter().map(|word| self.quote(word)).collect(),
            ("REF" | "", [name, ..]) => {
                let name = self.expand(name);
                self.refer(&name)
            }
            ("MACROBUTTON" | "", _) => return None,
            (name, _) if self.bookmark(name).is_some() && !is_among(CONSTANT) => self.refer(name),
            _ if is_among(CONSTANT) => return None,
            (name, []) if !is_among(UNSUPPORTED) => self.refer(name),
            (keyword, _) => return self.give_up(keyword),
        };
        Some(self.format(code, text, value))
    }

    fn give_up<T>(&mut self, on: &str) -> Option<T> {
        self.unsupported.insert(on.to_owned());
        None
    }

    fn expand(&mut self, word: &Word) -> EcoString {
        let mut text = EcoString::new();
        for part in &word.parts {
            match part {
                Part::Field(nested) if text.is_empty() => {
                    text = self.update_field(&self.program.clone(), *nested)
                }
                Part::Text(more) => text.push_str(more),
                Part::Field(nested) => {
                    text.push_str(&self.update_field(&self.program.clone(), *nested))
                }
            }
        }
        self.work.set(self.work.get() + text.len());
        text
    }

    /// A number outside quotes is the code of a character.
    fn quote(&mut self, word: &Word) -> EcoString {
        let text = self.expand(word);
        let character = text.parse().ok().filter(|_| !word.is_quoted).and_then(char::from_u32);
        character.filter(|it| *it >= ' ').map_or(text, EcoString::from)
    }

    fn refer(&self, name: &str) -> EcoString {
        self.bookmark(name).unwrap_or_else(|| "Error! Reference source not found.".into())
    }

    fn bookmark(&self, name: &str) -> Option<EcoString> {
        let is_lower = name.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase());
        let name = if is_lower { Cow::from(name) } else { name.to_lowercase().into() };
        let place = self.changes.place_of(&name);
        self.changes.note_reading(place..place + 1);
        if let Some(text) = self.variables.get(&*name) {
            self.work.set(self.work.get() + text.len());
            return Some(text.clone());
        }
        let mut text = self.read(self.program.bookmarks.get(&*name)?.clone(), false);
        text.truncate(text.trim_end_matches('\n').len());
        Some(text)
    }

    fn compare(&mut self, words: [&Word; 3], home: Option<(usize, Cell)>) -> Option<bool> {
        let [left, sign, right] = words;
        let (left, sign, right) =
            (self.operand(left, home), self.expand(sign), self.operand(right, home));
        let order = match formula::number(&left).zip(formula::number(&right)) {
            Some((left, right)) => (left + 0.0).total_cmp(&(right + 0.0)),
            None if matches!(sign.as_str(), "=" | "<>") && fits(&left, &right) => Ordering::Equal,
            None => left.cmp(&right),
        };
        Some(match sign.as_str() {
            "=" => order.is_eq(),
            "<>" => order.is_ne(),
            "<" => order.is_lt(),
            "<=" => order.is_le(),
            ">" => order.is_gt(),
            ">=" => order.is_ge(),
            _ => return self.give_up(&format!("IF … {sign}")),
        })
    }

    /// Outside quotes, a word may be a bookmark's name or a formula.
    fn operand(&mut self, word: &Word, home: Option<(usize, Cell)>) -> EcoString {
        let Some(bare) = word.bare() else { return self.expand(word) };
        let computed = || {
            let formula = bare.contains(['+', '-', '*', '/', '(']).then_some(bare)?;
            formula::evaluate(formula, &Place { state: self, home }).ok().map(switches::plain)
        };
        self.bookmark(bare).or_else(computed).unwrap_or_else(|| bare.into())
    }

    /// `value` is a formula's result before rounding.
    fn format(&mut self, code: &Code, mut text: EcoString, value: Option<f64>) -> EcoString {
        for (switch, argument) in &code.switches {
            let expanded;
            let argument = match argument.bare() {
                Some(bare) => bare,
                None => {
                    expanded = self.expand(argument);
                    &expanded
                }
            };
            let formatted = match switch {
                '#' => (value.or_else(|| formula::amount(&text)))
                    .map(|value| switches::picture(value, argument)),
                '*' => switches::general(&text, argument)
                    .or_else(|| self.give_up(&format!("\\* {argument}"))),
                '!' | 'h' => None,
                other => self.give_up(&format!("{} \\{other}", code.keyword)),
            };
            text = formatted.unwrap_or(text);
        }
        text
    }
}

/// Matches with the wildcards `?` and `*`, which Word takes in patterns of up to 128 characters.
fn fits(text: &str, pattern: &str) -> bool {
    if !pattern.contains(['?', '*']) || pattern.chars().count() > 128 {
        return false;
    }
    let text: Vec<char> = text.chars().collect();
    // Whether the pattern so far fits each beginning of the text.
    let mut reached: Vec<bool> = (0..=text.len()).map(|length| length == 0).collect();
    for sign in pattern.chars() {
        if sign == '*' {
            (1..reached.len()).for_each(|length| reached[length] |= reached[length - 1]);
        } else {
            let grown =
                text.iter().zip(&reached).map(|(it, was)| *was && (sign == '?' || sign == *it));
            reached = std::iter::once(false).chain(grown).collect();
        }
    }
    reached[text.len()]
}

/// Where a formula stands.
struct Place<'a> {
    state: &'a State,
    home: Option<(usize, Cell)>,
}

impl Surroundings for Place<'_> {
    fn bookmark(&self, name: &str) -> Option<EcoString> {
        self.state.bookmark(name).filter(|_| !self.state.is_exhausted())
    }

    fn cell(&self) -> Option<Cell> {
        self.home.map(|(_, cell)| cell)
    }

    fn read_own_cell(&self, cell: Cell, text: &mut EcoString) -> Option<()> {
        let table = self.state.program.document.tables.get(self.home?.0)?;
        self.state.read_into(text, table.cell(cell)?.clone(), false);
        Some(())
    }

    fn cells(&self, table: Option<&str>, range: Range) -> Vec<String> {
        let Program { document, bookmarks, .. } = &*self.state.program;
        let table = match table {
            None => self.home.and_then(|(table, _)| document.tables.get(table)),
            Some(name) => bookmarks.get(&name.to_lowercase()).and_then(|marked| {
                let mut tables = document.tables.iter();
                tables.find(|table| marked.start < table.span.end && table.span.start <= marked.end)
            }),
        };
        let Some(table) = table.filter(|_| !self.state.is_exhausted()) else { return Vec::new() };
        let rows = table.rows.iter().skip(range.first.row as usize).take(range.height() as usize);
        let cells = rows.flat_map(|row| {
            row.iter().skip(range.first.column as usize).take(range.width() as usize)
        });
        cells.map(|cell| self.state.text(cell.clone())).collect()
    }
}
