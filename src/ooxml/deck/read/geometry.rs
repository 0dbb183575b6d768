//! Places on a slide, in percent of its width and height.

use crate::ooxml::xml::{Element, Node};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub const SLIDE: Rect = Rect { left: 0.0, top: 0.0, right: 100.0, bottom: 100.0 };

    pub fn new(left: f64, top: f64, width: f64, height: f64) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    /// The point at these shares of the width and the height.
    #[inline]
    pub fn at(self, across: f64, down: f64) -> Point {
        Point { x: self.left + self.width() * across, y: self.top + self.height() * down }
    }

    #[inline]
    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        point.x >= self.left
            && point.x <= self.right
            && point.y >= self.top
            && point.y <= self.bottom
    }

    /// For use as a key.
    pub fn bits(self) -> [u64; 4] {
        [self.left, self.top, self.right, self.bottom].map(f64::to_bits)
    }

    #[inline]
    pub fn touches(self, other: Rect) -> bool {
        // Without branches, which would often be mispredicted.
        (self.left <= other.right)
            & (other.left <= self.right)
            & (self.top <= other.bottom)
            & (other.top <= self.bottom)
    }

    pub fn union(self, other: Rect) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

/// A map of the plane that keeps lines straight: where the two unit steps and the origin go.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Affine {
    across: Point,
    down: Point,
    origin: Point,
}

impl Affine {
    pub const IDENTITY: Affine = Affine::scale(1.0, 1.0);

    pub const fn scale(x: f64, y: f64) -> Self {
        Self { across: Point { x, y: 0.0 }, down: Point { x: 0.0, y }, origin: Point::ORIGIN }
    }

    pub fn shift(x: f64, y: f64) -> Self {
        Self { origin: Point { x, y }, ..Self::IDENTITY }
    }

    /// Maps the unit square onto `area`.
    pub fn onto(area: Rect) -> Self {
        Self::scale(area.width(), area.height()).then(Self::shift(area.left, area.top))
    }

    fn turn(degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self { across: Point { x: cos, y: sin }, down: Point { x: -sin, y: cos }, ..Self::IDENTITY }
    }

    pub fn apply(self, point: Point) -> Point {
        Point {
            x: self.origin.x + self.across.x * point.x + self.down.x * point.y,
            y: self.origin.y + self.across.y * point.x + self.down.y * point.y,
        }
    }

    pub fn then(self, next: Affine) -> Self {
        let linear = Self { origin: Point::ORIGIN, ..next };
        Self {
            across: linear.apply(self.across),
            down: linear.apply(self.down),
            origin: next.apply(self.origin),
        }
    }

    /// `None` where the plane is squashed into a line.
    pub fn inverse(self) -> Option<Self> {
        let determinant = self.across.x * self.down.y - self.across.y * self.down.x;
        if !determinant.is_normal() {
            return None;
        }
        let linear = Self {
            across: Point { x: self.down.y / determinant, y: -self.across.y / determinant },
            down: Point { x: -self.down.x / determinant, y: self.across.x / determinant },
            origin: Point::ORIGIN,
        };
        Some(Self::shift(-self.origin.x, -self.origin.y).then(linear))
    }

    /// The upright box round the image of `area`.
    pub fn bounds(self, area: Rect) -> Rect {
        let corner = |across, down| Rect::around(self.apply(area.at(across, down)), 0.0, 0.0);
        corner(0.0, 0.0).union(corner(1.0, 0.0)).union(corner(0.0, 1.0)).union(corner(1.0, 1.0))
    }
}

impl Point {
    const ORIGIN: Point = Point { x: 0.0, y: 0.0 };
}

pub const UNIT: Rect = Rect { left: 0.0, top: 0.0, right: 1.0, bottom: 1.0 };

/// An `a:xfrm`, in the units of the group that holds it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Placement {
    pub area: Rect,
    degrees: f64,
    flips: (bool, bool),
}

impl Placement {
    pub fn read(transform: Node<'_, '_>) -> Option<Self> {
        Some(Self {
            area: area(transform, "off", "ext")?,
            degrees: length(transform, "rot").unwrap_or(0.0) / 60_000.0,
            flips: (transform.flag("flipH") == Some(true), transform.flag("flipV") == Some(true)),
        })
    }

    pub fn upright(area: Rect) -> Self {
        Self { area, ..Self::default() }
    }

    /// From the unit square to the parent's units.
    pub fn matrix(self) -> Affine {
        let sign = |is_flipped| if is_flipped { -1.0 } else { 1.0 };
        let (width, height, centre) = (self.area.width(), self.area.height(), self.area.centre());
        Affine::shift(-0.5, -0.5)
            .then(Affine::scale(width * sign(self.flips.0), height * sign(self.flips.1)))
            .then(Affine::turn(self.degrees))
            .then(Affine::shift(centre.x, centre.y))
    }
}

/// From the units of a group's children to those of its parent.
pub fn group_matrix(transform: Node<'_, '_>) -> Option<Affine> {
    let to_unit = Affine::onto(area(transform, "chOff", "chExt")?).inverse()?;
    Some(to_unit.then(Placement::read(transform)?.matrix()))
}

/// A whole number, so that no file can bring in an infinity.
pub(super) fn length(node: Node<'_, '_>, name: &str) -> Option<f64> {
    let value: f64 = node.number(name)?;
    (value.abs() < 1e15).then(|| value.round())
}

fn area(transform: Node<'_, '_>, offset: &str, extent: &str) -> Option<Rect> {
    let (offset, extent) = (transform.child(offset)?, transform.child(extent)?);
    let (width, height) = (length(extent, "cx")?.max(0.0), length(extent, "cy")?.max(0.0));
    Some(Rect::new(length(offset, "x")?, length(offset, "y")?, width, height))
}

/// The part of its box that a preset shape fills, near enough to tell what it covers.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Form {
    Box,
    Round,
    Diamond,
    Triangle,
    Frame,
    Ring,
    Stroke,
    /// A freeform's closed outlines, in the unit square.
    Outlines(Vec<Vec<Point>>),
}

impl Form {
    pub fn of(preset: &str) -> Self {
        match preset {
            "ellipse" | "flowChartConnector" | "smileyFace" | "sun" | "cloud" => Form::Round,
            "diamond" | "flowChartDecision" => Form::Diamond,
            "triangle" => Form::Triangle,
            "frame" => Form::Frame,
            "donut" => Form::Ring,
            "line" | "lineInv" | "arc" => Form::Stroke,
            _ if preset.starts_with("star") || preset.starts_with("irregularSeal") => Form::Round,
            _ if preset.contains("Connector") && !preset.starts_with("flowChart") => Form::Stroke,
            _ => Form::Box,
        }
    }

    /// Reads an `a:custGeom`, taking curves by their control points. `None` if it has arcs or
    /// computed points.
    pub fn freeform(geometry: Node<'_, '_>) -> Option<Self> {
        let mut outlines: Vec<Vec<Point>> = Vec::new();
        for path in geometry.child("pathLst")?.elements() {
            let (width, height) = (length(path, "w")?.max(1.0), length(path, "h")?.max(1.0));
            for command in path.elements().filter(|_| path.attr("fill") != Some("none")) {
                match command.name() {
                    "arcTo" => return None,
                    "moveTo" => outlines.push(Vec::new()),
                    _ => {}
                }
                for point in command.elements() {
                    let (x, y) = (length(point, "x")? / width, length(point, "y")? / height);
                    outlines.last_mut()?.push(Point { x, y });
                }
            }
        }
        Some(Form::Outlines(outlines))
    }

    /// For a point of the unit square.
    pub fn contains(&self, point: Point) -> bool {
        let (x, y) = ((point.x - 0.5).abs(), (point.y - 0.5).abs());
        UNIT.contains(point)
            && match self {
                Form::Box => true,
                Form::Round => x.hypot(y) <= 0.5,
                Form::Diamond => x + y <= 0.5,
                Form::Triangle => 2.0 * x <= point.y,
                Form::Frame => x.max(y) >= 0.47,
                Form::Ring => (0.3..=0.5).contains(&x.hypot(y)),
                Form::Stroke => false,
                Form::Outlines(outlines) => {
                    outlines.iter().map(|outline| crossings(outline, point)).sum::<usize>() % 2 == 1
                }
            }
    }
}

/// How many of the outline's edges lie to the right of the point.
fn crossings(outline: &[Point], point: Point) -> usize {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let crosses = |(from, to): &(&Point, &Point)| {
        (from.y > point.y) != (to.y > point.y)
            && point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)
    };
    edges.filter(crosses).count()
}
