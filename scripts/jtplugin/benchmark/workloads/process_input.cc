// The driver of the template libraries. Their code is instantiated where it is called, so the calls
// are in a separate, measured file that defines process_input.

#include "process_input.h"
#include "driver.h"

static void workload(char *input, size_t size) {
    const std::string output = process_input({input, size});
    require(!output.empty(), "the output is empty");
    mix_bytes(output.data(), output.size());
}
