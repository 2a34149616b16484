
// The judge adds this to the end of a solution, where even a private function can be called.
use crate::*;

pub fn judged(mut rooms: Vec<Vec<i32>>) -> i64 {
    SOLUTION as i64
}
