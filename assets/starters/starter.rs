// Save as mine.rs, write min_hp, and run:
//   rustc -O mine.rs
//   dungeon judge -- ./mine

fn min_hp(room: &[Vec<i32>]) -> i32 {
    // Return the least HP that the knight can start with.
    0
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).expect("text");
    let mut numbers: Vec<i32> = Vec::new();
    for word in text.split_whitespace() {
        numbers.push(word.parse().expect("a number"));
    }
    let cols = numbers[1] as usize;
    let room: Vec<Vec<i32>> = numbers[2..].chunks(cols).map(|row| row.to_vec()).collect();
    println!("{}", min_hp(&room));
}
