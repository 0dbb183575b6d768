//! A criterion's checks, and how the task file writes them: `paragraph 3 7-9: font size`.

use toml::Table;

use super::Pair;
use crate::base::error::{Error, Result};
use crate::grading::TaskData;
use crate::ooxml::formatted::{Content, Part, Property};

pub const KEYS: [&[&str]; 2] = [&[], &["checks"]];
const WORDS: &str = "words";

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CheckKind {
    /// The work is as the solution is.
    Same,
    /// What the starter already has right is still so.
    Kept,
    /// The starter's items are gone.
    Removed,
}

#[derive(Debug, Clone)]
pub struct Check {
    pub kind: CheckKind,
    pub clauses: Vec<Clause>,
}

#[derive(Debug, Clone)]
pub struct Clause {
    pub part: Part,
    /// Their places in the solution, or in the starter if they are to be removed.
    pub items: Vec<usize>,
    pub properties: Vec<Property>,
    /// Whether it is about the words that stand out from their paragraphs, and not the rest.
    pub is_of_words: bool,
}

impl Clause {
    pub fn new(part: Part, items: Vec<usize>, properties: &[Property]) -> Self {
        Self { part, items, properties: properties.to_vec(), is_of_words: false }
    }

    fn text(&self, content: &Content) -> String {
        let numbers: Vec<_> = self.items.iter().map(|&index| content[index].number).collect();
        let spans = numbers.chunk_by(|one, next| one + 1 == *next).map(|span| match span {
            [first, .., last] => format!("{first}-{last}"),
            _ => span[0].to_string(),
        });
        let part = if self.is_of_words { WORDS.to_owned() } else { self.part.name() };
        let names: Vec<_> = self.properties.iter().map(|property| property.name()).collect();
        format!("{part} {}: {}", spans.collect::<Vec<_>>().join(" "), names.join(" "))
    }

    fn parse(text: &str, content: &Content) -> Result<Self> {
        let unknown = |word: &str| {
            Error::new(msg!("formatted-bad-check", word = word, check = text))
                .hint(msg!("formatted-bad-check-hint"))
        };
        let (places, names) = text.split_once(':').ok_or_else(|| unknown(text))?;
        let [mut places, names] =
            [places, names].map(|it| it.split([' ', ',']).filter(|word| !word.is_empty()));
        let name = places.next().unwrap_or_default();
        let is_of_words = name == WORDS;
        let part = Part::ALL.into_iter().find(|part| part.name() == name);
        let part = part.or(is_of_words.then_some(Part::Paragraph)).ok_or_else(|| unknown(name))?;
        let all: Vec<_> = content.all(part).collect();
        let mut items = Vec::new();
        for span in places {
            let (first, last) = span.split_once('-').unwrap_or((span, span));
            let ends = first.parse::<usize>().ok().zip(last.parse::<usize>().ok());
            let found = ends.and_then(|(first, last)| all.get(first.checked_sub(1)?..last));
            items.extend(found.filter(|it| !it.is_empty()).ok_or_else(|| unknown(span))?);
        }
        let properties = names.map(|name| {
            let mut known = Property::ALL
                .iter()
                .filter(|it| !it.is_internal() && (!is_of_words || it.is_of_letters()));
            known.find(|property| property.name() == name).copied().ok_or_else(|| unknown(name))
        });
        let properties = properties.collect::<Result<Vec<_>>>()?;
        if items.is_empty() || properties.is_empty() {
            return Err(unknown(text));
        }
        Ok(Self { part, items, properties, is_of_words })
    }
}

impl CheckKind {
    /// The file whose items its clauses name.
    pub fn content(self, pair: &Pair) -> &Content {
        if self == Self::Removed { &pair.starter } else { &pair.solution }
    }
}

impl Check {
    pub fn read(entry: &TaskData, pair: &Pair) -> Result<Self> {
        let kind: CheckKind = entry.required("kind")?;
        let texts: Vec<String> = entry.required("checks")?;
        let clauses = texts.iter().map(|text| Clause::parse(text, kind.content(pair)));
        let clauses = clauses.collect::<Result<Vec<_>>>().and_then(|clauses| match clauses.len() {
            0 => Err(msg!("task-file-key-missing", key = "checks").into()),
            _ => Ok(clauses),
        });
        Ok(Self { kind, clauses: clauses.map_err(|error| entry.place("checks", error))? })
    }

    pub fn to_table(&self, pair: &Pair) -> Table {
        let texts = self.clauses.iter().map(|clause| clause.text(self.kind.content(pair)));
        Table::from_iter([
            ("kind".to_owned(), format!("{:?}", self.kind).to_lowercase().into()),
            ("checks".to_owned(), texts.collect::<Vec<_>>().into()),
        ])
    }
}
