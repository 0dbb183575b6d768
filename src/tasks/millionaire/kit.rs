//! What a pack holds for First Million.

use super::rules::{CHOICES, Ladder, Lifeline, Quiz, RUNGS, letter, money};
use super::scene::Move;
use super::task::Millionaire;
use super::{NAME, deck, workbook};
use crate::base::error::{Error, Result};
use crate::base::i18n::Lang;
use crate::base::palette::{MIST, MUTED, NAVY, PAPER};
use crate::finishing::{Draft, Label};
use crate::grading::{Block, Handout, Kit, Picture, Tile};
use crate::ooxml::deck::write::{Deck, Frame, Shape, Slide, Text, Transition};
use crate::player::slides::Show;

impl Kit for Millionaire {
    fn statement(&self, lang: Lang) -> Result<Vec<Block>> {
        let quiz = self.quiz();
        let says = |id: &str| tr!(lang, format!("millionaire-statement-{id}"));
        let rules = tr!(
            lang,
            "millionaire-statement-rules",
            first = money(quiz.ladder.on_losing(RUNGS / 2)),
            second = money(quiz.ladder.on_losing(RUNGS - 1))
        );
        let mut blocks = vec![
            Block::Paragraph(says("story")),
            Block::Heading(says("rules-heading")),
            bullets(&rules),
            Block::Paragraph(says("lifelines-intro")),
            bullets(&says("lifelines")),
            Block::Paragraph(says("captions")),
            Block::Figures(vec![(buttons(lang), tr!(lang, "millionaire-figure-buttons"))]),
            Block::Figures(figures(&quiz, lang)?),
            Block::Paragraph(says("optional")),
            Block::Heading(says("questions-heading")),
            Block::Paragraph(says("questions-intro")),
            question_table(&quiz, lang),
        ];
        blocks.extend(
            quiz.is_model_written.then(|| Block::Paragraph(tr!(lang, "millionaire-model-written"))),
        );
        Ok(blocks)
    }

    fn starter(&self, lang: Lang) -> Result<Draft> {
        let title = tr!(lang, "millionaire-title");
        let mut deck = Deck::new(&title, lang);
        let mut slide = Slide::default()
            .transition(Transition { advances_on_click: true, ..Transition::default() });
        let heading = Text::new(title, 54.0, NAVY).bold();
        slide.add(Shape::label(Frame::new(60.0, 170.0, 840.0, 90.0), heading).title());
        let note = Text::new(tr!(lang, "millionaire-starter-note"), 22.0, MUTED);
        slide.add(Shape::label(Frame::new(120.0, 270.0, 720.0, 80.0), note));
        deck.add(slide);
        Ok(Draft { package: deck.into_package()?, label: Label::new(NAME, "starter", lang) })
    }

    /// In the Aiken format: plain text to copy from, which `--questions` also reads.
    fn handouts(&self, lang: Lang) -> Result<Vec<Handout>> {
        let quiz = self.quiz();
        let blocks = quiz.questions.iter().map(|question| {
            let options = (0..CHOICES).map(|choice| {
                format!("{}) {}\r\n", letter(choice, lang), question.answers[choice])
            });
            let key = tr!(
                lang,
                "millionaire-handout-key",
                letter = letter(question.right, lang).to_string()
            );
            format!("{}\r\n{}{key}\r\n", question.text, options.collect::<String>())
        });
        // The mark makes an old Notepad read it as UTF-8.
        let text = format!("\u{FEFF}{}", blocks.collect::<Vec<_>>().join("\r\n"));
        Ok(vec![Handout { name: "questions.txt".to_owned(), bytes: text.into_bytes() }])
    }

    fn solution(&self, lang: Lang) -> Result<Draft> {
        deck::draft(&self.quiz(), lang)
    }

    /// The workbook, because a deck cannot save how far a pupil got.
    fn playable(&self, lang: Lang) -> Result<Draft> {
        workbook::draft(&self.stock(), lang)
    }

    fn attachments(&self) -> Vec<Handout> {
        Vec::from_iter(self.bank_file())
    }

    fn editions(&self, lang: Lang) -> Result<Vec<Draft>> {
        Ok(vec![deck::excerpt(&self.quiz(), lang)?])
    }

    fn walkthrough(&self, lang: Lang) -> Result<Vec<Block>> {
        let says = |id: &str| tr!(lang, format!("millionaire-walkthrough-{id}"));
        Ok(vec![
            Block::Paragraph(says("idea")),
            Block::Paragraph(says("slides-intro")),
            bullets(&says("slides")),
            Block::Paragraph(says("settings")),
            Block::Paragraph(says("others")),
            Block::Paragraph(says("marking")),
        ])
    }

    fn key(&self, lang: Lang) -> Result<Vec<Block>> {
        let quiz = self.quiz();
        let keys = (1..).zip(&quiz.questions).map(|(number, question)| {
            format!("{number}\u{A0}–\u{A0}{}", question.lettered(question.right, lang))
        });
        Ok(vec![Block::Paragraph(keys.collect::<Vec<_>>().join("; "))])
    }
}

fn bullets(lines: &str) -> Block {
    Block::Bullets(lines.lines().map(String::from).collect())
}

fn question_table(quiz: &Quiz, lang: Lang) -> Block {
    let header = tr!(lang, "millionaire-statement-columns").lines().map(String::from).collect();
    let rows = quiz.questions.iter().enumerate().map(|(rung, question)| {
        let answers: Vec<_> = (0..CHOICES)
            .map(|choice| question.lettered(choice, lang).replacen(' ', "\u{A0}", 1))
            .collect();
        let safe = if Ladder::is_safe(rung) { "*" } else { "" };
        vec![
            (rung + 1).to_string(),
            format!("{}{safe}", money(quiz.ladder.prize(rung)).text(lang)),
            question.text.clone(),
            answers.join("; "),
            letter(question.right, lang).to_string(),
        ]
    });
    Block::Table([header].into_iter().chain(rows).collect())
}

fn buttons(lang: Lang) -> Picture {
    let moves = Lifeline::ALL.map(Move::Use).into_iter().chain([Move::Leave]);
    let above = moves.map(|step| Tile::plate(step.caption(lang), NAVY, PAPER)).collect();
    Picture { above, ..Picture::default() }
}

/// The four answers to the first question, as the solution shows them after each move.
fn figures(quiz: &Quiz, lang: Lang) -> Result<Vec<(Picture, String)>> {
    let question = &quiz.questions[0];
    let answer = |choice| question.lettered(choice, lang);
    let after = |show: &Show, caption: &str| {
        let point = show
            .find(caption)
            .ok_or_else(|| Error::new(msg!("millionaire-no-button", caption = caption)))?;
        let mut next = show.clone();
        next.click(point);
        Ok::<_, Error>(next)
    };
    let picture = |show: &Show| {
        let sight = show.look();
        Picture::new(2, 2, |row, column| {
            let choice = 2 * row + column;
            let Some(seen) = sight.iter().find(|seen| seen.text() == answer(choice)) else {
                return Tile { fill: Some(MIST), ..Tile::default() };
            };
            Tile::plate(letter(choice, lang), seen.backdrop, PAPER)
        })
    };
    let asked = after(&Show::open(&deck::draft(quiz, lang)?.package)?, &Move::Start.caption(lang))?;
    let wrong = question.wrong().next().unwrap_or_default();
    let caption = |id: &str| {
        let [right, wrong] = [question.right, wrong].map(|choice| letter(choice, lang).to_string());
        tr!(lang, format!("millionaire-figure-{id}"), right = right, wrong = wrong)
    };
    Ok(vec![
        (picture(&asked), caption("asked")),
        (
            picture(&after(&asked, &Move::Use(Lifeline::FiftyFifty).caption(lang))?),
            caption("halved"),
        ),
        (picture(&after(&asked, &answer(question.right))?), caption("right")),
        (picture(&after(&asked, &answer(wrong))?), caption("wrong")),
    ])
}
