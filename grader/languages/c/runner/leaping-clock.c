/* Linked with a function that uses chance. A student who has no main calls srand(time(0)) in the function itself, and
   sees a new answer at each run. Here the calls come within one second, so the clock leaps each time that it is read. */
#define _GNU_SOURCE
#include <time.h>

/* The leap is long and odd, because the first number of some generators hardly changes between nearby seeds. */
enum { LEAP_SECONDS = 100003 };

__attribute__((weak)) time_t time(time_t *copy) {
  static time_t leapt;
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  time_t seconds = now.tv_sec + leapt;
  leapt += LEAP_SECONDS;
  if (copy) *copy = seconds;
  return seconds;
}
