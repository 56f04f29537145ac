/* Linked last into a whole program, so that it runs just before main. Some of what the C library left on the stack is
   random, and a variable that was never set would make the verdict a matter of chance. So all of it becomes one fixed
   rubbish: a program that is lucky or unlucky elsewhere stays so here, and the same in every run. */
#include <stddef.h>
#include <stdint.h>

enum { USED_BYTES = 1 << 16, SAW_A_DENORMAL = 2 };
static const uint32_t RUBBISH = 0xFEFEFEFE;

/* Marks the vector registers as used, with a flag that <fenv.h> does not show. The loader saves them on the stack at each
   function's first call, and one such call comes between here and main. A processor may skip registers that look unused,
   and whether they do depends on when the program was last interrupted. */
static void always_save_registers(void) {
#ifdef __x86_64__
  __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | SAW_A_DENORMAL);
#endif
}

__attribute__((constructor)) static void steady_stack(void) {
  volatile uint32_t left[USED_BYTES / sizeof(uint32_t)];
  for (size_t i = 0; i < sizeof left / sizeof *left; i++)
    if (left[i] != 0) left[i] = RUBBISH;
  always_save_registers();
}
