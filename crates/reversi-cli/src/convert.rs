//! `reversi convert`: writes records in another format, or draws them.

use std::io::Write;

use anyhow::{Context, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use reversi_core::{Square, Symmetry};
use reversi_persist::{Diagram, Format, OutputFile, Record, RecordFile, WthorNames};

use crate::{
    input::{Input, Omitted, Origin, is_io_error},
    output::tell,
    output_args::{Guard, OutputArgs},
};

#[derive(clap::Args)]
pub struct Args {
    /// The format to write; `diagram` and `svg` draw each game's last position
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = Target::parser())]
    to: Target,
    #[command(flatten)]
    destination: OutputArgs,
    /// Mark the legal moves, with `--to diagram` or `--to svg`
    #[arg(long)]
    legal_moves: bool,
    /// Number the moves, with `--to diagram` or `--to svg`
    #[arg(long, conflicts_with = "legal_moves")]
    numbers: bool,
    /// Turn each game so that it opens on this square
    #[arg(long, value_name = "SQUARE", conflicts_with_all = ["turn", "mirror"])]
    first_move: Option<Square>,
    /// Turn each game or board clockwise by so many degrees
    #[arg(long, value_name = "DEGREES", value_parser = ["90", "180", "270"])]
    turn: Option<String>,
    /// Mirror each game or board left to right, after any turn
    #[arg(long)]
    mirror: bool,
    #[command(flatten)]
    input: Input,
}

impl Args {
    fn turned(&self, record: Record) -> anyhow::Result<Record> {
        let symmetry =
            match (self.first_move, self.turn.as_deref()) {
                (Some(square), _) => {
                    let symmetry = record.symmetry_to_open_on(square);
                    Some(symmetry.with_context(|| {
                        format!("the game cannot be turned to open on {square}")
                    })?)
                }
                (_, Some("90")) => Some(Symmetry::RotateClockwise),
                (_, Some("180")) => Some(Symmetry::RotateHalf),
                (_, Some(_)) => Some(Symmetry::RotateCounterclockwise),
                (None, None) => None,
            };
        let mirror = self.mirror.then_some(Symmetry::MirrorColumns);
        Ok(symmetry.into_iter().chain(mirror).fold(record, |record, it| record.transform(it)))
    }
}

#[derive(Clone, Copy)]
enum Target {
    Records(Format),
    Diagram,
    Svg,
}

impl Target {
    fn parser() -> impl TypedValueParser<Value = Self> {
        let names = Format::ALL.iter().map(|format| format.name()).chain(["diagram", "svg"]);
        PossibleValuesParser::new(names).try_map(|name| match name.to_lowercase().as_str() {
            "diagram" => Ok(Self::Diagram),
            "svg" => Ok(Self::Svg),
            format => format.parse().map(Self::Records),
        })
    }
}

/// How far a conversion got.
struct Converted {
    records: usize,
    omitted: Omitted,
    /// An error if any record failed.
    result: anyhow::Result<()>,
}

pub fn run(mut args: Args) -> anyhow::Result<()> {
    let is_drawn = !matches!(args.to, Target::Records(_));
    ensure!(is_drawn || !args.numbers, "--numbers needs --to diagram or --to svg");
    let (mut output, guard) = args.destination.open(&mut args.input)?;
    if let Target::Records(format) = args.to {
        return write_records(&args, format, output, &guard);
    }
    guard.check_loss("the games")?;
    if let Target::Svg = args.to {
        output.write_all(
            diagram(&args.turned(args.input.only_record()?)?, &args).to_svg().as_bytes(),
        )?;
        return Ok(output.commit()?);
    }
    let converted = write_each(&args, &guard, |index, record| {
        let gap = if index == 0 { "" } else { "\n" };
        Ok(write!(output, "{gap}{}", diagram(record, &args))?)
    })?;
    if converted.records > 0 {
        output.commit()?;
    }
    converted.result
}

fn diagram(record: &Record, args: &Args) -> Diagram {
    let diagram = if args.numbers { Diagram::numbered(record) } else { Diagram::from(record) };
    if args.legal_moves { diagram.with_legal_moves() } else { diagram }
}

/// Returns an error if the output must not be kept: writing failed, or a record failed and the
/// file already exists. Other failed records are reported in [`Converted::result`].
fn write_each(
    args: &Args,
    guard: &Guard,
    mut write: impl FnMut(usize, &Record) -> anyhow::Result<()>,
) -> anyhow::Result<Converted> {
    let (mut records, mut omitted) = (0, Omitted::default());
    let each = |_, record| write(records, &args.turned(record)?).map(|()| records += 1);
    match args.input.for_each_noting(&mut omitted, each) {
        Err(error) if is_io_error(&error) => Err(error),
        result => Ok(Converted { records, omitted, result: guard.check_result(result)? }),
    }
}

fn write_records(
    args: &Args,
    format: Format,
    output: OutputFile,
    guard: &Guard,
) -> anyhow::Result<()> {
    let origin = args.input.origin();
    let source =
        origin.parts().iter().find_map(Origin::wthor_file).filter(|_| format == Format::Wthor);
    let names = source.map(WthorNames::beside).transpose()?.unwrap_or_default();
    let mut file = RecordFile::with_names(output, format, names)?;
    let Converted { records, omitted, result } =
        write_each(args, guard, |_, record| Ok(file.write(record)?))?;
    guard.check(&omitted, file.losses())?;
    if records > 0 {
        let (caveats, losses) = (file.caveats().to_vec(), file.losses().clone());
        file.commit()?;
        caveats.into_iter().for_each(tell);
        omitted.tell(&losses);
    }
    result
}
