use std::fs;

use reversi_core::Color;
use reversi_persist::{Format, RecordReader, RecordWriter, Tag, WthorNames};

use crate::record;

#[test]
fn wthor_names_come_from_the_closest_match_beside_the_games() {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join("Club.WTB");
    for file in ["wth.jou", "WTHOR.JOU", "club.Jou"] {
        let mut writer = RecordWriter::new(Vec::new(), Format::Wthor).with_names(WthorNames::new());
        writer.write(&record("f5").with_tag(Tag::Black, file)).unwrap();
        fs::write(folder.path().join(file), writer.names().unwrap().to_bytes().0).unwrap();
        fs::write(&games, writer.finish().unwrap()).unwrap();

        let game = RecordReader::open(&games).unwrap().next().unwrap().unwrap();
        assert_eq!(game.player(Color::Black), Some(file));
    }
}
