use num_bigint::BigInt;

use super::*;

fn decimal(pieces: &[(Square, u64)]) -> Decimal {
    Board::from_pieces(pieces.iter().copied()).unwrap().decimal_weight()
}

/// φ to any power as `(a, b)`, which stands for a + bφ.
fn power_of_phi(exponent: Square) -> (BigInt, BigInt) {
    match exponent {
        0 => (1.into(), 0.into()),
        -1 => ((-1).into(), 1.into()),
        _ => {
            let (a, b) = power_of_phi(exponent >> 1);
            let (a, b) = (&a * &a + &b * &b, 2 * &a * &b + &b * &b);
            if exponent & 1 == 0 { (a, b) } else { (b.clone(), a + b) }
        }
    }
}

/// Checks in whole numbers alone that the weight is within half a unit of the last digit.
fn assert_right(pieces: &[(Square, u64)]) {
    let written = decimal(pieces);
    let mut a = BigInt::ZERO;
    let mut b = BigInt::ZERO;
    for &(square, count) in pieces {
        let (ones, phis) = power_of_phi(square);
        a += ones * count;
        b += phis * count;
    }
    let units: i64 = written.digits.replace('.', "").parse().unwrap();
    assert!(units >= 100, "{pieces:?} has too few digits: {written:?}");
    let place = written.power - written.places() as i32;
    let [up, down] = [place, -place].map(|power| BigInt::from(10).pow(power.max(0) as u32));
    // Twice the weight is 2a + b + b√5, and x·|x| rises with x, so the root can be squared away.
    let signed_square = |x: BigInt| if x < BigInt::ZERO { -x.pow(2) } else { x.pow(2) };
    let root_part = 5 * signed_square(&b * &down);
    let bound = |halves: i64| signed_square(halves * &up - (2 * &a + &b) * &down);
    let is_right = bound(2 * units - 1) <= root_part && root_part <= bound(2 * units + 1);
    assert!(is_right, "{pieces:?} does not weigh {written:?}");
}

#[test]
fn weights_of_every_size_are_written_in_their_form() {
    for (pieces, digits, power) in [
        (&[(0, 1), (1, 1), (25, 1)][..], "167763.618", 0),
        (&[(0, 1)], "1.000", 0),
        (&[(-5, 1)], "0.09017", 0),
        (&[(-40, 1)], "4.37013", -9),
        (&[(0, 1_000_000)], "1.00000", 6),
        (&[(0, 9_999_995)], "1.00000", 7),
        (&[], "0", 0),
    ] {
        assert_eq!(decimal(pieces), Decimal { digits: digits.to_owned(), power });
    }
}

#[test]
fn every_digit_is_right() {
    let mut random = fastrand::Rng::with_seed(1997);
    for _ in 0..4000 {
        let first = [random.i32(-30..20), random.i32(-2000..2000)][random.usize(..2)];
        let most = 10_u64.pow(random.u32(0..=9));
        let squares = (first..).step_by(random.usize(1..9)).take(random.usize(1..6));
        assert_right(&Vec::from_iter(squares.map(|square| (square, random.u64(1..=most)))));
    }
    assert_right(&[(1_000_000, 1)]);
    assert_right(&[(-1_000_000, 7)]);
}

#[test]
fn a_digit_that_hangs_on_a_far_piece_is_not_guessed() {
    for tie in (1_234_505..1_235_505).step_by(10) {
        assert_right(&[(-300, 1), (0, tie)]);
        // Pieces on −1, −3, −5 and so on weigh a hair less than 1.
        let nearly_one = (-301..0).step_by(2).map(|square| (square, 1));
        assert_right(&Vec::from_iter(nearly_one.chain([(0, tie - 1)])));
    }
}

#[test]
fn weights_look_alike_unless_their_digits_order_them() {
    let alike = |ours, theirs| decimal(&[(0, ours)]).looks_like(&decimal(&[(0, theirs)]));
    assert!(alike(1_234_561, 1_234_562));
    assert!(alike(1_234_565, 1_234_570), "1.2346 is the lighter, though the other is 1.23457");
    assert!(!alike(1_234_560, 1_234_570));
    assert!(!alike(1_234_560, 12_345_600));
}
