//! Alive on the minimum, dead on one less.

use super::walk;
use crate::lesson::say::{Rules, Say};
use crate::lesson::scene::Aside;
use crate::lesson::{Script, SolvedDungeon};

pub fn rules(solved: &SolvedDungeon, script: &mut Script) -> Option<()> {
    let min_hp = solved.solution.min_hp();
    if min_hp == 1 || solved.dungeon.size().rooms() == 1 {
        return None;
    }
    let say = |rules| solved.scene(Say::Rules(rules)).beside(Aside::Rules);
    for rules in [Rules::Goal, Rules::Rooms, Rules::Question] {
        script.add(say(rules));
    }
    let sets_out = |hp| solved.scene(Say::SetsOut { hp }).beside(Aside::Health { start: hp });
    script.add(sets_out(min_hp));
    walk(solved, script, min_hp, &solved.solution.route);
    script.stop_in_full_at([0, 1]);
    script.add(sets_out(min_hp - 1));
    walk(solved, script, min_hp - 1, &solved.solution.route);
    script.add(say(Rules::Conclusion { min_hp }));
    Some(())
}
