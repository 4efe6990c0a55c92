//! Sharing a turn's figures out among the throwers that its tokens name.

use super::row::SheetRow;
use super::tokens::{self, Token};
use crate::rules::{Rate, Stats, Tally};

/// Is told an id, as written or empty if there is none, and the figures of one token of theirs.
pub type Credit<'a, 'b> = &'b mut dyn FnMut(&'a str, Stats);

/// The shares add up to the row's figures. `text` is its line, and `tally` as its turn began.
pub fn share_out<'a>(row: &SheetRow, text: &'a str, mut tally: Tally, credit: Credit<'a, '_>) {
    share_throw_in(row.stats.thrown_in, text, credit);
    // The row has been through the same tally, which took all of it.
    _ = tally.throw_in(row.throw_in.kubbs);
    let batons = named(text).filter(|(_, token)| matches!(token, Token::Baton(_)));
    for ((id, _), &mark) in batons.zip(&row.marks) {
        let mut stats = Stats::NONE;
        stats.add_baton(&tally, mark);
        credit(id, stats);
        _ = tally.baton(mark);
    }
}

/// Each thrower has the kubbs of their own token, and the last has all that are left, since
/// scorers differ on what `I` counts.
fn share_throw_in<'a>(mut left: Rate, text: &'a str, credit: Credit<'a, '_>) {
    let mut throwers = named(text).filter_map(|(id, token)| match token {
        Token::ThrowIn(it) if it.kubbs > 0 => {
            Some((id, it.kubbs, it.second_throws.max(it.punished)))
        }
        // One with no id may be the turn's number.
        Token::Number(kubbs @ 1..) if !id.is_empty() => Some((id, kubbs, 0)),
        _ => None,
    });
    let mut last = throwers.next().unwrap_or(("", 0, 0));
    for next in throwers {
        let (id, kubbs, second_throws) = core::mem::replace(&mut last, next);
        let tries = left.tries.min(kubbs.into());
        let fewest_hits = tries.saturating_sub(left.tries - left.hits);
        let hits = tries.saturating_sub(second_throws.into()).min(left.hits).max(fewest_hits);
        credit(id, Stats { thrown_in: Rate { hits, tries }, ..Stats::NONE });
        left = Rate { hits: left.hits - hits, tries: left.tries - tries };
    }
    if left.tries > 0 {
        credit(last.0, Stats { thrown_in: left, ..Stats::NONE });
    }
}

/// Each token with its id, which a space may part from it.
fn named(text: &str) -> impl Iterator<Item = (&str, Token)> {
    let mut waiting = "";
    tokens::words(text).flatten().filter_map(tokens::named_token).map(move |(id, token)| {
        let before =
            core::mem::replace(&mut waiting, if token == Token::Thrower { id } else { "" });
        (if id.is_empty() { before } else { id }, token)
    })
}
