//! `kubb sheet`: replays a score sheet through the game's rules.

mod rates;
mod throwers;

use std::fmt::{self, Write as _};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use kubb::pitch::Side;
use kubb::probe::rules::sheet::{SheetReader, SheetRow};
use kubb::probe::rules::{Ending, PerSide, Stats};

use rates::{percentage, ratio};
use throwers::Throwers;

const LARGEST: u64 = 1_000_000;

/// Prints the turns that the rules accept, and warnings on standard error.
pub fn run(path: &Path, tsv: bool) -> Result<()> {
    let bytes = read(path)?;
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!text.contains('\0'), "{} is not plain text: save it as UTF-8", path.display());
    let mut printout = Printout::default();
    if has_bad_bytes {
        printout.warnings += "warning: some letters show as \u{fffd}; save the sheet as UTF-8\n";
    }
    let replayed = printout.replay(&text, tsv);
    for (mut stream, text) in [
        (&mut io::stdout() as &mut dyn Write, printout.table),
        (&mut io::stderr(), printout.warnings),
    ] {
        match Write::write_all(&mut stream, text.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
            _ => {}
        }
    }
    replayed
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.len() as u64 <= LARGEST,
        "{} is over 1 MB, too large for a score sheet",
        path.display()
    );
    Ok(bytes)
}

#[derive(Default)]
struct Printout {
    table: String,
    warnings: String,
}

impl Printout {
    fn replay(&mut self, text: &str, tsv: bool) -> Result<()> {
        let mut replay = SheetReader::new(text).map_err(|error| anyhow!("{error}"))?;
        let names = PerSide(Side::BOTH.map(|side| team_name(&replay, side)));
        let mut stats = PerSide::<Stats>::default();
        let mut throwers = Throwers::listed_in(&replay);
        let mut shares = Vec::new();
        while let Some(row) = replay.next_with_throwers(&mut |id, share| shares.push((id, share))) {
            let row = row.map_err(|error| anyhow!("{error}"))?;
            shares
                .drain(..)
                .for_each(|(id, share)| throwers.credit(row.tally.attacker(), id, share));
            if tsv { self.tsv_row(&row) } else { self.readable_row(&row, &names) }?;
            stats[row.tally.attacker()] += row.stats;
            for warning in &row.warnings {
                writeln!(self.warnings, "warning: turn {}: {warning}", row.number)?;
            }
        }
        let result = replay.tally().result();
        if result.is_none() {
            writeln!(self.warnings, "warning: the sheet ends before the game does")?;
        }
        if !tsv {
            self.summary(result, &names, &stats)?;
            write!(self.table, "{throwers}")?;
        }
        Ok(())
    }

    fn tsv_row(&mut self, row: &SheetRow) -> fmt::Result {
        let SheetRow { number, throw_in, advantage, marks, tally, .. } = row;
        if *number == 1 {
            self.table += "turn\tattacker\tthrown_in\tadvantage\tbase_A\tbase_B\t\
                field_in_A_half\tfield_in_B_half\tfelled\twinner\n";
        }
        write!(self.table, "{number}\t{:?}", tally.attacker())?;
        let felled = marks.iter().map(|mark| mark.kubbs()).map(|(field, base)| field + base).sum();
        let counts = [throw_in.kubbs, u8::from(*advantage)]
            .into_iter()
            .chain(Side::BOTH.map(|side| tally.base_kubbs(side)))
            .chain(Side::BOTH.map(|side| tally.field_kubbs(side)));
        for count in counts.chain([felled]) {
            write!(self.table, "\t{count}")?;
        }
        match tally.result() {
            Some((winner, _)) => writeln!(self.table, "\t{winner:?}"),
            None => writeln!(self.table, "\t-"),
        }
    }

    fn readable_row(&mut self, row: &SheetRow, names: &PerSide<String>) -> fmt::Result {
        let SheetRow { number, throw_in, advantage, marks, tally, .. } = row;
        if *number == 1 {
            writeln!(self.table, "A: {}\nB: {}\n", names[Side::A], names[Side::B])?;
            self.table +=
                "Turn  Team  Throw-in     Batons                    Base A B  Field A B\n";
        }
        let throw_in = throw_in.to_string();
        let advantage = if *advantage { 'A' } else { ' ' };
        let batons: String = marks.iter().map(|mark| format!("{:<3} ", mark.to_string())).collect();
        let [base_a, base_b] = Side::BOTH.map(|side| tally.base_kubbs(side));
        let [field_a, field_b] = Side::BOTH.map(|side| tally.field_kubbs(side));
        writeln!(
            self.table,
            "{number:>4}  {:?}     {throw_in:<10} {advantage} {batons:<30} {base_a} {base_b} \
             {field_a:>8} {field_b}",
            tally.attacker()
        )
    }

    fn summary(
        &mut self,
        result: Option<(Side, Ending)>,
        names: &PerSide<String>,
        PerSide([a, b]): &PerSide<Stats>,
    ) -> fmt::Result {
        let verdict = result.map_or("The game is unfinished".into(), |(winner, ending)| {
            let how = match ending {
                Ending::King => "by felling the king",
                Ending::EarlyKing => "on an early king",
                Ending::Awarded => "by award",
                Ending::Resigned => "by resignation",
            };
            format!("{} ({winner:?}) won {how}", names[winner])
        });
        writeln!(self.table, "\n{verdict}.\n")?;
        let mut line =
            |label: &str, [a, b]: [String; 2]| writeln!(self.table, "{label:<28}{a:>14}{b:>16}");
        line("", ["A".into(), "B".into()])?;
        line("Base kubbs from 8 m", [a.eight_metres, b.eight_metres].map(percentage))?;
        line("Base kubbs with advantage", [a.from_advantage, b.from_advantage].map(percentage))?;
        line("Field kubbs", [a.field, b.field].map(percentage))?;
        line("Field kubbs a baton", [a.kubbs_a_baton, b.kubbs_a_baton].map(ratio))?;
        line("King shots", [a.king, b.king].map(percentage))?;
        line("Kubbs in at the first throw", [a.thrown_in, b.thrown_in].map(percentage))
    }
}

fn team_name(replay: &SheetReader, side: Side) -> String {
    let name = replay.team_name(side).map_or(format!("Team {side:?}"), |name| name.to_string());
    name.replace(char::is_control, " ")
}
