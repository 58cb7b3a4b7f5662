//! Profile files that come in from other computers, and whose each is.

use std::collections::{HashMap, HashSet};
use std::ops::RangeFrom;
use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::Timestamp;

use super::identity::{is_very_near, same_or_another};
use super::plan::{Choice, Column, Done, Effect, Fate, ImportPlan, PlannedRow, Question, Source};
use super::{Replies, RowReply};
use crate::school::export::{self, EXTENSION, is_profile_file};
use crate::school::register::{Clues, Match, Register, spelling};
use crate::store::{
    Archive, Arrival, Class, ClassSeat, Profile, Pupil, Store, folded, tidy, without_mark,
};
use crate::text::{Language, say};

pub struct ProfileFiles {
    name: String,
    /// Each with why it cannot be read, if it cannot.
    files: Vec<(PathBuf, Result<Archive, String>)>,
    class: Option<Class>,
}

impl ProfileFiles {
    pub(super) fn read(paths: &[PathBuf], class: Option<Class>, language: Language) -> Self {
        let mut files = Vec::new();
        for path in paths {
            match files_in(path) {
                Ok(none) if none.is_empty() => {
                    files.push((path.clone(), Err(say!(language, "transfer-empty-folder"))))
                }
                Ok(more) => files.extend(
                    more.into_iter().map(|file| (file.clone(), export::read(&file, language))),
                ),
                Err(error) => files.push((path.clone(), Err(error.to_string()))),
            }
        }
        let name = paths.first().map(|path| path.display().to_string()).unwrap_or_default();
        let mut read = Self { name, files, class };
        if read.are_pupils() {
            // Every computer's first profile has one name, so among pupils the file's name says whose it is.
            for (path, archive) in &mut read.files {
                let stem = path.file_stem().and_then(|stem| tidy(&stem.to_string_lossy()).ok());
                if let (Ok(archive), Some(stem)) = (archive, stem)
                    && archive.profile().is_unnamed()
                {
                    archive.name = stem;
                }
            }
        }
        read
    }

    fn are_pupils(&self) -> bool {
        self.class.is_some() || self.files.len() > 1
    }
}

fn files_in(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let is_profile = |file: &PathBuf| {
        let is_hidden =
            file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let is_named_so = file.is_file()
            && file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(EXTENSION));
        !is_hidden && (is_named_so || is_profile_file(file))
    };
    let mut files: Vec<_> =
        fs::read_dir(path)?.flatten().map(|entry| entry.path()).filter(is_profile).collect();
    files.sort();
    Ok(files)
}

/// Who is here, and whose files have come so far.
struct Desk<'a> {
    store: &'a mut Store,
    files: &'a ProfileFiles,
    /// With the profiles that this plan makes.
    register: Register,
    /// The profile that each other id has come to mean.
    aliases: HashMap<i64, i64>,
    /// The profiles that a file has been merged into.
    with_files: HashSet<i64>,
    /// For each name, the ids of the files that have it and that nobody knows.
    claims: HashMap<String, HashSet<i64>>,
    deleted: HashMap<i64, Pupil>,
    classes: Vec<Class>,
    ids: RangeFrom<i64>,
    language: Language,
}

pub fn plan(
    store: &mut Store,
    files: &ProfileFiles,
    replies: &Replies,
    language: Language,
) -> ImportPlan {
    let mut desk = Desk::new(store, files, language);
    let mut names = HashMap::<_, usize>::new();
    files.files.iter().for_each(|(path, _)| *names.entry(path.file_name()).or_default() += 1);
    let (mut lines, mut arrivals) = (Vec::new(), Vec::new());
    for (path, archive) in &files.files {
        let name = path.file_name().filter(|_| names[&path.file_name()] == 1);
        let key = name.map_or(path.as_path(), Path::new).display().to_string();
        let mut cells = vec![key.clone()];
        let fate = match archive {
            _ if replies.counts(&key) == Some(false) => Fate::Skipped,
            Err(cause) => Fate::Unreadable(cause.clone()),
            Ok(archive) => match desk.owner_of(archive, &key, replies) {
                Ok(owner) => {
                    let (arrival, words) = desk.receive(archive, owner);
                    arrivals.push(arrival);
                    Fate::Counts(words)
                }
                Err(question) => Fate::Unclear(question),
            },
        };
        cells.extend(
            archive.iter().flat_map(|archive| [archive.name.clone(), archive.hands().to_string()]),
        );
        lines.push(PlannedRow { key, place: format!("{}: ", path.display()), cells, fate });
    }
    let column = |message_id: &str| Column { title: say!(language, message_id), role: None };
    let mut plan = ImportPlan {
        source: Source { name: files.name.clone(), ..Source::default() },
        columns: ["import-file", "role-name", "import-hands"].map(column).into(),
        lines,
        action: say!(language, "transfer-import"),
        language,
        ..ImportPlan::default()
    };
    let left = plan.count_left_out();
    plan.summary = say!(language, "import-files-summary", count = arrivals.len(), left = left);
    if !arrivals.is_empty() {
        plan.change = Effect::Arrive(arrivals);
    }
    plan
}

impl<'a> Desk<'a> {
    fn new(store: &'a mut Store, files: &'a ProfileFiles, language: Language) -> Self {
        let (register, aliases) = (Register::read(store), store.aliases());
        let mut claims = HashMap::<_, HashSet<_>>::new();
        for archive in files.files.iter().flat_map(|(_, archive)| archive) {
            if register.with_id(archive.id).is_none() && !aliases.contains_key(&archive.id) {
                claims.entry(spelling(&archive.name)).or_default().insert(archive.id);
            }
        }
        let deleted = store.deleted_profiles(Timestamp::now()).into_iter();
        let from_files = aliases.values().filter(|alias| alias.is_from_file);
        Self {
            files,
            register,
            with_files: from_files.map(|alias| alias.profile).collect(),
            aliases: aliases.into_iter().map(|(id, alias)| (id, alias.profile)).collect(),
            claims,
            deleted: deleted.map(|deleted| (deleted.profile.id, deleted.as_pupil())).collect(),
            classes: store.classes(),
            ids: store.new_ids(),
            store,
            language,
        }
    }

    /// The profile that the file goes into, or none for a new one.
    fn owner_of(
        &mut self,
        archive: &Archive,
        key: &str,
        replies: &Replies,
    ) -> Result<Option<Profile>, Question> {
        let reply = replies.whose(key);
        if let Some(&RowReply::Pupil(id)) = reply {
            return Ok(self.register.with_id(id).map(|pupil| pupil.profile.clone()));
        }
        let known = self.known_by_id(archive.id);
        let has_its_name = |known: &Pupil| {
            spelling(without_mark(&known.profile.name)) == spelling(without_mark(&archive.name))
        };
        let (by_name, is_sure_by_name) = self.by_name(archive);
        let mut candidates: Vec<Pupil> = by_name.into_iter().cloned().collect();
        let sure = match &known {
            Some(known) if has_its_name(known) && reply != Some(&RowReply::Another) => {
                Some(known.clone())
            }
            // Computers that were copied from one image share an id, so it takes hands in common too.
            Some(known) => {
                candidates.retain(|other| other != known);
                candidates.push(known.clone());
                candidates.iter().find(|pupil| self.has_hands_of(archive, pupil)).cloned()
            }
            None if reply.is_none()
                && replies.counts(key).is_none()
                && self.store.was_erased(archive.id) =>
            {
                return Err(self.question_on_erased(key));
            }
            None => candidates.first().filter(|_| is_sure_by_name && reply.is_none()).cloned(),
        };
        match (sure, reply, &candidates[..]) {
            (Some(sure), ..) => Ok(Some(sure.profile)),
            (_, Some(RowReply::Another), _) => Ok(None),
            (_, Some(RowReply::Same), [only]) => Ok(Some(only.profile.clone())),
            _ => {
                let candidates = Vec::from_iter(&candidates);
                let (register, language) = (&self.register, self.language);
                let question =
                    same_or_another(&candidates, &archive.name, key.into(), register, language);
                question.map_or(Ok(None), Err)
            }
        }
    }

    /// A profile's own id comes before one that has come to mean it. It may be deleted.
    fn known_by_id(&self, id: i64) -> Option<Pupil> {
        let with_id = |id: &i64| self.register.with_id(*id).or(self.deleted.get(id)).cloned();
        with_id(&id).or_else(|| with_id(self.aliases.get(&id)?))
    }

    fn has_hands_of(&mut self, archive: &Archive, pupil: &Pupil) -> bool {
        self.store
            .export(&pupil.profile)
            .is_some_and(|here| archive.hands_beyond(&here) < archive.hands())
    }

    /// Those who might own a file that nobody knows, and whether the one of them surely does.
    fn by_name(&self, archive: &Archive) -> (Vec<&Pupil>, bool) {
        if self.files.are_pupils() && archive.profile().is_unnamed() {
            return (Vec::new(), false);
        }
        let ClassSeat { class, number, .. } = self.seat_for(archive);
        let clues = Clues { name: archive.name.clone(), class: class.clone(), number };
        match self.register.find(&clues) {
            Match::Nobody if class.is_empty() => (Vec::new(), false),
            Match::Nobody => {
                let is_alike = |pupil: &&Pupil| {
                    pupil.seat.class == class
                        && !self.with_files.contains(&pupil.profile.id)
                        && is_very_near(&archive.name, without_mark(&pupil.profile.name))
                };
                (self.register.all().iter().filter(is_alike).collect(), false)
            }
            Match::Several(pupils) => (pupils, false),
            Match::Contradicted(mut pupils) => {
                pupils.retain(|pupil| class.is_empty() || pupil.seat.class == class);
                (pupils, false)
            }
            Match::One(pupil) => {
                let has_rivals =
                    self.claims.get(&spelling(&archive.name)).is_some_and(|ids| ids.len() > 1);
                let is_named_so = self.register.named(&archive.name).contains(&pupil);
                let has_file = self.with_files.contains(&pupil.profile.id);
                (vec![pupil], is_named_so && !has_rivals && !has_file && pupil.class_left.is_none())
            }
        }
    }

    /// In the file's own class if the school has it, or else in the one that was asked for.
    fn seat_for(&self, archive: &Archive) -> ClassSeat {
        let seat = archive.seat.clone().unwrap_or_default();
        let own = self.classes.iter().find(|class| folded(&class.name) == folded(&seat.class));
        let class = own.or(self.files.class.as_ref()).map(|class| class.name.clone());
        ClassSeat { class: class.unwrap_or_default(), ..seat }
    }

    fn question_on_erased(&self, key: &str) -> Question {
        let (keys, language) = ([key.into()], self.language);
        let keep = Choice::for_rows(say!(language, "import-all-the-same"), &keys, RowReply::Keep);
        Question::new(
            say!(language, "import-was-erased"),
            vec![keep, Choice::skipping(&keys, language)],
        )
    }

    fn receive(&mut self, archive: &Archive, owner: Option<Profile>) -> (Arrival, String) {
        let (seat, language) = (self.seat_for(archive), self.language);
        let pupil = owner.as_ref().and_then(|owner| self.register.with_id(owner.id));
        let has_left = pupil.is_some_and(|pupil| pupil.class_left.is_some());
        let (profile, words) = match owner {
            Some(profile) if self.deleted.contains_key(&profile.id) => {
                (profile, say!(language, "import-comes-back"))
            }
            Some(profile) => (profile.clone(), say!(language, "import-into", name = profile.name)),
            None => {
                let is_taken = self.known_by_id(archive.id).is_some()
                    || self.aliases.contains_key(&archive.id)
                    || self.store.was_erased(archive.id);
                let id = if is_taken { self.ids.next().unwrap_or_default() } else { archive.id };
                let profile = Profile { id, name: self.register.free_label(&archive.name, &seat) };
                let pupil =
                    Pupil { profile: profile.clone(), seat: seat.clone(), class_left: None };
                self.register.add(pupil);
                (profile.clone(), say!(language, "import-new-as", name = profile.name))
            }
        };
        self.aliases.insert(archive.id, profile.id);
        self.with_files.insert(profile.id);
        // A leaver's old file does not put them back into the class that they left.
        let seat = Some(seat)
            .filter(|seat| !seat.class.is_empty() && (!has_left || self.files.class.is_some()));
        (Arrival { archive: archive.clone(), profile, seat }, words)
    }
}

pub fn save(store: &mut Store, arrivals: Vec<Arrival>, language: Language) -> Done {
    let mut profiles: Vec<_> = arrivals.iter().map(|arrival| arrival.profile.clone()).collect();
    let mut seen = HashSet::new();
    profiles.retain(|profile| seen.insert(profile.id));
    let before: Vec<_> = profiles.iter().map(|profile| store.standing(profile).played).collect();
    store.import(arrivals);
    let (mut lines, mut all) = (Vec::new(), 0);
    for (profile, before) in profiles.iter().zip(before) {
        let hands = store.standing(profile).played.saturating_sub(before);
        lines.push(say!(language, "transfer-imported", name = &profile.name, hands = hands));
        all += hands;
    }
    Done {
        lines,
        summary: say!(language, "transfer-import-done", count = profiles.len(), hands = all),
    }
}
