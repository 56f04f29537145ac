#include <stdio.h>

int main(void) {
  static int altitudes[200000];
  int count, length = 1, gain = 0, start = 0;
  if (scanf("%d", &count) != 1) return 1;
  for (int i = 0; i < count; i++) {
    if (scanf("%d", &altitudes[i]) != 1) return 1;
    if (i > 0 && altitudes[i] <= altitudes[i - 1]) start = i;
    if (i - start + 1 > length) {
      length = i - start + 1;
      gain = altitudes[i] - altitudes[start];
    }
  }
  printf("%d %d\n", length, gain);
  return 0;
}
