/// Replaces `{dark}` and `{Dark}` by the theme's word for the second side, such as "red".
pub fn themed(text: &str, dark: &str) -> String {
    let mut letters = dark.chars();
    let capitalised: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    text.replace("{dark}", dark).replace("{Dark}", &capitalised)
}
