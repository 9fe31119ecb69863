# The server, twice: build/vega to use, and build/asan/vega under the sanitizers for tests.
CORE_SOURCES := $(sort $(shell find server/base server/engine server/rules -name '*.c'))
SHELL_SOURCES := $(filter-out $(CORE_SOURCES),$(sort $(shell find server -name '*.c')))
CORE_PACKAGES = jansson $(shell pkg-config --exists msgpack-c && echo msgpack-c || echo msgpack) \
  libsodium libutf8proc libpng libturbojpeg
SHELL_PACKAGES := libuv libpq libqrencode avahi-core libcurl liburing

# Where the system has no libh2o, .make/h2o has unpacked one. It is found from build/, from
# build/asan/ and from an installed bin/.
OWN_H2O := $(wildcard build/h2o/lib/libh2o.so.0.13)
H2O_PATH := -Wl,-rpath,'$$ORIGIN/h2o/lib:$$ORIGIN/../h2o/lib:$$ORIGIN/../lib/vega'
H2O_LIBS := $(if $(OWN_H2O),$(OWN_H2O) $(H2O_PATH),-lh2o)

# A new release of the system has other headers and libraries, so everything is built again.
SYSTEM := $(shell . /etc/os-release && echo "$$ID-$$VERSION_ID")
build/$(SYSTEM).stamp:
	@mkdir -p $(@D) && touch $@

# Ubuntu's compiler sets _FORTIFY_SOURCE by itself.
CFLAGS ?= -O2 -g -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -fstack-protector-strong
SANITIZE := -O1 -g -U_FORTIFY_SOURCE -fsanitize=address,undefined -fno-sanitize-recover=all \
  -fno-omit-frame-pointer
# A compiler that vega has never met may have new warnings, which must not stop an event.
WARNINGS := -Wall -Wextra -Wshadow -Wvla -Wstrict-prototypes -Wmissing-prototypes \
  -Wno-missing-field-initializers $(if $(filter debian-12 debian-13,$(SYSTEM)),-Werror)
# The packages may be missing when make starts, so pkg-config is asked only once they are needed.
# Debian 13's msgpack-c answers -Iinclude, which would hide vega's own headers from -MMD.
INCLUDES = $(eval INCLUDES := -Iinclude $(patsubst -I%,-isystem %,$(if $(OWN_H2O),-Ibuild/h2o/include)\
  $(filter-out -Iinclude,$(shell pkg-config --cflags $(CORE_PACKAGES) $(SHELL_PACKAGES)))))$(INCLUDES)
LANGUAGE = -std=gnu11 -D_GNU_SOURCE -DVEGA_VERSION='"$(VERSION)"' $(INCLUDES)
CORE_LIBS = $(shell pkg-config --libs $(CORE_PACKAGES)) -lcsv -lm
LIBS = $(H2O_LIBS) $(shell pkg-config --libs $(SHELL_PACKAGES)) -lwslay -lcrypto -pthread \
  $(CORE_LIBS)

# What a source may EMBED from its own folder, which the compiler does not list.
EMBEDDABLE := *.json *.html *.css *.png *.jpg

# $(1) is the folder and $(2) the variable that holds its flags.
define variant
$(1)/obj/%.o: %.c build/$(SYSTEM).stamp \
  $$$$(wildcard $$$$(addprefix $$$$(dir $$$$*),$(EMBEDDABLE)))
	@mkdir -p $$(@D)
	@echo "CC $$@"
	@$$(CC) $$(LANGUAGE) $$(WARNINGS) $$($(2)) -MMD -MP -c $$< -o $$@

$(1)/core.a: $$(CORE_SOURCES:%.c=$(1)/obj/%.o)
	@rm -f $$@ && $$(AR) rcs $$@ $$^

$(1)/vega: $$(SHELL_SOURCES:%.c=$(1)/obj/%.o) build/embedded.o $(1)/core.a
	@echo "LD $$@"
	@$$(CC) $$($(2)) $$(LDFLAGS) $$^ $$(LIBS) -o $$@
endef
$(eval $(call variant,build,CFLAGS))
$(eval $(call variant,build/asan,SANITIZE))

build/embedded.o: .make/embed build/web.stamp build/answers.json $(wildcard sql/*.sql)
	@.make/embed $(wildcard sql/*.sql) $$(find build/web -type f | sort) build/answers.json \
	  > build/embedded.c
	@$(CC) $(LANGUAGE) -c build/embedded.c -o $@

-include $(shell find build/obj build/*/obj -name '*.d' 2>/dev/null)
