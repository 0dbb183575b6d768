//! Recorded macros are allowed, and VBA written by hand is not.

use crate::ooxml::Package;
use crate::probing::{Fault, Outcome};

/// Of the macros' text, a report shows no more.
const MAX_SHOWN_CHARS: usize = 6_000;

/// Code that no recorder writes puts the gate before a person.
pub fn gate(work: &Package) -> Outcome {
    let text = work.macro_text()?;
    match hand_written(&text) {
        Some(line) => {
            Err(Fault::review(msg!("fifteen-hand-written", line = line, text = shortened(&text))))
        }
        None => Ok(()),
    }
}

pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(MAX_SHOWN_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The first line that holds a condition, a loop, a variable or the like.
fn hand_written(text: &str) -> Option<String> {
    let joined = text.replace(" _\n", " ");
    let is_by_hand = |line: &&str| {
        let code: String = line.split('"').step_by(2).collect();
        let code = code.split('\'').next().unwrap_or_default().to_lowercase().replace(":=", " ");
        !code.split(':').all(is_recorded)
    };
    joined.lines().find(is_by_hand).map(|line| line.trim().chars().take(120).collect())
}

/// A recorder opens and closes macros and `With` blocks, and otherwise only commands Word's objects.
fn is_recorded(statement: &str) -> bool {
    let words: Vec<_> = statement.split([' ', '\t', '=']).filter(|it| !it.is_empty()).collect();
    match words[..] {
        [] | ["end", "sub" | "with"] | ["option" | "rem", ..] => true,
        ["sub", name] => name.ends_with("()"),
        _ if statement.contains("iif(") => false,
        ["with", ..] => true,
        [first, ..] => first.contains('.'),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_recorder_cannot_write_is_hand_written() {
        let recorded = "Sub Вниз()\n' If: a comment\n Selection.MoveDown Unit:=wdLine, _\n Count:=1\n \
            With Selection.Find\n .Text = \"If x: For\"\n End With\n \
            ActiveDocument.Tables(1).Cell(2, 1).Select\nEnd Sub";
        assert_eq!(hand_written(recorded), None);
        for line in [
            "If Selection.Text = \"X\" Then Exit Sub",
            "For Each c In Selection.Cells",
            "Do While Selection.Find.Execute",
            "Dim r As Long",
            "t=Selection.Text",
            "Selection.Cut: n = 1",
            "Sub Swap(dx, dy)",
            "On Error Resume Next",
            "Selection.Move wdCell, IIf(Selection.Start > 4, 1, 0)",
        ] {
            assert_eq!(hand_written(&format!("{recorded}\n  {line}")).as_deref(), Some(line));
        }
    }
}
