//! SVG elements with the room that they take.

use crate::present::formats::chinese;
use crate::present::formats::markup::escaped;

const MONOSPACED_FONTS: &str = "DejaVu Sans Mono,Menlo,Consolas";
pub(super) const FONT_SIZE: f64 = 14.0;
pub(super) const LINE_HEIGHT: f64 = 17.0;
/// One terminal column of text. The font is monospaced, so that a label's width is known.
pub(super) const COLUMN_WIDTH: f64 = 8.5;
/// From the middle of a line of text down to its baseline, as a share of the font's size.
const TO_BASELINE: f64 = 0.35;
const MARGIN: f64 = 8.0;

pub(super) const GREY: &str = "#777";
pub(super) const SHADE: &str = "#e4e4e4";
pub(super) const MARK: &str = "#c4ebc4";

#[derive(Clone, Copy, Default)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

impl std::fmt::Display for Point {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.1},{:.1}", self.x, self.y)
    }
}

#[derive(Default)]
pub(in crate::present::formats) struct Drawing {
    elements: String,
    top_left: Point,
    bottom_right: Point,
}

impl Drawing {
    pub(super) fn stacked(drawings: Vec<Self>) -> Self {
        let mut stack = Self::default();
        let mut top = 0.0;
        for drawing in drawings {
            let shift = Point {
                x: -drawing.top_left.x,
                y: top - drawing.top_left.y,
            };
            stack.add(&format!(
                "<g transform=\"translate({shift})\">\n{}</g>",
                drawing.elements
            ));
            top += drawing.height();
            stack.include(Point {
                x: drawing.width(),
                y: top,
            });
            top += 2.0 * LINE_HEIGHT;
        }
        stack
    }

    pub(super) fn add(&mut self, element: &str) {
        self.elements += element;
        self.elements.push('\n');
    }

    /// Makes room for something at `point`.
    pub(super) fn include(&mut self, point: Point) {
        self.top_left.x = self.top_left.x.min(point.x);
        self.top_left.y = self.top_left.y.min(point.y);
        self.bottom_right.x = self.bottom_right.x.max(point.x);
        self.bottom_right.y = self.bottom_right.y.max(point.y);
    }

    /// One line of text, centred on a point. `attributes` is markup.
    pub(super) fn text(&mut self, centre: Point, text: &str, size: f64, attributes: &str) {
        if text.is_empty() {
            return;
        }
        let half_width = crate::text::width(text) as f64 * COLUMN_WIDTH * size / FONT_SIZE / 2.0;
        self.include(Point {
            x: centre.x - half_width,
            y: centre.y - size / 2.0,
        });
        self.include(Point {
            x: centre.x + half_width,
            y: centre.y + size / 2.0,
        });
        let x = centre.x;
        let y = centre.y + size * TO_BASELINE;
        // Spaces that line a board up must not collapse.
        let text = escaped(text).replace(' ', "\u{a0}");
        self.add(&format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.0}\"{attributes}>{text}</text>"
        ));
    }

    pub fn width(&self) -> f64 {
        self.bottom_right.x - self.top_left.x
    }

    fn height(&self) -> f64 {
        self.bottom_right.y - self.top_left.y
    }

    /// A whole `<svg>` element, on white.
    pub fn svg(&self) -> String {
        let left = (self.top_left.x - MARGIN).floor();
        let top = (self.top_left.y - MARGIN).floor();
        let width = (self.width() + 2.0 * MARGIN).ceil();
        let height = (self.height() + 2.0 * MARGIN).ceil();
        let (mut fonts, mut language) = (MONOSPACED_FONTS.to_owned(), String::new());
        if chinese::is_in_use() {
            fonts += &format!(",{}", chinese::FONTS);
            language = format!(" xml:lang=\"{}\"", chinese::LANGUAGE_TAG);
        }
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"{left} {top} {width} {height}\" text-anchor=\"middle\" \
             font-family=\"{fonts},monospace\"{language}>\n\
             <rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n\
             {}</svg>\n",
            self.elements
        )
    }
}
