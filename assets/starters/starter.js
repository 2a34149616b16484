// Save as mine.js, write minHp, and run:
//   dungeon judge -- node mine.js

function minHp(room) {
  // Return the least HP that the knight can start with.
  return 0;
}

const [, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\n");
console.log(minHp(rows.map((row) => row.trim().split(" ").map(Number))));
