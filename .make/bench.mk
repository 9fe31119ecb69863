# `make bench` measures vega beside its peers: see docs/performance.md. ROWS="hall stream" picks
# rows, and SCALE=0.1 shrinks them.
BENCH_TOOLS := build/bench/load build/bench/floor \
  tests/node_modules/.package-lock.json tests/bench/node_modules/.package-lock.json

.PHONY: bench
bench:
	@.make/packages build run bench
	@$(MAKE) -j$(JOBS) build/vega $(BENCH_TOOLS)
	@SCALE=$(SCALE) node tests/bench/run.mjs $(ROWS)

build/bench/load build/bench/floor: build/bench/%: tests/bench/%.c tests/bench/sockets.h
	@mkdir -p $(@D)
	@echo "CC $@"
	@$(CC) $(LANGUAGE) $(WARNINGS) $(CFLAGS) $< -o $@
