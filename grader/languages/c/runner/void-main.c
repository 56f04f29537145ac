/* Linked into a whole program whose main is void, so that reaching its end is a success. */
#ifdef __APPLE__
#define __real_main main
#endif

void __real_main(int count, char **args, char **environment);

int __wrap_main(int count, char **args, char **environment) {
  __real_main(count, args, environment);
  return 0;
}
