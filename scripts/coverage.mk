# Measures the plugin's coverage under the fuzzer. ARGS goes to scripts/fuzz.

COVERAGE_DIRECTORY := $(BUILD)-coverage
COVERAGE_FLAGS := -O0 --coverage -fno-lto
# At -O0, libstdc++'s headers enable assertions that call into the library.
COVERAGE_LDFLAGS := -Wl,--no-as-needed -lstdc++

.PHONY: check-coverage

check-coverage: ## report the lines of the plugin that the fuzzer does not execute
	@$(MAKE) --no-print-directory BUILD=$(COVERAGE_DIRECTORY) CFLAGS='$(COVERAGE_FLAGS)' \
		CXXFLAGS='$(COVERAGE_FLAGS)' LDFLAGS='$(COVERAGE_LDFLAGS)' $(COVERAGE_DIRECTORY)/jtplugin.so
	scripts/fuzz $(or $(ARGS),generated --count 2000) --gcc "$(GCC)" --coverage $(COVERAGE_DIRECTORY)
