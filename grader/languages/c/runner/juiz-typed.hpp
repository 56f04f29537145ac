// The shapes of juiz.hpp for a course's own structs, for characters and for functions. ../cpp-shapes.ts generates the
// parts that name fields.
#pragma GCC system_header
#include "juiz-typed.h"

namespace juiz_ {
struct Place { void *address; };
}
inline void *operator new(__SIZE_TYPE__, juiz_::Place place) { return place.address; }

namespace juiz_ {

struct Char {
  template <class T> static void read(T &x) { x = *juiz_read_text(0); }
  static void put(int x) { juiz_put_char(x); }
};

template <class T> void read_described(T &x, juiz_kind kind, const juiz_type *of = 0, long count = 0) {
  const juiz_type type = {kind, sizeof x, of, count};
  juiz_read_into(&type, &x);
}

template <class T> void put_described(const T &x, juiz_kind kind, const juiz_type *of = 0, long count = 0) {
  const juiz_type type = {kind, sizeof x, of, count};
  juiz_put_value(&type, &x);
}

// Describes any type to typed.c, by the functions of its shape.
template <class Shape, class T> struct Foreign {
  struct Holder { T value; };
  static void read(void *place) {
    Holder *made = new (Place{place}) Holder();
    if (!juiz_is_null()) Shape::read(made->value);
  }
  static void put(const void *place) { Shape::put(*(const T *)place); }
  static const juiz_type *type() {
    static const juiz_type described = {JUIZ_FOREIGN, sizeof(T), 0, 0, 0, 0, 0, read, put};
    return &described;
  }
};

// In a struct, a text or a list may also be held as it is in C.
struct FieldText : Text {
  using Text::read;
  static void read(char *&x) { read_described(x, JUIZ_TEXT); }
  template <__SIZE_TYPE__ size> static void read(char (&x)[size]) { read_described(x, JUIZ_TEXT_ARRAY); }
};

template <class Of, long count> struct FieldList {
  template <class T> static void read(T &x) { List<Of>::read(x); }
  template <class T> static void put(const T &x) { List<Of>::put(x); }
  template <class T, __SIZE_TYPE__ size> static void read(T (&x)[size]) {
    read_described(x, JUIZ_ITEMS, Foreign<Of, T>::type(), count);
  }
  template <class T, __SIZE_TYPE__ size> static void put(const T (&x)[size]) {
    put_described(x, JUIZ_ITEMS, Foreign<Of, T>::type(), count);
  }
};

template <class Shape, class T> void read_field(T &x) { juiz_open(), juiz_read_text(0), Shape::read(x), juiz_more(); }

template <class Shape, class T> void put_field(const char *name, const T &x) {
  juiz_put_key(name), Shape::put(x), juiz_put("],");
}

template <class Fields> struct Record {
  template <class T> static void read(T &x) { juiz_open(), Fields::juiz_read(x), juiz_skip_past('}'); }
  template <class T> static void put(const T &x) { juiz_put("{\"$dict\":["), Fields::juiz_write(x), juiz_put("]}"); }
  template <class T> static void read(T *&x) {
    typename Bare<T>::type *made = new typename Bare<T>::type();
    read(*made), x = made;
  }
  template <class T> static void put(T *const &x) {
    put_described(x, JUIZ_POINTER, Foreign<Record, typename Bare<T>::type>::type());
  }
};

// An optional record is a pointer, or a std::optional.
template <class Of> struct Nullable {
  template <class T> static void read(T &x) { Optional<Of>::read(x); }
  template <class T> static void put(const T &x) { Optional<Of>::put(x); }
  template <class T> static void read(T *&x) {
    if (!juiz_is_null()) Of::read(x);
  }
  template <class T> static void put(T *const &x) { Of::put(x); }
};

// A node whose constructors all need arguments starts as zeros, and each of its values is then made in its place.
template <class T> void *make_node() {
  if constexpr (__is_constructible(T)) return new T();
  char *bytes = (char *)::operator new(sizeof(T));
  for (__SIZE_TYPE__ at = 0; at < sizeof(T); at++) bytes[at] = 0;
  return bytes;
}

// Neither of these compiles unless the link is a plain pointer, and for the first, one to the node's own class.
template <class T> const juiz_type *same(T *, const juiz_type *own) { return own; }
template <class Class, class T> const juiz_type *described(T *) {
  return Class::template juiz_describe<typename Bare<T>::type>();
}

template <class Class> struct Nodes {
  template <class T> static void read(T *&x) { read_described(x, JUIZ_LINK, described<Class>(x)); }
  template <class T> static void put(T *const &x) { put_described(x, JUIZ_LINK, described<Class>(x)); }
};

// A plain function has one table for each position. A std::function holds its own, since an object may keep many.
template <int position, class Returns, class... Shapes> struct Callback {
  template <class Result, class... Params> struct As {
    static As &shared() {
      static As own;
      return own;
    }
    static const juiz_type *const *types() {
      static const juiz_type *const all[] = {Foreign<Shapes, typename Bare<Params>::type>::type()..., Foreign<Returns, Result>::type()};
      return all;
    }
    juiz_table rows;
    Result operator()(Params... params) const {
      const void *args[] = {&params..., 0};
      return *(Result *)juiz_look_up(&rows, types(), sizeof...(Params), args);
    }
    static As next() {
      As function = {};
      juiz_read_table(&function.rows, types(), sizeof...(Params));
      return function;
    }
    static Result call(Params... params) { return shared()(params...); }
  };
  template <class Result, class... Params> static void read(Result (*&x)(Params...)) {
    As<Result, Params...>::shared() = As<Result, Params...>::next();
    x = As<Result, Params...>::call;
  }
  template <template <class> class Wrapper, class Result, class... Params> static void read(Wrapper<Result(Params...)> &x) {
    x = As<Result, Params...>::next();
  }
  template <class T> static void put(const T &) { juiz_put("null"); }
};

} // namespace juiz_
