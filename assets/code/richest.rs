fn richest(room: &[Vec<i32>]) -> i32 {
  let (m, n) = (room.len(), room[0].len());
  let mut best = vec![vec![0; n]; m];
  for i in 0..m {  // @loop
    for j in 0..n {  // @loop
      let mut ways = vec![];
      if i > 0 { ways.push(best[i-1][j]) }  // @choose
      if j > 0 { ways.push(best[i][j-1]) }  // @choose
      let prev = ways.iter().max();  // @choose
      let prev = prev.unwrap_or(&0);  // @seed
      best[i][j] = prev + room[i][j];  // @write
    }
  }
  best[m-1][n-1]  // @answer
}
