// What ur_print.hpp has beside an operator for each printer.
#include <iostream>
#include <sstream>

#include <unified-runtime/ur_print.hpp>

int main() {
  using std::cout;
  using ur::extras::printFunctionParams;
  ur_queue_flags_t flags = UR_QUEUE_FLAG_PROFILING_ENABLE | UR_QUEUE_FLAG_PRIORITY_LOW;
  ur::details::printFlag<ur_queue_flag_t>(cout, flags);
  cout << '\n' << ur_bool_t{1} << '\n';

  ur_queue_handle_t queue = nullptr;
  ur_queue_finish_params_t params{&queue};
  ur_result_t result = printFunctionParams(cout, UR_FUNCTION_QUEUE_FINISH, &params);
  cout << ' ' << result << '\n';
  cout << printFunctionParams(cout, UR_FUNCTION_QUEUE_FINISH, nullptr) << '\n';
  cout << printFunctionParams(cout, UR_FUNCTION_FORCE_UINT32, &params) << '\n';

  std::ostringstream text;
  text << static_cast<const ur_queue_finish_params_t *>(nullptr);
  cout << (text.fail() ? "failed" : "good") << '\n';
}
