//! Moodle's GIFT format: `::title:: question {=right ~wrong ~wrong ~wrong}`.

use super::{Reading, missing_right_answer};
use crate::base::error::{Error, Result};
use crate::base::i18n::Message;

/// What stands in for the answer in a question that goes on after its options.
const GAP: &str = "_____";

/// A character, and whether a backslash made it plain text.
type Letter = (char, bool);

pub fn recognises(text: &str) -> bool {
    let mut blocks =
        text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.trim()));
    blocks.any(|options| options.starts_with(['=', '~']) && options.contains('~'))
}

pub fn read(text: &str) -> Result<Reading> {
    let lines: Vec<(usize, &str)> = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.starts_with("//") && !line.starts_with("$CATEGORY"))
        .collect();
    let mut reading = Reading::default();
    let mut pending: Option<(usize, Vec<Letter>)> = None;
    for (index, &(number, line)) in lines.iter().enumerate() {
        if !line.is_empty() {
            let (_, letters) = pending.get_or_insert((number, Vec::new()));
            letters.extend(unescaped(line).into_iter().chain([(' ', false)]));
        }
        // An empty line ends a question. People leave it out, and put it among the options.
        let next = lines.get(index + 1).map(|(_, line)| *line);
        let ended =
            pending.take_if(|(_, letters)| match (find(letters, '{'), find(letters, '}')) {
                (Some(_), None) => next.is_none_or(|next| next.starts_with("::")),
                (_, closed) => {
                    next.is_none_or(str::is_empty) || (closed.is_some() && next.is_some_and(opens))
                }
            });
        if let Some((start, letters)) = ended {
            let place = msg!("place-line", number = start);
            question(&letters, &place, &mut reading).map_err(|error| error.at(place))?;
        }
    }
    Ok(reading)
}

fn opens(line: &str) -> bool {
    line.starts_with("::") || find(&unescaped(line), '{').is_some()
}

fn question(letters: &[Letter], place: &Message, reading: &mut Reading) -> Result<()> {
    let mut skip = |kind: Message| {
        reading.skipped.push((place.to_owned(), kind));
        Ok(())
    };
    let Some((before, rest)) = split(letters, '{') else { return skip(msg!("bank-kind-text")) };
    let (options, after) = split(rest, '}')
        .ok_or_else(|| Error::new(msg!("bank-unclosed")).hint(msg!("bank-unclosed-hint")))?;
    let options = self::options(options);
    let rights: Vec<usize> = (0..options.len()).filter(|&index| options[index].0).collect();
    let right = match rights[..] {
        _ if options.is_empty() => return skip(msg!("bank-kind-open")),
        _ if rights.len() == options.len() => return skip(msg!("bank-kind-short")),
        [] => {
            return Err(missing_right_answer().hint(msg!("bank-gift-hint")));
        }
        [right] => right,
        _ => return skip(msg!("bank-kind-several")),
    };
    let (mut text, after) = (plain(untitled(before)), plain(after));
    if !after.is_empty() {
        let space = if after.starts_with(char::is_alphanumeric) { " " } else { "" };
        text = format!("{text} {GAP}{space}{after}");
    }
    let is_html = text.starts_with("[html]");
    let answers: Vec<_> = options.iter().map(|(_, answer)| unformatted(answer, is_html)).collect();
    reading.offer(place.to_owned(), &unformatted(&text, is_html), &answers, right);
    Ok(())
}

/// Each option without its feedback, and whether it earns credit.
fn options(letters: &[Letter]) -> Vec<(bool, String)> {
    let is_marker = |letter: &Letter| matches!(letter, ('=' | '~', false));
    if !letters.iter().find(|(letter, _)| !letter.is_whitespace()).is_some_and(is_marker) {
        return Vec::new();
    }
    let general_feedback = letters.windows(4).position(|run| run == [('#', false); 4]);
    let letters = &letters[..general_feedback.unwrap_or(letters.len())];
    let markers = letters.iter().filter(|letter| is_marker(letter));
    (markers.zip(letters.split(is_marker).skip(1)))
        .map(|((marker, _), option)| {
            let text = plain(split(option, '#').map_or(option, |(answer, _)| answer));
            let weighted = text.strip_prefix('%').and_then(|rest| rest.split_once('%'));
            match weighted.and_then(|(weight, text)| Some((weight.parse::<f64>().ok()?, text))) {
                Some((weight, text)) => (weight > 0.0, text.trim().to_owned()),
                None => (*marker == '=', text),
            }
        })
        .collect()
}

fn untitled(letters: &[Letter]) -> &[Letter] {
    let fence = [(':', false); 2];
    let Some(rest) = letters.strip_prefix(&fence) else { return letters };
    rest.windows(2).position(|pair| pair == fence).map_or(letters, |end| &rest[end + 2..])
}

/// Drops a format's name and, in HTML, the tags.
fn unformatted(text: &str, is_html: bool) -> String {
    let formats = ["[html]", "[moodle]", "[plain]", "[markdown]"];
    let text = formats.iter().find_map(|format| text.strip_prefix(format)).unwrap_or(text);
    if !is_html {
        return text.to_owned();
    }
    let spaced = text.replace("<br", " <br").replace("</p>", " ").replace("&nbsp;", " ");
    let mut pieces = spaced.split('<');
    let untagged: String = (pieces.next().into_iter())
        .chain(pieces.map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)))
        .collect();
    quick_xml::escape::unescape(&untagged).map_or_else(|_| untagged.clone(), String::from)
}

fn unescaped(line: &str) -> Vec<Letter> {
    let (mut letters, mut rest) = (Vec::new(), line.chars().peekable());
    while let Some(letter) = rest.next() {
        letters.push(match rest.next_if(|&next| letter == '\\' && "~=#{}:\\n".contains(next)) {
            Some('n') => (' ', true),
            Some(escaped) => (escaped, true),
            None => (letter, false),
        });
    }
    letters
}

fn find(letters: &[Letter], mark: char) -> Option<usize> {
    letters.iter().position(|&letter| letter == (mark, false))
}

fn split(letters: &[Letter], mark: char) -> Option<(&[Letter], &[Letter])> {
    find(letters, mark).map(|at| (&letters[..at], &letters[at + 1..]))
}

fn plain(letters: &[Letter]) -> String {
    letters.iter().map(|(letter, _)| letter).collect::<String>().trim().to_owned()
}
