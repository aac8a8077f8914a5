use encoding_rs::{Encoding, KOI8_R, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use oakboard_input::{LineFault, Lines};

fn lines(bytes: &[u8]) -> Vec<String> {
    Lines::new(bytes, 1000).expect("it is text").map(|line| line.expect("no line is long")).collect()
}

#[test]
fn names_are_read_in_their_encoding_however_late_they_come() {
    let names: [(&'static Encoding, &str); 6] = [
        (WINDOWS_1251, "[White \"Берёзов, Иван\"]"),
        (KOI8_R, "{Борьба за центр и открытую линию}"),
        (WINDOWS_1252, "[White \"Müller, Jörg\"] ½-½"),
        (WINDOWS_1250, "[White \"Wiśniewski, Łukasz\"] {Białe mają przewagę}"),
        (SHIFT_JIS, "{これは良い手です}"),
        (encoding_rs::UTF_8, "♘f3 Берёзов é"),
    ];
    for (encoding, name) in names {
        for ascii_lines in [0, 100_000] {
            let text = "1. e4 *\n".repeat(ascii_lines) + name;
            assert_eq!(lines(&encoding.encode(&text).0).last().unwrap(), name, "{}", encoding.name());
        }
    }
}

#[test]
fn a_byte_order_mark_decides() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = "\u{feff}é\r\nb".encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(lines(&bytes), ["é", "b"]);
    }
    assert_eq!(lines("\u{feff}é".as_bytes()), ["é"]);
}

#[test]
fn any_line_end_will_do_and_a_long_line_costs_no_other() {
    assert_eq!(lines(b"a\rb\r\n\nc\n"), ["a", "b", "", "c"]);
    let mut lines = Lines::of_text("a\n12345\nb", 4).skip(1);
    assert!(matches!(lines.next(), Some(Err(LineFault::TooLong(start))) if start == "1234"));
    assert_eq!(lines.next().unwrap().unwrap(), "b");
}
