/* Asks the loader that its argument names, of any release, how many adapters it has. */
#include <dlfcn.h>
#include <stdio.h>

int main(int argc, char **argv) {
  void *loader = dlopen(argv[1], RTLD_NOW);
  if (!loader)
    return puts(dlerror()), 1;
  int (*init)(unsigned, void *) = dlsym(loader, "urLoaderInit");
  int (*get)(unsigned, void *, unsigned *) = dlsym(loader, "urAdapterGet");
  unsigned count = 0;
  if (init(0, NULL) == 0)
    get(0, NULL, &count);
  printf("%u adapters\n", count);
}
