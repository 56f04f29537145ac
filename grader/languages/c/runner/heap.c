/* Tells whether a pointer in an answer may be followed. It stands in for malloc and free to know what was freed, and
   fills each small new block, so that a pointer which was never set is invalid in every run alike. */
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>

enum state { UNKNOWN, LIVE, GIVEN, FREED, LOCAL, INVALID };
enum { UNSET = 0xA5, CELL_BYTES = 16, CELLS = 4 << 20, MOST_FILLED = 4096, PAGE_BYTES = 4096, STACK_BYTES = 64 << 20 };

const char *juiz_call_frame;

/* The state of each 16 bytes at the start of the heap. */
static unsigned char cells[CELLS];
static uintptr_t heap_start;
/* While it is set, new blocks are the runner's, and one that takes the place of a freed node does not bring it back. */
static int is_tracing;

/* These two stand for memset and memcpy, which an exercise may ask a student to write. */
static void fill(void *place, int byte, size_t size) {
  for (size_t at = 0; at < size; at++) ((volatile unsigned char *)place)[at] = byte;
}

static void copy(void *to, const void *from, size_t size) {
  for (size_t at = 0; at < size; at++) ((volatile char *)to)[at] = ((const char *)from)[at];
}

static size_t cell_of(const void *place) { return heap_start ? ((uintptr_t)place - heap_start) / CELL_BYTES : CELLS; }

#ifdef JUIZ_CHECKS_MEMORY
/* In this build the sanitizer knows what was freed, and leaks.c keeps the one table of blocks. */
static enum state state_of(const void *place) { return juiz_is_node(place) ? GIVEN : UNKNOWN; }
static void mark(const void *block, size_t size, enum state state) {
  if (state == GIVEN) juiz_note_node(block);
}
#else
static enum state state_of(const void *place) { return cell_of(place) < CELLS ? cells[cell_of(place)] : UNKNOWN; }

static void mark(const void *block, size_t size, enum state state) {
  size_t first = cell_of(block), count = (size + CELL_BYTES - 1) / CELL_BYTES;
  if (block && first < CELLS) fill(cells + first, state, count < CELLS - first ? count : CELLS - first);
}
#endif

#if defined __GLIBC__ && !defined __SANITIZE_ADDRESS__
#include <errno.h>
#include <malloc.h>

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t);
void *__libc_memalign(size_t, size_t);
void __libc_free(void *);

static void *note_new(void *block, size_t kept) {
  size_t size = malloc_usable_size(block);
  if (!heap_start) heap_start = (uintptr_t)block;
  if (kept < size && size <= MOST_FILLED) fill((char *)block + kept, UNSET, size - kept);
  if (!is_tracing) mark(block, size, LIVE);
  return block;
}

__attribute__((weak)) void *malloc(size_t size) { return note_new(__libc_malloc(size), 0); }
__attribute__((weak)) void *calloc(size_t count, size_t size) { return note_new(__libc_calloc(count, size), -1); }
__attribute__((weak)) void *memalign(size_t unit, size_t size) { return note_new(__libc_memalign(unit, size), 0); }
__attribute__((weak)) void *aligned_alloc(size_t unit, size_t size) { return memalign(unit, size); }

__attribute__((weak)) int posix_memalign(void **block, size_t unit, size_t size) {
  return (*block = memalign(unit, size)) ? 0 : ENOMEM;
}

__attribute__((weak)) void *realloc(void *old, size_t size) {
  size_t kept = malloc_usable_size(old);
  void *block = __libc_realloc(old, size);
  if (block || size == 0) mark(old, kept, FREED);
  return note_new(block, kept);
}

/* Only a block that is known is measured, so that the C library is the one to complain of any other pointer. */
__attribute__((weak)) void free(void *block) {
  enum state state = state_of(block);
  int is_known = (state == LIVE || state == GIVEN) && (uintptr_t)block % CELL_BYTES == 0;
  size_t size = is_known ? (((size_t *)block)[-1] & ~(size_t)7) - sizeof(size_t) : 0;
  __libc_free(block);
  mark(block, size, FREED);
}
#endif

static sigjmp_buf probing;

static void on_fault(int number) { siglongjmp(probing, 1); }

__attribute__((no_sanitize_address)) static int is_readable(const volatile char *place, size_t size) {
  struct sigaction action = {.sa_handler = on_fault, .sa_flags = SA_NODEFER}, segv, bus;
  volatile int has_read = 0;
  sigaction(SIGSEGV, &action, &segv);
  sigaction(SIGBUS, &action, &bus);
  if (!sigsetjmp(probing, 0)) {
    for (size_t at = 0; at < size; at += PAGE_BYTES) (void)place[at];
    (void)place[size - 1];
    has_read = 1;
  }
  sigaction(SIGSEGV, &segv, NULL);
  sigaction(SIGBUS, &bus, NULL);
  return has_read;
}

static int may_follow(enum state state) { return state == LIVE || state == GIVEN; }

/* What a pointer to so many bytes leads to. */
static enum state probe(const void *place, size_t size) {
  const char *first = place;
  enum state state = state_of(first);
  if (size == 0) return LIVE;
  if (state == FREED || (may_follow(state) && may_follow(state_of(first + size - 1)))) return state;
  if ((uintptr_t)juiz_call_frame - (uintptr_t)first < STACK_BYTES) return LOCAL;
  return is_readable(first, size) ? LIVE : INVALID;
}
