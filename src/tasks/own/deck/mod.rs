//! Teachers' own tasks on decks.

mod playing;

use std::sync::Arc;

use super::document::bare_lines;
use super::task::{self, OwnTask};
use super::{Subject, formatted};
use crate::base::error::Result;
use crate::ooxml::deck::write::plain_deck;
use crate::ooxml::formatted::{Content, Part};
use crate::ooxml::{Kind, Package};
use crate::tasks::Game;

const NAME: &str = "deck";

pub static GAME: Game = task::game(NAME, |data| Ok(Arc::new(OwnTask::load(&SUBJECT, data)?)));

pub(super) static SUBJECT: Subject = Subject {
    name: NAME,
    kind: Kind::Deck,
    strip,
    blank: |lang| plain_deck(&[Vec::new()], lang),
    propose: |example| formatted::propose(example, read),
    load: |example, _, criteria| formatted::load(example, criteria, read),
    keys: formatted::KEYS,
};

fn read(package: &Package) -> Result<Content> {
    let mut content = Content::read(package, Kind::Deck)?;
    playing::click_everything(package, &mut content)?;
    Ok(content)
}

fn strip(solution: &Package) -> Result<Package> {
    let content = Content::read(solution, Kind::Deck)?;
    let slides: Vec<_> =
        content.all(Part::Slide).map(|slide| bare_lines(&content, slide)).collect();
    plain_deck(&slides, formatted::language(&content))
}
