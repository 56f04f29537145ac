#include "reading.h"

int keep_valid(Reading v[], int n, int *worst) {
  int kept = 0;
  *worst = 0;
  for (int i = 0; i < n; i++) {
    if (v[i].millimetres < 0) continue;
    if (v[i].millimetres > *worst) *worst = v[i].millimetres;
    v[kept++] = v[i];
  }
  return kept;
}
