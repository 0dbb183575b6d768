//! Splits a field's code into its keyword, arguments and switches.

use super::formula::Recording;
use crate::ooxml::document::{Document, Field, Piece};

#[derive(Debug, Default)]
pub struct Code {
    /// In upper case. A formula's is `=`.
    pub keyword: String,
    pub arguments: Vec<Word>,
    /// Each switch's character, with its argument if it takes one.
    pub switches: Vec<(char, Word)>,
    pub recording: Recording,
}

#[derive(Debug, Default)]
pub struct Word {
    pub parts: Vec<Part>,
    pub is_quoted: bool,
}

#[derive(Debug)]
pub enum Part {
    Text(String),
    Field(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Atom {
    Letter(char),
    Field(usize),
}

type Atoms = std::iter::Peekable<std::vec::IntoIter<Atom>>;

impl Word {
    /// The text of a word with no quotes and no fields in it.
    pub fn bare(&self) -> Option<&str> {
        match &self.parts[..] {
            [Part::Text(text)] if !self.is_quoted => Some(text),
            _ => None,
        }
    }

    fn push(&mut self, atom: Atom) {
        match (atom, self.parts.last_mut()) {
            (Atom::Letter(letter), Some(Part::Text(text))) => text.push(letter),
            (Atom::Letter(letter), _) => self.parts.push(Part::Text(letter.into())),
            (Atom::Field(field), _) => self.parts.push(Part::Field(field)),
        }
    }
}

impl Code {
    pub fn of(field: &Field, document: &Document) -> Self {
        let mut atoms = atoms(field, document);
        let mut code = Self::default();
        skip_spaces(&mut atoms);
        if atoms.next_if_eq(&Atom::Letter('=')).is_some() {
            code.keyword = "=".into();
            code.arguments.push(take_while(&mut atoms, |atom| atom != Atom::Letter('\\')));
        } else {
            let first = word(&mut atoms, false);
            match first.bare() {
                Some(keyword) => code.keyword = keyword.to_uppercase(),
                None => code.arguments.push(first),
            }
        }
        let compares = matches!(code.keyword.as_str(), "IF" | "COMPARE");
        while skip_spaces(&mut atoms) {
            if atoms.next_if_eq(&Atom::Letter('\\')).is_none() {
                code.arguments.push(word(&mut atoms, compares && code.arguments.len() < 2));
            } else if let Some(Atom::Letter(switch)) = atoms.next() {
                let takes_argument = matches!(switch, '*' | '#' | '@') && skip_spaces(&mut atoms);
                let argument = takes_argument.then(|| word(&mut atoms, false));
                code.switches.push((switch, argument.unwrap_or_default()));
            }
        }
        code
    }
}

fn atoms(field: &Field, document: &Document) -> Atoms {
    let (mut atoms, mut position) = (Vec::new(), field.code.start);
    while position < field.code.end {
        position += 1;
        match &document.pieces[position - 1] {
            Piece::Text { text, .. } => atoms.extend(text.chars().map(Atom::Letter)),
            Piece::Break => atoms.push(Atom::Letter('\n')),
            Piece::Field(nested) => {
                atoms.push(Atom::Field(*nested));
                position = document.fields[*nested].result.end;
            }
        }
    }
    atoms.into_iter().peekable()
}

fn is_space(atom: Atom) -> bool {
    matches!(atom, Atom::Letter(letter) if letter.is_whitespace())
}

fn is_quote(atom: Atom) -> bool {
    matches!(atom, Atom::Letter('"' | '“' | '”'))
}

fn is_comparison(atom: Atom) -> bool {
    matches!(atom, Atom::Letter('=' | '<' | '>'))
}

/// Whether anything follows them.
fn skip_spaces(atoms: &mut Atoms) -> bool {
    while atoms.next_if(|atom| is_space(*atom)).is_some() {}
    atoms.peek().is_some()
}

fn take_while(atoms: &mut Atoms, belongs: impl Fn(Atom) -> bool) -> Word {
    let mut word = Word::default();
    while let Some(atom) = atoms.next_if(|atom| belongs(*atom)) {
        word.push(atom);
    }
    word
}

fn word(atoms: &mut Atoms, splits_at_comparison: bool) -> Word {
    if atoms.next_if(|atom| is_quote(*atom)).is_some() {
        let mut word = Word { is_quoted: true, ..Word::default() };
        while let Some(atom) = atoms.next().filter(|atom| !is_quote(*atom)) {
            let is_escaped = |next: &Atom| is_quote(*next) || *next == atom;
            let escaped = (atom == Atom::Letter('\\')).then(|| atoms.next_if(is_escaped));
            word.push(escaped.flatten().unwrap_or(atom));
        }
        return word;
    }
    if splits_at_comparison && atoms.peek().is_some_and(|atom| is_comparison(*atom)) {
        return take_while(atoms, is_comparison);
    }
    take_while(atoms, |atom| {
        !(is_space(atom) || is_quote(atom) || (splits_at_comparison && is_comparison(atom)))
    })
}
