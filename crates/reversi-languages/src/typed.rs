//! Saying a typed value. Serde gives its type, its variant and its fields: the first two make the
//! message's id, and the fields are its parameters. The head of `en.ftl` tells translators the same.

use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentValue};
use heck::ToKebabCase;
use reversi_core::coach::Explanation;
use reversi_play::{HOW_TO_PLAY, PlayerRating, Settings};
use serde::{Serialize, de::DeserializeOwned};
use serde_content::{Data, Deserializer, Number, Serializer, Value};

use crate::Catalogue;

impl Catalogue {
    /// A value in this language. One that has no message is said as it prints.
    pub fn say(&self, value: &(impl Serialize + Display)) -> String {
        let translated = (!self.is_english).then(|| self.try_say(value));
        translated.flatten().unwrap_or_else(|| value.to_string())
    }

    /// A value in this language, unless even the English catalogue has no message for it.
    pub fn try_say(&self, value: &impl Serialize) -> Option<String> {
        self.value(&Serializer::new().human_readable().serialize(value).ok()?)
    }

    /// The rules and the main strategy, as in [`HOW_TO_PLAY`]: each item is a heading and a paragraph.
    pub fn how_to_play(&self) -> Vec<(String, String)> {
        let ids = HOW_TO_PLAY
            .iter()
            .map(|(heading, _)| format!("how-to-play-{}", heading.to_kebab_case()));
        ids.map(|id| (self.text(&id, []), self.text(&format!("{id}-text"), []))).collect()
    }

    /// Puts sentences one after the other, with a space between them if the language has one.
    pub fn sentences(&self, sentences: impl IntoIterator<Item = String>) -> String {
        self.join("join-sentences", sentences)
    }

    /// Puts the language's comma between some phrases.
    pub fn phrases(&self, phrases: impl IntoIterator<Item = String>) -> String {
        self.join("join-comma", phrases)
    }

    /// A number with one decimal.
    pub fn decimal(&self, number: f32) -> String {
        format!("{number:.1}").replace('.', &self.text("decimal-separator", []))
    }

    fn join(&self, id: &str, items: impl IntoIterator<Item = String>) -> String {
        let pair = |first: String, second: String| {
            self.text(id, [("first", first.into()), ("second", second.into())])
        };
        items.into_iter().reduce(pair).unwrap_or_default()
    }

    fn value(&self, value: &Value) -> Option<String> {
        match value {
            Value::String(text) => Some(self.name(text).into()),
            Value::Enum(it) => self.message(&format!("{}-{}", it.name, it.variant), &it.data),
            Value::Struct(it) => match (&*it.name, &it.data) {
                ("Explanation", _) => self.try_say(&typed::<Explanation>(value)?.phrase()),
                ("PlayerRating", _) => Some(typed::<PlayerRating>(value)?.to_string()),
                ("Settings", _) => {
                    let facts = typed::<Settings>(value)?.facts();
                    let said = facts.iter().map(|fact| self.try_say(fact));
                    Some(self.phrases(said.collect::<Option<Vec<_>>>()?))
                }
                ("Message", Data::Struct { fields }) => {
                    let (_, Value::Seq(parts)) = fields.first()? else { return None };
                    Some(self.sentences(self.values(parts)?))
                }
                // Its JSON has no tag, so the first field tells its two kinds apart.
                ("TallyRow", data @ Data::Struct { fields }) => {
                    self.message(&format!("tally-{}", fields.first()?.0), data)
                }
                (name, data) => self.message(name, data),
            },
            _ => None,
        }
    }

    fn values(&self, values: &[Value]) -> Option<Vec<String>> {
        values.iter().map(|value| self.value(value)).collect()
    }

    fn message(&self, name: &str, data: &Data) -> Option<String> {
        let (id, mut arguments) = (name.to_kebab_case(), FluentArgs::new());
        let fields: Vec<(&str, _)> = match data {
            // A variant that only wraps another message needs none of its own.
            Data::NewType { value } if !Self::english().has(&id) => return self.value(value),
            Data::NewType { value } => vec![("value", value)],
            Data::Unit => Vec::new(),
            Data::Tuple { values } => ["first", "second"].into_iter().zip(values).collect(),
            Data::Struct { fields } => fields.iter().map(|(name, it)| (&**name, it)).collect(),
        };
        for (name, value) in fields {
            for (ending, form) in self.forms(value)? {
                arguments.set(format!("{name}{ending}"), form);
            }
        }
        self.format(&id, &arguments).or_else(|| Self::english().format(&id, &arguments))
    }

    /// The ways in which a message can use a field, each with the ending of its parameter's name.
    fn forms(&self, value: &Value) -> Option<Vec<(&'static str, FluentValue<'static>)>> {
        Some(match value {
            Value::Bool(is_so) => vec![("", if *is_so { "yes" } else { "no" }.into())],
            Value::String(text) => vec![("", text.to_string().into()), ("-kind", "text".into())],
            Value::Option(None) => vec![("", "".into()), ("-kind", "none".into())],
            Value::Option(Some(inner)) => self.forms(inner)?,
            &Value::Number(Number::F32(number)) => vec![
                ("", self.decimal(number).into()),
                ("-size", ((10.0 * number.abs()).round() / 10.0).into()),
                ("-whole", number.round_ties_even().into()),
                ("-tenths", (10.0 * number).floor().max(0.0).into()),
            ],
            Value::Number(_) => {
                let number = whole(value)?;
                let sign = ["negative", "zero", "positive"][(number.signum() + 1) as usize];
                vec![("", number.into()), ("-size", number.abs().into()), ("-kind", sign.into())]
            }
            Value::Seq(items) | Value::Tuple(items) => self.list_forms(items)?,
            Value::Enum(it) => {
                vec![("", self.value(value)?.into()), ("-kind", it.variant.to_kebab_case().into())]
            }
            Value::Struct(it) if it.name == "PlayerRating" => {
                let rating = typed::<PlayerRating>(value)?;
                let kind = if rating.is_provisional() { "provisional" } else { "settled" };
                let (text, points) = (rating.to_string(), rating.points());
                vec![("", text.into()), ("-whole", points.into()), ("-kind", kind.into())]
            }
            _ => vec![("", self.value(value)?.into()), ("-kind", "text".into())],
        })
    }

    fn list_forms(&self, items: &[Value]) -> Option<Vec<(&'static str, FluentValue<'static>)>> {
        let said = items.iter().map(|it| self.value(it).or_else(|| Some(whole(it)?.to_string())));
        let said: Vec<String> = said.collect::<Option<_>>()?;
        let (earlier, last) = said.split_at(said.len().saturating_sub(1));
        let earlier = (!earlier.is_empty()).then(|| self.phrases(earlier.to_vec()));
        let item = |index: usize| said.get(index).cloned().unwrap_or_default().into();
        Some(vec![
            ("", said.join(" ").into()),
            ("-run", said.concat().into()),
            ("-list", self.join("join-and", earlier.into_iter().chain(last.to_vec())).into()),
            ("-count", said.len().into()),
            ("-first", item(0)),
            ("-second", item(1)),
        ])
    }
}

fn whole(value: &Value) -> Option<i128> {
    match *value {
        Value::Number(Number::U8(it)) => Some(it.into()),
        Value::Number(Number::U16(it)) => Some(it.into()),
        Value::Number(Number::U32(it)) => Some(it.into()),
        Value::Number(Number::U64(it)) => Some(it.into()),
        Value::Number(Number::I32(it)) => Some(it.into()),
        _ => None,
    }
}

fn typed<T: DeserializeOwned>(value: &Value) -> Option<T> {
    Deserializer::new(value.clone().into_owned()).human_readable().deserialize().ok()
}
