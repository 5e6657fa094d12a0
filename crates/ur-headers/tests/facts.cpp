// Prints the facts of the ABI. A mangled name spells out a whole type, `const` included.
#include <cstddef>
#include <cstdio>
#include <typeinfo>

#include <unified-runtime/ur_ddi.h>
#include <unified-runtime/ur_print.h>

#define TYPE(T) std::printf(#T " %s %zu %zu\n", typeid(T).name(), sizeof(T), alignof(T));
#define FUNCTION(f) std::printf(#f " %s\n", typeid(decltype(f)).name());
#define VALUE(v) std::printf(#v " %s %lld\n", typeid(v).name(), (long long)(v));
#define TEXT(s) std::printf(#s " %s\n", s);
#define MEMBER(T, m) std::printf(#T "." #m " %s %zu\n", typeid(decltype(T::m)).name(), offsetof(T, m));
#define ALL_MEMBERS(T, ...) { auto [__VA_ARGS__] = T{}; }

int main() { FACTS }
