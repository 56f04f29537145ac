/* Part of memory.c. It keeps a table of the blocks that are allocated, and reports those of the student's that nothing
   needs: at the end of a call, or of a whole program. LeakSanitizer cannot do this, because it needs ptrace.

   As in a conservative garbage collector, any word that points into a block counts as a pointer to it. So a leak may
   be missed, but memory that is in use is never taken for one. */
#include <sys/mman.h>

enum { MOST_SITES = 12, FIRST_SLOTS = 1 << 10 };

/* Whose a block is. The student answers for the last two until the check, and one that passes it becomes `KEPT`. */
typedef enum { KEPT, RUNNERS, GIVEN, STUDENTS } Owner;

typedef struct {
  char *start;
  size_t bytes;
  unsigned visit;
  Owner owner;
  /* The runner made it as a node of an argument. */
  int is_node;
} Block;

typedef struct {
  char **items;
  size_t count, room;
} Addresses;

/* Open addressing, with `removed` where a block has been. */
static Block *slots;
static size_t slot_count, used_slots, live_blocks;
static char removed;
/* Complemented, so that a search of the program's globals does not take them for pointers. */
static uintptr_t not_lowest, not_highest = UINTPTR_MAX;
static volatile char is_locked;

/* The blocks to account for, in the order of their allocation, and those still to be searched for pointers. */
static Addresses owed, pending;
static Owner allocating = STUDENTS;
static unsigned visit = 1;
static int has_called_exit;

static void lock(void) {
  while (__atomic_test_and_set(&is_locked, __ATOMIC_ACQUIRE)) continue;
}
static void unlock(void) { __atomic_clear(&is_locked, __ATOMIC_RELEASE); }

/* The tables are not on the heap, whose every change they record. */
static void *pages(size_t bytes) {
  void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) _Exit(1);
  return memory;
}

static void push(Addresses *list, char *address) {
  if (list->count == list->room) {
    size_t room = list->room ? 2 * list->room : FIRST_SLOTS;
    char **items = pages(room * sizeof *items);
    for (size_t i = 0; i < list->count; i++) items[i] = list->items[i];
    if (list->items) munmap(list->items, list->room * sizeof *items);
    list->items = items, list->room = room;
  }
  list->items[list->count++] = address;
}

/* The slot of the block that starts here, or else the empty one where it would go. */
static Block *slot_of(const char *start) {
  size_t at = ((uintptr_t)start * 0x9E3779B97F4A7C15ull >> 32) & (slot_count - 1);
  while (slots[at].start && slots[at].start != start) at = (at + 1) & (slot_count - 1);
  return &slots[at];
}

static Block *block_at(const char *start) {
  Block *slot = slots ? slot_of(start) : NULL;
  return slot && slot->start ? slot : NULL;
}

static void make_room(void) {
  Block *old = slots;
  size_t old_count = slot_count;
  if (2 * used_slots < slot_count) return;
  for (slot_count = FIRST_SLOTS; slot_count < 4 * live_blocks;) slot_count *= 2;
  slots = pages(slot_count * sizeof *slots);
  used_slots = live_blocks;
  for (size_t i = 0; i < old_count; i++)
    if (old[i].start && old[i].start != &removed) *slot_of(old[i].start) = old[i];
  if (old) munmap(old, old_count * sizeof *old);
}

static void on_malloc(const volatile void *address, size_t bytes) {
  char *start = (char *)address;
  lock();
  make_room();
  *slot_of(start) = (Block){start, bytes, 0, allocating, 0};
  used_slots++, live_blocks++;
  if ((uintptr_t)start < ~not_lowest) not_lowest = ~(uintptr_t)start;
  if ((uintptr_t)start + bytes > ~not_highest) not_highest = ~((uintptr_t)start + bytes);
  if (allocating == STUDENTS && checks_leaks) push(&owed, start);
  unlock();
}

static void on_free(const volatile void *address) {
  lock();
  Block *block = block_at((char *)address);
  if (block) block->start = &removed, live_blocks--;
  unlock();
}

/* How a search treats what it meets. */
enum { INSIDE_TOO = 1, NOT_RUNNERS = 2, HANDS_OVER = 4 };

static Block *block_around(char *address, int how) {
  void *start = NULL;
  size_t bytes;
  if ((uintptr_t)address < ~not_lowest || (uintptr_t)address > ~not_highest) return NULL;
  Block *block = block_at(address);
  if (block || !(how & INSIDE_TOO)) return block;
  __asan_locate_address(address, NULL, 0, &start, &bytes);
  return start ? block_at(start) : NULL;
}

static void visit_pointers_in(const char *start, size_t bytes, int how) {
  const char *end = start + bytes;
  for (start += -(uintptr_t)start % sizeof(void *); start + sizeof(void *) <= end; start += sizeof(void *)) {
    Block *block = block_around(*(char *const *)start, how);
    if (!block || block->visit == visit || (block->owner == RUNNERS && how & NOT_RUNNERS)) continue;
    block->visit = visit;
    push(&pending, block->start);
    if (how & HANDS_OVER && block->is_node && checks_leaks) block->owner = GIVEN, push(&owed, block->start);
  }
}

/* Visits every block that these bytes lead to. */
static void search(const void *start, size_t bytes, int how) {
  lock();
  visit_pointers_in(start, bytes, how);
  while (pending.count > 0) {
    Block *block = block_at(pending.items[--pending.count]);
    visit_pointers_in(block->start, block->bytes, how | INSIDE_TOO);
  }
  unlock();
}

/* A library keeps what it was given, as setvbuf does, but a pointer into a block is only a place in it, as strtok's is.
   A function's globals keep memory for its next call. A whole program has no next call. */
static int search_globals(struct dl_phdr_info *module, size_t size, void *is_call) {
  int is_program = module->dlpi_addr == load_address;
  int how = NOT_RUNNERS | (is_program ? INSIDE_TOO : 0);
  Dl_info sanitizer;
  dladdr((void *)__asan_locate_address, &sanitizer);
  if (is_program ? !is_call : module->dlpi_addr == (uintptr_t)sanitizer.dli_fbase) return 0;
  for (int i = 0; i < module->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &module->dlpi_phdr[i];
    if (segment->p_type == PT_LOAD && segment->p_flags & PF_W)
      search((void *)(module->dlpi_addr + segment->p_vaddr), segment->p_memsz, how);
    if (segment->p_type == PT_TLS && module->dlpi_tls_data) search(module->dlpi_tls_data, segment->p_memsz, how);
  }
  return 0;
}

/* What a library allocates for itself, such as the buffer of stdout, is not the student's to free. */
static Block *if_leaked(char *start) {
  Block *block = block_at(start);
  if (!block || block->owner < GIVEN || block->visit == visit) return NULL;
  Trace trace = allocation_of(start);
  return block->owner == GIVEN || (trace.count > 1 && is_in_program(trace.frames[1])) ? block : NULL;
}

static int has_leaks(void) {
  for (size_t i = 0; i < owed.count; i++)
    if (if_leaked(owed.items[i])) return 1;
  return 0;
}

/* The leaks are grouped by the two innermost calls that allocated them. */
static void report_leaks(void) {
  struct {
    Trace trace;
    size_t blocks, bytes;
  } sites[MOST_SITES];
  size_t count = 0, given = 0;
  for (size_t i = 0; i < owed.count; i++) {
    Block *block = if_leaked(owed.items[i]);
    if (!block) continue;
    block->visit = visit;
    if (block->owner == GIVEN && ++given) continue;
    Trace trace = allocation_of(block->start);
    size_t at = 0;
    if (trace.count < 3) trace.frames[2] = NULL;
    while (at < count && (sites[at].trace.frames[1] != trace.frames[1] || sites[at].trace.frames[2] != trace.frames[2]))
      at++;
    if (at == MOST_SITES) continue;
    if (at == count) sites[count].trace = trace, sites[count].blocks = 0, sites[count++].bytes = 0;
    sites[at].blocks++, sites[at].bytes += block->bytes;
  }
  begin_report("leak");
  put_number("given", given);
  dprintf(2, ",\"sites\":[");
  for (size_t i = 0; i < count; i++) {
    dprintf(2, "%s{\"blocks\":%zu", i ? "," : "", sites[i].blocks);
    put_number("bytes", sites[i].bytes);
    put_trace("made", &sites[i].trace);
    dprintf(2, "}");
  }
  dprintf(2, "]");
  end_report();
}

static void check_leaks(int is_call) {
  if (has_leaks()) dl_iterate_phdr(search_globals, is_call ? &is_call : NULL);
  if (has_leaks()) report_leaks();
}

/* Stops answering for what has been allocated so far. */
static void forgive_all(void) {
  for (size_t i = 0; i < owed.count; i++) {
    Block *block = block_at(owed.items[i]);
    if (block) block->owner = KEPT;
  }
  owed.count = 0;
}

/* juiz.h says what each is for. */
void juiz_reading(void) { forgive_all(), allocating = RUNNERS; }
void juiz_give(const void *argument, size_t bytes) { search(argument, bytes, INSIDE_TOO | HANDS_OVER); }
void juiz_calling(void) { visit++, allocating = STUDENTS; }
void juiz_keep(const void *value, size_t bytes) { allocating = RUNNERS, search(value, bytes, INSIDE_TOO); }
void juiz_called(void) { allocating = RUNNERS, check_leaks(1), visit++; }

void juiz_note_node(const void *node) {
  Block *block = block_at(node);
  if (block) block->is_node = 1;
}

int juiz_is_node(const void *address) {
  Block *block = block_at(address);
  return block && block->is_node;
}

/* In C++, exit leaves the local variables as they are, and they may well own their memory. Then nothing is checked. */
void __real_exit(int status) __attribute__((weak, noreturn));
void __wrap_exit(int status) { has_called_exit = 1, __real_exit(status); }

/* This is the program's last destructor. */
__attribute__((destructor(101))) static void check_at_exit(void) {
  if (!&juiz_requests && !has_called_exit) check_leaks(0);
}
