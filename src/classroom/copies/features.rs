//! What stays the same in a file when another program saves it again.

use std::collections::{BTreeMap, BTreeSet};

use memchr::memmem;
use sha2::{Digest, Sha256};

use crate::base::gathering::Gather;
use crate::ooxml::document::{Document, Piece};
use crate::ooxml::{Kind, Package};

/// A shorter formula, field or paragraph is one that anybody would write.
const MIN_TEXT_BYTES: usize = 16;
/// A formula with fewer functions is one that anybody would build.
const MIN_CALLS: usize = 2;
const EMU_PER_POINT: i64 = 12_700;

/// Hashes, which are stored with the results and so must never depend on the build.
#[derive(Debug, Default)]
pub struct Features {
    /// What two pupils are unlikely to share by chance.
    pub details: BTreeSet<u64>,
    /// How the file is built, whatever its language and its data.
    pub design: BTreeSet<u64>,
}

impl Features {
    pub fn of(package: &Package) -> Self {
        match package.claimed_kind() {
            Ok(Kind::Workbook) => of_workbook(package),
            Ok(Kind::Deck) => of_deck(package),
            Ok(Kind::Document) => of_document(package),
            Err(_) => Self::default(),
        }
    }
}

/// Only [`Features::design`], which is quicker to find.
pub fn design(package: &Package) -> BTreeSet<u64> {
    match package.claimed_kind() {
        Ok(Kind::Document) => bookmarks(package),
        _ => Features::of(package).design,
    }
}

/// Word's own begin with an underscore.
fn bookmarks(package: &Package) -> BTreeSet<u64> {
    let names = parts(package, "/document").flat_map(|bytes| {
        memmem::find_iter(bytes, ":bookmarkStart ").filter_map(|start| {
            let tag = bytes[start..].split(|&byte| byte == b'>').next()?;
            std::str::from_utf8(tag).ok()?.split_once(":name=\"")?.1.split('"').next()
        })
    });
    names.filter(|name| !name.starts_with('_')).map(hash).gather()
}

/// The formulas of cells and rules.
fn of_workbook(package: &Package) -> Features {
    let mut formulas = BTreeSet::new();
    let mut in_order = Vec::new();
    for bytes in parts(package, "worksheets/") {
        for closing in ["</f>", "</formula>", "</formula1>", ":f>"] {
            for end in memmem::find_iter(bytes, closing) {
                let start = memchr::memrchr(b'>', &bytes[..end]).map_or(0, |at| at + 1);
                let text = bytes[start..end].split(|&byte| byte == b'<').next().unwrap_or_default();
                // One that was filled over a range counts once.
                let signs: Vec<_> = text.iter().filter(|it| !it.is_ascii_alphanumeric()).collect();
                if text.len() >= MIN_TEXT_BYTES && formulas.insert((signs, name_lengths(text))) {
                    let text = String::from_utf8_lossy(text);
                    in_order.extend(quick_xml::escape::unescape(&text).map(String::from));
                }
            }
        }
    }
    let design = in_order.iter().filter_map(|formula| outline(formula)).map(|it| hash(&it));
    Features { design: design.gather(), details: one_of_each_shape(in_order) }
}

/// The lengths of the names before its brackets, which tell `MIN(` from `COUNT(` and cost little.
fn name_lengths(formula: &[u8]) -> Vec<usize> {
    let name =
        |at| formula[..at].iter().rev().take_while(|it: &&u8| it.is_ascii_alphabetic()).count();
    memchr::memchr_iter(b'(', formula).map(name).collect()
}

/// A formula's functions and signs, without its texts, numbers and references.
fn outline(formula: &str) -> Option<String> {
    let code: String = formula.split(['"', '\'']).step_by(2).collect();
    let code = code.replace("TRUE()", "").replace("FALSE()", "").replace("_xlfn.", "");
    let is_sign = |sign: char| "(),+-*/^&=<>".contains(sign);
    let kept = code.split_inclusive(is_sign).map(|piece| match piece.ends_with('(') {
        true => piece.trim(),
        false => piece.trim_start_matches(|sign| !is_sign(sign)),
    });
    let kept: Vec<_> = kept.collect();
    let calls = kept.iter().filter(|piece| piece.len() > 1).count();
    (calls >= MIN_CALLS).then(|| kept.concat())
}

/// Where its shapes stand, to the point. Programs round a place in their own ways, but far finer.
fn of_deck(package: &Package) -> Features {
    let mut places = rustc_hash::FxHashSet::default();
    for bytes in parts(package, "slides/") {
        for start in memmem::find_iter(bytes, ":off ") {
            let mut values = bytes[start..].split(|&byte| byte == b'"').skip(1).step_by(2);
            let mut point = || {
                let emu: i64 = std::str::from_utf8(values.next()?).ok()?.parse().ok()?;
                // People and programs favour halves and quarters, so no step falls on one.
                Some(emu.saturating_add(EMU_PER_POINT * 37 / 100).div_euclid(EMU_PER_POINT))
            };
            places.extend(point().zip(point()));
        }
    }
    let places: BTreeSet<_> = places.iter().map(|(x, y)| hash(&format!("{x} {y}"))).gather();
    Features { design: places.clone(), details: places }
}

/// Its fields, its bookmarks, its paragraphs, its macros, and the ids of the sittings in which
/// Word typed it.
fn of_document(package: &Package) -> Features {
    let Ok(document) = Document::shared(package) else { return Features::default() };
    let text = |pieces: &[Piece]| -> String {
        let texts = pieces.iter().map(|piece| match piece {
            Piece::Text { text, .. } => text.as_str(),
            Piece::Break => "\n",
            Piece::Field(_) => "",
        });
        texts.collect()
    };
    let codes = document.fields.iter().filter_map(|field| document.pieces.get(field.code.clone()));
    let mut codes: Vec<_> = codes.map(text).collect();
    codes.retain(|code| code.len() >= MIN_TEXT_BYTES);

    let mut is_in_field = vec![false; document.pieces.len()];
    for field in document.fields.iter().filter(|field| field.code.start <= field.result.end) {
        is_in_field.get_mut(field.code.start..field.result.end).unwrap_or_default().fill(true);
    }
    let typed = document.pieces.chunks(1).zip(is_in_field).filter(|(_, is_in_field)| !is_in_field);
    let typed: String = typed.map(|(piece, _)| text(piece)).collect();
    let macros = package.macro_text().unwrap_or_default();
    let mut details = one_of_each_shape(codes);
    details.extend(of_texts(typed.lines().chain(macros.split("End Sub"))));
    for bytes in parts(package, "/document") {
        let starts = memmem::find_iter(bytes, ":rsidR=\"").map(|at| at + 8);
        let ids = starts.filter_map(|at| bytes.get(at..at + 8)).distinct();
        details.extend(ids.into_iter().map(|id| hash(&String::from_utf8_lossy(id))));
    }
    Features { details, design: bookmarks(package) }
}

pub fn of_texts<'a>(texts: impl Iterator<Item = &'a str>) -> impl Iterator<Item = u64> {
    texts.filter(|text| text.trim().chars().count() >= MIN_TEXT_BYTES).map(hash)
}

/// Formulas that differ only in their references count once, as the first of them.
fn one_of_each_shape(formulas: Vec<String>) -> BTreeSet<u64> {
    let mut by_shape = BTreeMap::new();
    for formula in formulas {
        let formula = formula.replace("TRUE()", "TRUE").replace("FALSE()", "FALSE");
        let shape = formula.replace(|it: char| it.is_ascii_alphanumeric() || it == ' ', "");
        by_shape.entry(shape).or_insert_with(|| hash(&formula));
    }
    by_shape.into_values().gather()
}

fn parts<'a>(package: &'a Package, folder: &'a str) -> impl Iterator<Item = &'a [u8]> {
    let names = package.names().filter(move |name| name.ends_with(".xml") && name.contains(folder));
    names.filter_map(|name| package.bytes(name).ok())
}

/// Spaces do not count.
fn hash(text: &str) -> u64 {
    let digest = Sha256::digest(text.replace(char::is_whitespace, ""));
    digest.iter().take(6).fold(0, |hash, &byte| hash << 8 | u64::from(byte))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_is_the_same_in_any_language_and_place() {
        let ours = outline(r#"IF(SUM('Група A'!$C$5:C9)>0,"так (1)",TRUE)"#);
        assert_eq!(ours.as_deref(), Some("IF(SUM()>,,)"));
        assert_eq!(outline(r#"IF( SUM(Draw!D1:D2) > 7, "yes", TRUE())"#), ours);
        assert_eq!(outline("SUM(A1:A9)*(B1+2)"), None);
    }
}
