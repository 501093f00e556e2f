# The core's tests, which need no GCC plugin headers.

CORE_TEST_DIR := $(BUILD)/core-tests
CORE_TEST_MAINS := $(wildcard testsuite/core/test_*.c)
CORE_TESTS := $(CORE_TEST_MAINS:testsuite/core/%.c=$(CORE_TEST_DIR)/%)

CORE_TEST_SHARED := $(CORE) \
	$(filter-out $(CORE_TEST_MAINS) testsuite/core/replay.c,$(wildcard testsuite/core/*.c))
CORE_TEST_FLAGS = -std=c23 -D_POSIX_C_SOURCE=200809L -Iplugin -g $(WARNINGS)
CORE_SANITIZERS ?= -fsanitize=address,undefined -fno-sanitize-recover=all
GRAPHS ?= 1000000
SEED ?= 1

$(CORE_TEST_DIR)/sanitized/%.o: %.c
	@mkdir -p $(@D)
	$(QUIET)$(CC) $(CORE_TEST_FLAGS) -O1 $(CORE_SANITIZERS) -MMD -MP -c $< -o $@

$(CORE_TEST_DIR)/plain/%.o: %.c
	@mkdir -p $(@D)
	$(QUIET)$(CC) $(CORE_TEST_FLAGS) -O2 -MMD -MP -c $< -o $@

$(CORE_TESTS) $(CORE_TEST_DIR)/replay: $(CORE_TEST_DIR)/%: \
		$(CORE_TEST_DIR)/sanitized/testsuite/core/%.o \
		$(CORE_TEST_SHARED:%.c=$(CORE_TEST_DIR)/sanitized/%.o)
	$(QUIET)$(CC) $(CORE_SANITIZERS) $^ -lm -o $@

$(CORE_TEST_DIR)/plain/test_graphs: $(CORE_TEST_DIR)/plain/testsuite/core/test_graphs.o \
		$(CORE_TEST_SHARED:%.c=$(CORE_TEST_DIR)/plain/%.o)
	$(QUIET)$(CC) $^ -lm -o $@

.PHONY: check-graphs replay
check-graphs: $(CORE_TEST_DIR)/plain/test_graphs ## run a million random graphs through the core
	$< --count $(GRAPHS) --seed $(SEED)

replay: $(CORE_TEST_DIR)/replay ## build the tool that threads a text graph without GCC

-include $(wildcard $(CORE_TEST_DIR)/*/*/core/*.d $(CORE_TEST_DIR)/*/*/core/*/*.d)
