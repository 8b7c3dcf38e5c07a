//! Boards as people save and type them.

use std::io::{self, Read};

use invariant_lab::jumps::Board;
use proptest::prelude::*;

use crate::{board, boards, lines, seeded};

/// Hands out its bytes a few at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(self.1 as u64).read(buffer)
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// `clean` in every encoding and layout that must not change the result.
pub fn saved_forms(clean: &str) -> Vec<Vec<u8>> {
    let windows = clean.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let mut forms = vec![
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&format!("{marked}\x1a"), u16::to_le_bytes),
    ];
    forms.extend(
        [
            format!("{windows}\x1a"),
            format!("{}\x1a", clean.trim_end()),
            clean.replace('\n', "\r"),
            clean.replace('\n', "\r\r\n"),
            clean.replace('\n', "\u{2028}"),
            format!("\n \n{}", clean.replace('\n', "  \n\n ")),
            clean.replace(' ', "\t"),
            clean.replace(' ', "   "),
            marked,
        ]
        .map(String::into_bytes),
    );
    forms
}

fn error(text: &str) -> String {
    lines(text).parse::<Board>().expect_err(text).to_string()
}

fn notes(text: &str) -> Vec<String> {
    Board::read(lines(text).as_bytes()).unwrap().notes.iter().map(ToString::to_string).collect()
}

#[test]
fn every_encoding_gives_the_clean_result_in_chunks_of_any_size() {
    for form in saved_forms("2\n0 5\n3 3\n") {
        for chunk in [1, 2, 3, 5, 1000] {
            let parsed = Board::read(Trickle(&form, chunk)).unwrap();
            assert_eq!((parsed.value, parsed.notes), (board("0:5,3:3"), vec![]), "{form:?}");
        }
    }
}

#[test]
fn line_numbers_hold_in_every_encoding() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = ["4", "0 5", "1 1", "", "2 2", "3 x"].join(line_end);
        for chunk in [1, 4, 1000] {
            assert_eq!(Board::read(Trickle(text.as_bytes(), chunk)).unwrap_err().line, Some(6));
        }
    }
}

#[test]
fn every_way_to_write_the_example() {
    for text in [
        "2 0 5 3 3",
        "2/0 5 3 3",
        "0 5/3 3",
        "0:5,3:3",
        "0: 5, 3: 3",
        "2/0:5/3:3",
        "0,5/3,3",
        "2;/0;5/3;3",
        "2; 0,5; 3,3",
        "square;pieces/0;5/3;3/;",
        "2/square count/0 5/3 3",
        "\"square\",\"pieces\"/\"0\",\"5\"/\"3\",\"3\"",
        "“0” “5”/'3' '3'",
        "| square | pieces |/|---|---|/| 0 | 5 |/| 3 | 3 |",
        "SKO.IN/2/0 5/3 3",
        "Test 1/2/0 5/3 3",
        "Class of 2026/square,count/0,5/3,3",
        "样例输入/２/０\u{3000}５/３\u{a0}３",
        "0，5/3；3",
        "4/3 3/0 2/7 0/0 3",
        "+0 5.0/3 0.3e1",
        "0 5^1/03 003",
        "SKO.IN;/2;/0;5/3;3",
        ",2,/,0,5/,3,3",
        "4th Polish Olympiad/2/0 5/3 3",
        "1997年波兰赛/2/0 5/3 3",
        "piece position, count/0,5/3,3",
        "\u{200e}0 5/\u{202a}3 3\u{202c}",
        "\"0 5\"/\"3 3\"",
        "```text/2/0 5/3 3/```",
    ] {
        assert_eq!(lines(text).parse::<Board>(), Ok(board("0:5,3:3")), "{text}");
    }
}

#[test]
fn a_title_in_another_code_page_is_skipped() {
    let windows_1250 = b"Wej\x9ccie\x85 A\n0 5\n3 3";
    let header = b"pole;ilo\x9c\xe6\n0;5\n3;3";
    let gbk = b"1997\xc4\xea\xb2\xa8\xc0\xbc\xc8\xfc\n2\n0 5\n3 3";
    for text in [&windows_1250[..], header, gbk] {
        assert_eq!(Board::read(text).unwrap().value, board("0:5,3:3"), "{text:?}");
    }
}

#[test]
fn anything_else_that_cannot_be_decoded_is_to_be_saved_as_utf8() {
    let unmarked = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16("0 5\n3 3\n", order));
    for (text, line) in [
        (&unmarked[0][..], None),
        (&unmarked[1], None),
        // This is UTF-16, cut in the middle of a character.
        (b"\xff\xfe0\0 \x005\0\n", Some(1)),
        (b"0\xa05\n3 3", Some(1)),
        (b"\xa00 5\n3 3", Some(1)),
        (b"2\n0 5\n\x963 3", Some(3)),
        // These are GBK: full-width digits, and a row of totals.
        (b"\xa3\xb0 \xa3\xb5", Some(1)),
        (b"id,count,square\na,5,0\n\xba\xcf\xbc\xc6,5,1", Some(3)),
    ] {
        let error = Board::read(text).unwrap_err();
        assert!(error.to_string().ends_with("save it as UTF-8"), "{text:?}: {error}");
        assert_eq!(error.line, line, "{text:?}");
    }
    assert_eq!(Board::read(&b"\xff\xfe"[..]).unwrap_err().to_string(), "the input is empty");
}

#[test]
fn the_width_of_a_space_makes_no_difference() {
    for text in ["2 1 100 3 3", "2  1 100  3 3", "2\t1 100\t3 3"] {
        assert_eq!(board(text), board("1:100,3:3"), "{text}");
    }
}

#[test]
fn every_way_to_write_a_number() {
    for count in
        ["1e8", "1E+08", "1.00E+08", "10^8", "10⁸", "1×10⁸", "1*10^8", "１ｅ８", "1000000000e-1"]
    {
        assert_eq!(board(&format!("0 {count}")).count(0), 100_000_000, "{count}");
    }
    for square in ["-2", "−2", "–2", "－２", "-2.00"] {
        assert_eq!(board(&format!("1\n{square} 2")).solve().to_string(), "-4 -1", "{square}");
    }
}

#[test]
fn nothing_is_guessed() {
    for (text, message) in [
        ("", "the input is empty"),
        (" / /;", "the input is empty"),
        ("hello", "line 1: expected a square and a count, found \"hello\""),
        ("3/0 5/3 3", "line 1: 3 squares announced, 2 found"),
        ("3 0 5 3 3", "line 1: 3 squares announced, 2 found"),
        ("1/0 5/3 3", "line 3: more squares than the 1 announced"),
        ("2/0 5/3 1O", "line 3: \"1O\" is not a number"),
        ("2/0 5/3", "line 3: expected a square and a count, found \"3\""),
        ("0 5/total 5", "line 2: \"total\" is not a number"),
        ("O 5/3 3", "line 1: \"O\" is not a number"),
        ("l/0 5", "line 1: \"l\" is not a number"),
        ("zero 5/3 3", "line 1: \"zero\" is not a number"),
        ("(0, 5)/3 3", "line 1: \"(0\" is not a number"),
        ("2/x 5/3 3", "line 2: \"x\" is not a number"),
        ("0 five/3 3", "line 1: \"five\" is not a number"),
        ("0 5 pieces", "line 1: \"pieces\" is not a number"),
        ("square,count/0,NaN/other,other/3,3", "line 2: \"NaN\" is not a number"),
        ("٠ ٥/3 3", "line 1: \"٠\" is not a number"),
        (",2/0,5/3,3", "line 1: expected a square and a count, found \",2\""),
        ("square,count/2,/0,5/3,3", "line 2: expected a square and a count, found \"2,\""),
        ("3,1,500/4,7/5,2", "line 1: \"3,1,500\" is ambiguous"),
        ("3\t1 500/4\t7/5\t2", "line 1: \"3 1 500\" is ambiguous"),
        ("2/0 5/1,000/", "line 3: \"1,000\" is ambiguous"),
        ("0 5/3-0/", "line 2: \"3-0\" is not a number"),
        ("1/0 -5", "line 2: a count cannot be negative"),
        ("1/0 5 7", "line 2: expected a square and a count"),
        ("0 5 7", "line 1: expected a square and a count"),
        ("1;5,5", "line 1: expected a square and a count"),
        ("2 0 5 3", "line 1: \"2 0 5 3\" is ambiguous"),
        ("0:5,3", "line 1: expected a square and a count"),
        (
            "0 1,000,000",
            "line 1: \"0 1,000,000\" is ambiguous; write each number without thousands",
        ),
        ("2/0 1,500,250", "line 2: \"0 1,500,250\" is ambiguous"),
        ("2/0 1 000 000", "line 2: \"0 1 000 000\" is ambiguous"),
        ("0:1,000,000", "line 1: \"0:1,000,000\" is ambiguous"),
        ("1;1 500", "line 1: \"1;1 500\" is ambiguous"),
        ("10,000/0 5", "line 1: \"10,000\" is ambiguous"),
        ("0,\"1,000\"", "line 1: \"1,000\" is ambiguous"),
        ("0 5.000", "line 1: \"5.000\" is ambiguous"),
        ("0 2.5", "line 1: \"2.5\" is not a whole number"),
        ("0 10²3", "line 1: \"10²3\" is not a number"),
        ("0 \x1b[31m", "line 1: \"\u{fffd}[31m\" is not a number"),
    ] {
        assert!(error(text).starts_with(message), "{text}: {}", error(text));
    }
    assert!(
        error(&format!("1,500{}", "/0 1".repeat(1500)))
            .starts_with("line 1: \"1,500\" is ambiguous")
    );
}

#[test]
fn limits_are_named() {
    for (text, message) in [
        (
            "1/4000000000 1",
            "line 2: square 4000000000 is past the limit: squares go from -1000000 to 1000000",
        ),
        ("0 1/-1000001 1/", "line 2: square -1000001 is past the limit"),
        ("1000000 1/1000001 1/", "line 2: square 1000001 is past the limit"),
        ("0 1/1 1000000001/", "line 2: square 1 would hold more than the limit"),
        ("1e99 1", "line 1: square 1e99 is past the limit"),
        ("0 1000000001", "line 1: square 0 would hold more than the limit of 1000000000 pieces"),
        ("0 99999999999999999999999", "line 1: square 0 would hold more than the limit"),
        ("7 600000000/7 600000000/", "line 2: square 7 would hold more than the limit"),
        (
            "4000000000/0 5",
            "line 1: expected the number of squares, from 0 to the limit of 16777216",
        ),
    ] {
        assert!(error(text).starts_with(message), "{text}: {}", error(text));
    }
    assert_eq!(board("-1000000:1e9,1000000:1e9").pieces().count(), 2);
}

#[test]
fn endless_streams_are_refused() {
    let refusal = |byte| Board::read(io::repeat(byte)).unwrap_err().to_string();
    assert!(refusal(b'1').contains("limit of 64 MiB"));
    assert!(refusal(b'\n').contains("limit of 64 MiB"));
    assert!(refusal(0).contains("not text"));
}

#[test]
fn skipped_lines_and_boards_outside_the_contest_get_notes() {
    assert_eq!(notes("/SKO.IN/1/0 5"), ["line 2 was skipped: \"SKO.IN\""]);
    assert_eq!(notes("0 5/```"), ["line 2 was skipped: \"```\""]);
    assert_eq!(notes("-1 5"), ["legal here, but the contest uses only squares 0 to 10000"]);
    assert_eq!(
        notes("0 1e9"),
        ["legal here, but the contest puts at most 10^8 pieces on a square"]
    );
    assert_eq!(notes("3 1/0 1/"), ["legal here, but the contest lists each square once, rising"]);
    assert_eq!(
        notes("0 0/3 1"),
        ["legal here, but the contest numbers the leftmost occupied square 0"]
    );
    assert_eq!(notes("0"), ["legal here, but the contest lists 1 to 10000 squares"]);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_board_reads_back_from_its_own_text(board in boards(30, 1_000_000_000)) {
        prop_assert_eq!(board.to_string().parse::<Board>(), Ok(board));
    }

    /// Plain numbers are read eight digits at once, so each length and each next byte counts.
    #[test]
    fn plain_lines_read_as_the_standard_library_reads_them(
        rows in prop::collection::vec(
            (" {0,2}", "-?[0-9]{1,6}", "[ \t;:]{1,3}", "0{0,8}[0-9]{1,8}", "[ ;]?(\n|\r|\r\n){1,2}"),
            1..9,
        ),
    ) {
        let text: String = rows.iter().map(|(a, b, c, d, e)| format!("{a}{b}{c}{d}{e}")).collect();
        let pieces = rows.iter().map(|row| (row.1.parse().unwrap(), row.3.parse().unwrap()));
        prop_assert_eq!(board(&format!("0 0\n{text}")), Board::from_pieces(pieces).unwrap());
    }

    #[test]
    fn a_count_keeps_its_value_wherever_its_point_stands(
        count in 0..=1_000_000_000_u64,
        places in 1..=12_usize,
    ) {
        let digits = format!("{count:013}");
        let (whole, fraction) = digits.split_at(13 - places);
        prop_assert_eq!(board(&format!("0 {whole}.{fraction}e{places}")).count(0), count);
        let tenth = format!("0 {count}e-1").parse::<Board>().ok().map(|board| board.count(0));
        prop_assert_eq!(tenth, (count % 10 == 0).then_some(count / 10));
    }

    /// One byte at a time never takes the fast path, so this also holds the two paths together.
    #[test]
    fn no_text_panics_and_chunks_make_no_difference(
        text in "([0-9]{1,3}|-|[ ,;:\t]|\n|\n|\r\n|[eO^.\"“²−é]|[0-9]{1,3} [0-9]{1,10}\n){0,24}",
    ) {
        let read = |chunk| Board::read(Trickle(text.as_bytes(), chunk)).map(|parsed| (parsed.value, parsed.notes));
        prop_assert_eq!(read(1), read(1000));
    }

    #[test]
    fn any_bytes_give_a_board_or_a_printable_error(bytes in prop::collection::vec(any::<u8>(), 0..40)) {
        match Board::read(&bytes[..]) {
            Ok(parsed) => prop_assert_eq!(parsed.value.to_string().parse::<Board>(), Ok(parsed.value)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
