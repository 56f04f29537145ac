// expect: accepted
#include <stdio.h>

void main() {
  int v[1000], n, start = 0, best = 1, gain = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &v[i]);
  for (int i = 1; i < n; i++) {
    if (v[i] <= v[i - 1]) start = i;
    if (i - start + 1 > best) {
      best = i - start + 1;
      gain = v[i] - v[start];
    }
  }
  printf("%d %d\n", best, gain);
}
