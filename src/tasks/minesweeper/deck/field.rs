//! The slide that plays one layout.
//!
//! Open faces appear on top of the covers, in one group for each region and one for all mines,
//! so a click needs a few effects however much it opens.

use super::super::art;
use super::super::board::Board;
use super::super::generator::{MineLayout, Minefield};
use super::super::view::{CLOSED, digit_colour};
use super::frame::{self, Links};
use crate::base::colour::Rgb;
use crate::base::i18n::Lang;
use crate::base::palette;
use crate::ooxml::deck::write::{Effect, Fill, Frame, Geometry, Shape, ShapeId, Slide, Text};

const ROOM: Frame = Frame::new(15.0, 56.0, 930.0, 456.0);
const MAX_SIDE: f64 = 64.0;
/// The share of a closed cell's height that opens it. The strip below marks it.
const COVER: f64 = 0.7;
/// Each costs an effect for every mine, so there are fewer than there are backdrops.
const LOSS_SHEETS: usize = 4;
/// The gap round a tile and the radius of its corners, as shares of a cell's side.
const RIM: f64 = 0.045;
const CORNER: f64 = 0.14;
/// Also a share. With more, the strip's middle would lie where a cell's contents are looked for.
const SEAM: f64 = 0.025;

pub fn slide(layout: &MineLayout, links: &Links, has_timer: bool, lang: Lang) -> Slide {
    let (board, field) = (&layout.board, Field::new(&layout.board, lang));
    let mut slide = Slide::default();
    let idle = frame::add_backdrops(&mut slide, lang);

    let regions = board.regions();
    slide.add(frame::win_banner(lang));
    let mut gate = || slide.add(frame::gate(has_timer));
    // A board that is all mines is never won.
    if board.safe_cells().next().is_none() {
        gate();
    }
    let region_gates: Vec<ShapeId> = regions.iter().map(|_| gate()).collect();
    let lone_gates: Vec<_> =
        board.cells().map(|cell| board.is_lone(cell).then(&mut gate)).collect();

    slide.add(
        Shape::rectangle(field.area.inset(-1.5, -1.5))
            .fill(palette::SKY)
            .outline(palette::NAVY, 2.5),
    );
    let covers: Vec<ShapeId> = board
        .cells()
        .map(|cell| field.add_closed(&mut slide, cell, layout.start == Some(cell)))
        .collect();

    for cell in board.safe_cells().filter(|&cell| !board.is_zero(cell)) {
        let face = Effect::appear(slide.add(field.face(cell)));
        let gate = lone_gates[cell].map(Effect::disappear);
        slide.on_first_click(covers[cell], std::iter::once(face).chain(gate).collect());
    }
    for (region, gate) in regions.iter().zip(region_gates) {
        let faces = slide.add(Shape::group(region.iter().map(|&cell| field.face(cell)).collect()));
        for &zero in region.iter().filter(|&&cell| board.is_zero(cell)) {
            slide
                .on_first_click(covers[zero], vec![Effect::appear(faces), Effect::disappear(gate)]);
        }
    }
    if has_timer {
        frame::add_timer(&mut slide);
    }
    if board.mines().next().is_some() {
        field.add_loss(&mut slide, &covers, has_timer, idle);
    }
    let summary = Minefield::of(board).summary(lang);
    slide.extend(frame::surroundings(&summary, layout.start.is_some(), links, lang));

    // The editor and thumbnails show every shape at once, which would give the mines away.
    let hint = Text::new(tr!(lang, "minesweeper-press-f5"), 24.0, palette::MUTED);
    let curtain = slide.add(Shape::label(Frame::SLIDE, hint).fill(palette::MIST));
    slide.on_entry(Effect::disappear(curtain));
    slide
}

struct Field<'a> {
    board: &'a Board,
    area: Frame,
    side: f64,
    lang: Lang,
}

impl<'a> Field<'a> {
    fn new(board: &'a Board, lang: Lang) -> Self {
        let (columns, rows) = (board.size.width as f64, board.size.height as f64);
        let side = (ROOM.width / columns).min(ROOM.height / rows).min(MAX_SIDE);
        Self { board, area: Frame::around(ROOM.centre(), side * columns, side * rows), side, lang }
    }

    fn cell(&self, cell: usize) -> Frame {
        let (row, column) = self.board.size.place(cell);
        let first = Frame::new(self.area.x, self.area.y, self.side, self.side);
        first.moved(self.side * column as f64, self.side * row as f64)
    }

    /// Adds a cover with its marks, and returns the cover. A mark hides the cover, so that a
    /// marked cell cannot be opened.
    fn add_closed(&self, slide: &mut Slide, cell: usize, is_start: bool) -> ShapeId {
        let (whole, name) = (self.cell(cell), self.board.size.name(cell));
        let top = Frame { height: self.side * COVER, ..whole };
        let bottom = Frame { y: top.bottom(), height: self.side - top.height, ..whole };
        let colour = if is_start { palette::MINT } else { CLOSED };
        let (light, shade) = (colour.mixed(palette::PAPER, 0.3), colour.mixed(palette::NAVY, 0.22));
        // The two parts meet in one colour, and so look like one raised tile.
        let part = |area: Frame, (top, bottom), fill: Fill, action: &str| {
            let description = tr!(self.lang, action, cell = name.clone());
            Shape::new(Geometry::RoundedEnds { top, bottom }, area)
                .fill(fill)
                .described(description)
        };
        let (rim, corner) = (self.side * RIM, self.side * CORNER);
        let top = Frame { y: top.y + rim, height: top.height - rim, ..top.inset(rim, 0.0) };
        let bottom = Frame { height: bottom.height - rim, ..bottom.inset(rim, 0.0) };
        let mut cover =
            part(top, (corner, 0.0), Fill::Gradient(light, colour), "minesweeper-alt-open");
        if is_start {
            cover = cover.text(self.sign("✓", 0.5, palette::GREEN));
        }
        // The strip reaches a little under the cover, or a hairline would show between them.
        let seam = self.side * SEAM;
        let bottom = Frame { y: bottom.y - seam, height: bottom.height + seam, ..bottom };
        let lower = Fill::Gradient(colour, shade);
        let strip = slide.add(part(bottom, (0.0, corner), lower, "minesweeper-alt-mark"));
        let cover = slide.add(cover);
        let pennant = Frame::around(top.centre(), self.side * 0.45, self.side * 0.54);
        let flag = slide
            .add(Shape::new(Geometry::Polygons(vec![art::flag()]), pennant).fill(palette::RED));
        let question = slide.add(Shape::label(top, self.sign("?", 0.56, palette::INK)));
        let steps = vec![
            vec![Effect::appear(flag), Effect::disappear(cover)],
            vec![Effect::disappear(flag), Effect::appear(question)],
            vec![Effect::disappear(question), Effect::appear(cover)],
        ];
        slide.on_click(strip, steps);
        cover
    }

    /// All mines with the message, a ring round the one that went off, and sheets that stop play.
    fn add_loss(&self, slide: &mut Slide, covers: &[ShapeId], has_timer: bool, idle: ShapeId) {
        let mine = |cell| {
            let body = self.cell(cell).inset(self.side * 0.1, self.side * 0.1);
            [self.tile(cell, palette::ROSE), frame::mine(body, palette::INK)]
        };
        let message_patch = frame::add_loss_message(slide, self.lang);
        let parts = self.board.mines().flat_map(mine).chain(has_timer.then(frame::timer_patch));
        let loss = slide.add(Shape::group(parts.collect()));
        let ring = |cell| {
            let area = self.cell(cell).inset(self.side * 0.04, self.side * 0.04);
            (cell, slide.add(Shape::rectangle(area).outline(palette::RED, self.side * 0.09)))
        };
        let rings: Vec<_> = self.board.mines().map(ring).collect();
        let sheet = Shape::rectangle(self.area).fill(Fill::Clear);
        let sheets = frame::catch_clicks(slide, (LOSS_SHEETS, sheet), idle, self.lang);
        for (cell, ring) in rings {
            let shown = [loss, ring].into_iter().chain(sheets.iter().copied());
            let effects = shown.map(Effect::appear).chain([Effect::disappear(message_patch)]);
            slide.on_first_click(covers[cell], effects.collect());
        }
    }

    fn face(&self, cell: usize) -> Shape {
        let tile = self.tile(cell, palette::PAPER);
        match self.board.count(cell) {
            0 => tile,
            count => tile.text(self.sign(&count.to_string(), 0.66, digit_colour(count))),
        }
    }

    fn tile(&self, cell: usize, colour: Rgb) -> Shape {
        Shape::rectangle(self.cell(cell)).fill(colour).outline(palette::LINE, 0.5)
    }

    fn sign(&self, text: &str, share_of_side: f64, colour: Rgb) -> Text {
        Text::new(text, (self.side * share_of_side).round(), colour).bold()
    }
}
