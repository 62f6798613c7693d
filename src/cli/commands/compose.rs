//! `generate`, `minimize` and `canonical`.

use std::sync::Mutex;

use crate::Stopped;
use crate::cli::Ending;
use crate::cli::arguments::Canonical;
use crate::cli::page::{Item, Page};
use crate::cli::pipeline::lock;
use crate::cli::session::Session;
use crate::compose::{self, Seen};
use crate::grid::Puzzle;
use crate::text::write::{Entry, Format, Status, Subject};

pub fn canonical(arguments: &Canonical) -> Ending {
    let session = Session::new(&arguments.common.run, Subject::Puzzles);
    let seen = Mutex::new(Seen::default());
    session.read(&arguments.common, |job, page| {
        let records = job.batch.records.iter();
        let forms: Vec<_> =
            records.map(|record| compose::canonical(record.puzzle.givens())).collect();
        // Which of two equivalent puzzles stays must not depend on the threads.
        if arguments.unique {
            page.deliver();
        }
        page.each(job, |page, item| -> Result<(), Stopped> {
            note_marks(page, item);
            match &forms[item.index] {
                Ok(form) if arguments.unique && !lock(&seen).insert(form) => {}
                Ok(form) => {
                    page.entry(&Entry { puzzle: Some(&Puzzle::from(form.clone())), ..item.entry() })
                }
                Err(too_large) => {
                    page.note(item, &too_large.message(session.language));
                    page.fail(item, Status::Invalid);
                }
            }
            Ok(())
        });
    })
}

/// Says that only the givens of `item` are used, if it has more.
fn note_marks(page: &mut Page, item: Item) {
    if Format::Line.loses_marks(&item.record.puzzle) {
        let message = page.session.language.pick(
            "only the givens are used, and not the pencil marks",
            "nur die Vorgaben zählen, nicht die Kandidaten",
        );
        page.note(item, message);
    }
}
