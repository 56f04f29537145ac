/* Answers the grader's calls, in place of the student's main. It includes the rest, to save starts of the compiler. */
#define _GNU_SOURCE
#include "read.c"
#include "write.c"

#include <sys/resource.h>

/* The stack is a whole program's. With more, an endless recursion would sometimes reach the memory limit first. */
enum { STACK_BYTES = 64 << 20 };

locale_t juiz_plain_locale;
static FILE *replies;
static char *loaded;

/* These stand in for the generated calls when the student's file has none of the functions. */
__attribute__((weak)) void juiz_call(const char *name) {}
__attribute__((weak)) void juiz_flush(void) {}

/* Runs before any constructor of the student's, whose time, memory and crashes then belong to the load. */
static void get_ready(void) {
  size_t unused = 0;
  struct rlimit stack;
  juiz_plain_locale = newlocale(LC_ALL_MASK, "C", 0);
  juiz_requests = fdopen(3, "r");
  replies = fdopen(4, "w");
  fputs("ready\n", replies);
  fflush(replies);
  if (getdelim(&loaded, &unused, '\n', juiz_requests) < 0) _Exit(0);
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = stack.rlim_max < STACK_BYTES ? stack.rlim_max : STACK_BYTES;
  setrlimit(RLIMIT_STACK, &stack);
}

#ifdef __linux__
__attribute__((used, section(".preinit_array"))) static void (*const first)(void) = get_ready;
#else
__attribute__((constructor)) static void first(void) { get_ready(); }
#endif

int juiz_is(const char *name, const char *wanted) {
  while (*name && *name == *wanted) name++, wanted++;
  return *name == *wanted;
}

/* Writes out every stream, as the end of a program does for a file that was never closed. */
static void flush_prints(void) {
  juiz_flush();
  fflush(NULL);
}

int __wrap_main(void) {
  flush_prints();
  /* Compiling has shown which functions there are, so the request to load holds its own reply. */
  fputs(loaded, replies);
  for (;;) {
    fflush(replies);
    juiz_reading();
    juiz_skip_past(':');
    const char *name = juiz_read_text(NULL);
    juiz_open();
    juiz_call(name);
    juiz_called();
    juiz_skip_past('\n');
    flush_prints();
    juiz_send(replies);
    juiz_release();
  }
}
