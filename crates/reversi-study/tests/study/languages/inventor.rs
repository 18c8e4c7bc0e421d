//! A deserialiser that reads nothing and makes a value up, so that no variant of a message goes untested.

use std::{any::type_name, collections::BTreeSet};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde::de::{
    self, DeserializeSeed, Deserializer, EnumAccess, IntoDeserializer, SeqAccess, VariantAccess,
    Visitor, value::Error,
};

pub struct Inventor {
    random: Xoshiro256PlusPlus,
    /// The types and the variants that it has made, as in `reasontakescorner`.
    pub made: BTreeSet<String>,
}

pub fn squashed(name: &str) -> String {
    name.replace(['-', '_'], "").to_lowercase()
}

impl Inventor {
    pub fn new() -> Self {
        Self { random: SeedableRng::seed_from_u64(1), made: BTreeSet::new() }
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.random).unwrap()
    }

    fn several<'de, V: Visitor<'de>>(&mut self, count: usize, to: V) -> Result<V::Value, Error> {
        to.visit_seq(Several(self, count))
    }
}

macro_rules! scalars {
    ($($method:ident => $visit:ident $choices:expr;)*) => {$(
        fn $method<V: Visitor<'de>>(self, to: V) -> Result<V::Value, Error> {
            to.$visit(self.one_of(&$choices))
        }
    )*};
}

impl<'de> Deserializer<'de> for &mut Inventor {
    type Error = Error;

    scalars! {
        deserialize_bool => visit_bool [true, false];
        deserialize_u8 => visit_u8 [0, 1, 2, 35];
        deserialize_u16 => visit_u16 [400, 1800];
        deserialize_u32 => visit_u32 [0, 1, 2, 12];
        deserialize_u64 => visit_u64 [0, 1, 2, 3, 4, 21, 1_000_000];
        deserialize_i32 => visit_i32 [-4, -1, 0, 1, 18];
        deserialize_f32 => visit_f32 [0.0, 0.04, 0.1, 1.0, 2.5, 3.46, 12.0];
        deserialize_f64 => visit_f64 [1.0, 1.0, 350.0];
    }

    fn deserialize_any<V: Visitor<'de>>(self, to: V) -> Result<V::Value, Error> {
        // Only a tally's row has no tag.
        let names = self.one_of(&[["wins", "losses", "draws"], ["black", "white", "draws"]]);
        let counts = names.map(|name| (name, self.one_of(&[0_u32, 1, 2])));
        to.visit_map(de::value::MapDeserializer::new(counts.into_iter()))
    }

    fn deserialize_str<V: Visitor<'de>>(self, to: V) -> Result<V::Value, Error> {
        let start = reversi_core::Position::START.to_string();
        to.visit_str(match type_name::<V::Value>().rsplit("::").next().unwrap() {
            "Square" => self.one_of(&["a1", "g7", "h4"]),
            "Move" => self.one_of(&["b1", "c4", "pass"]),
            "Color" => self.one_of(&["black", "white"]),
            "Grade" => self.one_of(&["imposed", "forced", "best", "good", "inaccuracy", "blunder"]),
            "Level" => self.one_of(&["easy", "medium", "hard", "expert", "master"]),
            "Opponent" => self.one_of(&["computer", "human"]),
            "Shape" => self.one_of(&["8x8", "6x6", "octagon"]),
            "Goal" => self.one_of(&["most", "fewest"]),
            "Start" => self.one_of(&["usual", "xot", "handicap-1", "handicap-3", "f5d6"]),
            "TimeControl" => "5m+2s",
            "Position" => &start,
            _ => self.one_of(&["<1>", "{ $2 }"]),
        })
    }

    fn deserialize_string<V: Visitor<'de>>(self, to: V) -> Result<V::Value, Error> {
        self.deserialize_str(to)
    }

    fn deserialize_option<V: Visitor<'de>>(self, to: V) -> Result<V::Value, Error> {
        if self.random.random() { to.visit_some(self) } else { to.visit_none() }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, to: V) -> Result<V::Value, Error> {
        let count = self.random.random_range(0..4);
        self.several(count, to)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, count: usize, to: V) -> Result<V::Value, Error> {
        self.several(count, to)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        to: V,
    ) -> Result<V::Value, Error> {
        self.made.insert(squashed(name));
        to.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        to: V,
    ) -> Result<V::Value, Error> {
        self.made.insert(squashed(name));
        self.several(fields.len(), to)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        to: V,
    ) -> Result<V::Value, Error> {
        let variant = self.one_of(variants);
        self.made.insert(squashed(&format!("{name}{variant}")));
        to.visit_enum(Variant(self, variant))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i64 char bytes byte_buf unit unit_struct tuple_struct map identifier ignored_any
    }
}

struct Several<'a>(&'a mut Inventor, usize);

impl<'de> SeqAccess<'de> for Several<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some(left) = self.1.checked_sub(1) else { return Ok(None) };
        self.1 = left;
        seed.deserialize(&mut *self.0).map(Some)
    }
}

struct Variant<'a>(&'a mut Inventor, &'static str);

impl<'de> EnumAccess<'de> for Variant<'_> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        Ok((seed.deserialize(self.1.into_deserializer())?, self))
    }
}

impl<'de> VariantAccess<'de> for Variant<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self.0)
    }

    fn tuple_variant<V: Visitor<'de>>(self, count: usize, to: V) -> Result<V::Value, Error> {
        self.0.several(count, to)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        to: V,
    ) -> Result<V::Value, Error> {
        self.0.several(fields.len(), to)
    }
}
