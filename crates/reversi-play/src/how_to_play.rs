/// The rules and the main strategy, for a help screen: each item is a heading and a paragraph.
///
/// ```
/// for (heading, paragraph) in reversi_play::HOW_TO_PLAY {
///     println!("{heading}\n{paragraph}\n");
/// }
/// ```
pub const HOW_TO_PLAY: &[(&str, &str)] = &[
    (
        "Moving",
        "Black starts. Place a disc so that it traps a straight run of the other colour between \
         itself and one of yours. Every trapped run flips, in all eight directions.",
    ),
    (
        "Winning",
        "With no move, you pass automatically. When neither side can move, the one with more \
         discs wins.",
    ),
    (
        "Marks",
        "A dot on an empty square shows a move that you can play. The red mark, or the brackets, \
         show the disc that was placed last.",
    ),
    (
        "Corners",
        "A corner never flips, and makes its neighbours safe. Keep off the squares next to an \
         empty corner: they hand it over.",
    ),
    (
        "Choices",
        "An early lead in discs means little. Flip few, stay in the middle, and leave the other \
         side so few moves that it has to play a bad one.",
    ),
    ("The end", "Try to play last in each group of empty squares."),
    (
        "Other games",
        "The settings offer other boards, on which a line ends at a hole. They also offer the \
         reverse game, in which fewer discs win and a corner is a burden.",
    ),
];
