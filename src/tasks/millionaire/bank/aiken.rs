//! The Aiken format: a question, its options `A)` or `A.`, then `ANSWER: B`.

use super::labels::Alphabet;
use super::{Reading, missing_right_answer};
use crate::base::error::{Error, Result};
use crate::base::text::fold;

const ANSWER_WORDS: [&str; 5] =
    ["answer", "відповідь", "правильна відповідь", "correct answer", "ответ"];

pub fn recognises(text: &str) -> bool {
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    lines.windows(2).any(|pair| {
        option(pair[0]).is_some() && (option(pair[1]).is_some() || answer(pair[1]).is_some())
    })
}

pub fn read(text: &str) -> Result<Reading> {
    let mut reading = Reading::default();
    let mut block: Vec<(usize, &str)> = Vec::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        match answer(line) {
            Some(label) => question(&std::mem::take(&mut block), (number, label), &mut reading)?,
            None => block.push((number, line)),
        }
    }
    match block.iter().find(|(_, line)| option(line).is_some()) {
        Some((number, _)) => Err(unanswered(*number)),
        None => Ok(reading),
    }
}

fn question(
    block: &[(usize, &str)],
    (end, label): (usize, &str),
    reading: &mut Reading,
) -> Result<()> {
    // A question may itself begin like an option, with an initial: "A. Turing was born in".
    let starts_options = |index: &usize| {
        option(block[*index].1).is_some_and(|(label, _)| Alphabet::Unknown.choice(label) == Some(0))
            && block[..*index].iter().any(|(_, line)| !line.is_empty())
    };
    let mut starts = (0..block.len()).filter(starts_options);
    let Some(start) = starts.next() else {
        let error = Error::new(msg!("bank-lone-answer"));
        return Err(error.hint(msg!("bank-lone-answer-hint")).at_line(end));
    };
    if starts.next().is_some() {
        return Err(unanswered(block[start].0));
    }
    // What stands above an empty line is a title.
    let mut paragraphs = block[..start].split(|(_, line)| line.is_empty());
    let wording = paragraphs.rfind(|lines| !lines.is_empty()).unwrap_or_default();
    let place = msg!("place-line", number = wording.first().map_or(end, |(number, _)| *number));
    let text: Vec<_> = wording.iter().map(|(_, line)| *line).collect();

    let (mut labels, mut answers) = (Vec::new(), Vec::<String>::new());
    for (_, line) in &block[start..] {
        if let Some((label, text)) = option(line) {
            labels.push(label);
            answers.push(text.to_owned());
        } else if let Some(wrapped) = answers.last_mut() {
            *wrapped = format!("{wrapped} {line}");
        }
    }
    let right = (labels.iter().position(|known| known.to_lowercase() == label.to_lowercase()))
        .or_else(|| Alphabet::of(labels.iter().copied()).choice(label));
    let right = right.ok_or_else(|| {
        let error = match label {
            "" => missing_right_answer(),
            _ => Error::new(msg!("bank-unknown-option", label = label)),
        };
        error.hint(msg!("bank-unknown-option-hint", labels = labels.join(", "))).at_line(end)
    })?;
    reading.offer(place, &text.join(" "), &answers, right);
    Ok(())
}

fn unanswered(options_line: usize) -> Error {
    let error = missing_right_answer().hint(msg!("bank-aiken-hint"));
    error.at_line(options_line)
}

/// The label and the text of `B) Kyiv`.
fn option(line: &str) -> Option<(&str, &str)> {
    let letter = line.chars().next().filter(|letter| letter.is_alphabetic())?;
    let (label, rest) = line.split_at(letter.len_utf8());
    Some((label, rest.trim_start().strip_prefix([')', '.'])?.trim()))
}

fn answer(line: &str) -> Option<&str> {
    let (word, label) = line.split_once(':')?;
    let is_answer = ANSWER_WORDS.iter().any(|known| fold(known) == fold(word));
    is_answer.then(|| label.trim().trim_end_matches([')', '.']))
}
