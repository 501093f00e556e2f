# The linters. The programs that the tests and benchmarks compile are data, and are not checked.

TEST_C := $(wildcard testsuite/core/*.c)
C_FILES := $(wildcard plugin/*/*.h plugin/*/*/*.[ch] testsuite/core/*.[ch]) $(BRIDGE)
TIDY := $(addprefix tidy/,$(BRIDGE) $(CORE) $(TEST_C))

# Scripts have no suffix, so their first line tells the language.
find_scripts = $(shell find .ci examples scripts testsuite -type f ! -name '*.*' \
	-exec awk 'FNR == 1 && /^$(HASH)!.*$1$$/ { print FILENAME }' {} +)
HASH := \#
SHELL_FILES = $(call find_scripts,sh) $(shell find scripts testsuite -name '*.sh')
PYTHON_FILES = $(call find_scripts,python3) $(shell find scripts testsuite -name '*.py')

LINTERS := lint-format lint-warnings lint-shell lint-python lint-man lint-includes lint-params \
	lint-tidy
.PHONY: lint $(LINTERS) $(TIDY)

lint: $(LINTERS) ## run the formatter's check and the linters

lint-format:
	clang-format-22 --dry-run --Werror $(C_FILES)

# Optimizing, as some warnings need it.
lint-warnings:
	@$(MAKE) --no-print-directory WARNINGS='$(WARNINGS) -Werror' lint-objects

.PHONY: lint-objects
lint-objects: $(OBJECTS) $(TEST_C:%.c=$(CORE_TEST_DIR)/plain/%.o)

lint-shell:
	shellcheck --external-sources $(SHELL_FILES)

PYTHON_LINTERS = "$(TOOLS_DIRECTORY)/linters/bin"

# The tests need no type annotations, but their bodies are checked.
lint-python:
	$(PYTHON_LINTERS)/ruff check --no-cache --config scripts/pyproject.toml $(PYTHON_FILES)
	cd scripts && $(PYTHON_LINTERS)/mypy --cache-dir ../build/mypy \
		$(patsubst scripts/%,%,$(filter scripts/%,$(PYTHON_FILES)))
	MYPYPATH=scripts $(PYTHON_LINTERS)/mypy --config-file scripts/pyproject.toml \
		--cache-dir build/mypy-tests --allow-untyped-defs --allow-incomplete-defs \
		--allow-untyped-calls $(filter-out scripts/%,$(PYTHON_FILES))

lint-includes:
	scripts/check-includes plugin

$(BUILD)/params.md: $(BUILD)/jtplugin.so
	"$(GCC)" -fplugin=$< -fplugin-arg-jtplugin-help-params -fsyntax-only -xc /dev/null 2>$@

docs/params.md: $(BUILD)/params.md always
	cp $< $@

lint-params: $(BUILD)/params.md
	@diff -u docs/params.md $< || \
		{ echo "docs/params.md is out of date; run 'make docs/params.md'" >&2; exit 1; }

lint-man:
	! groff -man -ww -z docs/jtplugin.7 2>&1 | grep .

lint-tidy: $(TIDY)

$(TIDY): tidy/%: | usable-gcc
	@echo "  TIDY  $*"
	$(QUIET)clang-tidy-22 --quiet $* -- -fno-caret-diagnostics \
		$(if $(filter %.cc,$*),$(BRIDGE_FLAGS),$(if $(filter plugin/%,$*),$(CORE_FLAGS),$(CORE_TEST_FLAGS)))
