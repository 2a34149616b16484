// Save as mine.rs, write the function, and run:
//   dungeon judge mine.rs
impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        // Return the least HP that the knight can start with.
        0
    }
}
