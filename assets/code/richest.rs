fn richest(room: &[Vec<i32>]) -> i32 {
  let (m, n) = (room.len(), room[0].len());
  let mut best = vec![vec![0; n]; m];
  for i in 0..m {  // @loop
    for j in 0..n {  // @loop
      let prev = match (i, j) {
        (0, 0) => 0,  // @seed
        (0, _) => best[i][j-1],  // @choose
        (_, 0) => best[i-1][j],  // @choose
        _ => best[i-1][j].max(best[i][j-1]),  // @choose
      };
      best[i][j] = prev + room[i][j];  // @write
    }
  }
  best[m-1][n-1]  // @answer
}
