//! Finds a FEN's fields in text as people copy it: from a web address, from a test suite's EPD, or before a semicolon.

/// The EPD operations that are recognised even with no closing semicolon.
const OPCODES: [&str; 15] =
    ["acd", "acn", "acs", "am", "bm", "c0", "ce", "dm", "eco", "fmvn", "hmvc", "id", "pm", "pv", "sm"];

/// Returns the fields in a FEN's order. Whatever is not understood stays among them, to be refused.
pub(super) fn fields(text: &str) -> Vec<&str> {
    let text = text.trim_start_matches('\u{feff}');
    let (first, operations) = text.split_once(';').unwrap_or((text, ""));
    let mut fields: Vec<&str> = words(first).collect();
    // A second position must not pass for a remark about the first.
    if operations.lines().skip(1).any(|line| line.contains('/')) {
        return words(text).collect();
    }

    let is_opcode = |word: &&str| {
        OPCODES.contains(word) || text.contains(';') && word.len() > 1 && word.starts_with(char::is_alphabetic)
    };
    if let Some(index) = fields.iter().skip(4).position(is_opcode) {
        fields.truncate(4 + index);
    }
    if fields.len() == 4 {
        fields.extend([operand(text, "hmvc").unwrap_or("0"), operand(text, "fmvn").unwrap_or("1")]);
    }
    fields
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|c: char| c.is_whitespace() || matches!(c, '_' | '+' | ';'));
    parts.flat_map(|part| part.split("%20")).filter(|word| !word.is_empty())
}

fn operand<'a>(text: &'a str, opcode: &str) -> Option<&'a str> {
    words(text).skip_while(|&word| word != opcode).nth(1)
}
