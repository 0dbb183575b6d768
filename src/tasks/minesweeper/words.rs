//! The captions and messages of the game, as pupils may word them.

use crate::base::text::{fold, mentions};

const LOSS: &[&str] = &[
    "програл",
    "програв",
    "програш",
    "програно",
    "поразк",
    "підірва",
    "вибух",
    "бум",
    "бабах",
    "кінець гри",
    "гру закінч",
    "гра закінч",
    "гру заверш",
    "гра заверш",
    "не пощастило",
    "невдач",
    "проигр",
    "поражен",
    "конец игры",
    "игра оконч",
    "lose",
    "lost",
    "loss",
    "game over",
    "boom",
    "defeat",
];
const WIN: &[&str] = &["виграл", "перемог", "you win", "you won"];
/// The likeliest first.
const RESTART: &[&str] = &[
    "заново",
    "restart",
    "спочатку",
    "знов",
    "ще раз",
    "перезапу",
    "повтор",
    "скинути",
    "сначала",
    "снова",
    "еще раз",
    "again",
    "start over",
    "reset",
    "replay",
    "retry",
    "нова гра",
    "нову гру",
    "новая игра",
    "new game",
];
/// A longer text is a rule of the game, such as "Open a mine and you lose".
const MAX_MESSAGE_WORDS: usize = 4;
const CONDITIONS: &[&str] = &["якщо", "інакше", "коли", "если", "иначе", "if", "otherwise", "when"];

pub fn tells_loss(text: &str) -> bool {
    mentions(text, LOSS)
}

/// Whether a text that is in sight before the first move is the loss message, and not a rule.
pub fn is_only_loss(text: &str) -> bool {
    let verdicts = ["програл", "програв", "проигр", "lose", "lost", "game over"];
    mentions(text, &verdicts)
        && !mentions(text, CONDITIONS)
        && fold(text).split(' ').count() <= MAX_MESSAGE_WORDS
}

pub fn tells_win(text: &str) -> bool {
    mentions(text, WIN)
}

/// How unlike «Заново» a caption is, if it is like it at all. A sentence that mentions the button
/// comes after any caption.
pub fn restart_rank(text: &str) -> Option<(bool, usize)> {
    let rank = RESTART.iter().position(|caption| mentions(text, &[caption]))?;
    Some((fold(text).split(' ').count() > MAX_MESSAGE_WORDS, rank))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_is_not_the_message_and_a_program_is_not_a_loss() {
        assert!(is_only_loss("ВИ ПРОГРАЛИ!!!") && tells_loss("Бум! Гру закінчено"));
        assert!(!is_only_loss("Якщо міна — ви програли") && !tells_loss("Програма «Сапер»"));
        assert!(restart_rank("Почати заново") < restart_rank("Нова гра"));
        assert_eq!(restart_rank("Вихід"), None);
    }
}
