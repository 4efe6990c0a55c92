//! Pictures that follow one another in time.

use crate::base::time::Millis;

/// Pages in order, each with how long it shows. A page is usually a frame's number on a sheet.
#[derive(Clone, Copy, Debug)]
pub struct Flipbook<Page: 'static = usize> {
    pages: &'static [(Page, Millis)],
    duration: Millis,
}

impl<Page: Copy> Flipbook<Page> {
    pub const fn new(pages: &'static [(Page, Millis)]) -> Self {
        let (mut duration, mut page) = (0, 0);
        while page < pages.len() {
            duration += pages[page].1;
            page += 1;
        }
        assert!(duration > 0, "a flipbook needs a page that shows");
        Self { pages, duration }
    }

    pub const fn duration(&self) -> Millis {
        self.duration
    }

    /// The page that shows `age` after the start, or `None` once the last has gone.
    pub fn once(&self, mut age: Millis) -> Option<Page> {
        for &(page, shown_for) in self.pages {
            if age < shown_for {
                return Some(page);
            }
            age -= shown_for;
        }
        None
    }

    /// Stays on the last page.
    pub fn held(&self, age: Millis) -> Page {
        self.once(age).unwrap_or(self.pages[self.pages.len() - 1].0)
    }

    pub fn looped(&self, age: Millis) -> Page {
        self.held(age % self.duration)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_shows_for_its_time_and_the_book_ends_holds_or_loops() {
        let book = Flipbook::new(&[('a', 100), ('b', 50)]);
        let ages = [0, 99, 100, 149, 150, 250];
        assert_eq!(ages.iter().filter_map(|&age| book.once(age)).collect::<String>(), "aabb");
        assert_eq!(ages.map(|age| book.held(age)), ['a', 'a', 'b', 'b', 'b', 'b']);
        assert_eq!(ages.map(|age| book.looped(age)), ['a', 'a', 'b', 'b', 'a', 'b']);
    }
}
