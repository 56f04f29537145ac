/* Linked into every program. At a crash it writes where, on standard error, for ../crash.ts; then the signal goes on.
   It calls only functions whose names a student is unlikely to have taken: not write, signal or raise. */
#define _GNU_SOURCE
#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/resource.h>

#ifdef __linux__
#include <link.h>
#include <stdlib.h>
#include <unistd.h>
#include <unwind.h>

/* Stands in for the C library's, which always writes in /tmp. A program can write only in its own folder. */
__attribute__((weak)) FILE *tmpfile(void) {
  char name[] = "tmpfile-XXXXXX";
  int descriptor = mkstemp(name);
  if (descriptor < 0) return NULL;
  unlink(name);
  return fdopen(descriptor, "w+");
}

enum { MOST_FRAMES = 24, NEAR_THE_END = 1 << 16 };

static char spare_stack[1 << 16];
static uintptr_t load_address;
static __thread uintptr_t stack_top;

static int has_overflowed(const ucontext_t *context) {
#if defined(__x86_64__)
  uintptr_t pointer = context->uc_mcontext.gregs[REG_RSP];
#elif defined(__aarch64__)
  uintptr_t pointer = context->uc_mcontext.sp;
#else
  uintptr_t pointer = stack_top;
#endif
  struct rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  return pointer < stack_top && stack_top - pointer + NEAR_THE_END > limit.rlim_cur;
}

static _Unwind_Reason_Code tell_frame(struct _Unwind_Context *frame, void *count) {
  int is_exact;
  uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact);
  /* One is taken off a return address, because it belongs to the instruction after the call. */
  dprintf(2, " %lx", (unsigned long)(address - load_address - !is_exact));
  return ++*(int *)count < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void on_crash(int number, siginfo_t *info, void *context) {
  int count = 0, is_short_of_memory = errno == ENOMEM;
  dprintf(2, "\njuiz-crash %s", has_overflowed(context) ? "stack" : is_short_of_memory ? "memory" : "other");
  _Unwind_Backtrace(tell_frame, &count);
  pthread_kill(pthread_self(), number);
}

static int note_load_address(struct dl_phdr_info *program, size_t size, void *unused) {
  load_address = program->dlpi_addr;
  return 1;
}

__attribute__((constructor(101))) static void watch_for_crashes(void) {
  static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
  stack_t stack = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
  struct sigaction action = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
  stack_top = (uintptr_t)__builtin_frame_address(0);
  dl_iterate_phdr(note_load_address, NULL);
  sigaltstack(&stack, NULL);
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) sigaction(signals[i], &action, NULL);
}
#endif
