//! The hidden formulas that play the game.

use rust_xlsxwriter::{Format, Worksheet};

use super::super::board::Board;
use super::super::generator::MineLayout;
use super::page::{Layer, Page, Tally};
use crate::base::address::{Cell, Range};
use crate::base::error::Result;
use crate::ooxml::workbook::write::{SheetWriter, bounds};

pub const OPEN: u8 = 1;
pub const FLAG: u8 = 2;
pub const QUESTION: u8 = 3;
/// In a stored layout 1 to 8 are digits, 9 is a mine, and a zero is 9 plus its region's number.
pub const MINE: usize = 9;
/// A longer pause counts as this long, since no formula sees the file being closed.
pub const MAX_PAUSE: u32 = 300;

/// Five keys for each move, in both keyboard layouts: open, flag, question mark.
const KEYS: &str = "1xхчo2fап!3?";

/// The clock packs three numbers into one cell, so that they change together in any order of
/// calculation: when the last move was made, the seconds played, and a tag of that move.
const TAGS: u32 = 8;
const MAX_SECONDS: u32 = 100_000;
const STAMPS: u32 = 10_000_000;

/// A formula for the move that `typed` stands for, or 0.
pub fn move_of(typed: &str) -> String {
    format!("IFERROR(IF(LEN({typed})=1,INT((FIND(LOWER({typed}),\"{KEYS}\")+4)/5),0),0)")
}

/// A formula for the seconds played.
pub fn seconds(page: Page) -> String {
    let clock = page.tally(Tally::Clock).absolute();
    format!("(INT({clock}/{TAGS})-INT({clock}/{})*{MAX_SECONDS})", TAGS * MAX_SECONDS)
}

pub struct Workings<'a> {
    pub sheet: &'a mut Worksheet,
    pub page: Page,
    pub layouts: &'a [MineLayout],
    /// Whether cells may refer to themselves.
    pub remembers: bool,
}

impl Workings<'_> {
    pub fn write(mut self) -> Result<()> {
        self.layouts()?;
        self.cells()?;
        self.tallies()?;
        if self.remembers {
            self.clock()?;
        }
        let (_, first, _, last) = bounds(self.page.workings().hull(self.regions()));
        self.sheet.set_column_range_hidden(first, last)?;
        Ok(())
    }

    fn put(&mut self, cell: Cell, formula: String) -> Result<()> {
        self.sheet.put_formula(cell, formula, &Format::new())
    }

    fn tally(&self, tally: Tally) -> String {
        self.page.tally(tally).absolute()
    }

    fn regions(&self) -> Range {
        let counts = self.layouts.iter().map(|layout| layout.board.regions().len());
        self.page.regions(counts.max().unwrap_or(0))
    }

    fn layouts(&mut self) -> Result<()> {
        let (page, count) = (self.page, self.layouts.len());
        let (texts, starts) = page.layouts(count);
        for ((layout, text), start) in self.layouts.iter().zip(texts.cells()).zip(starts.cells()) {
            self.sheet.put(text, encoded(&layout.board), &Format::new())?;
            self.sheet.put(
                start,
                layout.start.map_or(0, |cell| cell as u32 + 1),
                &Format::new(),
            )?;
        }
        // An emptied or pasted-over number means the first game.
        let game = format!(
            "MAX(1,MIN({count},INT(IFERROR(N({}),1))))",
            page.game_number().first.absolute()
        );
        self.put(page.tally(Tally::Layout), format!("=INDEX({},{game})", texts.absolute()))?;
        self.put(page.tally(Tally::Start), format!("=INDEX({},{game})", starts.absolute()))
    }

    fn cells(&mut self) -> Result<()> {
        use Layer::{Dug, Flooded, Hidden, Open, State, Typed};
        let (page, layout, regions) = (self.page, self.tally(Tally::Layout), self.regions());
        // A frame wider than the grid, so that cutting and pasting a corner cannot move its edge.
        let frame = surroundings(page.moves).absolute();
        for cell in page.size.cells() {
            let [hidden, typed, state, dug, flooded, open] =
                [Hidden, Typed, State, Dug, Flooded, Open]
                    .map(|layer| page.at(page.layer(layer), cell));
            let ((row, column), number) = (page.size.place(cell), cell + 1);
            self.put(hidden, format!("=VALUE(MID({layout},{},2))", 2 * cell + 1))?;
            self.put(
                typed,
                format!("={}", move_of(&format!("INDEX({frame},{},{})", row + 2, column + 2))),
            )?;
            let guarded = format!(
                "=IF({typed}=0,0,IF({state}=0,{typed},IF(({state}={OPEN})=({typed}={OPEN}),{typed},{state})))"
            );
            self.put(state, if self.remembers { guarded } else { format!("={typed}") })?;
            self.put(
                dug,
                format!(
                    "=IF({state}<>{OPEN},0,IF({hidden}={MINE},-{number},MAX(0,{hidden}-{MINE})))"
                ),
            )?;
            self.put(
                flooded,
                format!("=IF({hidden}>{MINE},INDEX({},{hidden}-{MINE}),0)", regions.absolute()),
            )?;
            let around = surroundings(flooded.into());
            self.put(open, format!("=IF({hidden}={MINE},0,IF({state}={OPEN},1,MAX({around})))"))?;
        }
        let dug = page.layer(Dug).absolute();
        for (region, cell) in (1..).zip(regions.cells()) {
            // ONLYOFFICE leaves a COUNTIF stale inside a cycle.
            self.put(cell, format!("=MIN(1,SUMPRODUCT(--({dug}={region})))"))?;
        }
        Ok(())
    }

    fn tallies(&mut self) -> Result<()> {
        let page = self.page;
        let [dug, open] = [Layer::Dug, Layer::Open].map(|layer| page.layer(layer).absolute());
        let [entries, left, fatal] =
            [Tally::Entries, Tally::SafeLeft, Tally::Fatal].map(|t| self.tally(t));
        let safe = self.layouts.first().map_or(0, |layout| layout.board.safe_cells().count());
        self.put(
            page.tally(Tally::Entries),
            format!("=SUMPRODUCT(--({}>0))", page.layer(Layer::Typed).absolute()),
        )?;
        self.put(page.tally(Tally::Hits), format!("=SUMPRODUCT(--({dug}<0))"))?;
        // A board that is all mines is never won.
        self.put(page.tally(Tally::SafeLeft), format!("={}-SUM({open})", safe.max(1)))?;
        let hit = format!("IF({left}>0,-MIN(0,{dug}),0)");
        // Deleting the fatal move does not undo the loss. Only an empty grid does.
        let kept = format!("=IF({entries}=0,0,IF({fatal}>0,{fatal},{hit}))");
        self.put(page.tally(Tally::Fatal), if self.remembers { kept } else { format!("={hit}") })
    }

    fn clock(&mut self) -> Result<()> {
        use Tally::{Clock, Echo, Entries, Fatal, Now, Probe, SafeLeft, Tag};
        let page = self.page;
        let [entries, left, fatal, now, tag, clock, probe, echo] =
            [Entries, SafeLeft, Fatal, Now, Tag, Clock, Probe, Echo].map(|tally| self.tally(tally));
        let (states, over) = (page.layer(Layer::State).absolute(), TAGS - 1);
        // Whole seconds, because iteration stops at changes below 0.001, which is 86 s of a day.
        self.put(page.tally(Now), format!("=MOD(ROUND(NOW()*86400,0),{STAMPS})+1"))?;
        // Every move changes the tag, until the game is over.
        self.put(
            page.tally(Tag),
            format!("=IF(OR({fatal}>0,{left}=0),{over},MOD(SUM({states}),{over}))"),
        )?;
        let stamp_unit = TAGS * MAX_SECONDS;
        let pause = format!("MIN({MAX_PAUSE},MOD({now}-INT({clock}/{stamp_unit}),{STAMPS}))");
        let played = format!("IF({clock}=0,0,MIN({},{}+{pause}))", MAX_SECONDS - 1, seconds(page));
        let is_unmoved = format!("AND({clock}>0,{clock}-INT({clock}/{TAGS})*{TAGS}={tag})");
        self.put(
            page.tally(Clock),
            format!("=IF({entries}=0,0,IF({is_unmoved},{clock},{now}*{stamp_unit}+{played}*{TAGS}+{tag}))"),
        )?;
        // The echo catches up with the probe only while iteration is on.
        self.put(page.tally(Probe), format!("={entries}+TODAY()"))?;
        self.put(page.tally(Echo), format!("=IF({echo}={probe},{echo},{probe})"))
    }
}

/// One cell more on every side.
fn surroundings(area: Range) -> Range {
    Range::between(Cell::new(area.first.row - 1, area.first.column - 1), area.last.plus(1, 1))
}

/// Two digits for each cell. Regions are worked out here, because a flood by iteration is
/// silently wrong.
pub fn encoded(board: &Board) -> String {
    let regions = board.regions();
    let code = |cell: usize| match regions.iter().position(|region| region.contains(&cell)) {
        _ if board.is_mine(cell) => MINE,
        Some(region) if board.is_zero(cell) => MINE + 1 + region,
        _ => board.count(cell).into(),
    };
    board.cells().map(|cell| format!("{:02}", code(cell))).collect()
}
