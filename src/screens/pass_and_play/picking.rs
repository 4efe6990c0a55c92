//! Everyone who could play, in one list. A name is pushed left or right into a team.

use super::team_photo;
use crate::art::fonts::READING;
use crate::base::sound::Sound;
use crate::base::text;
use crate::base::words::Sentence;
use crate::career::people::{MOST_PEOPLE, People};
use crate::career::profile::Profile;
use crate::career::roster::Roster;
use crate::career::seat::Occupant;
use crate::career::squad::{Member, team_rating};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Step, Tone, centre_of, rect};
use crate::hud::{Hint, Key};
use crate::layout::pass_and_play::{BANNER_HEIGHT, PICKING_COLUMNS, PICKING_LIST};
use crate::opponent::{Level, Rival};
use crate::play::Tick;
use crate::rules::Team;
use crate::save::Saves;
use crate::screens::Observation;
use crate::screens::menu::{self, Choice, Menu, Row};
use crate::screens::people::{NamePicker, Naming, PersonPage};

const HEADING: &str = "WHO PLAYS?";
const NEWCOMER: &str = "+ ADD SOMEONE";
/// From left to right.
const COLUMNS: [Option<Team>; 3] = [Some(Team::One), None, Some(Team::Two)];

/// There is no heap to box the larger one on.
#[allow(clippy::large_enum_variant)]
enum Aside {
    Person(PersonPage),
    Newcomer(NamePicker),
}

pub struct Picking {
    menu: Menu,
    aside: Option<Aside>,
}

/// People, the row that adds one, and then the computer's players.
fn candidates(people: &People) -> impl Iterator<Item = Option<Occupant>> {
    let own = people.iter().map(|person| Some(Occupant::Person(person.id())));
    let computers = Level::ALL.into_iter().map(Occupant::Level);
    let computers = computers.chain(Rival::ALL.into_iter().map(Occupant::Rival));
    own.chain((people.count() < MOST_PEOPLE).then_some(None)).chain(computers.map(Some))
}

fn column_of(occupant: Option<Occupant>, roster: &Roster) -> usize {
    let team = occupant.and_then(|occupant| roster.team_of(occupant));
    COLUMNS.iter().position(|&column| column == team).unwrap_or(1)
}

impl Picking {
    pub const fn new() -> Self {
        Self { menu: Menu::at(0), aside: None }
    }

    fn selected(&self, people: &People) -> Option<Occupant> {
        candidates(people).nth(self.menu.selected).flatten()
    }

    /// Plays a frame, and says whether the page has been left.
    #[inline(never)]
    pub fn update(&mut self, tick: &mut Tick, profile: &mut Profile, saves: &mut Saves) -> bool {
        let is_back = match &mut self.aside {
            None => return self.choose(tick, profile),
            Some(Aside::Person(page)) => page.update(tick, profile, saves),
            Some(Aside::Newcomer(picker)) => {
                let naming = picker.update(tick, &mut profile.people, saves);
                if let Some(Naming::Added(id)) = naming {
                    let team = Some(profile.roster.smaller_team());
                    profile.roster.put(Occupant::Person(id), team, &profile.people);
                }
                naming.is_some()
            }
        };
        if is_back {
            profile.roster.follow(&profile.people);
            self.aside = None;
        }
        false
    }

    fn choose(&mut self, tick: &mut Tick, Profile { people, roster, .. }: &mut Profile) -> bool {
        let Some(choice) = self.menu.update(tick, candidates(people).count()) else { return false };
        match (choice, self.selected(people)) {
            (Choice::Back, _) => return true,
            (Choice::Confirm, None) => self.aside = Some(Aside::Newcomer(NamePicker::new(None))),
            (Choice::Confirm, Some(Occupant::Person(id))) => {
                self.aside = Some(Aside::Person(PersonPage::new(id)));
            }
            (Choice::Adjust(by), Some(occupant)) => {
                let column = column_of(Some(occupant), roster).checked_add_signed(by.into());
                let team = column.and_then(|column| COLUMNS.get(column));
                let has_moved = team.is_some_and(|&team| roster.put(occupant, team, people));
                tick.sound(if has_moved { Sound::Raise } else { Sound::MenuRefuse });
            }
            _ => {}
        }
        if self.aside.is_some() {
            tick.sound(Sound::MenuConfirm);
        }
        false
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        match &self.aside {
            Some(Aside::Person(page)) => page.draw(canvas, font, profile),
            Some(Aside::Newcomer(picker)) => picker.draw(canvas, font, &profile.people),
            None => self.draw_list(canvas, font, profile),
        }
    }

    #[inline(never)]
    fn draw_list(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        let (Profile { people, roster, .. }, done) = (profile, (Key::B, "DONE"));
        let hints: &[Hint] = match self.selected(people) {
            None => &[(Key::A, "ADD"), done],
            Some(Occupant::Person(_)) => &[(Key::Pad, "PICK A SIDE"), (Key::A, "CHANGE"), done],
            Some(_) => &[(Key::Pad, "PICK A SIDE"), done],
        };
        menu::draw_backdrop(canvas, font, HEADING, hints);
        for (team, area) in COLUMNS.into_iter().zip(PICKING_COLUMNS) {
            let banner = rect(area.min.x, area.min.y, area.width(), BANNER_HEIGHT);
            if let Some(team) = team {
                team_photo::draw_banner(canvas, font, profile, team, banner);
                canvas.frame(area, 2, Tone::Black);
            } else {
                let [one, two] = Team::BOTH.map(|team| roster.squad(team).members().len());
                let sizes: Sentence = text!("{one} AGAINST {two}");
                canvas.label(&sizes, banner, Pen::new(font, Tone::Black, Align::Centre));
            }
        }
        let rows = candidates(people).count();
        for (index, place) in self.menu.places(PICKING_LIST, rows) {
            let occupant = candidates(people).nth(index).flatten();
            let column = column_of(occupant, roster);
            let across = PICKING_COLUMNS[column].inflate(-3, 0);
            let place = rect(across.min.x, place.min.y, across.width(), place.height());
            let member = occupant.map(|occupant| Member::of(occupant, people));
            draw_name(canvas, font, place, member.as_ref(), index == self.menu.selected);
            if index == self.menu.selected && occupant.is_some() {
                draw_ways(canvas, place, column);
            }
        }
        self.menu.draw_scroll_marks(canvas, PICKING_LIST, rows);
        menu::draw_help(canvas, &self.help(profile));
    }

    fn help(&self, Profile { people, roster, .. }: &Profile) -> Sentence {
        let Some(occupant) = self.selected(people) else {
            return text!("The computer's players are below.");
        };
        let rating = team_rating([occupant].into_iter(), people);
        let is_stuck = roster.team_of(occupant).is_none()
            && Team::BOTH.into_iter().any(|team| roster.squad(team).is_full());
        match occupant {
            _ if is_stuck => text!("Rated {rating}. A team is full at six."),
            Occupant::Person(_) => text!("Rated {rating}. Left or right picks a side."),
            Occupant::Level(_) => text!("Rated {rating}, and played by the computer."),
            _ => text!("Rated {rating}. A rival from the tour."),
        }
    }

    pub fn observe<'a>(&self, profile: &Profile) -> Observation<'a> {
        match (&self.aside, self.selected(&profile.people)) {
            (Some(Aside::Person(page)), _) => page.observe(profile),
            (Some(Aside::Newcomer(picker)), _) => picker.observe(),
            (None, None) => Observation::at(HEADING).on(Row::action(NEWCOMER)),
            (None, Some(occupant)) => {
                let column = ["LEFT", "OUT", "RIGHT"][column_of(Some(occupant), &profile.roster)];
                let name = Member::of(occupant, &profile.people).name;
                Observation::at(HEADING).on(Row::setting(&name, column))
            }
        }
    }
}

/// With no member, it is the row that adds someone.
fn draw_name(canvas: &mut Canvas, font: &Font, place: Rect, member: Option<&Member>, is_on: bool) {
    let tone = if is_on { Tone::White } else { Tone::Black };
    if is_on {
        canvas.fill(place, Tone::Black);
    }
    let Some(member) = member else {
        canvas.label(NEWCOMER, place, Pen::new(&READING, tone, Align::Centre));
        return;
    };
    if member.occupant.character().is_none() {
        let font = if READING.width(&member.name) <= place.width() { &READING } else { font };
        canvas.label(&member.name, place, Pen::new(font, tone, Align::Centre));
        return;
    }
    let room = Rect::new(place.min + Step::new(16, 0), place.max);
    let name = canvas.label(&member.name, room, Pen::new(&READING, tone, Align::Centre));
    draw_playdate(canvas, Pixel::new(name.min.x - 17, centre_of(name).y - 5), tone);
}

/// Marks a computer player: a case, a screen, two buttons and the crank.
fn draw_playdate(canvas: &mut Canvas, corner: Pixel, tone: Tone) {
    canvas.frame(rect(corner.x, corner.y, 11, 11), 1, tone);
    for (x, y, width, height) in
        [(2, 2, 7, 4), (2, 7, 2, 2), (7, 7, 2, 2), (11, 5, 2, 1), (12, 2, 2, 4)]
    {
        canvas.fill(rect(corner.x + x, corner.y + y, width, height), tone);
    }
}

/// An arrow for each way that the name can go.
fn draw_ways(canvas: &mut Canvas, place: Rect, column: usize) {
    let y = centre_of(place).y;
    for (is_open, x, way) in [(column > 0, place.min.x - 15, -1), (column < 2, place.max.x + 14, 1)]
    {
        if is_open {
            canvas.arrowhead(Pixel::new(x, y), Step::new(way, 0), 7, Tone::Black);
        }
    }
}
