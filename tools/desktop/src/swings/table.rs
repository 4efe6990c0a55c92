//! Reading a table of recorded swings.

use anyhow::{Context, Result, ensure};
use kubb::space::Degrees;

const COLUMNS: [&str; 3] = ["sitting", "band", "readings"];

#[derive(Debug, PartialEq)]
pub struct RecordedSwing {
    pub sitting: String,
    /// The wind-back that the player was trying for.
    pub band: Option<Degrees>,
    pub readings: Vec<Reading>,
}

/// One frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub milliseconds: f32,
    pub degrees: Degrees,
}

/// Columns are found by name. Blank lines, `#` comments and anything above the header are skipped.
pub fn parse(text: &str) -> Result<Vec<RecordedSwing>> {
    let mut lines = (1..)
        .zip(
            text.split_inclusive('\n')
                .flat_map(|line| line.trim_end_matches(['\r', '\n']).split('\r')),
        )
        .filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#'))
        .map(|(number, line)| (number, cells(line)));
    let (width, columns) =
        lines.find_map(|(_, cells)| Some((cells.len(), columns(&cells)?))).context(
            "no header names the columns `sitting`, `band` and `readings`, with tabs between",
        )?;
    lines
        .filter(|(_, cells)| self::columns(cells).is_none())
        .map(|(number, cells)| {
            row(&cells, width, columns).with_context(|| format!("line {number}"))
        })
        .collect()
}

fn cells(line: &str) -> Vec<&str> {
    line.split('\t').map(|cell| cell.trim().trim_matches('"').trim()).collect()
}

fn columns(header: &[&str]) -> Option<[usize; 3]> {
    let [sitting, band, readings] =
        COLUMNS.map(|name| header.iter().position(|cell| cell.eq_ignore_ascii_case(name)));
    Some([sitting?, band?, readings?])
}

fn row(cells: &[&str], width: usize, columns: [usize; 3]) -> Result<RecordedSwing> {
    let extra = cells.iter().skip(width).any(|cell| !cell.is_empty());
    ensure!(!extra, "it has {} cells, and the header has {width}", cells.len());
    let [sitting, band, readings] = columns.map(|column| cells.get(column).copied().unwrap_or(""));
    ensure!(!sitting.is_empty(), "`sitting` is empty");
    ensure!(!readings.is_empty(), "`readings` is empty");
    let degrees = || {
        (number(band).filter(|&degrees| degrees > 0.0))
            .with_context(|| format!("`band` must be degrees above 0, or `-`, not `{band}`"))
    };
    Ok(RecordedSwing {
        sitting: sitting.into(),
        band: (!matches!(band, "" | "-")).then(degrees).transpose()?,
        readings: readings.split_whitespace().map(reading).collect::<Result<_>>()?,
    })
}

fn reading(pair: &str) -> Result<Reading> {
    let (milliseconds, degrees) = (pair.split_once(':'))
        .and_then(|(time, turn)| number(time).zip(number(turn)))
        .with_context(|| format!("`{pair}` is not milliseconds:degrees, such as 20:-4.5"))?;
    ensure!(milliseconds >= 0.0, "the frame `{pair}` has a negative length");
    Ok(Reading { milliseconds, degrees })
}

fn number(text: &str) -> Option<f32> {
    text.parse().ok().filter(|number: &f32| number.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEADER: &str = "sitting\trule\tband\treadings\n";

    #[test]
    fn columns_are_found_by_name_however_the_file_was_saved() {
        let readings = vec![Reading { milliseconds: 20.3, degrees: -4.5 }];
        let expected = [RecordedSwing { sitting: "a".into(), band: Some(96.0), readings }];
        for text in [
            &format!("{HEADER}a\t-\t96\t20.3:-4.5"),
            "Swings\r\n\r\nReadings\tBand\tSitting\t\r\n\"20.3:-4.5\"\t 96 \ta\t\r\n\t\t\t\r\n",
        ] {
            assert_eq!(parse(text).unwrap(), expected);
        }
    }

    #[test]
    fn an_error_names_the_line_and_the_value() {
        for (row, said) in [
            ("a\t-\t0\t20:1", "line 2: `band` must be degrees above 0, or `-`, not `0`"),
            ("a\t-\t-\t20:1 20:NaN", "line 2: `20:NaN` is not milliseconds:degrees"),
            ("a\t-\t-\t-20:1", "line 2: the frame `-20:1` has a negative length"),
            ("a\t-\t-", "line 2: `readings` is empty"),
            ("a\t-\t-\t20:1\t20:2", "line 2: it has 5 cells"),
        ] {
            let error = format!("{:#}", parse(&format!("{HEADER}{row}")).unwrap_err());
            assert!(error.starts_with(said), "{error}");
        }
        assert!(parse("sitting,band,readings").unwrap_err().to_string().contains("tabs"));
    }
}
