# Compiles and links the plugin. CC and CXX compile it against the plugin headers of GCC.

CFLAGS ?= -O2 -g
CXXFLAGS ?= -O2 -g
WARNINGS = -Wall -Wextra

PLUGIN_DIR := $(shell "$(GCC)" -print-file-name=plugin 2>/dev/null)
GCC_VERSION := $(shell "$(GCC)" -dumpfullversion 2>/dev/null)
GCC_TARGET := $(shell "$(GCC)" -dumpmachine 2>/dev/null)

# C23 and C++23 need a recent compiler, so a native GCC also compiles its own plugin.
ifeq ($(origin CC),default)
CC := "$(shell scripts/packaging/find-host-compiler "$(GCC)" gcc)"
endif
ifeq ($(origin CXX),default)
CXX := "$(shell scripts/packaging/find-host-compiler "$(GCC)" g++)"
endif

# The plugin is many small files, and runs a tenth faster when they are optimized together.
CORE_FLAGS = -std=c23 -Iplugin -flto -fPIC -fvisibility=hidden $(WARNINGS)
# A GCC outside /usr has gmp.h under its own prefix.
BRIDGE_FLAGS = -std=gnu++23 -Iplugin -D_GLIBCXX_NO_ASSERTIONS -flto -fPIC -fno-rtti -fno-exceptions \
	-fno-threadsafe-statics -fno-semantic-interposition -fno-sized-deallocation -fvisibility-inlines-hidden \
	$(WARNINGS) -isystem "$(PLUGIN_DIR)/include" -idirafter "$(PLUGIN_DIR)/../../../../../include"

# Each installation of GCC and each set of flags has its own objects.
BUILD := build/$(GCC_TARGET)-$(GCC_VERSION)-$(firstword $(shell { "$(GCC)" --version; \
	echo $(CC) $(CXX) $(CORE_FLAGS) $(BRIDGE_FLAGS) $(CPPFLAGS) $(CFLAGS) $(CXXFLAGS) $(LDFLAGS); \
	} 2>/dev/null | cksum))

CORE := $(sort $(wildcard plugin/core/*/*.c))
BRIDGE := $(sort $(wildcard plugin/gcc/*.cc plugin/gcc/*/*.cc))
OBJECTS := $(BRIDGE:%.cc=$(BUILD)/%.o) $(CORE:%.c=$(BUILD)/%.o)

.PHONY: usable-gcc always

usable-gcc:
	@scripts/packaging/check-compiler "$(GCC)" $(CXX)

$(BUILD)/%.o: %.c | usable-gcc
	@mkdir -p $(@D)
	@echo "  CC    $<"
	$(QUIET)$(CC) $(CORE_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

# Parsing GCC's headers would be most of the work for each file of the bridge.
$(BUILD)/gcc_headers.h.gch: plugin/gcc/common/gcc_headers.h | usable-gcc
	@mkdir -p $(@D)
	@echo "  PCH   $<"
	@echo '#include "../../$<"' >$(basename $@)
	$(QUIET)$(CXX) $(BRIDGE_FLAGS) $(CPPFLAGS) $(CXXFLAGS) -MMD -MP -x c++-header $< -o $@

$(BUILD)/%.o: %.cc $(BUILD)/gcc_headers.h.gch
	@mkdir -p $(@D)
	@echo "  CXX   $<"
	$(QUIET)$(CXX) $(BRIDGE_FLAGS) $(CPPFLAGS) $(CXXFLAGS) -include $(BUILD)/gcc_headers.h -MMD -MP \
		-c $< -o $@

# Linked as C: GCC itself has operator new, and loading libstdc++ would slow every compilation.
# The directories are listed because they change when a source file is removed.
$(BUILD)/jtplugin.so: $(OBJECTS) plugin/exports.map $(sort $(dir $(CORE) $(BRIDGE)))
	@echo "  LINK  jtplugin.so for GCC $(GCC_VERSION) ($(GCC_TARGET))"
	$(QUIET)$(CC) -shared -flto=auto -Wl,--as-needed,-O1,--version-script=plugin/exports.map $(CFLAGS) $(LDFLAGS) \
		$(OBJECTS) -lm -o $@

# Compared by content, since the copy may be newer and yet for another GCC. Renamed into place,
# since a running compiler may have it mapped.
jtplugin.so: $(BUILD)/jtplugin.so always
	@cmp -s $< $@ || { cp $< $<.new && mv -f $<.new $@; }

jtplugin.specs: plugin/jtplugin.specs
	@cp $< $@

QUIET = $(if $(V),,@)

-include $(OBJECTS:.o=.d) $(BUILD)/gcc_headers.h.d
