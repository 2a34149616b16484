LISTING
fn main() {
  let room = &[vec![-2, -3, 3], vec![-5, -10, 1], vec![10, 30, -5]];
  println!("{}", CALL);
}
