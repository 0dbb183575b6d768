//! What our edition promises beyond the task. `verify` holds it to all of that.

use super::board::Board;
use super::controls::{BoardInPlay, Keys, SetUp};
use super::machine::{self, BUTTONS, Status};
use super::moves::after_move;
use super::rules::Direction::{Down, Left, Right, Up};
use super::rules::{Direction, Layout};
use super::{criteria, page};
use crate::base::error::Result;
use crate::base::i18n::{Lang, Message};
use crate::finishing::Label;
use crate::ooxml::Package;
use crate::player::fields::FieldPlayer;
use crate::player::script::Step;
use crate::probing::{Fault, Findings, Outcome};

type Promise = fn(&Edition) -> Outcome;
type Checked<T> = std::result::Result<T, Box<Fault>>;

/// The board, the arrows and the set-up.
const VISIBLE_TABLES: usize = 3;

pub fn keys() -> Keys {
    Keys::clicking(|direction| machine::arrow(direction).to_string())
}

pub fn verify(package: &Package, label: &Label) -> Result<Findings> {
    let mut findings = criteria::judge(package, Layout::SOLVED, Some(&keys()))?;
    let promises: [(&str, Promise); 6] = [
        ("extra-update", Edition::extra_update),
        ("counter", Edition::counter),
        ("restart", Edition::restart),
        ("status", Edition::status),
        ("typing", Edition::typing),
        ("hidden", Edition::hidden),
    ];
    let edition = Edition::open(package, label.lang);
    let kept = |promise: Promise| promise(edition.as_ref().map_err(Clone::clone)?);
    findings.extend(promises.map(|(id, promise)| (id.to_owned(), kept(promise))));
    findings.push(("toolbar".to_owned(), toolbar(package)));
    Ok(findings)
}

fn toolbar(package: &Package) -> Outcome {
    let buttons = FieldPlayer::open(package)?.commands()?.buttons.clone();
    let is_there = |id: &&str| buttons.iter().any(|button| button.name().ends_with(id));
    match page::TOOLBAR.iter().find(|id| !is_there(id)) {
        Some(id) => Err(Fault::fail(msg!("fifteen-toolbar-lacks", command = *id))),
        None => Ok(()),
    }
}

struct Edition {
    opened: BoardInPlay,
    set_up: SetUp,
    lang: Lang,
}

impl Edition {
    fn open(package: &Package, lang: Lang) -> Checked<Self> {
        let player = FieldPlayer::open(package)?;
        let area = criteria::boards(&player).into_iter().next();
        let opened =
            BoardInPlay::new(player, area.ok_or_else(|| Fault::fail(msg!("fifteen-no-table")))?);
        let set_up = SetUp::find(&opened)?.ok_or_else(|| Fault::fail(msg!("fifteen-no-set-up")))?;
        Ok(Self { opened, set_up, lang })
    }

    /// A new game on a layout, after these moves.
    fn played(&self, layout: Layout, moves: &[Direction]) -> Result<BoardInPlay> {
        let fresh = restarted(&self.set_up.apply(&self.opened, layout)?)?;
        moves.iter().try_fold(fresh, |game, direction| game.after(keys().of(*direction)))
    }

    fn expect_line(&self, game: &BoardInPlay, expected: Message) -> Outcome {
        let line = expected.text(self.lang);
        if game.player.page_text().lines().any(|shown| shown.trim() == line) {
            return Ok(());
        }
        Err(game.fault(msg!("fifteen-line-missing", line = line)))
    }

    fn expect_count(&self, game: &BoardInPlay, count: usize) -> Outcome {
        let caption = tr!(self.lang, "fifteen-page-moves");
        self.expect_line(game, Message::verbatim(format!("{caption} {count}")))
    }

    fn extra_update(&self) -> Outcome {
        for game in [self.opened.clone(), self.played(Layout::EXAMPLE, &[Down])?] {
            let again = game.after(&[Step::Update, Step::Reopen, Step::Update])?;
            again.expect(&game.board(), msg!("fifteen-after-update"))?;
            if again.player.page_text() != game.player.page_text() {
                return Err(again.fault(msg!("fifteen-update-changes")));
            }
        }
        Ok(())
    }

    fn counter(&self) -> Outcome {
        self.expect_count(&self.played(Layout::SOLVED, &[Down, Left, Left, Up, Right])?, 4)
    }

    fn restart(&self) -> Outcome {
        let game = restarted(&self.played(Layout::EXAMPLE, &[Down, Right])?)?;
        game.expect(&Board::of(Layout::EXAMPLE), msg!("fifteen-after-restart"))?;
        self.expect_count(&game, 0)?;
        game.after(keys().of(Up))?.expect(&Board::of(Layout::EXAMPLE.moved(Up)), after_move(Up))
    }

    fn status(&self) -> Outcome {
        let nearly = Layout::SOLVED.moved(Up);
        self.expect_line(&self.played(nearly, &[])?, Status::Playing.message())?;
        self.expect_line(&self.played(nearly, &[Down])?, Status::Solved.message())?;
        for layout in [Layout::UNSOLVABLE, Layout::UNSOLVABLE.moved(Left)] {
            self.expect_line(&self.played(layout, &[Up])?, Status::Unsolvable.message())?;
        }
        Ok(())
    }

    /// Look-alikes are taken, and a slip is named and can be mended.
    fn typing(&self) -> Outcome {
        let solved = Board::of(Layout::SOLVED);
        for letters in ["123456789abcdefx", "123456789АВСDЕFХ", "123456789авсdеfх"] {
            let mut letters = letters.chars();
            let faces = Board(std::array::from_fn(|_| letters.next().into_iter().collect()));
            self.set_up
                .retype(&self.opened, &faces)?
                .expect(&solved, msg!("fifteen-after-typing"))?;
        }
        for slip in ["2", "", "?", "\"", "11", "G"] {
            let mut faces = solved.clone();
            faces.0[0] = slip.to_owned();
            let spoilt = self.set_up.retype(&self.opened, &faces)?;
            self.expect_line(&spoilt, Status::Invalid.message())?;
            self.set_up
                .apply(&spoilt, Layout::SOLVED)?
                .expect(&solved, msg!("fifteen-after-typing"))?;
        }
        Ok(())
    }

    fn hidden(&self) -> Outcome {
        let player = &self.opened.player;
        if player.tables().count() == VISIBLE_TABLES && !player.page_text().contains('=') {
            return Ok(());
        }
        Err(self.opened.fault(msg!("fifteen-workings-show")))
    }
}

fn restarted(game: &BoardInPlay) -> Result<BoardInPlay> {
    let [.., (_, faces)] = BUTTONS;
    game.after(&[Step::Click(faces[0].to_string()), Step::Update])
}
