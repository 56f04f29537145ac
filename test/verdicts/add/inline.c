// expect: accepted
inline int add(int a, int b) { return a + b; }
