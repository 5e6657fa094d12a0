#ifndef UR_PRINT_HPP
#define UR_PRINT_HPP 1

#include "ur_print.h"

#include <ostream>
#include <string>

namespace ur::details {
/// Writes the text of an `urPrint*` function to `os`, unless that fails.
template <typename Printer, typename... Values>
ur_result_t print(std::ostream &os, Printer printer, const Values &...values) {
  size_t size = 0;
  if (ur_result_t result = printer(values..., nullptr, 0, &size))
    return result;
  std::string text(size, '\0');
  ur_result_t result = printer(values..., text.data(), size, nullptr);
  if (result == UR_RESULT_SUCCESS)
    os << text.c_str();
  return result;
}

/// Prints a set of the flags of `Bit`, such as `ur_queue_flag_t`.
template <typename Bit> ur_result_t printFlag(std::ostream &os, uint32_t flags) {
  os << static_cast<Bit>(flags);
  return UR_RESULT_SUCCESS;
}
} // namespace ur::details

namespace ur::extras {
/// Prints the arguments of a call to `function`; `params` is its `ur_*_params_t`.
inline ur_result_t printFunctionParams(std::ostream &os, ur_function_t function,
                                       const void *params) {
  return details::print(os, urPrintFunctionParams, function, params);
}
} // namespace ur::extras

/// This is `uint8_t`, so every value of that type prints as a truth.
inline std::ostream &operator<<(std::ostream &os, ur_bool_t value) {
  return os << (value ? "true" : "false");
}

// What cannot be printed, such as null parameters, sets the stream's `failbit`.
#define UR_STREAM(type, printer)                                               \
  inline std::ostream &operator<<(std::ostream &os, type value) {              \
    if (ur::details::print(os, printer, value) != UR_RESULT_SUCCESS)           \
      os.setstate(std::ios::failbit);                                          \
    return os;                                                                 \
  }

OPERATORS
#undef UR_STREAM

#endif // UR_PRINT_HPP
