//! Translating a message that has been to another language and back as JSON.

use std::fmt::Display;

use reversi_core::coach::{Advice, Comment, Explanation, Judgement, Reason};
use reversi_languages::Catalogue;
use reversi_persist::News;
use reversi_play::{Message, TallyRow, Verdict};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{Caption, Notice, Refusal};

/// Says a message, a hint or a reason, or gives `None` if the JSON is none of those.
pub fn say_json(catalogue: &Catalogue, json: &str) -> Option<String> {
    let value: Value = serde_json::from_str(json).ok()?;
    if let Some(reasons) = value["reasons"].as_array() {
        let reasons = Vec::from_iter(reasons.iter().map(|it| &it["reason"]));
        return said::<Advice>(
            catalogue,
            &json!({ "suggested": value["move"], "reasons": reasons }),
        );
    }
    // JSON does not name the type, so each is tried.
    let kinds = [
        said::<Explanation>,
        |catalogue: &Catalogue, value: &Value| said::<Reason>(catalogue, &value["reason"]),
        message::<Notice>,
        message::<Caption>,
        message::<Comment>,
        message::<Verdict>,
        message::<Judgement>,
        message::<Advice>,
        message::<Refusal>,
        message::<News>,
        message::<TallyRow>,
    ];
    kinds.iter().find_map(|say| say(catalogue, &value))
}

fn said<T: DeserializeOwned + Serialize + Display>(
    catalogue: &Catalogue,
    value: &Value,
) -> Option<String> {
    Some(catalogue.say(&T::deserialize(value).ok()?))
}

/// Two types may have a variant of the same name, and the English then tells which is meant.
fn message<T: DeserializeOwned + Serialize + Display>(
    catalogue: &Catalogue,
    value: &Value,
) -> Option<String> {
    let message =
        Message::from_iter(<Vec<T> as serde::Deserialize>::deserialize(&value["parts"]).ok()?);
    value["text"].as_str().is_none_or(|text| message == text).then(|| catalogue.say(&message))
}
