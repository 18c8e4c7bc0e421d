use alloc::{string::String, vec::Vec};
use core::ops::RangeInclusive;

use reversi_core::Color;

use super::{
    details::Occasion,
    roster::{NameId, Roster},
};

/// Selects which games of an [`Explorer`](crate::Explorer) are counted, by player and by year.
///
/// ```
/// use reversi_core::{Color, Position};
/// use reversi_openings::{Explorer, Filter, GameDetails};
///
/// let mut explorer = Explorer::new();
/// for (name, year) in [("Club Alpha", 1999), ("Club Alpha", 2005), ("Club Beta", 2005)] {
///     let details = GameDetails::new().with_player(Color::White, name).with_year(year);
///     explorer.add(&"f5d6".parse()?, details);
/// }
///
/// let recent = Filter::new().with_player_as("alpha", Color::White).with_years(2000..=2010);
/// assert_eq!(explorer.explore(Position::START, &recent)?.games().len(), 1);
///
/// let error = explorer.explore(Position::START, &Filter::new().with_player("club")).unwrap_err();
/// assert_eq!(error.to_string(), r#""club" fits 2 players: Club Alpha; Club Beta"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    player: Option<String>,
    color: Option<Color>,
    years: Option<RangeInclusive<u16>>,
}

impl Filter {
    /// A filter that accepts every game.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps only the games that one person played, with either colour.
    ///
    /// `name` is the person's full name, or parts of it that match nobody else. Case, punctuation
    /// and the order of the words do not matter.
    #[must_use]
    pub fn with_player(self, name: &str) -> Self {
        Self { player: Some(name.into()), color: None, ..self }
    }

    /// Like [`with_player`](Self::with_player), for the games in which that person had `color`.
    #[must_use]
    pub fn with_player_as(self, name: &str, color: Color) -> Self {
        Self { color: Some(color), ..self.with_player(name) }
    }

    /// Keeps only the games from these years. Games with no year are left out.
    #[must_use]
    pub fn with_years(self, years: RangeInclusive<u16>) -> Self {
        Self { years: Some(years), ..self }
    }

    /// Parses a range of years, such as `2015-2020`, `2015-`, `-2020` or `2015`.
    ///
    /// ```
    /// # use reversi_openings::Filter;
    /// assert_eq!(Filter::parse_years("2015-2020"), Ok(2015..=2020));
    /// assert!(Filter::parse_years("-").is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if there is no year, a year does not have four digits, or the later year comes first.
    #[doc(hidden)]
    pub fn parse_years(text: &str) -> Result<RangeInclusive<u16>, FilterError> {
        let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
        let year = |text: &str, open_end| match text.trim() {
            "" => Some(open_end),
            digits => digits.parse().ok().filter(|year| (1000..=9999).contains(year)),
        };
        let years = year(first, u16::MIN).zip(year(last, u16::MAX)).map(|(a, b)| a..=b);
        years
            .filter(|years| !years.is_empty() && *years != (u16::MIN..=u16::MAX))
            .ok_or(FilterError::Years)
    }
}

/// Why a [`Filter`] cannot be applied.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FilterError {
    /// No player matches this name.
    #[error("no game has a player named {0:?}")]
    UnknownPlayer(String),
    /// The filter names a player, but none of the games has players' names.
    #[error("the games have no players' names: for WTHOR games, add the .JOU file that holds them")]
    NoNames,
    /// The name matches several players, who are listed in alphabetical order.
    #[error(fmt = describe_ambiguous)]
    AmbiguousPlayer(String, Vec<String>),
    /// The text is not a valid range of years.
    #[error("write years in full and the earlier one first, as in 2015-2020")]
    Years,
}

fn describe_ambiguous(
    name: &str,
    people: &[String],
    f: &mut core::fmt::Formatter,
) -> core::fmt::Result {
    const MAX_SHOWN: usize = 30;
    let (shown, rest) = people.split_at(people.len().min(MAX_SHOWN));
    write!(f, "{name:?} fits {} players: {}", people.len(), shown.join("; "))?;
    if rest.is_empty() { Ok(()) } else { write!(f, "; and {} more", rest.len()) }
}

/// A filter whose player has been looked up.
#[derive(Clone)]
pub struct Criteria {
    pub player: Option<NameId>,
    color: Option<Color>,
    years: Option<RangeInclusive<u16>>,
}

impl Criteria {
    pub fn new(filter: &Filter, roster: &Roster) -> Result<Self, FilterError> {
        let player = filter.player.as_deref().map(|name| identify(name, roster)).transpose()?;
        Ok(Self { player, color: filter.color, years: filter.years.clone() })
    }

    /// The colour that the named player had, if one is named.
    pub fn side_in(&self, occasion: Occasion) -> Option<Color> {
        let played_as =
            |&color: &Color| self.player.is_some() && occasion.player(color) == self.player;
        self.color.or(Color::ALL.into_iter().find(played_as))
    }

    pub fn admit(&self, occasion: Occasion) -> bool {
        let played_as = |color| occasion.player(color) == self.player;
        let has_player = match self.color {
            Some(color) => played_as(color),
            None => self.player.is_none() || Color::ALL.into_iter().any(played_as),
        };
        let is_in =
            |years: &RangeInclusive<u16>| occasion.year.is_some_and(|it| years.contains(&it));
        has_player && self.years.as_ref().is_none_or(is_in)
    }
}

fn identify(name: &str, roster: &Roster) -> Result<NameId, FilterError> {
    match roster.matching(name)[..] {
        [] if roster.is_empty() => Err(FilterError::NoNames),
        [] => Err(FilterError::UnknownPlayer(name.into())),
        [person] => Ok(person),
        ref people => {
            let mut names = Vec::from_iter(people.iter().map(|&it| String::from(roster.name(it))));
            names.sort_by_cached_key(|name| name.to_lowercase());
            Err(FilterError::AmbiguousPlayer(name.into(), names))
        }
    }
}
