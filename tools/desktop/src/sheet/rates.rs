//! A rate as a table shows it.

use kubb::probe::rules::Rate;

pub fn percentage(rate: Rate) -> String {
    rate.percent()
        .map_or("-".into(), |percent| format!("{}/{} {percent:>3}%", rate.hits, rate.tries))
}

pub fn ratio(rate: Rate) -> String {
    rate.percent().map_or("-".into(), |percent| format!("{}.{:02}", percent / 100, percent % 100))
}
