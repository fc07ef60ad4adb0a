//! A whole LaTeX document, with figures in TikZ.

mod boards;
mod escape;
mod table;
mod tikz;

use crate::notation::Result;
use crate::present::Block;
use escape::escaped;

/// `\fitted` shrinks the picture in `\picbox` until it fits the page.
const PREAMBLE: &str = concat!(
    r"\documentclass{article}
\usepackage[a4paper,margin=2cm]{geometry}
\usepackage{array,iftex,longtable,tikz}
\usetikzlibrary{shapes.geometric}
\setlength{\parindent}{0pt}\setlength{\parskip}{1ex}
\newsavebox{\picbox}
\newcommand{\fitted}{\ifdim\wd\picbox>\linewidth",
    r"\sbox{\picbox}{\resizebox{\linewidth}{!}{\usebox{\picbox}}}\fi
  \ifdim\ht\picbox>.8\textheight",
    r"\sbox{\picbox}{\resizebox{!}{.8\textheight}{\usebox{\picbox}}}\fi\usebox{\picbox}}
"
);

pub(super) fn write(document: &[Block]) -> Result<String> {
    let blocks: Vec<String> = document.iter().map(block).collect::<Result<_>>()?;
    let body = blocks.join("\n");
    let stand_ins = escape::stand_ins(&body);
    Ok(format!(
        "{PREAMBLE}\\ifPDFTeX\n{stand_ins}\\fi\n\\begin{{document}}\n{body}\\end{{document}}\n"
    ))
}

fn block(block: &Block) -> Result<String> {
    Ok(match block {
        Block::Heading(words) => format!("\\subsection*{{{}}}\n", escaped(words)),
        Block::Text(words) => format!("{}\n", escaped(words)),
        Block::Code(lines) => escape::code(lines),
        Block::AnswerBox { label, lines } => answer_box(label, *lines),
        Block::PageBreak => "\\newpage\n".into(),
        Block::Table(rows) => table::write(rows),
        Block::Figure(figure) => tikz::write(figure)?,
        Block::Boards(group) => boards::write(group),
    })
}

fn answer_box(label: &str, lines: usize) -> String {
    /// Enough for handwriting.
    const LINE_MILLIMETRES: usize = 8;

    let height = lines * LINE_MILLIMETRES;
    let width = r"\dimexpr\linewidth-2\fboxsep-2\fboxrule\relax";
    let label = escaped(label);
    format!("\\fbox{{\\parbox[t][{height}mm][t]{{{width}}}{{\\footnotesize {label}}}}}\n")
}
