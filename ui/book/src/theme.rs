/// Fills in the words for the second side, which is `dark` in English: "black" or "red".
///
/// English has `{dark}` and `{Dark}`. Languages that inflect have both words each time, as in `{negras|rojas}`.
pub fn themed(text: &str, dark: &str) -> String {
    fill_braces(text, |inside| match (inside, inside.split_once('|')) {
        (_, Some((black, red))) => Some(if dark == "red" { red } else { black }.into()),
        ("dark", _) => Some(dark.into()),
        ("Dark", _) => Some(dark.get(..1)?.to_uppercase() + &dark[1..]),
        _ => None,
    })
}

/// Replaces each pair of braces by what `fill` makes of its inside, if that is anything.
pub(crate) fn fill_braces(mut text: &str, mut fill: impl FnMut(&str) -> Option<String>) -> String {
    let mut filled = String::new();
    while let Some((before, (inside, after))) =
        text.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
    {
        filled += before;
        filled += &fill(inside).unwrap_or_else(|| format!("{{{inside}}}"));
        text = after;
    }
    filled + text
}
