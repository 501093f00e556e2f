# The tests, and the checks that take too long to be among them. ARGS goes to their scripts.

include testsuite/core/core.mk

.PHONY: check check-builds bench check-harm check-fuzz check-gcc check-cross check-large check-kernel check-proofs check-suites

RUN_TESTS = GCC="$(GCC)" JOBS=$(JOBS) TESTS='$(TESTS)' CORE_TESTS='$(CORE_TESTS)' \
	TOOLS_DIRECTORY="$(TOOLS_DIRECTORY)" testsuite/run

check: all $(CORE_TESTS) ## run the tests; TESTS='missed commands/dump' picks some
	@$(RUN_TESTS) $(BUILD)/check dg.exp commands.exp steering.exp programs.exp includes.exp

check-builds: all ## test the Makefile, the packages and the recipes for build systems
	@$(RUN_TESTS) $(BUILD)/check-builds builds.exp

bench: all ## compare with stock GCC on real programs
	scripts/bench --gcc "$(GCC)" $(ARGS)

check-harm: all ## look for lost loops, new warnings and growth in those programs
	scripts/bench harm --gcc "$(GCC)" $(ARGS)

check-fuzz: all ## compare random programs built with and without the plugin
	scripts/fuzz $(or $(ARGS),generated --count 1000) --gcc "$(GCC)"

check-gcc: all ## run GCC's own testsuite with and without the plugin
	scripts/check-gcc --gcc "$(GCC)" $(ARGS)

check-cross: ## build GCC for big-endian PowerPC, and run the tests under qemu-user
	scripts/check-cross --gcc "$(GCC)" $(ARGS)

check-large: all ## compile very large functions in 4 GB
	scripts/check-large --gcc "$(GCC)" $(ARGS)

check-kernel: all ## build parts of Linux, and look for new warnings and errors
	scripts/check-kernel --gcc "$(GCC)" $(ARGS)

check-proofs: all ## prove each branch that is decided in the benchmark's programs
	scripts/check-proofs --gcc "$(GCC)" corpus $(ARGS)

check-suites: all ## run the own tests of real programs, built normally and with audit
	scripts/check-suites --gcc "$(GCC)" $(ARGS)
