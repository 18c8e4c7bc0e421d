//! Every typed message against the catalogues.

mod inventor;

use std::{collections::BTreeSet, fmt::Display, io};

use reversi_ai::{
    Engine,
    coach::{Review, ReviewOptions},
};
use reversi_core::coach::{Advice, Comment, Explanation, Judgement, Phrase, Reason};
use reversi_languages::{Catalogue, parameters_in};
use reversi_persist::{Imported, Loss, News, Record, SaveWarning};
use reversi_play::{HOW_TO_PLAY, Message, Settings, Status, TallyRow, Verdict};
use reversi_study::{
    Caption, ExportError, Heading, Notice, Refusal, Report, ReviewReport, say_json,
};
use serde::{Serialize, de::DeserializeOwned};

use self::inventor::{Inventor, squashed};

const ENGLISH: &str = include_str!("../../../../reversi-languages/catalogues/en.ftl");

struct Trial {
    inventor: Inventor,
    translations: [Catalogue; 2],
    faults: BTreeSet<String>,
}

impl Trial {
    fn check(&mut self, value: &(impl Serialize + Display)) {
        let (english, said) = (value.to_string(), Catalogue::english().try_say(value));
        if said.as_ref() != Some(&english) {
            self.faults.insert(format!("{english:?} is {said:?} in en.ftl"));
        }
        // A message that cannot be filled in would fall back to English.
        let has_words =
            english.split(|it: char| !it.is_ascii_alphabetic()).filter(|it| it.len() > 3).count()
                > 2;
        for catalogue in self.translations.iter().filter(|_| has_words) {
            if catalogue.say(value) == english {
                self.faults.insert(format!("{english:?} is not translated by {catalogue:?}"));
            }
        }
    }

    fn many<T: DeserializeOwned + Serialize + Display>(&mut self, count: usize) {
        let values = Vec::from_iter((0..count).flat_map(|_| T::deserialize(&mut self.inventor)));
        assert!(values.len() > count / 2);
        // The coach never lists merits without having one.
        let is_real = |it: &&T| !serde_json::to_string(it).unwrap().contains(r#""reasons":[]}}"#);
        values.iter().filter(is_real).for_each(|value| self.check(value));
    }
}

#[test]
fn each_message_has_the_same_english_in_the_catalogue_and_a_translation() {
    let translations = ["ja", "fr"].map(|tag| Catalogue::shipped(tag).unwrap());
    let mut trial = Trial { inventor: Inventor::new(), translations, faults: BTreeSet::new() };
    trial.many::<Reason>(1500);
    trial.many::<Phrase>(100);
    trial.many::<Explanation>(200);
    trial.many::<Comment>(800);
    trial.many::<Advice>(30);
    trial.many::<Judgement>(100);
    trial.many::<Status>(300);
    trial.many::<Verdict>(50);
    trial.many::<TallyRow>(50);
    trial.many::<Settings>(100);
    trial.many::<Notice>(1500);
    trial.many::<Caption>(1500);
    trial.many::<Refusal>(2500);
    trial.many::<reversi_play::Refusal>(200);
    trial.many::<Report>(800);
    trial.many::<Loss>(400);
    trial.many::<News>(20);
    trial.many::<SaveWarning>(100);
    trial.many::<Imported>(100);
    trial.check(&Heading::of(&"f5d6".parse().unwrap()));
    let failure = || io::Error::other("<1>");
    use ExportError::*;
    for error in [
        UnknownExtension,
        HistoryAsPicture,
        NotADiagram,
        Exists("a".into()),
        History(failure()),
        Io(failure()),
    ] {
        trial.check(&error);
    }
    assert!(trial.faults.is_empty(), "{:#?}", Vec::from_iter(trial.faults.iter().take(40)));

    // These are not made by their type's name. The crate of the catalogues has tests for the first three.
    let others = [
        "ui-",
        "name-",
        "how-to-play-",
        "language-tag",
        "decimal-",
        "join-",
        "tally-",
        "fact-",
        "strength-",
        "heading",
        "export-error-",
    ];
    let ids = parameters_in(ENGLISH).unwrap().into_keys();
    let typed = ids.filter(|id| !others.iter().any(|it| id.starts_with(it)));
    let unused = Vec::from_iter(typed.filter(|id| !trial.inventor.made.contains(&squashed(id))));
    assert_eq!(unused, [""; 0]);
}

#[test]
fn the_rules_have_the_same_english_in_the_catalogue() {
    let sections = Catalogue::english().how_to_play();
    assert_eq!(Vec::from_iter(sections.iter().map(|(one, other)| (&**one, &**other))), HOW_TO_PLAY);
}

#[test]
fn a_message_is_translated_from_its_json_as_from_its_type() {
    fn round_trip<T: DeserializeOwned + Serialize + Display>() {
        let (mut inventor, catalogue) = (Inventor::new(), Catalogue::shipped("en-XA").unwrap());
        for part in (0..200).flat_map(|_| T::deserialize(&mut inventor)) {
            let message = Message::from(part);
            let json = serde_json::to_string(&message).unwrap();
            assert_eq!(say_json(&catalogue, &json), Some(catalogue.say(&message)), "{json}");
        }
    }
    round_trip::<Notice>();
    round_trip::<Caption>();
    round_trip::<Comment>();
    round_trip::<Verdict>();
    round_trip::<Judgement>();
    round_trip::<Refusal>();
    round_trip::<TallyRow>();
    round_trip::<Advice>();
    round_trip::<News>();
    assert_eq!(say_json(Catalogue::english(), r#"{"parts": ["nonsense"]}"#), None);
}

#[test]
fn a_written_review_has_no_english_left_and_its_data_does_not_change() {
    let record: Record = crate::FULL_GAME.parse().unwrap();
    let options = ReviewOptions::at_depth(4);
    let review = Review::new(&mut Engine::new(), record.game(), options, &mut ()).unwrap();
    let english = ReviewReport::new(1, record, review);
    let report = english.clone().in_language(&Catalogue::shipped("en-XA").unwrap());
    let html = report.html().to_string();
    let page = html.split('<').filter_map(|it| Some(it.split_once('>')?.1.replace("&gt;", "")));
    let all = format!(
        "{report}{}{}{}",
        report.summary_header(),
        report.summary(),
        Vec::from_iter(page).join(" ")
    );
    let opening = serde_json::to_value(&report).unwrap()["opening"].as_str().unwrap().to_owned();
    let words = all.split(|it: char| !it.is_ascii_lowercase());
    let left = BTreeSet::from_iter(words.filter(|it| it.len() > 1 && !opening.contains(it)));
    assert!(left.is_empty(), "{left:?}");
    assert_eq!(report.annotated(), english.annotated());
    assert_eq!(serde_json::to_value(&report).unwrap(), serde_json::to_value(&english).unwrap());
}
