// Prints the facts of the ABI. A mangled name spells out a whole type, `const` included.
#include <cstddef>
#include <cstdio>
#include <string_view>
#include <type_traits>
#include <typeinfo>

#include <unified-runtime/ur_ddi.h>
#include <unified-runtime/ur_print.h>

// Whether a function's own copy of an integer argument is const is no part of its interface.
template <class T> struct Member { using type = T; };
template <> struct Member<const size_t *> { using type = size_t *; };
#define MEMBER_TYPE(T, m) \
  std::conditional_t<std::string_view(#m) == "psize", Member<decltype(T::m)>::type, decltype(T::m)>

#define TYPE(T) std::printf(#T " %s %zu %zu\n", typeid(T).name(), sizeof(T), alignof(T));
#define FUNCTION(f) std::printf(#f " %s\n", typeid(decltype(f)).name());
#define VALUE(v) std::printf(#v " %s %lld\n", typeid(v).name(), (long long)(v));
#define TEXT(s) std::printf(#s " %s\n", s);
#define MEMBER(T, m) std::printf(#T "." #m " %s %zu\n", typeid(MEMBER_TYPE(T, m)).name(), offsetof(T, m));
#define ALL_MEMBERS(T, ...) { auto [__VA_ARGS__] = T{}; }

int main() { FACTS }
