//! `reversi convert`: writes records in another format, or draws them.

use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use reversi_persist::{Diagram, Format, OutputFile, Record, RecordFile, WthorNames};

use crate::{
    input::{Input, Omitted, is_io_error},
    output::{tell, tell_losses},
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
    #[command(flatten)]
    input: Input,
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

pub fn run(args: Args) -> anyhow::Result<()> {
    let (mut output, guard) = args.destination.open(args.input.origin())?;
    if let Target::Records(format) = args.to {
        return write_records(&args.input, format, output, &guard);
    }
    guard.check_loss("the games")?;
    if let Target::Svg = args.to {
        output.write_all(diagram(&args.input.only_record()?, &args).to_svg().as_bytes())?;
        return Ok(output.commit()?);
    }
    let converted = write_each(&args.input, &guard, |index, record| {
        let gap = if index == 0 { "" } else { "\n" };
        Ok(write!(output, "{gap}{}", diagram(record, &args))?)
    })?;
    if converted.records > 0 {
        output.commit()?;
    }
    converted.result
}

fn diagram(record: &Record, args: &Args) -> Diagram {
    let diagram = Diagram::from(record);
    if args.legal_moves { diagram.with_legal_moves() } else { diagram }
}

/// Returns an error if the output must not be kept: writing failed, or a record failed and the
/// file already exists. Other failed records are reported in [`Converted::result`].
fn write_each(
    input: &Input,
    guard: &Guard,
    mut write: impl FnMut(usize, &Record) -> anyhow::Result<()>,
) -> anyhow::Result<Converted> {
    let (mut records, mut omitted) = (0, Omitted::default());
    let each = |_, record| write(records, &record).map(|()| records += 1);
    match input.for_each_noting(&mut omitted, each) {
        Err(error) if is_io_error(&error) => Err(error),
        result => Ok(Converted { records, omitted, result: guard.check_result(result)? }),
    }
}

fn write_records(
    input: &Input,
    format: Format,
    output: OutputFile,
    guard: &Guard,
) -> anyhow::Result<()> {
    let source = input.origin().wthor_file().filter(|_| format == Format::Wthor);
    let names = source.map(WthorNames::beside).transpose()?.unwrap_or_default();
    let mut file = RecordFile::with_names(output, format, names)?;
    let Converted { records, omitted, result } =
        write_each(input, guard, |_, record| Ok(file.write(record)?))?;
    guard.check(&omitted.with(file.losses()))?;
    if records > 0 {
        let (caveats, losses) = (file.caveats().to_vec(), omitted.unasked(file.losses()));
        file.commit()?;
        caveats.into_iter().for_each(tell);
        tell_losses(&losses);
    }
    result
}
