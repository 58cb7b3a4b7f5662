//! Which pupil a name means. Namesakes are `Amy`, `Amy (12)` and `Amy (4B)` as profiles, but `Amy` in
//! their teachers' lists.

use crate::store::{Profile, Pupil, Seat, Store, folded, tidy};

/// Every profile. Those that are in no class have an empty seat.
pub struct Register(pub Vec<Pupil>);

/// Pupils of several classes have the name.
pub struct Unclear;

impl Register {
    pub fn read(store: &mut Store) -> Self {
        let mut all = store.pupils(None);
        let mut others = store.profiles();
        others.retain(|profile| all.iter().all(|it| it.profile.id != profile.id));
        all.extend(others.into_iter().map(|profile| Pupil { profile, seat: Seat::default() }));
        Self(all)
    }

    /// Those who go by the name in this class, or in any if it is empty; then one in no class who has it.
    /// Among the first, the very name comes before a marked one.
    pub fn namesakes(&self, name: &str, class: &str) -> Vec<&Pupil> {
        let (name, class) = (folded(&tidy(name).unwrap_or_default()), folded(class));
        let marked = format!("{name} (");
        let rank = |pupil: &Pupil| match (folded(&pupil.profile.name), folded(&pupil.seat.class)) {
            (own, theirs) if theirs.is_empty() => (own == name).then_some(2),
            (_, theirs) if !class.is_empty() && theirs != class => None,
            (own, _) if own == name => Some(0),
            (own, _) => own.starts_with(&marked).then_some(1),
        };
        let mut found: Vec<_> = self.0.iter().filter_map(|it| Some((rank(it)?, it))).collect();
        found.sort_by_key(|&(rank, _)| rank);
        found.into_iter().map(|(_, pupil)| pupil).collect()
    }

    /// The class and the number may be empty.
    pub fn find(&self, name: &str, class: &str, number: &str) -> Result<Option<&Profile>, Unclear> {
        let mut found = self.namesakes(name, class);
        if found.iter().any(|it| it.has_number(number)) {
            found.retain(|it| it.has_number(number));
        }
        let is_elsewhere =
            |it: &&Pupil| !it.seat.class.is_empty() && it.seat.class != found[0].seat.class;
        if found.iter().any(is_elsewhere) {
            Err(Unclear)
        } else {
            Ok(found.first().map(|it| &it.profile))
        }
    }

    /// `name`, or else with the first of these marks, or of the numbers from 2, that sets it apart.
    pub fn free_name(&self, name: &str, marks: &[&str]) -> String {
        let marks = marks.iter().filter(|it| !it.is_empty()).map(|&it| it.to_owned());
        let marked =
            marks.chain((2..).map(|it: u32| it.to_string())).map(|it| format!("{name} ({it})"));
        let is_free =
            |name: &String| self.0.iter().all(|it| folded(&it.profile.name) != folded(name));
        [name.into()].into_iter().chain(marked).find(is_free).unwrap_or_default()
    }
}
