//! A whole LaTeX document, with figures in TikZ.

use super::{Block, Table, text};
use crate::notation::{Result, bail};
use crate::present::draw::{Figure, Ink, Shape, TreePlan};
use crate::text::{joined, width};
use std::collections::BTreeSet;

const MAX_NODES: usize = 400;
/// Characters that fit across the page.
const PAGE_COLUMNS: f64 = 84.0;
const PREAMBLE: &str = r"\documentclass{article}
\usepackage[a4paper,margin=2cm]{geometry}
\usepackage{iftex,longtable,tikz}
\usetikzlibrary{shapes.geometric}
\setlength{\parindent}{0pt}\setlength{\parskip}{1ex}
\newsavebox{\picbox}
\newcommand{\fitted}{\ifdim\wd\picbox>\linewidth\sbox{\picbox}{\resizebox{\linewidth}{!}{\usebox{\picbox}}}\fi
  \ifdim\ht\picbox>.8\textheight\sbox{\picbox}{\resizebox{!}{.8\textheight}{\usebox{\picbox}}}\fi\usebox{\picbox}}
";

pub(super) fn write(document: &[Block]) -> Result<String> {
    let block = |block: &Block| {
        Ok(match block {
            Block::Heading(words) => format!("\\subsection*{{{}}}\n", escaped(words)),
            Block::Text(words) => format!("{}\n", escaped(words)),
            Block::Code(lines) => code(lines),
            Block::Table(rows) => table(rows),
            Block::Figure(drawing) => figure(drawing)?,
        })
    };
    let body = document
        .iter()
        .map(block)
        .collect::<Result<Vec<_>>>()?
        .join("\n");
    // pdfLaTeX stops at a character that its fonts lack, so each of those gets its code point instead.
    let foreign: BTreeSet<u32> = body
        .chars()
        .filter(|c| !c.is_ascii())
        .map(u32::from)
        .filter(|code| !is_accented_latin(*code))
        .collect();
    let stand_ins = joined(
        foreign.iter().map(|code| {
            format!("\\DeclareUnicodeCharacter{{{code:04X}}}{{{{\\tiny[U+{code:04X}]}}}}\n")
        }),
        "",
    );
    Ok(format!(
        "{PREAMBLE}\\ifPDFTeX\n{stand_ins}\\fi\n\\begin{{document}}\n{body}\\end{{document}}\n"
    ))
}

/// The letters that LaTeX's default fonts can build.
fn is_accented_latin(code: u32) -> bool {
    char::from_u32(code).is_some_and(|c| "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿĂăĆćČčĎďĚěĞğİıŁłŃńŇňŐőŒœŘřŚśŞşŠšŢţŤťŮůŰűŹźŻżŽžȘșȚț".contains(c))
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' | '~' | '^' | '"' => format!("{{\\ttfamily\\char{}}}", u32::from(c)),
        '[' | ']' | '*' | '`' => format!("{{{c}}}"),
        '-' => "-{}".into(),
        '<' | '>' | '|' => format!("${c}$"),
        '\n' => " ".into(),
        _ => {
            let math = [
                ('α', "alpha"),
                ('β', "beta"),
                ('∞', "infty"),
                ('≥', "geq"),
                ('≤', "leq"),
                ('→', "to"),
                ('·', "cdot"),
                ('×', "times"),
                ('…', "ldots"),
                ('√', "surd"),
            ];
            math.iter().find(|sign| sign.0 == c).map_or_else(
                || text::ascii(c).unwrap_or(c).to_string(),
                |sign| format!("$\\{}$", sign.1),
            )
        }
    };
    text.chars().map(escape).collect()
}

fn code(lines: &str) -> String {
    let symbol = |c: char| match text::ascii(c).unwrap_or(c) {
        ' ' => "~".to_owned(),
        c if c.is_ascii_punctuation() => format!("{{\\char{}}}", u32::from(c)),
        c => c.to_string(),
    };
    let lines = lines
        .trim_end()
        .lines()
        .map(|line| format!("\\mbox{{{}}}", line.chars().map(symbol).collect::<String>()));
    format!("{{\\ttfamily\n{}\\par}}\n", joined(lines, "\\\\\n"))
}

fn table(table: &Table) -> String {
    let natural = |column: usize| {
        table
            .rows
            .iter()
            .chain([&table.header])
            .map(|row| width(&row[column]) + 2)
            .max()
            .unwrap_or(0)
            .min(PAGE_COLUMNS as usize) as f64
    };
    let columns = 0..table.header.len();
    let narrow: f64 = columns
        .clone()
        .map(natural)
        .filter(|width| *width <= 14.0)
        .sum();
    let wide: f64 = columns.clone().map(natural).sum::<f64>() - narrow;
    let kind = |column| match natural(column) {
        own if own > 14.0 && narrow + wide > PAGE_COLUMNS => {
            format!(
                "p{{{:.2}\\linewidth}}",
                (own / wide * (0.9 - narrow / PAGE_COLUMNS)).max(0.1)
            )
        }
        _ if table.is_numeric(column) => "r".into(),
        _ => "l".into(),
    };
    let line = |cells: &Vec<String>| {
        format!(
            "{} \\\\\n",
            joined(cells.iter().map(|cell| escaped(cell)), " & ")
        )
    };
    let rows = joined(table.rows.iter().map(line), "");
    // A long table can break across pages, but needs a second run to line its header up.
    let (environment, head_end) = if table.rows.len() > 12 {
        ("longtable", "\\endhead")
    } else {
        ("tabular", "")
    };
    let (kinds, header) = (joined(columns.map(kind), ""), line(&table.header));
    format!(
        "\\begin{{{environment}}}{{{kinds}}}\n{header}\\hline{head_end}\n{rows}\\end{{{environment}}}\n"
    )
}

fn style(ink: Ink) -> &'static str {
    match ink {
        Ink::Good | Ink::Current => ",very thick",
        Ink::Struck | Ink::Faint => ",dashed,gray",
        _ => "",
    }
}

/// Each node's place in centimetres, and the scale that keeps the picture within TeX's largest length.
fn places(figure: &Figure) -> (Vec<(f64, f64)>, f64) {
    let count = figure.nodes.len();
    let places: Vec<(f64, f64)> = if figure.is_tree {
        let plan = TreePlan::new(figure);
        (0..count)
            .map(|node| plan.place(node))
            .map(|(x, y)| (x as f64 * 0.24, y as f64 * -0.6))
            .collect()
    } else if figure.places.is_empty() {
        let on_circle = |node| (std::f64::consts::TAU * node as f64 / count as f64).sin_cos();
        (0..count)
            .map(on_circle)
            .map(|(x, y)| (x * count as f64 / 3.0, y * count as f64 / 3.0))
            .collect()
    } else {
        figure
            .places
            .iter()
            .map(|place| (place.0 * 14.0, place.1 * -1.7 * (count as f64).sqrt()))
            .collect()
    };
    let extent = places
        .iter()
        .map(|place| place.0.abs().max(place.1.abs()))
        .fold(1.0, f64::max);
    (places, (100.0 / extent).min(1.0))
}

/// Whether a straight edge from `a` to `b` would run through a node at `place`.
fn is_in_the_way(place: (f64, f64), a: (f64, f64), b: (f64, f64)) -> bool {
    let (edge, to_place) = ((b.0 - a.0, b.1 - a.1), (place.0 - a.0, place.1 - a.1));
    let length = edge.0.hypot(edge.1);
    let (along, aside) = (
        (edge.0 * to_place.0 + edge.1 * to_place.1) / length,
        (edge.0 * to_place.1 - edge.1 * to_place.0) / length,
    );
    (0.5..length - 0.5).contains(&along) && aside.abs() < 0.6
}

fn figure(figure: &Figure) -> Result<String> {
    if figure.nodes.len() > MAX_NODES || figure.edges.len() > 4 * MAX_NODES {
        bail!(
            "the figure has {} nodes, over LaTeX's limit of {MAX_NODES}; use --format dot",
            figure.nodes.len()
        );
    }
    let (places, scale) = places(figure);
    let mut text = format!(
        "\\sbox{{\\picbox}}{{\\begin{{tikzpicture}}[scale={scale:.3},transform shape,>=stealth,font=\\small]\n"
    );
    for (id, (node, (x, y))) in figure.nodes.iter().zip(&places).enumerate() {
        let shape = match node.shape {
            Shape::Box => "rounded corners",
            Shape::Goal => "rounded corners,double",
            Shape::Max => "trapezium,trapezium angle=75",
            Shape::Min => "trapezium,trapezium angle=105",
        };
        let label = joined(
            node.lines
                .iter()
                .filter(|line| !line.is_empty())
                .map(|line| escaped(line)),
            "\\\\",
        );
        text += &format!(
            "\\node[draw,align=center,minimum size=6mm,{shape}{}] (n{id}) at ({x:.2},{y:.2}) {{{label}}};\n",
            style(node.ink)
        );
    }
    for edge in &figure.edges {
        let has_twin = !figure.is_tree
            && figure
                .edges
                .iter()
                .any(|other| (other.to, other.from) == (edge.from, edge.to));
        let is_blocked = !figure.is_tree
            && places
                .iter()
                .any(|place| is_in_the_way(*place, places[edge.from], places[edge.to]));
        let bend = match (edge.from == edge.to, is_blocked, has_twin) {
            (true, ..) => "[loop above]",
            (_, true, _) => "[bend right=22]",
            (.., true) => "[bend left=12]",
            _ => "",
        };
        let label = if edge.label.is_empty() {
            String::new()
        } else {
            format!(
                "node[fill=white,inner sep=1pt,pos=.42] {{{}}} ",
                escaped(&edge.label)
            )
        };
        text += &format!(
            "\\draw[{}{}] (n{}) to{bend} {label}(n{});\n",
            if edge.is_arrow { "->" } else { "-" },
            style(edge.ink),
            edge.from,
            edge.to
        );
    }
    Ok(text + "\\end{tikzpicture}}\n\\begin{center}\\fitted\\end{center}\n")
}
