# Installing and packaging. docs/builds.md describes the layout and the variables.

PREFIX ?= /usr/local
INSTALL_IN_GCC ?= yes
VERSION := $(shell sed -n 's/.*JTPLUGIN_VERSION "\(.*\)"/\1/p' plugin/core/support/options.h)

ifeq ($(filter yes no,$(INSTALL_IN_GCC)),)
$(error INSTALL_IN_GCC is '$(INSTALL_IN_GCC)'; valid values are yes and no)
endif

.PHONY: install uninstall deb conda dist

quote = '$(subst ','\'',$1)'
INSTALL_ARGUMENTS = $(call quote,$(DESTDIR)) $(call quote,$(PREFIX)) \
	$(if $(filter yes,$(INSTALL_IN_GCC)),$(call quote,$(PLUGIN_DIR)))

install: all ## install under PREFIX, and in GCC's directory if writable; honours DESTDIR
	@scripts/packaging/install add $(INSTALL_ARGUMENTS)

uninstall: ## remove what install added
	@scripts/packaging/install remove $(INSTALL_ARGUMENTS)

deb: all ## make a Debian package in build/
	@scripts/packaging/deb "$(GCC)" $(VERSION) build

conda: ## make a conda package in build/conda/, with rattler-build
	@scripts/packaging/conda/build-package $(VERSION) build/conda "$(TOOLS_DIRECTORY)"

dist: ## make a tarball of the last commit in build/
	@mkdir -p build
	git archive --prefix=jtplugin-$(VERSION)/ -o build/jtplugin-$(VERSION).tar.gz HEAD
