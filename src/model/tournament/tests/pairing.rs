//! Property tests of pairing. They keep their own account of who has met, and check a repeat
//! against an exhaustive search.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::engine::random::Rng;

/// The largest field that is searched exhaustively.
const MAX_SEARCHED: usize = 12;

/// What has happened so far, as seen from outside the tournament.
#[derive(Default)]
struct PairingLog {
    met: BTreeSet<[Epoch; 2]>,
    /// Games as Red, minus games as Yellow.
    balance: BTreeMap<Epoch, i32>,
    byes: BTreeMap<Epoch, u32>,
}

/// The rules that a search for a round has to keep, besides the rule for byes.
#[derive(Clone, Copy)]
struct SearchRules {
    no_repeat: bool,
    color_limit: bool,
}

impl PairingLog {
    fn have_met(&self, [first, second]: [Epoch; 2]) -> bool {
        self.met.contains(&[first.min(second), first.max(second)])
    }

    fn balance(&self, player: Epoch) -> i32 {
        self.balance.get(&player).copied().unwrap_or(0)
    }

    fn may_have_bye(&self, player: Epoch, field: &[Epoch]) -> bool {
        let byes = |player| self.byes.get(player).copied().unwrap_or(0);
        field.iter().all(|other| byes(&player) <= byes(other))
    }

    /// Whether any round for `field` keeps the rules.
    fn has_round(&self, field: &[Epoch], rules: SearchRules) -> bool {
        let without = |players: &[Epoch], gone| {
            Vec::from_iter(players.iter().copied().filter(|&player| player != gone))
        };
        let Some((&first, rest)) = field.split_first() else { return true };
        if field.len() % 2 == 1 {
            let mut byes = field.iter().filter(|&&player| self.may_have_bye(player, field));
            return byes.any(|&bye| self.has_round(&without(field, bye), rules));
        }
        rest.iter().any(|&second| {
            let fits =
                |[red, yellow]: [Epoch; 2]| self.balance(red) < 2 && self.balance(yellow) > -2;
            let has_colors = fits([first, second]) || fits([second, first]);
            !(rules.no_repeat && self.have_met([first, second]))
                && (has_colors || !rules.color_limit)
                && self.has_round(&without(rest, second), rules)
        })
    }

    /// Checks a round against the rules, and adds it to the log. In a `steady` field, which nobody
    /// joins or leaves, the rules must never conflict with each other.
    fn check_and_add(&mut self, field: &[Epoch], games: &[[Epoch; 2]], steady: bool, case: &str) {
        let paired: BTreeSet<_> = games.iter().flatten().copied().collect();
        assert_eq!((games.len(), paired.len()), (field.len() / 2, field.len() / 2 * 2), "{case}");
        assert!(paired.iter().all(|player| field.contains(player)), "{case}");
        let bye = field.iter().copied().find(|player| !paired.contains(player));
        assert!(bye.is_none_or(|bye| self.may_have_bye(bye, field)), "{case}: a second bye");

        let could_keep = |rules| field.len() > MAX_SEARCHED || self.has_round(field, rules);
        if games.iter().any(|&game| self.have_met(game)) {
            let rules = SearchRules { no_repeat: true, color_limit: !steady };
            assert!(!could_keep(rules), "{case}: a needless repeat in {games:?}");
        }
        if games.iter().any(|&[red, yellow]| self.balance(red) >= 2 || self.balance(yellow) <= -2) {
            let rules = SearchRules { no_repeat: false, color_limit: true };
            assert!(!steady && !could_keep(rules), "{case}: uneven colours in {games:?}");
        }

        for &[red, yellow] in games {
            self.met.insert([red.min(yellow), red.max(yellow)]);
            *self.balance.entry(red).or_default() += 1;
            *self.balance.entry(yellow).or_default() -= 1;
        }
        bye.into_iter().for_each(|bye| *self.byes.entry(bye).or_default() += 1);
    }
}

/// Plays a whole tournament with seeded results, and checks every round.
fn play_out(players: usize, rounds: u32, seed: u64, steady: bool) -> PairingLog {
    let mut fixture = TournamentFixture::new(players, rounds, seed);
    let (mut rng, mut log) = (Rng::new(seed), PairingLog::default());
    let (mut field, mut entered): (Vec<_>, _) = ((0..players as Epoch).collect(), players as Epoch);
    for round in 1..=rounds {
        for _ in 0..if steady { 0 } else { rng.below(3) } {
            // This is a latecomer, a player who comes back, or a player who leaves.
            let player = rng.below(entered as usize * 3 / 2 + 1).min(entered as usize) as Epoch;
            if !field.contains(&player) && fixture.join(player, "Late").is_ok() {
                field.push(player);
                entered = entered.max(player + 1);
            } else if field.len() > 2 && field.contains(&player) {
                fixture.apply(player, TournamentCommand::Leave).unwrap();
                field.retain(|&other| other != player);
            }
        }
        fixture.start_next_round();
        let case = format!("{players} players, round {round} of {rounds}, seed {seed}");
        log.check_and_add(&field, &fixture.games(), steady, &case);
        // One-sided results are the hardest on colours and on score groups.
        fixture.finish_round(|players| match (seed % 4, rng.below(5)) {
            (0, _) | (3, 0 | 1) => Outcome::Win(Color::Red),
            (1, _) => lower_id_wins(players),
            (_, 2) => Outcome::Draw,
            _ => Outcome::Win(Color::after(rng.below(2))),
        });
    }
    assert_eq!(fixture.view().status, RoomStatus::Over);
    log
}

#[test]
fn a_steady_field_keeps_every_rule_for_any_number_of_rounds() {
    for players in 2..=MAX_SEARCHED {
        for rounds in 1..players.next_multiple_of(2) as u32 {
            (0..24).for_each(|seed| drop(play_out(players, rounds, seed, true)));
        }
    }
}

#[test]
fn late_entries_and_withdrawals_break_a_rule_only_when_no_round_keeps_it() {
    for seed in 0..1500 {
        let mut rng = Rng::new(seed);
        let players = 2 + rng.below(7);
        play_out(players, 1 + rng.below(7) as u32, seed, false);
    }
}

#[test]
fn a_large_field_keeps_every_rule() {
    let sizes =
        [(13, 7), (17, 9), (30, 5), (31, 15), (41, 19), (60, 11), (101, 9), (255, 5), (256, 9)];
    for (players, rounds) in sizes {
        for seed in 0..4 {
            play_out(players, rounds, seed, seed < 2);
        }
    }
}

#[test]
fn with_enough_rounds_everyone_meets_once_before_anyone_meets_twice() {
    for players in 2..=30_usize {
        let cycle = players.next_multiple_of(2) as u32 - 1;
        let mut fixture = TournamentFixture::new(players, 30, players as u64);
        let (field, mut log) = (Vec::from_iter(0..players as Epoch), PairingLog::default());
        for round in 0..30 {
            if round % cycle == 0 {
                assert_eq!(log.met.len(), if round == 0 { 0 } else { players * (players - 1) / 2 });
                log.met.clear();
            }
            fixture.start_next_round();
            assert!(!fixture.games().iter().any(|&game| log.have_met(game)));
            log.check_and_add(&field, &fixture.games(), true, &format!("{players} players"));
            fixture.finish_round(lower_id_wins);
        }
    }
}

#[test]
fn players_meet_others_with_the_same_score_when_the_groups_are_even() {
    for (players, seed) in
        [16, 32, 64].into_iter().flat_map(|players| (0..5).map(move |seed| (players, seed)))
    {
        let (mut fixture, mut rng) = (TournamentFixture::new(players, 4, seed), Rng::new(seed));
        for _ in 0..4 {
            fixture.start_next_round();
            let scores = fixture
                .games()
                .into_iter()
                .map(|game| game.map(|player| fixture.points_of(player)));
            let scores: Vec<_> = scores.collect();
            assert!(scores.iter().all(|[red, yellow]| red == yellow), "{seed}: {scores:?}");
            assert!(scores.is_sorted_by(|upper, lower| upper >= lower), "the top board is first");
            fixture.finish_round(|_| Outcome::Win(Color::after(rng.below(2))));
        }
    }
}

#[test]
fn the_bye_goes_to_the_bottom_of_the_standings_but_not_to_a_latecomer() {
    for seed in 0..20 {
        let mut fixture = TournamentFixture::new(8, 4, seed);
        fixture.start_next_round();
        fixture.finish_round(lower_id_wins);
        fixture.join(8, "Late").unwrap();
        fixture.start_next_round();
        let bye = (0..9).find(|player| !fixture.games().as_flattened().contains(player)).unwrap();
        assert!(bye != 8 && fixture.points_of(bye) == 1.0, "{seed}");
    }
}
