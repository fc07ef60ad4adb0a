//! A whole LaTeX document, with figures in TikZ.

mod boards;
mod escape;
mod table;
mod tikz;

use super::chinese;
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

/// Editors take the engine from this line.
const FOR_XELATEX: &str = "% !TeX program = xelatex\n";

/// The fonts that come with `ctex` lack some characters of people's names.
const CHINESE_PREAMBLE: &str = r"\usepackage[UTF8,scheme=plain]{ctex}
\linespread{1.15}
\ifXeTeX\IfFontExistsTF{Noto Serif CJK SC}{\xeCJKsetup{AutoFallBack}
  \setCJKfallbackfamilyfont{\CJKrmdefault}{Noto Serif CJK SC}
  \setCJKfallbackfamilyfont{\CJKttdefault}{Noto Serif CJK SC}}{}\fi
";

pub(super) fn write(document: &[Block]) -> Result<String> {
    let blocks: Vec<String> = document.iter().map(block).collect::<Result<_>>()?;
    let body = blocks.join("\n");
    let preamble = if chinese::is_in_use() {
        format!("{FOR_XELATEX}{PREAMBLE}{CHINESE_PREAMBLE}")
    } else {
        format!("{PREAMBLE}\\ifPDFTeX\n{}\\fi\n", escape::stand_ins(&body))
    };
    Ok(format!(
        "{preamble}\\begin{{document}}\n{body}\\end{{document}}\n"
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
