//! The save document: whatever loads can be saved, loaded again and played on.
#![no_main]

use reversi_persist::Save;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Save::from_bytes(bytes) {
        Ok(save) => {
            let document = save.to_string();
            assert_eq!(Save::from_bytes(document.as_bytes()).unwrap().to_string(), document);
            let mut session = save.resume(0);
            while session.redo().is_ok() {}
            assert!(!session.status().is_empty());
            assert!(!session.tally().summary(session.settings()).is_empty());
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
