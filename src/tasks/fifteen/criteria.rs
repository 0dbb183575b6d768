//! Marks a document: finds its board, plays it if fields drive it, and leaves macros to a person.

use std::cmp::Reverse;

use super::arrows;
use super::board::{self, Board};
use super::controls::{BoardInPlay, Keys, SetUp};
use super::moves::{self, Survey};
use super::recorded;
use super::rules::{self, Direction, Layout};
use crate::base::error::Result;
use crate::base::i18n::Message;
use crate::base::sorting::Sortable;
use crate::ooxml::Package;
use crate::player::fields::{Commands, FieldPlayer};
use crate::player::script::Step;
use crate::probing::document::TableArea;
use crate::probing::{Fault, Findings, Outcome, leave_to_person};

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
pub fn boards(player: &FieldPlayer) -> Vec<TableArea> {
    let mut areas = board::squares(player);
    areas.order_by_key(|area| {
        let [_, missing] = rules::repeated_and_missing(&Board::read(area, player).proper_tiles());
        (Reverse(area.is_computed), missing.len())
    });
    areas
}

/// `keys` is how the document has to be played. Without it, any way that works will do.
pub fn judge(work: &Package, own: Layout, keys: Option<&Keys>) -> Result<Findings> {
    let player = FieldPlayer::open(work)?;
    let commands = player.commands()?;
    let areas = boards(&player);
    let mut best: Option<Findings> = None;
    let passed = |findings: &Findings| findings.iter().filter(|it| it.1.is_ok()).count();
    for area in areas.iter().filter(|area| area.is_computed).take(MAX_BOARDS) {
        let findings = played(&BoardInPlay::new(player.clone(), area.clone()), own, keys)?;
        let is_perfect = passed(&findings) == findings.len();
        if best.as_ref().is_none_or(|best| passed(&findings) > passed(best)) {
            best = Some(findings);
        }
        if is_perfect {
            break;
        }
    }
    let doubt = doubt(&player, areas.first(), commands);
    let mut findings =
        best.unwrap_or_else(|| unplayed(&player, areas.first(), commands, doubt.as_ref()));
    // The table is judged by looking, and needs nothing to run.
    doubt.iter().for_each(|doubt| leave_to_person(&mut findings[1..], doubt));
    findings.push(("arrows".to_owned(), arrows::judge(&player, commands)));
    // The jury reads the macros once, beside the first criterion that it has to try.
    let text = work.macro_text().unwrap_or_default();
    let faults = findings[1..].iter_mut().filter_map(|(_, outcome)| outcome.as_mut().err());
    for fault in faults.filter(|_| !text.is_empty()).take(1) {
        let (reason, text) = (fault.reason.clone(), recorded::shortened(&text));
        fault.reason = msg!("fifteen-with-macro-text", reason = reason, text = text);
    }
    Ok(findings)
}

/// What we cannot run, and what may therefore do the moves that we did not see.
fn doubt(player: &FieldPlayer, area: Option<&TableArea>, commands: &Commands) -> Option<Message> {
    if commands.has_macros {
        let board = area.map(|area| Board::read(area, player).to_string());
        return Some(msg!(
            "fifteen-macros",
            table = arrows::listed(board.into_iter().collect()),
            buttons = arrows::describe_buttons(player, commands),
            macros = arrows::listed(commands.macros.clone()),
        ));
    }
    player.has_objects().then(|| msg!("fifteen-objects"))
}

fn with_table(table: Outcome, play: Play) -> Findings {
    [vec![("table".to_owned(), table)], play.into_findings()].concat()
}

/// A document whose board, if it has one, holds no fields.
fn unplayed(
    player: &FieldPlayer,
    area: Option<&TableArea>,
    commands: &Commands,
    doubt: Option<&Message>,
) -> Findings {
    let is_computed = ["=", "SET", "IF"].iter().any(|keyword| player.uses(keyword));
    let table = match area {
        Some(area) => table(&BoardInPlay::new(player.clone(), area.clone())),
        None if player.has_drawings() || player.has_objects() => {
            Err(Fault::review(msg!("fifteen-drawn")))
        }
        None => Err(Fault::fail(msg!("fifteen-no-table")).after(vec![Step::Show(None)])),
    };
    let has_buttons = commands.buttons.iter().any(|button| button.action.is_some())
        || !player.macro_buttons().is_empty();
    let fault = match (area, doubt) {
        (_, Some(doubt)) => Fault::review(doubt.clone()),
        (None, _) if is_computed => Fault::review(msg!("fifteen-board-unfound")),
        _ if has_buttons => Fault::fail(msg!("fifteen-macros-lost")),
        _ => Fault::fail(msg!("fifteen-nothing-moves")),
    };
    with_table(table, Play::all(fault))
}

fn table(game: &BoardInPlay) -> Outcome {
    let board = game.board();
    if board.is_proper() {
        return Ok(());
    }
    let [_, missing] = rules::repeated_and_missing(&board.proper_tiles());
    let fault = game.fault(msg!("fifteen-tiles-missing", tiles = missing));
    Err(fault.pictured(Board::of(Layout::SOLVED).picture(&[]), board.picture(&[])))
}

fn played(opened: &BoardInPlay, own: Layout, keys: Option<&Keys>) -> Result<Findings> {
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

    for (_, outcome) in &mut findings[1..] {
        *outcome = outcome.clone().map_err(|fault| fault.doubted_by(&updated.player));
    }
    Ok(findings)
}

fn play(
    start: &BoardInPlay,
    set_up: Option<&SetUp>,
    keys: Option<&Keys>,
    own: Layout,
) -> Result<Play> {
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
