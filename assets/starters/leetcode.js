// Save as mine.js, write the function, and run:
//   dungeon judge mine.js
var calculateMinimumHP = function (dungeon) {
  // Return the least HP that the knight can start with.
  return 0;
};
