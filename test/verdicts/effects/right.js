// expect: accepted score=100 warnings=0
console.log("loaded");

function countdown(n) {
  for (let k = n; k > 0; k--) {
    process.stdout.write(String(k));
    console.log();
  }
}

function swap(items, i, j) {
  [items[i], items[j]] = [items[j], items[i]];
}
