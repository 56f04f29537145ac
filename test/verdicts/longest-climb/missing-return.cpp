// expect: runtime-error mentions=SIGILL
#include <iostream>

int n, v[1000];

int readAll() {
  std::cin >> n;
  for (int i = 0; i < n; i++) std::cin >> v[i];
}

int main() {
  readAll();
}
