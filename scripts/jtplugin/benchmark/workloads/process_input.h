// The interface between the driver process_input.cc and the workload of a template library.

#ifndef PROCESS_INPUT_H
#define PROCESS_INPUT_H

#include <string>
#include <string_view>

// Returns the results of the workload on INPUT. Throws an exception if INPUT is invalid.
std::string process_input(std::string_view input);

#endif
