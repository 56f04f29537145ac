/* Linked lists and trees, as the tables of objects that ../../protocol.ts describes. It is a part of typed.c. */

typedef struct {
  const juiz_type *type;
  char *address;
} object;

typedef struct {
  object *objects;
  size_t count, room;
  /* A hash table of the objects by their addresses. Each slot holds an index plus one. */
  size_t *slots, slot_count;
} object_table;

/* How many nodes the last list or tree had. */
static long nodes_read;

static void add_object(object_table *table, const juiz_type *type, const void *address) {
  table->objects = juiz_grow(table->objects, (table->count + 1) * sizeof(object), &table->room);
  table->objects[table->count++] = (object){type, (char *)address};
}

static char **link_at(object one, const juiz_field *field) { return (char **)(one.address + field->offset); }

/* Until every object is made, a link holds the index of its row plus one. */
static void read_row(object_table *table, const juiz_type *outer) {
  juiz_open();
  const juiz_type *type = juiz_is(juiz_read_text(NULL), outer->name) ? outer : outer->fields[outer->count - 1].type;
  object made = {type, type->make ? type->make() : calloc(1, type->size)};
  if (!made.address) abort();
  mark(made.address, type->size, GIVEN);
  add_object(table, type, made.address);
  nodes_read += type == outer->fields[outer->count - 1].type;
  for (const juiz_field *field = type->fields; field < type->fields + type->count; field++)
    if (field->type->kind != JUIZ_NODE) juiz_read_into(field->type, made.address + field->offset);
    else *link_at(made, field) = (char *)(uintptr_t)(juiz_is_null() ? 0 : juiz_read_int() + 1);
  juiz_more();
}

static void *read_nodes(const juiz_type *outer) {
  object_table table = {0};
  nodes_read = 0;
  for (juiz_open(); juiz_more();) read_row(&table, outer);
  for (int depth = 1, c; depth > 0; depth += (c == '{') - (c == '}')) c = juiz_next();
  for (object *one = table.objects; one < table.objects + table.count; one++)
    for (const juiz_field *field = one->type->fields; field < one->type->fields + one->type->count; field++)
      if (field->type->kind == JUIZ_NODE && *link_at(*one, field))
        *link_at(*one, field) = table.objects[(uintptr_t)*link_at(*one, field) - 1].address;
  void *first = table.count > 0 ? table.objects->address : NULL;
  free(table.objects);
  return first;
}

static size_t *slot_for(const object_table *table, const void *address) {
  size_t at = ((uintptr_t)address * 0x9E3779B97F4A7C15ULL >> 32) % table->slot_count;
  while (table->slots[at] && table->objects[table->slots[at] - 1].address != address) at = (at + 1) % table->slot_count;
  return table->slots + at;
}

static void widen_slots(object_table *table) {
  free(table->slots);
  table->slot_count = 4 * table->count + 64;
  table->slots = calloc(table->slot_count, sizeof *table->slots);
  if (!table->slots) abort();
  for (size_t at = 0; at < table->count; at++) *slot_for(table, table->objects[at].address) = at + 1;
}

/* An object that was not met before joins the end of the table. */
static size_t index_of(object_table *table, const juiz_type *type, const void *address) {
  if (2 * table->count >= table->slot_count) widen_slots(table);
  size_t *slot = slot_for(table, address);
  if (!*slot) add_object(table, type, address), *slot = table->count;
  return *slot - 1;
}

/* What a link is called if it must not be followed. */
static const char *fault_of(const juiz_type *type, const void *address) {
  enum state state = probe(address, type->size);
  return may_follow(state) ? NULL : state == FREED ? "\"freed\"" : "\"invalid\"";
}

static void put_row(object_table *table, object one) {
  juiz_put("["), juiz_put_text(one.type->name, -1);
  for (const juiz_field *field = one.type->fields; field < one.type->fields + one.type->count; field++) {
    juiz_put(",");
    if (field->type->kind != JUIZ_NODE) {
      juiz_put_value(field->type, one.address + field->offset);
      continue;
    }
    const char *target = *link_at(one, field), *fault = target ? fault_of(field->type, target) : "null";
    if (fault) juiz_put(fault);
    else juiz_put_int(index_of(table, field->type, target));
  }
  juiz_put("],");
}

static void put_nodes(const juiz_type *outer, const void *first) {
  object_table table = {0};
  if (!first) return juiz_put("null");
  const char *fault = fault_of(outer, first);
  if (fault) return juiz_put("{\"$nodes\":[],\"root\":"), juiz_put(fault), juiz_put("}");
  is_tracing = 1;
  index_of(&table, outer, first);
  juiz_put("{\"$nodes\":[");
  for (size_t at = 0; at < table.count && !juiz_is_full(); at++) put_row(&table, table.objects[at]);
  juiz_put("],\"given\":[");
  for (size_t at = 0; at < table.count; at++)
    if (state_of(table.objects[at].address) == GIVEN) juiz_put_int(at), juiz_put(",");
  juiz_put("]}");
  free(table.objects), free(table.slots);
  is_tracing = 0;
}

/* It goes by each node's first link, and stops where a circular list comes round. */
void juiz_put_node_position(const juiz_type *link, const void *first, const void *pointer) {
  object_table table = {0};
  const juiz_type *type = link->of;
  const juiz_field *next = type->fields;
  const char *node = first;
  size_t at = 0;
  if (!pointer) return juiz_put("null");
  while (next->type->kind != JUIZ_NODE) next++;
  for (; node && node != pointer && !fault_of(type, node) && index_of(&table, type, node) == at; at++)
    node = *(char *const *)(node + next->offset);
  if (node == pointer) juiz_put_int(at);
  else put_fault("elsewhere");
  free(table.objects), free(table.slots);
}
