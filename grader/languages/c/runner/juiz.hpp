// Calls a C++ function with the types that it declares, as long as they have the problem's shapes. A wrong signature
// fails to compile here. It comes before the student's code, so it includes no header and knows containers by their
// members. GCC takes `if constexpr` and folds from C++11 on.
#pragma GCC system_header
#include "juiz.h"

extern "C" void juiz_put_exception();
// If the exception being handled goes by this name, writes a step that raised it.
extern "C" bool juiz_put_if_raised(const char *name);

namespace juiz_ {

template <class T> struct Bare { typedef T type; };
template <class T> struct Bare<const T> : Bare<T> {};
template <class T> struct Bare<T &> : Bare<T> {};
template <class T> struct Bare<T &&> : Bare<T> {};

template <class T> constexpr bool is_whole() { return T(1) / T(2) == T(0) && sizeof(T) > 1; }

// Lets get<0>(x) be found in the namespace of x.
template <int> void get();

struct Int {
  template <class T> static void read(T &x) { x = juiz_read_int(); }
  template <class T> static void put(const T &x) {
    static_assert(is_whole<T>(), "");
    juiz_put_int(x);
  }
};

struct Real {
  template <class T> static void read(T &x) {
    static_assert(T(1) / T(2) > T(0), "");
    x = juiz_read_real();
  }
  static void put(double x) { juiz_put_real(x); }
};

struct Bool {
  template <class T> static void read(T &x) { x = juiz_read_bool(); }
  template <class T> static void put(const T &x) { juiz_put_bool((x | 0) != 0); }
};

struct Text {
  static void read(const char *&x) { x = juiz_read_text(0); }
  template <class T> static void read(T &x) {
    int length;
    const char *text = juiz_read_text(&length);
    x = T(text, length);
  }
  static void put(const char *x) { juiz_put_text(x, -1); }
  template <class T, class = typename T::traits_type> static void put(const T &x) {
    juiz_put_text(x.size() ? x.data() : "", x.size());
  }
};

// An object's shape makes it whole, because its class may have no constructor without arguments.
template <class Shape, class T, class = typename Shape::IsMade> T make(int) { return Shape::juiz_make(); }
template <class Shape, class T> T make(long) {
  T x = T();
  Shape::read(x);
  return x;
}
template <class Shape, class T> T made() { return juiz_::make<Shape, T>(0); }

// Of several overloads that compile, the one that takes the highest rank is called.
template <int rank> struct Rank : Rank<rank - 1> {};
template <> struct Rank<0> {};

// What an object's operator<< writes.
template <class Buffer, class Stream, class T>
auto text_of(T &x) -> decltype(operator<<(*(Stream *)0, x), Buffer().str()) {
  Buffer buffer;
  operator<<(static_cast<Stream &>(buffer), x);
  return buffer.str();
}

template <class Shape, class T> void put_items(const char *open, const T &items, const char *close) {
  juiz_put(open);
  for (const typename T::value_type &item : items) Shape::put(item), juiz_put(",");
  juiz_put(close);
}

template <class Of> struct List {
  template <class T> static void read(T &x) {
    for (juiz_open(); juiz_more();) x.push_back(made<Of, typename T::value_type>());
  }
  template <class T> static void put(const T &x) { put_items<Of>("[", x, "]"); }
};

template <class... Items> struct Tuple {
  template <int at, class T> static void read_from(T &) {}
  template <int at, class T, class Item, class... Rest> static void read_from(T &x) {
    Item::read(get<at>(x));
    read_from<at + 1, T, Rest...>(x);
  }
  template <int at, class T> static void put_from(const T &) {}
  template <int at, class T, class Item, class... Rest> static void put_from(const T &x) {
    Item::put(get<at>(x));
    juiz_put(",");
    put_from<at + 1, T, Rest...>(x);
  }
  template <class T> static void read(T &x) { juiz_open(), read_from<0, T, Items...>(x), juiz_more(); }
  template <class T> static void put(const T &x) { juiz_put("["), put_from<0, T, Items...>(x), juiz_put("]"); }
};

// This refuses a multiset or a multimap, which has no `second` in what it returns from an insertion.
template <class Of> struct Set {
  template <class T> static void read(T &x) {
    for (juiz_open(); juiz_more();) x.insert(made<Of, typename T::key_type>());
  }
  template <class T, class = decltype(T().insert(typename T::key_type()).second)> static void put(const T &x) {
    put_items<Of>("{\"$set\":[", x, "]}");
  }
};

template <class Key, class Of> struct Dict {
  template <class T> static void read(T &x) {
    for (juiz_open(); juiz_more(); juiz_more()) {
      juiz_open();
      Of::read(x[made<Key, typename T::key_type>()]);
    }
  }
  template <class T, class = decltype(T().at(typename T::key_type()))> static void put(const T &x) {
    put_items<Tuple<Key, Of>>("{\"$dict\":[", x, "]}");
  }
};

template <class Of> struct Optional {
  template <class T> static void read(T &x) {
    if (!juiz_is_null()) x.emplace(made<Of, typename T::value_type>());
  }
  template <class T> static void put(const T &x) { x.has_value() ? Of::put(*x) : juiz_put("null"); }
};

struct None {};

template <class Shape> struct Answer {
  template <class Call> static void of(Call call) {
    auto &&result = call();
    juiz_keep(__builtin_addressof(result), sizeof result);
    Shape::put(result);
  }
};
template <> struct Answer<None> {
  template <class Call> static void of(Call call) { call(), juiz_put("null"); }
};

// The function answers for this argument's nodes.
template <class Shape> struct Given : Shape {
  template <class T> static void read(T &x) { Shape::read(x), juiz_give(__builtin_addressof(x), sizeof x); }
};

// An argument that the function may free is not looked at afterwards.
template <class Shape> struct Consumed : Given<Shape> {
  typedef void IsConsumed;
  template <class T> static void put(const T &) { juiz_put("null"); }
};

// An argument that holds objects is made by one shape and seen by another. It is sent whether it changed or not.
template <class Made, class Seen> struct Watched : Made {
  typedef void IsWatched;
  template <class T> static void put(const T &x) { Seen::put(x); }
};
template <class Shape, class T> typename Shape::IsWatched put_before(const T &, int) { juiz_put("null"); }
template <class Shape, class T> void put_before(const T &x, long) { Shape::put(x); }

// What an argument leads to after the call is no leak, unless the function consumes it.
template <class Shape, class T> typename Shape::IsConsumed keep(const T &, int) {}
template <class Shape, class T> void keep(const T &x, long) { juiz_keep(__builtin_addressof(x), sizeof x); }

// Without `raises` nothing is caught, so that an exception ends the program where it was thrown and shows its line.
template <bool raises, class Returns, class... Shapes> struct Function {
  template <class Result, class... Params, class... Values>
  static void call(Result (*function)(Params...), Values &&...values) {
    int before = 0, after = 0;
    ((juiz_::put_before<Shapes>(values, 0), juiz_before(before++)), ...);
    // The function is hidden from the optimiser, which would take a student's abs or round for the library's.
    Result (*volatile hidden)(Params...) = function;
    auto run = [&]() -> Result { return hidden(static_cast<Params &&>(Passed<Params>(values).value)...); };
    juiz_calling();
    if constexpr (raises) {
      try {
        Answer<Returns>::of(run), juiz_answered("returns");
      } catch (...) {
        juiz_put_exception(), juiz_answered("raised");
      }
    } else {
      Answer<Returns>::of(run), juiz_answered("returns");
    }
    ((Shapes::put(values), juiz_after(after++)), ...);
    (juiz_::keep<Shapes>(values, 0), ...);
  }

  // A reference is the argument itself; anything else is a copy.
  template <class Param> struct Passed {
    Param value;
    template <class T> Passed(T &given) : value(given) {}
  };
  template <class T> struct Passed<T &&> : Passed<T> {
    Passed(T &given) : Passed<T>(given) {}
  };

  // The call is made with braces, which unlike parentheses read the arguments from left to right.
  struct InOrder {
    template <class Pointer, class... Values> InOrder(Pointer function, Values &&...values) { call(function, values...); }
  };

  template <class Result, class... Params> static void run(Result (*function)(Params...)) {
    InOrder{function, made<Shapes, typename Bare<Params>::type>()...};
  }
};

} // namespace juiz_
