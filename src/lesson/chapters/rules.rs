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
    for hp in [min_hp, min_hp - 1] {
        script.add(solved.scene(Say::SetsOut { hp }).beside(Aside::Health { start: hp }));
        walk(solved, script, hp, &solved.solution.route);
    }
    script.add(say(Rules::Conclusion { min_hp }));
    Some(())
}
