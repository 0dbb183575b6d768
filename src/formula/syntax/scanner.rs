//! A position in the text of a formula. There are no tokens: what a space, a comma or a colon means
//! depends on where the parser stands.

/// Why a formula cannot be read.
use crate::base::i18n::Message;
pub type Parsed<T> = Result<T, Message>;

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    pub rest: &'a str,
}

pub fn is_word_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric()
        || matches!(letter, '_' | '.' | '\\' | '?' | '$')
        || (!letter.is_ascii() && !letter.is_whitespace())
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    #[inline]
    pub fn eat(&mut self, letter: char) -> bool {
        let mut letters = self.rest.chars();
        let is_next = letters.next() == Some(letter);
        if is_next {
            self.rest = letters.as_str();
        }
        is_next
    }

    pub fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|letter| !wanted(letter)).unwrap_or(self.rest.len()))
    }

    /// Tells whether there were any.
    #[inline]
    pub fn skip_spaces(&mut self) -> bool {
        let may_be_any = self.rest.bytes().next().is_some_and(|byte| !byte.is_ascii_graphic());
        may_be_any && !self.take_while(char::is_whitespace).is_empty()
    }

    /// Eats the letter, after any spaces.
    pub fn accept(&mut self, letter: char) -> bool {
        self.skip_spaces();
        self.eat(letter)
    }

    pub fn expect(&mut self, letter: char) -> Parsed<()> {
        if self.accept(letter) {
            Ok(())
        } else {
            Err(self.fault(msg!("syntax-no-letter", letter = letter)))
        }
    }

    pub fn word(&mut self) -> &'a str {
        self.take_while(is_word_letter)
    }

    /// What has been read since the scanner stood at `start`.
    pub fn since(&self, start: Self) -> &'a str {
        &start.rest[..start.rest.len() - self.rest.len()]
    }

    /// Text between quotes, in which a doubled quote stands for one.
    pub fn quoted(&mut self, quote: char) -> Parsed<String> {
        self.expect(quote)?;
        let mut text = String::new();
        loop {
            text.push_str(self.take_while(|letter| letter != quote));
            self.expect(quote)?;
            if !self.eat(quote) {
                return Ok(text);
            }
            text.push(quote);
        }
    }

    pub fn number(&mut self) -> Parsed<f64> {
        let start = *self;
        self.take_while(|letter| letter.is_ascii_digit() || letter == '.');
        let mut exponent = *self;
        if exponent.eat('E') || exponent.eat('e') {
            let _ = exponent.eat('+') || exponent.eat('-');
            if !exponent.take_while(|letter| letter.is_ascii_digit()).is_empty() {
                *self = exponent;
            }
        }
        let number = self.since(start).parse().ok().filter(|number: &f64| number.is_finite());
        number.ok_or_else(|| start.fault(msg!("syntax-no-number")))
    }

    pub fn fault(&self, what: Message) -> Message {
        let read = self.text[..self.text.len() - self.rest.len()].chars().count();
        msg!("syntax-at", what = what, position = read + 1)
    }
}
