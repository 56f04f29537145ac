// expect: accepted
#include <iostream>

// C++20 took this away.
void readName(char name[]) { std::cin >> name; }

int add(int a, int b) { return a + b; }
