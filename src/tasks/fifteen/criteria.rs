//! Marks a document: finds its board, plays it if fields drive it, and leaves macros to a person.

use std::cmp::Reverse;

use super::arrows;
use super::board::{Block, Board};
use super::moves::{self, Survey};
use super::rules::{self, Direction, Layout};
use super::wiring::{Game, Keys, SetUp};
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::ooxml::Package;
use crate::ooxml::document::Commands;
use crate::player::fields::FieldPlayer;
use crate::player::script::Step;
use crate::probing::{Fault, Findings, Outcome, Verdict};

/// A document that shows its workings may have several tables that look like the board.
const MAX_BOARDS: usize = 3;

/// The outcomes that depend on playing.
struct Play {
    any_layout: Outcome,
    moves: [Outcome; 4],
    edges: Outcome,
    many_moves: Outcome,
}

impl Play {
    fn all(fault: Box<Fault>) -> Self {
        let outcome = || Err(fault.clone());
        let moves = Direction::ALL.map(|_| outcome());
        Self { any_layout: outcome(), moves, edges: outcome(), many_moves: outcome() }
    }

    fn into_findings(self) -> Findings {
        let moves = Direction::ALL.map(|direction| format!("move-{}", direction.id()));
        let mut findings = vec![("any-layout".to_owned(), self.any_layout)];
        findings.extend(moves.into_iter().zip(self.moves));
        findings.extend([("edges".into(), self.edges), ("many-moves".into(), self.many_moves)]);
        findings
    }
}

/// The tables that may be the board, the likeliest first.
pub fn boards(player: &FieldPlayer) -> Vec<Block> {
    let mut blocks = Block::squares(player);
    blocks.sort_by_cached_key(|block| {
        let [_, missing] = rules::repeated_and_missing(&block.read(player).proper_tiles());
        (Reverse(block.is_computed), missing.len())
    });
    blocks
}

/// `keys` is how the document has to be played. Without it, any way that works will do.
pub fn judge(work: &Package, own: Layout, keys: Option<&Keys>) -> Result<Findings> {
    let (player, commands) = (FieldPlayer::open(work)?, Commands::read(work)?);
    let blocks = boards(&player);
    let mut best: Option<Findings> = None;
    let passed = |findings: &Findings| findings.iter().filter(|it| it.1.is_ok()).count();
    for block in blocks.iter().filter(|block| block.is_computed).take(MAX_BOARDS) {
        let findings = played(&Game::new(player.clone(), block.clone()), own, keys)?;
        let is_perfect = passed(&findings) == findings.len();
        if best.as_ref().is_none_or(|best| passed(&findings) > passed(best)) {
            best = Some(findings);
        }
        if is_perfect {
            break;
        }
    }
    let mut findings = best.unwrap_or_else(|| unplayed(&player, blocks.first(), &commands));
    if let Some(doubt) = doubt(&player, blocks.first(), &commands) {
        for (_, outcome) in findings.iter_mut().skip(1).filter(|(_, outcome)| outcome.is_err()) {
            *outcome = Err(Fault::review(doubt.clone()));
        }
    }
    findings.push(("arrows".to_owned(), arrows::judge(&player, &commands)));
    Ok(findings)
}

/// What we cannot run, and what may therefore do the moves that we did not see.
fn doubt(player: &FieldPlayer, block: Option<&Block>, commands: &Commands) -> Option<Message> {
    if commands.has_macros {
        let board = block.map(|block| block.read(player).to_string());
        return Some(msg!(
            "fifteen-macros",
            table = arrows::listed(board.into_iter().collect()),
            buttons = arrows::describe_buttons(player, commands),
            macros = arrows::listed(commands.macros.clone()),
        ));
    }
    (player.document().objects > 0).then(|| msg!("fifteen-objects"))
}

fn with_table(table: Outcome, play: Play) -> Findings {
    [vec![("table".to_owned(), table)], play.into_findings()].concat()
}

/// A document whose board, if it has one, holds no fields.
fn unplayed(player: &FieldPlayer, block: Option<&Block>, commands: &Commands) -> Findings {
    let document = player.document();
    let is_computed = ["=", "SET", "IF"].iter().any(|keyword| player.uses(keyword));
    let table = match block {
        Some(block) => table(&Game::new(player.clone(), block.clone())),
        None if document.drawings + document.objects > 0 => {
            Err(Fault::review(msg!("fifteen-drawn")))
        }
        None => Err(Fault::fail(msg!("fifteen-no-table")).after(vec![Step::Show(None)])),
    };
    let has_buttons = commands.buttons.iter().any(|button| button.action.is_some())
        || !player.macro_buttons().is_empty();
    let fault = match block {
        None if is_computed => Fault::review(msg!("fifteen-board-unfound")),
        _ if has_buttons => Fault::fail(msg!("fifteen-macros-lost")),
        _ => Fault::fail(msg!("fifteen-nothing-moves")),
    };
    with_table(table, Play::all(fault))
}

fn table(game: &Game) -> Outcome {
    let board = game.board();
    if board.is_proper() {
        return Ok(());
    }
    let [_, missing] = rules::repeated_and_missing(&board.proper_tiles());
    let fault = game.fault(msg!("fifteen-tiles-missing", tiles = missing));
    Err(fault.pictured(Board::of(Layout::SOLVED).picture(&[]), board.picture(&[])))
}

fn played(opened: &Game, own: Layout, keys: Option<&Keys>) -> Result<Findings> {
    let updated = opened.after(&[Step::Update])?;
    // A document may have been saved before its last update, or with an empty board.
    let is_stale = updated.board() != opened.board() && updated.board().gap().is_some();
    let mut start = if is_stale { updated.clone() } else { opened.clone() };
    let set_up = SetUp::find(&start)?;
    if let Some(set_up) = set_up.as_ref().filter(|_| start.board().gap().is_none()) {
        start = set_up.apply(&start, own)?;
    }
    let found = if keys.is_none() { Keys::find(&start)? } else { None };
    let play = play(&start, set_up.as_ref(), keys.or(found.as_ref()), own)?;
    let mut findings = with_table(table(opened).or_else(|_| table(&start)), play);

    let skipped = updated.player.unsupported().join(", ");
    let faults = findings.iter_mut().skip(1).filter_map(|(_, outcome)| outcome.as_mut().err());
    for fault in faults.filter(|fault| fault.verdict == Verdict::Fail && !skipped.is_empty()) {
        *fault = Fault::review(msg!("fifteen-unsupported", fields = &skipped));
    }
    Ok(findings)
}

fn play(start: &Game, set_up: Option<&SetUp>, keys: Option<&Keys>, own: Layout) -> Result<Play> {
    let player = &start.player;
    let any_layout = |keys| match set_up {
        Some(set_up) => moves::any_layout(start, set_up, own, keys),
        // The layout may be typed into the codes of SET fields.
        None if player.uses("SET") => Err(Fault::review(msg!("fifteen-set-up-unfound"))),
        None => Err(Fault::fail(msg!("fifteen-no-set-up"))),
    };
    let Some(keys) = keys else {
        let fault = if ["=", "SET", "IF"].iter().any(|keyword| player.uses(keyword)) {
            Fault::review(msg!("fifteen-keys-unfound"))
        } else {
            Fault::fail(msg!("fifteen-nothing-moves"))
        };
        return Ok(Play { any_layout: any_layout(None), ..Play::all(fault) });
    };
    let survey = Survey::take(start, keys, set_up)?;
    let (many_moves, sound) = (survey.many_moves(), survey.sound_directions());
    Ok(Play {
        any_layout: any_layout(Some((keys, &sound))),
        moves: Direction::ALL.map(|direction| survey.moves(direction)),
        edges: survey.edges(many_moves.is_ok()),
        many_moves,
    })
}
