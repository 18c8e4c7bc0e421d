//! A made-up language for testing layouts: English with accents, and 40% longer.

use std::{borrow::Cow, iter};

pub const TAG: &str = "en-XA";

const ACCENTED: &str = "àƀçďéƒĝĥîĵķĺɱñôƥɋŕšţûṽŵẋýž";

pub fn transform(text: &str) -> Cow<'_, str> {
    let (mut made, mut added) = (String::new(), 0);
    for (count, symbol) in (1..).zip(text.chars()) {
        let place = ('a'..='z').position(|it| it == symbol.to_ascii_lowercase());
        match place.and_then(|at| ACCENTED.chars().nth(at)) {
            Some(letter) => {
                let due = (2 * count + 2) / 5;
                made.extend(iter::repeat_n(letter, 1 + due - added));
                added = due;
            }
            None => made.push(symbol),
        }
    }
    made.into()
}
