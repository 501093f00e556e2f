# Builds jtplugin.so for one GCC. `make GCC=/path/to/gcc` picks it; `make help` lists the targets.

GCC ?= gcc
JOBS ?= $(shell nproc)
# Where `make setup` installs tools from conda-forge.
TOOLS_DIRECTORY := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/jtplugin

ifneq ($(filter setup,$(MAKECMDGOALS)),)

# The other goals wait for a new make, since this one was started before GCC was installed.
OTHER_GOALS := $(filter-out setup,$(MAKECMDGOALS))
.PHONY: $(MAKECMDGOALS)
setup:
	@scripts/packaging/setup "$(GCC)" $(OTHER_GOALS)
	@for goal in $(OTHER_GOALS); do $(MAKE) --no-print-directory -j$(JOBS) $$goal || exit; done
$(OTHER_GOALS): setup
	@:

else

# Several goals, as in `make clean all`, must run in turn.
ifeq ($(MAKELEVEL)$(word 2,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(JOBS)
endif

.DELETE_ON_ERROR:
.PHONY: all demo clean help

all: jtplugin.so jtplugin.specs ## build jtplugin.so and jtplugin.specs (the default)

include plugin/plugin.mk testsuite/check.mk scripts/lint.mk scripts/coverage.mk scripts/packaging/install.mk

demo: all ## show a small program before and after
	@examples/demo "$(GCC)" $(BUILD)/demo

clean: ## remove everything that was built or cached
	rm -rf build jtplugin.so jtplugin.specs

help:
	@printf '  %-16s%s\n' setup 'install what the goals named after it need'
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-16s%s\n", $$1, $$2 }' \
		$(filter-out %.d,$(MAKEFILE_LIST))

endif
