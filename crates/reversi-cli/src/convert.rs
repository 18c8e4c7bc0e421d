use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use reversi_persist::{Diagram, Format, Record, RecordWriter, WthorNames};

use crate::{
    input::{Input, Origin},
    output::Output,
};

#[derive(clap::Args)]
pub struct Args {
    /// The format to write; `diagram` and `svg` draw each game's last position
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = Target::parser())]
    to: Target,
    /// Write to this file, which is replaced only if every record is converted
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Mark the legal moves in a diagram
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
    /// An error if any record failed.
    verdict: anyhow::Result<()>,
    names: Option<WthorNames>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut output = Output::create(args.output.as_deref())?;
    let converted = match args.to {
        Target::Records(format) => write_records(&args.input, format, &mut output)?,
        Target::Diagram => write_each(&args.input, |index, record| {
            let gap = if index == 0 { "" } else { "\n" };
            Ok(write!(output, "{gap}{}", diagram(record, &args))?)
        })?,
        Target::Svg => {
            output.write_all(diagram(&args.input.only_record()?, &args).to_svg().as_bytes())?;
            return output.commit();
        }
    };
    let target = output.target().map(Path::to_owned);
    if let Some(existing) =
        target.as_ref().filter(|path| converted.verdict.is_err() && path.exists())
    {
        return converted
            .verdict
            .with_context(|| format!("{} is left as it was", existing.display()));
    }
    if converted.records > 0 {
        output.commit()?;
        if let (Some(target), Some(names)) = (target, converted.names) {
            write_names(&target, &names)?;
        }
    }
    converted.verdict
}

fn diagram(record: &Record, args: &Args) -> Diagram {
    let diagram = Diagram::from(record);
    if args.legal_moves { diagram.with_legal_moves() } else { diagram }
}

/// Fails outright if the output does; a record that fails only spoils the verdict.
fn write_each(
    input: &Input,
    mut write: impl FnMut(usize, &Record) -> anyhow::Result<()>,
) -> anyhow::Result<Converted> {
    let mut records = 0;
    match input.for_each(|_, record| write(records, &record).map(|()| records += 1)) {
        Err(error) if error.chain().any(|cause| cause.is::<io::Error>()) => Err(error),
        verdict => Ok(Converted { records, verdict, names: None }),
    }
}

fn write_records(input: &Input, format: Format, output: &mut Output) -> anyhow::Result<Converted> {
    let target = output.target().filter(|_| format == Format::Wthor);
    let names = target.map(|target| known_names(input, target)).transpose()?;
    let mut writer = RecordWriter::new(output, format);
    if let Some(names) = names {
        writer = writer.with_names(names);
    }
    let converted = write_each(input, |_, record| Ok(writer.write(record)?))?;
    for caveat in writer.caveats() {
        let _ = writeln!(io::stderr(), "reversi: {caveat}");
    }
    let names = writer.names().cloned();
    if converted.records > 0 {
        writer.finish()?;
    }
    Ok(Converted { names, ..converted })
}

/// Starting from name files that exist keeps the indexes right for the programs that use them.
fn known_names(input: &Input, target: &Path) -> io::Result<WthorNames> {
    let of_input = match input.origin() {
        Origin::File(path)
            if path.extension().is_some_and(|end| end.eq_ignore_ascii_case("wtb")) =>
        {
            WthorNames::beside(path)?
        }
        _ => WthorNames::new(),
    };
    if of_input == WthorNames::new() { WthorNames::beside(target) } else { Ok(of_input) }
}

/// Gives the games name files of their own, unless those already beside them serve.
fn write_names(games: &Path, names: &WthorNames) -> anyhow::Result<()> {
    if *names == WthorNames::beside(games)? {
        return Ok(());
    }
    let (players, tournaments) = names.to_bytes();
    for (extension, bytes) in [("JOU", players), ("TRN", tournaments)] {
        let mut output = Output::create(Some(&games.with_extension(extension)))?;
        output.write_all(&bytes)?;
        output.commit()?;
    }
    Ok(())
}
