//! The one grammar for clocks.

use proptest::prelude::*;
use reversi_core::{TimeControl, TimeControlError};
use reversi_oracle::strategies::seeded;

#[test]
fn they_read_as_people_write_them() {
    for (typed, printed) in [
        ("5+2", "5m+2s"),
        (" 90S ", "1m30s"),
        ("1h30m + 10s", "1h30m+10s"),
        ("10m+0", "10m"),
        ("0.5+0.1", "30s+100ms"),
        ("1.5s+20ms", "1s500ms+20ms"),
        ("2 min 30 sec", "2m30s"),
        ("1 day", "24h"),
        ("3d+12h", "3d+12h"),
    ] {
        assert_eq!(typed.parse::<TimeControl>().unwrap().to_string(), printed);
    }
}

#[test]
fn a_mistake_is_named() {
    let fault = |text: &str| text.parse::<TimeControl>().unwrap_err();
    for text in ["", "soon", "-5m", "5m+", "5s3m", "5m3", "1e3", "1.2.3", "5+2+1", "５m"] {
        assert_eq!(fault(text), TimeControlError::Unreadable, "{text}");
    }
    assert_eq!(fault("0+2"), TimeControlError::NoTime);
    assert_eq!(["366d", "1m+99999999999999999999"].map(fault), [TimeControlError::TooLong; 2]);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn what_is_printed_reads_back(time in 1..1_u128 << 34, increment in 0..1_u128 << 20) {
        let typed = format!("{time}ms+{}.{:03}", increment / 1000, increment % 1000);
        let clock = typed.parse::<TimeControl>()?.to_string().parse::<TimeControl>()?.clock();
        prop_assert_eq!((clock.remaining().as_millis(), clock.increment().as_millis()), (time, increment));
    }
}
