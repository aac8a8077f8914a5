//! The functions that messages can call. Fluent's own terms cannot take a variable, so cases and genders go by `FORM`.

use fluent_bundle::FluentValue;

use crate::{Language, Value, bundle::Bundle, message};

/// It returns nothing if it is given the wrong arguments.
type Function = fn(&[Value], Language) -> Option<Value>;

const FUNCTIONS: [(&str, Function); 5] =
    [("CAPITAL", capital), ("FORM", form), ("ID", id), ("LIST", list), ("NUMBER", number)];

pub(crate) fn add_all(bundle: &mut Bundle, language: Language) {
    for (name, function) in FUNCTIONS {
        let added = bundle.add_function(name, move |arguments, _| {
            let values: Option<Vec<Value>> = arguments.iter().map(Value::from_fluent).collect();
            let result = values.and_then(|values| function(&values, language));
            debug_assert!(result.is_some(), "{name} cannot take {arguments:?}");
            result.map_or(FluentValue::Error, |value| value.into_fluent(language))
        });
        debug_assert!(added.is_ok(), "{name} is listed twice");
    }
}

/// `CAPITAL($value)` is the value with a capital first letter.
fn capital(arguments: &[Value], language: Language) -> Option<Value> {
    let [value] = arguments else { return None };
    let words = value.format(language);
    let mut letters = words.chars();
    Some(Value::Text(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()))
}

/// `FORM($phrase, "name")` is the phrase's attribute of that name. Of a list, it is that of each item.
fn form(arguments: &[Value], language: Language) -> Option<Value> {
    let [value, Value::Text(name)] = arguments else { return None };
    let in_form = |value: &Value| match value {
        Value::Phrase(message) => Some(Value::Text(message.format_form(Some(name), language))),
        _ => None,
    };
    match value {
        Value::List(items) => items.iter().map(in_form).collect::<Option<_>>().map(Value::List),
        _ => in_form(value),
    }
}

/// `ID($phrase)` is the id of the phrase's message, to select by.
fn id(arguments: &[Value], _: Language) -> Option<Value> {
    let [Value::Phrase(message)] = arguments else { return None };
    Some(message.id.into())
}

/// `LIST($items, separator)` joins the items. A third argument goes before the last item instead.
fn list(arguments: &[Value], language: Language) -> Option<Value> {
    let (items, separator, last_separator) = match arguments {
        [Value::List(items), Value::Text(separator)] => (items, separator, separator),
        [Value::List(items), Value::Text(separator), Value::Text(last)] => (items, separator, last),
        _ => return None,
    };
    let mut joined = String::new();
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            joined += if index + 1 == items.len() { last_separator } else { separator };
        }
        joined += &item.format(language);
    }
    Some(joined.into())
}

/// `NUMBER($count)` is the number with its digits in groups of three.
fn number(arguments: &[Value], language: Language) -> Option<Value> {
    let &[Value::Number(number)] = arguments else { return None };
    Some(grouped(number).format(language).into())
}

fn grouped(number: i64) -> Value {
    if number.unsigned_abs() < 1000 {
        return number.into();
    }
    let units = format!("{:03}", number.unsigned_abs() % 1000);
    message!(number_grouped, thousands = grouped(number / 1000), units).into()
}

#[cfg(test)]
mod tests {
    use super::{Function, capital, form, id, list, number};
    use crate::{Language, Value, message};

    fn call(function: Function, arguments: &[Value]) -> Option<String> {
        function(arguments, Language::ENGLISH).map(|value| value.format(Language::ENGLISH))
    }

    #[test]
    fn numbers_are_grouped_in_threes() {
        for (value, expected) in
            [(0, "0"), (999, "999"), (1000, "1,000"), (12_003_045, "12,003,045"), (-1001, "-1,001")]
        {
            assert_eq!(call(number, &[value.into()]).as_deref(), Some(expected));
        }
    }

    #[test]
    fn a_list_may_have_another_separator_before_its_last_item() {
        for (items, expected) in
            [(vec![], ""), (vec!["a"], "a"), (vec!["a", "b"], "a & b"), (vec!["a", "b", "c"], "a, b & c")]
        {
            assert_eq!(call(list, &[items.into(), ", ".into(), " & ".into()]).as_deref(), Some(expected));
        }
        assert_eq!(call(list, &[vec!["a", "b", "c"].into(), "/".into()]).as_deref(), Some("a/b/c"));
    }

    #[test]
    fn a_phrase_has_forms_and_an_id() {
        let sides = vec![message!(side_you), message!(side_red)];
        assert_eq!(call(id, &[sides[1].clone().into()]).as_deref(), Some("side_red"));
        assert_eq!(call(form, &[sides[1].clone().into(), "possessive".into()]).as_deref(), Some("red's"));
        assert_eq!(call(form, &[sides.into(), "possessive".into()]).as_deref(), Some("your red's"));
        assert_eq!(call(form, &["plain text".into(), "possessive".into()]), None);
    }

    #[test]
    fn only_the_first_letter_becomes_a_capital() {
        assert_eq!(call(capital, &["écoute bien".into()]).as_deref(), Some("Écoute bien"));
        assert_eq!(call(capital, &["".into()]).as_deref(), Some(""));
    }
}
