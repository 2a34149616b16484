// Save as mine.rs, write min_hp, and run: rustc -O mine.rs && dungeon judge -- ./mine

fn min_hp(room: &[Vec<i32>]) -> i32 {
    // Return the least HP that the knight can start with.
    0
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).expect("text");
    let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().expect("a number")).collect();
    let room: Vec<Vec<i32>> = numbers[2..].chunks(numbers[1] as usize).map(<[i32]>::to_vec).collect();
    println!("{}", min_hp(&room));
}
