/* Reads and writes values of the course's own types. The generated calls describe each type, with the sizes and the
   offsets that the compiler gave it. Like juiz.h, this comes before the student's code and includes no library. */
#pragma once
#pragma GCC system_header

#ifdef __cplusplus
typedef bool juiz_bool;
template <class T> struct juiz_is_array { enum { juiz_value = 0 }; };
template <class T, __SIZE_TYPE__ size> struct juiz_is_array<T[size]> { enum { juiz_value = 1 }; };
#define JUIZ_IS_ARRAY(T) juiz_is_array<T>::juiz_value
extern "C" {
#else
#define JUIZ_IS_ARRAY(T) (!__builtin_types_compatible_p(T, __typeof__(*(T *)0 + 0)))
#endif

/* GCC's classes of type: 1 to 4 are integers, 5 is a pointer or an array, 8 is a real number and 12 is a struct. */
#define JUIZ_CLASS(T) __builtin_classify_type(*(T *)0)
#define JUIZ_IS_WHOLE(T) (JUIZ_CLASS(T) >= 1 && JUIZ_CLASS(T) <= 4)

enum juiz_kind {
  JUIZ_SIGNED, JUIZ_UNSIGNED, JUIZ_REAL, JUIZ_BOOL, JUIZ_CHAR, JUIZ_ENUM,
  JUIZ_TEXT,          /* A pointer to a text. */
  JUIZ_TEXT_ARRAY,    /* A text in an array of its own size. */
  JUIZ_ITEMS,         /* An array of `count` items. */
  JUIZ_ITEMS_POINTER, /* A pointer to as many. */
  JUIZ_STRUCT,
  JUIZ_POINTER,       /* To one value, or null. */
  JUIZ_LINK,          /* A pointer to a node. */
  JUIZ_NODE,          /* A struct with links: the fields whose type is itself a node's. They come last. */
  JUIZ_FOREIGN        /* A C++ value, which has functions of its own. */
};

/* A field of a struct, or a constant of an enum with its value in `offset`. */
typedef struct {
  const char *name;
  long offset;
  const struct juiz_type *type;
} juiz_field;

typedef struct juiz_type {
  enum juiz_kind kind;
  long size;
  /* What it holds or points to. */
  const struct juiz_type *of;
  /* Of items, fields or constants. */
  long count;
  const juiz_field *fields;
  /* A node's class, as the grader calls it. */
  const char *name;
  /* For C++: these make a node, and read and write a foreign value. */
  void *(*make)(void);
  void (*read)(void *place);
  void (*put)(const void *place);
} juiz_type;

/* Reads the next argument into a block of its own. */
void *juiz_read_value(const juiz_type *type);
void juiz_read_into(const juiz_type *type, void *place);
/* A block for a result, in which nothing is set yet. */
void *juiz_unset_value(const juiz_type *type);
/* Has an argument's block freed after the reply, unless the call has freed it. */
void juiz_lend(void *block);
/* What a constraint means by an argument just read: an integer's value, or the number of nodes of a list or a tree. */
long juiz_measure(const juiz_type *type, const void *place);
void juiz_put_value(const juiz_type *type, const void *place);
/* The same for a block from `juiz_unset_value`, which says so if the call stored nothing. */
void juiz_put_result(const juiz_type *type, const void *place);
void juiz_put_char(int code);
/* Opens the entry of a record's field. */
void juiz_put_key(const char *name);

enum juiz_shape { JUIZ_LIST, JUIZ_STRING, JUIZ_MATRIX, JUIZ_TEXT_MATRIX, JUIZ_ROWS };

/* An argument or a result that is passed as a pointer to its first item. Those of a grid are its cells. */
typedef struct {
  enum juiz_shape shape;
  const juiz_type *item;
  /* The call is to fill it, and it starts with nothing set. */
  int is_output;
  /* The call may free it, so its items start its block. */
  int is_consumed;
  void *items;
  long length, cols;
  /* How many items or rows there is room for, and how many cells a row has room for. */
  long room, stride;
} juiz_array;

void juiz_read_array(juiz_array *array);
/* Moves it to a block with room for `spare` items more, and at least for those that the prototype promises. */
void juiz_settle(juiz_array *array, long spare, long promised, long stride);
/* Writes as far as it went at first, or as the call has written. */
void juiz_put_array(const juiz_array *array);
/* Writes as many items as the call said that there are. An array that the call made has a `room` of -1. */
void juiz_put_counted(const juiz_array *array, long count);
/* Writes a string whose length the call has returned. */
void juiz_put_measured(const juiz_array *array, long length);
/* Writes an array whose address the call was to return. */
void juiz_put_returned(const juiz_array *array, const void *pointer);
void juiz_lend_array(const juiz_array *array);
/* Writes which item of an array, or which node of a list, a pointer points to. */
void juiz_put_position(const juiz_array *array, const void *pointer);
void juiz_put_node_position(const juiz_type *link, const void *first, const void *pointer);

/* A function that is passed as an argument: its results, by a digest of their arguments. */
typedef struct {
  long count;
  struct juiz_row { unsigned long long digest; void *result; } *rows;
  void *otherwise;
} juiz_table;

/* `types` has those of the parameters, and then that of the result. */
void juiz_read_table(juiz_table *table, const juiz_type *const *types, int arity);
void *juiz_look_up(const juiz_table *table, const juiz_type *const *types, int arity, const void *const *args);

/* This is the runner's own, for C++. */
int juiz_next(void);

/* The caller's frame, below which the student's local variables lay. */
extern const char *juiz_call_frame;
#ifdef __cplusplus
}
#endif
