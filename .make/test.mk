# Checks. `make test` runs them all; `make unit`, `make lint` and `make format` run a part.
UNIT_TESTS := $(patsubst %.c,build/asan/%,$(sort $(shell find $(wildcard tests/unit) /dev/null -name '*_test.c')))
UNIT_SUPPORT := $(patsubst %.c,build/asan/obj/%.o,$(wildcard tests/unit/support/*.c))
C_FILES := $(shell find .make server include $(wildcard tests) -name node_modules -prune -o -name '*.[ch]' -print)
SCRIPTS = $(shell grep -rlE '^\#!.*(ba)?sh$$' .ci .make $(wildcard docker) tests --exclude-dir=node_modules)
# Each version lays code out its own way, and Debian 12 and 13 both have this one.
CLANG_FORMAT := clang-format-19
BIOME := tests/node_modules/.bin/biome
NODE_TOOLS := web/node_modules/.package-lock.json tests/node_modules/.package-lock.json

.PHONY: test test-programs unit lint lint-format lint-pages lint-scripts format
test:
	@.make/packages build run test
	@$(MAKE) -j$(JOBS) test-programs lint
	@.make/run-tests $(UNIT_TESTS)

test-programs: build/vega build/asan/vega $(UNIT_TESTS) $(NODE_TOOLS)

unit: $(UNIT_TESTS)
	@for program in $^; do $$program || exit 1; done

.SECONDARY: $(UNIT_SUPPORT) $(UNIT_TESTS:build/asan/%=build/asan/obj/%.o)
build/asan/tests/unit/net/throttle_test: build/asan/obj/server/net/throttle.o
build/asan/tests/unit/store/forged_test: build/asan/obj/server/store/archive.o
build/asan/tests/%_test: build/asan/obj/tests/%_test.o $(UNIT_SUPPORT) build/asan/core.a
	@mkdir -p $(@D)
	@$(CC) $(SANITIZE) $(filter %.o,$^) build/asan/core.a $(CORE_LIBS) -lcmocka -o $@

lint: lint-format lint-pages lint-scripts $(patsubst %.c,build/tidy/%.ok,$(filter %.c,$(C_FILES)))

lint-format:
	@$(CLANG_FORMAT) --dry-run --Werror $(C_FILES)

lint-pages: $(NODE_TOOLS) build/wire.stamp
	@$(BIOME) ci --error-on-warnings --colors=off web tests
	@web/node_modules/.bin/tsc --project web

lint-scripts:
	@shellcheck $(SCRIPTS)

build/tidy/%.ok: %.c .clang-tidy
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(LANGUAGE) >$@.log 2>&1 || { cat $@.log; exit 1; }
	@$(CC) $(LANGUAGE) -MM -MP -MT $@ $< -MF $@.d
	@touch $@
-include $(shell find build/tidy -name '*.d' 2>/dev/null)

format: $(NODE_TOOLS)
	@$(CLANG_FORMAT) -i $(C_FILES)
	@$(BIOME) check --write --colors=off web tests
