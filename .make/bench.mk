# `make bench` measures vega beside its peers: see docs/performance.md. ROWS="hall stream" picks
# rows, RUNS=5 repeats them, and SAMPLES=0.5 and SCALE=0.1 shorten and shrink them.
BENCH_TOOLS := build/bench/load build/bench/floor tests/bench/node_modules/.package-lock.json
# These rows need nothing but vega.
BESIDE_PEERS := $(filter-out pace galaxy odds phone stall pages aftershock preview,$(or $(ROWS),all))

.PHONY: bench
bench:
	@.make/packages build run $(if $(BESIDE_PEERS),bench) $(if $(filter phone,$(or $(ROWS),phone)),chromium)
	@$(MAKE) -j$(JOBS) build/vega tests/node_modules/.package-lock.json \
	  $(if $(BESIDE_PEERS),$(BENCH_TOOLS))
	@RUNS=$(RUNS) SAMPLES=$(SAMPLES) SCALE=$(SCALE) node tests/bench/run.mjs $(ROWS)

build/bench/load build/bench/floor: build/bench/%: tests/bench/%.c tests/bench/sockets.h
	@mkdir -p $(@D)
	@echo "CC $@"
	@$(CC) $(LANGUAGE) $(WARNINGS) $(CFLAGS) $< -o $@
