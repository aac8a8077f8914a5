//! Tags: reading one, and putting a game's in standard form.

use oakboard_rules::{Position, Variant};

use crate::spelling;

/// The tags that every game has, with what each says when nothing is known.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];
const OTHER_NAMES: [&str; 14] = [
    "FEN",
    "SetUp",
    "Variant",
    "ECO",
    "Opening",
    "WhiteElo",
    "BlackElo",
    "TimeControl",
    "Termination",
    "Annotator",
    "PlyCount",
    "EventDate",
    "UTCDate",
    "UTCTime",
];
/// Holds a result that PGN has no way to write, such as a forfeit.
pub(crate) const ORIGINAL_RESULT: &str = "OriginalResult";
const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’'];
const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

fn known_name(name: &str) -> Option<&'static str> {
    ROSTER.iter().map(|tag| tag.0).chain(OTHER_NAMES).find(|known| known.eq_ignore_ascii_case(name))
}

/// Whether it is a tag that a game has at most once, and that the reader adds where it is needed.
pub(crate) fn is_standard(name: &str) -> bool {
    matches!(name, "FEN" | "SetUp" | "Variant" | ORIGINAL_RESULT) || ROSTER.iter().any(|known| known.0 == name)
}

/// Whether a value only says that nothing is known.
pub(crate) fn is_unknown(value: &str) -> bool {
    value.chars().all(|c| matches!(c, '?' | '.' | '*'))
}

/// Returns what follows the name of a well-known tag that `text` begins with.
fn after_known_name(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(text.len()));
    known_name(name).map(|_| rest.trim_start())
}

/// Whether what follows `[` begins with the name of a well-known tag.
pub(crate) fn begins_with_a_name(text: &str) -> bool {
    after_known_name(text).is_some()
}

/// Whether a line is a well-known tag but for its opening bracket.
pub(crate) fn lacks_its_bracket(line: &str) -> bool {
    line.trim_end().ends_with("\"]") && after_known_name(line).is_some_and(|rest| rest.starts_with('"'))
}

/// Whether a line begins with a well-known tag and a quoted value, as a game does and an aside in brackets does not.
pub(crate) fn begins_a_game(line: &str) -> bool {
    let Some(tag) = line.trim_start_matches(spelling::is_blank).strip_prefix('[') else { return false };
    after_known_name(tag).is_some_and(|rest| rest.starts_with(QUOTES))
}

/// Reads what follows `[`, and returns the name, the value and the length that was read.
pub(crate) fn parse(text: &str) -> Option<(String, String, usize)> {
    let from_name = text.trim_start();
    let (name, rest) = from_name.split_at(from_name.find(|c: char| !c.is_ascii_alphanumeric() && !"_-+".contains(c))?);
    let known = known_name(name);
    let rest = rest.trim_start();
    let (value, rest) = match rest.strip_prefix(QUOTES) {
        Some(quoted) if !name.is_empty() => unquote(quoted, rest.starts_with('"'))?,
        _ => known.and(rest.split_once(']')).map(|(value, rest)| (value.into(), rest))?,
    };
    Some((known.unwrap_or(name).into(), tidy(&value), text.len() - rest.len()))
}

pub(crate) fn tidy(value: &str) -> String {
    value.replace(char::is_control, " ").trim().into()
}

/// Only a quote before `]` ends the value, since people do not escape the ones inside it.
fn unquote(text: &str, straight: bool) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        let rest = chars.as_str();
        if c == '\\' && rest.starts_with(['"', '\\']) && rest.trim_end() != "\"]" {
            value.extend(chars.next());
            continue;
        }
        let is_quote = if straight { c == '"' } else { QUOTES.contains(&c) };
        if is_quote && let Some(after) = rest.trim_start().strip_prefix(']') {
            return Some((value, after));
        }
        value.push(c);
    }
    None
}

pub(crate) fn value<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1.as_str()).filter(|value| !value.is_empty())
}

/// The roster, then the other tags in the order that they came, then those that describe the start.
pub(crate) fn standardise(tags: Vec<(String, String)>, start: &Position, result: &str) -> Vec<(String, String)> {
    let tag = |name: &str, value: &str| {
        let value = if name == "Result" {
            result.into()
        } else if name.ends_with("Date")
            && let Some(date) = date(value)
        {
            date
        } else {
            value.into()
        };
        (name.to_owned(), value)
    };
    let mut standard = ROSTER.map(|(name, unknown)| tag(name, value(&tags, name).unwrap_or(unknown))).to_vec();
    let is_chess960 = start.variant() == Variant::Chess960;
    for (name, value) in tags {
        let describes_start = matches!(&*name, "FEN" | "SetUp") || name == "Variant" && is_chess960;
        if !describes_start && ROSTER.iter().all(|known| known.0 != name) {
            standard.push(tag(&name, &value));
        }
    }
    standard.extend(is_chess960.then(|| tag("Variant", "Chess960")));
    if *start != Position::default() {
        standard.extend([tag("SetUp", "1"), tag("FEN", &start.fen())]);
    }
    standard
}

/// A date as `2024.03.09`. One that could be read in two ways, such as 01/02/2024, is left as it was written.
fn date(text: &str) -> Option<String> {
    let lower = text.to_lowercase();
    let parts: Vec<&str> =
        lower.split(|c: char| !c.is_alphanumeric() && c != '?').filter(|part| !part.is_empty()).collect();
    let number = |part: &str| part.trim_end_matches(char::is_alphabetic).parse::<usize>().ok();
    let named_month = |part: &str| MONTHS.iter().position(|month| part.starts_with(month)).map(|index| index + 1);
    let is_year = |part: &str| part.len() == 4 && part.bytes().all(|byte| byte.is_ascii_digit());
    let (year, month, day) = match parts[..] {
        [year] if is_year(year) => return Some(format!("{year}.??.??")),
        [year, month, day] if is_year(year) => (year, month, day),
        [first, second, year] if is_year(year) => {
            let month_first = named_month(first).is_some() || number(second) > Some(12);
            let day_first =
                named_month(second).is_some() || number(first) > Some(12) || first == second || text.contains('.');
            if month_first { (year, first, second) } else { day_first.then_some((year, second, first))? }
        }
        _ => return None,
    };
    let field = |part: &str, value: Option<usize>, most| match value {
        Some(value) => (1..=most).contains(&value).then(|| format!("{value:02}")),
        None => part.bytes().all(|byte| byte == b'?').then(|| "??".into()),
    };
    Some(format!("{year}.{}.{}", field(month, named_month(month).or(number(month)), 12)?, field(day, number(day), 31)?))
}
