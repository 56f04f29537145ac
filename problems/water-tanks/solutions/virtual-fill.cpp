#include <algorithm>

class Tank {
  int capacity, litres = 0;

public:
  Tank(int capacity) : capacity(capacity) {}
  virtual ~Tank() {}
  int level() { return litres; }
  virtual int fill(int amount) {
    int taken = std::min(amount, capacity - litres);
    litres += taken;
    return amount - taken;
  }
  void pour_into(Tank &other) { litres = other.fill(litres); }
};

class FilterTank : public Tank {
public:
  FilterTank(int capacity) : Tank(capacity) {}
  int fill(int amount) override { return Tank::fill(std::max(0, amount - 1)); }
};
