//! Boards in tables with a header.

use invariant_lab::jumps::Board;
use proptest::prelude::{Just, Strategy, prop, prop_assert_eq, proptest};

use crate::read_boards::saved_forms;
use crate::{board, boards, lines, seeded};

#[test]
fn columns_are_found_by_their_names() {
    for text in [
        "count,square/5,0/3,3",
        "Piece count;Square/5;0/3;3",
        "Number of pieces\tPosition/5\t0/3\t3",
        "pieceCount,square_no/5,0/3,3",
        "pieces per square,square/5,0/3,3",
        "棋子数量,棋子位置/5，0/3,3",
        "价格,格子,数量/9,0,5/9,3,3",
        ",square,count/0,0,5/1,3,3",
        "id,square,count/1,0,5/,3,3/,,",
        "country,purpose,pos,qty/1,2,0,5/1,2,3,3",
        "piece colour,count,square,2026/red,5,0,1/blue,3,3,1",
        "square,count,note/0,5/3,3,a 6\" coin",
        "name, first;count;square/Doe, J;5;0/Roe, K;3;3",
        "note,count,square/\"one, \"\"two\"\",/1,2,3\",5,0/, \"3\",３",
        "| count | note | square |/|---|---|---|/| 5 | | 0 |/| 3 | x | 3 |",
        "Test 1/2,,/count,square,/5,0,/3,3,",
        "count,square/2/5,0/3,3",
        "```csv/count,square/5,0/3,3/```",
        "count,square/5 0/3 3",
        // One name settles both of two columns, since the rows do not speak against it.
        "count,index/5,0/3,3",
        "coins,square/5,0/3,3",
        "count,index/3,3/5,0",
        "count,index/5,0/0,1/0,2/3,3",
        ",coins,square/0,5,0/1,3,3",
        "2/count,index/5,0/3,3",
        "index;count/0;5/3;3",
        "序号,棋子位置,棋子数量/1,0,5/2,3,3",
        "Number of pieces\tx/5\t0/3\t3",
        "Test A/coins,square/(pcs),(no.)/5,0/3,3",
        "| coins | square |/|---|---|/| 5 | 0 |/| 3 | 3 |",
        "qty square/5 0/3 3",
        "  qty   square /2/   5\t0 /  3   3",
        "qty square/5,0/3,3",
        "count index/5 0/3 3",
        "数量\u{3000}位置/5\u{3000}0/3 3",
        // These are titles, as no table follows.
        "Squares, pieces, and so on/0 5/3 3",
        "Squares, pieces, and so on/0:5,3:3",
        "Pieces on squares, starting position/0,5/3,3",
        "Pieces per square/2 0 5 3 3",
        "Starting position/0 5/3 3",
        "Piece list/2/0 5/3 3",
        "Piece list/0:5,3:3",
        "Piece list/Test 1/2/0 5/3 3",
    ] {
        assert_eq!(lines(text).parse::<Board>(), Ok(board("0:5,3:3")), "{text}");
    }
    for form in saved_forms("id,count,square\na,5,0\nb,3,3\n") {
        assert_eq!(Board::read(&form[..]).unwrap().value, board("0:5,3:3"), "{form:?}");
    }
}

#[test]
fn a_title_never_swaps_the_columns_of_a_contest_board() {
    let spaced = ["Occupied squares", "Piece positions", "Piece list", "Pieces on each square"];
    let with_comma = ["Sample, position", "Homework, starting position", "index,cell", "Pieces; A"];
    for title in spaced.iter().chain(&with_comma).chain(&["Eight pieces, two squares"]) {
        for rows in ["0 5/3 3", "3 3/0 5", "2/0 5/3 3", "0:5,3:3"] {
            let text = lines(&format!("{title}/{rows}"));
            let is_refused = title.starts_with("Eight") && rows.contains(':');
            assert_eq!(text.parse().ok(), (!is_refused).then(|| board("0:5,3:3")), "{text}");
        }
        let tower = lines(&format!("{title}/0 100000000"));
        assert_eq!(tower.parse::<Board>(), Ok(board("0:100000000")), "{title}");
    }
    // These rows have the contest's form in both orders.
    let texts = spaced.map(|title| format!("{title}/1 2/3 4"));
    for text in texts.into_iter().chain(with_comma.map(|title| format!("{title}/2/1,2/3,4"))) {
        assert_eq!(lines(&text).parse::<Board>(), Ok(board("1:2,3:4")), "{text}");
    }
}

#[test]
fn a_table_longer_than_the_contest_allows_keeps_its_order_to_the_end() {
    let rows = |row: fn(u32) -> String| String::from_iter((0..12_000).map(row));
    let squares_first = rows(|square| format!("{square},100000000\n"));
    let counts_first = rows(|square| format!("100000000,{square}\n"));
    for rows in [&squares_first, &counts_first] {
        assert_eq!(format!("coins square\n{rows}").parse::<Board>(), Ok(board(&squares_first)));
    }
}

#[test]
fn a_row_of_totals_is_skipped_with_a_note() {
    for total in ["Total,8,3", "Grand total,8,", "合计,8,3"] {
        let parsed =
            Board::read(format!("name,count,square\na,5,0\nb,3,3\n{total}").as_bytes()).unwrap();
        assert_eq!(parsed.value, board("0:5,3:3"));
        assert_eq!(parsed.notes[1].to_string(), format!("line 4 was skipped: \"{total}\""));
    }
    for text in [
        "square,count/0,5/3,3/Total,8",
        "square,count/0,5/3,3/Grand Total,8",
        "square count/0 5/3 3/Total: 8",
        "count,square/5,0/3,3/8,Total",
        "count,index/5,0/3,3/8,Total",
        // These labels only have the word in them.
        "label,square,count/sum of two towers,0,5/total eclipse,3,3",
    ] {
        assert_eq!(lines(text).parse::<Board>(), Ok(board("0:5,3:3")), "{text}");
    }
}

#[test]
fn every_swap_and_every_doubt_about_the_order_is_noted() {
    let swapped = "; each row was read as a count, then a square";
    let kept = "; each row was read as a square, then a count; \
                for the other order, name both columns: \"count,square\"";
    for (text, expected, order) in [
        ("count,square/0,5/3,3", "3:3", swapped),
        ("id,count,square/1,5,0", "0:5", swapped),
        ("qty square/1 2/3 4", "2:1,4:3", swapped),
        ("count,index/5,0/3,3", "0:5,3:3", swapped),
        ("count,index/1,2/3,4", "2:1,4:3", swapped),
        ("coins square/5 0/3 3", "0:5,3:3", swapped),
        ("pole;ilość/0;5/3;3", "0:5,3:3", kept),
        // These rows have the contest's form in both orders, and then in neither.
        ("a,b/1,2/3,4", "1:2,3:4", kept),
        ("a,b/3,3/0,2", "0:2,3:3", kept),
        // The name and the rows disagree.
        ("Sample, position/0,5/3,3", "0:5,3:3", kept),
        ("square,coins/5,0/3,3", "3:3", kept),
        ("Occupied squares/1 2/3 4", "1:2,3:4", kept),
        ("square,count/0,5", "0:5", ""),
        ("My board/0 5", "0:5", ""),
        ("count,index/2/3,1/5,3", "3:1,5:3", ""),
    ] {
        let parsed = Board::read(lines(text).as_bytes()).unwrap();
        assert_eq!(parsed.value, board(expected), "{text}");
        let header = text.split('/').next().unwrap();
        assert_eq!(parsed.notes[0].to_string(), format!("line 1 was skipped: \"{header}\"{order}"));
    }
}

#[test]
fn no_cell_is_guessed() {
    for (text, message) in [
        ("id,square,count/1,,5", "line 2: expected a square and a count, found \"1,,5\""),
        ("id,square,count/1,5", "line 2: expected a square and a count"),
        ("count,square/5,0/3 3/", "line 3: expected a square and a count"),
        ("id,square,count/1,0,5/rest,,5", "line 3: expected a square and a count"),
        ("id,square,count/a,0,x", "line 2: \"x\" is not a number"),
        ("id,square,count/a,0,5 7", "line 2: \"5 7\" is"),
        ("count,square/\"1,000\",0", "line 2: \"1,000\" is ambiguous"),
        ("count,square/1,000,7", "line 2: the row \"1,000,7\" does not fit the header"),
        ("square,count,note/0,5,\"open/3,3,x", "line 2: the row \"0,5,\"open\" does not fit"),
        (
            "count,index/5,0,1",
            "line 2: the row \"5,0,1\" does not fit the header: give every column",
        ),
        ("index,count/0,5,1", "line 2: the row \"0,5,1\" does not fit the header"),
        ("square;count/0;5/3;3;x", "line 3: the row \"3;3;x\" does not fit the header"),
        ("count,index,note/5,0,a", "line 2: the row \"5,0,a\" does not fit the header"),
        ("count,index,id/5,0,1/3,3,2", "line 3: the row \"3,3,2\" does not fit the header"),
        ("count,square/-5,0", "line 2: a count cannot be negative"),
        ("square,count,count/0,5,6", "line 1: the header \"square,count,count\" names"),
        ("count,square/5:0", "line 1: the columns under \"count,square\" seem to be swapped"),
        ("ilość;pole/5;0/3;3", "line 1: the columns under \"ilość;pole\" seem to be swapped"),
        ("Test/a b/5 1/3 3/", "line 2: the columns under \"a b\" seem to be swapped"),
        ("number of pieces   square/5 0/3 3", "line 1: the columns under \"number of"),
        ("count:square/5:0/3:3", "line 1: the columns under \"count:square\" seem"),
        ("count,index/5,0/3,x", "line 3: \"x\" is not a number"),
        ("square,count/0,5/sum of two,8", "line 3: \"sum\" is not a number"),
        ("qty square/2 5 0 3 3", "line 1: the columns under \"qty square\" seem"),
        ("Square 1/3 3", "line 1: \"Square\" is not a number"),
        ("3/count,square/5,0", "line 1: 3 squares announced, 1 found"),
    ] {
        let error = lines(text).parse::<Board>().expect_err(text).to_string();
        assert!(error.starts_with(message), "{text}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_table_reads_back_whatever_its_other_columns_hold(
        board in boards(10, 1_000_000_000).prop_filter("has rows", |board| board.pieces().count() > 0),
        columns in Just(vec!["square", "count", "id", "note"]).prop_shuffle(),
        separator in prop::sample::select(vec![",", ";", "\t"]),
        note in "[a-k0-9,;\t\n\" ]{0,8}",
    ) {
        let mut text = columns.join(separator);
        for (id, (square, count)) in board.pieces().enumerate() {
            let cell = |&name: &&str| match name {
                "square" => square.to_string(),
                "count" => count.to_string(),
                "id" => id.to_string(),
                _ => format!("\"{}\"", note.replace('"', "\"\"")),
            };
            text += &format!("\n{}", Vec::from_iter(columns.iter().map(cell)).join(separator));
        }
        prop_assert_eq!(text.parse::<Board>(), Ok(board));
    }
}
